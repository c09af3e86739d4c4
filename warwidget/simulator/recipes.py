"""Rules, with a deck, typed piles or a position, turned into what the kernel reads."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.board import Laid, Position
from warwidget.engine.cards import ACE, Card, Pile
from warwidget.engine.deal import head_start_cards
from warwidget.engine.endless import ends_or_loops
from warwidget.engine.rules import Rules
from warwidget.simulator.kinds import Kinds, kinds_of
from warwidget.simulator.playable import check_known
from warwidget.simulator.records import (
    BY_RANK,
    MAX_LIMIT,
    NO_LIMIT,
    PICKUPS,
    RECIPE,
    RESHUFFLE,
    SHORT_WARS,
    TIES,
    WAR_JOINS,
)

# With no limit, a game is left unfinished after this many battles, which take a few seconds.
PATIENCE = 1_000_000
# A fixed pickup is given longer, as one loop in thousands takes millions of battles to notice.
PATIENCE_FOR_LOOPS = 10_000_000


class Recipe(NamedTuple):
    record: NDArray[Any]  # one RECIPE
    kinds: Kinds
    deck: Pile  # the cards behind the record's `deck`

    @property
    def players(self) -> int:
        return int(self.record["players"][0])

    @property
    def shares(self) -> list[int]:
        return [int(held) for held in self.record["held"][0, : self.players]]

    @property
    def patience(self) -> int:
        return int(self.record["patience"][0])

    @property
    def reshuffles(self) -> bool:
        return bool(self.record["pickers"][0, RESHUFFLE])

    @property
    def in_order(self) -> bool:
        """Whether every game starts from the same piles."""
        return bool(self.record["in_order"][0])

    def changed(self, **fields: Any) -> "Recipe":
        record = self.record.copy()
        for name, value in fields.items():
            _write(record, name, value)
        return self._replace(record=record)


class _Step(NamedTuple):
    """A card is put into the deck at `place`, and shuffled among the `mix` cards before it."""

    card: Card
    place: int
    mix: int


def from_deal(rules: Rules, seed: int) -> Recipe:
    given, rest = head_start_cards(rules)
    share = (len(rest) + sum(map(len, given))) // rules.players
    steps = _shuffled(rest, 0)
    for seat, cards in enumerate(given):
        depths = enumerate(cards, share - len(cards))
        steps += [_Step(card, seat * share + depth, depth) for depth, card in depths]
    return _recipe(rules, seed, steps).changed(held=[share] * rules.players)


def from_piles(rules: Rules, seed: int, piles: Sequence[Pile], shuffle: bool = False) -> Recipe:
    steps: list[_Step] = []
    for pile in piles:
        steps += [step._replace(mix=step.mix * shuffle) for step in _shuffled(pile, len(steps))]
    return _recipe(rules, seed, steps).changed(held=list(map(len, piles)), in_order=not shuffle)


def from_position(position: Position, seed: int) -> Recipe:
    """The rest of a game, with all of each seat's face-down cards in unknown order."""
    rules, flip = position.rules, position.flip
    fighters = flip.seats if flip else ()
    steps: list[_Step] = []
    laid, held, staked = [], [], []
    for seat, table in enumerate(position.table):
        hand = (position.stacks[seat] + position.won[seat])[: position.to_play[seat]]
        # A war whose cards are still being laid is begun again.
        stays = _up_to_the_flip(table) if seat in fighters else table
        hidden = [*hand, *(card for card, face_up in table if not face_up)]
        top = len(steps)
        # Sorted, so that the true order has no say, even in the rounding.
        steps += _shuffled(sorted(hidden), top)
        steps += [_Step(card, top + n, 0) for n, (card, face_up) in enumerate(stays) if face_up]
        laid.append(len(stays))
        held.append(len(hand) + len(table) - len(stays))
        staked += [(seat, n) in position.staked for n in range(len(hand) + len(table))]
    recipe = _recipe(rules, seed, steps)
    if flip:
        for seat in fighters:
            cards = rules.ranking.made_up(flip.shown(seat))
            *beside, showing = (recipe.kinds.of[card] for card in cards)
            recipe.record["beside"][0, : len(beside), seat] = beside
            recipe.record["showing"][0, seat] = showing
    if position.streak:
        recipe = recipe.changed(streaker=1 << position.streak.seat, run=position.streak.wins)
    limit = recipe.record["max_battles"][0]
    return recipe.changed(
        laid=laid,
        held=held,
        staked=staked,
        kept=np.subtract(position.counts, position.to_play),
        fighters=sum(1 << seat for seat in fighters),
        max_battles=limit if limit == NO_LIMIT else max(bool(flip), limit - position.battles),
    )


def _up_to_the_flip(table: Sequence[Laid]) -> Sequence[Laid]:
    return table[: max(count for count, laid in enumerate(table, 1) if laid.face_up)]


def _shuffled(cards: Sequence[Card], top: int) -> list[_Step]:
    return [_Step(card, top + depth, depth) for depth, card in enumerate(cards)]


def _recipe(rules: Rules, seed: int, steps: Sequence[_Step]) -> Recipe:
    check_known(rules)
    deck = tuple(step.card for step in steps)
    kinds, record = kinds_of(rules, frozenset(deck)), np.zeros(1, RECIPE)
    turned_up, pickups = rules.ranking.turned_up, list(map(PICKUPS.index, rules.pickups))
    pickers = [0] * len(PICKUPS)
    for seat, pickup in enumerate(pickups):
        pickers[pickup] |= 1 << seat
    patience = PATIENCE_FOR_LOOPS if ends_or_loops(rules) else PATIENCE
    return Recipe(record, kinds, deck).changed(
        **kinds.fields,
        key=np.random.SeedSequence(seed).generate_state(1, np.uint64)[0],
        players=rules.players,
        turned_up=turned_up,
        full_war=BY_RANK if rules.war_size == "rank" else int(rules.war_size) + turned_up,
        short_war=SHORT_WARS.index(rules.short_war),
        war_joins=WAR_JOINS.index(rules.war_joins),
        ties=TIES.index(rules.ties),
        streak=rules.streak or 0,
        pickups=pickups,
        pickers=pickers,
        can_loop=rules.fixed_pickup,
        patience=NO_LIMIT if rules.max_battles else patience,
        max_battles=NO_LIMIT if rules.max_battles is None else min(rules.max_battles, MAX_LIMIT),
        deck_size=len(deck),
        deck=[2 * kinds.of[card] + (card.rank == ACE) for card in deck],
        place=[step.place for step in steps],
        mix=[step.mix for step in steps],
    )


def _write(record: NDArray[Any], name: str, value: Any) -> None:
    if record[name].ndim > 1:
        record[name][0, : len(value)] = value
    else:
        record[name] = value
