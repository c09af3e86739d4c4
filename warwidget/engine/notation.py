"""Reading piles as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from itertools import islice
from numbers import Integral
from typing import Any

from warwidget.engine.cards import JOKER, RANK_NAMES, SUIT_NAMES, SUITS, Card, Pile
from warwidget.engine.checks import brief, refusal

MAX_CARDS = 216
MAX_CHARACTERS = 10_000

TypedPile = str | Iterable[object]

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_WORDS = {
    word.upper(): rank
    for rank, word in (*enumerate(_NUMBERS, 2), *RANK_NAMES.items(), (2, "deuce"))
}
_RANKS = {form.format(rank): rank for rank in range(2, JOKER) for form in ("{}", "{:02}")} | {
    letter: rank for rank, letter in enumerate("TJQKA", 10)
}
_SPELLINGS = (
    # A rank in words takes no letter for a suit, or "kings" would be a spade.
    {word: Card(rank) for word, rank in (_RANK_WORDS | _RANKS).items()}
    | {str(JOKER): Card(JOKER)}
    | {f"{rank}.0": Card(rank) for rank in range(2, JOKER + 1)}
    | {
        spelling: Card(rank, suit)
        for symbol, rank in (_RANKS | {"0": 10}).items()
        for suit in SUITS
        for joint in ("", "-", "_", ":")
        for spelling in (symbol + joint + suit, suit + joint + symbol)
    }
)
_SIGNS = "♠♤♥♡❤♦♢♣♧"
_SUIT_LETTERS = str.maketrans(_SIGNS, "SSHHHDDCC")
# Phones add an invisible selector after a suit, and editors other invisible marks.
_INVISIBLE = str.maketrans("‐‑–—", "----", "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060")
_WORD = re.compile(r"""[^\s,;|/、"'“”‘’\[\]()]+""")
_PICTURE = re.compile("[\U0001f0a1-\U0001f0df]")
_COLOURED_JOKER = re.compile(r"(?ai)\b(?:red|black|white)[\s_-]+(?=joker)")
_ANY_RANK = "|".join(name for name, rank in (_RANK_WORDS | _RANKS).items() if rank != JOKER)
_SUIT_WORD = "|".join(f"{name}?" for name in SUIT_NAMES.values())
_IN_WORDS = re.compile(
    rf"(?ai)(?<![\w{_SIGNS}-])({_ANY_RANK})(?:[\s_-]*of[\s_-]*|[ _-]?)({_SUIT_WORD})\b"
    rf"|(?<![\w{_SIGNS}-])({_ANY_RANK})(?:\s+of\s+| ?)([{_SIGNS}])(?!-?\w)"
)
# "9♥7♠" is two cards, and so is "AsJh".
_SIGN_BETWEEN = re.compile(rf"(?<=\w)([{_SIGNS}])(?=\w)")
_RUN = re.compile(rf"(?:10|[02-9TJQKA])[{SUITS}]")
# Of numbers between slashes, two could be a fraction. More, as in "2/3/4", are a list.
_SLASHED = re.compile(rf"(?<![\w/{_SIGNS}])\d++(?: ?[/⁄∕] ?\d++)++(?![\w/{_SIGNS}])")
_ONE = re.compile(rf"[{SUITS}]?[-_:]?(0?1|1\.0)[-_:]?[{SUITS}]?|0|0\.0")


def read_piles(piles: object, players: int) -> tuple[Pile, ...]:
    """One pile per player, top card first. A rank typed alone is given its least used suit."""
    read = read_per_player("piles", piles, players)
    if (total := sum(map(len, read))) > MAX_CARDS:
        raise ValueError(f"a position holds at most {MAX_CARDS} cards, not {total:,}")
    return with_suits(read)


def read_per_player(name: str, piles: object, players: int | None = None) -> tuple[Pile, ...]:
    """The piles as typed, with no suits added. `players` is how many there must be."""
    typed = _in_order(name, piles, "a list with one pile per player")
    if players is not None and len(typed) != players:
        raise ValueError(
            f"{players} players need {players} piles, not {len(typed)}: "
            "give one pile per player, or change players in the rules"
        )
    where = "" if name == "piles" else f" of {name}"
    return tuple(read_pile(pile, f"pile {seat + 1}{where}") for seat, pile in enumerate(typed))


def with_suits(piles: Sequence[Pile]) -> tuple[Pile, ...]:
    used = Counter(card for pile in piles for card in pile)

    def suited(card: Card) -> Card:
        if not card.suit and card.rank != JOKER:
            card = min((Card(card.rank, suit) for suit in SUITS), key=used.__getitem__)
            used[card] += 1
        return card

    return tuple(tuple(map(suited, pile)) for pile in piles)


def read_pile(pile: object, name: str = "the pile") -> Pile:
    """One pile, in which a rank typed alone has no suit yet."""
    allowed = "a string of cards, or a list of them"
    parts = [pile] if isinstance(pile, str | Card) else _in_order(name, pile, allowed)
    texts = [part if isinstance(part, str) else _as_one_card(part, name) for part in parts]
    if len(texts) > MAX_CHARACTERS or sum(map(len, texts)) > MAX_CHARACTERS:
        raise ValueError(
            f"{name} is too long: a position holds at most {MAX_CARDS} cards, "
            f"and a pile at most {MAX_CHARACTERS:,} characters"
        )
    if isinstance(pile, str):
        return _cards(pile, name)
    return tuple(card for text in texts for card in _item(text, name))


def _item(text: str, where: str) -> Pile:
    """The card that one item of a list is, or none if it is blank."""
    cards = (_SPELLINGS[text],) if text in _SPELLINGS else _cards(text, where)
    if len(cards) > 1:
        raise ValueError(
            f"{brief(text)} in {where} is {len(cards)} cards, but one item of a list is one card: "
            "give each card an item of its own, or give the whole pile as one string"
        )
    return cards


def _in_order(name: str, items: Any, allowed: str) -> list[object]:
    """The items of any ordered collection, up to one more than could be accepted."""
    if isinstance(items, Set | Mapping):
        raise TypeError(
            f"{name} is a {type(items).__name__}, which does not say what comes first: "
            f"give {allowed}, in order"
        )
    try:
        stream = None if isinstance(items, str | bytes | bytearray) else iter(items)
    except TypeError:
        stream = None
    if stream is None:
        raise TypeError(refusal(name, items, allowed))
    return list(islice(stream, MAX_CHARACTERS + 1))


def _as_one_card(thing: object, where: str) -> str:
    """The card that a number or an object prints as."""
    if isinstance(thing, Card | float | Integral) and not isinstance(thing, bool):
        return format(Decimal(thing), ".6g") if type(thing) is int else str(thing)
    try:
        (card,) = _cards(str(thing)[:100], where)
    except ValueError:
        allowed = "a string such as '10H', a rank from 2 to 14, or an object that prints as a card"
        raise TypeError(refusal(f"each card in {where}", thing, allowed)) from None
    return repr(card)


def _cards(text: str, where: str) -> Pile:
    text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    for numbers in _SLASHED.findall(text):
        if len(re.findall(r"\d+", numbers)) == 2:
            raise ValueError(
                f"{brief(numbers)} in {where} could be a fraction, which is no card: "
                "for two cards put a space between them, and Rules(score='fraction') will make "
                "a fraction of each two"
            )
    text = _COLOURED_JOKER.sub("", _PICTURE.sub(_picture_in_words, text))
    text = _SIGN_BETWEEN.sub(r"\1 ", _IN_WORDS.sub(_in_short, text)).rstrip().removesuffix(".")
    words = (word for word in _WORD.findall(text) if word.lower() not in ("and", "the"))
    return tuple(card for word in words for card in _word(word, where))


def _picture_in_words(picture: re.Match[str]) -> str:
    name = unicodedata.name(picture[0], picture[0]).removeprefix("PLAYING CARD ")
    return f", {name}, "


def _in_short(card: re.Match[str]) -> str:
    rank, suit = (part.upper() for part in card.groups() if part)
    return f"{_SPELLINGS[rank].symbol}{suit[0]}"


def _word(word: str, where: str) -> list[Card]:
    plain = word.translate(_SUIT_LETTERS).upper()
    if plain in _SPELLINGS:
        return [_SPELLINGS[plain]]
    if "".join(run := _RUN.findall(plain)) == plain:
        return [_SPELLINGS[card] for card in run]
    if _ONE.fullmatch(plain):
        raise ValueError(
            f"{brief(word)} in {where} could be an ace, a ten or the lowest card, as people "
            "number cards in different ways: write A or 14 for an ace, and 2 to 10 as they are"
        )
    raise ValueError(
        f"unknown card {brief(word)} in {where}: a card is 'joker', or a rank "
        "(2 to 10, J, Q, K, A) with or without a suit (S, H, D, C or ♠♥♦♣) joined to it, "
        "such as 10H, A♠, Q or 'queen of hearts'"
    )
