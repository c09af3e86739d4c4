"""A store in a folder of the host's computer, with a file for each key."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from warwidget.friends.hosted_game import hosted_sitting
from warwidget.play.library import GAMES
from warwidget.play.saved_game import SavedGame, write_game
from warwidget.play.settings import Settings
from warwidget.play.sitting import SEATING
from warwidget.play.store import THIS_TAB, Store


class FolderStore(Store):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__(self._write_file)
        self._path = path or Path(jupyter_data_dir()) / "warwidget" / "hosted"
        self.load({file.stem: text for file in self._path.glob("*.json") if (text := _read(file))})
        for file in list(self._path.glob("*.txt")):
            self._migrate(file)

    def _write_file(self, key: str, old: str | None, text: str | None) -> None:
        if key.startswith(THIS_TAB):
            self.hear(key, text)
            return
        file = self._path / f"{key}.json"
        if (found := _read(file)) != old:
            self.hear(key, found)
            return
        try:
            if text is None:
                file.unlink(missing_ok=True)
            else:
                self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
                # By way of another file, so that a crash cannot leave half a game.
                draft = file.with_suffix(".part")
                draft.write_text(text, "utf-8")
                draft.replace(file)
        except OSError as error:
            self.hear(key, old, f"{self._path} cannot be written ({error.strerror})")
        else:
            self.hear(key, text)

    def _migrate(self, file: Path) -> None:
        """The first release kept each game as its hosted text."""
        with suppress(OSError, ValueError):
            sitting = hosted_sitting(file.read_text("utf-8"))
            seating = {name: getattr(Settings(**sitting.seating), name) for name in SEATING}
            saved = SavedGame.of(replace(sitting, seating=seating), saved_at=file.stat().st_mtime)
            self.put(GAMES + file.stem, write_game(saved))
            if not self.problem:
                file.unlink()


def _read(file: Path) -> str | None:
    with suppress(OSError):
        return file.read_text("utf-8", errors="replace")
    return None
