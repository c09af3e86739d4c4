"""Games for the teaching tests."""

from random import Random

from warwidget import Game, Rules
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rules import PRESETS, ClashError, without_new_deal
from warwidget.play.narration import Voice

NAMES = ("Ann", "Ben", "Cat", "Dev", "Eve", "Flo")

HOUSE_RULES = [
    ("upsets", "2 beats A; 3 beats joker"),
    ("tie_gap", 1),
    ("war_cards", "joker"),
    ("ties", "discard"),
    ("ties", "return"),
    ("underdog", "2 A"),
    ("streak", 2),
]


def voice(players=2, you=None):
    return Voice(NAMES[:players], you)


def hearts_are_trumps(card):
    """Any heart beats any <b>other</b> suit."""
    return card.rank + 20 * (card.suit == "H")


def tens_and_units(first, second):
    return 10 * first.value + second.value


def clearly_more(a, b):
    """It takes a margin of three"""
    return a >= b + 3


def every_rule():
    """Each named value of each option as the one change, each preset, and users' own rules."""
    named = (Rules(**{n: value}) for n, option in OPTION_TABLE.items() for value in option.choices)
    own = [
        Rules(score=hearts_are_trumps),
        Rules(score=tens_and_units, wins="low"),
        Rules(score=lambda card: card.red),
        Rules(wins=clearly_more, players=3),
        Rules(head_start=["A A", "2H"]),
        Rules(deck="A 2 3 4 5 " * 4, score="ace-low"),
    ]
    return list(dict.fromkeys([*named, *PRESETS.values(), *own]))


def rowdy_game(seed):
    """Small piles full of ties, with snaps, burns, a timer and changes of rules."""
    chance = Random(seed)
    players = chance.choice([2, 2, 3, 4])

    def any_rules():
        varied = ["mode", "war_size", "short_war", "pickup", "war_joins"]
        varied += chance.choice([[], [], ["score"], ["wins"], ["score", "wins"]])
        options = {name: chance.choice(list(OPTION_TABLE[name].choices)) for name in varied}
        options |= dict(chance.sample(HOUSE_RULES, chance.choice([0, 0, 1, 3])))
        try:
            return Rules(players=players, max_battles=chance.choice([3, 20, None]), **options)
        except ClashError:
            return any_rules()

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
            game.rules = without_new_deal(any_rules(), game.rules)
        else:
            game.step()
    return game
