"""Which rules decided a step, read from its event."""

from collections import Counter
from collections.abc import Collection, Iterator

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.engine.cards import JOKER
from warwidget.engine.rules import DEAL_OPTIONS, DEFAULTS, Rules, differences
from warwidget.engine.wars import called_to_war, face_down
from warwidget.play.ways import WAYS
from warwidget.teach import rulebook as book
from warwidget.teach.replay import Replay, Step
from warwidget.teach.rulebook import Rule


def cited(replay: Replay, number: int) -> tuple[Rule, ...]:
    rules = _deal_rules(replay) if number == 0 else _rules(replay[number])
    return *rules, *[book.NO_CLOCK] * (replay.ignores_timer and number in (0, replay.last))


def idle_ties(flip: ev.Flipped) -> list[int]:
    """The seats that tie, but not for the lead."""
    times = Counter(score for _, score in flip.scores)
    return [seat for seat, score in flip.scores if times[score] > 1 and seat not in flip.leaders]


def not_staking(stake: ev.Staked, before: Position) -> list[int]:
    """The seats that were called to this war, and had no card to spare for it."""
    called = called_to_war(before.rules, before.flip) if before.flip else ()
    return [seat for seat in called if seat not in dict(stake.cards)]


def _deal_rules(replay: Replay) -> Iterator[Rule]:
    rules = replay.deal.rules
    yield book.ASIDE if replay.deal.aside else book.HANDS_DEAL if rules.hand else book.DEAL
    for option in differences(rules, DEFAULTS):
        if option in DEAL_OPTIONS and option not in ("players", "hand") and not replay.typed:
            yield book.house_rule(option, rules)
    if not rules.ranking.plain:
        yield book.ranking(rules)


def _rules(step: Step) -> Iterator[Rule]:
    before, event, _ = step.moment
    rules = before.rules
    if WAYS[rules.mode].is_race and _begins_war(step):
        yield book.NO_SNAP
    match event:
        case ev.Drew():
            yield book.house_rule("hand", rules)
        case ev.Chose():
            yield book.IN_TURN if before.chosen else book.OPENER
            if step.advice:
                yield book.EXPERT
        case ev.Flipped():
            yield from _flip_rules(event, before)
        case ev.Staked(of=down):
            yield book.stake(rules, down)
            if short := not_staking(event, before):
                yield from _short_rules(before, short)
        case ev.Reshuffled():
            yield book.RESHUFFLE
        case ev.Forfeited() if rules.short_war == "last-card":
            yield book.NOTHING_TO_TURN
        case ev.Forfeited(seat):
            yield from _short_rules(before, [seat])
        case ev.Captured(how=how):
            yield book.CAPTURES[how] if step.showdown else book.house_rule("pickup", rules)
        case ev.Stalemate():
            yield book.STALEMATE
        case ev.Burned():
            yield book.BURN
        case ev.TimeCalled():
            yield book.TIMER
        case ev.RulesChanged(new):
            yield book.NEW_RULES
            if (new.score, new.wins) != (rules.score, rules.wins):
                yield book.ranking(new)
        case ev.Ended(result):
            yield book.ENDINGS[result.reason]


def _begins_war(step: Step) -> bool:
    """Whether these are the first cards laid since a tie showed."""
    before, event, _ = step.moment
    if isinstance(event, ev.Flipped) and event.war:
        return all(before.table[seat][-1].face_up for seat, _ in event.showing)
    return isinstance(event, ev.Staked) and event.number == 1


def _short_rules(before: Position, seats: Collection[int]) -> Iterator[Rule]:
    yield book.house_rule("short_war", before.rules)
    if any(before.to_play[seat] < before.counts[seat] for seat in seats):
        yield book.KEPT_CARDS


def _flip_rules(flip: ev.Flipped, before: Position) -> Iterator[Rule]:
    rules, tied = before.rules, len(flip.leaders) > 1
    if flip.short:
        yield from _short_rules(before, flip.short)
    yield from _ranking_rules(flip, rules)
    if tied and WAYS[rules.mode].is_race:
        yield book.SNAP
    elif tied:
        yield from _war_rules(flip, rules)
    elif flip.war:
        yield book.LATEST_CARD
    tie = flip if tied else before.flip
    if tie and len(tie.leaders) < len(tie.seats):
        yield (
            book.ONLY_THE_TIED if rules.war_joins == "tied" else book.house_rule("war_joins", rules)
        )
    if idle_ties(flip):
        yield book.IDLE_TIE


def _ranking_rules(flip: ev.Flipped, rules: Rules) -> Iterator[Rule]:
    ranking, scores = rules.ranking, dict(flip.scores)
    joker = any(card.rank == JOKER for _, card in flip.showing)
    # The usual order is told once a battle, and any other at every flip.
    if not ranking.plain or not (joker or flip.war or len(flip.leaders) > 1):
        yield book.ranking(rules)
    if joker:
        yield from book.jokers(rules)
    if len(flip.showing) < ranking.turned_up * len(scores):
        yield book.LONE_CARD
    lead = scores[flip.leaders[0]]
    if len(scores) > 2 and not all(s == lead or ranking.beats(lead, s) for s in scores.values()):
        yield book.MOST_BEATEN


def _war_rules(tie: ev.Flipped, rules: Rules) -> Iterator[Rule]:
    level = len({score for seat, score in tie.scores if seat in tie.leaders}) == 1
    yield book.WAR_AGAIN if tie.war else book.war(rules, face_down(rules, tie), level)
    if rules.war_size == "rank":
        yield book.house_rule("war_size", rules)
