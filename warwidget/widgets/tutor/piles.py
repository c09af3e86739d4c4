"""The editor's cards: a box to type each pile in."""

from collections.abc import Callable, Sequence

import ipywidgets as w

from warwidget.engine.cards import Pile, written
from warwidget.engine.notation import read_pile, read_piles
from warwidget.engine.options import MAX_PLAYERS
from warwidget.play.narration import Voice
from warwidget.widgets.kit.form import Field, set_visible
from warwidget.widgets.kit.loop import on_loop


class PilesForm(w.Box):
    """`on_edit` hears of what a person typed. A seat that leaves keeps its text."""

    def __init__(self, voice: Voice, on_edit: Callable[[], None]) -> None:
        self.fields = [
            Field(
                w.Textarea(description=f"Pile {seat + 1}", rows=2),
                f"{voice.whose(seat, opening=True)} cards, top first, such as 10H, A♠, Q or joker.",
            )
            for seat in range(MAX_PLAYERS)
        ]
        super().__init__(self.fields)
        self.add_class("ww-typed-piles")
        self._writing = False
        for field in self.fields:
            field.control.observe(lambda _: self._writing or on_loop(on_edit)(), "value")

    def write(self, piles: Sequence[Pile]) -> None:
        self._writing = True
        for seat, field in enumerate(self.fields):
            field.control.value = written(piles[seat]) if seat < len(piles) else ""
        self._writing = False
        self.read(len(piles))

    def read(self, players: int) -> tuple[Pile, ...] | None:
        """Show this many piles, and give their cards: or None, with each mistake named."""
        for seat, field in enumerate(self.fields):
            set_visible(field, seat < players)
            field.explain()
        if not all([self._is_readable(seat) for seat in range(players)]):  # noqa: C419
            return None
        try:
            return read_piles(self._texts[:players], players)
        except ValueError as error:
            # Each pile can be read, so together they hold too many cards.
            max(self.fields[:players], key=lambda field: len(field.control.value)).complain(error)
            return None

    def hold(self, piles: Sequence[Pile]) -> bool:
        """Whether just these cards are typed, however they are spelled."""
        try:
            return (
                read_piles(self._texts, MAX_PLAYERS) == (*piles, *[()] * MAX_PLAYERS)[:MAX_PLAYERS]
            )
        except ValueError:
            return False

    @property
    def _texts(self) -> list[str]:
        return [field.control.value for field in self.fields]

    def _is_readable(self, seat: int) -> bool:
        try:
            read_pile(self._texts[seat], f"pile {seat + 1}")
        except ValueError as error:
            self.fields[seat].complain(error)
            return False
        return True
