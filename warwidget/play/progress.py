"""What a match knows about its game, beyond the cards."""

from dataclasses import dataclass


@dataclass
class Progress:
    """`snaps_skipped` says that battles were skipped in which the computer could have snapped."""

    seconds_used: float = 0
    best_reaction_ms: int | None = None
    snaps_skipped: bool = False
