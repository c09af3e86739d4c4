"""What the kernel is told about the games to play, and what it tells back.

The kernel knows a card only by its kind: a number, shared by the cards that the rules cannot tell
apart. A set of seats is a bit mask.
"""

import numpy as np

from warwidget.engine.cards import ALL_CARDS
from warwidget.engine.notation import MAX_CARDS
from warwidget.simulator.seats import MAX_PLAYERS

KINDS = len(ALL_CARDS)
NO_CARD = 255

# A value that the kernel does not play is missing here, so it cannot be mistaken for another.
SHORT_WARS = ("stake", "lose", "last-card")
STAKE, LOSE, LAST_CARD = range(len(SHORT_WARS))
PICKUPS = (
    *("reshuffle", "shuffled", "keep"),
    *("seat-order", "winner-first", "loser-first", "high-first", "last-first"),
)
RESHUFFLE, SHUFFLED, KEEP, SEAT_ORDER, WINNER_FIRST, LOSER_FIRST, HIGH_FIRST, LAST_FIRST = range(8)
WAR_JOINS = ("tied", "all")
TIED, ALL = range(len(WAR_JOINS))
BY_RANK = 0  # in place of a full war's length

PLAYED_OUT, BATTLE_LIMIT, LOOP = range(3)
NO_LIMIT = 2**62
# A loop is counted up to its limit without being played. Up to here its wars fit in 64 bits.
MAX_LIMIT = 10**15

SETUP = np.dtype(
    [
        ("key", np.uint64),
        ("players", np.int64),
        ("turned_up", np.int64),
        ("full_war", np.int64),  # cards, the face-up ones included
        ("short_war", np.int64),
        ("war_joins", np.int64),
        ("pickup", np.int64),
        ("can_loop", np.bool_),
        ("max_battles", np.int64),
        # The kinds of card.
        ("kinds", np.int64),
        ("highest_kind_wins", np.bool_),
        ("scores", np.uint16, (KINDS, KINDS)),  # of a pair, by [beside, showing]
        ("kinds_are_ranks", np.bool_),
        ("ranks", np.uint8, KINDS),
        ("war_cards", np.uint8, KINDS),  # the full war that each calls for, if that is BY_RANK
        # Card i of the deck is put in at `place[i]`, and shuffled among the `mix[i]` before it.
        ("deck_size", np.int64),
        ("deck", np.uint8, MAX_CARDS),  # twice the kind, and one more for an ace
        ("place", np.uint8, MAX_CARDS),
        ("mix", np.uint8, MAX_CARDS),
        ("in_order", np.bool_),
        # Each seat in turn is then dealt the cards that it has on the table, and those it holds.
        ("laid", np.int64, MAX_PLAYERS),
        ("held", np.int64, MAX_PLAYERS),
        # These are as in GAMES, for a game that is taken up part of the way through.
        ("kept", np.uint8, MAX_PLAYERS),
        ("fighters", np.uint8),
        ("showing", np.uint8, MAX_PLAYERS),
        ("beside", np.uint8, MAX_PLAYERS),
    ],
    align=True,
)
# An entry of the duels, which have a row and a column for each score. A tie is 0.
ROW_WINS, COLUMN_WINS = 1, 2

OUTCOME = np.dtype(
    [
        ("battles", np.int64),
        ("wars", np.int64),
        ("war_cards", np.int64),  # the sum of the full wars' lengths, if those are BY_RANK
        ("played", np.int64),  # cards taken, which is what the benchmark divides by
        ("winners", np.int8),
        ("endings", np.int8),
        ("aces", np.uint8, MAX_PLAYERS),
    ],
    align=True,
)
