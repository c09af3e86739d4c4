"""Who fights a war, and with how many cards."""

from typing import NamedTuple

from warwidget.engine.cards import ACE, Card
from warwidget.engine.events import Flipped, SeatCards
from warwidget.engine.rules import Rules


class Round(NamedTuple):
    """What a comparison's events say of the war that it is in: see `Flipped`."""

    standing: SeatCards = ()
    war: int = 0
    short: tuple[int, ...] = ()
    down: int = 0
    spared: tuple[int, ...] = ()


FIRST_FLIP = Round()


def war_length(card: Card) -> int:
    """How many cards this one calls for when a war is as long as the tied rank."""
    return 11 if card.rank >= ACE else min(card.rank, 10)


def full_war(rules: Rules, tie: Flipped) -> int:
    """How many cards a full war over this tie is, face down and face up."""
    if isinstance(rules.war_size, int):
        return rules.war_size + rules.ranking.turned_up
    return max(war_length(card) for seat, card in tie.showing if seat in tie.leaders)


def face_down(rules: Rules, tie: Flipped) -> int:
    """How many cards of a full war over this tie go face down."""
    return max(full_war(rules, tie) - rules.ranking.turned_up, 0)


def called_to_war(rules: Rules, tie: Flipped) -> tuple[int, ...]:
    return tie.seats if rules.war_joins == "all" else tie.leaders
