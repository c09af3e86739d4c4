"""What an address on the site opens: a game by name, or a shared text. Both are only data."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote

from warwidget.engine.game import Game
from warwidget.engine.rules import DEFAULTS, preset_name
from warwidget.play.kinds import Kind, name_of
from warwidget.play.maths.class_text import with_asking
from warwidget.play.settings import Settings
from warwidget.play.sitting import Sitting, shared_sitting, sitting_in
from warwidget.play.table import Place, Table
from warwidget.webpage.names import LAB, LEARN, NAMES, PLAY, PRESETS, slug
from warwidget.widgets.kit.root import Root
from warwidget.widgets.table.widget import TableWidget

CLASSROOM = "classroom"
LONGEST_NAME = 40
# Each player wins a battle, and the third is a war.
LESSON_SEED = 232
# Told the address that a page should now show, and its game's name.
Moved = Callable[[str, str], None]


def widget_at(address: str, moved: Moved, page: str = "") -> Root:
    """`page` stands for one entry in a tab's history. Raises ValueError, in a player's words."""
    text = unquote(address)
    name = slug(text)
    if name == LEARN:
        from warwidget.widgets.tutor.widget import Tutor

        return Tutor(seed=LESSON_SEED)
    if name == CLASSROOM or text.lower().startswith("warwork"):
        return _classroom("" if name == CLASSROOM else text, moved)
    if name == LAB:
        from warwidget.widgets.lab.widget import Lab

        return Lab()
    if name == PLAY:
        first = Sitting(Game(), "open")
    elif preset := PRESETS.get(name):
        first = shared_sitting(*Kind(DEFAULTS).switched_to(preset))
    elif len(text) <= LONGEST_NAME and "." not in text:
        raise ValueError(f"There is no game called “{text}” here.")
    else:
        first = sitting_in(text)
    given = () if name == PLAY else ("homework",) if first.homework else ("rules", "ask")
    place = Place(page, given, returns=True)
    widget = TableWidget(first, Settings(), place)
    _keep_address(widget.table, first.origin, address, moved)
    return widget


def address_of(kind: Kind) -> str:
    preset = preset_name(kind.rules)
    named = preset and kind == Kind(DEFAULTS).switched_to(preset)
    return NAMES[preset] if preset and named else with_asking(*kind)


def _classroom(code: str, moved: Moved) -> Root:
    from warwidget.widgets.classroom.widget import Classroom

    room = Classroom()

    def take_in() -> None:
        if code:
            with suppress(ValueError):  # The classroom says what is wrong with it.
                room.add(code)
        # The address loses the pupil's name and work, which are now in the class.
        moved(CLASSROOM, "For teachers")

    room.when_loaded(take_in)
    return room


def _keep_address(table: Table, origin: str, link: str, moved: Moved) -> None:
    """A link to a game stays while that game is on the table. Otherwise it is that of the kind."""
    shown = None

    def follow() -> None:
        nonlocal shown
        linked = bool(origin) and table.sitting.origin == origin
        if (linked, table.kind, homework := table.sitting.homework) == shown:
            return
        shown = linked, table.kind, homework
        if homework:
            moved(homework.save(), "Homework")
        else:
            moved(link if linked else address_of(table.kind), name_of(table.rules))

    table.watch(follow)
    if table.place.given:
        follow()
