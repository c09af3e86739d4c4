"""`edge_cases`: the deals on which programs of War go wrong, with the right results."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from warwidget.checker import searches
from warwidget.checker.names import battle_name, game_name
from warwidget.checker.numbering import Numbering
from warwidget.checker.page import Grid, Page, Paragraph
from warwidget.checker.referee import (
    LONGEST_GAME,
    SEATS,
    USUAL,
    Deal,
    as_piles,
    game_of,
    played,
    suits_matter,
)
from warwidget.checker.scope import WHO_PLAYS, require
from warwidget.checker.shapes import Shapes
from warwidget.engine import events as ev
from warwidget.engine.cards import Card, Pile
from warwidget.engine.checks import counted
from warwidget.engine.rules import OPTIONS, Rules, checked_rules, rules_to_data
from warwidget.engine.transcript import player

if TYPE_CHECKING:
    from warwidget.widgets.tutor.widget import Tutor

EXPORT_VERSION = 1
# A pile is shown up to this many cards.
SHOWN = 16


@dataclass(frozen=True)
class EdgeCase:
    """`Game(rules, piles=case.piles).play()` gives `result`, whatever is shuffled on the way."""

    name: str
    deal: Deal = field(repr=False)
    result: ev.Result
    rules: Rules = field(repr=False)

    @property
    def piles(self) -> list[list[int | Card]]:
        """Two lists of ranks, top card first. Where suits matter, they are cards."""
        return as_piles(self.rules, self.deal)

    def tutor(self) -> "Tutor":
        from warwidget.widgets.tutor.widget import Tutor

        return Tutor(rules=self.rules, piles=self.piles, title=self.name, xray=True)

    def __repr__(self) -> str:
        return f"EdgeCase(name={self.name!r}, piles={self.piles}, result={self.result})"

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display(self.tutor())


class EdgeCases(list[EdgeCase]):
    """A list that shows as a table. In its exports, `cards` is as for `check`."""

    def __init__(self, cases: tuple[EdgeCase, ...], rules: Rules) -> None:
        super().__init__(cases)
        self.rules = rules

    def to_json(self, cards: object = None) -> str:
        """The rules, and one case a line."""
        rules = {name: getattr(Rules(), name) for name in OPTIONS} | rules_to_data(self.rules)
        head = json.dumps({"version": EXPORT_VERSION, "rules": rules})
        rows = ",\n".join(map(json.dumps, self._rows(cards)))
        return f'{head[:-1]}, "cases": [\n{rows}\n]}}\n'

    def to_text(self, cards: object = None) -> str:
        """Two lines of comment, then one case a line, with bars between its fields."""
        lines = [
            f"# War edge cases, version {EXPORT_VERSION}, under {self.rules!r}",
            "# name | first pile | second pile | winner (0, 1 or draw) | reason | battles | wars",
        ]
        for row in self._rows(cards):
            piles = (" ".join(map(str, pile)) for pile in row["piles"])
            winner = "draw" if row["winner"] is None else row["winner"]
            counts = ("-" if row[name] is None else row[name] for name in ("battles", "wars"))
            lines.append(
                " | ".join(map(str, [row["name"], *piles, winner, row["reason"], *counts]))
            )
        return "\n".join(lines) + "\n"

    def _rows(self, cards: object) -> Iterator[dict[str, Any]]:
        usual = "suited" if suits_matter(self.rules) else 2
        numbering = Numbering(usual if cards is None else cards, self.rules)
        for case in self:
            winner, reason, battles, wars, _ = case.result
            # A loop may be noticed at any time, so it has no right length.
            counted = reason != "loop"
            yield {
                "name": case.name,
                "piles": list(map(numbering.written, case.deal)),
                "winner": winner,
                "reason": reason,
                "battles": battles if counted else None,
                "wars": wars if counted else None,
            }

    def _page(self) -> Page:
        suited = suits_matter(self.rules)
        rows = [
            [str(n), case.name, *(_pile(pile, suited) for pile in case.deal), _ending(case.result)]
            for n, case in enumerate(self)
        ]
        about = f"{counted(len(self), 'edge case')} under {self.rules!r}. Piles are top card first."
        return Page([Paragraph(about), Grid(["", "Case", *map(player, SEATS), "Result"], rows)])

    def __repr__(self) -> str:
        return self._page().text()

    def _repr_html_(self) -> str:
        return self._page().html()


def edge_cases(rules: Rules | None = None) -> EdgeCases:
    """Small, named deals with their results, made from any two-player Classic `rules`.

    The default is `Rules(pickup="winner-first", max_battles=None)`, as for `check`. The list shows
    as a table, and has `to_json()` and `to_text()`. A case opens in the tutor.
    """
    rules = USUAL if rules is None else checked_rules(rules)
    require("edge_cases", rules, WHO_PLAYS)
    return EdgeCases(made(rules), rules)


@lru_cache(maxsize=16)
def made(rules: Rules) -> tuple[EdgeCase, ...]:
    cases: dict[str, EdgeCase] = {}
    for name, deal, result in (*_battles(rules), *_games(rules)):
        cases.setdefault(name, EdgeCase(name, deal, result, rules))
    return tuple(cases.values())


def _battles(rules: Rules) -> Iterator[tuple[str, Deal, ev.Result]]:
    for deal in Shapes(rules).deals():
        play = played(rules, deal, searches.SMALL_GAME)
        if (result := play.board.result) and _owes_nothing_to_chance(rules, deal, play.log):
            yield battle_name(rules, deal), deal, result


def _games(rules: Rules) -> Iterator[tuple[str, Deal, ev.Result]]:
    if deal := searches.by_pickup(rules):
        yield "Won cards come round again", deal, game_of(rules, deal).play()
    for deal in (*searches.streaks(rules), *searches.endings(rules)):
        game = game_of(rules, deal)
        if rules.fixed_pickup:
            game.play()
        else:
            game.skip(LONGEST_GAME)
        sure = _owes_nothing_to_chance(rules, deal, game.events)
        if game.result and sure and (name := game_name(game)):
            yield name, deal, game.result


def _owes_nothing_to_chance(rules: Rules, deal: Deal, events: Any) -> bool:
    """Whether no card was played from a place that a shuffle had a say in."""
    if rules.fixed_pickup or rules.pickup == "keep":
        return True
    laid: Counter[int] = Counter()
    gained: Counter[int] = Counter()
    for event in events:
        if isinstance(event, ev.Flipped | ev.Staked | ev.Paid):
            laid.update(seat for seat, _ in event.cards)
        elif isinstance(event, ev.Returned):
            gained.update(seat for seat, _ in event.cards)
        elif isinstance(event, ev.Captured):
            gained[event.seat] += len(event.cards)
    return all(laid[seat] <= len(deal[seat]) or gained[seat] < 2 for seat in SEATS)


def _pile(pile: Pile, suited: bool) -> str:
    cards = " ".join(card.sign if suited else card.symbol for card in pile[:SHOWN])
    return f"{cards} … ({len(pile)} cards)" if len(pile) > SHOWN else cards


def _ending(result: ev.Result) -> str:
    if result.reason == "loop":
        return "A draw: it never ends"
    verdict = "A draw" if result.winner is None else f"{player(result.winner)} wins"
    return f"{verdict} in {counted(result.battles, 'battle')}"
