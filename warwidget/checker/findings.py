"""A failure in a beginner's words: the case, their answer beside the right one, and the rule."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from warwidget.checker.examiner import Examiner, Failure
from warwidget.checker.guard import Stopped
from warwidget.checker.names import battle_name, game_name
from warwidget.checker.page import Block, Code, Grid, Listing, Paragraph
from warwidget.checker.referee import SEATS, game_of
from warwidget.checker.tasks import After, Piles, Unreadable, Winner
from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.engine.checks import counted
from warwidget.engine.rules import Rules
from warwidget.engine.transcript import player
from warwidget.play.narration import Voice
from warwidget.teach import rulebook
from warwidget.teach.explain import explain, outcome
from warwidget.teach.replay import Replay

LONG_GAME = 50
SHOWN = 60


class Finding:
    """`game` is the right play of the deal, and `step` the one of it to look at."""

    def __init__(self, examiner: Examiner, rules: Rules, failure: Failure, called: str) -> None:
        self._task, self._numbering, self._called = examiner.task, examiner.numbering, called
        self._rules, (self.deal, self._call, self._right) = rules, failure
        self._voice = Voice(tuple(map(player, SEATS)))
        self.game = game_of(rules, self.deal)
        if self._task.keyword == "game":
            self.game.play()
        elif self._task.keyword == "battle":
            self.game.play_battle()
        else:
            while not isinstance(self.game.step(), ev.Flipped):
                pass
        self._replay = Replay(self.game)

    @cached_property
    def case(self) -> str:
        if isinstance(self._right, Winner):
            return (
                "A tie" if self._right.seat is None else f"{player(self._right.seat)}'s card wins"
            )
        if isinstance(self._right, ev.Result):
            if name := game_name(self.game):
                return name
            if self._right.battles > LONG_GAME:
                return "A long game"
            if self._right.battles > 1 and not self._right.wars:
                again = self._right.battles > min(map(len, self.deal))
                return "Won cards come round again" if again else "A game of several battles"
        return battle_name(self._rules, self.deal)

    @cached_property
    def step(self) -> int:
        if self._task.ending(self._right) or self.case == "A long game":
            return self._replay.last
        steps = {n: self._replay[n].moment.event for n in self._first_battle}
        if self._right_cards_wrong_order():
            return max(steps)
        if self._loses_cards():
            return next((n for n in steps if self._replay[n].showdown), max(steps))
        flips = [n for n, event in steps.items() if isinstance(event, ev.Flipped)]
        unusual = [
            number
            for number, event in steps.items()
            if isinstance(event, ev.Forfeited | ev.Revealed | ev.Discarded | ev.Returned)
            or (isinstance(event, ev.Flipped) and event.short)
        ]
        if unusual or len(flips) > 1:
            return unusual[0] if unusual else flips[-2]
        return max(steps) if self._right_winner() else flips[0]

    def blocks(self, broken: Iterable[str]) -> Iterator[Block]:
        """`broken` are the options in which the function is known to differ."""
        arguments = ", ".join(map(repr, self._task.arguments(self.deal, self._numbering)))
        yield Paragraph("This is the smallest deal found that goes wrong:", f"{self.case}.")
        yield Code(f"{self._called}({arguments})")
        yield from self._answers()
        key = self._numbering.key(card for pile in self.deal for card in pile)
        if isinstance(self._right, After) and not self._rules.fixed_pickup:
            key += " Cards that are shuffled may come in any order, under the rest."
        if key:
            yield Paragraph(key.strip(), kind="quiet")
        if self._call.printed:
            yield from (Paragraph("It printed:"), Code(self._call.printed))
        yield Paragraph(self._story(), "What should happen:")
        for name, text in self._cited(broken):
            yield Paragraph(text, f"{name}.", "rule")

    # The two answers.

    def _answers(self) -> Iterator[Block]:
        answer, right = self._call.value, self._right
        if self._call.error:
            yield from self._trouble(self._call.error)
        if isinstance(right, After):
            yield self._piles(answer, right)
        else:
            own = [] if self._call.error else [["You gave", _winner(answer)]]
            with_length = isinstance(answer, Winner) and answer.battles is not None
            length = right.battles if with_length and self._task.ending(right) != "loop" else None
            rows = [*own, ["It should be", _winner(Winner(right[0], length))]]
            yield Grid(["", "Result"], rows)
        if hint := self._hint():
            yield Paragraph(hint)

    def _trouble(self, error: BaseException) -> Iterator[Block]:
        line = self._call.line
        where = f", at line {line.number} in {line.function}" if line else ""
        if not isinstance(error, Stopped):
            message = str(error)[:300]
            said = f"{type(error).__name__}: {message}" if message else type(error).__name__
            yield Paragraph(said, f"It stopped with an error{where}:")
        else:
            why = "Its lists kept growing" if error.growing else "It was still going round"
            yield Paragraph(f"{why}, so it was stopped{where}.", "An endless loop?")
        if line and line.text:
            yield Code(line.text[:200])

    def _piles(self, answer: object, right: After) -> Grid:
        own = answer.cards if isinstance(answer, Piles) else right.cards
        rows: list[list[str | Listing]] = []
        # Once a player is out, no card is wrong by itself.
        compared = all(right.cards)
        if isinstance(answer, Piles):
            strays, written = iter(answer.strays), self._numbering.written
            items = [[repr(*written([c])) if c else next(strays) for c in pile] for pile in own]
            other = right.cards if compared else own
            rows.append(["You gave", *map(_listing, items, own, other, right.fixed)])
        items = [list(map(repr, self._numbering.written(pile))) for pile in right.cards]
        other = own if compared else right.cards
        rows.append(["It should be", *map(_listing, items, right.cards, other, right.fixed)])
        return Grid(["", *map(player, SEATS)], rows)

    def _hint(self) -> str:
        answer, right = self._call.value, self._right
        if isinstance(answer, Unreadable):
            other = " For a whole game, use check(game=...)." * answer.looks_like_a_game
            return f"It returned {answer.value}. It should return {self._task.wants}.{other}"
        if isinstance(answer, Piles):
            unreturned = "It returned nothing, so these are the lists that it was given. "
            return (unreturned * answer.in_place + self._about_piles(answer, right)).strip()
        if isinstance(answer, Winner) and answer.seat == right[0]:
            return "The winner is right, but not the length. A battle counts once, wars included."
        if isinstance(answer, Winner) and answer.seat is None and self.case == "A long game":
            return "This game is long, but it is no loop: it does end."
        if answer == Winner(None):
            return "A function that ends with no return gives None too."
        return ""

    def _about_piles(self, answer: Piles, right: After) -> str:
        cards = [card for pile in answer.cards for card in pile]
        if answer.strays and answer.strays[0].startswith(("[", "(", "deque")):
            return "A list has gone into a pile as one item: use extend or +, not append."
        if answer.strays:
            return f"{answer.strays[0]} is not a card."
        if not all(right.cards):
            return " ".join(
                f"{player(seat)} should {'still have' if pile else 'be out of'} cards."
                for seat, pile in enumerate(right.cards)
                if bool(pile) != bool(answer.cards[seat])
            )
        own, all_cards = Counter(filter(None, cards)), Counter(chain(*right.cards))
        gone, extra = (all_cards - own).total(), (own - all_cards).total()
        if gone and extra:
            return "Some cards have gone missing, and others have been doubled."
        if gone or extra:
            return (
                f"The piles hold {counted(gone or extra)} too {'few' if gone else 'many'} in all."
            )
        if self._right_cards_wrong_order():
            return "Each has the right cards, but not in the right order."
        return ""

    def _right_cards_wrong_order(self) -> bool:
        answer = self._call.value
        if not isinstance(answer, Piles):
            return False
        return list(map(Counter, answer.cards)) == list(map(Counter, self._right.cards))

    def _loses_cards(self) -> bool:
        answer, right = self._call.value, self._right
        if not isinstance(answer, Piles):
            return False
        if not all(right.cards):
            return not any(answer.cards) and not self.game.wars and any(right.cards)
        return sum(map(len, answer.cards)) != sum(map(len, right.cards))

    def _right_winner(self) -> bool:
        answer = self._call.value
        if not isinstance(answer, Piles):
            return False
        own, right = (len(a) - len(b) for a, b in (answer.cards, self._right.cards))
        before = len(self.deal[0]) - len(self.deal[1])
        return (own - before) * (right - before) > 0

    # What should have happened.

    @cached_property
    def _first_battle(self) -> range:
        replay = self._replay
        end = replay.first_flip(2) if replay.battles > 1 else len(replay)
        over = isinstance(replay[end - 1].moment.event, ev.Ended)
        return range(replay.first_flip(1), end - over)

    def _story(self) -> str:
        replay = self._replay
        if self._task.ending(self._right) == "loop" and (loop := self.game.loop):
            start, length = loop
            then = f"after battle {start}" if start else "at the start"
            return f"After battle {start + length} the piles are as they were {then}: it is a draw."
        if self.step == replay.last and self._task.keyword == "game":
            return outcome(replay, self._voice)
        if isinstance(self._right, Winner):
            tie = self._right.seat is None
            return "Neither card wins." if tie else explain(replay, self.step, self._voice).what
        said = [
            explain(replay, number, self._voice).what
            for number in self._first_battle
            if not isinstance(replay[number].moment.event, ev.Staked)
            and not replay[number].showdown
        ]
        ending = [outcome(replay, self._voice)] * (self._task.keyword == "game")
        return " ".join([*said, *["The game goes on."] * (replay.battles > 1), *ending])

    def _cited(self, broken: Iterable[str]) -> list[rulebook.Rule]:
        if rules := [rulebook.house_rule(option, self._rules) for option in broken]:
            return rules
        if self._loses_cards() and self._rules.ties == "war":
            return [rulebook.TAKES_ALL]
        rules += explain(self._replay, self.step, self._voice).rules
        if self._replay.battles > 1 and self.step != self._replay.last:
            rules.append(rulebook.house_rule("pickup", self._rules))
        return list(dict.fromkeys(rules))


def _listing(
    items: Sequence[str], own: Sequence[Card | None], other: Sequence[Card | None], fixed: int
) -> Listing:
    """Past the first `fixed`, a card is marked only if the other pile lacks it there."""
    spare, marked = Counter(other[fixed:]), []
    for place, card in enumerate(own):
        if place < fixed:
            marked += [place] * (list(other[place : place + 1]) != [card])
        else:
            spare[card] -= 1
            marked += [place] * (spare[card] < 0)
    return Listing([*items[:SHOWN], *["..."] * (len(items) > SHOWN)], marked)


def _winner(answer: Winner | Unreadable) -> str:
    if isinstance(answer, Unreadable):
        return answer.value
    seat, battles = answer
    meaning = "nobody wins" if seat is None else f"{player(seat)} wins"
    if battles is None:
        return f"{seat} ({meaning})"
    return f"{seat}, {battles} ({meaning} in {counted(battles, 'battle')})"
