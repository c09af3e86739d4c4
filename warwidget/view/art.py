"""What each card looks like, as a list of figures."""

from functools import cache

from warwidget.engine.cards import ACE, JACK, JOKER, Card, new_deck
from warwidget.view.courts import BLUE, GILT, PLUM, RED, court, joker
from warwidget.view.paths import LETTERS, STAR, SUITS, lozenge, oval, rounded
from warwidget.view.shapes import (
    ART_HEIGHT,
    ART_WIDTH,
    GOLD,
    INK,
    PAPER,
    SEAT_COLOURS,
    Figure,
    Scrap,
    Subject,
)

FACES = (None, *new_deck(52, jokers=False), Card(JOKER))
SCRAPS = (Scrap(STAR, GOLD), *map(Scrap, SUITS.values(), (PAPER, "#ff8a7a", *SEAT_COLOURS[1::2])))
SUBJECTS: tuple[Subject, ...] = (*FACES, *SCRAPS)

CORNER_RADIUS = 7
_OUTLINE = rounded(ART_WIDTH / 2, ART_HEIGHT / 2, CORNER_RADIUS)
_BLANK = (
    Figure(_OUTLINE, "#00000018", y=1.5, scale=1.04),
    Figure(_OUTLINE, "#00000030", y=1, scale=1.015),
    Figure(_OUTLINE, PAPER),
    Figure(_OUTLINE, "#a9a595", 0.7),
)
# For each rank, the heights of the pips in the two side columns and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-43, 43)),
    3: ((), (-43, 0, 43)),
    4: ((-43, 43), ()),
    5: ((-43, 43), (0,)),
    6: ((-43, 0, 43), ()),
    7: ((-43, 0, 43), (-21.5,)),
    8: ((-43, 0, 43), (-21.5, 21.5)),
    9: ((-43, -14.5, 14.5, 43), (0,)),
    10: ((-43, -14.5, 14.5, 43), (-29, 29)),
}


def art_of(subject: Subject) -> tuple[Figure, ...]:
    if isinstance(subject, Scrap):
        return (Figure(subject.outline, subject.colour, scale=5),)
    return card_art(subject)


@cache
def card_art(card: Card | None) -> tuple[Figure, ...]:
    """The face of a card, or the back for None."""
    if card is None:
        return (*_BLANK, *_back())
    if card.rank == JOKER:
        index = [
            Figure(LETTERS[letter], PLUM, 2.8, -40, -59 + 12.5 * n, 0.62)
            for n, letter in enumerate("JOKER")
        ]
        middle = joker()
    else:
        colour = RED if card.suit in "HD" else INK
        index = [
            Figure(LETTERS[card.symbol], colour, 2.5, -39, -56, 1.08),
            Figure(SUITS[card.suit], colour, x=-39, y=-38, scale=0.62),
        ]
        middle = _middle(card, colour)
    return (*_BLANK, *middle, *index, *(figure.turned() for figure in index))


def _middle(card: Card, colour: str) -> list[Figure]:
    suit = SUITS[card.suit]
    if card.rank == ACE:
        ring = oval(0, 0, 31, 31)
        return [
            Figure(ring, GILT, 1.2),
            Figure(ring, GILT, 0.5, scale=1.09),
            Figure(suit, colour, scale=2.2),
        ]
    if card.rank >= JACK:
        return court(card, colour)
    sides, middle = _PIPS[card.rank]
    places = [(x, y) for y in sides for x in (-18, 18)] + [(0, y) for y in middle]
    return [Figure(suit, colour, x=x, y=y, scale=-1 if y > 0 else 1) for x, y in places]


def _back() -> list[Figure]:
    lattice = "".join(
        lozenge(x * 6, y * 8, 4.2, 5.6) for x in range(-5, 6) for y in range(-6, 7) if (x + y) % 2
    )
    medal = oval(0, 0, 19, 19)
    return [
        Figure(rounded(45, 65, 4), BLUE),
        Figure(lattice, "#4468ab"),
        Figure(rounded(40, 60, 2), GILT, 1),
        Figure(medal, BLUE, scale=1.2),
        Figure(medal, GILT, 1.4),
        Figure(STAR, GILT, y=0.6, scale=1.3),
    ]
