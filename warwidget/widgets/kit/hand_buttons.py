"""Real buttons over the cards of a drawn hand, for fingers, keys and screen readers."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import anywidget
import traitlets as t

from warwidget.play.ways.pick import UNCOVER
from warwidget.view.geometry import Geometry, Lying
from warwidget.view.hands import hand_fan
from warwidget.view.shapes import ASPECT, Rect
from warwidget.view.sight import Sight
from warwidget.widgets.kit.assets import script, styles

WOULD = {"wins": ", would lead", "ties": ", would tie"}


class HandButtons(anywidget.AnyWidget):
    """They are `live` when a press would count, and stay in between to keep their focus."""

    _esm = script("kit/js/hand")
    _css = styles("kit/css/hand")
    buttons: Any = t.List().tag(sync=True)
    live = t.Bool().tag(sync=True)

    def __init__(self, hear: Callable[[object], None]) -> None:
        super().__init__()
        self.on_msg(lambda _, message, buffers: hear(message))

    def show(self, sight: Sight, table: Geometry) -> None:
        """Call it once the cards are at rest."""
        with self.hold_sync():
            self.buttons, self.live = _buttons(sight, table), bool(sight.asks)

    def rest(self, sight: Sight) -> None:
        """The cards are moving. A hand that is being covered is forgotten at once."""
        with self.hold_sync():
            self.live = False
            if sight.asks == "uncover" or not _is_up(sight):
                self.buttons = []


def _is_up(sight: Sight) -> bool:
    hand = () if sight.holder is None or sight.ending else sight.seats[sight.holder].hand
    return any(spot.card for spot in hand)


def _buttons(sight: Sight, table: Geometry) -> list[dict[str, Any]]:
    if sight.holder is None or not (_is_up(sight) or sight.asks):
        return []
    if sight.asks == "uncover":
        words = f"{sight.seats[sight.holder].name}: show my cards"
        room = table.tray or table.places[sight.holder].hand
        return [{"value": UNCOVER, "name": words, "words": words, "box": _shares(room, table)}]
    cards = hand_fan(sight, sight.holder, table)
    steps = [after.at.x - card.at.x for card, after in pairwise(cards)]
    return [
        _card_button(card, step, table)
        for card, step in zip(cards, [*steps, cards[-1].width], strict=True)
    ]


def _card_button(lying: Lying, uncovered: float, table: Geometry) -> dict[str, Any]:
    spot, (x, y), width, angle = lying
    assert spot.card
    worth = f", worth {spot.value}" * bool(spot.value)
    box = Rect(x - width / 2, y - width * ASPECT / 2, uncovered, width * ASPECT)
    return {
        "value": repr(spot.card),
        "name": spot.card.full_name + worth + WOULD.get(spot.mark, ""),
        "worth": spot.value,
        "ties": spot.mark == "ties",
        "box": _shares(box, table),
        "angle": round(angle, 3),
        "pivot": round(width / 2 / uncovered, 3),
    }


def _shares(box: Rect, table: Geometry) -> list[float]:
    sides = (table.width, table.height) * 2
    return [round(length / side, 4) for length, side in zip(box, sides, strict=True)]
