"""When to stop waiting for a game that may never end. Battles are counted, never seconds.

A loop can be proved only where nothing is left to chance or choice. Other games can go on for ever
too, as when no player's last cards can be beaten, and nothing tells them from very long ones.
"""

from warwidget.engine.rules import Rules

# Some seconds of play. Games that end at all do so far sooner.
PATIENCE_IN_CARDS = 300_000
# A card that is chosen takes about as long as three that are turned up.
CHOICE_IN_CARDS = 3
# A limit beyond this would take many minutes to reach, so it is as good as none.
FARTHEST_LIMIT = 10_000_000


class EndlessError(ValueError):
    """Play was given up after `battles`. The game is left as it stands, and can go on."""

    def __init__(self, battles: int, hand: bool) -> None:
        cause = (
            "the players' choices can pass the same cards back and forth for ever"
            if hand
            else "under these rules the cards can go round for ever, with nobody running out"
        )
        super().__init__(
            f"this game has not ended after {battles:,} battles, and may never end, as {cause}: "
            "set a battle limit, such as max_battles=1000, and the most cards will win"
        )
        self.battles, self._hand = battles, hand

    def __reduce__(self) -> tuple[type, tuple[int, bool]]:
        return type(self), (self.battles, self._hand)


def ends_or_loops(rules: Rules) -> bool:
    """In a time worth waiting for, though one game in thousands takes half a million battles.

    Where ties are returned, most games are still going after ten million.
    """
    return rules.fixed_pickup and not rules.hand and rules.ties != "return"


def patience(rules: Rules, cards: int | None = None) -> int:
    """How many battles to play at one go, unattended, before giving up.

    `cards` takes the place of PATIENCE_IN_CARDS, for a caller that plays more slowly.
    """
    if rules.max_battles is not None and rules.max_battles <= FARTHEST_LIMIT:
        return rules.max_battles
    if ends_or_loops(rules):
        return FARTHEST_LIMIT
    each = CHOICE_IN_CARDS if rules.hand else rules.ranking.turned_up
    return (cards or PATIENCE_IN_CARDS) // (rules.players * each)
