"""With hands: each plays a card in turn, and the game runs on to the next person's choice."""

from dataclasses import replace

from warwidget.engine.strategies import StrategyError, checked_strategy
from warwidget.play.director import Director
from warwidget.play.hand_director import HandDirector
from warwidget.play.narration import Voice
from warwidget.play.scenes import Screen
from warwidget.play.status import State, Status, Turn
from warwidget.play.ways.way import Way

# What a shared screen sends in place of a card, when the person in turn is ready to look.
UNCOVER = "uncover"
STAND_IN = checked_strategy("standard")


class Picking(Way):
    """Computers wait to be told to go on after a pause, and before a game's first card."""

    takes_skill = True
    _going = False
    # The move at which a hand was uncovered, and at which a strategy failed, with the words.
    _uncovered_at: int | None = None
    _failure = (-1, "")

    @staticmethod
    def commands(status: Status, seats: tuple[int, ...], hosting: bool) -> tuple[str, ...]:
        if not (turn := status.turn):
            return ()
        if turn.stalled:
            return ("go-on",)
        return ("pause",) * (status.running and (turn.computer or status.seconds_left is not None))

    @staticmethod
    def hint(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
        turn, voice = status.turn, Voice(status.names)
        if not turn or turn.computer or turn.seat is None:
            return "Press Go on when you are ready." if turn and turn.stalled else ""
        if turn.seat not in seats:
            return f"Waiting for {voice.who(turn.seat)} to pick a card."
        if len(seats) > 1 and not turn.uncovered:
            return "Pass the screen, and look away while others choose."
        return "Tap a card, press the key above it, or use the arrows and Enter."

    def director(self, seats: tuple[int, ...]) -> Director:
        return HandDirector(self._company.players, seats, self._company.settings, self._uncovered)

    def status(self, status: Status) -> Status:
        game, waits = self._game, self._waits_for_person
        turn = Turn(
            game.turn,
            computer=not waits,
            stalled=not (waits or self._going),
            uncovered=self._uncovered,
            fault=self._failure[1] if self._failure[0] == game.moves else "",
        )
        return status if game.result else replace(status, turn=turn)

    @property
    def goes_on(self) -> bool:
        return self._going and not self._game.result and not self._waits_for_person

    def flip(self, screen: Screen) -> State | None:
        return None if self._waits_for_person else "manual"

    def reply(self, screen: Screen, value: object, now: float) -> bool:
        """`value` is a card as it is typed, or UNCOVER."""
        game = self._game
        if game.turn not in screen.seats:
            return False
        if len(screen.seats) > 1 and not self._uncovered:
            # A second tap on the card just played must not uncover the next person's hand.
            ready = value == UNCOVER and not self._audience.is_watching(screen)
            self._uncovered_at = game.moves if ready else None
            return ready
        card = next((card for card in game.view.hand if repr(card) == value), None)
        if card:
            game.choose(card)
            self._play_on()
        return card is not None

    def advance(self) -> None:
        self._play_on()

    def skip(self, battles: int) -> bool:
        game, goal = self._game, self._game.battles + battles
        while not game.result and game.battles < goal:
            self._progress.snaps_skipped |= self._waits_for_person
            if not self._move():
                return False
        return True

    def stop(self) -> None:
        self._going = False

    @property
    def _uncovered(self) -> bool:
        return self._uncovered_at == self._game.moves

    @property
    def _waits_for_person(self) -> bool:
        seat = self._game.turn
        return seat is not None and not self._company.players[seat].computer

    def _play_on(self) -> None:
        """To a person's choice or, if none is coming, to the end of a battle."""
        game, players, battles = self._game, self._company.players, self._game.battles
        self._going = True
        while self._going and not game.result and not self._waits_for_person:
            call = game.position.call
            if game.battles > battles and call and all(players[s].computer for s in call.seats):
                return
            self._going = self._move()

    def _move(self) -> bool:
        """Make the next move, with Standard standing in for a person. False if a strategy fails."""
        game, company = self._game, self._company
        if game.turn is None:
            game.step()
            return True
        strategy = company.strategy or checked_strategy(company.settings.skill)
        if self._waits_for_person:
            strategy = STAND_IN
        elif company.strategy:
            self._progress.own_strategy = True
        hand = game.hands[game.turn]
        try:
            game.choose(hand[strategy.place(game.view, hand)], stand_in=self._waits_for_person)
        except StrategyError as error:
            self._failure = (
                game.moves,
                f"The strategy {error.name} {error.fault}, for {error.view}.",
            )
            return False
        return True
