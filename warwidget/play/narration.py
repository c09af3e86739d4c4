"""Sentences that say what happened and why."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import assert_never

from warwidget.engine import events as ev
from warwidget.engine.board import Moment, Position
from warwidget.engine.causes import deciding
from warwidget.engine.checks import counted, listed
from warwidget.engine.ranking import quoted
from warwidget.engine.ranks import a_rank
from warwidget.engine.rules import Rules
from warwidget.engine.wars import called_to_war
from warwidget.play.summary import Summary
from warwidget.view.sight import Ending

CHANT = ("I", "de", "clare")
WARS = ("War!", "Double war!", "Triple war!")
LAST_CARDS = {1: "last card", 2: "last two cards", 3: "last three cards"}
# More beaten cards than this would not fit under a table on a phone.
MOST_LISTED = 3


def labelled(name: str, value: object) -> str:
    """'Ann 26', but 'Player 2: 26'."""
    return f"{name}{':' * name[-1:].isdigit()} {value}"


def chant(number: int, down: int) -> str:
    """What has been said when card `number` of a war's `down` face-down cards lands."""
    return " · ".join(CHANT[:number]) + "…" if down == len(CHANT) else f"{number} down"


def tie_cry(tie: ev.Flipped, rules: Rules) -> str:
    if rules.ties != "war":
        return "A tie!"
    return WARS[tie.war] if tie.war < len(WARS) else "War again!"


def war_under_way(position: Position) -> str:
    return f"It is war, with {counted(position.at_stake)} at stake."


def flip_call(flip: ev.Flipped, rules: Rules) -> str:
    """What is called out as the cards of a Classic game turn up."""
    if flip.tied:
        return tie_cry(flip, rules)
    return " · ".join((*CHANT, "war!")) if flip.down == len(CHANT) and not flip.spared else ""


def house_rule_call(event: ev.Revealed | ev.Paid, rules: Rules) -> str:
    return "Underdog!" if isinstance(event, ev.Revealed) else f"{rules.streak} in a row!"


@dataclass(frozen=True)
class Voice:
    """Speaks to the person in seat `you`, or of everyone by name.

    A seat named "you", "me" or "I" is spoken of as grammar asks.
    """

    names: tuple[str, ...]
    you: int | None = None

    def __post_init__(self) -> None:
        plain = [name.strip().casefold() for name in self.names]
        if self.you is None and "you" in plain:
            object.__setattr__(self, "you", plain.index("you"))

    @staticmethod
    def at_screen(names: tuple[str, ...], seats: tuple[int, ...]) -> "Voice":
        """Only someone who has a screen to themselves is "you"."""
        return Voice(names, seats[0] if len(seats) == 1 else None)

    def tell(self, moment: Moment) -> str:
        """The sentence for an event, or "" if it needs none."""
        before, event, after = moment
        match event:
            case ev.Dealt():
                return self._deal(after)
            case ev.Chose(seat, card):
                working = after.rules.ranking.working([card])
                return f"{self.does(seat, 'play', 'plays', True)} the {working}."
            case ev.Flipped():
                return self._flip(event, after.rules)
            case ev.Revealed(seat, card):
                assert before.flip
                saved = f"{self.who(seat)} laid {a_rank([card.rank])} face down"
                return f"{self.beats(before.flip, before.rules)}, but {saved}!"
            case ev.Paid(seat, cards):
                payers = list(dict(cards))
                add = "each add" if payers[1:] else self.verb(payers[0], "add", "adds")
                run = f"{self.does(seat, 'win', 'wins', True)} {before.rules.streak} in a row"
                return f"{run}, so {self.all_of(payers, opening=False)} {add} a card."
            case ev.Captured():
                return self._capture(event, before) + self._knocked_out(before, after)
            case ev.Discarded(cards):
                fate = f"By the house rule, the tie's {counted(len(cards))} are discarded."
                return fate + self._knocked_out(before, after)
            case ev.Returned():
                return "By the house rule, each takes back their own cards."
            case ev.Reshuffled(seat, stack):
                won = counted(len(stack), "won card")
                return f"{self.does(seat, 'shuffle', 'shuffles', True)} {won} into a new stack."
            case ev.Forfeited(seat, cards):
                held = f"only {counted(len(cards))}" if cards else "no card left"
                out = self._out(seat, after.rules)
                return f"{self.does(seat, 'have', 'has', True)} {held} for the war, and {out}."
            case ev.Stalemate():
                stakes = counted(after.at_stake)
                return f"Nobody in the tie can fight on: the {stakes} stay on the table."
            case ev.Burned(seat):
                return self.burns([seat], before)
            case ev.TimeCalled():
                return "Time is up: this battle is the last." if after.in_battle else ""
            case ev.Ended(result):
                return f"{self.verdict(result)} {self.reason(result)}."
            case ev.Drew() | ev.Called() | ev.Staked() | ev.RulesChanged() | ev.Repeated():
                return ""
            case _:
                assert_never(event)

    def burns(self, seats: Sequence[int], position: Position) -> str:
        """`seats` has one entry for each card. A tie may have turned up since the presses."""
        tied = position.flip is not None and position.flip.tied
        when = "when this tie was not showing" if tied else "with no tie showing"
        snaps = ". ".join(
            f"{self.who(seat, True)} snapped {when}, and {self.verb(seat, 'burn', 'burns')} "
            + (counted(cards) if cards > 1 else "a card")
            for seat, cards in Counter(seats).items()
        )
        stay = "they stay" if seats[1:] else "it stays"
        return f"{snaps}: {stay} on the table for the next winner."

    def who(self, seat: int, opening: bool = False) -> str:
        """As the subject of a sentence."""
        if seat == self.you:
            return "You" if opening else "you"
        name = self.names[seat]
        return "I" if self._is_me(seat) else f"“{name}”" if name.casefold() == "you" else name

    def whose(self, seat: int, opening: bool = False) -> str:
        if self._is_me(seat):
            return "My" if opening else "my"
        return self.who(seat, opening) + ("r" if seat == self.you else "'s")

    def verb(self, seat: int, you_form: str, other_form: str) -> str:
        if self._is_me(seat):
            return "am" if you_form == "are" else you_form
        return you_form if seat == self.you else other_form

    def does(self, seat: int, you_form: str, other_form: str, opening: bool = False) -> str:
        return f"{self.who(seat, opening)} {self.verb(seat, you_form, other_form)}"

    def all_of(self, seats: Iterable[int], opening: bool = True) -> str:
        """'Ann and Bo', as the subject of a sentence."""
        ordered = sorted(seats, key=self._is_me)
        return listed(self.who(seat, opening and n == 0) for n, seat in enumerate(ordered))

    def roll_call(self, values: Iterable[tuple[int, object]]) -> str:
        return ", ".join(
            labelled("Me" if self._is_me(seat) else self.who(seat, True), value)
            for seat, value in values
        )

    def showing(self, flip: ev.Flipped, rules: Rules) -> str:
        """The face-up cards, with no hint of whether they tie."""
        read = rules.ranking.working
        return self.roll_call((seat, read(flip.shown(seat))) for seat in flip.seats) + "."

    def beats(self, flip: ev.Flipped, rules: Rules, *, by_name: bool = False) -> str:
        """Why a flip's one leader leads, to open a sentence: "Ann's queen beats Bo's jack".

        `by_name` says whose each beaten card is, where "their" or "the" would do.
        """
        ranking, scores, (winner,) = rules.ranking, dict(flip.scores), flip.leaders
        best = flip.shown(winner)
        beaten = [seat for seat in scores if ranking.hand_beats(best, flip.shown(seat))]

        def cards(seat: int) -> str:
            working = ranking.working(flip.shown(seat))
            if by_name:
                return f"{self.whose(seat, seat == winner)} {working}"
            if ranking.arithmetic:
                return working
            if seat != winner and len(scores) > 2:
                return f"the {working}"
            facing = seat != winner == self.you and len(self.names) == 2 and not self._is_me(seat)
            return f"{'their' if facing else self.whose(seat, seat == winner)} {working}"

        rest = listed(map(cards, beaten))
        if MOST_LISTED < len(beaten) == len(scores) - 1:
            rest = "all the rest"
        clause = f"{cards(winner)} beats {rest}"
        by_score = (seat for seat in beaten if ranking.beats(scores[winner], scores[seat]))
        why = max((ranking.why(scores[winner], scores[seat]) for seat in by_score), default="")
        clause += f", as {why}" * bool(why) + _house_reasons(flip, rules)
        return clause + ", and nobody else beats as many" * (len(beaten) < len(scores) - 1)

    def reactions(self, times: Mapping[int, int | None], out: tuple[int, ...] = ()) -> str:
        """The fastest first. None is a snap that came too late to count."""
        timed = sorted((ms, seat) for seat, ms in times.items() if ms is not None)
        said = {seat: f"{ms} ms" for ms, seat in timed}
        for seat in range(len(self.names)):
            if seat not in out:
                said.setdefault(seat, "too late" if seat in times else "no snap in time")
        return self.roll_call(said.items())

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
            case "once-through":
                return f"Once through the cards: {most}, {score}"
            case "loop":
                return "The cards repeat, and would do so for ever"
        return f"Nobody {'' if result.winner is None else 'else '}has a card left"

    def ending(self, result: ev.Result, summary: Summary) -> Ending:
        biggest = "No war was fought"
        if war := summary.biggest_war:
            biggest = f"Biggest war: {war.cards} cards, in battle {war.battle:,}"
        verdict = self.verdict(result).removesuffix(".")
        return Ending(verdict, self.reason(result), biggest, result.battles, summary.counts)

    def _is_me(self, seat: int) -> bool:
        return seat != self.you and self.names[seat].strip().casefold() in ("me", "i", "myself")

    def _out(self, seat: int, rules: Rules) -> str:
        """Whoever keeps what they won can still win with it, so is not called out."""
        if rules.pickup == "keep":
            return f"{self.verb(seat, 'play', 'plays')} no more"
        return f"{self.verb(seat, 'are', 'is')} out"

    def _knocked_out(self, before: Position, after: Position) -> str:
        """Who played their last card, if the others play on."""
        left = after.to_play
        out = [seat for seat, laid in enumerate(before.table) if laid and not left[seat]]
        if not out or sum(map(bool, left)) < 2:
            return ""
        many = "play no more" if after.rules.pickup == "keep" else "are out"
        return f" {self.all_of(out)} {many if out[1:] else self._out(out[0], after.rules)}."

    def _deal(self, position: Position) -> str:
        counts = position.counts
        rule = "".join(f" House rule: {quoted(doc)}" for doc in position.rules.ranking.docs)
        if len(set(counts)) > 1:
            return f"The piles are laid out: {self.roll_call(enumerate(counts))}.{rule}"
        aside = f", and {len(position.aside)} set aside" if position.aside else ""
        return f"{counted(counts[0])} each{aside}.{rule}"

    def _flip(self, flip: ev.Flipped, rules: Rules) -> str:
        sentences = [self._shortage(flip, seat, rules) for seat in flip.seats]
        if flip.spared:
            lay = "lay" if flip.spared[1:] else self.verb(flip.spared[0], "lay", "lays")
            sentences.append(f"{self.all_of(flip.spared)} {lay} just as few, to match.")
        if flip.tied:
            sentences.append(self.tie(flip, rules))
        if flip.tied and rules.ties == "war":
            joined = len(called_to_war(rules, flip)) > len(flip.leaders)
            sentences += ["Everyone joins in." * joined, tie_cry(flip, rules)]
        return " ".join(filter(None, sentences))

    def _shortage(self, flip: ev.Flipped, seat: int, rules: Rules) -> str:
        shown, whose = len(flip.shown(seat)), self.whose(seat, True)
        if seat not in dict(flip.cards):
            return f"{whose} {LAST_CARDS[shown]} fight{'s' * (shown == 1)} on."
        if shown < (turned_up := rules.ranking.turned_up):
            times = "as both" if turned_up == 2 else "twice" if shown == 2 else "three times"
            return f"{whose} last card counts {times}."
        if seat in flip.short:
            last = f"{LAST_CARDS[shown]} {'is' if shown == 1 else 'are'}"
            return f"{self.does(seat, 'are', 'is', True)} short, so the {last} face up."
        return ""

    def tie(self, flip: ev.Flipped, rules: Rules) -> str:
        """Who ties, and why."""
        ranking, tied = rules.ranking, self.all_of(flip.leaders)
        workings = [ranking.working(flip.shown(seat)) for seat in flip.leaders]
        if set(workings) == {flip.shown(flip.leaders[0])[0].name}:
            workings = [f"{workings[0]}s"]
        hands, causes = list(map(flip.shown, flip.leaders)), deciding(rules, flip.showing)
        joining = "as"
        if {"tie_gap", "war_cards"} & set(causes):
            why = ""
        elif any(ranking.hand_beats(a, b) for a in hands for b in hands):
            why, joining = ", as each beats as many of the rest", "and"
        elif "upsets" in causes:
            why = ""
        elif len(set(map(ranking.score, hands))) > 1:
            why = ", as neither beats the other" if len(hands) == 2 else ", as none beats another"
        else:
            why = ""
        return f"{tied} tie with {listed(workings)}{why}{_house_reasons(flip, rules, joining)}."

    def _capture(self, capture: ev.Captured, position: Position) -> str:
        seat, cards = capture.seat, counted(len(capture.cards))
        takes = f"{self.does(seat, 'take', 'takes')} {cards}."
        if capture.how == "high-card" and position.flip:
            return f"{self.beats(position.flip, position.rules)}: {takes}"
        return {
            "walkover": f"Nobody else in the tie can fight: {takes}",
            "most-cards": f"Nobody has enough for a war, but {self.who(seat)} held most: {takes}",
            "underdog": f"As the underdog, {takes}",
            "snap": f"Snap! {self.does(seat, 'take', 'takes', True)} {cards}.",
            "last-player": f"As the last player in, {takes}",
        }[capture.how]


def _house_reasons(flip: ev.Flipped, rules: Rules, joining: str = "as") -> str:
    """Clauses for the house rules but for which others would lead, each after a comma."""
    ranking, causes = rules.ranking, deciding(rules, flip.showing)
    ranks, reasons = {card.rank for _, card in flip.showing}, []
    if "score" in causes and rules.score == "trumps":
        reasons.append("hearts are trumps")
    if "upsets" in causes:
        met = (pair for pair in sorted(ranking.upsets) if ranks.issuperset(pair))
        reasons += [f"{a_rank([winner])} beats {a_rank([loser])} here" for winner, loser in met]
    if "tie_gap" in causes:
        gap = f"{'up to ' * (rules.tie_gap > 1)}{rules.tie_gap} apart"
        reasons.append(f"{ranking.noun}s {gap} {'go to war' if rules.ties == 'war' else 'tie'}")
    if "war_cards" in causes:
        does = "starts a war" if rules.ties == "war" else "makes a tie"
        reasons.append(f"{a_rank(ranks & ranking.war_ranks)} always {does}")
    function = f", by {rules.wins.mention}" if "wins" in causes and not ranking.direction else ""
    return function + (f", {joining} {listed(reasons)}" if reasons else "")
