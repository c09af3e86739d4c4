"""What happened at a step, and the rules that decided it, read from its event."""

from typing import NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.checks import counted, listed
from warwidget.engine.rules import differences
from warwidget.play.narration import Voice, tie_cry
from warwidget.play.ways import WAYS
from warwidget.teach import rulebook as book
from warwidget.teach.citing import cited, not_staking
from warwidget.teach.replay import MAX_BATTLES, Replay, Step
from warwidget.teach.rulebook import Rule

_LAST = {1: "one last card", 2: "two last cards", 3: "three last cards"}


class Explanation(NamedTuple):
    what: str
    rules: tuple[Rule, ...]


def explain(replay: Replay, number: int, voice: Voice) -> Explanation:
    step = replay[number]
    what = _what(step, voice)
    if (result := step.position.result) and result.reason == "loop":
        what = f"{voice.verdict(result)} {_repeat(replay)}, so it would never end."
    return Explanation(what, cited(replay, number))


def outcome(replay: Replay, voice: Voice) -> str:
    """How the whole game went."""
    end = replay.end
    length = f"{counted(end.battles, 'battle')}, {counted(end.wars, 'war')}."
    if end.result:
        untimed = f" {book.NO_CLOCK.name}." * replay.ignores_timer
        return f"{voice.verdict(end.result)} {voice.reason(end.result)}. {length}{untimed}"
    if replay.cut_short:
        cut = f"The game goes on, but the tutor shows only its first {MAX_BATTLES:,} battles."
        if result := replay.result:
            cut += f" After {result.battles:,}: {voice.verdict(result)} {voice.reason(result)}."
        return cut
    return f"The game has been played only this far: {length}"


def _what(step: Step, voice: Voice) -> str:
    before, event, after = step.moment
    match event:
        case ev.Dealt() if len(set(after.counts)) > 1:
            holdings = (
                f"{voice.does(seat, 'have', 'has', seat == 0)} {counted(cards)}"
                for seat, cards in enumerate(after.counts)
            )
            return f"{listed(holdings)}."
        case ev.Drew():
            return f"Each draws a hand of {after.rules.hand}."
        case ev.Chose(seat, card):
            read, said = after.rules.ranking.working, voice.tell(step.moment)
            if step.unchosen:
                said = (
                    f"{voice.whose(seat, True)} pick was skipped, and the {read([card])} is played."
                )
            return said + (
                f" Expert would have played the {read([step.advice])}." if step.advice else ""
            )
        case ev.Flipped(leaders=[_]):
            beats = voice.beats(event, after.rules, by_name=True)
            return f"{voice.tell(step.moment)} {beats}.".strip()
        case ev.Flipped() if WAYS[after.rules.mode].is_race:
            tie = voice.tell(step.moment).removesuffix(tie_cry(event, after.rules))
            return f"{tie.rstrip()} Who will snap?"
        case ev.Staked(cards, number, of):
            seats = list(dict(cards))
            lay = "each lay" if seats[1:] else voice.verb(seats[0], "lay", "lays")
            kept = "".join(
                f" {voice.does(seat, 'keep', 'keeps', True)} {_LAST[left]} to turn up."
                for seat in not_staking(event, before)
                if (left := before.to_play[seat])
            )
            return f"{voice.all_of(seats)} {lay} a card face down: {number} of {of}.{kept}"
        case ev.Captured(seat, cards) if not step.showdown:
            takes, holds = (
                voice.does(seat, "pick", "picks", True),
                voice.verb(seat, "hold", "holds"),
            )
            return f"{takes} up {counted(len(cards))}, and now {holds} {after.counts[seat]}."
        case ev.TimeCalled() if not after.in_battle:
            return "Time is up, between two battles."
        case ev.RulesChanged(rules):
            changes = (
                book.house_rule(name, rules).name for name in differences(rules, before.rules)
            )
            return f"The rules change. {'. '.join(changes)}."
        case _:
            return voice.tell(step.moment)


def _repeat(replay: Replay) -> str:
    first, last = replay.loop_began, replay.end
    when = f"after battle {first.battles:,}" if first.battles else "at the start"
    if first.stacks == last.stacks:
        return f"The cards stand as they did {when}"
    if last.rules.ranking.plain:
        return f"The ranks stand as they did {when}"
    return f"As far as these rules can tell, the cards stand as they did {when}"
