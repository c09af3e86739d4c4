"""Typing piles and changing rules, with the game replayed at every change."""

from collections.abc import Callable, Sequence

import ipywidgets as w

from warwidget.engine.game import Game
from warwidget.engine.notation import read_pile
from warwidget.engine.rules import MAX_PLAYERS
from warwidget.teach.explain import outcome
from warwidget.teach.replay import Replay, played
from warwidget.widgets.kit.form import Field, Note, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.tutor.lesson import voice_for

# The tutor has no clock and nobody to snap, and piles are typed with any cards at all.
UNUSED_OPTIONS = ("mode", "minutes", "jokers", "deck")


class Editor(w.VBox):
    """`load` is given each good game that the controls describe."""

    def __init__(
        self, original: Replay, names: Sequence[str], load: Callable[[Replay], None]
    ) -> None:
        self._original, self._names, self._load = original, names, load
        deal = original.deal
        self._was_dealt = Game(deal.rules, original.seed).deal == deal
        self.rules_panel = RulesPanel(
            deal.rules,
            hide=UNUSED_OPTIONS,
            on_edit=on_loop(lambda _: self._edited()),
        )
        voice = voice_for(names, MAX_PLAYERS)
        self.piles = [
            Field(
                w.Textarea(description=f"Pile {seat + 1}", rows=2),
                f"{voice.whose(seat, opening=True)} cards, top first, such as 10H, A♠, Q or joker.",
            )
            for seat in range(MAX_PLAYERS)
        ]
        self.outcome = Note()
        undo = button("Undo my changes", on_loop(self._undo))
        piles = classed(w.Box(self.piles), "ww-typed-piles")
        super().__init__([piles, row(undo, self.outcome), self.rules_panel])
        self._write(original)
        self._describe(original)
        for field in self.piles:
            field.control.observe(on_loop(self._typed), "value")

    @property
    def _texts(self) -> list[str]:
        return [field.control.value for field in self.piles]

    def _typed(self, change: object) -> None:
        if not self._writing:
            self._edited()

    def _edited(self) -> None:
        rules = self.rules_panel.rules
        # A real deal keeps its later shuffles, and is dealt again for more or fewer players.
        dealt = self._was_dealt and self._texts == self._written
        readable = [self._check(seat, rules.players) for seat in range(MAX_PLAYERS)]
        replay = None
        if all(readable):
            piles = None if dealt else self._texts[: rules.players]
            try:
                replay = Replay(played(rules, self._original.seed, piles))
            except ValueError as error:
                # Each pile can be read, so together they hold too many cards.
                longest = max(self.piles[: rules.players], key=lambda f: len(f.control.value))
                longest.complain(error)
        if replay is None:
            self.outcome.say("The table keeps the last good position until this is mended.")
            return
        if dealt:
            self._write(replay)
        self._describe(replay)
        self._load(replay)

    def _check(self, seat: int, players: int) -> bool:
        field = self.piles[seat]
        set_visible(field, seat < players)
        try:
            read_pile(field.control.value, f"pile {seat + 1}")
        except ValueError as error:
            field.complain(error)
            return seat >= players
        field.explain()
        return True

    def _undo(self) -> None:
        self.rules_panel.rules = self._original.deal.rules
        self._write(self._original)
        self._describe(self._original)
        self._load(self._original)

    def _write(self, replay: Replay) -> None:
        texts = [" ".join(map(str, stack)) for stack in replay.deal.stacks]
        self._written = texts + [""] * (MAX_PLAYERS - len(texts))
        self._writing = True
        for seat, field in enumerate(self.piles):
            field.control.value = self._written[seat]
            self._check(seat, len(texts))
        self._writing = False

    def _describe(self, replay: Replay) -> None:
        self.outcome.say(outcome(replay, voice_for(self._names, replay.deal.rules.players)))
