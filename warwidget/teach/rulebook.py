"""The rules in plain words. Nothing here decides anything: events say which rule applied.

What an option means comes from the engine's table of options, and who wins from its ranking.
The fixed sentences here hold under every ranking.
"""

from typing import NamedTuple

from warwidget.engine.cards import ALL_CARDS, JOKER, Card
from warwidget.engine.checks import counted
from warwidget.engine.functions import FunctionTable
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rules import Rules
from warwidget.play.narration import CHANT, LAST_CARDS


class Rule(NamedTuple):
    name: str
    text: str


DEAL = Rule(
    "No peeking, no choosing",
    "Each player's cards lie face down in a stack, and are always played from the top.",
)
HANDS_DEAL = Rule(
    "Cards are drawn from the top",
    "Each player's cards lie face down in a stack. Their hand is refilled from it after each play.",
)
OPENER = Rule(
    "The last winner plays first",
    "At the start, it is the first seat. Whoever plays first does not know what they have to beat.",
)
IN_TURN = Rule(
    "The others answer in turn", "They see what is up, and may beat it, tie it or give it up."
)
EXPERT = Rule(
    "Expert does not peek",
    "It knows only what this player knew. Its card is a good guess, and not always the best.",
)
ASIDE = Rule(
    "Left-over cards are set aside",
    "Everyone is dealt the same number. What is left over stays out for the whole game.",
)
JOKERS_WIN = Rule("Jokers are highest", "A joker beats an ace, and ties with another joker.")
JOKERS_RANK = Rule("Where jokers stand", "A joker ranks above the king and the ace.")
LONE_CARD = Rule(
    "A lone card counts as both", "A player who can turn up only one card scores it with itself."
)
TOO_FEW = Rule(
    "The last card counts again", "A player who cannot turn up three makes them up with their last."
)
AS_USUAL = Rule("No house rule changes this", "These cards fare just as they would in plain War.")
MOST_BEATEN = Rule(
    "To lead, beat the most",
    "Here nobody beats all of the others, so the lead goes to whoever beats the most of them.",
)
IDLE_TIE = Rule("Only a tie for the lead counts", "A tie between the others means nothing.")
ONLY_THE_TIED = Rule(
    "Only the tied go to war",
    "Anyone else sits the war out, and what they turned up stays on the table for its winner.",
)
WAR_AGAIN = Rule(
    "Another tie, another war", "All the cards stay on the table until somebody wins them."
)
LATEST_CARD = Rule(
    "Only the newest face-up cards count",
    "They decide the war. Face-down cards and earlier face-up ones are only the prize.",
)
LATEST_COMPARED = Rule(
    "Only the newest face-up cards are compared", "Earlier face-up cards are only the prize."
)
TAKES_ALL = Rule(
    "The winner takes the whole table", "Face-down cards are shown once they have been won."
)
RESHUFFLE = Rule(
    "A stack that runs out is refilled",
    "A player who needs a card that their stack lacks shuffles their won pile, even in mid-war.",
)
KEPT_CARDS = Rule(
    "Kept cards cannot fight", "Only the stack is played. The won pile still counts at the end."
)
NOTHING_TO_TURN = Rule(
    "A war needs one new card",
    "A last card can fight on only while somebody in the war still has a card to turn up.",
)
STALEMATE = Rule(
    "A war that nobody can fight",
    "Those in the war are all out. The cards wait on the table for the next winner, if any.",
)
SNAP = Rule(
    "The first to snap takes a tie",
    "In Speed War, when the lead is tied, the first to snap takes the table with no war.",
)
NO_SNAP = Rule("No snap, so war", "A tie that nobody snaps in time is fought as a war.")
BURN = Rule(
    "A wrong snap burns a card",
    "Snap when there is no tie for the lead, and your top card goes face down on the table.",
)
TIMER = Rule(
    "The timer never cuts a battle short",
    "A battle under way is finished, wars included. Between battles the game ends at once.",
)
NO_CLOCK = Rule(
    "The timer never rings here",
    "The tutor has no clock, so it plays on. At a real table, time could be up before the end.",
)
NEW_RULES = Rule(
    "Rules change between battles", "A battle ends under the rules that it began with."
)

CAPTURES = {
    "high-card": TAKES_ALL,
    "walkover": Rule(
        "A war needs two", "If only one player in a war can fight, they win and lay nothing more."
    ),
    "most-cards": Rule(
        "All short: the most cards wins",
        "If nobody can lay a full war, the one in it with the most cards to play takes the table.",
    ),
    "snap": SNAP,
    "underdog": TAKES_ALL,
    "last-player": Rule(
        "The last player clears the table",
        "The game's winner picks up any cards still lying there.",
    ),
}
_COUNT = "Count each stack and won pile together. If the most is shared, it is a draw."
ENDINGS = {
    "out-of-cards": Rule(
        "The last player with cards wins",
        "A player with no cards is out. If everyone is out at once, it is a draw.",
    ),
    "once-through": Rule("Once through the cards, the most cards wins", _COUNT),
    "battle-limit": Rule("At the battle limit, the most cards wins", _COUNT),
    "time-limit": Rule("When time is up, the most cards wins", _COUNT),
    "loop": Rule(
        "A game that repeats is a draw",
        "With no shuffling, the same position always plays out the same way.",
    ),
}

# Where a beginner needs more than the option's own sentence. {last} is the cards turned up.
_SHORT = "A player who is short lays all they have, the {last} face up."
_AT_LENGTH = {
    ("short_war", "stake"): _SHORT + " With no card at all, they are out.",
    ("short_war", "lose"): (
        "A player who cannot lay a full war is out, and gives up the cards that they had to play."
    ),
    ("short_war", "last-card"): _SHORT + " What they show last keeps fighting through every tie.",
    ("pickup", "reshuffle"): (
        "They go on a won pile and count as the winner's, to be played when the stack runs out."
    ),
}
# For options whose own sentence would only repeat their name, whatever value they are given.
_OF_ANY_VALUE = {
    "upsets": "Between these ranks, this house rule comes before what the cards are worth.",
    "war_cards": "Whatever the others show, everyone who is compared with it shares the lead.",
    "underdog": "It is turned over and takes the table, unless another loser laid one too.",
    "streak": "Each of the others lays their next card on the table. Then the count starts again.",
}
_NUMBERS = {1: "one", 2: "two", 3: "three"}


def house_rule(option: str, rules: Rules) -> Rule:
    """One option's setting."""
    value = getattr(rules, option)
    choice = OPTION_TABLE[option].describe(value)
    last = LAST_CARDS[rules.ranking.turned_up]
    longer = _AT_LENGTH.get((option, value), "").format(last=last)
    return Rule(choice.phrase, longer or (value and _OF_ANY_VALUE.get(option)) or choice.words)


def ranking(rules: Rules) -> Rule:
    """Who wins a flip. A function is cited by its name and its docstring."""
    if isinstance(rules.score, FunctionTable) or isinstance(rules.wins, FunctionTable):
        return Rule(rules.ranking.name, rules.ranking.description)
    return Rule(rules.ranking.name, house_rule("score", rules).text)


def jokers(rules: Rules) -> list[Rule]:
    """Where a joker stands, unless a score by the cards already says."""
    order, joker = rules.ranking, [Card(JOKER)]
    if order.plain and not (rules.upsets or rules.tie_gap or rules.war_cards):
        return [JOKERS_WIN]
    on_top = order.noun == "card" and order.score(joker) == order.scores(ALL_CARDS)[-1]
    return [JOKERS_RANK] * on_top


def war(rules: Rules, down: int, up: int = 1, level: bool = True) -> Rule:
    """`level` is whether the tied have the same score."""
    order = rules.ranking
    if not level:
        tie = "Nobody leads alone, so it is a tie."
    elif order.plain:
        tie = "Cards of one rank tie, whatever their suits."
    else:
        equal = "Cards that are worth the same" if order.noun == "card" else f"Equal {order.noun}s"
        tie = f"{equal} tie."
    who = "Each player" if rules.war_joins == "all" else "Each tied player"
    lays = f"turns up {_NUMBERS[up]} more"
    if down:
        lays = f"lays {counted(down)} face down, then turns {_NUMBERS[up]} up"
    return Rule("A tie means war", f"{tie} {who} {lays}.")


def stake(rules: Rules, down: int) -> Rule:
    chant = " The chant counts them: “I, de, clare”, then “war!” as the cards turn up."
    prize = "" if rules.underdog else " never fight: they"
    return Rule(
        f"{'This' if rules.war_size == 'rank' else 'A'} war is {down} down, "
        f"{rules.ranking.turned_up} up",
        f"Face-down cards{prize} make the prize bigger." + chant * (down == len(CHANT)),
    )
