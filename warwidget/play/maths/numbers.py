"""Numbers as people type them, and the keys that a game's scores need."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from warwidget.engine.cards import ALL_CARDS
from warwidget.engine.named_rankings import Score
from warwidget.engine.rules import Rules

LONGEST_ANSWER = 24
# A score with more digits than this, above or below its line, is not asked for.
MOST_DIGITS = 6

_SIGNS = str.maketrans("−–—‐‑‒－＋⁄∕／．，٫", "-------+///.,.")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\ ?(?:
        (?:(?P<whole>\d+)\ )?(?P<top>\d+)\ ?/\ ?(?P<bottom>(?(whole)|-?)\d+)
        | (?P<decimal>\d+[.,]?\d*|[.,]\d+)
    )""",
    re.VERBOSE,
)
_IN_THOUSANDS = re.compile(
    r"""(?P<sign>[-+]?)\ ?
    (?P<whole>[1-9]\d{0,2}(?P<mark>[.,'’\ ])\d{3}(?:(?P=mark)\d{3})*)
    (?:(?!(?P=mark))[.,](?P<part>\d*))?""",
    re.VERBOSE,
)


def readings(text: str) -> set[Fraction]:
    """What the text can mean: 1,250 is 1250 in one country, and 1.25 in the next.

    Raises ValueError, in a child's words, for text that is no number.
    """
    if len(text.strip()) > LONGEST_ANSWER:
        raise ValueError("That is too long to be the number.")
    # Spaced off, or 1½ would read as 11/2.
    plain = _VULGAR.sub(lambda half: " " + unicodedata.normalize("NFKC", half[0]), text)
    plain = "".join(c for c in plain.translate(_SIGNS) if unicodedata.category(c) != "Cf")
    plain = " ".join(plain.split()).removeprefix("=").strip()
    if plain.startswith("(") and plain.endswith(")"):
        plain = plain[1:-1].strip()
    spellings = [plain]
    if grouped := _IN_THOUSANDS.fullmatch(plain):
        whole = grouped["whole"].replace(grouped["mark"], "")
        spellings.append(f"{grouped['sign']}{whole}.{grouped['part'] or ''}")
    if not (numbers := set(map(_number, filter(None, map(_NUMBER.fullmatch, spellings))))):
        raise ValueError("That is not a number.")
    return numbers


def _number(found: re.Match[str]) -> Fraction:
    if decimal := found["decimal"]:
        size = Fraction(decimal.replace(",", "."))
    elif not int(found["bottom"]):
        raise ValueError("A fraction cannot have 0 at the bottom.")
    else:
        size = int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))
    return -size if found["sign"] == "-" else size


def as_typed(score: Score) -> Fraction | None:
    """What a child would type for this score: 1/3 for 0.333…, and nothing for the root of 2."""
    near = Fraction(score)
    if isinstance(score, float):
        near = near.limit_denominator(1000)
        if abs(near - Fraction(score)) > 1e-12 * max(abs(score), 1e-3):
            return None
    return near if max(abs(near.numerator), near.denominator) < 10**MOST_DIGITS else None


@lru_cache(maxsize=16)
def sign_keys(rules: Rules) -> str:
    """The keys beside the digits. They follow the rules, as the cards' would give answers away."""
    scores = [score for score in map(as_typed, rules.ranking.scores(ALL_CARDS)) if score]
    negative, broken = any(s < 0 for s in scores), any(s.denominator > 1 for s in scores)
    return "−" * negative + "/." * broken
