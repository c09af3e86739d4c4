"""Ranks that house rules name. An option keeps them as text, in one spelling."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from numbers import Integral

from warwidget.engine.cards import JOKER, Card
from warwidget.engine.checks import brief, listed, refusal
from warwidget.engine.notation import MAX_CHARACTERS, read_pile

Upset = tuple[int, int]

_BEATS = re.compile(r"(?i)\bbeats?\b")
# In "2 beats a king", the "a" would be read as an ace.
_ARTICLE = re.compile(r"\s*(a\s+(\d+|[A-Za-z]{3,})|A\s+[a-z]{3,})\W*")


def read_ranks(name: str, typed: object) -> frozenset[int]:
    """Ranks as a pile is typed. Their order does not matter, so a set will do."""
    if isinstance(typed, set | frozenset):
        typed = list(typed)
    elif isinstance(typed, Integral):
        typed = [typed]
    elif isinstance(typed, str) and _ARTICLE.fullmatch(typed[:100]):
        rank = typed.split()[1]
        raise ValueError(
            f"the 'a' of {brief(typed.strip())} in {name} could be an ace: "
            f"write {rank!r} alone, or {f'{rank} A'!r} for both"
        )
    cards = read_pile(typed, name)
    if suited := next((card for card in cards if card.suit), None):
        raise ValueError(f"{name} takes ranks with no suit: write {suited.symbol}, not {suited!r}")
    return frozenset(card.rank for card in cards)


def read_upsets(typed: object) -> frozenset[Upset]:
    """(winner, loser) for each pair of ranks in text such as "2 beats A; 3 beats J Q K"."""
    allowed = "None, or text such as '2 beats A; 3 beats J Q K', with a ';' between rules"
    if not isinstance(typed, str):
        raise TypeError(refusal("upsets", typed, allowed))
    if len(typed) > MAX_CHARACTERS:
        raise ValueError(f"upsets is too long: it holds at most {MAX_CHARACTERS:,} characters")
    upsets: set[Upset] = set()
    for rule in filter(str.strip, re.split("[;；\r\n]", typed)):
        sides = [read_ranks("upsets", side) for side in _BEATS.split(rule)]
        if len(sides) != 2 or not all(sides):
            raise ValueError(refusal("upsets", rule.strip(), allowed))
        upsets.update(product(sides[0], sides[1]))
    for winner, loser in sorted(upsets):
        if winner == loser:
            raise ValueError(f"in upsets, {a_rank([winner])} cannot beat itself")
        if (loser, winner) in upsets:
            pair = f"{a_rank([winner])} and {a_rank([loser])}"
            raise ValueError(f"in upsets, {pair} cannot beat each other")
    return frozenset(upsets)


@lru_cache(maxsize=256)
def ranks_in(text: str | None) -> frozenset[int]:
    """The ranks of `Rules.war_cards` or `Rules.underdog`."""
    return read_ranks("ranks", text or "")


@lru_cache(maxsize=256)
def upsets_in(text: str | None) -> frozenset[Upset]:
    """The (winner, loser) pairs of `Rules.upsets`."""
    return read_upsets(text or "")


def ranks_text(ranks: Iterable[int]) -> str | None:
    symbols = ("joker" if rank == JOKER else Card(rank).symbol for rank in sorted(set(ranks)))
    return " ".join(symbols) or None


def upsets_text(upsets: Iterable[Upset]) -> str | None:
    rules = (f"{ranks_text(over)} beats {ranks_text(under)}" for over, under in grouped(upsets))
    return "; ".join(rules) or None


def grouped(upsets: Iterable[Upset]) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """(winners, losers), with the ranks that beat the same ones together."""
    beaten: dict[int, tuple[int, ...]] = {}
    for winner, loser in sorted(set(upsets)):
        beaten[winner] = (*beaten.get(winner, ()), loser)
    winners: dict[tuple[int, ...], tuple[int, ...]] = {}
    for winner, losers in beaten.items():
        winners[losers] = (*winners.get(losers, ()), winner)
    return [(over, under) for under, over in winners.items()]


def rank_names(ranks: Iterable[int]) -> str:
    """As spoken: '7, king or joker'."""
    return listed((Card(rank).name for rank in sorted(ranks)), "or")


def a_rank(ranks: Iterable[int]) -> str:
    """As spoken, with its article: 'an 8 or ace'."""
    names = rank_names(ranks)
    return f"{'an' if names[0] in 'a8' else 'a'} {names}"
