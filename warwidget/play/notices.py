"""What a screen says under its buttons, worked out afresh from each status."""

from warwidget.engine.checks import listed
from warwidget.play.commands import COMMANDS, offered
from warwidget.play.narration import Voice
from warwidget.play.status import HOST, Status
from warwidget.play.ways import WAYS

OWN_PAUSES = {
    "hidden": "Paused while the table was out of sight.",
    "keys": "Paused, as your keys could not reach the table.",
}
PAUSES = {
    "joined": "Paused for a player who has just sat down.",
    "dropped": "Paused: a connection dropped. Nothing was lost.",
    "endless": "This game may never end, as the same cards can go round for ever. "
    "Set a battle limit in Options, or skip on.",
}
SKIP_COSTS = {
    "record": "Skipping takes this game out of your record.",
    "friends": "Skipping ends this game for everyone.",
}


def hold_up(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
    """What is keeping the game from going on, or has just gone wrong, if that needs saying."""
    voice = Voice.at_screen(status.names, seats)
    away = [status.names[seat] for seat in status.away if seat not in seats]
    if status.over:
        return ""
    if status.state == "skipping":
        return f"Skipping to the end: past battle {status.skipped:,}…"
    if hosting and status.pause in SKIP_COSTS:
        return f"{SKIP_COSTS[status.pause]} To skip anyway, press it again."
    if status.turn and status.turn.fault:
        return f"{status.turn.fault} The game is kept: set the table's strategy, and press Go on."
    if HOST in status.away and not hosting:
        return "The host is away. The game is kept until they come back."
    if status.late:
        return " ".join(f"{voice.whose(seat, True)} snap came too late." for seat in status.late)
    if status.awaited:
        return f"Waiting for {listed(map(voice.who, status.awaited))} to flip."
    if away:
        return (
            f"{'Paused: ' * bool(status.pause)}{listed(away)} {'are' if away[1:] else 'is'} away."
        )
    if status.pause in OWN_PAUSES and status.paused_for == seats:
        labels = {COMMANDS[n].slot: COMMANDS[n].label for n in offered(status, seats, hosting)}
        return OWN_PAUSES[status.pause] + (f" Press {labels['flip']}." if "flip" in labels else "")
    return PAUSES.get(status.pause, "")


def hint(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
    """How to go on."""
    if status.over or not (hosting or seats):
        return ""
    return "Paused. " * bool(status.pause) + WAYS[status.way].hint(status, seats, hosting)
