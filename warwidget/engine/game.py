"""A game of War as a value: it can be played, read, copied, saved and loaded."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from warwidget.engine import events as ev
from warwidget.engine import saving
from warwidget.engine.cards import Card, Pile
from warwidget.engine.chance import Chance, Shuffle, checked_seed
from warwidget.engine.checks import listed, true_or_false, whole_number
from warwidget.engine.deal import dealt
from warwidget.engine.endless import EndlessError, patience
from warwidget.engine.game_state import GameState
from warwidget.engine.gameplay import Gameplay
from warwidget.engine.hand_play import HandPlay
from warwidget.engine.notation import TypedPile, read_piles
from warwidget.engine.rules import (
    DEFAULTS,
    Rules,
    checked_rules,
    needs_new_deal,
    rules_from_data,
    rules_to_data,
)
from warwidget.engine.script import Move, Script, read_script
from warwidget.engine.seat_view import View, secret_of
from warwidget.engine.strategies import Chooser, Strategy, one_per_seat, place_in


class Game(GameState):
    """One game, dealt from `seed` or laid out from `piles` (one per player, top card first).

    With `shuffle`, each typed pile is shuffled first. The same rules and seed, with the same
    choices, snaps and time call, always give the same game.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        shuffle: bool = False,
    ) -> None:
        rules = DEFAULTS if rules is None else checked_rules(rules)
        typed = None if piles is None else read_piles(piles, rules.players)
        self._begin(Script(rules, checked_seed(seed), typed, true_or_false("shuffle", shuffle)))

    def _begin(self, script: Script) -> None:
        chance = Chance(whole_number("seed", script.seed, 0))
        if script.piles is None:
            stacks, aside = dealt(script.rules, chance.shuffled)
        else:
            stacks = tuple(map(chance.shuffled, script.piles)) if script.shuffle else script.piles
            aside = script.aside
            script.rules.ranking.check(card for stack in stacks for card in stack)
        self._script, self._deal = script, ev.Dealt(script.rules, stacks, aside)
        self._play = (HandPlay if script.rules.hand else Gameplay)(self._deal, chance)
        self._takeovers = []

    @property
    def rules(self) -> Rules:
        """The rules in force. Rules that are set during a battle wait until it is over."""
        return self._play.board.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        if fixed := needs_new_deal(checked_rules(rules), self.rules):
            raise ValueError(f"changing {listed(fixed)} needs a new deal: make a new Game")
        self._check_not_over()
        if rules != self.next_rules:
            rules.ranking.check(self._play.cards)
            self._script.add("rules", rules_to_data(rules))
            self._play.change_rules(rules)

    @property
    def view(self) -> View:
        """What the seat in turn may know: what a strategy is given."""
        play = self._choosing()
        return View(play.board, play.seen, secret_of(self.seed), self.moves)

    # Playing.

    def step(self) -> ev.Event:
        """Play everyone's flip, one round of a war, or the taking of the table; return it.

        With hands, the seat in turn plays the card that it has held longest.
        """
        return self._step(nobody_snaps=False)

    def choose(self, card: Card | str | int, *, stand_in: bool = False) -> ev.Event:
        """Play this card, such as "KH", for the seat in turn. A rank alone is any suit.

        `stand_in` notes that it was not that player's own choice.
        """
        play = self._choosing()
        return self._choose(place_in(play.board.hands[self.turn or 0], card), stand_in)

    def play_battle(self) -> ev.Event:
        """Play to the end of this battle, wars included, and return the event that ended it."""
        event = self.step()
        while self._play.board.in_battle:
            event = self.step()
        return event

    def play(self, strategies: Sequence[Chooser | Strategy | str] | None = None) -> ev.Result:
        """Play to the end, with nobody snapping.

        With hands, `strategies` has one for each seat: a function that is given a view and returns
        a card of its hand, or "random", "easy", "standard" or "expert".

        Raises ValueError if a game with no battle limit seems never to end. It can still go on.
        """
        goal = self.battles + patience(self.next_rules)
        if strategies is not None:
            self._play_with(one_per_seat(strategies, self.rules.players), goal)
        else:
            # Only a game that is already too long to save leaps, so a saved one has every battle.
            self.skip(max(saving.MAX_BATTLES - self.battles, 0) + 1)
            if self.result is None and self._play.leap(goal):
                goal = self.rules.max_battles or goal
            self.skip(max(goal - self.battles, 0))
        if self.result is None:
            raise EndlessError(self.battles, bool(self.rules.hand))
        return self.result

    def skip(self, battles: int) -> None:
        """Play on with nobody snapping, for at most this many battles."""
        board = self._play.board
        goal = board.battles + whole_number("battles", battles, 0)
        while board.result is None and board.battles < goal:
            self._step(nobody_snaps=True)

    def snap(self, seat: int, *level: int) -> ev.Event | None:
        """Take a tied table, or burn a card. Returns None if the snap changes nothing.

        If other seats snapped `level` with this one, the game draws lots among them all.
        """
        seats = list(map(self._checked_seat, (seat, *level)))
        if not self._play.just_snapped:
            self._check_snapping()
        event = self._play.snap(self._play.chance.draw_lots(seats) if level else seats[0])
        if event or level:
            self._script.add("snap", *seats)
        return event

    def may_snap(self, seat: int) -> bool:
        """Whether this seat has a card to play, or is one of the tied."""
        return self._play.may_snap(self._checked_seat(seat))

    def burn(self, seat: int) -> ev.Burned | None:
        """A snap at nothing, whatever shows now: the press may have come before a tie did."""
        seat = self._checked_seat(seat)
        self._check_snapping()
        if event := self._play.burn(seat):
            self._script.add("burn", seat)
        return event

    def call_time(self) -> None:
        """The timer rang: the game ends now, or when the battle under way is over."""
        if self.result is None and not self._play.time_called:
            self._script.add("time")
            self._play.call_time()

    # As a value.

    def save(self) -> str:
        """The game as one line of text, which is safe in a link, a chat or a file.

        It tells the hidden cards to whoever loads it. Raises ValueError past 25,000 battles.
        """
        return saving.write("game", game_to_data(self))

    @classmethod
    def load(cls, text: str) -> Self:
        """The game that `save` wrote, which goes on exactly as that one would have.

        No code is run. Raises ValueError, naming the cause.
        """
        with saving.reading("game", text) as data:
            script, orders, moves = read_script(data)
            game = cls.__new__(cls)
            game._begin(script)
            game._play.chance.orders = orders
            for move in moves:
                game._replay(move, data.get("battles", 0))
            if game.battles != data.get("battles", 0):
                raise ValueError("the moves do not give the battles")
            return game

    def restarted(self, rules: Rules | None = None) -> Self:
        """A new game from the same seed and piles, under the first rules or under `rules`."""
        rules = self._deal.rules if rules is None else checked_rules(rules)
        piles = self._script.piles and read_piles(self._script.piles, rules.players)
        game = type(self).__new__(type(self))
        game._begin(replace(self._script, rules=rules, piles=piles, moves=[], count=0))
        game._play.chance.orders = self._play.chance.orders
        return game

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _script=self._script.copy(), _play=self._play.copy())
        twin._takeovers = self._takeovers.copy()
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def _step(self, nobody_snaps: bool) -> ev.Event:
        self._check_not_over()
        self._script.add_step(nobody_snaps)
        if self._play.board.call:
            self._note_chooser(stand_in=True)
        return self._play.step(nobody_snaps)

    def _note_chooser(self, stand_in: bool) -> None:
        if len(self._takeovers) % 2 != stand_in:
            self._takeovers.append(len(self._play.log))

    def _choosing(self) -> HandPlay:
        play = self._with_hands()
        self._check_not_over()
        if not play.board.call:
            raise ValueError("it is nobody's turn, as all the cards are up: call step()")
        return play

    def _with_hands(self) -> HandPlay:
        if not isinstance(self._play, HandPlay):
            raise ValueError("nobody chooses a card without a hand: use Rules(hand=5)")
        return self._play

    def _choose(self, place: int, stand_in: bool) -> ev.Event:
        play = self._choosing()
        self._script.add("stand-in" if stand_in else "choose", place)
        self._note_chooser(stand_in)
        return play.choose(place)

    def _play_with(self, strategies: Sequence[Strategy], goal: int) -> None:
        play, script, secret = self._with_hands(), self._script, secret_of(self.seed)
        board = play.board
        self._note_chooser(stand_in=False)
        while board.result is None and board.battles < goal:
            if board.call:
                view = View(board, play.seen, secret, script.count)
                place = strategies[view.seat].place(view, board.hands[view.seat])
                script.add_choice(place)
                play.choose(place)
            else:
                script.add_step(False)
                play.settle()

    def _replay(self, move: Move, battles: int) -> None:
        match move:
            case int(steps):
                for _ in range(abs(steps)):
                    self._step(nobody_snaps=steps < 0)
                    if self.battles > battles:
                        raise ValueError("the moves go past the last battle")
            case ["snap", *seats]:
                self.snap(*seats)
            case ["burn", seat]:
                self.burn(seat)
            case ["choose" | "stand-in" as kind, place]:
                place = whole_number("place", place, 0, len(self.view.hand) - 1)
                self._choose(place, kind == "stand-in")
            case ["time"]:
                self.call_time()
            case ["rules", data]:
                self.rules = rules_from_data(data)
            case [str(name), *_]:
                raise saving.NewerError(f"the move {name[:30]!r}")
            case _:
                raise ValueError("this is no move")

    def _checked_seat(self, seat: object) -> int:
        return whole_number("seat", seat, 0, self.rules.players - 1)

    def _check_snapping(self) -> None:
        if self.rules.mode != "speed":
            raise ValueError("there is no snap in Classic War: it needs Rules(mode='speed')")
        self._check_not_over()

    def _check_not_over(self) -> None:
        if result := self._play.board.result:
            raise ValueError(
                f"the game is over ({result.reason}): read game.result, or make a new Game"
            )


def game_to_data(game: Game) -> dict[str, Any]:
    """What its saved text holds. Raises ValueError if it is too long to save."""
    return game._script.to_data(game.battles, game._play.chance.orders)


def played_with(rules: Rules, stacks: Sequence[Pile], aside: Pile, shuffle: Shuffle) -> Game:
    """A game played to its end from these stacks, with `shuffle` in place of chance.

    `shuffle(why, seat, cards)` gives the new order of some cards. The game keeps the
    answers, so it can be saved like any other.
    """
    game, piles = Game.__new__(Game), read_piles(stacks, rules.players)
    game._begin(Script(rules, seed=0, piles=piles, aside=tuple(aside)))
    game._play.chance.ask = shuffle
    game.play()
    game._play.chance.ask = None
    return game
