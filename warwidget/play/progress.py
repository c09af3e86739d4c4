"""What a match knows about its game, beyond the cards."""

from dataclasses import dataclass

from warwidget.play.maths.answers import Answer


@dataclass
class Progress:
    """`snaps_skipped` says that battles were skipped that the computer could have snapped in, or a
    person chosen in.

    A `practice` was dealt from missed facts.
    """

    seconds_used: float = 0
    best_reaction_ms: int | None = None
    snaps_skipped: bool = False
    answers: tuple[Answer, ...] = ()
    practice: bool = False
    # Whether the computer has played a user's strategy, in place of a skill.
    own_strategy: bool = False
