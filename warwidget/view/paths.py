"""Outlines that the cards share: suits, corner indices and simple forms."""


def oval(x: float, y: float, rx: float, ry: float) -> str:
    kx, ky = rx * 0.5523, ry * 0.5523
    return _path(
        *("M", x - rx, y),
        *("C", x - rx, y - ky, x - kx, y - ry, x, y - ry),
        *("C", x + kx, y - ry, x + rx, y - ky, x + rx, y),
        *("C", x + rx, y + ky, x + kx, y + ry, x, y + ry),
        *("C", x - kx, y + ry, x - rx, y + ky, x - rx, y, "Z"),
    )


def rounded(x: float, y: float, radius: float) -> str:
    """A rectangle from (-x, -y) to (x, y)."""
    r, k = radius, radius * 0.4477
    return _path(
        *("M", r - x, -y, "L", x - r, -y, "C", x - k, -y, x, k - y, x, r - y),
        *("L", x, y - r, "C", x, y - k, x - k, y, x - r, y),
        *("L", r - x, y, "C", k - x, y, -x, y - k, -x, y - r),
        *("L", -x, r - y, "C", -x, k - y, k - x, -y, r - x, -y, "Z"),
    )


def lozenge(x: float, y: float, rx: float, ry: float) -> str:
    return _path("M", x, y - ry, "L", x + rx, y, "L", x, y + ry, "L", x - rx, y, "Z")


def _path(*parts: str | float) -> str:
    return "".join(f"{part if isinstance(part, str) else round(part, 2)} " for part in parts)


_STEM = "M0 2 C0.6 6.5 1.8 8.6 4 10 L-4 10 C-1.8 8.6 -0.6 6.5 0 2 Z"
# Each is about 20 units high.
SUITS = {
    "S": "M0 -10.5 C3 -5.5 9 -2.5 9 2.3 C9 7.4 2.2 8.2 0 3.6 "
    "C-2.2 8.2 -9 7.4 -9 2.3 C-9 -2.5 -3 -5.5 0 -10.5 Z " + _STEM,
    "H": "M0 10 C-2.8 4.8 -9.4 0.6 -9.4 -4.4 C-9.4 -10.4 -1.6 -11.2 0 -5 "
    "C1.6 -11.2 9.4 -10.4 9.4 -4.4 C9.4 0.6 2.8 4.8 0 10 Z",
    "D": "M0 -10.8 C2.2 -6.8 5 -3.2 8.2 0 C5 3.2 2.2 6.8 0 10.8 "
    "C-2.2 6.8 -5 3.2 -8.2 0 C-5 -3.2 -2.2 -6.8 0 -10.8 Z",
    "C": oval(0, -5.4, 4.7, 4.7)
    + oval(-5.1, 2.2, 4.7, 4.7)
    + oval(5.1, 2.2, 4.7, 4.7)
    + oval(0, 0.6, 2.6, 3)
    + _STEM,
}
STAR = "M0 -10 L2.5 -3.4 L9.5 -3.1 L4 1.3 L5.9 8.1 L0 4.2 L-5.9 8.1 L-4 1.3 L-9.5 -3.1 L-2.5 -3.4 Z"

# Pen strokes, 14 units high, so that cards look the same whatever fonts a device has.
_O = "M0 -7 C-6.8 -7 -6.8 7 0 7 C6.8 7 6.8 -7 0 -7 "
LETTERS = {
    "2": "M-4.4 -3.5 C-4.4 -8.2 4.4 -8.2 4.4 -3.2 C4.4 0.5 -4 2.5 -4.5 7 L4.8 7",
    "3": "M-4 -7 L4 -7 L-0.8 -1.5 C6.4 -1.8 6.2 7 0 7 C-2.5 7 -4 6 -4.7 4.5",
    "4": "M2.6 7 L2.6 -7 L-5 3.2 L5.2 3.2",
    "5": "M4 -7 L-3.3 -7 L-4 -0.8 C0 -3.2 4.7 -1.5 4.7 2.6 C4.7 7.8 -2.8 8.3 -4.6 4.8",
    "6": "M3 -6.8 C-2 -7.8 -4.6 -3 -4.6 2 C-4.6 8.7 4.6 8.6 4.6 2.6 C4.6 -3 -3.8 -3 -4.6 2",
    "7": "M-4.6 -7 L4.6 -7 C1.5 -3 -0.8 2 -1.2 7",
    "8": "M0 -0.7 C-5.2 -0.7 -5.2 -7 0 -7 C5.2 -7 5.2 -0.7 0 -0.7 "
    "C-6.2 -0.7 -6.2 7 0 7 C6.2 7 6.2 -0.7 0 -0.7",
    "9": "M-3 6.8 C2 7.8 4.6 3 4.6 -2 C4.6 -8.7 -4.6 -8.6 -4.6 -2.6 C-4.6 3 3.8 3 4.6 -2",
    "10": "M-5.4 -7 L-5.4 7 M2.6 -7 C-2.2 -7 -2.2 7 2.6 7 C7.4 7 7.4 -7 2.6 -7",
    "J": "M0 -7 L3.4 -7 L3.4 3 C3.4 8.3 -4 8.3 -4 3.2",
    "Q": _O + "M0.8 3 L5.4 8",
    "K": "M-4 -7 L-4 7 M4.4 -7 L-4 2 M-1.2 -0.8 L4.8 7",
    "A": "M-5.2 7 L0 -7 L5.2 7 M-3.4 2.8 L3.4 2.8",
    "O": _O,
    "E": "M4 -7 L-4 -7 L-4 7 L4 7 M-4 0 L3 0",
    "R": "M-4 7 L-4 -7 L0 -7 C5.6 -7 5.6 0.6 0 0.6 L-4 0.6 M0.4 0.6 L4.6 7",
}
