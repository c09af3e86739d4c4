"""Typing piles and changing rules, with the games replayed at every change."""

from collections.abc import Callable, Iterator, Sequence

import ipywidgets as w

from warwidget.engine.chance import checked_seed
from warwidget.engine.checks import listed
from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.rules import DEAL_OPTIONS, Rules, differences
from warwidget.teach.code import lesson_code
from warwidget.teach.explain import outcome
from warwidget.teach.parting import LETTERS, TYPED
from warwidget.teach.replay import Replay
from warwidget.teach.scenario import Original, Scenario
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import Note, button, classed, row
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.tutor.lesson import voice_for
from warwidget.widgets.tutor.piles import PilesForm
from warwidget.widgets.tutor.rule_sets import RuleSetsForm

KEPT = "The table keeps the last good position until this is mended."


class Editor(w.VBox):
    """`load` is given the games of each good position that the controls describe."""

    def __init__(
        self, original: Original, names: Sequence[str], load: Callable[[Sequence[Replay]], None]
    ) -> None:
        self._original, self._names, self._load = original, names, load
        self._piles = PilesForm(voice_for(names, MAX_PLAYERS), self._edited)
        self._rules = RuleSetsForm(original.scenario.rule_sets, self._edited)
        self._outcome, self._caution = classed(Note(), "ww-outcome"), classed(Note(), "ww-caution")
        self._code = CopyBox(label="Code for a new cell", action="Copy the code")
        undo = button("Undo my changes", on_loop(self._undo))
        deal = button("Deal new cards", on_loop(self._deal))
        super().__init__(
            [
                self._piles,
                self._outcome,
                self._caution,
                row(undo, deal),
                self._rules,
                Drawers({"code": Drawer("This position as code", w.VBox([self._code]))}),
            ]
        )
        self._reset()

    def _reset(self) -> None:
        self._scenario, self._replays = self._original.scenario, self._original.replays
        self._seed, stacks = self._scenario.seed, self._replays[0].deal.stacks
        # The latest cards to come from the deck. While they stand, so does their seed's game.
        self._dealt = stacks if self._scenario.piles is None else None
        self._piles.write(stacks)
        self._rules.show(self._scenario.rule_sets)
        self._describe()

    def _undo(self) -> None:
        self._reset()
        self._load(self._replays)

    def _deal(self) -> None:
        self._play(Scenario(self._rules.rule_sets, checked_seed(None), None))

    def _edited(self) -> None:
        rule_sets = self._rules.rule_sets
        piles = self._piles.read(rule_sets[0].players)
        if piles is None:
            self._outcome.say(KEPT)
        else:
            dealt = self._dealt is not None and self._piles.hold(self._dealt)
            self._play(Scenario(rule_sets, self._seed, None if dealt else piles))

    def _play(self, scenario: Scenario) -> None:
        if clash := _clash(scenario.rule_sets):
            self._outcome.say(f"{clash} {KEPT}", error=True)
            return
        if scenario != self._scenario:
            try:
                replays = (
                    self._original.replays
                    if scenario == self._original.scenario
                    else scenario.play()
                )
            except ValueError as error:
                self._outcome.say(f"These cannot be played: {error}. {KEPT}", error=True)
                return
            self._scenario, self._seed, self._replays = scenario, scenario.seed, replays
            self._load(replays)
        if scenario.piles is None:
            self._dealt = self._replays[0].deal.stacks
            if not self._piles.hold(self._dealt):
                self._piles.write(self._dealt)
        self._describe()

    def _describe(self) -> None:
        voice = voice_for(self._names, self._scenario.rule_sets[0].players)
        outcomes = [outcome(replay, voice) for replay in self._replays]
        lettered = "\n".join(map("Table {}: {}".format, LETTERS, outcomes))
        self._outcome.say(lettered if len(outcomes) > 1 else outcomes[0])
        self._caution.say(" ".join(self._cautions()))
        self._code.text = lesson_code(self._original, self._scenario, self._names)

    def _cautions(self) -> Iterator[str]:
        if lost := self._original.lost_in(self._scenario):
            yield f"This is played afresh, without the original game's {listed(lost)}."
        first = self._original.scenario.rule_sets[0]
        changed = {name for rules in self._scenario.rule_sets for name in differences(rules, first)}
        if self._scenario.piles is not None and changed & set(DEAL_OPTIONS) - {"players", "hand"}:
            yield f"{TYPED} To use those, press Deal new cards."


def _clash(rule_sets: Sequence[Rules]) -> str:
    if len({rules.players for rules in rule_sets}) > 1:
        return "Another table's deck or head start cannot be dealt to this many players."
    return "Two tables have the same rules." if len(set(rule_sets)) < len(rule_sets) else ""
