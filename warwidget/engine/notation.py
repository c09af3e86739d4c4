"""Reading piles as people type them."""

import re
import reprlib
import unicodedata
from collections import Counter
from collections.abc import Sequence

from warwidget.engine.cards import JOKER, RANK_NAMES, SUITS, Card, Pile
from warwidget.engine.checks import refusal

MAX_CARDS = 216
MAX_CHARACTERS = 10_000

TypedPile = str | Sequence[str | Card]

_RANKS = {str(rank): rank for rank in range(2, 11)} | {"TJQKA"[n]: 10 + n for n in range(5)}
# A rank in words takes no suit, or "kings" would be a spade.
_SPELLINGS = (
    {name.upper(): Card(rank) for rank, name in RANK_NAMES.items()}
    | {"🃏": Card(JOKER)}
    | {
        spelling: Card(rank, suit)
        for symbol, rank in _RANKS.items()
        for suit in ("", *SUITS)
        for spelling in (symbol + suit, suit + symbol)
    }
)
_SIGNS = "♠♤♥♡❤♦♢♣♧"
# Phones add an invisible selector after a suit, and editors other invisible marks.
_PLAIN = str.maketrans(_SIGNS, "SSHHHDDCC", "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f")
_WORD = re.compile(r"""[^\s,;"'“”‘’\[\]()]+""")
# "K ♥" is one card, and "9♥7♠" is two.
_RANK_AND_SIGN = re.compile(rf"(?i)(?<![{_SIGNS}])\b(10|[2-9TJQKA]) ([{_SIGNS}])(?!\ufe0f?\w)")
_SIGN_BETWEEN = re.compile(rf"(?<=\w)([{_SIGNS}]\ufe0f?)(?=\w)")


def read_piles(piles: object, players: int) -> tuple[Pile, ...]:
    """One pile per player, top card first. A rank typed alone is given its least used suit."""
    if not isinstance(piles, list | tuple):
        raise TypeError(refusal("piles", piles, "a list with one pile per player"))
    if len(piles) != players:
        raise ValueError(
            f"{players} players need {players} piles, not {len(piles)}: "
            "give one pile per player, or change players in the rules"
        )
    read = [read_pile(pile, f"pile {seat + 1}") for seat, pile in enumerate(piles)]
    used = Counter(card for pile in read for card in pile)
    if used.total() > MAX_CARDS:
        raise ValueError(f"a position holds at most {MAX_CARDS} cards, not {used.total():,}")

    def suited(card: Card) -> Card:
        if not card.suit and card.rank != JOKER:
            card = min((Card(card.rank, suit) for suit in SUITS), key=used.__getitem__)
            used[card] += 1
        return card

    return tuple(tuple(map(suited, pile)) for pile in read)


def read_pile(pile: object, name: str = "the pile") -> Pile:
    """One pile, in which a rank typed alone has no suit yet."""
    parts = [pile] if isinstance(pile, str) else pile
    if not isinstance(parts, list | tuple):
        raise TypeError(refusal(name, pile, "a string of cards or a list of strings"))
    too_long = ValueError(
        f"{name} is too long: a position holds at most {MAX_CARDS} cards, "
        f"and a pile at most {MAX_CHARACTERS:,} characters"
    )
    if len(parts) > MAX_CHARACTERS:
        raise too_long
    for part in parts:
        if not isinstance(part, str | Card):
            raise TypeError(refusal(f"each card in {name}", part, "a string such as '10H'"))
    if sum(len(str(part)) for part in parts) > MAX_CHARACTERS:
        raise too_long
    text = unicodedata.normalize("NFKC", " ".join(map(str, parts)))
    text = _SIGN_BETWEEN.sub(r"\1 ", _RANK_AND_SIGN.sub(r"\1\2", text)).rstrip().removesuffix(".")
    return tuple(_card(word, name) for word in _WORD.findall(text) if word.translate(_PLAIN))


def _card(word: str, where: str) -> Card:
    card = _SPELLINGS.get(word.translate(_PLAIN).upper())
    if card is None:
        raise ValueError(
            f"unknown card {reprlib.repr(word)} in {where}: a card is 'joker', or a rank "
            "(2 to 10, J, Q, K, A) with or without a suit (S, H, D, C or ♠♥♦♣) joined to it, "
            "such as 10H, A♠ or Q"
        )
    return card
