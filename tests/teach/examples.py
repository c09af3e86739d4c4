"""Games for the teaching tests."""

from random import Random

from warwidget import Game, Rules
from warwidget.engine.rules import PICKUPS, SHORT_WARS
from warwidget.play.narration import Voice

NAMES = ("Ann", "Ben", "Cat", "Dev")


def voice(players=2, you=None):
    return Voice(NAMES[:players], you)


def rowdy_game(seed):
    """Small piles full of ties, with snaps, burns, a timer and changes of rules."""
    chance = Random(seed)
    players = chance.choice([2, 2, 3, 4])

    def any_rules():
        return Rules(
            mode=chance.choice(["classic", "speed"]),
            players=players,
            war_size=chance.randrange(4),
            short_war=chance.choice(SHORT_WARS),
            pickup=chance.choice(PICKUPS),
            max_battles=chance.choice([3, 20, None]),
        )

    ranks = ["2", "3", "3", "A", "joker"]
    piles = [chance.choices(ranks, k=chance.randrange(8)) for _ in range(players)]
    game = Game(any_rules(), seed, piles)
    while game.result is None and game.battles < 40:
        luck = chance.random()
        if luck < 0.15 and game.rules.mode == "speed":
            game.snap(chance.randrange(players))
        elif 0.15 < luck < 0.16:
            game.call_time()
        elif 0.16 < luck < 0.18:
            game.rules = any_rules()
        else:
            game.step()
    return game
