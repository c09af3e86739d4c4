"""Trying a function on deals, and making a deal that it fails as small as can be."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

from warwidget.checker.guard import Call, Stopped, guarded
from warwidget.checker.numbering import Numbering
from warwidget.checker.referee import SEATS, Deal, played, size
from warwidget.checker.shapes import Shapes
from warwidget.checker.tasks import LINES, LOOP_LINES, Piles, Task, Unreadable
from warwidget.engine.chance import Chance
from warwidget.engine.rules import Rules

# Up to this many cards, every deal of three ranks is tried, and a sample up to twice as many.
TINY = 5
# Shrinking stops after playing about so many battles.
EFFORT = 12_000


class Failure(NamedTuple):
    deal: Deal
    call: Call
    right: Any


class Examiner:
    """`calls` has the latest call for each deal so far, and `tried` counts the last examination."""

    def __init__(self, task: Task, function: Callable[..., Any], numbering: Numbering) -> None:
        self.task, self.function, self.numbering = task, function, numbering
        self.calls: dict[Deal, Call] = {}
        self.tried = 0
        self._misses_loops = False

    def first_failure(self, rules: Rules) -> Failure | None:
        self.tried, on_loops = 0, 0
        for deal in self.task.deals(rules):
            right = self.task.right(rules, deal)
            loops = self.task.ending(right) == "loop"
            # A function that plays 100,000 battles to call one loop is spared the others.
            if loops and on_loops > LOOP_LINES:
                continue
            self.tried += 1
            if failure := self._failure(deal, right):
                return failure
            on_loops += self.calls[deal].lines * loops
        return self._forgotten_return(rules)

    def _forgotten_return(self, rules: Rules) -> Failure | None:
        """A battle may always work in place. If it only sometimes returns, its caller breaks."""
        piles = {deal: call for deal, call in self.calls.items() if isinstance(call.value, Piles)}
        silent = [deal for deal, call in piles.items() if call.value.in_place]
        if len(silent) in (0, len(piles)):
            return None
        deal = min(silent, key=size)
        call = piles[deal]._replace(value=Unreadable("None"))
        return Failure(deal, call, self.task.right(rules, deal))

    def passes(self, rules: Rules, deal: Deal) -> bool:
        """By the answer that it gave before, if it gave one. A deal that is not judged passes."""
        if (right := self.task.right(rules, deal)) is None:
            return True
        if (call := self.calls.get(deal)) is None:
            return not self._failure(deal, right)
        return not call.error and self.task.agrees(call.value, right)

    def wavers(self, rules: Rules) -> bool:
        """Whether it answers otherwise when it is given the first deals, or the latest, again."""
        calls = list(self.calls.items())
        for deal, call in (*calls[:3], *calls[-2:]):
            right = self.task.right(rules, deal)
            if right is None or call.error or self.task.ending(right):
                continue
            passed = self.passes(rules, deal)
            if bool(self._failure(deal, right)) == passed:
                return True
            if rules.fixed_pickup and self.calls[deal].value != call.value:
                return True
        return False

    def shrunk(self, rules: Rules, failure: Failure) -> Failure:
        """It stays a loop, a game to the limit or neither, unless it can become neither."""
        effort, seen = 0, {failure.deal}
        while True:
            for deal in _smaller(rules, failure.deal):
                if deal in seen or not all(deal):
                    continue
                seen.add(deal)
                right = self.task.right(rules, deal)
                effort += 2 + (self.task.battles(right) if right else EFFORT // 6)
                if effort > EFFORT:
                    return failure
                endings = ("", self.task.ending(failure.right))
                alike = right is not None and self.task.ending(right) in endings
                if alike and (smaller := self._failure(deal, right)):
                    failure = smaller
                    break
            else:
                return failure

    def _failure(self, deal: Deal, right: Any) -> Failure | None:
        loops = self.task.ending(right) == "loop"
        # The long wait for a loop to be noticed is made only until it has been in vain.
        budget = LINES if loops and self._misses_loops else self.task.budget(right)
        call = self.calls[deal] = guarded(
            self.function,
            lambda: self.task.ask(self.function, deal, self.numbering),
            budget,
            patient=loops and not self._misses_loops,
        )
        self._misses_loops |= loops and isinstance(call.error, Stopped)
        wrong = call.error or not self.task.agrees(call.value, right)
        return Failure(deal, call, right) if wrong else None


def _smaller(rules: Rules, deal: Deal) -> Iterator[Deal]:
    """Deals with fewer cards, or with as many but fewer battles to go."""
    a, b = deal
    if size(deal) == 2:
        return
    for length in sorted({size(deal) // 4, size(deal) // 8, 4, 2, 1} - {0}, reverse=True):
        for start in range(0, max(len(a), len(b)), length):
            cut = [pile[:start] + pile[start + length :] for pile in deal]
            yield from ((cut[0], cut[1]), (cut[0], b), (a, cut[1]))
    if size(deal) <= 16:
        for one, other in product(range(len(a)), range(len(b))):
            yield a[:one] + a[one + 1 :], b[:other] + b[other + 1 :]
    # The mistake may come later in the game: start there.
    board = played(rules, deal, 1).board
    yield tuple(tuple(board.stacks[seat]) for seat in SEATS)
    cards = Shapes(rules).middling
    for total in range(2, min(size(deal), TINY + 1)):
        for drawn, first in product(product(cards, repeat=total), range(1, total)):
            yield drawn[:first], drawn[first:]
    chance = Chance(4)
    for total in range(TINY + 1, min(size(deal), 2 * TINY + 1)):
        for attempt in range(40 * total):
            drawn, first = chance.shuffled(cards * total)[:total], 1 + attempt % (total - 1)
            yield drawn[:first], drawn[first:]
