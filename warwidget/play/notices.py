"""What a screen says under its buttons, worked out afresh from each status."""

from warwidget.engine.checks import listed
from warwidget.play.status import Status
from warwidget.play.ways import WAYS

PAUSES = {
    "hidden": "Paused while the table was out of sight.",
    "keys": "Paused, as your keys could not reach the table.",
    "dropped": "Paused: a connection dropped. Nothing was lost.",
    "record": "Skipping takes this game out of your record. To skip anyway, press it again.",
}


def hold_up(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
    """Why the game stands still, if that needs saying."""
    away = [status.names[seat] for seat in status.away if seat not in seats]
    if status.state == "skipping":
        return f"Skipping to the end: past battle {status.skipped:,}…"
    if status.awaited:
        return f"Waiting for {listed(status.names[seat] for seat in status.awaited)} to flip."
    if status.pause and away:
        return f"Paused: {listed(away)} {'is' if len(away) == 1 else 'are'} away."
    if status.pause and not hosting:
        return "The game is paused."
    return PAUSES.get(status.pause, "")


def hint(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
    """How to go on."""
    if status.over or not (hosting or seats):
        return ""
    return WAYS[status.mode].hint(status.state, len(seats), hosting)
