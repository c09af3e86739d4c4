"""A table in a page. It shows the table's state, and turns presses into its commands."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from warwidget.engine.game import Game
from warwidget.play import prompts
from warwidget.play.asking_table import AskingTable
from warwidget.play.kinds import CURRENT, spelled_out, tiles_for
from warwidget.play.settings import Settings, people_seats
from warwidget.play.sitting import Sitting
from warwidget.play.table import Place
from warwidget.widgets.kit.annex import Annex
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import Note, button, classed, row, set_class, set_visible
from warwidget.widgets.kit.loop import kernel_loop, on_loop
from warwidget.widgets.kit.root import Root
from warwidget.widgets.kit.storage import BrowserStorage
from warwidget.widgets.kit.tiles import Tiles
from warwidget.widgets.table.asking import Asking
from warwidget.widgets.table.game_over import GameOverPanel
from warwidget.widgets.table.live_meter import LiveMeter
from warwidget.widgets.table.open_panel import OpenPanel
from warwidget.widgets.table.question_pad import QuestionPad, to_show
from warwidget.widgets.table.record_panel import RecordPanel
from warwidget.widgets.table.screen import ScreenWidget
from warwidget.widgets.table.settings_panel import (
    OptionsPanel,
    PlayersPanel,
    SettingControls,
    speed_buttons,
    switch,
)
from warwidget.widgets.table.share_panel import SharePanel


class TableWidget(Root):
    def __init__(
        self, first: Sitting, settings: Settings, place: Place, strategy: object = None
    ) -> None:
        super().__init__()
        storage = BrowserStorage()
        self.table = table = AskingTable(
            first, settings, place, storage.store, kernel_loop(), time.time, strategy
        )
        self._studied: Game | None = None
        self._tiles = classed(Tiles("Games", {}, self._bringing(table.pick)), "ww-games")
        self._asking = asking = Asking(
            table, storage, lambda: screen.summon(), self._open_drawer, self._show
        )
        self.screen = screen = ScreenWidget(
            table.match,
            lambda: tuple(people_seats(table.match.players)),
            lambda command: table.give(command, screen),
            partial(prompts.accept, table),
            self._tiles,
            asking.bar,
        )
        self._pad = QuestionPad(partial(table.match.reply, screen))
        screen.dock(self._pad, asking.review)
        screen.on_point, screen.on_removed = self._pad.reply, self._stop_hosting
        self._game_over = GameOverPanel(self._bringing(table.replay), self._study)
        self._meter, self._trouble, self._rules_note = LiveMeter(), Note(), Note()
        self._pace = SettingControls(table.edit, speed=speed_buttons(), sound=switch("Sound"))
        self._party = Annex("Stop hosting", self._stop_hosting)
        self._tutor, self._hosting_note = Annex("Close the tutor"), Note()
        opening = self._bringing(table.open), self._bringing(table.resume), table.delete
        drawers = {
            "options": Drawer("Options", partial(OptionsPanel, table.edit, self._tiles.pick)),
            "players": Drawer("Players", partial(PlayersPanel, table.edit)),
            **asking.drawers,
            "record": Drawer("Record", partial(RecordPanel, table.store, storage.download)),
            "share": Drawer("Share", SharePanel),
            "open": Drawer("Open", partial(OpenPanel, *opening)),
        }
        self._inviting = button("Invite friends", on_loop(self._invite))
        self._leaving = button("Other games", on_loop(self._bringing(table.leave_homework)))
        self._drawers = Drawers(drawers, self._inviting, self._leaving)
        self._drawers.observe(lambda _: self._show_drawer(), "opened")
        pace = classed(row(*self._pace.controls.values()), "ww-pace-row")
        below = (asking.below, self._game_over, self._meter, self._trouble, pace, self._rules_note)
        self._own_game = w.VBox([screen, *below, self._drawers, self._hosting_note])
        styles = stylesheet("kit/css/stage", "kit/css/school", "table/table", "table/asking")
        self.children = (styles, storage, asking.who, self._own_game, self._party, self._tutor)
        table.watch(self._show)
        table.join(screen)

    def close(self) -> None:
        if hasattr(self, "table"):
            self.table.close()
        super().close()

    def _picture(self) -> bytes:
        return self.screen.stage.still()

    def _bringing(self, command: Callable[..., None]) -> Callable[..., None]:
        """A command that puts another game on the table brings the table into view."""

        def given(*arguments: Any) -> None:
            command(*arguments)
            self.screen.summon()

        return given

    def _show(self) -> None:
        table, screen = self.table, self.screen
        match, settings = table.match, table.settings
        tiles, self._tiles.chosen = tiles_for(table.rules, table.keeper.options.own)
        self._tiles.offer({"": tiles})
        unfamiliar = self._tiles.chosen == CURRENT and not (match.started or settings.ask)
        screen.aside = spelled_out(table.rules) if unfamiliar else ""
        keys = {settings.snap_keys[seat]: seat for seat in screen.seats}
        screen.stage.set_controls(keys=keys, sound=settings.sound)
        asked = to_show(match, screen.seats)
        # First, so that the keys and the cards are ready by the time that the pad changes.
        screen.prompt(prompts.offers(table), bool(asked), pointing=asked.get("kind") == "winner")
        self._pad.shown = asked
        self._asking.show()
        self._show_own_game()
        set_class(screen, "ww-homework", bool(table.sitting.homework))
        self._game_over.show(table)
        self._meter.follow(match)
        self._trouble.say(table.trouble, error=True)
        self._rules_note.say(prompts.rules_note(table), news=True)
        self._pace.show(settings)
        if self._studied and self._studied is not match.game:
            self._studied = None
            self._tutor.empty()
        self._show_drawer()

    def _show_drawer(self) -> None:
        table, drawers = self.table, self._drawers
        homework, wanted = bool(table.sitting.homework), self._asking.wanted
        for name, toggle in drawers.toggles.items():
            # Homework is as the teacher set it.
            set_visible(toggle, offered := wanted.get(name, not homework))
            if name == drawers.opened and not offered:
                drawers.opened = None
        set_visible(self._inviting, not homework)
        set_visible(self._leaving, homework and "homework" not in table.place.given)
        if (panel := drawers.panels.get(drawers.opened or "")) is None:
            return
        match drawers.opened:
            case "options" | "players":
                panel.show(table.rules, table.settings)
            case "open":
                panel.show(prompts.saved_games(table))
            case "share" if table.match.status.state != "skipping":
                panel.show(*prompts.to_share(table), table.kind)
            case "answers" | "hand-in" | "record":
                panel.show()

    def _open_drawer(self, name: str) -> None:
        # Closed first, so that one which is open already is brought into view too.
        self._drawers.opened = None
        self._drawers.opened = name

    def _show_own_game(self) -> None:
        set_visible(self._own_game, not (self._party.held or self._asking.in_place_of_table))

    def _study(self) -> None:
        from warwidget.widgets.tutor.widget import Tutor

        match = self.table.match
        self._studied, names = match.game, [player.name for player in match.players]
        self._tutor.show("This game, step by step", Tutor(match.game, names=names))

    def _invite(self) -> None:
        """The game here is paused and kept, until the friends' table is closed."""
        from warwidget.friends import obstacle

        if why := obstacle():
            self._hosting_note.say(why, news=True)
            return
        from warwidget.friends.invite import Invitation

        self.table.match.pause()
        invitation = Invitation(self.table.rules, self.table.settings, self._stop_hosting)
        self._party.show("Playing with friends", invitation)
        self._show_own_game()

    def _stop_hosting(self) -> None:
        if self._party.held:
            self._hosting_note.say("An unfinished game with friends is offered when you next host.")
        self._party.empty()
        self._show_own_game()
