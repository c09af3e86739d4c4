"""One text for a whole class: a game's own, or its rules', with what to ask added."""

from warwidget.engine import saving
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.play.settings import Settings


def with_asking(shared: Game | Rules, ask: str | None) -> str:
    text = shared.save()
    if not ask:
        return text
    kind = saving.kind_of(text)
    with saving.reading(kind, text) as data:
        return saving.write(kind, data | {"ask": ask})


def asking_in(text: str) -> str | None:
    """Raises ValueError, in a player's words."""
    with saving.reading(saving.kind_of(text), text) as data:
        return Settings(ask=data.get("ask")).ask


def read_shared(text: str) -> tuple[Game | Rules, str | None]:
    """What any text from Share holds, and what it asks. Raises ValueError likewise."""
    load = Game.load if saving.kind_of(text) == "game" else Rules.load
    return load(text), asking_in(text)
