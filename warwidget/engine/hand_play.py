"""The rules that change when cards are chosen from a hand."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Self

from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.engine.chance import Chance
from warwidget.engine.gameplay import Gameplay, compared
from warwidget.engine.ranking import Ranking
from warwidget.engine.seat_view import face_down_cards
from warwidget.engine.wars import FIRST_FLIP, Round


class HandPlay(Gameplay):
    """Where plain War flips every card at once, this calls on the seats to choose in turn."""

    def __init__(self, deal: ev.Dealt, chance: Chance) -> None:
        self.seen: list[Card] = []
        super().__init__(deal, chance)

    def copy(self) -> Self:
        twin = super().copy()
        twin.seen = self.seen.copy()
        return twin

    def step(self, nobody_snaps: bool) -> ev.Event:
        return self.choose(0) if self.board.call else self.settle()

    def choose(self, place: int) -> ev.Event:
        """Play the card at this place in the hand of the seat in turn."""
        board, call = self.board, self.board.call
        assert call
        seat = call.seats[len(board.chosen)]
        card = board.hands[seat][place]
        self.seen.append(card)
        chose = self._emit(_chose(seat, card))
        if seat != call.seats[-1]:
            return chose
        war = FIRST_FLIP
        if call.war:
            war = Round(call.standing, call.war, call.short, call.down, call.spared)
        flip = self._emit(_flipped(board.rules.ranking, board.chosen, war))
        self._draw()
        return flip

    def settle(self) -> ev.Event:
        """With all the cards up: take the table, or lay a war's face-down cards."""
        board, flip = self.board, self.board.flip
        assert flip
        usual = len(flip.leaders) == 1 and board.at_stake == len(flip.cards)
        if not usual or board.rules.pickup != "keep" or board.rules.streak:
            return self._settle(flip)
        # The usual battle has nothing to show, to put in order or to draw afterwards.
        return self._close_battle(self._emit(_kept(flip.leaders[0], flip.cards)))

    def _flip(self, seats: Sequence[int], most: int, war: Round = FIRST_FLIP) -> ev.Event:
        return self._emit(_called(tuple(seats), self.board.opener, war))

    def _top_cards(self, seats: Sequence[int], most: int) -> ev.SeatCards:
        """A card to stake: from the stack or, with none left to draw, from the hand."""
        drawn = dict(super()._top_cards(seats, most))
        return tuple([(seat, drawn.get(seat) or self.board.hands[seat][0]) for seat in seats])

    def _capture(self, winner: int, how: ev.How) -> ev.Captured:
        self.seen += face_down_cards(self.board.table)
        capture = super()._capture(winner, how)
        self._draw()
        return capture

    def _give_back(self) -> ev.Returned:
        self.seen += face_down_cards(self.board.table)
        returned = super()._give_back()
        self._draw()
        return returned

    def _reveal(self, event: ev.Revealed) -> int:
        self.seen.append(event.card)
        return super()._reveal(event)

    def _between_battles(self) -> None:
        if not self.board.battles:
            self._draw()
        holders = self._check_end()
        if not self.board.result:
            self._emit(_called(tuple(holders), self.board.opener, FIRST_FLIP))

    def _draw(self) -> None:
        board, size, cards = self.board, self.board.rules.hand, []
        for seat, hand in enumerate(board.hands):
            stack, wanted = board.stacks[seat], size - len(hand)
            if wanted == 1 and stack:
                cards.append((seat, stack[0]))
            elif wanted:
                if len(stack) < wanted:
                    self._reshuffle(seat)
                cards += [(seat, card) for card in islice(stack, wanted)]
        if cards:
            self._emit(ev.Drew(tuple(cards)))


# Events are frozen, so games can share them. Making them anew would be much of a tournament's work.
_chose = lru_cache(maxsize=None)(ev.Chose)


@lru_cache(maxsize=1024)
def _called(seats: tuple[int, ...], opener: int, war: Round) -> ev.Called:
    return ev.Called(tuple(sorted(seats, key=lambda seat: (seat < opener, seat))), *war)


@lru_cache(maxsize=16_384)
def _flipped(ranking: Ranking, chosen: ev.SeatCards, war: Round) -> ev.Flipped:
    return compared(ranking, tuple(sorted(chosen)), war)


@lru_cache(maxsize=16_384)
def _kept(winner: int, cards: ev.SeatCards) -> ev.Captured:
    return ev.Captured(winner, tuple([card for _, card in cards]), "high-card")
