"""Where questions are answered: a keypad, a choice of winners, or the working's picture."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets as t

from warwidget.engine.cards import Card
from warwidget.play.match import Match
from warwidget.play.maths.numbers import LONGEST_ANSWER, sign_keys
from warwidget.play.maths.questions import (
    PLACE_VALUE,
    WAR,
    Question,
    choices,
    to_work_out,
    unworked,
    what_to_give,
)
from warwidget.play.maths.working import working, written_score
from warwidget.play.narration import Voice
from warwidget.play.ways.answer import exchange_in
from warwidget.view.diagrams import svg
from warwidget.view.shapes import PAPER, SEAT_COLOURS
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop


class QuestionPad(anywidget.AnyWidget):
    """`shown` is all that the page is told, and never holds an answer that is still to be given."""

    _esm = script("table/question_pad")
    shown = t.Dict().tag(sync=True)

    def __init__(self, reply: Callable[[object], None]) -> None:
        super().__init__()
        self.reply = on_loop(reply)
        self.on_msg(
            lambda _, sent, buffers: isinstance(sent, dict) and self.reply(sent.get("value"))
        )


def to_show(match: Match, seats: tuple[int, ...]) -> dict[str, Any]:
    exchange = exchange_in(match.way)
    if not exchange or exchange.stage in ("coming", "war") or match.status.state == "skipping":
        return {}
    question, stage, tried, trouble = exchange
    voice = Voice.at_screen(match.status.names, seats)
    if stage == "working":
        words, picture = working(question, voice)
        return {"kind": "working", "words": words, "picture": svg(picture)}
    shown: dict[str, Any] = {
        "kind": question.kind,
        "stage": stage,
        "tried": tried,
        "trouble": trouble,
        "words": question.words(voice),
        "who": voice.names[question.seat] if len(seats) > 1 else "",
        "colour": SEAT_COLOURS[question.seat],
    }
    if question.kind == "winner":
        options = list(choices(question, voice.names).items())
        if len(voice.names) == 2:
            # As on the table, so that each button stands level with its cards.
            near, far = options[:2] if seats[0] == 0 else options[1::-1]
            options = [far, options[2], near]
        shown["chosen"] = next((seat for seat, name in options if name == tried), None)
        return shown | {"choices": [_choice(match, question, *option) for option in options]}
    rules = question.rules
    cards, wanted = to_work_out(rules, question.hands[0]), what_to_give(rules)
    shown |= {"sum": cards if wanted else f"{cards} =", "wanted": wanted}
    return shown | {"signs": sign_keys(rules), "longest": LONGEST_ANSWER}


def _choice(match: Match, question: Question, seat: int, name: str) -> dict[str, Any]:
    if seat == WAR:
        return {"value": seat, "name": name, "key": "W", "colour": PAPER, "cards": [], "sum": ""}
    rules, hand = question.rules, question.flip.shown(seat)
    arithmetic = rules.ranking.arithmetic
    this_flip = (a for a in match.progress.answers if (a.battle, a.war) == question.place)
    # A score that has been worked out need not be held in the head.
    known = any(answer.kind == "score" and answer.seat == seat for answer in this_flip)
    said, score = unworked(rules, hand), written_score(rules, hand)
    # Digits are only listed, to fit on one line.
    link, shown = ("make", said.replace(" and", ",")) if rules.score in PLACE_VALUE else ("=", said)
    return {
        "value": seat,
        "name": name,
        "key": str(seat + 1),
        "colour": SEAT_COLOURS[seat],
        "cards": [] if arithmetic else [_card(question, card) for card in hand],
        "sum": shown if arithmetic else "",
        "known": f"{link} {score}" if known and score != said else "",
        "said": said,
    }


def _card(question: Question, card: Card) -> dict[str, Any]:
    rank, suit = (card.symbol, card.sign[-1]) if card.suit else ("★", "")
    worth = question.rules.ranking.face_value(card)
    return {"rank": rank, "suit": suit, "red": card.red, "worth": worth}
