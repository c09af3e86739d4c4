"""The table of options: how each is checked, and the words for each of its values.

The panel, the saved forms, the tutor's rule book and the lab's labels are all made from it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from warwidget.engine import option_checks as checked
from warwidget.engine.cards import ACE, Pile
from warwidget.engine.checks import counted, listed, one_of, true_or_false, whole_number
from warwidget.engine.functions import ScoreTable, WinsTable
from warwidget.engine.named_rankings import SCORES, WINS, Winning
from warwidget.engine.ranking import cited, scoring_of
from warwidget.engine.ranks import a_rank, grouped, rank_names, ranks_in, upsets_in

MAX_PLAYERS = 6
# In minutes: a year. A longer timer is allowed, and a clock need not count beyond this.
LONGEST_TIMER = 365 * 24 * 60


class Choice(NamedTuple):
    """A value in words: `name` under its option's label, `phrase` alone, and a sentence."""

    name: str
    phrase: str
    words: str


@dataclass(frozen=True)
class Option:
    """`choices` are the named values. `check` cleans a value, and `other` words any other one.

    With no `check`, a value must be one of the choices.
    """

    name: str
    label: str
    default: Any
    choices: Mapping[Any, Choice] = field(default_factory=dict)
    check: Callable[[Any], Any] | None = None
    other: Callable[[Any], Choice] | None = None
    shapes_deal: bool = False

    def clean(self, value: object) -> Any:
        return self.check(value) if self.check else one_of(self.name, value, list(self.choices))

    def describe(self, value: Any) -> Choice:
        return (
            self.other(value) if self.other and value not in self.choices else self.choices[value]
        )


def _limit_words(battles: int | None) -> Choice:
    if battles is None:
        return Choice("Play it out", "No battle limit", "The game is played to its end.")
    many = counted(battles, "battle") if battles < 10**15 else f"{Decimal(battles):.3g} battles"
    return Choice(many, f"At most {many}", f"After {many}, the most cards wins.")


def _timer_words(minutes: float | None) -> Choice:
    if minutes is None:
        return Choice("No timer", "No timer", "The game takes as long as it takes.")
    time = f"{minutes:,.6g} minute{'s' * (minutes != 1)}"
    return Choice(time, f"A timer of {time}", f"After {time}, the most cards wins.")


def _deck_words(deck: Pile) -> Choice:
    cards = counted(len(deck))
    some = " ".join(card.sign for card in deck[:8]) + "…" * (len(deck) > 8)
    return Choice(f"Own deck, {cards}", f"A deck of {cards}, as typed", f"The deck is {some}")


def _score_words(score: str | ScoreTable) -> Choice:
    scoring = scoring_of(score)
    phrase = scoring.name if isinstance(score, str) else f"Scored by {score.mention}"
    return Choice(scoring.name, phrase, scoring.words)


def _named_wins_words(winning: Winning) -> Choice:
    best, worst = ("highest", "lowest")[:: winning.direction]
    but = f", but the deck's very {worst} beats its very {best}" if winning.wraps else ""
    return Choice(winning.name, winning.name, f"The {best} wins{but}.")


def _wins_words(wins: WinsTable) -> Choice:
    return Choice(wins.title, f"Decided by {wins.mention}", f"Who wins is decided by {cited(wins)}")


def _head_start_words(piles: tuple[Pile, ...] | None) -> Choice:
    if piles is None:
        return Choice("None", "No head start", "Every card is dealt by chance.")
    given = listed(
        f"{_some_cards(pile)} for seat {seat + 1}" for seat, pile in enumerate(piles) if pile
    )
    return Choice(given, f"A head start of {given}", f"The deal includes {given}.")


def _some_cards(pile: Pile) -> str:
    if all(card.rank == ACE and not card.suit for card in pile):
        return counted(len(pile), "ace")
    if len(pile) > 4:
        return counted(len(pile), "chosen card")
    return " ".join(card.sign if card.suit else card.symbol for card in pile)


def _pickups_words(pickups: tuple[str, ...]) -> Choice:
    ways = [OPTION_TABLE["pickup"].choices[way].name.removeprefix("Under, ") for way in pickups]
    each = "; ".join(f"seat {seat}, {way}" for seat, way in enumerate(ways, 1))
    return Choice(
        "Each seat its own way", f"Won cards go under: {each}", f"Under the stack: {each}."
    )


def _upsets_words(upsets: str | None) -> Choice:
    if upsets is None:
        return Choice("None", "No upsets", "No rank has a special power over another.")
    rules = (f"{a_rank(over)} beats {a_rank(under)}" for over, under in grouped(upsets_in(upsets)))
    return _sentence("; ".join(rules))


def _gap_words(gap: int) -> Choice:
    if not gap:
        return Choice("Only equal cards", "Only equal cards tie", "A near miss is no tie.")
    apart = f"{'up to ' * (gap > 1)}{gap} apart"
    words = f"Whoever is within {gap} of the lead ties with it."
    return Choice(apart.capitalize(), f"Cards {apart} tie", words)


def _war_cards_words(ranks: str | None) -> Choice:
    if ranks is None:
        return Choice("None", "No card starts a war by itself", "It takes a tie to start a war.")
    return _sentence(f"{a_rank(ranks_in(ranks))} always starts a war")


def _underdog_words(ranks: str | None) -> Choice:
    if ranks is None:
        return Choice("None", "No underdog", "Face-down cards never decide a war.")
    return _sentence(f"a face-down {rank_names(ranks_in(ranks))} wins a lost war")


def _streak_words(wins: int | None) -> Choice:
    if wins is None:
        return Choice("None", "No streaks", "Wins in a row earn nothing more.")
    phrase = f"{wins} wins in a row take a card"
    return Choice(f"{wins} in a row", phrase, f"{phrase} from each of the others.")


def _sentence(clause: str) -> Choice:
    phrase = clause[0].upper() + clause[1:]
    return Choice(phrase, phrase, f"{phrase}.")


def _open_ended(
    name: str, label: str, check: Callable[[Any], Any], words: Callable[[Any], Choice], *usual: Any
) -> Option:
    """An option with too many values to list. Its choices are its default, then a usual one."""
    return Option(name, label, usual[0], {value: words(value) for value in usual}, check, words)


def _alone(name: str, words: str) -> Choice:
    return Choice(name, name, words)


def _under(name: str, order: str) -> Choice:
    return Choice(f"Under, {name}", f"Won cards go under, {name}", f"Under the stack: {order}.")


_OPTIONS = (
    Option(
        "mode",
        "Mode",
        "classic",
        {
            "classic": _alone("Classic", "A tie is fought as a war."),
            "speed": _alone("Speed War", "A tie goes to the first to snap."),
        },
    ),
    Option(
        "players",
        "Players",
        2,
        {
            n: Choice(str(n), f"{n} players", f"There are {n} seats at the table.")
            for n in range(2, MAX_PLAYERS + 1)
        },
        partial(whole_number, "players", low=2, high=MAX_PLAYERS),
        shapes_deal=True,
    ),
    Option(
        "war_size",
        "War size",
        3,
        {
            **{
                n: Choice(
                    f"{n} down",
                    f"Wars are {n} down",
                    f"Each lays {counted(n) if n else 'no card'} face down in a war.",
                )
                for n in range(checked.MAX_WAR_SIZE + 1)
            },
            "rank": Choice(
                "As the tied rank",
                "Wars as long as the tied rank",
                "Tied 7s lay 7 cards each. Court cards lay 10, and aces 11.",
            ),
        },
        checked.war_size,
    ),
    Option(
        "short_war",
        "Too few cards for a war",
        "stake",
        {
            "stake": Choice(
                "Stake what is left",
                "Short of a war, stake what is left",
                "Lay them all, the last face up.",
            ),
            "lose": Choice("Lose", "Short of a war, you lose", "Without a full war, you are out."),
            "last-card": Choice(
                "Last card fights on",
                "Your last card fights on",
                "Your last card stands through ties.",
            ),
            "match": Choice(
                "All lay as few",
                "A war is as short as its shortest player",
                "Everyone lays as many cards as the one with the fewest.",
            ),
        },
    ),
    Option(
        "pickup",
        "Won cards go",
        "reshuffle",
        {
            "reshuffle": Choice(
                "On a won pile",
                "Won cards are reshuffled",
                "The won pile is shuffled when the stack runs out.",
            ),
            "shuffled": _under("shuffled", "in random order"),
            "winner-first": _under("winner's first", "the winner's, then the others. It can loop"),
            "seat-order": _under("in seat order", "seat by seat. It can loop"),
            "loser-first": _under("loser's first", "the others, then the winner's. It can loop"),
            "high-first": _under("highest first", "by rank, from the top down. It can loop"),
            "last-first": _under("last laid first", "the latest laid come first. It can loop"),
            "keep": Choice(
                "Aside, to keep",
                "Won cards are kept aside",
                "Won cards are never played again, and the most cards wins.",
            ),
        },
        checked.pickup,
        _pickups_words,
    ),
    Option(
        "jokers",
        "Jokers",
        False,
        {
            False: _alone("No jokers", "The deck has no jokers added."),
            True: _alone("Two jokers", "Two jokers join the deck. In rank they are above aces."),
        },
        partial(true_or_false, "jokers"),
        shapes_deal=True,
    ),
    Option(
        "deck",
        "Deck",
        52,
        {
            size: Choice(f"{size} cards", f"A deck of {size} cards", words)
            for size, words in {
                52: "From 2 to ace.",
                36: "From 6 to ace.",
                32: "From 7 to ace.",
                40: "From ace to 10, with no court cards.",
                80: "Two decks from ace to 10.",
                104: "Two whole decks.",
            }.items()
        },
        checked.deck,
        _deck_words,
        shapes_deal=True,
    ),
    Option("max_battles", "Battle limit", 100, check=checked.max_battles, other=_limit_words),
    Option("minutes", "Timer", None, check=checked.minutes, other=_timer_words),
    Option(
        "score",
        "Cards are worth",
        "rank",
        {name: _score_words(name) for name in SCORES},
        checked.score,
        _score_words,
    ),
    Option(
        "wins",
        "Who wins",
        "high",
        {name: _named_wins_words(winning) for name, winning in WINS.items()},
        checked.wins,
        _wins_words,
    ),
    Option(
        "war_joins",
        "Who goes to war",
        "tied",
        {
            "tied": Choice("The tied", "Only the tied go to war", "The others sit a war out."),
            "all": Choice("Everyone", "Everyone joins a war", "A tie sends everyone to war."),
        },
    ),
    Option(
        "head_start",
        "Head start",
        None,
        check=checked.head_start,
        other=_head_start_words,
        shapes_deal=True,
    ),
    Option(
        "hand",
        "Hand",
        0,
        {
            0: _alone("No hand", "Nobody chooses: the top card is played."),
            **{
                n: Choice(
                    f"{n} cards",
                    f"A hand of {n}",
                    f"Each holds {n} cards, and chooses one in turn. The last winner goes first.",
                )
                for n in range(2, checked.MAX_HAND + 1)
            },
        },
        checked.hand,
        shapes_deal=True,
    ),
    _open_ended("upsets", "Upsets", checked.upsets, _upsets_words, None, "2 beats A"),
    _open_ended(
        "tie_gap",
        "Near ties",
        partial(whole_number, "tie_gap", low=0, high=checked.MAX_TIE_GAP),
        _gap_words,
        0,
        1,
    ),
    _open_ended(
        "war_cards", "War cards", partial(checked.ranks, "war_cards"), _war_cards_words, None, "2"
    ),
    Option(
        "ties",
        "A tie",
        "war",
        {
            "war": Choice("Goes to war", "Ties go to war", "A tie for the lead starts a war."),
            "discard": Choice(
                "Is discarded", "Ties are discarded", "In a tie, the table's cards leave the game."
            ),
            "return": Choice(
                "Is taken back", "Ties are taken back", "In a tie, each takes their own cards back."
            ),
        },
    ),
    _open_ended(
        "underdog", "Underdog", partial(checked.ranks, "underdog"), _underdog_words, None, "6"
    ),
    _open_ended("streak", "Streaks", checked.streak, _streak_words, None, 3),
)
OPTION_TABLE = {option.name: option for option in _OPTIONS}
