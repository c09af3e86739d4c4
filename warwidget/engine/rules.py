"""The options that a game is played under, as one frozen value."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from warwidget.engine import saving
from warwidget.engine.cards import ALL_CARDS, Pile, new_deck, written
from warwidget.engine.checks import known_options, one_of, refusal
from warwidget.engine.deal import check_deal
from warwidget.engine.functions import WinsTable
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.presets import PRESET_TABLE
from warwidget.engine.ranking import Ranking, examples, scoring_of
from warwidget.engine.ranks import ranks_in, upsets_in
from warwidget.engine.stored import options_from_data, options_to_data

OPTIONS = tuple(OPTION_TABLE)
DEAL_OPTIONS = tuple(name for name, option in OPTION_TABLE.items() if option.shapes_deal)
MAX_PLAYERS_OF_THREE_CARDS = 4


class ClashError(ValueError):
    """Options that are each allowed do not go together."""


@dataclass(frozen=True, repr=False)
class Rules:
    """House rules for War. Frozen, and checked when made.

    mode: "classic", or "speed", in which a tie goes to the first player to snap.
    players: 2 to 6.
    war_size: face-down cards that each player adds in a war, 0 to 5, or the tied "rank".
    short_war: with too few cards for a war, "stake" them all, "lose", keep the "last-card", or
        have the others "match" them.
    pickup: where won cards go: "reshuffle", "shuffled", "winner-first", "seat-order",
        "loser-first", "high-first", "last-first" or "keep"; or a list, with one for each seat.
    jokers: adds two jokers, which rank above aces.
    deck: 52, 36 (6 to ace), 32 (7 to ace), 40 (ace to 10), 80, 104, or a pile of cards.
    max_battles: the game ends after this many battles; None plays it out.
    minutes: the timer, or None.
    score: what cards are worth: "rank", "ace-low", "suits", "sum", "difference", "product",
        "fraction", "signed-sum", "signed-product", "trumps", "two-digits", "three-digits",
        "three-sum", or a function of one, two or three cards.
    wins: "high", "low", "wrap" (the lowest beats the highest), or a function of two scores.
    war_joins: who goes to war: the "tied", or "all".
    head_start: None, or per player the cards that they are sure to be dealt: ["A A", ""].
    hand: 0, or 2 to 5: how many cards each player holds, and chooses from in turn.
    upsets: None, or ranks that beat others whatever their scores: "2 beats A; 3 beats J Q K".
    tie_gap: a score within this of a leader's leads too, 0 to 100.
    war_cards: None, or ranks that make a tie of any comparison that they are in: "7 joker".
    ties: a tie is a "war", or its cards are set aside ("discard") or taken back ("return").
    underdog: None, or ranks that win a lost war for the one who laid them face down: "6".
    streak: None, or 2 to 10: so many wins in a row take a card from each other player.
    """

    # Those typed Any take more forms than they give back: see option_checks.py.
    mode: str = "classic"
    players: int = 2
    war_size: int | str = 3
    short_war: str = "stake"
    pickup: Any = "reshuffle"
    jokers: bool = False
    deck: Any = 52
    max_battles: int | None = 100
    minutes: float | None = None
    score: Any = "rank"
    wins: Any = "high"
    war_joins: str = "tied"
    head_start: Any = None
    hand: int = 0
    upsets: str | None = None
    tie_gap: int = 0
    war_cards: Any = None
    ties: str = "war"
    underdog: Any = None
    streak: int | None = None

    def __new__(cls, *values: object, **options: object) -> Self:
        known_options("Rules", options, OPTIONS)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name, option in OPTION_TABLE.items():
            object.__setattr__(self, name, option.clean(getattr(self, name)))
        check_deal(self)
        if not isinstance(self.pickup, str):
            object.__setattr__(self, "pickup", self._pickup_per_seat(self.pickup))
        if not any(self.head_start or ()):
            object.__setattr__(self, "head_start", None)
        if not isinstance(self.wins, str):
            object.__setattr__(self, "wins", self._wins_table(self.wins))
        if not isinstance(self.score, str) or not isinstance(self.wins, str):
            self.ranking.check(new_deck(self.deck, self.jokers))
        if clash := next(self._clashes(), None):
            raise ClashError(clash)

    @cached_property
    def ranking(self) -> Ranking:
        """What cards are worth under these rules, and who leads."""
        deck, upsets = new_deck(self.deck, self.jokers), upsets_in(self.upsets)
        return Ranking(self.score, self.wins, deck, upsets, self.tie_gap, ranks_in(self.war_cards))

    @cached_property
    def pickups(self) -> tuple[str, ...]:
        """Each seat's pickup."""
        return (self.pickup,) * self.players if isinstance(self.pickup, str) else self.pickup

    @cached_property
    def fixed_pickup(self) -> bool:
        """Whether nothing is left to chance after the deal, so that a game can loop."""
        return all(pickup in FIXED_PICKUPS for pickup in self.pickups)

    @staticmethod
    def preset(name: str) -> "Rules":
        """The rules of a named game, such as "One down", "Speed War" or "Times tables"."""
        return PRESETS[one_of("preset", name, list(PRESETS))]

    def save(self) -> str:
        """These rules as one line of text, which is safe in a link, a chat or a file."""
        return saving.write("rules", rules_to_data(self))

    @staticmethod
    def load(text: str) -> "Rules":
        """The rules that `save` wrote. No code is run. Raises ValueError, naming the cause."""
        with saving.reading("rules", text) as data:
            # A class's text also says what to ask, which is for the table.
            data.pop("ask", None)
            return rules_from_data(data)

    def __repr__(self) -> str:
        shown = (f"{name}={_as_code(getattr(self, name))}" for name in differences(self, DEFAULTS))
        return f"Rules({', '.join(shown)})"

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), tuple(getattr(self, name) for name in OPTIONS)

    def _clashes(self) -> Iterator[str]:
        """Why some of these options do not go together."""
        turned_up, unlimited = self.ranking.turned_up, self.max_battles is None
        if self.hand and self.mode == "speed":
            yield "a hand does not go with Speed War, where cards turn by themselves"
        if self.hand and turned_up > 1:
            yield "a hand plays one card at a time, so it needs a score of one card"
        if self.hand and self.fixed_pickup and unlimited:
            yield (
                "with a hand, won cards that go under in a fixed order need a battle limit, "
                "as the game might never end"
            )
        if self.upsets and turned_up > 1:
            yield "upsets, such as a 2 beating an ace, need a score of one card"
        if self.upsets and not isinstance(self.score, str):
            yield "upsets, such as a 2 beating an ace, do not go with a score that is a function"
        if turned_up == 3 and self.players > MAX_PLAYERS_OF_THREE_CARDS:
            yield (
                f"a score of three cards is for at most {MAX_PLAYERS_OF_THREE_CARDS} players, "
                f"not {self.players}, as the table has no room for more"
            )
        if self.ties == "return" and unlimited and not (self.fixed_pickup or self.pickup == "keep"):
            yield (
                "ties that are returned need a battle limit, as the game might never end, "
                "unless won cards are kept aside or go under in a fixed order"
            )

    def _pickup_per_seat(self, pickups: tuple[str, ...]) -> str | tuple[str, ...]:
        if len(pickups) != self.players:
            raise ClashError(
                f"a list for pickup needs one for each of the {self.players} players, "
                f"not {len(pickups)}"
            )
        return pickups if len(set(pickups)) > 1 else pickups[0]

    def _wins_table(self, wins: WinsTable | Callable[..., object]) -> WinsTable:
        scores = tuple(examples(scoring_of(self.score), ALL_CARDS))
        if not isinstance(wins, WinsTable):
            return WinsTable.of(wins, scores)
        if wins.scores != scores:
            raise ValueError(
                f"the wins rule '{wins.name}' was worked out for other scores: to change what "
                "cards are worth, give that function again, or choose another rule for who wins"
            )
        return wins


def differences(one: Rules, other: Rules) -> list[str]:
    return [name for name in OPTIONS if getattr(one, name) != getattr(other, name)]


def needs_new_deal(one: Rules, other: Rules) -> list[str]:
    """The options that differ, and cannot change during a game."""
    keeping = "keep" in (one.pickup, other.pickup)
    changed = differences(one, other)
    return [name for name in changed if name in DEAL_OPTIONS or (name == "pickup" and keeping)]


def without_new_deal(wanted: Rules, current: Rules) -> Rules:
    """As much of `wanted` as a game under `current` can take up.

    Raises ValueError if a user's function has no answer for the deck in play.
    """
    held = {name: getattr(current, name) for name in needs_new_deal(wanted, current)}
    try:
        return replace(wanted, **held) if held else wanted
    except ValueError as error:
        if current.hand or isinstance(error, ClashError):
            return current  # What does not go with this deal waits for the next.
        raise


def seated(rules: Rules, players: int) -> Rules:
    """For this many players, or as they were if their cards cannot be dealt so."""
    try:
        return replace(rules, **for_players(rules, players))
    except ValueError:
        return rules


def for_players(rules: Rules, players: int) -> dict[str, Any]:
    """The options to change for this many players. A new seat picks up as the last one does."""
    changes: dict[str, Any] = {"players": players}
    if rules.head_start:
        changes["head_start"] = pile_per_seat(rules.head_start, players)
    if not isinstance(rules.pickup, str):
        changes["pickup"] = (rules.pickup + rules.pickup[-1:] * players)[:players]
    return changes


def pile_per_seat(piles: tuple[Pile, ...], players: int) -> tuple[Pile, ...]:
    """A head start cut to this many seats, or made up to them with empty piles."""
    return (piles + ((),) * players)[:players]


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(refusal("rules", rules, "a Rules object, such as Rules(war_size=1)"))
    return rules


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """Defaults are left out, so a default must never change."""
    return options_to_data({name: getattr(rules, name) for name in differences(rules, DEFAULTS)})


def rules_from_data(data: dict[str, Any]) -> Rules:
    if unknown := data.keys() - OPTIONS:
        raise saving.NewerError(f"the rule {min(unknown)[:30]!r}")
    return Rules(**options_from_data(data))


def _as_code(value: Any) -> str:
    if isinstance(value, tuple) and isinstance(value[0], str):
        return repr(list(value))
    if isinstance(value, tuple):
        per_seat = type(value[0]) is tuple
        return repr([written(pile) for pile in value] if per_seat else written(value))
    return hex(value) if isinstance(value, int) and value.bit_length() > 4096 else repr(value)


DEFAULTS = Rules()
PRESETS = {name: Rules(**preset.options) for name, preset in PRESET_TABLE.items()}
