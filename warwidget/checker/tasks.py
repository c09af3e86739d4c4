"""The three things that a student's function can be: a comparison, a battle or a whole game."""

import reprlib
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from functools import lru_cache
from itertools import chain, islice, product
from numbers import Integral
from typing import Any, NamedTuple

from warwidget.checker import scope, searches
from warwidget.checker.cases import made
from warwidget.checker.numbering import Numbering
from warwidget.checker.referee import LONGEST_GAME, SEATS, Deal, deck_of, played, size
from warwidget.checker.shapes import Shapes
from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.rules import Rules

# More than any right function runs for one battle.
LINES = 20_000
# For a game that loops, which a function may notice late.
LOOP_LINES = 1_500_000
# The random games of one check come to about so many battles.
RANDOM_BATTLES = 6_000


class Unreadable(NamedTuple):
    """What a function returned, if that is no answer."""

    value: str
    looks_like_a_game: bool = False


class Piles(NamedTuple):
    """`cards` has None for each of the `strays`: items that are no card, as they print."""

    cards: list[list[Card | None]]
    strays: list[str]
    in_place: bool


class Winner(NamedTuple):
    seat: int | None
    battles: int | None = None


class After(NamedTuple):
    """The right piles after a battle. Those past the first `fixed` may come in any order."""

    cards: list[list[Card]]
    fixed: list[int]


Answer = Unreadable | Piles | Winner


class Task(ABC):
    """`right` gives None for a deal that is not judged. `varies` are the options that it shows."""

    keyword: str
    wants: str
    obstacles: tuple[scope.Obstacle, ...]
    varies: tuple[str, ...]

    @abstractmethod
    def deals(self, rules: Rules) -> Iterable[Deal]: ...

    @abstractmethod
    def right(self, rules: Rules, deal: Deal) -> Any: ...

    @abstractmethod
    def ask(self, function: Callable[..., Any], deal: Deal, numbering: Numbering) -> Answer: ...

    @abstractmethod
    def agrees(self, answer: Answer, right: Any) -> bool: ...

    def arguments(self, deal: Deal, numbering: Numbering) -> list[Any]:
        return list(map(numbering.written, deal))

    def budget(self, right: Any) -> int:
        """How many lines a function may run."""
        return LINES

    def battles(self, right: Any) -> int:
        return 1

    def ending(self, right: Any) -> str:
        """The reason, if the deal is about a loop or the battle limit."""
        return ""


class Comparison(Task):
    keyword = "compare"
    wants = "0 if the first card wins, 1 if the second does, and None for a tie"
    obstacles = scope.ONE_COMPARISON
    varies = ("wins", "score", "upsets", "tie_gap", "war_cards")

    def deals(self, rules: Rules) -> Iterable[Deal]:
        pairs = [*_pairs(Shapes(rules).middling[::-1]), *_pairs(deck_of(rules))]
        return sorted(pairs, key=lambda pair: pair[0] == pair[1])

    def right(self, rules: Rules, deal: Deal) -> Winner | None:
        leaders = rules.ranking.leaders(tuple(enumerate(pile[0] for pile in deal)))
        return Winner(leaders[0] if len(leaders) == 1 else None) if size(deal) == 2 else None

    def arguments(self, deal: Deal, numbering: Numbering) -> list[Any]:
        return [numbering.written(pile)[0] for pile in deal]

    def ask(self, function: Callable[..., Any], deal: Deal, numbering: Numbering) -> Answer:
        value = function(*self.arguments(deal, numbering))
        # True could mean that the first card wins, or the seat 1.
        return Winner(_seat(value)) if _is_seat(value) and type(value) is not bool else _odd(value)

    def agrees(self, answer: Answer, right: Winner) -> bool:
        return answer == right


class Battle(Task):
    keyword = "battle"
    wants = "both piles, as in: return a, b"
    obstacles = scope.ONE_BATTLE
    varies = ("war_size", "short_war", "pickup", "ties", "underdog", *Comparison.varies)

    def deals(self, rules: Rules) -> Iterable[Deal]:
        return _battle_deals(rules)

    def right(self, rules: Rules, deal: Deal) -> After:
        play = played(rules, deal, 1)
        piles = [list(stack) for stack in play.board.stacks]
        fixed = list(map(len, piles))
        for event in play.log if not rules.fixed_pickup else ():
            gainers = [event.seat] * len(event.cards) if isinstance(event, ev.Captured) else []
            gainers += [seat for seat, _ in event.cards] if isinstance(event, ev.Returned) else []
            for seat in gainers:
                fixed[seat] -= rules.pickups[seat] not in FIXED_PICKUPS
        return After(piles, fixed)

    def ask(self, function: Callable[..., Any], deal: Deal, numbering: Numbering) -> Answer:
        given = self.arguments(deal, numbering)
        value = function(*given)
        parts = _items(given if value is None else value) or []
        piles = [items for part in parts if (items := _items(part)) is not None]
        if len(parts) != 2 or len(piles) != 2:
            return _odd(value, _is_seat(value) or (len(parts) == 2 and _is_seat(parts[0])))
        cards = [list(map(numbering.read, pile)) for pile in piles]
        pairs = zip(chain(*piles), chain(*cards), strict=True)
        return Piles(cards, [reprlib.repr(item) for item, card in pairs if not card], value is None)

    def agrees(self, answer: Answer, right: After) -> bool:
        if not isinstance(answer, Piles) or answer.strays:
            return False
        if not all(right.cards):
            return list(map(bool, answer.cards)) == list(map(bool, right.cards))
        return all(
            own == pile or (own[:fixed] == pile[:fixed] and Counter(own) == Counter(pile))
            for own, pile, fixed in zip(answer.cards, *right, strict=True)
        )


class WholeGame(Task):
    keyword = "game"
    wants = "the winner (0, 1, or None for a draw), or the winner and the number of battles"
    obstacles = scope.WHOLE_GAME
    varies = (*Battle.varies, "streak", "max_battles")

    def deals(self, rules: Rules) -> Iterable[Deal]:
        yield from _game_deals(rules)
        yield from _long_game(rules)

    def right(self, rules: Rules, deal: Deal) -> ev.Result | None:
        return _result(rules, deal)

    def ask(self, function: Callable[..., Any], deal: Deal, numbering: Numbering) -> Answer:
        value = function(*self.arguments(deal, numbering))
        if _is_seat(value):
            return Winner(_seat(value))
        match _items(value):
            # Whoever finds a loop has no length to give.
            case [seat, Integral() | None as battles] if _is_seat(seat):
                return Winner(_seat(seat), None if battles is None else int(battles))
        return _odd(value)

    def agrees(self, answer: Answer, right: ev.Result) -> bool:
        if not isinstance(answer, Winner) or answer.seat != right.winner:
            return False
        return right.reason == "loop" or answer.battles in (None, right.battles)

    def budget(self, right: ev.Result) -> int:
        # A function may compare each position with all before it.
        lines = LINES + 500 * right.battles + 2 * min(right.battles, LONGEST_GAME) ** 2
        return lines + LOOP_LINES * (right.reason == "loop")

    def battles(self, right: ev.Result) -> int:
        return right.battles

    def ending(self, right: ev.Result) -> str:
        return right.reason if right.reason in ("loop", "battle-limit") else ""


@lru_cache(maxsize=16)
def _battle_deals(rules: Rules) -> list[Deal]:
    shapes = Shapes(rules)
    # With a card to spare, nobody is out, and so the piles are compared.
    spare, up = shapes.middling[0], rules.ranking.turned_up
    pairs = [((*a * up, spare), (*b * up, spare)) for a, b in _pairs(deck_of(rules))]
    drawn = [*pairs[:: len(pairs) // 400 + 1], *islice(searches.random_deals(rules), 500)]
    return [*sorted([*shapes.deals(), *drawn], key=size), *islice(searches.full_deals(rules), 20)]


@lru_cache(maxsize=16)
def _game_deals(rules: Rules) -> list[Deal]:
    cases = [case.deal for case in made(rules) if case.result.battles <= scope.FURTHEST_LIMIT]
    up = rules.ranking.turned_up
    pairs = [(a * up, b * up) for a, b in _pairs(deck_of(rules))]
    deals = [*cases, *Shapes(rules).deals(), *pairs[:: len(pairs) // 400 + 1]]
    for source in (searches.random_deals(rules), searches.full_deals(rules)):
        deals += _games_worth(RANDOM_BATTLES // 2, rules, source)
    # A mistake in a battle is best shown by a game that ends in the usual way.
    judged = {deal: right for deal in deals if (right := _result(rules, deal))}
    return sorted(judged, key=lambda deal: (WholeGame().ending(judged[deal]), size(deal)))


@lru_cache(maxsize=16)
def _long_game(rules: Rules) -> list[Deal]:
    """A real deal that a function fails if it takes every long game for a loop."""
    if rules.max_battles or rules.pickup == "keep":
        return []
    for deal in _games_worth(2 * RANDOM_BATTLES, rules, searches.full_deals(rules)):
        result = _result(rules, deal)
        if result and result.reason != "loop" and result.battles > LONGEST_GAME // 2:
            return [deal]
    return []


def _games_worth(battles: int, rules: Rules, deals: Iterator[Deal]) -> Iterator[Deal]:
    while battles > 0:
        yield (deal := next(deals))
        result = _result(rules, deal)
        battles -= 10 + (result.battles if result else LONGEST_GAME)


@lru_cache(maxsize=4096)
def _result(rules: Rules, deal: Deal) -> ev.Result | None:
    return played(rules, deal, max(rules.max_battles or 0, LONGEST_GAME)).board.result


def _pairs(cards: Iterable[Card]) -> list[Deal]:
    return [((a,), (b,)) for a, b in product(dict.fromkeys(cards), repeat=2)]


def _items(value: Any) -> list[Any] | None:
    """Of a list, a tuple, a deque or anything else that has an order."""
    if isinstance(value, str | bytes | Set | Mapping) or not isinstance(value, Iterable):
        return None
    return list(islice(value, 1_000))


def _is_seat(value: object) -> bool:
    return value is None or (isinstance(value, Integral) and int(value) in SEATS)


def _seat(value: Any) -> int | None:
    return None if value is None else int(value)


def _odd(value: object, looks_like_a_game: bool = False) -> Unreadable:
    return Unreadable(reprlib.repr(value), looks_like_a_game)
