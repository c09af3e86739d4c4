"""How well the computer picks its cards, and how fast a tournament goes.

Give a number of games to play fewer than 4,000 a pair.
"""

import sys
from statistics import median
from time import process_time

from warwidget import Game, Rules, tournament
from warwidget.engine.strategies import BUILT_IN

PICK = Rules.preset("Pick your card")


def highest(view):
    return max(view.hand)


def win_cheaply(view):
    to_beat = max((card.rank for card in view.showing), default=0)
    return min([card for card in view.hand if card.rank > to_beat] or view.hand)


def habit(opens, provokes_with=None, overpays=13):
    """Opens with the card at this place from the lowest, and wins cheaply or throws its lowest.

    It ties if it then holds a card of the rank `provokes_with`, and wins only by `overpays` ranks.
    """

    def choose(view):
        hand = sorted(view.hand)
        if not view.showing:
            return hand[-1 if view.war else min(opens, len(hand) - 1)]
        theirs = view.showing[0].rank
        ties = [card for card in hand[:-1] if card.rank == theirs]
        if ties and provokes_with and hand[-1].rank >= provokes_with and not view.war:
            return ties[0]
        most = theirs + (13 if view.war else overpays)
        return next((card for card in hand if theirs < card.rank <= most), hand[0])

    return choose


CHALLENGERS = {
    "highest": highest,
    "win cheaply": win_cheaply,
    "open in the middle": habit(2),
    "open low, provoke with a king": habit(0, 13),
    "open second lowest, provoke with a king": habit(1, 13),
    "open in the middle, provoke with a queen": habit(2, 12),
    "open second highest, provoke with a king": habit(3, 13),
    "open in the middle, provoke, never overpay": habit(2, 13, 6),
}


def strength(games):
    rivals = {"random": "random", "standard": "standard", **CHALLENGERS}
    meetings = [("expert", name, rival) for name, rival in rivals.items()]
    for skill, name, rival in [*meetings, *((s, "random", "random") for s in ("standard", "easy"))]:
        results = tournament({skill: skill, name: rival}, games=games, seed=1, progress=False)
        _, score, error = next(rank for rank in results.ranking if rank.name == skill)
        print(f"{skill} against {name}: {score:.1%} ± {100 * error:.1f}", flush=True)


def opens_with_an_ace(view):
    best = max(view.hand)
    return best if best.symbol == "A" and not view.showing else BUILT_IN["standard"](view)


def strength_with_cards_played_again(games):
    for pickup in ("reshuffle", "shuffled"):
        for rival in ("standard", opens_with_an_ace):
            rules = Rules(hand=5, pickup=pickup)
            results = tournament(["expert", rival], rules, games, seed=2, progress=False)
            rank = next(rank for rank in results.ranking if rank.name == "expert")
            print(f"expert against {results.names[1]} under {rules}: {rank.words}", flush=True)


def choice_time(rules):
    times = []

    def timed(view):
        start = process_time()
        card = BUILT_IN["expert"](view)
        times.append(process_time() - start)
        return card

    Game(rules, 0).play(["expert"] * rules.players)
    for seed in range(50):
        Game(rules, seed).play([timed] * rules.players)
    mean, slow = sum(times) / len(times), sorted(times)[len(times) * 99 // 100]
    print(f"Expert's choice under {rules}: {mean * 1e3:.2f} ms, and 99% within {slow * 1e3:.2f}")


def speed(*strategies):
    rates = []
    for seed in range(9):
        start = process_time()
        names = tournament(strategies, games=400, seed=seed, progress=False).names
        rates.append(400 / (process_time() - start))
    rate = f"{median(rates):,.0f} games a second, and at best {max(rates):,.0f}"
    print(f"{' against '.join(names)}: {rate}")


if __name__ == "__main__":
    speed(win_cheaply, highest)
    speed(win_cheaply, "random")
    choice_time(PICK)
    choice_time(Rules(hand=5, players=4, score="suits", deck=104, pickup="keep"))
    games = int(sys.argv[1]) if sys.argv[1:] else 4000
    strength(games)
    strength_with_cards_played_again(games // 10)
