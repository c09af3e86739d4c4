"""The ways to play, by the `mode` of the rules."""

from warwidget.play.ways.flip import Flipping
from warwidget.play.ways.snap import Snapping
from warwidget.play.ways.way import Way

WAYS: dict[str, type[Way]] = {"classic": Flipping, "speed": Snapping}
