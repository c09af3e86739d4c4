"""A table's whole state, with no page: it takes commands, and gives one signal when it changes.

Its promises are in docs/architecture/table.md. What it offers and says is in prompts.py.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from warwidget.engine.game import Game
from warwidget.engine.rules import PRESETS, Rules, preset_name, seated
from warwidget.engine.strategies import checked_strategy
from warwidget.play.changes import change_rules, restarted
from warwidget.play.clock import Clock
from warwidget.play.commands import carry_out
from warwidget.play.keeper import Keeper, Left
from warwidget.play.kinds import OWN, Kind
from warwidget.play.match import Match
from warwidget.play.names import MAX_NAME, check_distinct
from warwidget.play.progress import Progress
from warwidget.play.record import finished, why_not_recorded
from warwidget.play.saved_game import SavedGame
from warwidget.play.scenes import Screen
from warwidget.play.settings import Settings
from warwidget.play.sitting import LINK, SEATING, Sitting, sitting_in
from warwidget.play.status import Pause
from warwidget.play.store import Store

# Another game is offered until this many battles have been played since one came to the table.
SECOND_THOUGHTS = 5


class Place(NamedTuple):
    """Where a table stands. `given` names what it was told, which wins over the saved options.

    `origin` stands for the arguments in a notebook's cell. A page that `returns`, as the site's do,
    takes up the game that it had, unasked.
    """

    page: str = ""
    given: Collection[str] = ()
    origin: str = ""
    returns: bool = False


class Table:
    """`now` gives the date, in seconds. `rules` are the game's, with any change that waits."""

    rules: Rules
    _sitting: Sitting

    def __init__(
        self,
        first: Sitting,
        settings: Settings,
        place: Place,
        store: Store,
        clock: Clock,
        now: Callable[[], float],
        strategy: object = None,
    ) -> None:
        self.place, self.store, self._refusal = place, store, ""
        self.keeper = Keeper(store, place.page, place.returns, now)
        self._given = set(place.given)
        self._watchers: list[Callable[[], None]] = []
        self._left: Left | None = None
        self._first_key, self._arrived, self._busy = first.key, False, False
        self.match = Match(first.game, (), settings, clock, self._follow)
        self.match.strategy = None if strategy is None else checked_strategy(strategy)
        with self._changing():
            self._load(first, show=False)
        store.watch(self._follow)

    def watch(self, watcher: Callable[[], None]) -> None:
        self._watchers.append(watcher)

    def join(self, screen: Screen) -> None:
        self.match.audience.join(screen)
        self.match.redraw(deal=not self.match.started)

    def close(self) -> None:
        self._busy = True
        self.match.close()

    # What is so.

    @property
    def sitting(self) -> Sitting:
        """The game on the table, as it stands."""
        seating = {name: getattr(self.settings, name) for name in SEATING}
        waiting = None if self.rules == self.match.game.next_rules else self.rules
        return replace(
            self._sitting, seating=seating, progress=self.match.progress, waiting=waiting
        )

    @property
    def settings(self) -> Settings:
        return self.match.settings

    @property
    def kind(self) -> Kind:
        return Kind(self.rules, self.settings.ask)

    @property
    def is_young(self) -> bool:
        """Whether so little has been played here that another game may still be wanted."""
        return self.match.game.battles - self._battles_at_first < SECOND_THOUGHTS

    @property
    def left(self) -> Sitting | None:
        """The game that Undo would bring back."""
        return self._left.sitting if self._left and self.is_young else None

    @property
    def has_typed_piles(self) -> bool:
        return self._sitting.has_typed_piles

    def is_theirs(self, game: SavedGame) -> bool:
        return self.keeper.is_theirs(game, self.sitting)

    @property
    def trouble(self) -> str:
        return f"{self._refusal} {self.keeper.trouble(self._spared)}".strip()

    @property
    def lost_game(self) -> str | None:
        """The key of a saved game that whoever has just come to this table may have wanted."""
        own, keeper = self.sitting, self.keeper
        if own.key != self._first_key or not self.is_young or self.match.over:
            return None
        if own.origin.startswith(LINK):
            key = keeper.library.further(own.origin, own.key)
            return key if key and self.is_theirs(keeper.library.games[key]) else None
        named = self.place.returns and bool(self.place.given)
        return keeper.lost_game(own, self._strategy_name, same_name=named)

    # Commands that change the rules or the settings.

    def set(self, **values: Any) -> None:
        """From code: `rules`, `strategy` and any setting. They are not remembered."""
        with self._changing():
            self._given |= values.keys()
            rules, match = values.pop("rules", self.rules), self.match
            before = match.players, match.settings.ask, match.strategy
            if "strategy" in values:
                strategy = values.pop("strategy")
                match.strategy = None if strategy is None else checked_strategy(strategy)
            match.settings = replace(match.settings, **values)
            self._seat()
            if (match.players, match.settings.ask, match.strategy) != before:
                match.change_players()
            self._change_rules(rules)

    def edit(self, **values: Any) -> None:
        """From a person: as `set`, and remembered. Raises ValueError, in their words."""
        with self._changing():
            if "people" in values:
                check_distinct(Settings(people=values["people"]).people[: self.rules.players])
            self.set(**values)
            own = self.keeper.options.own
            asking_own = "ask" in values and own and own.rules == self.rules
            edited = ("rules" in values or asking_own) and not preset_name(self.rules)
            self.keeper.remember(self.rules, self.settings, values, self.kind if edited else None)

    # Commands that change the game.

    def give(self, command: str, screen: Screen, hosting: bool = True) -> None:
        """One of commands.py, from a screen's buttons or keys."""
        with self._changing():
            carry_out(command, self, screen, hosting)

    def pick(self, tile: str) -> None:
        """Play a tile's game now. A deal that was asked for in code, and is untouched, is kept."""
        own = self.keeper.options.own if tile == OWN else None
        if not (kind := self.kind.switched_to(tile) if tile in PRESETS else own):
            return
        with self._changing():
            rules, game = self._fitted(kind.rules), self.match.game
            if rules == game.rules and not (game.result or self._sitting.homework):
                self.set(rules=rules, ask=kind.ask)
                self.keeper.remember(rules, self.settings, ("rules", "ask"))
                return
            coded = self.place.origin and self._sitting.origin == self.place.origin
            untouched = coded and self._sitting.key == self._first_key and not self.match.started
            if untouched and (same := restarted(game, rules)):
                sitting = Sitting(same, self._sitting.standing)
                self._first_key = sitting.key
            else:
                sitting = self._dealt_again(rules)
            self.choose(replace(sitting, seating={"ask": kind.ask}))

    def open(self, text: str) -> None:
        """A link, or a text from Share. Raises ValueError, in a player's words."""
        with self._changing():
            sitting = sitting_in(text)
            self._first_key = sitting.key if sitting.origin else ""
            self.choose(sitting)

    def resume(self, key: str) -> None:
        with self._changing():
            try:
                self.choose(self.keeper.take_up(key))
                self._given.add("people")
            except ValueError as error:
                self._refusal = str(error)

    def delete(self, key: str) -> None:
        with self._changing():
            self._left = None if self._left and self._left.sitting.key == key else self._left
            self.keeper.library.delete(key)

    def deal_again(self, **seating: Any) -> None:
        again = replace(self._dealt_again(self.rules), seating=seating)
        (self.choose if seating else self.begin)(again)

    def deal_deck(self) -> None:
        self.begin(self._shuffled(self.rules))

    def replay(self) -> None:
        practice, homework = self.match.progress.practice, self._sitting.homework
        again = Sitting(self.match.game.restarted(), progress=Progress(practice=practice))
        again = replace(again, homework=homework, waiting=self.rules if practice else None)
        (self.begin if again.rules == self.rules else self.choose)(again)

    def skip(self) -> None:
        """A skip that has a cost has to be asked for twice."""
        match, cost = self.match, self._cost_of_skipping
        if cost and match.status.pause not in (cost, "endless"):
            match.pause(cost)
        else:
            match.skip()

    def choose(self, sitting: Sitting) -> None:
        """Begin a game that a person has chosen, and remember its kind for the next table."""
        with self._changing():
            before = self.settings
            self.begin(sitting)
            changed = (n for n in SEATING if getattr(before, n) != getattr(self.settings, n))
            if not sitting.homework:
                self.keeper.remember(self.rules, self.settings, ("rules", "ask", *changed))

    def begin(self, sitting: Sitting) -> None:
        """Put another game on the table. Undo is offered if anything could be missed."""
        with self._changing():
            match, old, own = self.match, self.sitting, self.keeper.options.own
            under_way = match.started and not match.over
            piles_go = self.has_typed_piles and not sitting.game.typed
            # On the site, one's own rules have their tile on another page.
            own_tile = own and own.rules == self.rules and not self.place.returns
            has_tile = preset_name(self.rules) or own_tile
            rules_go = sitting.rules != self.rules and not has_tile
            left: Left | None = self.keeper.put_aside(
                old, self._strategy_name, under_way, self._spared
            )
            if not under_way and self.left:
                left = None if self.left.key == sitting.key else self._left
            elif not (under_way or piles_go or rules_go):
                left = None
            self._left = left
            self._load(sitting)

    def undo(self) -> None:
        with self._changing():
            if self.left and (left := self._left):
                self.keeper.put_aside(self.sitting, self._strategy_name, False, self._spared)
                self._left = None
                self._load(left.sitting)
                self.keeper.put_back(left)

    # What a hosted table does otherwise.

    def _seat(self) -> None:
        """Called before any new line-up is shown."""
        rules = self.match.game.rules
        self.match.players = self.settings.players(rules.players, self._strategy_name or "Computer")

    @property
    def _cost_of_skipping(self) -> Pause:
        counts = self._sitting.standing == "open" and not why_not_recorded(self.match)
        return "record" if counts and self.match.way.takes_skill else ""

    def _fitted(self, rules: Rules) -> Rules:
        return rules

    def _shuffled(self, rules: Rules) -> Sitting:
        return Sitting(Game(rules), "open")

    def _restarted(self, rules: Rules) -> Game | None:
        """The deal on the table, of which no card has been played, under other rules."""
        return restarted(self.match.game, rules)

    # Within.

    @property
    def _strategy_name(self) -> str:
        strategy = self.match.strategy
        return strategy.name[:MAX_NAME] if strategy and self.match.game.rules.hand else ""

    @property
    def _spared(self) -> list[str]:
        return [sitting.key for sitting in (self._sitting, self.left) if sitting]

    def _dealt_again(self, rules: Rules) -> Sitting:
        """A fresh shuffle or, if the piles were typed and still suit, the same piles."""
        game = self.match.game
        if self.has_typed_piles and restarted(game, rules):
            return Sitting(Game(rules, piles=game.deal.stacks))
        return self._shuffled(rules)

    def _change_rules(self, rules: Rules) -> None:
        rules, match = self._fitted(rules), self.match
        if rules == self.rules:
            return
        self.rules, self._sitting = rules, replace(self._sitting, homework=None)
        if not match.started and not match.game.result and (fresh := self._restarted(rules)):
            anew = fresh.piles != match.game.piles
            self._load(replace(self.sitting, game=fresh, waiting=None), deal=anew)
        else:
            change_rules(match, rules)

    def _load(self, sitting: Sitting, deal: bool = True, show: bool = True) -> None:
        match = self.match
        self._sitting = replace(sitting, origin=sitting.origin or self.place.origin)
        self.rules = sitting.rules
        self._battles_at_first, self._refusal = sitting.game.battles, ""
        match.settings = replace(match.settings, **sitting.seating)
        match.load(sitting.game, sitting.progress)
        self._seat()
        self.keeper.take_over(self.sitting)
        if show:
            match.redraw(deal and not match.started)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Whatever happens inside, watchers hear of it once, at the end."""
        busy, self._busy = self._busy, True
        try:
            yield
        finally:
            self._busy = busy
            self._follow()

    def _follow(self) -> None:
        if self._busy:
            return
        self._busy = True
        try:
            if self.store.loaded and not self._arrived:
                self._arrived = True
                self._take_up_options()
                if self.place.returns and self._sitting.key == self._first_key:
                    self._return()
            self._count()
            key = self.keeper.follow(self.sitting, self.match, self._strategy_name, self._spared)
            self._sitting = replace(self._sitting, key=key)
        finally:
            self._busy = False
        for watcher in self._watchers:
            watcher()

    def _count(self) -> None:
        sitting = self._sitting
        if sitting.standing != "open":
            return
        if self.keeper.has_counted(sitting.id):
            self._sitting = replace(sitting, standing="counted")
        elif self.match.over:
            game = finished(self.match, sitting.id)
            self._sitting = replace(sitting, standing="counted" if game else "unfit")
            if game:
                self.keeper.count(game)

    # Once the store has been read.

    def _take_up_options(self) -> None:
        saved, game, given = self.keeper.options, self.match.game, self._given
        values = vars(saved.settings) | {"rules": saved.rules}
        if game.typed:
            # Typed piles say for themselves how many are playing.
            with suppress(ValueError):
                values["rules"] = self.rules
                values["rules"] = seated(replace(saved.rules, head_start=None), game.rules.players)
        if self._sitting.key != self._first_key or self._sitting.homework:
            given = given | {"rules", *SEATING}
        told = set(self._given)
        self.set(**{name: value for name, value in values.items() if name not in given})
        self._given = told

    def _return(self) -> None:
        if sitting := self.keeper.bookmarked():
            self._load(sitting)
            self._first_key = "" if sitting.key in self.keeper.library.games else sitting.key
            self._given.add("people")
        elif not self.place.given:
            self._continue_the_last()
        elif not self._sitting.homework:
            self.keeper.remember(self.rules, self.settings, ("rules", "ask"))

    def _continue_the_last(self) -> None:
        if (key := self.lost_game) and not self.keeper.library.games[key].left:
            self.resume(key)
            self._left = None
