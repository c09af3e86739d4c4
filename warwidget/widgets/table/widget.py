"""The table, ready to play, with its options, its saved games and its record."""

from collections.abc import Collection, Sequence
from copy import copy
from typing import Any

import ipywidgets as w

from warwidget.engine.checks import known_options, refusal
from warwidget.engine.game import Game
from warwidget.engine.notation import TypedPile
from warwidget.engine.presets import PRESET_TABLE
from warwidget.engine.rules import OPTIONS, Rules, preset_name
from warwidget.engine.strategies import Chooser, checked_strategy
from warwidget.play.commands import carry_out
from warwidget.play.maths.answers import Answer
from warwidget.play.maths.facts import Fact
from warwidget.play.record import finished
from warwidget.play.series import Series, Sitting
from warwidget.play.settings import SETTINGS, Settings
from warwidget.widgets.kit.annex import Annex
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import Note, button, classed, row, set_visible
from warwidget.widgets.kit.loop import kernel_loop, on_loop
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.kit.tiles import Tiles
from warwidget.widgets.table.asking import Asking, ask_with
from warwidget.widgets.table.autosave import Autosave
from warwidget.widgets.table.game_over import GameOverPanel
from warwidget.widgets.table.game_switch import GameSwitch
from warwidget.widgets.table.live_meter import LiveMeter
from warwidget.widgets.table.memory import Memory
from warwidget.widgets.table.open_panel import OpenPanel
from warwidget.widgets.table.place import place_of
from warwidget.widgets.table.screen import Table
from warwidget.widgets.table.settings_panel import SettingsControls
from warwidget.widgets.table.share_panel import SharePanel
from warwidget.widgets.table.traits import TableTraits

# The presets that have a tile over the table. The rest are under Options.
FEATURED = ("I de-clare war", "Speed War", "Pick your card", "Times tables")


class War(TableTraits):
    """A game of War on a drawn table.

    rules, seed, piles: as for `Game`.
    game: in place of those, a Game to go on with. The table plays a copy.
    skill: "easy", "standard" or "expert", for the computer in Speed War and with a hand.
    strategy: a function of a view, by which the computer picks its cards in place of its skill.
    speed: "slow", "normal" or "fast".
    countdown, sound, meter: True or False.
    people: a name for each person's seat, and None for a computer's.
    snap_keys: each seat's key, for people who share a keyboard.
    ask: "winner" has the player say who wins each flip, and "score" first what their cards are
        worth. None asks nothing.

    All but `seed`, `piles` and `game` are traits, to set and observe. What is not given here
    comes from the options saved in the browser.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        *,
        game: Game | None = None,
        strategy: Chooser | str | None = None,
        **settings: Any,
    ) -> None:
        # Bad input is refused before any widget is made.
        known_options("War", settings, ("rules", "seed", "piles", "game", "strategy", *SETTINGS))
        if strategy is not None:
            checked_strategy(strategy)
            rules = rules or (None if game else Rules.preset("Pick your card"))
        first, chosen = _first_sitting(rules, seed, piles, game), Settings(**settings)
        given = {name: getattr(chosen, name) for name in settings}
        given |= {"rules": first.game.rules} if rules or game else {}
        super().__init__(strategy=strategy, **given)
        self._series = Series(first, chosen, kernel_loop(), self._follow_match)
        self._match = self._series.match
        seed_given = seed is not None or game is not None
        place = place_of(first.game, rules_given="rules" in given, seed_given=seed_given)
        self._autosave = Autosave(self._series, place, self._follow_match)
        self._switch = GameSwitch(self._series, self._autosave, self._set_traits, self._remember)
        self._wound_up: Game | None = None
        self._build()
        self._series.on_seating, self._series.on_leaving = self._seat_players, self._leave_game
        self._match.audience.join(self._table)
        self._series.use_strategy(strategy)
        self._match.redraw(deal=not self._match.started)
        self.observe(on_loop(self._follow_rules), "rules")
        self.observe(on_loop(self._follow_settings), list(SETTINGS))
        self.observe(on_loop(self._follow_strategy), "strategy")

    @property
    def game(self) -> Game:
        """The game being shown."""
        return self._match.game

    @property
    def answers(self) -> list[Answer]:
        """Each question of this game so far, with its answer and the seconds that it took."""
        return list(self._match.progress.answers)

    def new_game(
        self,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        *,
        rules: Rules | None = None,
    ) -> None:
        """Deal again, under the table's rules or new ones. The table offers to undo it."""
        game = Game(self.rules if rules is None else rules, seed, piles)
        self._switch.begin(Sitting(game, recorded=seed is None and piles is None), game.rules)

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
        lines = {name: PRESET_TABLE[name].line for name in FEATURED}
        self._tiles = classed(Tiles("Games", {"": lines}, self._pick), "ww-games")
        self._table = Table(self._match, self._give, self._tiles)
        self._table.on_removed, self._table.to_keep = self._stop_hosting, self._autosave.parcel
        self._rules_panel = RulesPanel(
            self.rules,
            on_edit=self._edit_rules,
            pick=self._pick,
            extras=(controls.ask, controls.skill, controls.countdown, controls.meter),
        )
        self._memory = Memory(
            lambda saved: self._restore(saved, self.game.typed), self._autosave.store
        )
        self._asking = Asking(self._series, self._table, self._memory, self._practise)
        self._memory.on_news = self._offer_answers
        self._game_over = GameOverPanel(self._replay, self._study)
        self._rules_note, self._trouble, self._meter = Note(), Note(), LiveMeter()
        self._share = SharePanel()
        self._open = OpenPanel(self._autosave, self._take_shared, self._resume)
        self._party = Annex("Stop hosting", self._stop_hosting)
        self._tutor, self._hosting_note = Annex("Close the tutor"), Note()
        panels = {
            "options": Drawer("Options", self._rules_panel),
            "players": Drawer("Players", controls.seats),
            "answers": Drawer("Answers", self._asking.panel),
            "record": Drawer("Record", self._memory.panel),
            "share": Drawer("Share", self._share),
            "open": Drawer("Open", self._open),
        }
        self._drawers = Drawers(panels, button("Invite friends", on_loop(self._invite)))
        for name in ("share", "answers"):
            self._drawers.toggles[name].observe(on_loop(lambda _: self._follow_match()), "value")
        self._drawers.toggles["open"].observe(lambda _: self._autosave.store.read(), "value")
        below = (self._game_over, self._meter, self._trouble, self._memory)
        pace = classed(row(controls.speed, controls.sound), "ww-pace-row")
        self._own_game = w.VBox(
            [self._table, *below, pace, self._rules_note, self._drawers, self._hosting_note]
        )
        styles = stylesheet("kit/css/stage", "table/table", "table/asking")
        self.children = (styles, self._own_game, self._party, self._tutor)

    # Games.

    def _give(self, command: str) -> None:
        carry_out(command, self._series, self._table, hosting=True)

    def _pick(self, preset: str) -> None:
        before = self.rules
        self._switch.pick(Rules.preset(preset))
        self._rules_panel.rules = self.rules
        if (ask := ask_with(preset, before, self.ask)) != self.ask:
            self._edit("ask", ask)

    def _take_shared(self, shared: Game | Rules, ask: str | None) -> None:
        self._switch.open(shared, ask)
        self._table.summon()

    def _resume(self, key: str, game_id: str) -> None:
        self._switch.resume(key, game_id)
        self._table.summon()

    def _replay(self) -> None:
        self._series.replay()
        self._table.summon()

    def _practise(self, facts: Sequence[Fact]) -> None:
        self._switch.practise(facts)
        self._table.summon()

    def _study(self) -> None:
        from warwidget.widgets.tutor.widget import Tutor

        tutor = Tutor(self.game, names=[player.name for player in self._match.players])
        self._tutor.show("This game, step by step", tutor)

    def _leave_game(self) -> None:
        self._autosave.leave()
        self._tutor.empty()
        self._wound_up = None

    def _invite(self) -> None:
        """The game here is paused and kept, until the friends' table is closed."""
        from warwidget.friends import obstacle

        if why := obstacle():
            self._hosting_note.say(why)
            return
        from warwidget.friends.invite import Invitation

        self._match.pause()
        set_visible(self._own_game, False)
        invitation = Invitation(self.rules, self._match.settings, self._stop_hosting)
        self._party.show("Playing with friends", invitation)

    def _stop_hosting(self) -> None:
        if self._party.held:
            self._hosting_note.say("An unfinished game with friends is offered when you next host.")
        self._party.empty()
        set_visible(self._own_game, True)

    def _follow_match(self) -> None:
        match, series = self._match, self._series
        if match.over and self._wound_up is not match.game:
            self._wound_up = match.game
            # Cards that a skip played were nobody's choice.
            choosers = () if match.progress.snaps_skipped else self._table.seats
            self._game_over.show(match.game, series.why_not_recorded, choosers)
            if series.sitting.recorded and (game := finished(match, series.sitting.id)):
                self._memory.save_game(game)
        set_visible(self._game_over, match.over)
        self._autosave.follow()
        self._table.offer(self._switch.offer)
        self._tiles.chosen = preset_name(match.game.rules) or ""
        self._rules_note.say(series.rules_note)
        self._trouble.say(self._autosave.trouble, error=True)
        self._memory.warn()
        self._meter.follow(match)
        self._asking.follow()
        self._offer_answers()
        if self._drawers.toggles["share"].value and match.status.state != "skipping":
            self._share.show(match.game, match.settings.ask)
        if self._drawers.toggles["open"].value:
            self._open.refresh()

    def _offer_answers(self) -> None:
        toggle, panel = self._drawers.toggles["answers"], self._asking.panel
        set_visible(toggle, toggle.value or panel.wanted)
        if toggle.value:
            panel.list_facts()

    # Options.

    def _edit(self, name: str, value: Any) -> None:
        setattr(self, name, value)
        on_loop(self._memory.save_options)({name: getattr(self, name)})

    def _edit_rules(self, options: Collection[str]) -> None:
        self.rules = self._rules_panel.rules
        on_loop(self._memory.save_rules)(self.rules, options)

    def _remember(self, rules: Rules) -> None:
        self._memory.save_rules(rules, OPTIONS)
        self._memory.save_options({"ask": self.ask})

    def _follow_rules(self, change: Any) -> None:
        self._rules_panel.rules = self.rules
        self._series.choose_rules(self.rules)
        self._controls.show(self._match.settings, self.rules)
        self._follow_match()

    def _follow_settings(self, change: Any) -> None:
        self._series.choose_settings(self._settings)
        self._follow_match()

    def _follow_strategy(self, change: Any) -> None:
        self._series.use_strategy(self.strategy)
        self._match.change_players()

    def _seat_players(self) -> None:
        settings, players = self._match.settings, self._match.players
        people = tuple(seat for seat, player in enumerate(players) if not player.computer)
        self._table.sit(people, {settings.snap_keys[seat]: seat for seat in people})
        self._table.stage.set_controls(sound=settings.sound)
        self._controls.show(settings, self.rules)


def _first_sitting(
    rules: Rules | None, seed: int | None, piles: Sequence[TypedPile] | None, game: object
) -> Sitting:
    if game is None:
        return Sitting(Game(rules, seed, piles), recorded=seed is None and piles is None)
    if not isinstance(game, Game):
        raise TypeError(refusal("game", game, "a Game (for a saved text, use Game.load(text))"))
    if any(given is not None for given in (rules, seed, piles)):
        raise TypeError("a Game has its own rules, seed and piles: give it, or them, not both")
    return Sitting(copy(game))
