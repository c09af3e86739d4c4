"""Wars as students write them. The wrong ones are a right one with one slip, made in its text."""

import linecache
import random
import time
from collections import deque
from dataclasses import dataclass

BATTLE = """
def battle(a, b):
    mine, theirs = [a.pop(0)], [b.pop(0)]
    while mine[-1] == theirs[-1]:
        if not a or not b:
            return a, b
        for _ in range(4):
            if a:
                mine.append(a.pop(0))
            if b:
                theirs.append(b.pop(0))
    if mine[-1] > theirs[-1]:
        a += mine + theirs
    else:
        b += theirs + mine
    return a, b
"""
GAME = """
def play(a, b):
    seen, battles = set(), 0
    while a and b:
        if (tuple(a), tuple(b)) in seen:
            return None, battles
        seen.add((tuple(a), tuple(b)))
        a, b = battle(a, b)
        battles += 1
    return (0 if a else 1 if b else None), battles
"""


def written(*slips, name="battle"):
    """The function `name`, after each (old, new) in `slips`. Its lines can be looked up."""
    text = BATTLE + GAME
    for old, new in slips:
        assert old in text, old
        text = text.replace(old, new)
    filename, names = f"<cell {hash(text)}>", {}
    linecache.cache[filename] = (len(text), None, text.splitlines(True), filename)
    exec(compile(text, filename, "exec"), names)
    return names[name]


TIED, HIGHER = "mine[-1] == theirs[-1]", "mine[-1] > theirs[-1]"
OUT = "        if not a or not b:\n            return a, b\n"
NOTICE = "        if (tuple(a), tuple(b)) in seen:\n            return None, battles\n"

# Each has its slips, the fewest cards that can show it, and the options under which it is right.
WRONG_BATTLES = {
    "one down": ([("range(4)", "range(2)")], 6, {"war_size": 1}),
    "three cards in all": ([("range(4)", "range(3)")], 7, {"war_size": 2}),
    "four down": ([("range(4)", "range(5)")], 8, {"war_size": 4}),
    "a short player loses": (
        [
            (
                OUT,
                "        if min(len(a), len(b)) < 4:\n"
                "            return a * (len(a) > len(b)), b * (len(b) > len(a))\n",
            )
        ],
        4,
        {"short_war": "lose"},
    ),
    "the last card fights on": (
        [("not a or not b", "not a and not b")],
        3,
        {"short_war": "last-card"},
    ),
    "always the first pile first": (
        [("theirs + mine", "mine + theirs")],
        3,
        {"pickup": "seat-order"},
    ),
    "the low card wins": ([(HIGHER, "mine[-1] < theirs[-1]")], 2, {"wins": "low"}),
    "the ace is low": ([(HIGHER, "mine[-1] % 14 > theirs[-1] % 14")], 2, {"score": "ace-low"}),
    "the pot is sorted": (
        [
            (f"+= {pot}", "+= sorted(mine + theirs)[::-1]")
            for pot in ("mine + theirs", "theirs + mine")
        ],
        8,
        {"pickup": "high-first"},
    ),
    "one war only": ([(f"while {TIED}", f"if {TIED}")], 4, None),
    "a tie goes to the first": (
        [(f"while {TIED}", "while False"), (HIGHER, "mine >= theirs")],
        2,
        None,
    ),
    "the first card is compared again": ([(HIGHER, "mine[0] > theirs[0]")], 4, None),
    "the whole pots are compared": ([(HIGHER, "mine > theirs")], 5, None),
    "ranks are compared as text": ([(HIGHER, "str(mine[-1]) > str(theirs[-1])")], 2, None),
    "cards come off the bottom": ([("pop(0)", "pop()")], 3, None),
    "won cards go on top": ([("a += mine + theirs", "a = mine + theirs + a")], 4, None),
    "the stakes are lost": ([("a += mine + theirs", "a += [mine[-1], theirs[-1]]")], 8, None),
    "the pot is appended": ([("a += mine + theirs", "a.append(mine + theirs)")], 2, None),
    "the piles are swapped": ([("mine\n    return a, b", "mine\n    return b, a")], 2, None),
    "only one pile is returned": ([("mine\n    return a, b", "mine\n    return a")], 2, None),
    "an empty pile is drawn from": ([("if b:", "if True:")], 4, None),
    "nobody ever runs out": ([(OUT, "")], 2, None),
    "both out, and the first wins": (
        [
            (
                OUT,
                "        if not b:\n            return a + mine, b\n"
                "        if not a:\n            return a, b\n",
            )
        ],
        2,
        None,
    ),
    "exactly enough is too few": ([("if a:", "if a and len(a) + len(mine) != 5:")], 7, None),
    "a third war is not fought": ([(f"while {TIED}", f"while {TIED} and len(mine) < 9")], 15, None),
    "the pot outlives the call": (
        [
            (
                "(a, b):\n    mine, theirs = [a.pop(0)], [b.pop(0)]",
                "(a, b, mine=[]):\n    mine.append(a.pop(0))\n    theirs = [b.pop(0)]",
            )
        ],
        3,
        None,
    ),
}
WRONG_GAMES = {
    "loops are never noticed": [(NOTICE, "")],
    "only a return to the deal is noticed": [("        seen.add(", "        seen or seen.add(")],
    "equal counts are a loop": [("tuple(", "len(")],
    "a loop is the first player's": [("return None, battles", "return 0, battles")],
    "it gives up at 100": [("if (tuple(a), tuple(b)) in seen", "if battles == 100")],
    "it gives up at 1,000": [("if (tuple(a), tuple(b)) in seen", "if battles == 1000")],
    "players are 1 and 2": [("0 if a else 1 if b", "1 if a else 2 if b")],
    "the last battle is not counted": [("battles += 1", "battles += bool(a and b)")],
    "a draw is the second player's": [("1 if b else None", "1")],
    "it plays on with one pile": [("while a and b", "while a or b")],
    "the result is dropped": [("= battle(a, b)", "= battle(a[:], b[:]) and (a, b)")],
}


def with_slices(a, b, laid=1):
    """Recursive, and returning tuples."""
    mine, theirs = a[:laid], b[:laid]
    if mine[-1] > theirs[-1]:
        return tuple(a[laid:] + mine + theirs), tuple(b[laid:])
    if mine[-1] < theirs[-1]:
        return tuple(a[laid:]), tuple(b[laid:] + theirs + mine)
    if laid >= min(len(a), len(b)):
        return tuple(a[laid:]), tuple(b[laid:])
    return with_slices(a, b, laid + 4)


def with_deques(a, b):
    piles, pots = (deque(a), deque(b)), ([], [])
    number = 1
    while all(piles):
        for pile, pot in zip(piles, pots, strict=True):
            pot.extend(pile.popleft() for _ in range(min(number, len(pile))))
        if pots[0][-1] != pots[1][-1]:
            winner = pots[1][-1] > pots[0][-1]
            piles[winner].extend(pots[winner] + pots[not winner])
            break
        number = 4
    return piles


def in_place(a, b):
    a[:], b[:] = with_slices(a, b)


@dataclass
class Player:
    cards: list
    laid: list

    def lay(self):
        try:  # noqa: SIM105
            self.laid.append(self.cards.pop(0))
        except:  # noqa: E722
            pass


def chatty_objects(a, b):
    one, two = players = Player(a, []), Player(b, [])
    input("Press Enter to flip")
    for number in [1] + [4] * 20:
        for player in players * number:
            player.lay()
            print(f"{player} lays a card" * 10)
            time.sleep(1)
        if one.laid[-1] != two.laid[-1]:
            loser, winner = sorted(players, key=lambda player: player.laid[-1])
            winner.cards += winner.laid + loser.laid
            break
        if not (one.cards and two.cards):
            break
    return [one.cards, two.cards]


def shuffling(a, b):
    pot = [x := a.pop(0), y := b.pop(0)]
    while x == y and a and b:
        x, y = a[:4][-1], b[:4][-1]
        pot, a, b = pot + a[:4] + b[:4], a[4:], b[4:]
    random.shuffle(pot)
    return a + pot * (x > y), b + pot * (y > x)


def game_with_a_cap(a, b, most=100_000):
    for _ in range(most):
        a, b = map(list, with_deques(a, b))
        if not a or not b:
            return 0 if a else 1 if b else None
    return None


def game_with_a_history(a, b):
    history = []
    while a and b:
        for earlier in history:
            if earlier == [a, b]:
                return None
        history.append([a, b])
        a, b = map(list, with_slices(a, b))
    return [0 if a else 1 if b else None, len(history)]


def recursive_game(a, b, seen=frozenset()):
    if not a or not b:
        return 0 if a else 1 if b else None
    position = (*a, None, *b)
    if position in seen:
        return None
    return recursive_game(*map(list, with_slices(a, b)), seen | {position})


class Referee:
    PATIENCE = 100_000

    def play(self, a, b):
        battles = 0
        while a and b and battles < self.PATIENCE:
            a, b = with_deques(a, b)
            battles += 1
        return (None if bool(a) == bool(b) else int(not a)), battles


RIGHT_BATTLES = [written(), with_slices, with_deques, in_place, chatty_objects]
RIGHT_GAMES = [
    written(name="play"),
    game_with_a_cap,
    game_with_a_history,
    recursive_game,
    Referee().play,
]
