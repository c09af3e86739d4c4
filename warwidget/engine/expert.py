"""Expert: counts the cards seen, and weighs what each card would win against keeping it.

That is for a game once through the deck. Where won cards are played again, see tracker.py.
Everything is measured in battles won: taking two cards is +1, and losing them is -1.
"""

from collections import Counter
from math import comb, sqrt
from operator import mul

from warwidget.engine.cards import Card
from warwidget.engine.seat_view import View
from warwidget.engine.strengths import strengths
from warwidget.engine.tracker import Tracker
from warwidget.engine.wars import war_length

# These weights were fitted by play against random choice, Standard and habits that provoke wars.
# A card that beats a share s of the cards to come is worth SLOPE * s + PEAK * s ** 10 to keep.
SLOPE, PEAK = 1.3, 1.2
# How much of what a hand is worth counts as a lead already.
IN_HAND = 0.3
# What it is worth to keep a card that would win a war.
GUARD = 1.0
# How often an opponent who could tie does so.
PROVOKES = 0.4
# What a war costs beside its stakes: one that Expert chooses, and one that is chosen for it.
OWN_WAR, THEIR_WAR = 0.6, 5.0
# How much luck there is in each battle to come. The less, the more a lead is worth guarding.
LUCK = 2.4


def expert(view: View) -> Card:
    if len(view.hand) == 1:
        return view.hand[0]
    if view.rules.pickup != "keep":
        return Tracker(view).choice()
    return max(view.hand, key=Outlook(view).prospect)


class Outlook:
    """What can be worked out from one view. Cards are known by their levels: see `Strengths`."""

    def __init__(self, view: View) -> None:
        rules, known = view.rules, strengths(view.rules)
        self._view, self._known = view, known
        self._hand = [known.level[card] for card in view.hand]

        # The cards that the others may hold. Typed piles need not be the deck's.
        unseen = known.in_deck.copy()
        for card, copies in Counter(view.hand + view.seen).items():
            unseen[known.level[card]] = max(unseen[known.level[card]] - copies, 0)
        self._unseen = unseen = unseen if any(unseen) else known.in_deck
        self._total = total = sum(unseen)
        self._better = [sum(map(mul, row, unseen)) for row in known.beaten_by]
        self._equal = [sum(map(mul, row, unseen)) for row in known.tied_with]
        rivals = list(zip(self._better, self._equal, strict=True))
        shares = [1 - (better + equal / 2) / total for better, equal in rivals]
        self._worth = [SLOPE * share + PEAK * share**10 for share in shares]

        # A view does not say who is in a war, which is nearly always two.
        playing = 2 if view.war and rules.war_joins == "tied" else rules.players
        self._after = max(playing - 1 - len(view.showing), 0)
        self._stake = (view.at_stake + self._after + 1) / 2
        self._held = min(len(view.hand), total)
        # How good the best card of a hand is in a war: the chance to win, less that to lose.
        self._edge = [
            self._lacking(better + equal, self._held) + self._lacking(better, self._held) - 1
            for better, equal in rivals
        ]

        dealt = total + len(view.hand) + len(view.showing)
        left = dealt // rules.players
        self._left = max(left - (view.at_stake - len(view.showing)) // 2 - 1, 0)
        rival = max(count for seat, count in enumerate(view.counts) if seat != view.seat)
        usual = sum(map(mul, self._worth, unseen)) / total
        self._lead = (view.counts[view.seat] - bool(view.showing) - rival) / 2
        self._lead += IN_HAND * sum(self._worth[level] - usual for level in self._hand)
        self._luck = LUCK * sqrt(self._left + 0.3)

    def prospect(self, card: Card) -> float:
        """From -1 to 1: how the game stands if this card is played."""
        view, known, worth = self._view, self._known, self._worth
        level = known.level[card]
        rest = self._hand.copy()
        rest.remove(level)
        edge = max([self._edge[other] for other in rest])
        guard = GUARD * edge * (self._left > 1 and view.rules.ties == "war")
        won = self._stake - worth[level] + guard
        lost = -self._stake - worth[level] + guard
        if not view.showing:
            return self._against_answers(card, edge, won, lost)

        theirs = max([worth[known.level[shown]] for shown in view.showing])
        outcome = known.outcome(card, view.showing)
        if outcome > 0 and self._after:
            return self._against_answers(card, edge, won, lost)
        beaten = self._standing(lost + theirs)
        if outcome:
            return self._standing(won + theirs) if outcome > 0 else beaten
        unbeaten = self._lacking(self._better[level], self._held * self._after)
        return unbeaten * self._war(card, edge, OWN_WAR) + (1 - unbeaten) * beaten

    def _against_answers(self, card: Card, edge: float, won: float, lost: float) -> float:
        """The others win as cheaply as they can, or give the card up, or go to war."""
        level, drawn = self._known.level[card], self._held * self._after
        prospect, better, unbeaten = 0.0, 0, 1.0
        for other, beats in enumerate(self._known.beaten_by[level]):
            if beats and self._unseen[other]:
                better += self._unseen[other]
                before, unbeaten = unbeaten, self._lacking(better, drawn)
                spent = self._worth[other]
                prospect += (before - unbeaten) * self._standing(lost + spent)
        prospect += unbeaten * self._standing(won)
        tied = 1 - self._lacking(self._equal[level], drawn)
        return prospect - PROVOKES * tied * max(prospect - self._war(card, edge, THEIR_WAR), 0)

    def _war(self, card: Card, edge: float, cost: float) -> float:
        """A tie with this card, which leaves a hand with this `edge`, and one card to draw."""
        if self._view.rules.ties != "war":
            return self._standing(0)
        size = self._view.rules.war_size
        full = war_length(card) if isinstance(size, str) else size + 1
        stake = self._stake + min(full, self._left)
        if self._left >= len(self._hand):
            edges = [max(edge, drawn) for drawn in self._edge]
            edge = sum(map(mul, edges, self._unseen)) / self._total
        # A war is luck, so it is judged as if it wiped out the lead, whoever has it.
        level = -self._lead - cost
        won, lost = self._standing(level + stake), self._standing(level - stake)
        return (won * (1 + edge) + lost * (1 - edge)) / 2

    def _lacking(self, cards: int, drawn: int) -> float:
        """The chance that so many `drawn` from the unseen include none of so many `cards`."""
        drawn = min(drawn, self._total)
        return comb(self._total - cards, drawn) / comb(self._total, drawn)

    def _standing(self, gain: float) -> float:
        """A gain matters most in a close game, so risks are for whoever is behind."""
        lead = (self._lead + gain) / self._luck
        return lead / sqrt(1 + lead * lead)
