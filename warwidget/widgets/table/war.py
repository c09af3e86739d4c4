"""The table as a notebook's code sees it: arguments, traits and a few members."""

from collections.abc import Sequence
from copy import copy
from typing import Any

import traitlets as t
from IPython.core.getipython import get_ipython

from warwidget.engine.checks import known_options, refusal
from warwidget.engine.game import Game
from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import Rules, checked_rules
from warwidget.engine.strategies import Chooser, checked_strategy
from warwidget.play.maths.answers import Answer
from warwidget.play.school.homework import Homework, checked_homework
from warwidget.play.settings import SETTINGS, Settings
from warwidget.play.sitting import Sitting, code_origin, homework_sitting
from warwidget.play.table import Place
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.table.widget import TableWidget

ARGUMENTS = ("rules", "seed", "piles", "game", "homework", "strategy")


class War(TableWidget):
    """A game of War on a drawn table.

    rules, seed, piles: as for `Game`.
    game: in place of those, a Game to go on with. The table plays a copy.
    homework: in place of rules, a Homework. The table asks who is playing, unless given `people`.
    skill: "easy", "standard" or "expert", for the computer in Speed War and with a hand.
    strategy: a function of a view, by which the computer picks its cards in place of its skill.
    speed: "slow", "normal" or "fast".
    countdown, sound, meter: True or False.
    people: a name for each person's seat, and None for a computer's.
    snap_keys: each seat's key, for people who share a keyboard.
    ask: "winner" has the player say who wins each flip, and "score" first what their cards are
        worth. None asks nothing.

    All but `seed`, `piles`, `game` and `homework` are traits, to set and observe. What is not
    given here comes from the options saved in the browser.
    """

    # Not `t.Any`, which lets None pass unheard.
    rules, strategy, skill, speed, countdown = (t.TraitType[Any, Any](None) for _ in range(5))
    sound, meter, people, snap_keys, ask = (t.TraitType[Any, Any](None) for _ in range(5))
    # What the table has just said that a trait is, and so need not be told.
    _mirrored: tuple[str, object] = "", None

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        *,
        game: Game | None = None,
        homework: Homework | None = None,
        strategy: Chooser | str | None = None,
        **settings: Any,
    ) -> None:
        # Bad input is refused before any widget is made.
        known_options("War", settings, (*ARGUMENTS, *SETTINGS))
        if homework is not None:
            first = _set(homework, seed, settings, rules, piles, game, strategy)
            place = Place(_cell(), {*settings, "homework"})
            super().__init__(first, Settings(**settings), place)
            return
        if strategy is not None:
            checked_strategy(strategy)
            rules = rules or (None if game else Rules.preset("Pick your card"))
        first = _dealt(rules, seed, piles) if game is None else _given(game, rules, seed, piles)
        # Asking that came with a maths tile must not follow into a notebook's other games.
        given = {*settings, *("rules", "ask") * bool(rules or game)}
        origin = code_origin(
            first.game, rules_given="rules" in given, seed_given=(seed, game) != (None, None)
        )
        super().__init__(first, Settings(**settings), Place(_cell(), given, origin), strategy)
        self._mirror("strategy", strategy)

    @property
    def game(self) -> Game:
        """The game being shown."""
        return self.table.match.game

    @property
    def answers(self) -> list[Answer]:
        """Each question of this game so far, with its answer and the seconds that it took."""
        return list(self.table.match.progress.answers)

    def new_game(
        self,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        *,
        rules: Rules | None = None,
    ) -> None:
        """Deal again, under the table's rules or new ones. The table offers to undo it."""
        self.table.begin(_dealt(self.rules if rules is None else rules, seed, piles))

    def __repr__(self) -> str:
        homework = self.table.sitting.homework
        return f"War(homework={homework!r})" if homework else f"War({self.rules!r})"

    def _show(self) -> None:
        super()._show()
        for name in ("rules", *SETTINGS):
            self._mirror(
                name, getattr(self.table if name == "rules" else self.table.settings, name)
            )

    def _mirror(self, name: str, value: object) -> None:
        if getattr(self, name) != value:
            self._mirrored = name, value
            setattr(self, name, value)

    # Not an observer, which would miss a value that is set to win over a saved one that it equals.
    @t.validate("rules", "strategy", *SETTINGS)
    def _pass_on(self, proposal: Any) -> Any:
        name, value = proposal["trait"].name, proposal["value"]
        mirrored, self._mirrored = self._mirrored, ("", None)
        if (name, value) == mirrored:
            return value
        if name == "rules":
            checked_rules(value)
        elif name != "strategy":
            value = getattr(Settings(**{name: value}), name)
        elif value is not None:
            checked_strategy(value)
        on_loop(lambda: self.table.set(**{name: value}))()
        return value


def _dealt(rules: Rules | None, seed: int | None, piles: Sequence[TypedPile] | None) -> Sitting:
    return Sitting(Game(rules, seed, piles), "open" if seed is None and piles is None else "chosen")


def _given(game: object, *others: object) -> Sitting:
    if not isinstance(game, Game):
        raise TypeError(refusal("game", game, "a Game (for a saved text, use Game.load(text))"))
    if any(given is not None for given in others):
        raise TypeError("a Game has its own rules, seed and piles: give it, or them, not both")
    return Sitting(copy(game))


def _set(homework: object, seed: int | None, settings: dict[str, Any], *others: object) -> Sitting:
    if any(given is not None for given in others) or settings.get("ask", "score") != "score":
        raise TypeError(
            "a Homework has its own rules, cards and asking: give it, or them, not both"
        )
    people = Settings(people=settings.get("people", [""])).people
    if people[0] is None or any(name is not None for name in people[2:]):
        raise ValueError(refusal("people", settings["people"], "one name or two, for homework"))
    return homework_sitting(checked_homework(homework), seed, people)


def _cell() -> str:
    kernel = getattr(get_ipython(), "kernel", None)
    return kernel.get_parent().get("metadata", {}).get("cellId", "") if kernel else ""
