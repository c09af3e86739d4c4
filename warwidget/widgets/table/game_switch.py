"""Every way of putting another game on a table, and the offers to go back or go on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from secrets import randbits
from typing import Any

from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.play.changes import restarted
from warwidget.play.computer import SKILLS
from warwidget.play.maths.facts import Fact, practice_game
from warwidget.play.progress import Progress
from warwidget.play.record import finished
from warwidget.play.saved_game import SavedGame
from warwidget.play.series import Series, Sitting
from warwidget.widgets.table.autosave import Autosave
from warwidget.widgets.table.screen import Offer


class GameSwitch:
    """`set_traits` gives the table new rules or seats, and `remember` saves rules as options."""

    def __init__(
        self,
        series: Series,
        autosave: Autosave,
        set_traits: Callable[[Mapping[str, Any]], None],
        remember: Callable[[Rules], None],
    ) -> None:
        self._series, self._autosave = series, autosave
        self._set_traits, self._remember = set_traits, remember
        self._picked = ""

    @property
    def offer(self) -> Offer | None:
        series, autosave = self._series, self._autosave
        game = series.match.game
        if left := series.left:
            typed = left.sitting.game.typed and not left.sitting.progress.practice
            dropped = typed and not game.typed
            what = "typed piles are put away" if dropped else "last game is kept"
            return Offer("Undo", f"Your {what}.", self.undo)
        if key := autosave.suggestion:
            saved = autosave.others[key]
            words, resume = saved.describe(autosave.now()), partial(self.resume, key, saved.id)
            return Offer("Continue", words, resume, main=not series.match.started)
        if harder := self._next_skill:
            words = f"You beat {series.match.settings.skill.title()}. Ready for a harder game?"
            return Offer(f"Play {harder.title()}", words, self.step_up)
        if series.has_typed_piles and (series.match.over or not series.match.started):
            return Offer(
                "Deal a whole deck", "New game lays these piles out again.", self.deal_deck
            )
        return None

    @property
    def _next_skill(self) -> str | None:
        """The skill above the one that has just been beaten at picking cards."""
        match = self._series.match
        game = finished(match, "") if match.over and match.game.rules.hand else None
        harder = dict(pairwise(SKILLS)).get(match.settings.skill)
        return harder if game and game.outcome == "wins" else None

    def step_up(self) -> None:
        series = self._series
        self.begin(series.next_sitting(series.rules), skill=self._next_skill)

    def begin(self, sitting: Sitting, rules: Rules | None = None, **seating: Any) -> None:
        """With `rules` and `seating`, the table takes those on too."""
        self._series.begin(sitting, rules, seating)
        self._set_traits({"rules": self._series.rules, **seating})

    def deal_deck(self) -> None:
        self.begin(Sitting(Game(self._series.rules), recorded=True))

    def pick(self, rules: Rules) -> None:
        """Play under these rules now. A deal that is still untouched keeps its seed."""
        series = self._series
        game = series.match.game
        untouched = not series.match.started and not series.sitting.own_rules
        if game.result or (rules != game.rules and not (untouched and restarted(game, rules))):
            self.begin(series.next_sitting(rules), rules)
            self._picked = series.sitting.id
        self._set_traits({"rules": rules})
        self._remember(rules)

    def open(self, shared: Game | Rules, ask: str | None) -> None:
        """A class's game sets the table up too, so that Play again is more of the same."""
        if isinstance(shared, Rules):
            self._set_traits({"ask": ask} if ask else {})
            self.pick(shared)
        elif ask:
            self.begin(Sitting(shared), shared.next_rules, ask=ask)
        else:
            self.begin(Sitting(shared, own_rules=True))

    def practise(self, facts: Sequence[Fact]) -> None:
        match = self._series.match
        people = [seat for seat, player in enumerate(match.players) if not player.computer]
        game = practice_game(facts, len(match.players), people or [0], randbits(32))
        scores = any(fact.kind == "score" for fact in facts)
        ask = "score" if scores else match.settings.ask or "winner"
        self.begin(Sitting(game, own_rules=True, progress=Progress(practice=True)), ask=ask)

    def resume(self, key: str, game_id: str) -> None:
        def begin(sitting: Sitting, saved: SavedGame) -> None:
            self.begin(replace(sitting, own_rules=True), **saved.seating)

        self._autosave.take_up(key, game_id, begin)

    def carry_on(self, from_any_tab: bool) -> None:
        """Continue unasked, once the saved games have come, unless the game was put aside."""
        store = self._autosave.store

        def choose() -> None:
            key = self._autosave.suggestion
            if key and (from_any_tab or key in store.library.this_tab):
                saved = store.library.games[key]
                if not saved.left:
                    self.resume(key, saved.id)

        store.read(choose)

    def undo(self) -> None:
        if left := self._series.left:
            was_picked = self._picked == self._series.sitting.id
            self.begin(left.sitting, left.rules, **left.seating)
            if was_picked:
                self._remember(left.rules)
