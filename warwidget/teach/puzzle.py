"""“Who takes it?”: a first battle, whose answer and reasons come from playing it."""

from warwidget.engine import events as ev
from warwidget.engine.checks import listed, refusal
from warwidget.engine.game import Game
from warwidget.engine.rules import DEFAULTS, Rules, differences
from warwidget.play.narration import Voice
from warwidget.teach import rulebook as book
from warwidget.teach.explain import Explanation, explain
from warwidget.teach.replay import Replay
from warwidget.view.sight import numbered_players

# The house rules that can bear on a first battle.
WITHIN_A_BATTLE = ("upsets", "tie_gap", "war_cards", "ties", "underdog")


class Puzzle:
    """`source` is piles, played under `rules`, or an unplayed Game, which has its own.

    `answer` is a seat, or None if nobody takes the cards. `settled` is the step that shows it.
    """

    def __init__(self, source: object, rules: Rules | None = None) -> None:
        if isinstance(source, list | tuple):
            source = Game(rules, 0, source)
        if not isinstance(source, Game):
            raise TypeError(refusal("a question", source, "a list of piles, or a Game"))
        if source.rules.hand:
            raise ValueError("a question cannot have hands, as who takes it would be their choice")
        if any(isinstance(event, ev.Flipped | ev.Burned) for event in source.events):
            raise ValueError(refusal("a question", source, "a Game that has not been played"))
        if source.result:
            raise ValueError("there is no battle to ask about: two players or more need cards")
        game = Game(source.rules, source.seed, source.piles)
        game.play_battle()
        self.replay = Replay(game)
        self.voice = Voice(numbered_players(game.rules.players))
        self.answer = next((e.seat for e in game.events if isinstance(e, ev.Captured)), None)
        self.settled = max(n for n in range(len(self.replay)) if self._has_cards_out(n))

    @property
    def showing(self) -> str:
        """The first flip, for those who cannot see the table."""
        ranking = self.replay.deal.rules.ranking
        # Where cards have a score, working it out is the question.
        shown = (
            f"{name} shows the {listed(c.name if ranking.plain else c.full_name for c in cards)}"
            for name, stack in zip(self.voice.names, self.replay.deal.stacks, strict=True)
            if (cards := stack[: ranking.turned_up])
        )
        return f"{'. '.join(shown)}."

    @property
    def house_rules(self) -> str:
        """The rules that can change who takes a battle."""
        rules = self.replay.deal.rules
        options = ["war_size", "short_war", *["war_joins"] * (rules.players > 2)]
        added = [name for name in differences(rules, DEFAULTS) if name in WITHIN_A_BATTLE]
        options = options * (rules.ties == "war") + added
        wars = [f"{book.house_rule(name, rules).name}." for name in options]
        ranking = "{}. {}".format(*book.ranking(rules))
        return " ".join(wars if rules.ranking.plain else [ranking, *wars])

    @property
    def verdict(self) -> str:
        return f"{'Nobody' if self.answer is None else self.voice.who(self.answer)} takes it."

    @property
    def reasons(self) -> list[Explanation]:
        """The battle, without the face-down cards being laid one by one."""
        return [
            explain(self.replay, number, self.voice)
            for number in range(1, self.settled + 1)
            if not isinstance(self.replay[number].moment.event, ev.Staked)
        ]

    def _has_cards_out(self, number: int) -> bool:
        position = self.replay[number].position
        return any(position.table) and not position.result
