"""A hosted game's saved text, and the folder in which the host's computer keeps such texts.

The text is the game's own, with its people and its timer added, so any table can open it.
"""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from jupyter_core.paths import jupyter_data_dir

from warwidget.engine import saving
from warwidget.engine.game import Game, game_to_data
from warwidget.play.progress import Progress
from warwidget.play.saved_game import read_progress
from warwidget.play.settings import Settings

MOST_GAMES = 10


class HostedGame(NamedTuple):
    """`people` has a name for each person's seat, and None for a computer's."""

    game: Game
    people: tuple[str | None, ...]
    progress: Progress

    def save(self) -> str:
        table = {"people": self.people, "progress": asdict(self.progress)}
        return saving.write("game", game_to_data(self.game) | {"table": table})

    @classmethod
    def load(cls, text: str) -> "HostedGame":
        """A game that was not hosted names nobody. Raises ValueError, in a player's words."""
        game = Game.load(text)
        with saving.reading("game", text) as data:
            table = data.get("table", {"people": (), "progress": asdict(Progress())})
            people = Settings(people=table["people"]).people[: game.rules.players]
            return cls(game, people, read_progress(**table["progress"]))


class GameFolder:
    """One file a game. `problem` says why the last could not be written, or is ""."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or Path(jupyter_data_dir()) / "warwidget" / "hosted"
        self.problem = ""

    def latest(self) -> tuple[str, HostedGame] | None:
        """The newest game that can be opened, with its name. Others are left as they are."""
        for file in self._files():
            with suppress(OSError, ValueError):
                return file.stem, HostedGame.load(file.read_text("utf-8"))
        return None

    def keep(self, name: str, text: str) -> None:
        try:
            self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
            # By way of another file, so that a crash cannot leave half a game.
            draft = self._path / f"{name}.part"
            draft.write_text(text, "utf-8")
            draft.replace(draft.with_suffix(".txt"))
            for file in self._files()[MOST_GAMES:]:
                file.unlink(missing_ok=True)
            self.problem = ""
        except OSError as error:
            self.problem = f"This game is not being saved in {self._path}: {error.strerror}."

    def forget(self, name: str) -> None:
        with suppress(OSError):
            (self._path / f"{name}.txt").unlink()

    def _files(self) -> list[Path]:
        return sorted(self._path.glob("*.txt"), key=lambda file: -file.stat().st_mtime_ns)
