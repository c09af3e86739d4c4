"""Every rule of play, as decisions that go into a log of events. Its callers check the input."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from itertools import chain, islice
from typing import Self, TypeVar

from warwidget.engine import events as ev
from warwidget.engine.board import FOLLOWERS, Board
from warwidget.engine.cards import Card, Pile
from warwidget.engine.chance import Chance
from warwidget.engine.log import Log
from warwidget.engine.loops import LoopWatch, after_laps
from warwidget.engine.pickups import gathered
from warwidget.engine.ranking import Ranking
from warwidget.engine.ranks import ranks_in
from warwidget.engine.rules import Rules
from warwidget.engine.wars import FIRST_FLIP, Round, called_to_war, face_down, full_war

E = TypeVar("E", bound=ev.Event)


class Gameplay:
    def __init__(self, deal: ev.Dealt, chance: Chance) -> None:
        self.board, self.log, self.chance = Board(deal), Log(recent=[deal]), chance
        self.cards = frozenset(card for stack in deal.stacks for card in stack)
        self.next_rules = deal.rules
        self.time_called = False
        self.just_snapped = False
        self._seats = range(deal.rules.players)
        self._loops = LoopWatch(self.cards)
        self._nobody_snaps = False
        self._between_battles()

    def copy(self) -> Self:
        twin = copy(self)
        twin.board, twin.log = Board.at(self.board.position()), self.log.copy()
        twin.chance, twin._loops = self.chance.copy(), copy(self._loops)
        return twin

    # The moves.

    def step(self, nobody_snaps: bool) -> ev.Event:
        """With `nobody_snaps`, a loop in Speed War is as endless as one in Classic."""
        self.just_snapped, self._nobody_snaps = False, nobody_snaps
        flip = self.board.flip
        if flip is None:
            event = self._flip(self._holders(self._seats), self.board.rules.ranking.turned_up)
        else:
            event = self._settle(flip)
        self._nobody_snaps = False
        return event

    def snap(self, seat: int) -> ev.Event | None:
        flip = self.board.flip
        if self.just_snapped:
            return None
        if flip is None or len(flip.leaders) == 1:
            return self.burn(seat)
        if not self.may_snap(seat):
            return None
        self.just_snapped = True
        self._loops = LoopWatch(self.cards)
        return self._win(seat, "snap")

    def may_snap(self, seat: int) -> bool:
        flip = self.board.flip
        return bool(self.board.to_play(seat) or (flip and seat in flip.leaders))

    def burn(self, seat: int) -> ev.Burned | None:
        if not self.board.to_play(seat):
            return None
        ((_, card),) = self._top_cards([seat], 1)
        event = self._emit(ev.Burned(seat, card))
        self._loops = LoopWatch(self.cards)
        if self.board.flip is None:
            self._check_end()
        return event

    def call_time(self) -> None:
        self.time_called = True
        self._emit(ev.TimeCalled())
        if not self.board.in_battle:
            self._check_end()

    def change_rules(self, rules: Rules) -> None:
        self.next_rules = rules
        if not self.board.in_battle:
            self._adopt_rules()

    def leap(self, latest: int) -> bool:
        """Between battles: play on until a loop shows, then count its laps up to the limit.

        Returns whether one showed by battle `latest`, which leaves the limit within two laps.
        """
        board, limit = self.board, self.board.rules.max_battles
        if limit is None or not board.rules.fixed_pickup:
            return False
        watch, lap = LoopWatch(self.cards), 0
        while board.result is None and not (lap := watch.lap(board)) and board.battles < latest:
            self._play_battles(1)
        # One lap is played, to see where it takes each card, and so is the last battle.
        laps = (limit - board.battles - 1) // lap - 1 if lap else 0
        if laps < 1:
            return bool(lap)
        # Equal cards are followed apart, as objects of their own.
        board.stacks = [deque(Card(*card) for card in stack) for stack in board.stacks]
        board.hands = [[Card(*card) for card in hand] for hand in board.hands]
        before, wars = list(chain(*self._piles())), board.wars
        self._play_battles(lap)
        places = {id(card): place for place, card in enumerate(before)}
        after = list(chain(*self._piles()))
        cards = iter(after_laps(after, [places[id(card)] for card in after], laps))
        stacks = tuple(tuple(islice(cards, len(pile))) for pile in self._piles())
        self._emit(ev.Repeated(laps * lap, laps * (board.wars - wars), stacks))
        return True

    def _piles(self) -> list[list[Card]]:
        return [[*self.board.hands[seat], *self.board.stacks[seat]] for seat in self._seats]

    def _play_battles(self, battles: int) -> None:
        goal = self.board.battles + battles
        while self.board.battles < goal:
            self.step(nobody_snaps=True)

    # A battle.

    def _top_cards(self, seats: Sequence[int], most: int) -> ev.SeatCards:
        """The next cards of each seat, which stay where they are until an event lays them."""
        board, cards = self.board, []
        for seat in seats:
            stack = board.stacks[seat]
            if len(stack) < most:
                self._reshuffle(seat)
            cards += [(seat, card) for card in islice(stack, most)]
        return tuple(cards)

    def _reshuffle(self, seat: int) -> None:
        if (won := self.board.won[seat]) and self.board.rules.pickup != "keep":
            self._emit(ev.Reshuffled(seat, self.chance.in_play("reshuffle", seat, won)))

    def _flip(self, seats: Sequence[int], most: int, war: Round = FIRST_FLIP) -> ev.Event:
        return self._emit(compared(self.board.rules.ranking, self._top_cards(seats, most), war))

    def _settle(self, flip: ev.Flipped) -> ev.Event:
        """What follows once a comparison's cards are all up."""
        rules = self.board.rules
        if len(flip.leaders) == 1:
            if rules.underdog and (saved := self._underdog(flip)):
                return self._win(self._reveal(saved), "underdog")
            return self._win(flip.leaders[0], "high-card")
        if rules.ties == "discard":
            return self._close_battle(self._discard())
        if rules.ties == "return":
            return self._close_battle(self._give_back())
        return self._war(flip)

    def _war(self, tie: ev.Flipped) -> ev.Event:
        rules, count = self.board.rules, self.board.to_play
        called, full = called_to_war(rules, tie), full_war(rules, tie)
        fighters = self._able_to_fight(called, full)
        how: ev.How = "walkover"
        if not fighters:
            how = "most-cards"
            fighters = _strictly_most({seat: count(seat) for seat in called})
        for seat in called:
            if seat not in fighters:
                self._forfeit(seat)
        if not fighters:
            return self._close_battle(self._emit(ev.Stalemate(called)))
        if len(fighters) == 1:
            return self._win(fighters[0], how)

        laid = min(full, *map(count, fighters)) if rules.short_war == "match" else full
        up = min(laid, rules.ranking.turned_up)
        war = Round(
            standing=tuple((s, card) for s, card in tie.showing if s in fighters and not count(s)),
            war=tie.war + 1,
            short=tuple(seat for seat in fighters if count(seat) < full),
            down=face_down(rules, tie),
            spared=tuple(seat for seat in fighters if laid < min(full, count(seat))),
        )
        for number in range(1, laid - up + 1):
            # A player's last cards are kept back, to be played face up.
            if cards := self._top_cards([seat for seat in fighters if count(seat) > up], 1):
                self._emit(ev.Staked(cards, number, war.down))
        return self._flip(self._holders(fighters), up, war)

    def _able_to_fight(self, called: Sequence[int], full: int) -> list[int]:
        short_war = self.board.rules.short_war
        if short_war == "last-card":
            return list(called) if self._holders(called) else []
        needed = full if short_war == "lose" else 1
        return [seat for seat in called if self.board.to_play(seat) >= needed]

    def _forfeit(self, seat: int) -> None:
        cards = tuple(self._piles()[seat])
        if self.board.to_play(seat) > len(cards):
            cards += self.chance.in_play("forfeit", seat, self.board.won[seat])
        self._emit(ev.Forfeited(seat, cards))

    def _underdog(self, flip: ev.Flipped) -> ev.Revealed | None:
        """The card that wins this war for a loser, if just one of them staked such a card."""
        table, ranks = self.board.table, ranks_in(self.board.rules.underdog)
        losers = set(flip.seats) - set(flip.leaders)
        saving = [
            ev.Revealed(seat, table[seat][place].card, place)
            for seat, place in self.board.staked
            if seat in losers and table[seat][place].card.rank in ranks
        ]
        return saving[0] if len({event.seat for event in saving}) == 1 else None

    def _reveal(self, event: ev.Revealed) -> int:
        return self._emit(event).seat

    # Where the table goes.

    def _win(self, winner: int, how: ev.How) -> ev.Event:
        board = self.board
        if board.rules.streak and board.wins_running(winner) == board.rules.streak:
            others = [seat for seat in self._holders(self._seats) if seat != winner]
            if others:
                self._emit(ev.Paid(winner, self._top_cards(others, 1)))
        return self._close_battle(self._capture(winner, how))

    def _capture(self, winner: int, how: ev.How) -> ev.Captured:
        lanes = [[laid.card for laid in lane] for lane in self.board.table]
        return self._emit(ev.Captured(winner, self._picked_up(lanes, winner), how))

    def _discard(self) -> ev.Discarded:
        table = self.board.table
        cards = tuple((seat, laid.card) for seat in self._seats for laid in table[seat])
        return self._emit(ev.Discarded(cards))

    def _give_back(self) -> ev.Returned:
        cards: list[tuple[int, Card]] = []
        for seat, own in enumerate(self.board.table):
            lanes = [[laid.card for laid in lane if lane is own] for lane in self.board.table]
            cards += [(seat, card) for card in self._picked_up(lanes, seat)]
        return self._emit(ev.Returned(tuple(cards)))

    def _picked_up(self, lanes: Sequence[Sequence[Card]], seat: int) -> Pile:
        pickup = self.board.rules.pickups[seat]
        cards = gathered(pickup, lanes, seat)
        return self.chance.in_play("pickup", seat, cards) if pickup == "shuffled" else cards

    def _close_battle(self, event: E) -> E:
        self._adopt_rules()
        self._between_battles()
        return event

    def _between_battles(self) -> None:
        self._check_end()

    def _adopt_rules(self) -> None:
        if self.next_rules is not self.board.rules:
            if self.next_rules != self.board.rules:
                self._emit(ev.RulesChanged(self.next_rules))
                self._loops = LoopWatch(self.cards)
            self.next_rules = self.board.rules

    # The end.

    def _check_end(self) -> list[int]:
        """Returns the seats that have cards to play."""
        board, holders = self.board, self._holders(self._seats)
        limit = board.rules.max_battles
        if len(holders) < 2 and board.rules.pickup == "keep":
            self._end("once-through")
        elif len(holders) < 2:
            if holders and any(board.table):
                self._capture(holders[0], "last-player")
            self._end("out-of-cards")
        elif limit is not None and board.battles >= limit:
            self._end("battle-limit")
        elif self.time_called:
            self._end("time-limit")
        elif limit is None and self._can_loop() and self._loops.lap(board):
            self._end("loop")
        return holders

    def _can_loop(self) -> bool:
        rules = self.board.rules
        unbreakable = rules.mode == "classic" or self._nobody_snaps
        return rules.fixed_pickup and unbreakable

    def _end(self, reason: ev.Reason) -> None:
        board, counts = self.board, self.board.counts()
        richest = _strictly_most(dict(enumerate(counts)))
        winner = richest[0] if richest and reason != "loop" else None
        self._emit(ev.Ended(ev.Result(winner, reason, board.battles, board.wars, counts)))

    # Helpers.

    def _holders(self, seats: Sequence[int]) -> list[int]:
        return list(filter(self.board.to_play, seats))

    def _emit(self, event: E) -> E:
        self.log.add(event)
        FOLLOWERS[type(event)](self.board, event)
        return event


def compared(ranking: Ranking, cards: ev.SeatCards, war: Round = FIRST_FLIP) -> ev.Flipped:
    standing, number, short, down, spared = war
    showing = tuple(sorted(cards + standing, key=lambda shown: shown[0])) if standing else cards
    scores = ranking.scored(showing)
    leaders = ranking.leaders(showing, scores)
    return ev.Flipped(cards, showing, leaders, number, short, scores, down, spared)


def _strictly_most(counts: dict[int, int]) -> list[int]:
    """The one seat with more cards than any other, or none."""
    most = max(counts.values())
    seats = [seat for seat, count in counts.items() if count == most]
    return seats if len(seats) == 1 else []
