"""Which rules decided a step, read from its event."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import assert_never

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.engine.cards import JOKER
from warwidget.engine.causes import WHO_LEADS, causes, deciding
from warwidget.engine.rules import DEAL_OPTIONS, DEFAULTS, Rules, differences
from warwidget.engine.wars import called_to_war, face_down, full_war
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
        case ev.Revealed() | ev.Paid() | ev.Discarded() | ev.Returned():
            yield from (book.house_rule(option, rules) for option in causes(before, event))
        case ev.Captured(how=how) if step.showdown:
            yield book.CAPTURES[how]
        case ev.Captured(seat):
            own = (
                rules
                if isinstance(rules.pickup, str)
                else replace(rules, pickup=rules.pickup[seat])
            )
            yield book.house_rule("pickup", own)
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
        case ev.Dealt() | ev.Called() | ev.Repeated():
            pass  # The deal has rules of its own, and the others are never a step.
        case _:
            assert_never(event)


def _begins_war(step: Step) -> bool:
    """Whether these are the first cards laid since a tie showed."""
    before, event, _ = step.moment
    if isinstance(event, ev.Flipped) and event.war:
        return all(before.table[seat][-1].face_up for seat, _ in event.showing)
    return isinstance(event, ev.Staked) and event.number == 1


def _short_rules(before: Position, seats: Collection[int], matched: bool = False) -> Iterator[Rule]:
    rules = before.rules
    # Until somebody keeps cards back, to match is only to stake what is left.
    if rules.short_war == "match" and not matched:
        rules = replace(rules, short_war="stake")
    yield book.house_rule("short_war", rules)
    if any(before.to_play[seat] < before.counts[seat] for seat in seats):
        yield book.KEPT_CARDS


def _flip_rules(flip: ev.Flipped, before: Position) -> Iterator[Rule]:
    rules, tied = before.rules, flip.tied
    if flip.short:
        yield from _short_rules(before, flip.short, bool(flip.spared))
    yield from _ranking_rules(flip, rules)
    if tied and WAYS[rules.mode].is_race:
        yield book.SNAP
    elif tied and rules.ties != "war":
        yield book.house_rule("ties", rules)
    elif tied:
        yield from _war_rules(flip, rules)
    elif flip.war:
        yield book.LATEST_COMPARED if rules.underdog else book.LATEST_CARD
    tie = flip if tied else before.flip
    if tie and len(tie.leaders) < len(tie.seats) and rules.ties == "war":
        yield (
            book.ONLY_THE_TIED if rules.war_joins == "tied" else book.house_rule("war_joins", rules)
        )
    if idle_ties(flip):
        yield book.IDLE_TIE


def _ranking_rules(flip: ev.Flipped, rules: Rules) -> Iterator[Rule]:
    ranking, scores = rules.ranking, dict(flip.scores)
    joker = any(card.rank == JOKER for _, card in flip.showing)
    decided = deciding(rules, flip.showing)
    jokers = book.jokers(rules) if joker else []
    if "score" in decided or "wins" in decided or ranking.turned_up > 1:
        yield book.ranking(rules)
    # The usual order is told once a battle.
    elif not (decided or jokers or flip.war or flip.tied):
        housed = set(WHO_LEADS) & set(differences(rules, DEFAULTS))
        yield book.AS_USUAL if housed else book.ranking(rules)
    yield from (book.house_rule(name, rules) for name in decided if name not in ("score", "wins"))
    yield from jokers
    if len(flip.showing) < ranking.turned_up * len(scores):
        yield book.LONE_CARD if ranking.turned_up == 2 else book.TOO_FEW
    if len(scores) > 2 and not {"tie_gap", "war_cards"} & {*decided} and _undecisive(flip, rules):
        yield book.MOST_BEATEN


def _undecisive(flip: ev.Flipped, rules: Rules) -> bool:
    """Whether the first leader neither beats nor equals one of the others."""
    ranking, lead = rules.ranking, flip.shown(flip.leaders[0])
    return not all(
        ranking.hand_beats(lead, hand) or ranking.score(hand) == ranking.score(lead)
        for hand in map(flip.shown, flip.seats)
    )


def _war_rules(tie: ev.Flipped, rules: Rules) -> Iterator[Rule]:
    level = len({score for seat, score in tie.scores if seat in tie.leaders}) == 1
    down = face_down(rules, tie)
    yield book.WAR_AGAIN if tie.war else book.war(rules, down, full_war(rules, tie) - down, level)
    if rules.war_size == "rank":
        yield book.house_rule("war_size", rules)
