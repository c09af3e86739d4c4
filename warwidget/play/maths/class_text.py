"""One text for a whole class: a game's own, with what to ask added, so that any table opens it."""

from warwidget.engine import saving
from warwidget.engine.game import Game
from warwidget.play.settings import Settings


def with_asking(game: Game, ask: str | None) -> str:
    if not ask:
        return game.save()
    with saving.reading("game", game.save()) as data:
        return saving.write("game", data | {"ask": ask})


def asking_in(text: str) -> str | None:
    """Raises ValueError, in a player's words."""
    with saving.reading("game", text) as data:
        return Settings(ask=data.get("ask")).ask
