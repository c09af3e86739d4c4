"""The people in the deck: jack, queen, king and joker."""

from warwidget.engine.cards import JACK, KING, QUEEN, Card
from warwidget.view.paths import SUITS, lozenge, oval, rounded
from warwidget.view.shapes import INK, PAPER, Figure

RED, BLUE, TEAL, PLUM = "#c4232f", "#22437f", "#1d7874", "#6b3074"
GILT, SKIN, CREAM, STEEL = "#e6b23c", "#f7d9b8", "#f9efd6", "#b9c3cf"
ROBES = {"S": (BLUE, RED), "H": (RED, BLUE), "D": (RED, TEAL), "C": (TEAL, PLUM)}

_FRAME = rounded(29, 57, 3)
_ROBE = "M-29 0 L-29 -7 C-26 -16 -14 -18 -7 -21 L7 -21 C14 -18 26 -16 29 -7 L29 0 Z"
_FRONT = "M-12 -19 L12 -19 L7 0 L-7 0 Z"
_LAPELS = "M-12.5 -18 L-7.5 -1 M12.5 -18 L7.5 -1"
_STUDS = "".join(lozenge(x, y, 1.8, 2.6) for x in (-22, -16, 16, 22) for y in (-6,))
_FACE = oval(0, -31, 8.6, 10.4)
_EYES = oval(-3.5, -32.6, 1, 1.15) + oval(3.5, -32.6, 1, 1.15)
_FEATURES = (
    "M-5.6 -35 C-4.6 -36 -3 -36 -2 -35.3 M5.6 -35 C4.6 -36 3 -36 2 -35.3 "
    "M0.3 -32 L-0.9 -28.4 L0.6 -28.2"
)
_LIPS = "M-2.6 -25.8 C-1 -26.6 1 -26.6 2.6 -25.8 C1.4 -23.6 -1.4 -23.6 -2.6 -25.8 Z"


def _inked(path: str, colour: str) -> list[Figure]:
    return [Figure(path, colour), Figure(path, INK, 0.6)]


def _face() -> list[Figure]:
    return [*_inked(_FACE, SKIN), Figure(_EYES, INK), Figure(_FEATURES, INK, 0.6)]


def _king(robe: str) -> list[Figure]:
    hair = "M-9 -40 C-14 -34 -11 -28 -14 -23 C-10 -19 10 -19 14 -23 C11 -28 14 -34 9 -40 Z"
    beard = (
        "M-8.5 -29 C-5 -25 -3 -28 0 -27 C3 -28 5 -25 8.5 -29 "
        "C9 -20 4 -14 0 -11 C-4 -14 -9 -20 -8.5 -29 Z"
    )
    crown = "M-10 -38.5 L-13.5 -51 L-6 -45 L0 -53 L6 -45 L13.5 -51 L10 -38.5 Z"
    return [
        *_inked("M20.2 -19 L20.2 -48 L22.5 -54 L24.8 -48 L24.8 -19 Z", STEEL),
        Figure("M17.5 -19 L27.5 -19 M22.5 -19 L22.5 -11", GILT, 2.4),
        *_inked(hair, STEEL),
        *_face(),
        *_inked(beard, PAPER),
        Figure(_LIPS, RED, y=1),
        *_inked(crown, GILT),
        Figure("".join(lozenge(x, -42, 1.4, 2) for x in (-6, 0, 6)), robe),
    ]


def _queen(robe: str) -> list[Figure]:
    hair = (
        "M0 -44 C-16 -44 -10 -29 -16 -19 C-12 -13 -6 -16 -4 -21 L4 -21 "
        "C6 -16 12 -13 16 -19 C10 -29 16 -44 0 -44 Z"
    )
    crown = (
        "M-9 -39 L-11.5 -48 C-8 -44 -3 -44 0 -51 C3 -44 8 -44 11.5 -48 L9 -39 "
        "C4 -41 -4 -41 -9 -39 Z"
    )
    pearls = "".join(oval(x, y, 1.5, 1.5) for x, y in ((-11.8, -49.4), (0, -52.6), (11.8, -49.4)))
    petals = ((0, -3.3), (3.2, -1), (2, 2.8), (-2, 2.8), (-3.2, -1))
    return [
        Figure("M22 -33 C24 -26 20 -20 22 -13 M22 -22 L26 -26", TEAL, 1.3),
        Figure("".join(oval(22 + x, y - 37, 2.5, 2.5) for x, y in petals), RED),
        Figure(oval(22, -37, 1.8, 1.8), GILT),
        *_inked("M-4 -23 L4 -23 L7 -18 C4 -11 -4 -11 -7 -18 Z", SKIN),
        *_inked(hair, "#9a4f24"),
        *_face(),
        Figure(_LIPS, RED),
        *_inked(crown, GILT),
        Figure(pearls, robe),
        Figure(lozenge(0, -12, 2.2, 3.2), GILT),
    ]


def _jack(robe: str) -> list[Figure]:
    hair = "M-9 -40 C-13 -35 -13 -28 -11 -23 L11 -23 C13 -28 13 -35 9 -40 Z"
    cap = "M-11 -38 C-17 -43 -11 -50 0 -49 C11 -49 15 -43 10.5 -38 C4 -40 -4 -40 -11 -38 Z"
    return [
        Figure("M23 -44 L23 -12", "#9a4f24", 1.6),
        *_inked(lozenge(23, -48, 3.2, 7), STEEL),
        *_inked(hair, GILT),
        *_inked("M-9 -22 L9 -22 L11 -16 L4 -14 L0 -18 L-4 -14 L-11 -16 Z", PAPER),
        *_face(),
        Figure("M-2.6 -25.8 C-1 -24.4 1 -24.4 2.6 -25.8", RED, 1),
        *_inked("M2 -45 C3 -53 10 -56 17 -54 C14 -48 8 -46 2 -45 Z", PAPER),
        *_inked(cap, robe),
        Figure("M-10.5 -39.5 C-4 -41.5 4 -41.5 10 -39.5", GILT, 1.6),
    ]


def court(card: Card, colour: str) -> list[Figure]:
    robe, front = ROBES[card.suit]
    half = [
        *_inked(_ROBE, robe),
        Figure(_FRONT, front),
        Figure(_LAPELS, GILT, 2),
        Figure(_STUDS, GILT),
        *{JACK: _jack, QUEEN: _queen, KING: _king}[card.rank](robe),
        Figure(SUITS[card.suit], colour, x=-21.5, y=-47, scale=0.55),
    ]
    return [
        Figure(_FRAME, CREAM),
        *half,
        *(figure.turned() for figure in half),
        Figure("M-28 0 L28 0", GILT, 2),
        Figure(_FRAME, colour, 0.9),
    ]


def joker() -> list[Figure]:
    left = "M-9 -37 C-10 -43 -15 -44 -18 -38 C-19 -52 -5 -53 0 -39 Z"
    right = "M9 -37 C10 -43 15 -44 18 -38 C19 -52 5 -53 0 -39 Z"
    middle = "M-6 -38 C-7 -48 -3 -54 3 -57 C2 -50 7 -46 6 -38 Z"
    ruff = "M-6 -23 L6 -23 L17 -15 L8 -15 L8 -6 L0 -13 L-8 -6 L-8 -15 L-17 -15 Z"
    bells = ((-18, -36), (18, -36), (3.5, -58), (-17, -14), (17, -14), (-8, -5), (8, -5))
    figures = [
        *_inked(ruff, PLUM),
        *_face(),
        Figure("M-4.8 -26.8 C-2 -25.4 2 -25.4 4.8 -26.8 C3 -21.4 -3 -21.4 -4.8 -26.8 Z", RED),
        *_inked(middle, TEAL),
        *_inked(left, RED),
        *_inked(right, PLUM),
        Figure("M-9 -37.6 C-4 -39.6 4 -39.6 9 -37.6", GILT, 2.4),
        *_inked("".join(oval(x, y, 2.1, 2.1) for x, y in bells), GILT),
    ]
    return [figure._replace(y=48, scale=1.55) for figure in figures]
