"""What a lesson's games are played from, and what a real game had that they lack."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from warwidget.engine import events as ev
from warwidget.engine.cards import Pile
from warwidget.engine.checks import counted
from warwidget.engine.game import Game
from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import Rules
from warwidget.teach.replay import Replay, played


@dataclass(frozen=True)
class Scenario:
    """One game for each of `rule_sets`: from `piles`, or dealt by `seed` if there are none."""

    rule_sets: tuple[Rules, ...]
    seed: int
    piles: tuple[Pile, ...] | None

    def play(self) -> list[Replay]:
        return [
            Replay(played(rules, self.seed, self.piles), afresh=True) for rules in self.rule_sets
        ]


@dataclass(frozen=True)
class Original:
    """What a lesson opened with. `game` is there if it was handed one, played or not."""

    scenario: Scenario
    replays: list[Replay]
    game: Game | None = None

    @classmethod
    def afresh(
        cls, rule_sets: Sequence[Rules], seed: int | None, piles: Sequence[TypedPile] | None
    ) -> Self:
        # Typed piles are a lesson, which should go the same way every time.
        first = Game(rule_sets[0], 0 if seed is None and piles is not None else seed, piles)
        scenario = Scenario(
            tuple(rule_sets), first.seed, None if piles is None else first.deal.stacks
        )
        return cls(scenario, scenario.play())

    @classmethod
    def of(cls, game: Game) -> Self:
        deal = game.deal
        scenario = Scenario((deal.rules,), game.seed, deal.stacks if game.typed else None)
        return cls(scenario, [Replay(game)], copy(game))

    @cached_property
    def follows_from_scenario(self) -> bool:
        """Whether playing its scenario gives this very game, and no more of it."""
        return self.game is None or self._replayed == self.replays[0].events

    def lost_in(self, edited: Scenario) -> list[str]:
        """What the original had, that games played from `edited` do not."""
        if edited == self.scenario:
            return []
        events = self.replays[0].events
        snaps = sum(isinstance(e, ev.Captured) and e.how == "snap" for e in events)
        burns = sum(isinstance(e, ev.Burned) for e in events)
        kinds = set(map(type, events))
        had = {
            counted(snaps, "snap"): snaps,
            counted(burns, "burnt card"): burns,
            "choices of cards": ev.Chose in kinds and not self.follows_from_scenario,
            "timer": ev.TimeCalled in kinds,
            "changes of rules": ev.RulesChanged in kinds,
        }
        lost = [what for what, there in had.items() if there]
        return lost or ["later shuffles"] * self._shuffles_otherwise(edited)

    def _shuffles_otherwise(self, edited: Scenario) -> bool:
        events, pickups = self.replays[0].events, self.scenario.rule_sets[0].pickups
        if "shuffled" not in pickups and ev.Reshuffled not in map(type, events):
            return False
        # A deal uses up chance that typed piles leave for the shuffles.
        if self.scenario.piles is None and edited.piles is not None:
            return True
        return self.game is not None and self._replayed[1 : len(events)] != events[1:]

    @cached_property
    def _replayed(self) -> list[ev.Event]:
        return self.scenario.play()[0].events
