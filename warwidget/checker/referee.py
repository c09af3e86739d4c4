"""The right answers, from the engine. A check plays thousands of deals, so it types none."""

from functools import lru_cache

from warwidget.engine import events as ev
from warwidget.engine.cards import SUITS, Card, Pile, new_deck
from warwidget.engine.chance import Chance
from warwidget.engine.game import Game
from warwidget.engine.gameplay import Gameplay
from warwidget.engine.hand_play import HandPlay
from warwidget.engine.rules import Rules

Deal = tuple[Pile, ...]

SEATS = (0, 1)
USUAL = Rules(pickup="winner-first", max_battles=None)
# Longer games are left out, unless it is their battle limit that is being tried.
LONGEST_GAME = 2_000


def played(rules: Rules, deal: Deal, battles: int) -> Gameplay:
    """The game after this many battles, or at its end if that comes first."""
    play = (HandPlay if rules.hand else Gameplay)(ev.Dealt(rules, deal, ()), Chance(0))
    board = play.board
    while board.result is None and board.battles < battles:
        play.step(nobody_snaps=True)
    return play


def size(deal: Deal) -> int:
    return sum(map(len, deal))


@lru_cache(maxsize=32)
def suits_matter(rules: Rules) -> bool:
    ranking, cards = rules.ranking, set(new_deck(rules.deck, rules.jokers))
    if isinstance(rules.score, str):
        cards |= {Card(card.rank, suit) for card in cards if card.suit for suit in SUITS}
    elif {Card(card.rank, suit) for card in cards if card.suit for suit in SUITS} - cards:
        return True  # A function may have no answer for the suits that this deck lacks.
    others = [[]] if ranking.turned_up == 1 else [[card] for card in cards]
    scores: dict[int, list[object]] = {}
    for card in cards:
        own: list[object] = [
            (ranking.score([card, *other]), ranking.score([*other, card])) for other in others
        ]
        if scores.setdefault(card.rank, own) != own:
            return True
    return ranking.turned_up > 2 and not isinstance(rules.score, str)


def deck_of(rules: Rules) -> list[Card]:
    """The deck, lowest rank first. Unless suits matter, cards of one rank are the same card."""
    cards = sorted(new_deck(rules.deck, rules.jokers))
    if suits_matter(rules):
        return cards
    return [Card(card.rank, card.suit and SUITS[0]) for card in cards]


def as_piles(rules: Rules, deal: Deal) -> list[list[int | Card]]:
    """A deal as users have it: ranks, or cards where suits matter."""
    suited = suits_matter(rules)
    return [[card if suited else card.rank for card in pile] for pile in deal]


def game_of(rules: Rules, deal: Deal) -> Game:
    return Game(rules, 0, as_piles(rules, deal))
