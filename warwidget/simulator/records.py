"""What the kernel is told about the games to play, and what it tells back.

The kernel knows a card only by its kind: a number, shared by the cards that the rules cannot tell
apart. A set of seats is a bit mask.
"""

import numpy as np

from warwidget.engine.cards import ALL_CARDS
from warwidget.engine.notation import MAX_CARDS
from warwidget.engine.options import MAX_PLAYERS

KINDS = len(ALL_CARDS)
NO_CARD = 255
MOST_UP = 3  # cards that a player turns up together

# A value that the kernel does not play is missing here, so it cannot be mistaken for another.
SHORT_WARS = ("stake", "lose", "last-card", "match")
STAKE, LOSE, LAST_CARD, MATCH = range(len(SHORT_WARS))
PICKUPS = (
    *("reshuffle", "shuffled", "keep"),
    *("seat-order", "winner-first", "loser-first", "high-first", "last-first"),
)
RESHUFFLE, SHUFFLED, KEEP, SEAT_ORDER, WINNER_FIRST, LOSER_FIRST, HIGH_FIRST, LAST_FIRST = range(8)
WAR_JOINS = ("tied", "all")
TIED, ALL = range(len(WAR_JOINS))
TIES = ("war", "discard", "return")
WAR, DISCARD, RETURN = range(len(TIES))
BY_RANK = 0  # in place of a full war's length

PLAYED_OUT, BATTLE_LIMIT, LOOP, UNFINISHED = range(4)
NO_LIMIT = 2**62
# A loop is counted up to its limit without being played. Up to here its wars fit in 64 bits.
MAX_LIMIT = 10**15

# The rows of the table of flips. It has a column for each way to turn cards up, whose number has
# their kinds for digits. A level is a score's place among all scores, from the lowest.
FLIP_ROWS = 5
STRENGTH, LEVEL, LOWEST_NEAR, STARTS_WAR, FULL_WAR = range(FLIP_ROWS)
# How strengths are compared: they are the kinds showing, are numbers, or are looked up in `duels`.
BY_KIND, BY_NUMBER, BY_DUEL = range(3)
DUELISTS = 256
ROW_WINS, COLUMN_WINS = 1, 2  # a tie is 0

RECIPE = np.dtype(
    [
        ("key", np.uint64),
        ("players", np.int64),
        ("turned_up", np.int64),
        ("full_war", np.int64),  # cards, the face-up ones included
        ("short_war", np.int64),
        ("war_joins", np.int64),
        ("ties", np.int64),
        ("streak", np.int64),  # 0 for none
        ("pickups", np.uint8, MAX_PLAYERS),
        ("pickers", np.uint8, len(PICKUPS)),  # the seats that have each pickup
        ("can_loop", np.bool_),
        ("max_battles", np.int64),
        ("patience", np.int64),  # battles, after which a game is left unfinished
        # The kinds of card.
        ("kinds", np.int64),
        ("comparing", np.int64),
        ("duels", np.uint8, (DUELISTS, DUELISTS)),
        ("wrapped", np.int32, 2),  # two numbers, of which the lower wins; equal if there are none
        ("has_gap", np.bool_),
        ("has_war_cards", np.bool_),
        ("has_underdogs", np.bool_),
        ("underdogs", np.uint8, KINDS),
        ("kinds_are_ranks", np.bool_),
        ("ranks", np.uint8, KINDS),
        # Card i of the deck is put in at `place[i]`, and shuffled among the `mix[i]` before it.
        ("deck_size", np.int64),
        ("deck", np.uint8, MAX_CARDS),  # twice the kind, and one more for an ace
        ("place", np.uint8, MAX_CARDS),
        ("mix", np.uint8, MAX_CARDS),
        ("in_order", np.bool_),
        # Each seat in turn is then dealt the cards that it has on the table, and those it holds.
        ("laid", np.int64, MAX_PLAYERS),
        ("held", np.int64, MAX_PLAYERS),
        # The rest is for a game that is taken up part of the way through, mostly as in GAMES.
        ("staked", np.uint8, MAX_CARDS),  # by place in the deck: face down in this battle's wars
        ("kept", np.uint8, MAX_PLAYERS),
        ("fighters", np.uint8),
        ("showing", np.uint8, MAX_PLAYERS),
        ("beside", np.uint8, (MOST_UP - 1, MAX_PLAYERS)),
        ("streaker", np.uint8),
        ("run", np.uint8),
    ],
    align=True,
)

OUTCOME = np.dtype(
    [
        ("battles", np.int64),
        ("wars", np.int64),
        ("war_lengths", np.int64),  # the sum of the full wars' lengths, if those are BY_RANK
        ("played", np.int64),  # cards that left the table, which the benchmark divides by
        ("winners", np.int8),
        ("endings", np.int8),
        ("aces", np.uint8, MAX_PLAYERS),
    ],
    align=True,
)
