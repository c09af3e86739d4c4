"""The rules in plain words. Nothing here decides anything: events say which rule applied."""

from typing import NamedTuple

from warwidget.engine.rules import Rules
from warwidget.play.narration import counted


class Rule(NamedTuple):
    name: str
    text: str


DEAL = Rule(
    "No peeking, no choosing",
    "Each player's cards lie face down in a stack, and are always played from the top.",
)
ASIDE = Rule(
    "Left-over cards are set aside",
    "Everyone is dealt the same number. What is left over stays out for the whole game.",
)
HIGH_CARD = Rule(
    "The highest card wins",
    "From low to high: 2 to 10, jack, queen, king, ace. Suits never matter.",
)
JOKERS = Rule("Jokers are highest", "A joker beats an ace, and ties with another joker.")
LOW_TIE = Rule(
    "A lower tie means nothing", "Matching cards start a war only when no card beats them."
)
ONLY_THE_TIED = Rule(
    "Only the tied go to war",
    "Anyone with a lower card sits the war out, and their card stays on the table for its winner.",
)
WAR_AGAIN = Rule(
    "Another tie, another war", "All the cards stay on the table until somebody wins them."
)
LATEST_CARD = Rule(
    "Only the newest face-up cards count",
    "The higher rank wins the war. Face-down cards and earlier face-up ones are only the prize.",
)
TAKES_ALL = Rule(
    "The winner takes the whole table", "Face-down cards are shown once they have been won."
)
RESHUFFLE = Rule(
    "An empty stack is refilled",
    "A player who must play and has no stack shuffles their won pile, even in mid-war.",
)
NOTHING_TO_TURN = Rule(
    "A war needs one new card",
    "A last card can fight on only while somebody in the tie still has a card to turn up.",
)
STALEMATE = Rule(
    "A war that nobody can fight",
    "The tied players are all out. The cards wait on the table for the next winner, if any.",
)
SNAP = Rule(
    "The first to snap takes a tie",
    "In Speed War, when the highest cards match, the first to snap takes the table with no war.",
)
NO_SNAP = Rule("No snap, so war", "A tie that nobody snaps in time is fought as a war.")
BURN = Rule(
    "A wrong snap burns a card",
    "Snap when the highest cards do not match, and your top card goes face down on the table.",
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

SHORT_WARS = {
    "stake": Rule(
        "Too few cards: stake what is left",
        "A player who is short lays all they have, the last card face up. "
        "With no card at all, they are out.",
    ),
    "lose": Rule(
        "Too few cards: lose",
        "A player who cannot lay a full war is out, and gives up the cards that they have left.",
    ),
    "last-card": Rule(
        "Too few cards: the last card fights on",
        "A player who is short lays all they have, the last card face up. "
        "That card keeps fighting through every tie.",
    ),
}
PICKUPS = {
    "reshuffle": Rule(
        "Won cards go on a won pile",
        "They still count as the winner's, and come back into play when the stack runs out.",
    ),
    "shuffled": Rule(
        "Won cards go under, shuffled", "They go under the winner's stack, in random order."
    ),
    "winner-first": Rule(
        "Won cards go under, winner's first",
        "They go under the stack unshuffled: the winner's own cards, then each other player's.",
    ),
    "seat-order": Rule(
        "Won cards go under, in seat order",
        "They go under the stack unshuffled: the first player's cards, then the second's, "
        "and so on.",
    ),
}
CAPTURES = {
    "high-card": TAKES_ALL,
    "walkover": Rule(
        "A war needs two", "If only one tied player can fight, they win it and lay nothing more."
    ),
    "most-cards": Rule(
        "All short: the most cards wins",
        "If no tied player can lay a full war, the one with the most cards takes the table.",
    ),
    "snap": SNAP,
    "last-player": Rule(
        "The last player clears the table",
        "The game's winner picks up any cards still lying there.",
    ),
}
ENDINGS = {
    "out-of-cards": Rule(
        "The last player with cards wins",
        "A player with no cards is out. If everyone is out at once, it is a draw.",
    ),
    "battle-limit": Rule(
        "At the battle limit, the most cards wins",
        "Count each stack and won pile together. If the most is shared, it is a draw.",
    ),
    "time-limit": Rule(
        "When time is up, the most cards wins",
        "Count each stack and won pile together. If the most is shared, it is a draw.",
    ),
    "loop": Rule(
        "A game that repeats is a draw",
        "With no shuffling, the same ranks in the same order always play out the same way.",
    ),
}


def war(size: int) -> Rule:
    lays = f"lays {counted(size)} face down, then turns one up" if size else "turns up another card"
    return Rule(
        "A tie means war", f"Cards of one rank tie, whatever their suits. Each tied player {lays}."
    )


def stake(size: int) -> Rule:
    chant = " The chant counts them: “I, de, clare”, then “war!” for the face-up card."
    return Rule(
        f"A war is {size} down, 1 up",
        "Face-down cards never fight: they make the prize bigger." + chant * (size == 3),
    )


def house_rule(option: str, rules: Rules) -> str:
    """One option's setting, in a few words."""
    limit, minutes = rules.max_battles, rules.minutes
    return {
        "mode": "Speed War" if rules.mode == "speed" else "Classic War",
        "players": f"{rules.players} players",
        "war_size": f"Wars are {rules.war_size} down, 1 up",
        "short_war": SHORT_WARS[rules.short_war].name,
        "pickup": PICKUPS[rules.pickup].name,
        "jokers": "Two jokers" if rules.jokers else "No jokers",
        "deck": f"{rules.deck} cards",
        "max_battles": f"At most {counted(limit, 'battle')}" if limit else "No battle limit",
        "minutes": f"A {minutes:g}-minute timer" if minutes else "No timer",
    }[option]
