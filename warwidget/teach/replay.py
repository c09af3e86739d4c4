"""A game's log as numbered steps, any of which can be reached at the same small cost."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, assert_never

from warwidget.engine import events as ev
from warwidget.engine.board import Board, Moment, Position
from warwidget.engine.cards import Card
from warwidget.engine.checks import counted
from warwidget.engine.game import Game
from warwidget.engine.loops import kinds, likeness
from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import Rules
from warwidget.play.summary import summarise
from warwidget.teach.advice import second_opinions

MAX_BATTLES = 10_000
# A position is kept once in so many events, and the others are worked out from it.
KEEP_EVERY = 16


class Step(NamedTuple):
    """A `showdown` is the pause before a capture, with all that is won lying face up.

    Where a card is played from a hand, `advice` is another that Expert would have played. It is
    `unchosen` if a skip or the tutor itself played it.
    """

    moment: Moment
    showdown: bool = False
    advice: Card | None = None
    unchosen: bool = False

    @property
    def position(self) -> Position:
        return self.moment.before if self.showdown else self.moment.after


class Landmark(NamedTuple):
    """`seat` is whose choice it is about, if anyone's."""

    label: str
    step: int
    seat: int | None = None


def played(rules: Rules, seed: int, piles: Sequence[TypedPile] | None) -> Game:
    """A new game, played until it ends or has gone past what a Replay shows."""
    game = Game(rules, seed, piles)
    game.skip(MAX_BATTLES + 1)
    return game


class Replay:
    """The steps of `game` as it stands now, to at most MAX_BATTLES. Step 0 is the deal.

    A game played `afresh` for a lesson had no clock, and nobody to snap. `result` is the game's,
    even if it is `cut_short` here.
    """

    def __init__(self, game: Game, afresh: bool = False) -> None:
        self.deal, self.typed = game.deal, game.typed
        self.ignores_timer = afresh and game.rules.minutes is not None
        self.cut_short, self.result = False, game.result
        self.landmarks: list[Landmark] = []
        self.events: list[ev.Event] = []
        self._kept: list[Position] = []
        self._steps: list[tuple[int, bool]] = []
        self._first_flips: list[int] = []
        self._unchosen: set[int] = set()
        board = Board(self.deal)
        for index, event in enumerate(game.events):
            if board.battles == MAX_BATTLES and isinstance(event, ev.Flipped | ev.Chose):
                self.cut_short = True
                break
            if isinstance(event, ev.Chose) and not game.was_chosen(index):
                self._unchosen.add(index)
            self._note(event, board)
            board.apply(event)
        self.end = board.position()
        opinions = second_opinions(self.deal, self.events) if game.rules.hand else ()
        self._advice = {index: card for index, _, card in opinions if card}
        self.landmarks = sorted([*self.landmarks, *self._advised()], key=lambda mark: mark.step)
        self.summary = summarise(game) if self.end.result else None

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, step: int) -> Step:
        index, showdown = self._steps[step]
        kept, since = divmod(index, KEEP_EVERY)
        board = Board.at(self._kept[kept])
        for event in self.events[index - since : index]:
            board.apply(event)
        moment = next(board.follow([self.events[index]]))
        return Step(moment, showdown, self._advice.get(index), index in self._unchosen)

    @property
    def last(self) -> int:
        return len(self) - 1

    @property
    def battles(self) -> int:
        """How many were begun."""
        return len(self._first_flips)

    def first_flip(self, battle: int) -> int:
        return self._first_flips[battle - 1]

    @cached_property
    def loop_began(self) -> Position:
        """For a game that ended in a loop: the first position that the rules find the same."""
        kind = kinds(self.end.rules, (card for stack in self.deal.stacks for card in stack))
        board, wanted = Board(self.deal), likeness(self.end, kind)
        for event in self.events:
            if (
                board.flip is None
                and board.rules == self.end.rules
                and likeness(board, kind) == wanted
            ):
                break
            board.apply(event)
        return board.position()

    def _advised(self) -> Iterator[Landmark]:
        for step, (index, _) in enumerate(self._steps if self._advice else ()):
            chose = self.events[index]
            if (
                isinstance(chose, ev.Chose)
                and index in self._advice
                and index not in self._unchosen
            ):
                what = f"{chose.card.sign}, Expert {self._advice[index].sign}"
                battle = bisect(self._first_flips, step)
                yield Landmark(f"Battle {battle:,}: {what}", step, chose.seat)

    def _note(self, event: ev.Event, board: Board) -> None:
        index = len(self.events)
        self.events.append(event)
        if index % KEEP_EVERY == 0:
            self._kept.append(board.position())
        match event:
            # Hands are filled as the next step begins. Only the first draw is a step of its own.
            case ev.Called() | ev.Drew():
                if index > 1:
                    return
            case ev.Flipped() | ev.Chose():
                self._first_flips += [len(self)] * (not board.in_battle)
            case ev.Burned():
                self._add_landmark(board, "a burn", len(self))
            case ev.Paid():
                self._add_landmark(board, f"{board.rules.streak} wins in a row", len(self))
            case ev.Revealed():
                self._add_landmark(board, "an underdog", len(self))
            case ev.Captured() | ev.Stalemate() | ev.Discarded() | ev.Returned():
                if board.flip:
                    self._note_tie(event, board, board.flip)
            case ev.Dealt() | ev.Staked() | ev.Reshuffled() | ev.Forfeited():
                pass
            case ev.TimeCalled() | ev.RulesChanged() | ev.Repeated() | ev.Ended():
                pass
            case _:
                assert_never(event)
        if isinstance(event, ev.Captured):
            hidden = any(not laid.face_up for cards in board.table for laid in cards)
            if hidden or event.how != "high-card":
                self._steps.append((index, True))
        self._steps.append((index, False))

    def _note_tie(self, ending: ev.Event, board: Board, flip: ev.Flipped) -> None:
        if flip.war or flip.tied:
            snapped = isinstance(ending, ev.Captured) and ending.how == "snap"
            kind = "a war" if flip.war else "a snap" if snapped else "a tie"
            cards = counted(board.at_stake)
            self._add_landmark(board, f"{kind} for {cards}", self._first_flips[-1])

    def _add_landmark(self, board: Board, what: str, step: int) -> None:
        self.landmarks.append(Landmark(f"Battle {board.battles + 1:,}: {what}", step))
