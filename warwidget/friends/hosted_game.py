"""A hosted game's saved text: its own, with its people and timer added, so any table opens it."""

from warwidget.engine import saving
from warwidget.engine.game import Game, game_to_data
from warwidget.play.progress import Progress
from warwidget.play.saved_game import read_progress
from warwidget.play.settings import Settings
from warwidget.play.sitting import Sitting


def hosted_text(sitting: Sitting) -> str:
    """Raises ValueError if the game is too long to save."""
    people = sitting.seating["people"][: sitting.game.rules.players]
    table = {"people": people, "progress": vars(sitting.progress)}
    return saving.write("game", game_to_data(sitting.game) | {"table": table})


def hosted_sitting(text: str) -> Sitting:
    """A game that was not hosted names nobody. Raises ValueError, in a player's words."""
    game = Game.load(text)
    with saving.reading("game", text) as data:
        table = data.get("table", {"people": (), "progress": vars(Progress())})
        seating = {"people": Settings(people=table["people"]).people}
        return Sitting(game, seating=seating, progress=read_progress(**table["progress"]))
