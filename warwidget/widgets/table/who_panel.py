"""Who is playing: a tap on a name that this browser knows, or a new one."""

from collections.abc import Callable
from html import escape

import ipywidgets as w

from warwidget.play.asking_table import AskingTable
from warwidget.play.kinds import Tile
from warwidget.play.names import MAX_NAME, clean_name, how_it_reads
from warwidget.play.saved_game import title_of
from warwidget.widgets.kit.entry import Entry
from warwidget.widgets.kit.form import Note, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.tiles import Tiles


class WhoPanel(w.VBox):
    """It stands in place of the table, until it calls `done`."""

    def __init__(self, table: AskingTable, done: Callable[[], None]) -> None:
        self._table, self._done = table, done
        # The first of two who are sitting down, and the name that is being changed.
        self._first = self._changing = ""
        self._heading, self._note = classed(w.HTML(), "ww-title"), Note()
        self._names = Tiles("Names", {}, self._tapped)
        self._new = Entry("A new name", "Start", MAX_NAME, self._typed)
        self._two = w.Checkbox(description="Two of us are playing", indent=False)
        self._fixing = w.Checkbox(description="Correct or remove a name", indent=False)
        self._nameless = button("Play with no name", on_loop(lambda: self._sit("")))
        self._back = button("Back to the game", on_loop(done))
        self._correct = Entry("Should be", "Correct it", MAX_NAME, self._rename)
        self._remove = button("Remove this name", on_loop(self._ask_to_remove))
        self._sure = row(
            button("Keep it", on_loop(self.start)), button("Remove it", on_loop(self._removed))
        )
        self._adding = w.VBox([self._new, self._two])
        self._editing = w.VBox([self._correct, row(self._remove)])
        asked = [self._heading, w.VBox([self._names]), self._adding, self._editing, self._note]
        super().__init__([*asked, self._sure, self._fixing, row(self._back, self._nameless)])
        set_visible(self._sure, False)
        classed(self, "ww-who-panel", "ww-ready", "ww-news")
        for box in (self._two, self._fixing):
            box.observe(on_loop(lambda _: self.start()), "value")

    def start(self) -> None:
        self._first = self._changing = ""
        self._note.say("")
        set_visible(self._sure, False)
        self.show()

    def show(self) -> None:
        table, fixing = self._table, self._fixing.value
        homework, names = table.sitting.homework, table.keeper.register.names
        if fixing and not names:
            self._fixing.value = fixing = False
        about = f"<p>{homework.description}.</p>" if homework else ""
        asked = "Which name?" if fixing else "And who else?" if self._first else "Who is playing?"
        self._heading.value = (
            f"<h2>{escape(homework.name if homework else title_of(table.sitting))}</h2>{about}"
            f"<h3>{asked}</h3>"
        )
        self._names.offer({"": [Tile(name, name, "") for name in names]} if names else {})
        self._names.chosen = self._changing or self._first
        self._new.label, self._new.main = "A new name" if names else "Your name", not names
        set_visible(self._adding, not fixing)
        set_visible(self._editing, bool(self._changing))
        set_visible(self._fixing, bool(names))
        set_visible(self._nameless, not homework)
        set_visible(self._back, not table.wants_pupil)

    def _tapped(self, name: str) -> None:
        if self._fixing.value:
            self.start()
            self._changing = self._correct.text = name
            self._correct.reset()
        elif not self._two.value:
            self._sit(name)
        elif not self._first or how_it_reads(name) == how_it_reads(self._first):
            self._first = "" if self._first else name
            self._note.say(f"Now tap or type who is playing with {name}." * bool(self._first))
        else:
            self._sit(self._first, name)
        self.show()

    def _typed(self, text: str) -> None:
        if name := self._name_in(text):
            self._new.reset()
            self._table.keeper.register.pupil(name).enrol()
            self._tapped(self._table.keeper.register.as_known(name))

    def _sit(self, *names: str) -> None:
        self._table.play_as(*names)
        self._two.value = self._fixing.value = False
        self.start()
        self._done()

    def _rename(self, text: str) -> None:
        if not (name := self._name_in(text)):
            return
        old, known = self._changing, self._table.keeper.register.names
        try:
            self._table.rename_pupil(old, name)
        except ValueError as error:
            self._note.say(f"{old} is unchanged. {error}", error=True)
        else:
            joined = len(self._table.keeper.register.names) < len(known)
            self._finish(
                f"{old}'s work is now with {name}'s." if joined else f"{old} is now {name}."
            )

    def _ask_to_remove(self) -> None:
        name = self._changing
        owed = any(self._table.keeper.register.pupil(name).to_hand_in.values())
        warning = " Some of their homework has not been handed in." * owed
        self._note.say(
            f"Remove {name}, with all their games and facts, for good?{warning}", error=True
        )
        set_visible(self._sure, True)

    def _removed(self) -> None:
        if name := self._changing:
            self._table.remove_pupil(name)
            self._finish(f"{name} is removed.")

    def _finish(self, news: str) -> None:
        self._fixing.value = False
        self.start()
        self._note.say(news, news=True)

    def _name_in(self, text: str) -> str:
        try:
            name, why = clean_name(text), "Type a name first."
        except ValueError:
            name, why = "", f"A name can have up to {MAX_NAME} letters. Try a shorter one."
        self._note.say("" if name else why, error=True)
        return name


class PupilBar(w.Box):
    """Over a table that asks: whose game it is and, in homework, how far it has come."""

    def __init__(self, change: Callable[[], None]) -> None:
        self._words, self._change = w.HTML(), button("", on_loop(change))
        super().__init__([self._words, self._change])
        self.add_class("ww-pupil-bar")

    def show(self, table: AskingTable) -> None:
        sitting, names = table.sitting, [pupil.name for pupil in table.pupils.values()]
        named = bool(sitting.homework or (table.asks and table.keeper.register.names))
        set_visible(self, named)
        if not named:
            return
        who = " and ".join(f"<bdi>{escape(name or 'No name')}</bdi>" for name in names)
        title = f"<b>{escape(title_of(sitting))}</b>" if sitting.homework else ""
        if sitting.homework and not sitting.game.result:
            cards, now = len(sitting.game.deal.stacks[0]), sitting.game.position
            who += f" · question {(cards - now.to_play[0]) // 2 + (not now.flip)} of {cards // 2}"
        self._words.value = f"<p>{title}<span>{who}</span></p>"
        self._change.description = f"Not {names[0]}?" if names[0] and not names[1:] else "Change"
