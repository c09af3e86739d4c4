"""House rules as sentences with blanks: how each kind reads, and the value that it gives."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any, ClassVar, NamedTuple

from warwidget.engine.cards import ACE, DECKS, JOKER, Card, Pile, new_deck
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.pickups import TO_WON_PILE
from warwidget.engine.ranks import a_rank, ranks_in, ranks_text, upsets_in, upsets_text
from warwidget.engine.rules import Rules

# What is in a sentence's blanks, in order.
Filling = tuple[Any, ...]
GAPS = (*range(1, 11), 15, 20, 25, 50, 100)


class Blank(NamedTuple):
    """`label` is for screen readers. With `several`, it holds a set of the choices."""

    label: str
    choices: Mapping[Any, str]
    several: bool = False


class Sentence:
    """One kind of house rule. Each line of it is a filling, and together they set `option`.

    It is offered as `example`. Only a kind that `repeats` can have more than one line.
    """

    option: ClassVar[str]
    example: ClassVar[str]
    repeats: ClassVar[bool] = False

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        raise NotImplementedError

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        """For a new line, the likeliest first."""
        raise NotImplementedError

    def fillings(self, rules: Rules) -> list[Filling]:
        """The lines that say what these rules have."""
        value = getattr(rules, self.option)
        return [(value,)] * (value != OPTION_TABLE[self.option].default)

    def value(self, fillings: Sequence[Filling]) -> Any:
        return fillings[0][0]

    def without(self, filling: Filling) -> Any:
        """The value once its last line is removed."""
        return OPTION_TABLE[self.option].default

    def ranks(self, filling: Filling) -> Iterable[int]:
        """Those that must be in the deck for it ever to happen."""
        return ()

    def idle(self, rules: Rules) -> str:
        """Why else it can never happen under these rules, if so."""
        return ""


class UpsetSentence(Sentence):
    option, example, repeats = "upsets", "A 2 beats an ace", True

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        winner, loser = filling
        return (
            _article(winner).capitalize(),
            _rank_blank("Winning card", rules, winner, but=loser),
            f"beats {_article(loser)}",
            _rank_blank("Beaten card", rules, loser, but=winner),
        )

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        ranking = rules.ranking
        ranks = [rank for rank in deck_ranks(rules) if rank != JOKER]
        if ranking.turned_up == 1 and ranking.direction and isinstance(rules.score, str):
            ranks.sort(key=lambda rank: ranking.direction * ranking.score([Card(rank, "S")]))
        named = {frozenset(pair) for pair in self.fillings(rules)}
        pairs = ((weak, strong) for strong, weak in product(reversed(ranks), ranks))
        return (pair for pair in pairs if len({*pair}) == 2 and frozenset(pair) not in named)

    def fillings(self, rules: Rules) -> list[Filling]:
        return sorted(upsets_in(rules.upsets))

    def value(self, fillings: Sequence[Filling]) -> Any:
        for winner, loser in fillings:
            if (loser, winner) in fillings:
                raise ValueError(f"{a_rank([winner])} and {a_rank([loser])} cannot beat each other")
        return upsets_text({(winner, loser) for winner, loser in fillings})

    def ranks(self, filling: Filling) -> Iterable[int]:
        return filling


class TieGapSentence(Sentence):
    option, example = "tie_gap", "Cards 1 apart go to war"

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        what = "Cards" if rules.ranking.noun == "card" else f"{rules.ranking.noun.capitalize()}s"
        gap = _number_blank("How far apart", {*GAPS, *filling})
        return what + " up to" * (filling[0] > 1), gap, f"apart {_tie(rules, 'go to war', 'tie')}"

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        return [(1,)]


class RankSentence(Sentence):
    """A line for each rank that the option names."""

    repeats = True
    usual: ClassVar[int]

    def fillings(self, rules: Rules) -> list[Filling]:
        return [(rank,) for rank in sorted(ranks_in(getattr(rules, self.option)))]

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        ranks = [*deck_ranks(rules), JOKER]
        return [(rank,) for rank in sorted(ranks, key=lambda rank: rank != self.usual)]

    def value(self, fillings: Sequence[Filling]) -> Any:
        return ranks_text({rank for (rank,) in fillings})

    def ranks(self, filling: Filling) -> Iterable[int]:
        return filling


class WarCardSentence(RankSentence):
    option, example, usual = "war_cards", "A joker always starts a war", JOKER

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        card = _rank_blank("Card that starts a war", rules, filling[0])
        does = _tie(rules, "starts a war", "makes a tie")
        return _article(filling[0]).capitalize(), card, f"always {does}"


class UnderdogSentence(RankSentence):
    option, example, usual = "underdog", "A face-down 4 wins a lost war", 4

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        return "A face-down", _rank_blank("Face-down card", rules, filling[0]), "wins a lost war"

    def idle(self, rules: Rules) -> str:
        if rules.ties != "war":
            return "There are no wars under these rules."
        return "No card goes face down in these wars: see War size." * (rules.war_size == 0)


class StreakSentence(Sentence):
    option, example = "streak", "3 wins in a row take a card"

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        whose = " from each of the others" * (rules.players > 2)
        return _number_blank("Wins in a row", range(2, 11)), f"wins in a row take a card{whose}"

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        return [(3,)]


class TiesSentence(Sentence):
    option, example = "ties", "In a tie, the cards are discarded"

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        fates = {"discard": "discarded", "return": "taken back"}
        return "In a tie, the cards are", Blank("What becomes of tied cards", fates)

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        return [("discard",)]


class PickupsSentence(Sentence):
    """After the blanks, its filling has the pickup to go back to."""

    option, example = "pickup", "Each seat puts won cards under in its own way"

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        ways = {
            way: choice.name.removeprefix("Under, ")
            for way, choice in OPTION_TABLE["pickup"].choices.items()
            if way not in TO_WON_PILE
        }
        parts: list[str | Blank] = ["Won cards go under:"]
        for seat in range(1, rules.players + 1):
            parts += [f"seat {seat}", Blank(f"Seat {seat}'s won cards", ways)]
        return parts

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        others = "shuffled" if rules.pickup in TO_WON_PILE else rules.pickup
        first = "shuffled" if others == "winner-first" else "winner-first"
        return [(first, *[others] * (rules.players - 1), rules.pickup)]

    def fillings(self, rules: Rules) -> list[Filling]:
        usual = OPTION_TABLE["pickup"].default
        return [] if isinstance(rules.pickup, str) else [(*rules.pickup, usual)]

    def value(self, fillings: Sequence[Filling]) -> Any:
        return fillings[0][:-1]

    def without(self, filling: Filling) -> Any:
        return filling[-1]


class CutDeckSentence(Sentence):
    """Its filling is the ranks that stay, and the deck to go back to."""

    option, example = "deck", "The deck has only some ranks"

    def words(self, filling: Filling, rules: Rules) -> Sequence[str | Blank]:
        ranks = sorted({card.rank for card in _whole(filling[1])}, key=lambda r: (r != ACE, r))
        choices = {rank: Card(rank).symbol for rank in ranks}
        return "The deck has only", Blank("Ranks in the deck", choices, several=True)

    def suggestions(self, rules: Rules) -> Iterable[Filling]:
        return [(frozenset(card.rank for card in new_deck(rules.deck, False)), rules.deck)]

    def fillings(self, rules: Rules) -> list[Filling]:
        if isinstance(rules.deck, int):
            return []
        cuts = ((frozenset(card.rank for card in rules.deck), whole) for whole in (52, 104))
        return [cut for cut in cuts if self.value([cut]) == rules.deck]

    def value(self, fillings: Sequence[Filling]) -> Any:
        ranks, uncut = fillings[0]
        cards = [card for card in _whole(uncut) if card.rank in ranks]
        if not cards:
            raise ValueError("the deck needs at least one rank")
        return next((size for size in DECKS if new_deck(size, False) == cards), tuple(cards))

    def without(self, filling: Filling) -> Any:
        return filling[1]


SENTENCES: dict[str, Sentence] = {
    kind.option: kind()
    for kind in (
        UpsetSentence,
        TieGapSentence,
        WarCardSentence,
        UnderdogSentence,
        StreakSentence,
        TiesSentence,
        PickupsSentence,
        CutDeckSentence,
    )
}


def deck_ranks(rules: Rules) -> list[int]:
    return sorted({card.rank for card in new_deck(rules.deck, rules.jokers)})


def _whole(deck: int | Pile) -> list[Card]:
    """What ranks are chosen from: one or two full decks, or else the cards that were typed."""
    if isinstance(deck, int):
        return new_deck(52 * max(Counter(new_deck(deck, False)).values()), False)
    return list(deck)


def _rank_blank(label: str, rules: Rules, chosen: int, but: int = 0) -> Blank:
    ranks = sorted({*deck_ranks(rules), JOKER, chosen} - {but})
    return Blank(label, {rank: Card(rank).name for rank in ranks})


def _number_blank(label: str, numbers: Iterable[int]) -> Blank:
    return Blank(label, {number: str(number) for number in sorted(numbers)})


def _article(rank: int) -> str:
    return a_rank([rank]).split()[0]


def _tie(rules: Rules, with_wars: str, without: str) -> str:
    return with_wars if rules.ties == "war" else without
