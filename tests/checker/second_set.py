"""War as beginners might write it, under winner-first pickup, played out.

Model-written, from the rules alone, by an author who had not seen the checker.
Names begin with `battle_` or `play_` (wrong), or with `right_`.
"""

from collections import deque

# Wrong battles.


def battle_ace_low(a, b):
    """Counts the ace as 1."""

    def value(card):
        return 1 if card == 14 else card

    mine, yours = [a.pop(0)], [b.pop(0)]
    while mine[-1] == yours[-1] and a and b:
        mine, a = mine + a[:4], a[4:]
        yours, b = yours + b[:4], b[4:]
    if mine[-1] == yours[-1]:
        if not a and not b:
            return [], []
        first = bool(a)
    else:
        first = value(mine[-1]) > value(yours[-1])
    return (a + mine + yours, b) if first else (a, b + yours + mine)


def battle_compares_text(a, b):
    """Compares the ranks as text, so 9 beats 10."""
    n = 1
    while True:
        x, y = str(a[:n][-1]), str(b[:n][-1])
        if x > y or (x == y and len(a) > n >= len(b)):
            return a[n:] + a[:n] + b[:n], b[n:]
        if y > x or len(b) > n >= len(a):
            return a[n:], b[n:] + b[:n] + a[:n]
        if len(a) <= n:
            return [], []
        n += 4


def battle_seat_order(a, b):
    """Always picks up the first player's cards first."""
    p1, p2 = [a.pop(0)], [b.pop(0)]
    while p1[-1] == p2[-1] and a and b:
        for _ in range(4):
            if a:
                p1.append(a.pop(0))
            if b:
                p2.append(b.pop(0))
    pot = p1 + p2
    if p1[-1] > p2[-1] or (p1[-1] == p2[-1] and a):
        a.extend(pot)
    elif p2[-1] > p1[-1] or b:
        b.extend(pot)
    return a, b


def battle_two_down(a, b):
    """Lays three cards in all, not three and one."""
    x, y = a[:1], b[:1]
    a, b = a[1:], b[1:]
    while x[-1] == y[-1]:
        if not a and not b:
            return a, b
        if not a:
            return a, b + y + x
        if not b:
            return a + x + y, b
        x, y = x + a[0:3], y + b[0:3]
        a, b = a[3:], b[3:]
    if x[-1] > y[-1]:
        return a + x + y, b
    return a, b + y + x


def battle_if_for_while(a, b):
    """Fights one war only; a second tie goes to the second player."""
    x, y = [a.pop(0)], [b.pop(0)]
    if x == y:
        if not a and not b:
            return a, b
        if not a:
            return a, b + y + x
        if not b:
            return a + x + y, b
        x, y = x + a[:4], y + b[:4]
        a, b = a[4:], b[4:]
    if x[-1] > y[-1]:
        return a + x + y, b
    else:
        return a, b + y + x


def battle_no_length_check(a, b):
    """Pops four cards without asking whether there are four."""
    table_a = [a.pop(0)]
    table_b = [b.pop(0)]
    while table_a[-1] == table_b[-1]:
        if not a and not b:
            return a, b
        if not a:
            return a, b + table_b + table_a
        if not b:
            return a + table_a + table_b, b
        for _ in range(4):
            table_a.append(a.pop(0))
            table_b.append(b.pop(0))
    if table_a[-1] > table_b[-1]:
        return a + table_a + table_b, b
    return a, b + table_b + table_a


def battle_both_lay_fewer(a, b):
    """Lets the opponent of a short player lay fewer cards too."""
    x, y = [a.pop(0)], [b.pop(0)]
    while x[-1] == y[-1] and a and b:
        for _ in range(min(4, len(a), len(b))):
            x.append(a.pop(0))
            y.append(b.pop(0))
    if (x[-1], len(a)) > (y[-1], len(b)):
        a += x + y
    elif (x[-1], len(a)) < (y[-1], len(b)):
        b += y + x
    return a, b


def battle_one_pot(a, b):
    """Keeps one pot, so the two players' war cards alternate."""
    pairs = [(a.pop(0), b.pop(0))]
    x, y = pairs[0]
    while x == y and a and b:
        for _ in range(4):
            p = a.pop(0) if a else None
            q = b.pop(0) if b else None
            pairs.append((p, q))
            x, y = p or x, q or y
    if x > y or (x == y and a):
        a += [card for p, q in pairs for card in (p, q) if card]
    elif y > x or b:
        b += [card for p, q in pairs for card in (q, p) if card]
    return a, b


def battle_forgets_first_war(a, b):
    """Overwrites the war cards in a double war."""
    top_a, top_b = a.pop(0), b.pop(0)
    war_a, war_b = [], []
    x, y = top_a, top_b
    while x == y and a and b:
        war_a, a = a[:4], a[4:]
        war_b, b = b[:4], b[4:]
        x, y = war_a[-1], war_b[-1]
    if x > y or (x == y and a):
        a += [top_a, *war_a, top_b, *war_b]
    elif y > x or b:
        b += [top_b, *war_b, top_a, *war_a]
    return a, b


def battle_no_draw(a, b):
    """Gives the table to the second player when both run out."""
    x, y = [a.pop(0)], [b.pop(0)]
    while x[-1] == y[-1]:
        if len(a) == 0:
            return a, b + y + x
        if len(b) == 0:
            return a + x + y, b
        x += a[:4]
        y += b[:4]
        del a[:4], b[:4]
    if x[-1] > y[-1]:
        return a + x + y, b
    return a, b + y + x


def battle_append_list(a, b):
    """Uses append for extend in one branch."""
    x, y = [a.pop(0)], [b.pop(0)]
    while x[-1] == y[-1] and a and b:
        x, a = x + a[:4], a[4:]
        y, b = y + b[:4], b[4:]
    if x[-1] > y[-1]:
        a.extend(x + y)
    elif y[-1] > x[-1]:
        b.extend(y + x)
    elif a:
        a.append(x + y)
    elif b:
        b.extend(y + x)
    return a, b


def battle_missing_return(a, b, x=(), y=()):
    """Does not return the result of the recursive call."""
    n = 4 if x else 1
    x, y = [*x, *a[:n]], [*y, *b[:n]]
    a, b = a[n:], b[n:]
    if x[-1] > y[-1] or (x[-1] == y[-1] and a and not b):
        return a + x + y, b
    if y[-1] > x[-1] or (b and not a):
        return a, b + y + x
    if not a:
        return [], []
    battle_missing_return(a, b, x, y)


def battle_mutable_default(a, b, x=[], y=[]):  # noqa: B006
    """Keeps the table in default arguments, and does not clear it after a draw."""
    n = 1
    while True:
        x += a[:n]
        y += b[:n]
        a, b, n = a[n:], b[n:], 4
        if x[-1] != y[-1] or not a or not b:
            break
    if x[-1] > y[-1] or (x[-1] == y[-1] and a):
        a = a + x + y
    elif y[-1] > x[-1] or b:
        b = b + y + x
    else:
        return a, b
    x.clear()
    y.clear()
    return a, b


def battle_remove_by_value(a, b):
    """Adds the winnings and then filters out the played cards by rank."""
    n = 1
    while a[:n][-1] == b[:n][-1] and len(a) > n and len(b) > n:
        n += 4
    x, y = a[:n], b[:n]
    a = [card for card in a if card not in x]
    b = [card for card in b if card not in y]
    if x[-1] > y[-1] or (x[-1] == y[-1] and a):
        return a + x + y, b
    if y[-1] > x[-1] or b:
        return a, b + y + x
    return a, b


def battle_two_beats_ace(a, b):
    """Plays the family's rule that a 2 beats an ace."""
    x, y = [a.pop(0)], [b.pop(0)]
    while x[-1] == y[-1] and a and b:
        x, a = x + a[:4], a[4:]
        y, b = y + b[:4], b[4:]
    p, q = x[-1], y[-1]
    if {p, q} == {2, 14}:
        p, q = q, p
    if p > q or (p == q and a):
        return a + x + y, b
    if q > p or b:
        return a, b + y + x
    return [], []


def battle_three_wars_at_most(a, b):
    """Supposes that there are never more than three wars in a row."""
    x, y = [a.pop(0)], [b.pop(0)]
    for _ in range(3):
        if x[-1] == y[-1] and a and b:
            x, a = x + a[:4], a[4:]
            y, b = y + b[:4], b[4:]
    if x[-1] > y[-1] or (x[-1] == y[-1] and a):
        return a + x + y, b
    if y[-1] > x[-1] or b:
        return a, b + y + x
    return [], []


def battle_doubles_stake(a, b):
    """Doubles the step where it should add four, which shows in a third war."""
    i = 0
    while a[: i + 1][-1] == b[: i + 1][-1] and min(len(a), len(b)) > i + 1:
        i = i * 2 if i else 4
    x, y, a, b = a[: i + 1], b[: i + 1], a[i + 1 :], b[i + 1 :]
    if x[-1] > y[-1] or (x[-1] == y[-1] and a):
        return a + x + y, b
    if y[-1] > x[-1] or b:
        return a, b + y + x
    return [], []


def battle_never_moves_on(a, b):
    """Sets the position to 5 instead of adding 4, so a double war never ends."""
    n = 1
    while a[:n][-1] == b[:n][-1] and len(a) > n and len(b) > n:
        n = 1 + 4
    x, y, a, b = a[:n], b[:n], a[n:], b[n:]
    if x[-1] > y[-1] or (x[-1] == y[-1] and a):
        return a + x + y, b
    if y[-1] > x[-1] or b:
        return a, b + y + x
    return [], []


def battle_pasted_length(a, b):
    """Has len(a) left in a pasted line, which shows when both players are short."""
    x, y = [a.pop(0)], [b.pop(0)]
    while x[-1] == y[-1] and a and b:
        down_a = 3 if len(a) > 3 else len(a) - 1
        down_b = 3 if len(b) > 3 else min(len(a), len(b)) - 1
        for _ in range(down_a + 1):
            x.append(a.pop(0))
        for _ in range(down_b + 1):
            y.append(b.pop(0))
    if x[-1] > y[-1] or (x[-1] == y[-1] and a):
        return a + x + y, b
    if y[-1] > x[-1] or b:
        return a, b + y + x
    return [], []


def battle_sorts_winnings(a, b):
    """Takes "winner first" to mean the highest card first."""
    pot = [a.pop(0), b.pop(0)]
    x, y = pot
    while x == y and a and b:
        x, y = a[:4][-1], b[:4][-1]
        pot += a[:4] + b[:4]
        a, b = a[4:], b[4:]
    pot.sort(reverse=True)
    if x > y or (x == y and a):
        return a + pot, b
    if y > x or b:
        return a, b + pot
    return [], []


# Right battles.


def right_battle_pops(a, b):
    x, y = [a.pop(0)], [b.pop(0)]
    while x[-1] == y[-1]:
        if not a and not b:
            return a, b
        if not a:
            return a, b + y + x
        if not b:
            return a + x + y, b
        for _ in range(4):
            if a:
                x.append(a.pop(0))
            if b:
                y.append(b.pop(0))
    if x[-1] > y[-1]:
        return a + x + y, b
    return a, b + y + x


def right_battle_recursive(a, b, n=1):
    x, y = (a[:n][-1], len(a) > n), (b[:n][-1], len(b) > n)
    if x > y:
        return a[n:] + a[:n] + b[:n], b[n:]
    if x < y:
        return a[n:], b[n:] + b[:n] + a[:n]
    return right_battle_recursive(a, b, n + 4) if x[1] else ([], [])


def right_battle_deques(a, b):
    a, b = deque(a), deque(b)
    x, y = [a.popleft()], [b.popleft()]
    while x[-1] == y[-1] and a and b:
        x += [a.popleft() for _ in range(min(4, len(a)))]
        y += [b.popleft() for _ in range(min(4, len(b)))]
    if x[-1] > y[-1] or (x[-1] == y[-1] and a):
        a.extend(x + y)
    elif y[-1] > x[-1] or b:
        b.extend(y + x)
    return a, b


def right_battle_chatty(player1, player2):
    hands = [player1, player2]
    table = [[hand.pop(0)] for hand in hands]
    print("Cards:", table)
    while table[0][-1] == table[1][-1] and all(hands):
        print("WAR!")
        for hand, laid in zip(hands, table, strict=True):
            laid.extend(hand[:4])
            del hand[:4]
    scores = [(laid[-1], len(hand)) for hand, laid in zip(hands, table, strict=True)]
    if scores[0] != scores[1]:
        winner = scores.index(max(scores))
        hands[winner] += table[winner] + table[1 - winner]
    return hands


# Wrong games. Most lean on a right battle, as a pupil's second exercise would.

step = right_battle_pops


def play_no_loop_check(a, b):
    """Never notices a loop."""
    battles = 0
    while a and b:
        a, b = step(a, b)
        battles += 1
    return (0 if a else 1 if b else None), battles


def play_gives_up_early(a, b):
    """Calls any game of 1,000 battles a loop."""
    for _ in range(1000):
        if not a or not b:
            return 0 if a else 1 if b else None
        a, b = step(a, b)
    return None


def play_players_one_and_two(a, b):
    """Numbers the players 1 and 2."""
    seen = set()
    while a and b:
        if str((a, b)) in seen:
            return None
        seen.add(str((a, b)))
        a, b = step(a, b)
    return 1 if a else 2 if b else None


def play_counts_from_one(a, b):
    """Starts the count at 1."""
    seen, turn = set(), 1
    while a and b:
        if (tuple(a), tuple(b)) in seen:
            return None, turn
        seen.add((tuple(a), tuple(b)))
        a, b = step(a, b)
        turn += 1
    return (0 if a else 1 if b else None), turn


def play_counts_wars(a, b):
    """Counts every war as a battle."""
    seen, rounds = set(), 0
    x, y = [], []
    while a and b:
        if not x:
            if repr([a, b]) in seen:
                return None, rounds
            seen.add(repr([a, b]))
        n = 4 if x else 1
        x, y, a, b = x + a[:n], y + b[:n], a[n:], b[n:]
        rounds += 1
        if x[-1] > y[-1]:
            a, x, y = a + x + y, [], []
        elif y[-1] > x[-1]:
            b, x, y = b + y + x, [], []
    return (0 if a else 1 if b else None), rounds


def play_remembers_one_pile(a, b):
    """Looks for a loop in the first player's pile alone."""
    seen = set()
    while a and b:
        if tuple(a) in seen:
            return None
        seen.add(tuple(a))
        a, b = step(a, b)
    return 0 if a else 1 if b else None


def play_joins_piles(a, b):
    """Remembers a + b, forgetting where one pile ends."""
    seen = set()
    while a and b:
        if tuple(a + b) in seen:
            return None
        seen.add(tuple(a + b))
        a, b = step(a, b)
    return 0 if a else 1 if b else None


def play_waits_for_the_deal(a, b):
    """Notices a loop only if it comes back to the deal."""
    start = (list(a), list(b))
    while a and b:
        a, b = step(a, b)
        if (a, b) == start:
            return None
    return 0 if a else 1 if b else None


def play_no_draw(a, b):
    """Says that the second player won when both run out."""
    seen = set()
    while len(a) > 0 and len(b) > 0:
        key = (tuple(a), tuple(b))
        if key in seen:
            return None
        seen.add(key)
        a, b = step(a, b)
    if len(a) > 0:
        return 0
    else:
        return 1


def play_remembers_other_games(a, b, seen=set()):  # noqa: B006
    """Keeps the positions of earlier games in a default argument."""
    while a and b:
        key = (tuple(a), tuple(b))
        if key in seen:
            return None
        seen.add(key)
        a, b = step(a, b)
    return 0 if a else 1 if b else None


# Right games.


def right_play_set(a, b):
    seen = set()
    while a and b and (tuple(a), tuple(b)) not in seen:
        seen.add((tuple(a), tuple(b)))
        a, b = step(a, b)
    if bool(a) == bool(b):
        return None
    return 0 if a else 1


def right_play_list_of_positions(a, b):
    history = []
    while a and b:
        if [a, b] in history:
            return None, len(history)
        history.append([a[:], b[:]])
        a, b = step(a, b)
    return (0 if a else 1 if b else None), len(history)


def right_play_tortoise(a, b):
    mark, battles = None, 0
    while a and b:
        if (a, b) == mark:
            return None, battles
        if battles & (battles - 1) == 0:
            mark = (a[:], b[:])
        a, b = right_battle_recursive(a, b)
        battles += 1
    return (0 if a else 1 if b else None), battles


def right_play_classes(a, b):
    class Player:
        def __init__(self, cards):
            self.cards, self.laid = deque(cards), []

        def lay(self, count):
            for _ in range(min(count, len(self.cards))):
                self.laid.append(self.cards.popleft())
            return self.laid[-1]

    one, two = Player(a), Player(b)
    seen = {}
    while one.cards and two.cards:
        key = (tuple(one.cards), tuple(two.cards))
        if key in seen:
            return [None, len(seen)]
        seen[key] = True
        x, y = one.lay(1), two.lay(1)
        while x == y and one.cards and two.cards:
            x, y = one.lay(4), two.lay(4)
        if x != y:
            winner, loser = (one, two) if x > y else (two, one)
            winner.cards.extend(winner.laid + loser.laid)
        one.laid, two.laid = [], []
    return [0 if one.cards else 1 if two.cards else None, len(seen)]
