"""What a seat is shown: counts and face-up cards only. It is all that the view draws from."""

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.engine.cards import Card
from warwidget.engine.pickups import TO_WON_PILE
from warwidget.engine.ranking import scoring_of
from warwidget.engine.strengths import strengths

# In a hand, "wins" and "ties" say what a card would do, and "expert" that Expert would play it.
Mark = Literal["", "wins", "ties", "leads", "matters", "expert", "underdog"]


@dataclass(frozen=True, slots=True)
class Spot:
    """A card on the table. A face-down one has no `card`, except under X-ray.

    It is `fighting` if it is one of those being compared, even while it is covered. `value` is
    then the number that it stands for, where that needs saying.
    """

    card: Card | None
    face_up: bool = False
    mark: Mark = ""
    fighting: bool = False
    value: str = ""


@dataclass(frozen=True, slots=True)
class SeatSight:
    """`score` is what the seat's fighting cards are worth, where that needs saying.

    `streak` is its wins in a row, where they count. `fate` is what became of a battle's cards.
    """

    name: str
    stack: int
    won: int = 0
    laid: tuple[Spot, ...] = ()
    stack_top: Card | None = None
    key: str = ""
    score: str = ""
    hand: tuple[Spot, ...] = ()
    streak: int = 0
    fate: str = ""

    @property
    def count(self) -> int:
        return self.stack + self.won + len(self.hand)


@dataclass(frozen=True, slots=True)
class Ending:
    """The closing card. `counts` has one line per seat, sampled evenly over `battles`.

    It is `festive` for those who have something to celebrate.
    """

    title: str
    reason: str
    biggest_war: str
    battles: int
    counts: tuple[tuple[int, ...], ...]
    festive: bool = False


@dataclass(frozen=True, slots=True)
class Sight:
    """`deck` is the cards not dealt yet, and `near` the seat drawn nearest the viewer.

    `war` is 1 in a war, 2 in a double war, and so on. `discarded` counts the cards that ties put
    out of the game. While the table is clear, `last` is the seats as the last battle left them.
    Each seat has `turned_up` cards compared at a time, which may be `scored` by a number.

    With hands, `turn` is the seat to choose. A table that is `played_from` keeps room for the
    `holder`'s hand, and `asks` the viewer for a card of it, or to uncover it.
    """

    seats: tuple[SeatSight, ...]
    heading: str = ""
    aside: int = 0
    deck: int = 0
    near: int = 0
    won_piles: bool = True
    callout: str = ""
    ending: Ending | None = None
    war: int = 0
    discarded: int = 0
    last: tuple[SeatSight, ...] = ()
    turned_up: int = 1
    scored: bool = False
    hand_size: int = 0
    turn: int | None = None
    played_from: bool = False
    holder: int | None = None
    asks: Literal["", "card", "uncover"] = ""


def numbered_players(players: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(players))


def look(
    position: Position, names: tuple[str, ...] = (), *, marks: bool = True, xray: bool = False
) -> Sight:
    """Without `marks`, nothing but the cards themselves says who leads: no mark and no score."""
    names, rules = names or numbered_players(len(position.stacks)), position.rules
    return Sight(
        _seats(position, names, marks, xray),
        _heading(position),
        len(position.aside),
        won_piles=rules.pickup in TO_WON_PILE or any(position.won),
        war=_war(position, marks),
        discarded=len(position.discarded),
        last=_last_battle(position, names),
        turned_up=rules.ranking.turned_up,
        scored=scoring_of(rules.score).tagged,
        hand_size=rules.hand,
    )


def _seats(
    position: Position, names: tuple[str, ...], marks: bool, xray: bool
) -> tuple[SeatSight, ...]:
    underdog = [(seat, n) for seat, n in position.staked if position.table[seat][n].face_up]
    leaders = position.flip.leaders if position.flip and marks and not underdog else ()
    lead: Mark = "wins" if len(leaders) == 1 else "ties"
    if position.call:
        leaders, lead = tuple(dict(leading(position))) * (position.turn is not None), "leads"
    seats = []
    for seat, (stack, won) in enumerate(zip(position.stacks, position.won, strict=True)):
        laid = [Spot(card if up or xray else None, up) for card, up in position.table[seat]]
        mark: Mark = lead if seat in leaders else ""
        for index in fighting(position, seat):
            value = position.rules.ranking.face_value(position.table[seat][index].card)
            laid[index] = replace(laid[index], mark=mark, fighting=True, value=value)
        for index in (n for owner, n in underdog if owner == seat):
            laid[index] = replace(laid[index], mark="underdog")
        stack_top = stack[0] if stack and xray else None
        shown = _shown(position, seat) if marks else ()
        score = position.rules.ranking.tag(shown) if shown else ""
        hand = _hand(position, seat) if xray else (Spot(None),) * len(position.hands[seat])
        piles = len(stack), len(won), tuple(laid), stack_top
        streak = position.streak.wins if position.streak and position.streak.seat == seat else 0
        seats.append(SeatSight(names[seat], *piles, score=score, hand=hand, streak=streak))
    return tuple(seats)


def _last_battle(position: Position, names: tuple[str, ...]) -> tuple[SeatSight, ...]:
    """Face-down cards show only if they were won, as everyone then saw them."""
    if position.last is None or any(position.table):
        return ()
    rules, table, flip, end = position.last
    then = replace(position, rules=rules, table=table, flip=flip, call=None)
    sight = Sight(_seats(then, names, marks=True, xray=False))
    match end:
        case ev.Captured(seat, cards, how):
            sight = revealed(sight, then)
            fates = {seat: "underdog " * (how == "underdog") + f"took {len(cards)}"}
        case ev.Discarded():
            fates = dict.fromkeys(flip.seats, "discarded")
        case ev.Returned():
            fates = dict.fromkeys(flip.seats, "taken back")
        case _:
            assert_never(end)
    return tuple(
        SeatSight(
            seen.name,
            stack=0,
            laid=tuple(replace(spot, mark="") for spot in seen.laid),
            score=seen.score,
            fate=fates.get(seat, ""),
        )
        for seat, seen in enumerate(sight.seats)
    )


def leading(position: Position) -> ev.SeatCards:
    """While cards are being chosen: those that lead so far."""
    ranking, up = position.rules.ranking, _up(position)
    leaders = ranking.leaders(up) if up else ()
    return tuple((seat, card) for seat, card in up if seat in leaders)


def with_hand_up(sight: Sight, position: Position, seat: int, marks: bool = False) -> Sight:
    """With one seat's hand face up. `marks` say which of its cards would lead, or tie."""
    hand, up = _hand(position, seat), [card for _, card in _up(position)]
    if marks and up:
        would: dict[int, Mark] = {1: "wins", 0: "ties", -1: ""}
        outcome = strengths(position.rules).outcome
        hand = tuple(replace(s, mark=would[outcome(s.card, up)]) for s in hand if s.card)
    seats = (replace(seen, hand=hand) if n == seat else seen for n, seen in enumerate(sight.seats))
    return replace(sight, seats=tuple(seats))


def revealed(sight: Sight, position: Position) -> Sight:
    """With every card on the table turned up, as when a war is won."""
    seats = (
        replace(
            seat,
            laid=tuple(
                replace(spot, card=laid.card, face_up=True)
                for spot, laid in zip(seat.laid, cards, strict=True)
            ),
        )
        for seat, cards in zip(sight.seats, position.table, strict=True)
    )
    return replace(sight, seats=tuple(seats))


def covered(sight: Sight, position: Position) -> Sight:
    """With the latest flip turned face down again, as in a paused Speed War."""
    flipped = dict(position.flip.cards) if position.flip else {}
    hidden = Spot(None, fighting=True)
    seats = (
        replace(
            seat,
            laid=tuple(hidden if spot.fighting and n in flipped else spot for spot in seat.laid),
            score="",
        )
        for n, seat in enumerate(sight.seats)
    )
    return replace(sight, seats=tuple(seats))


def undealt(sight: Sight) -> Sight:
    """With every card back in the deck."""
    seats = tuple(replace(seat, stack=0, stack_top=None) for seat in sight.seats)
    return replace(
        sight, seats=seats, aside=0, deck=sight.aside + sum(s.stack for s in sight.seats)
    )


def fighting(position: Position, seat: int) -> list[int]:
    """Which of a seat's cards on the table are being compared."""
    count = len(_shown(position, seat))
    face_up = [index for index, laid in enumerate(position.table[seat]) if laid.face_up]
    return face_up[len(face_up) - count :]


def _up(position: Position) -> ev.SeatCards:
    """The cards that compare, or that will once all have been chosen."""
    if position.call:
        return position.call.standing + position.chosen
    return position.flip.showing if position.flip else ()


def _shown(position: Position, seat: int) -> list[Card]:
    return [card for owner, card in _up(position) if owner == seat]


def _hand(position: Position, seat: int) -> tuple[Spot, ...]:
    ranking = position.rules.ranking
    cards = sorted(position.hands[seat], key=lambda card: (ranking.score([card]), card))
    return tuple(Spot(card, face_up=True, value=ranking.tag([card])) for card in cards)


def _war(position: Position, marks: bool) -> int:
    """Unless it is marked, a tie becomes a war only once cards are staked on it."""
    if not (flip := position.flip) or position.rules.ties != "war":
        return 0
    staked = any((seat, len(position.table[seat]) - 1) in position.staked for seat in flip.seats)
    return flip.war + (flip.tied and (marks or staked))


def _heading(position: Position) -> str:
    battle = position.battles + (position.in_battle or position.call is not None)
    limit = position.rules.max_battles
    # Once through the cards, the game is usually over long before its limit.
    if limit and position.rules.pickup == "keep" and battle + max(position.to_play) < limit:
        limit = None
    return f"Battle {battle:,}" + ("" if limit is None else f" of {limit:,}")
