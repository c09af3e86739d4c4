"""The tutor: any game of War, a step at a time, with the rule behind each step."""

from collections.abc import Sequence

from warwidget.engine.checks import counted, refusal
from warwidget.engine.game import Game
from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import Rules
from warwidget.teach.scenario import Original
from warwidget.widgets.tutor.stepper import Stepper


class Tutor(Stepper):
    """Steps forward and back through a game, saying what happened and which rule decided it.

    game: a Game to go over, as far as it has been played. It is left as it is.
    rules, seed, piles: in place of `game`, a new game as for `Game`, played to its end.
    names: one for each player.
    title: a line of text above the table.
    start: where to open: "deal", "end", or the number of a battle.
    xray: whether face-down cards show. By default, they do in a game with hands.

    `step` (0 is the deal) and `xray` are traits, to set and observe.
    """

    def __init__(
        self,
        game: Game | None = None,
        *,
        rules: Rules | None = None,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        names: Sequence[str] | None = None,
        title: str = "",
        start: int | str = "deal",
        xray: bool | None = None,
    ) -> None:
        if game is None:
            original = Original.afresh([Rules() if rules is None else rules], seed, piles)
        elif not isinstance(game, Game):
            raise TypeError(refusal("game", game, "a Game (give cards as piles=[...])"))
        elif any(given is not None for given in (rules, seed, piles)):
            raise TypeError("a Game has its own rules, seed and piles: give it, or them, not both")
        else:
            original = Original.of(game)
        xray = bool(original.scenario.rule_sets[0].hand) if xray is None else xray
        super().__init__(original, names, title, start, xray)

    def __repr__(self) -> str:
        replay = self._panes[0].replay
        return f"<Tutor: {counted(replay.battles, 'battle')} under {replay.deal.rules!r}>"
