"""A game of War: every rule, as decisions that go into a log of events."""

from collections.abc import Sequence
from typing import TypeVar

from warwidget.engine import events as ev
from warwidget.engine.board import Board, Position
from warwidget.engine.cards import Card, Pile, new_deck
from warwidget.engine.chance import Chance, checked_seed
from warwidget.engine.checks import listed, whole_number
from warwidget.engine.loops import LoopWatch
from warwidget.engine.notation import TypedPile, read_piles
from warwidget.engine.rules import DEAL_OPTIONS, FIXED_PICKUPS, Rules, checked_rules, differences

E = TypeVar("E", bound=ev.Event)


class Game:
    """One game, dealt from `seed` or laid out from `piles` (one per player, top card first).

    The same rules and seed, with the same snaps and time call, always give the same game.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
    ) -> None:
        rules = Rules() if rules is None else checked_rules(rules)
        self._seed = checked_seed(seed)
        self._chance = Chance(self._seed)
        self._deal = self._dealt(rules, piles)
        self._log: list[ev.Event] = [self._deal]
        self._board = Board(self._deal)
        self._seats = range(rules.players)
        self._next_rules = rules
        self._loops = LoopWatch()
        self._time_called = False
        self._just_snapped = False
        self._nobody_snaps = False
        self._check_end()

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def rules(self) -> Rules:
        """The rules in force. Rules that are set during a battle wait until it is over."""
        return self._board.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        changed = differences(checked_rules(rules), self.rules)
        if fixed := [name for name in changed if name in DEAL_OPTIONS]:
            raise ValueError(f"changing {listed(fixed)} needs a new deal: make a new Game")
        self._check_not_over()
        self._next_rules = rules
        if self._board.flip is None:
            self._adopt_rules()

    @property
    def piles(self) -> list[list[Card]]:
        """Per seat, every card held: the stack, top first, then the won pile."""
        return [[*self._board.stacks[seat], *self._board.won[seat]] for seat in self._seats]

    @property
    def table(self) -> list[list[Card]]:
        """Per seat, the cards on the table, in the order laid."""
        return [[laid.card for laid in cards] for cards in self._board.table]

    @property
    def aside(self) -> list[Card]:
        """Cards left over from the deal."""
        return list(self._board.aside)

    @property
    def battles(self) -> int:
        return self._board.battles

    @property
    def wars(self) -> int:
        return self._board.wars

    @property
    def result(self) -> ev.Result | None:
        return self._board.result

    @property
    def counts(self) -> tuple[int, ...]:
        """Per seat, how many cards are held."""
        return self._board.counts()

    @property
    def deal(self) -> ev.Dealt:
        """The first event: the rules and the cards that the game began with."""
        return self._deal

    @property
    def position(self) -> Position:
        """Where every card is now, as a frozen value."""
        return self._board.position()

    @property
    def events(self) -> tuple[ev.Event, ...]:
        """Everything so far, in order."""
        return self.events_since(0)

    def events_since(self, seen: int) -> tuple[ev.Event, ...]:
        """The events after the first `seen`, at no cost for those before."""
        return tuple(self._log[seen:])

    def step(self) -> ev.Event:
        """Play everyone's flip, one round of a war, or the taking of the table; return it."""
        self._check_not_over()
        self._just_snapped = False
        flip = self._board.flip
        if flip is None:
            return self._flip(self._holders(self._seats), standing=())
        if len(flip.leaders) == 1:
            return self._close_battle(self._capture(flip.leaders[0], "high-card"))
        return self._war(flip)

    def play_battle(self) -> ev.Event:
        """Play to the end of this battle, wars included, and return the event that ended it."""
        event = self.step()
        while self._board.flip is not None:
            event = self.step()
        return event

    def play(self) -> ev.Result:
        """Play to the end, with nobody snapping."""
        self._nobody_snaps = True
        while self._board.result is None:
            self.step()
        return self._board.result

    def skip(self, battles: int) -> None:
        """Play as `play` does, but for at most this many battles."""
        self._nobody_snaps = True
        for _ in range(battles):
            if self.result is None:
                self.play_battle()
        self._nobody_snaps = False

    def snap(self, seat: int, *level: int) -> ev.Event | None:
        """Take a tied table, or burn a card. Returns None if the snap changes nothing.

        If other seats snapped `level` with this one, the game draws lots among them all.
        """
        seats = [whole_number("seat", s, 0, len(self._seats) - 1) for s in (seat, *level)]
        seat = self._chance.draw_lots(seats) if level else seats[0]
        if self._just_snapped:
            return None
        if self.rules.mode != "speed":
            raise ValueError("there is no snap in Classic War: it needs Rules(mode='speed')")
        self._check_not_over()
        flip = self._board.flip
        if flip is None or len(flip.leaders) == 1:
            return self.burn(seat)
        if not self.may_snap(seat):
            return None
        self._just_snapped = True
        self._loops = LoopWatch()
        return self._close_battle(self._capture(seat, "snap"))

    def may_snap(self, seat: int) -> bool:
        """Whether this seat holds a card, or is one of the tied."""
        flip = self._board.flip
        return bool(self._board.count(seat) or (flip and seat in flip.leaders))

    def burn(self, seat: int) -> ev.Burned | None:
        """A snap at nothing, whatever shows now: the press may have come before a tie did."""
        if not self._board.count(seat):
            return None
        event = self._emit(ev.Burned(seat, self._top_card(seat)))
        self._loops = LoopWatch()
        if self._board.flip is None:
            self._check_end()
        return event

    def call_time(self) -> None:
        """The timer rang: the game ends now, or when the battle under way is over."""
        if self.result is None and not self._time_called:
            self._time_called = True
            self._emit(ev.TimeCalled())
            if self._board.flip is None:
                self._check_end()

    def __repr__(self) -> str:
        held = listed(self._board.counts())
        return f"<Game: {held} cards after {self.battles} battle{'s' * (self.battles != 1)}>"

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        from warwidget.view.still import game_picture

        return game_picture(self.position)

    # The deal and a battle.

    def _dealt(self, rules: Rules, piles: Sequence[TypedPile] | None) -> ev.Dealt:
        if piles is not None:
            return ev.Dealt(rules, read_piles(piles, rules.players), ())
        deck = self._chance.shuffled(new_deck(rules.deck, rules.jokers))
        dealt = len(deck) - len(deck) % rules.players
        stacks = tuple(deck[seat : dealt : rules.players] for seat in range(rules.players))
        return ev.Dealt(rules, stacks, deck[dealt:])

    def _top_card(self, seat: int) -> Card:
        if not self._board.stacks[seat]:
            self._emit(ev.Reshuffled(seat, self._chance.shuffled(self._board.won[seat])))
        return self._board.stacks[seat][0]

    def _flip(
        self, seats: list[int], standing: ev.SeatCards, war: int = 0, short: tuple[int, ...] = ()
    ) -> ev.Flipped:
        cards = tuple([(seat, self._top_card(seat)) for seat in seats])
        showing = tuple(sorted(cards + standing)) if standing else cards
        highest = max([card.rank for _, card in showing])
        leaders = tuple([seat for seat, card in showing if card.rank == highest])
        return self._emit(ev.Flipped(cards, showing, leaders, war, short))

    def _war(self, tie: ev.Flipped) -> ev.Event:
        count, full = self._board.count, self.rules.war_size + 1
        fighters = self._able_to_fight(tie.leaders)
        how: ev.How = "walkover"
        if not fighters:
            how = "most-cards"
            richest = self._strictly_most(tie.leaders)
            fighters = [] if richest is None else [richest]
        for seat in tie.leaders:
            if seat not in fighters:
                rest = (*self._board.stacks[seat], *self._chance.shuffled(self._board.won[seat]))
                self._emit(ev.Forfeited(seat, rest))
        if not fighters:
            return self._close_battle(self._emit(ev.Stalemate(tie.leaders)))
        if len(fighters) == 1:
            return self._close_battle(self._capture(fighters[0], how))

        short = tuple(seat for seat in fighters if count(seat) < full)
        standing = tuple((s, card) for s, card in tie.showing if s in fighters and not count(s))
        for number in range(1, full):
            # A player's last card is kept back, to be played face up.
            if cards := tuple((s, self._top_card(s)) for s in fighters if count(s) > 1):
                self._emit(ev.Staked(cards, number))
        return self._flip(self._holders(fighters), standing, tie.war + 1, short)

    def _able_to_fight(self, tied: Sequence[int]) -> list[int]:
        if self.rules.short_war == "last-card":
            return list(tied) if self._holders(tied) else []
        needed = self.rules.war_size + 1 if self.rules.short_war == "lose" else 1
        return [seat for seat in tied if self._board.count(seat) >= needed]

    def _capture(self, winner: int, how: ev.How) -> ev.Captured:
        order = list(self._seats)
        if self.rules.pickup == "winner-first":
            order.insert(0, order.pop(winner))
        cards: Pile = tuple([laid.card for seat in order for laid in self._board.table[seat]])
        if self.rules.pickup == "shuffled":
            cards = self._chance.shuffled(cards)
        return self._emit(ev.Captured(winner, cards, how))

    def _close_battle(self, event: E) -> E:
        self._adopt_rules()
        self._check_end()
        return event

    def _adopt_rules(self) -> None:
        if self._next_rules is not self.rules and self._next_rules != self.rules:
            self._emit(ev.RulesChanged(self._next_rules))
            self._loops = LoopWatch()

    # The end.

    def _check_end(self) -> None:
        holders, limit = self._holders(self._seats), self.rules.max_battles
        if len(holders) < 2:
            if holders and any(self._board.table):
                self._capture(holders[0], "last-player")
            self._end(holders[0] if holders else None, "out-of-cards")
        elif limit is not None and self.battles >= limit:
            self._end(self._strictly_most(self._seats), "battle-limit")
        elif self._time_called:
            self._end(self._strictly_most(self._seats), "time-limit")
        elif self._can_loop() and self._loops.repeats(self._board):
            self._end(None, "loop")

    def _can_loop(self) -> bool:
        rules = self.rules
        unbreakable = rules.mode == "classic" or self._nobody_snaps
        return rules.pickup in FIXED_PICKUPS and rules.max_battles is None and unbreakable

    def _end(self, winner: int | None, reason: ev.Reason) -> None:
        result = ev.Result(winner, reason, self.battles, self.wars, self._board.counts())
        self._emit(ev.Ended(result))

    def _check_not_over(self) -> None:
        if self.result is not None:
            raise ValueError(
                f"the game is over ({self.result.reason}): read game.result, or make a new Game"
            )

    # Helpers.

    def _holders(self, seats: Sequence[int]) -> list[int]:
        return [seat for seat in seats if self._board.count(seat)]

    def _strictly_most(self, seats: Sequence[int]) -> int | None:
        first, second, *_ = sorted(seats, key=self._board.count, reverse=True)
        return first if self._board.count(first) > self._board.count(second) else None

    def _emit(self, event: E) -> E:
        self._log.append(event)
        self._board.apply(event)
        return event
