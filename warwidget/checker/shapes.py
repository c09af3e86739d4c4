"""Small deals, each made so that its first battle goes a certain way under the given rules."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product

from warwidget.checker.referee import SEATS, Deal, deck_of, played
from warwidget.engine import events as ev
from warwidget.engine.cards import Card, Pile
from warwidget.engine.causes import deciding
from warwidget.engine.chance import Chance
from warwidget.engine.gameplay import compared
from warwidget.engine.ranking import examples, scoring_of
from warwidget.engine.ranks import ranks_in
from warwidget.engine.rules import Rules
from warwidget.engine.wars import full_war

# For each seat, the places in its pile of the cards that one comparison is between.
Comparison = list[list[int]]
Hands = tuple[Pile, Pile]


class Shapes:
    """Which cards land face up is learnt by playing, so no rule of a war is written here."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._ranking, self._up = rules, rules.ranking, rules.ranking.turned_up
        self._cards = list(dict.fromkeys(deck_of(rules)))
        self._underdogs = [card for card in self._cards if card.rank in ranks_in(rules.underdog)]
        special = self._ranking.war_ranks | ranks_in(rules.underdog)
        plain = [card for card in self._cards if card.rank not in special] or self._cards
        beats = self._ranking.hand_beats
        self._order = sorted(plain, key=lambda a: sum(beats([a], [b]) for b in plain))
        self._middle = len(self._order) // 2
        self._tie = self._order[self._middle]
        if rules.war_size == "rank":
            # The shortest war that has a card face down.
            self._tie = min(plain, key=lambda c: (self._full(c) <= self._up + 1, self._full(c)))

    @property
    def middling(self) -> list[Card]:
        """Up to three cards that are next to each other in strength."""
        return self._order[max(self._middle - 1, 0) :][:3]

    def deals(self) -> Iterator[Deal]:
        """The plainest first. Of two that differ only in who wins, the more telling is first."""
        full = self._full(self._tie)
        for left, seat in product((0, 1), SEATS):
            yield self._deal(0, (left, left), seat)
        for few, seat in product(range(1, self._up), SEATS):
            yield self._deal(0, _seated(few - self._up, 0, seat), seat)
        for ties, seat in product((1, 2, 3), SEATS):
            yield self._deal(ties, (full + 1, full + 1), seat)
        yield from self._house_rules(full)
        for counts in product(range(full + 2), repeat=2):
            shorter = int(counts[1] < counts[0])
            yield from (self._deal(1, counts, seat) for seat in (shorter, 1 - shorter))
        for few, seat in product(sorted({0, 1, full - 1}), SEATS):
            for counts in (_seated(few, full, seat), (few, few)):
                yield self._deal(2, counts, seat)
            if few:
                yield self._deal(1, _seated(few, 2 * full, seat), seat, again=1)

    def _house_rules(self, full: int) -> Iterator[Deal]:
        enough = (full, full)
        for (first, second), seat in product(self._upsets(), SEATS):
            hands = (second, first) if seat else (first, second)
            yield self._deal(0, (0, 0), seat, last=hands)
            yield self._deal(1, enough, seat, last=hands)
        for hands, seat in product(self._odd_ties(), SEATS):
            yield self._deal(1, (full + 1, full + 1), seat, first=hands)
        for card, seat in product(self._underdogs[:1], SEATS):
            for ties in (1, 2):
                yield self._deal(ties, enough, seat, hidden=(1 - seat, card))
        if self._rules.war_size == "rank":
            for card in {card.rank: card for card in self._order}.values():
                yield self._deal(1, (self._full(card) + 1,) * 2, card.rank % 2, tie=card)

    def _upsets(self) -> Iterator[Hands]:
        """The winner's cards, then the loser's."""
        if upset := self._ranking.wrapped:
            hands = examples(scoring_of(self._rules.score), self._cards)
            yield hands[upset[0]], hands[upset[1]]
        if self._rules.upsets:
            one_a_rank = {card.rank: card for card in self._cards}.values()
            for a, b in product(one_a_rank, repeat=2):
                if self._ranking.hand_beats([a], [b]) and "upsets" in self._deciding((a,), (b,)):
                    yield (a,), (b,)

    def _odd_ties(self) -> Iterator[Hands]:
        """Cards that tie only by a house rule: for each such rule, one pair either way round."""
        for option in ("tie_gap", "war_cards"):
            if getattr(self._rules, option):
                pairs = ((a,) * self._up for a in self._cards)
                found = (p for p in product(pairs, repeat=2) if option in self._deciding(*p))
                for a, b in islice(found, 1):
                    yield from ((a, b), (b, a))

    def _deal(
        self,
        ties: int,
        left: Sequence[int],
        winner: int,
        *,
        again: int = 0,
        tie: Card | None = None,
        first: Hands | None = None,
        last: Hands | None = None,
        hidden: tuple[int, Card] | None = None,
    ) -> Deal:
        """After `ties` ties each seat has `left` cards, which tie `again` before `winner` leads.

        `first` and `last` are the cards of those comparisons, and `hidden` goes face down.
        """
        tie = tie or self._tie
        before = self._up + max(ties - 1, 0) * self._full(tie)
        lengths = [before + count for count in left]
        comparisons = self._comparisons(lengths, tie)[: ties + again + 1]
        piles: list[dict[int, Card]] = [{}, {}]
        if first:
            _put(piles, comparisons[0], first)
        varied = self._rules.war_size != "rank" and not again
        for number, places in enumerate(comparisons[: ties + again]):
            card = self._order[(self._middle + 2 * number) % len(self._order)] if varied else tie
            _put(piles, places, [(card,) * self._up] * 2)
        decided = len(comparisons) > ties + again
        if decided:
            _put(piles, comparisons[-1], last or self._decisive(piles, comparisons[-1], winner))
        if hidden:
            piles[hidden[0]].setdefault(max(self._up, self._rules.hand), hidden[1])
        ends = [max(places) for places in comparisons[-1]]
        return tuple(
            self._filled(piles[seat], lengths[seat], ends[seat], seat == winner) for seat in SEATS
        )

    def _filled(self, known: dict[int, Card], length: int, end: int, wins: bool) -> Pile:
        """Were a face-down card to fight, the other seat would win. Those after `end` agree."""
        third = max(len(self._order) // 3, 1)
        weak, strong = cycle(self._order[:third]), cycle(self._order[: -third - 1 : -1])
        return tuple(
            known.get(place) or next(strong if wins == (place > end) else weak)
            for place in range(length)
        )

    def _decisive(self, piles: list[dict[int, Card]], places: Comparison, winner: int) -> Hands:
        """Cards for these places, with which `winner` leads beside any that are there already."""
        for hands in self._candidates(winner):
            shown = [
                tuple(
                    piles[seat].get(place, card)
                    for place, card in zip(places[seat], hands[seat], strict=False)
                )
                for seat in SEATS
            ]
            if self._ranking.leaders(_showing(*shown)) == (winner,):
                break
        return hands

    def _candidates(self, winner: int) -> Iterator[Hands]:
        order, middle, up = self._order, self._middle, self._up
        for gap in range(1, len(order)):
            high, low = order[min(middle + gap, len(order) - 1)], order[max(middle - gap, 0)]
            yield ((low,) * up, (high,) * up) if winner else ((high,) * up, (low,) * up)
        chance = Chance(0)
        for _ in range(50):
            cards = chance.shuffled(order * 2 * up)
            yield cards[:up], cards[up : 2 * up]

    def _comparisons(self, lengths: Sequence[int], tie: Card) -> list[Comparison]:
        # Equal cards are followed apart, as objects of their own.
        deal = tuple(tuple(Card(*tie) for _ in range(length)) for length in lengths)
        place = {id(card): number for pile in deal for number, card in enumerate(pile)}
        play, comparisons = played(self._rules, deal, 0), []
        while not play.board.battles:
            if isinstance(flip := play.step(nobody_snaps=True), ev.Flipped):
                up = (play.board.table[seat][-len(flip.shown(seat)) :] for seat in SEATS)
                comparisons.append([[place[id(laid.card)] for laid in cards] for cards in up])
        return comparisons

    def _full(self, tie: Card) -> int:
        """How many cards a war over this card takes. With no wars, one flip's worth."""
        if self._rules.ties != "war":
            return self._up
        return full_war(self._rules, compared(self._ranking, _showing((tie,), (tie,))))

    def _deciding(self, a: Pile, b: Pile) -> Sequence[str]:
        return list(deciding(self._rules, _showing(a, b)))


def _seated(own: int, other: int, seat: int) -> tuple[int, int]:
    return (other, own) if seat else (own, other)


def _showing(*hands: Pile) -> ev.SeatCards:
    return tuple((seat, card) for seat, hand in enumerate(hands) for card in hand)


def _put(piles: list[dict[int, Card]], places: Comparison, hands: Sequence[Pile]) -> None:
    for seat in SEATS:
        for place, card in zip(places[seat], hands[seat], strict=False):
            piles[seat].setdefault(place, card)
