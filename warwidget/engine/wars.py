"""Who fights a war, and with how many cards."""

from warwidget.engine.cards import ACE, Card
from warwidget.engine.events import Flipped
from warwidget.engine.rules import Rules


def war_length(card: Card) -> int:
    """How many cards this one calls for when a war is as long as the tied rank."""
    return 11 if card.rank >= ACE else min(card.rank, 10)


def face_down(rules: Rules, tie: Flipped) -> int:
    """How many cards of a full war over this tie go face down."""
    if isinstance(rules.war_size, int):
        return rules.war_size
    full = max(war_length(card) for seat, card in tie.showing if seat in tie.leaders)
    return full - rules.ranking.turned_up


def called_to_war(rules: Rules, tie: Flipped) -> tuple[int, ...]:
    return tie.seats if rules.war_joins == "all" else tie.leaders
