"""The table, ready to play, with its options and its record."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any
from uuid import uuid4

import ipywidgets as w
import traitlets as t

from warwidget.engine.checks import known_options
from warwidget.engine.game import Game
from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import OPTIONS, Rules, checked_rules
from warwidget.play.changes import change_rules, waiting_note
from warwidget.play.match import Match
from warwidget.play.saved import finished
from warwidget.play.settings import SETTINGS, Settings
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.form import Drawers, Note, Shelf, button, set_visible
from warwidget.widgets.kit.loop import kernel_loop, on_loop
from warwidget.widgets.kit.root import Root
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.lab.meter import Meter
from warwidget.widgets.table.game_over import GameOverPanel
from warwidget.widgets.table.memory import Memory
from warwidget.widgets.table.screen import Table
from warwidget.widgets.table.settings_panel import SettingsControls


class War(Root):
    """A game of War on a drawn table.

    rules, seed, piles: as for `Game`.
    skill: "easy", "standard" or "expert", for the computer in Speed War.
    speed: "slow", "normal" or "fast".
    countdown, sound, meter: True or False.
    people: a name for each person's seat, and None for a computer's.
    snap_keys: each seat's key, for people who share a keyboard.

    All but `seed` and `piles` are traits, to set and observe. What is not given here comes from
    the options saved in the browser.
    """

    rules = t.Any(Rules())
    skill = t.Any(Settings.skill)
    speed = t.Any(Settings.speed)
    countdown = t.Any(Settings.countdown)
    sound = t.Any(Settings.sound)
    meter = t.Any(Settings.meter)
    people = t.Any(Settings.people)
    snap_keys = t.Any(Settings.snap_keys)

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        **settings: Any,
    ) -> None:
        # Bad input is refused before any widget is made.
        known_options("War", settings, ("rules", "seed", "piles", *SETTINGS))
        game, chosen = Game(rules, seed, piles), Settings(**settings)
        self._given = {*settings, *(["rules"] if rules else [])}
        super().__init__(
            **{name: getattr(chosen, name) for name in settings},
            **({"rules": rules} if rules else {}),
        )
        self._begin(typed=piles is not None, counts=seed is None and piles is None)
        self._match = Match(
            game, chosen.players(game.rules.players), chosen, kernel_loop(), self._follow_match
        )
        self._build()
        self._match.audience.screens.append(self._table)
        self._seat_players()
        self._match.redraw(deal=True)
        self.observe(on_loop(self._follow_rules), "rules")
        self.observe(on_loop(self._follow_settings), list(SETTINGS))

    @property
    def game(self) -> Game:
        """The game being shown."""
        return self._match.game

    def new_game(self, seed: int | None = None, piles: Sequence[TypedPile] | None = None) -> None:
        """Deal again under `rules`, in place of the game under way."""
        game = Game(self.rules, seed, piles)
        self._begin(typed=piles is not None, counts=seed is None and piles is None)
        self._load(game, deal=True)

    def close(self) -> None:
        if hasattr(self, "_match"):
            self._match.close()
        super().close()

    def __repr__(self) -> str:
        return f"War({self.rules!r})"

    def _picture(self) -> bytes:
        return self._table.stage.still()

    def _build(self) -> None:
        self._controls = controls = SettingsControls(self._edit)
        self._table = Table(self._match, self.new_game, controls.speed)
        self._table.on_removed = self._stop_hosting
        self._rules_panel = RulesPanel(
            self.rules,
            on_edit=self._edit_rules,
            extras=(controls.skill, controls.countdown, controls.meter),
        )
        self._memory = Memory(self._restore)
        self._game_over = GameOverPanel(self._replay, self._study)
        self._rules_note, self._meter, self._tutor = Note(), Shelf(), Shelf()
        self._party = Shelf()
        panels = {
            "Options": self._rules_panel,
            "Players": controls.seats,
            "Record": self._memory.panel,
        }
        drawers = Drawers(panels, button("Invite friends", on_loop(self._invite)), controls.sound)
        below = (self._meter, self._game_over, self._rules_note, self._memory, drawers)
        self._own_game = w.VBox([self._table, *below])
        self.children = (
            stylesheet("kit/css/stage", "table/table"),
            self._own_game,
            self._party,
            self._tutor,
        )

    # Games.

    def _begin(self, *, typed: bool, counts: bool) -> None:
        self._typed = typed
        self._record_id = uuid4().hex if counts else None
        self._wound_up = False

    def _load(self, game: Game, *, deal: bool) -> None:
        self._match.load(game)
        self._seat_players()
        self._match.redraw(deal)
        set_visible(self._game_over, self._match.over)

    def _replay(self) -> None:
        deal = self.game.deal
        game = Game(deal.rules, self.game.seed, deal.stacks if self._typed else None)
        self._begin(typed=self._typed, counts=False)
        self._load(game, deal=True)
        self.rules = game.rules

    def _study(self) -> None:
        from warwidget.widgets.tutor.widget import Tutor

        self._tutor.hold(Tutor(self.game, names=[player.name for player in self._match.players]))

    def _invite(self) -> None:
        """The game here is paused and kept, until the friends' table is closed."""
        from warwidget.friends import obstacle

        if why := obstacle():
            self._party.hold(Note(why))
            return
        from warwidget.friends.invite import Invitation

        self._match.pause()
        set_visible(self._own_game, False)
        self._party.hold(Invitation(self.rules, self._match.settings, self._stop_hosting))

    def _stop_hosting(self) -> None:
        self._party.hold(None)
        set_visible(self._own_game, True)

    def _follow_match(self) -> None:
        match = self._match
        if match.over and not self._wound_up:
            self._wound_up = True
            self._game_over.show(self.game, self._typed)
            if self._record_id and (game := finished(match, self._record_id)):
                self._memory.save_game(game)
        self._rules_note.say(waiting_note(self.game, self.rules))
        self._follow_meter()

    # Options.

    @t.validate("rules", *SETTINGS)
    def _check(self, proposal: Any) -> Any:
        name, value = proposal["trait"].name, proposal["value"]
        clean = (
            checked_rules(value) if name == "rules" else getattr(Settings(**{name: value}), name)
        )
        self._given.add(name)
        return clean

    def _edit(self, name: str, value: Any) -> None:
        setattr(self, name, value)
        on_loop(self._memory.save_options)({name: getattr(self, name)})

    def _edit_rules(self, options: Collection[str]) -> None:
        self.rules = self._rules_panel.rules
        on_loop(self._memory.save_options)({name: getattr(self.rules, name) for name in options})

    def _restore(self, saved: dict[str, Any]) -> None:
        for name in SETTINGS:
            if name in saved and name not in self._given:
                setattr(self, name, saved[name])
        if "rules" not in self._given:
            names = [n for n in OPTIONS if n in saved and not (self._typed and n == "players")]
            self.rules = replace(self.rules, **{name: saved[name] for name in names})

    def _follow_rules(self, change: Any) -> None:
        self._rules_panel.rules = self.rules
        if fresh := change_rules(self._match, self.rules, self._typed):
            self._load(fresh, deal=fresh.piles != self.game.piles)
        self._controls.show(self._match.settings, self.rules)
        self._rules_note.say(waiting_note(self.game, self.rules))

    def _follow_settings(self, change: Any) -> None:
        players = self._match.players
        self._seat_players()
        if self._match.players != players:
            self._match.redraw()
        self._follow_meter()

    def _seat_players(self) -> None:
        settings = self._match.settings = Settings(
            **{name: getattr(self, name) for name in SETTINGS}
        )
        players = self._match.players = settings.players(self.game.rules.players)
        people = tuple(seat for seat, player in enumerate(players) if not player.computer)
        self._table.sit(people, {settings.snap_keys[seat]: seat for seat in people})
        self._table.stage.set_controls(sound=settings.sound)
        self._controls.show(settings, self.rules)

    def _follow_meter(self) -> None:
        match = self._match
        if not self.meter or self.game.rules.mode != "classic":
            self._meter.hold(None)
            return
        if not self._meter.held:
            self._meter.hold(Meter())
            self._metered: object = None
        # The meter must not give a battle away while its cards are still moving.
        position = match.cursor.earlier if match.audience.watching else match.cursor.position
        shown = (position, tuple(player.name for player in match.players))
        if position.flip is None and shown != self._metered:
            self._metered = shown
            self._meter.held.follow(*shown)
