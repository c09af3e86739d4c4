"""Sentences that say what happened and why."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from warwidget.engine import events as ev
from warwidget.engine.board import Moment, Position
from warwidget.engine.checks import listed
from warwidget.play.summary import Summary
from warwidget.view.sight import Ending

CHANT = ("I", "de", "clare")
WARS = ("War!", "Double war!", "Triple war!")


def counted(number: int, noun: str = "card") -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def labelled(name: str, value: object) -> str:
    """'Ann 26', but 'Player 2: 26'."""
    return f"{name}{':' * name[-1:].isdigit()} {value}"


def chant(number: int, war_size: int) -> str:
    """What has been said when the `number`th face-down card of a war lands."""
    return " · ".join(CHANT[:number]) + "…" if war_size == len(CHANT) else f"{number} down"


def war_cry(tie: ev.Flipped) -> str:
    return WARS[tie.war] if tie.war < len(WARS) else "War again!"


def flip_call(flip: ev.Flipped, war_size: int) -> str:
    """What is called out as the cards of a Classic game turn up."""
    if len(flip.leaders) > 1:
        return war_cry(flip)
    return " · ".join((*CHANT, "war!")) if flip.war and war_size == len(CHANT) else ""


@dataclass(frozen=True)
class Voice:
    """Speaks to the person in seat `you`, or of everyone by name."""

    names: tuple[str, ...]
    you: int | None = None

    def tell(self, moment: Moment) -> str:
        """The sentence for an event, or "" if it needs none."""
        before, event, after = moment
        match event:
            case ev.Dealt():
                return self._deal(after)
            case ev.Flipped():
                return self._flip(event)
            case ev.Captured():
                return self._capture(event, before) + self._knocked_out(before, after)
            case ev.Reshuffled(seat, stack):
                cards = counted(len(stack), "won card")
                return f"{self.does(seat, 'shuffle', 'shuffles', True)} {cards} into a new stack."
            case ev.Forfeited(seat, cards):
                held = f"only {counted(len(cards))}" if cards else "no card left"
                out = "are" if seat == self.you else "is"
                return f"{self.does(seat, 'have', 'has', True)} {held} for the war, and {out} out."
            case ev.Stalemate():
                cards = counted(sum(map(len, after.table)))
                return f"Nobody in the tie can fight on: the {cards} stay on the table."
            case ev.Burned(seat):
                burns = "burn" if seat == self.you else "burns"
                return (
                    f"{self.who(seat, True)} snapped with no tie showing, and {burns} a card: "
                    "it stays on the table for the next winner."
                )
            case ev.TimeCalled():
                return "Time is up: this battle is the last." if after.flip else ""
            case ev.Ended(result):
                return f"{self.verdict(result)} {self.reason(result)}."
        return ""

    def who(self, seat: int, opening: bool = False) -> str:
        return self.names[seat] if seat != self.you else "You" if opening else "you"

    def whose(self, seat: int, opening: bool = False) -> str:
        return self.who(seat, opening) + ("r" if seat == self.you else "'s")

    def does(self, seat: int, you_form: str, other_form: str, opening: bool = False) -> str:
        return f"{self.who(seat, opening)} {you_form if seat == self.you else other_form}"

    def roll_call(self, values: Iterable[tuple[int, object]]) -> str:
        return ", ".join(labelled(self.who(seat, True), value) for seat, value in values)

    def showing(self, flip: ev.Flipped) -> str:
        """The face-up cards, with no hint of whether they tie."""
        return self.roll_call((seat, card.name) for seat, card in flip.showing) + "."

    def reactions(self, times: Mapping[int, int]) -> str:
        seats = sorted(
            range(len(self.names)), key=lambda seat: (seat not in times, times.get(seat))
        )
        return self.roll_call((s, f"{times[s]} ms" if s in times else "no snap") for s in seats)

    def verdict(self, result: ev.Result) -> str:
        if result.winner is None:
            return "A draw."
        return f"{self.does(result.winner, 'win', 'wins', True)}!"

    def reason(self, result: ev.Result) -> str:
        most = "the most cards" if result.winner is not None else "level on cards"
        score = " to ".join(map(str, sorted(result.counts, reverse=True)[:2]))
        match result.reason:
            case "battle-limit":
                return f"{counted(result.battles, 'battle')} played: {most}, {score}"
            case "time-limit":
                return f"Time is up: {most}, {score}"
            case "loop":
                return "The cards repeat, and would do so for ever"
        return f"Nobody {'' if result.winner is None else 'else '}has a card left"

    def ending(self, result: ev.Result, summary: Summary) -> Ending:
        biggest = "No war was fought"
        if war := summary.biggest_war:
            biggest = f"Biggest war: {war.cards} cards, in battle {war.battle:,}"
        verdict = self.verdict(result).removesuffix(".")
        return Ending(verdict, self.reason(result), biggest, result.battles, summary.counts)

    def _knocked_out(self, before: Position, after: Position) -> str:
        """Who lost their last card, if the others play on."""
        out = (
            [seat for seat, _ in before.flip.showing if not after.counts[seat]]
            if before.flip
            else []
        )
        if not out or sum(map(bool, after.counts)) < 2:
            return ""
        names = listed(self.who(seat, n == 0) for n, seat in enumerate(out))
        return f" {names} {'is' if len(out) == 1 and self.you not in out else 'are'} out."

    def _deal(self, position: Position) -> str:
        counts = position.counts
        if len(set(counts)) > 1:
            return f"The piles are laid out: {self.roll_call(enumerate(counts))}."
        aside = f", and {len(position.aside)} set aside" if position.aside else ""
        return f"{counted(counts[0])} each{aside}."

    def _flip(self, flip: ev.Flipped) -> str:
        sentences = []
        for seat in flip.short:
            if seat in dict(flip.cards):
                sentences.append(
                    f"{self.does(seat, 'are', 'is', True)} short, so the last card is face up."
                )
            else:
                sentences.append(f"{self.whose(seat, True)} last card fights on.")
        if len(flip.leaders) > 1:
            tied = listed(self.who(seat, n == 0) for n, seat in enumerate(flip.leaders))
            rank = dict(flip.showing)[flip.leaders[0]].name
            sentences.append(f"{tied} tie with {rank}s. {war_cry(flip)}")
        return " ".join(sentences)

    def _capture(self, capture: ev.Captured, position: Position) -> str:
        seat, cards = capture.seat, counted(len(capture.cards))
        takes = f"{self.does(seat, 'take', 'takes')} {cards}."
        if capture.how == "high-card" and position.flip:
            showing = dict(position.flip.showing)
            card = showing.pop(seat)
            beaten = listed(f"the {other.name}" for other in showing.values())
            if len(showing) == 1:
                [(loser, other)] = showing.items()
                facing = seat == self.you and len(self.names) == 2
                beaten = f"{'their' if facing else self.whose(loser)} {other.name}"
            return f"{self.whose(seat, True)} {card.name} beats {beaten}: {takes}"
        return {
            "walkover": f"Nobody else in the tie can fight: {takes}",
            "most-cards": f"Nobody has enough for a war, but {self.who(seat)} held most: {takes}",
            "snap": f"Snap! {self.does(seat, 'take', 'takes', True)} {cards}.",
            "last-player": f"As the last player in, {takes}",
        }[capture.how]
