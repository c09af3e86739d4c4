"""What happened at a step, and the rules that decided it, read from its event."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.engine.cards import JOKER
from warwidget.engine.checks import listed
from warwidget.engine.rules import differences
from warwidget.play.narration import Voice, counted, war_cry
from warwidget.teach import rulebook as book
from warwidget.teach.replay import MAX_BATTLES, Replay, Step
from warwidget.teach.rulebook import Rule


class Explanation(NamedTuple):
    what: str
    rules: tuple[Rule, ...]


def explain(replay: Replay, number: int, voice: Voice) -> Explanation:
    step = replay[number]
    what = _what(step, voice)
    if (result := step.position.result) and result.reason == "loop":
        began = f"after battle {replay.loop_began:,}" if replay.loop_began else "at the start"
        what = (
            f"{voice.verdict(result)} The ranks stand as they did {began}, so it would never end."
        )
    rules = tuple(_rules(step))
    if replay.ignores_timer and number in (0, replay.last):
        rules += (book.NO_CLOCK,)
    return Explanation(what, rules)


def outcome(replay: Replay, voice: Voice) -> str:
    """How the whole game went."""
    end = replay.end
    length = f"{counted(end.battles, 'battle')}, {counted(end.wars, 'war')}."
    if end.result:
        untimed = f" {book.NO_CLOCK.name}." * replay.ignores_timer
        return f"{voice.verdict(end.result)} {voice.reason(end.result)}. {length}{untimed}"
    if replay.cut_short:
        return f"The game goes on, but the tutor shows only its first {MAX_BATTLES:,} battles."
    return f"The game has been played only this far: {length}"


def low_ties(flip: ev.Flipped) -> list[int]:
    """The seats whose cards match, but are beaten."""
    ranks = Counter(card.rank for _, card in flip.showing)
    return [s for s, card in flip.showing if ranks[card.rank] > 1 and s not in flip.leaders]


def _what(step: Step, voice: Voice) -> str:
    before, event, after = step.moment
    match event:
        case ev.Dealt() if len(set(after.counts)) > 1:
            holdings = (
                f"{voice.does(seat, 'have', 'has', seat == 0)} {counted(cards)}"
                for seat, cards in enumerate(after.counts)
            )
            return f"{listed(holdings)}."
        case ev.Flipped(leaders=[winner]):
            return f"{voice.tell(step.moment)} {_beats(event, winner, voice)}".strip()
        case ev.Flipped() if after.rules.mode == "speed":
            return voice.tell(step.moment).removesuffix(war_cry(event)) + "Who will snap?"
        case ev.Staked(cards, number):
            stakers = listed(voice.who(seat, n == 0) for n, (seat, _) in enumerate(cards))
            lay = "each lay" if len(cards) > 1 else "lay" if cards[0][0] == voice.you else "lays"
            kept = "".join(
                f" {voice.does(seat, 'keep', 'keeps', True)} one last card to turn up."
                for seat in _keeping(event, before)
            )
            return f"{stakers} {lay} a card face down: {number} of {after.rules.war_size}.{kept}"
        case ev.Captured(seat, cards) if not step.showdown:
            takes, holds = (
                voice.does(seat, "pick", "picks", True),
                "hold" + "s" * (seat != voice.you),
            )
            return f"{takes} up {counted(len(cards))}, and now {holds} {after.counts[seat]}."
        case ev.TimeCalled() if not after.flip:
            return "Time is up, between two battles."
        case ev.RulesChanged(rules):
            changes = (book.house_rule(name, rules) for name in differences(rules, before.rules))
            return f"The rules change. {'. '.join(changes)}."
    return voice.tell(step.moment)


def _beats(flip: ev.Flipped, winner: int, voice: Voice) -> str:
    cards = {s: f"{voice.whose(s, s == winner)} {card.name}" for s, card in flip.showing}
    return f"{cards.pop(winner)} beats {listed(cards.values())}."


def _keeping(stake: ev.Staked, before: Position) -> list[int]:
    """The tied seats that hold a card and did not stake it."""
    tied = before.flip.leaders if before.flip else ()
    return [seat for seat in tied if before.counts[seat] and seat not in dict(stake.cards)]


def _rules(step: Step) -> Iterator[Rule]:
    before, event, _ = step.moment
    rules = before.rules
    if rules.mode == "speed" and _begins_war(step):
        yield book.NO_SNAP
    match event:
        case ev.Dealt(aside=aside):
            yield book.ASIDE if aside else book.DEAL
        case ev.Flipped():
            yield from _flip_rules(event, before)
        case ev.Staked(cards):
            yield book.stake(rules.war_size)
            if before.flip and len(cards) < len(before.flip.leaders):
                yield book.SHORT_WARS[rules.short_war]
        case ev.Reshuffled():
            yield book.RESHUFFLE
        case ev.Forfeited():
            stands = rules.short_war == "last-card"
            yield book.NOTHING_TO_TURN if stands else book.SHORT_WARS[rules.short_war]
        case ev.Captured(how=how):
            yield book.CAPTURES[how] if step.showdown else book.PICKUPS[rules.pickup]
        case ev.Stalemate():
            yield book.STALEMATE
        case ev.Burned():
            yield book.BURN
        case ev.TimeCalled():
            yield book.TIMER
        case ev.RulesChanged():
            yield book.NEW_RULES
        case ev.Ended(result):
            yield book.ENDINGS[result.reason]


def _begins_war(step: Step) -> bool:
    """Whether these are the first cards laid since a tie showed."""
    before, event, _ = step.moment
    if isinstance(event, ev.Flipped) and event.war:
        return all(before.table[seat][-1].face_up for seat, _ in event.showing)
    return isinstance(event, ev.Staked) and event.number == 1


def _flip_rules(flip: ev.Flipped, before: Position) -> Iterator[Rule]:
    rules, tied = before.rules, len(flip.leaders) > 1
    if flip.short:
        yield book.SHORT_WARS[rules.short_war]
    if any(card.rank == JOKER for _, card in flip.showing):
        yield book.JOKERS
    elif not tied and not flip.war:
        yield book.HIGH_CARD
    if tied and rules.mode == "speed":
        yield book.SNAP
    elif tied:
        yield book.WAR_AGAIN if flip.war else book.war(rules.war_size)
    elif flip.war:
        yield book.LATEST_CARD
    tie = flip if tied else before.flip
    if tie and len(tie.leaders) < len(tie.showing):
        yield book.ONLY_THE_TIED
    if low_ties(flip):
        yield book.LOW_TIE
