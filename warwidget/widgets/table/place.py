"""What tells one table from another, so that each is offered the game that it lost."""

from hashlib import sha256

from IPython.core.getipython import get_ipython

from warwidget.engine.game import Game
from warwidget.play.library import Place


def place_of(game: Game, *, rules_given: bool, seed_given: bool) -> Place:
    given = (
        game.deal.rules.save() if rules_given else None,
        game.seed if seed_given else None,
        game.deal.stacks if game.typed else None,
    )
    setup = sha256(repr(given).encode()).hexdigest()[:16] if given != (None,) * 3 else ""
    kernel = getattr(get_ipython(), "kernel", None)
    return Place(setup, kernel.get_parent().get("metadata", {}).get("cellId", "") if kernel else "")
