import base64
import io
import re
from html import unescape

import ipywidgets as w
import pytest
from ipywidgets.widgets.widget import _instances
from PIL import Image

from tests.widgets.lessons import (
    AGREEMENTS,
    WAR,
    control,
    editor_of,
    replays,
    said,
    type_pile,
    wires,
    words,
)
from tests.widgets.pages import classes, parts, shown
from warwidget import Game, Quiz, Rules, SideBySide, Tutor
from warwidget.view.sight import look
from warwidget.view.still import png, render
from warwidget.widgets.tutor.controls import Controls


def live_widgets():
    return set(_instances)


def test_buttons_keys_and_slider_move_the_one_step():
    tutor = Tutor(piles=WAR)
    slider = next(parts(tutor, Controls)).slider
    assert control(tutor, "Back").disabled
    control(tutor, "Forward").click()
    assert said(tutor) == ["Player 1 and Player 2 tie with 8s. War!"]
    wires(tutor)[0].say("forward")
    assert tutor.step == slider.value == 2
    slider.value = 5
    assert said(tutor) == ["Player 1's queen beats Player 2's jack."]
    control(tutor, "Back").click()
    assert tutor.step == 4
    control(tutor, "End").click()
    wires(tutor)[0].say("forward")
    assert (tutor.step, control(tutor, "Forward").disabled) == (8, True)


def test_only_a_single_step_forward_is_animated():
    tutor, moves = Tutor(piles=WAR), []
    [wire] = wires(tutor)
    wire.stage.play = lambda shots: moves.append(shots[0].move > 0)
    for step in (1, 2, 1, 5):
        tutor.step = step
    wire.say("hello", calm=False)
    assert moves[:5] == [True, True, False, False, False]


def test_xray_lists_every_card_and_picks_out_those_just_won():
    tutor = Tutor(piles=["9H 5C", "7S 3D"], rules=Rules(pickup="winner-first"))
    assert "3♦" not in words(tutor)
    control(tutor, "X-ray").value = True
    tutor.step = 2
    assert tutor.xray
    assert ">3♦</span>" in words(tutor)
    assert '5♣</span> <mark class="ww-card ww-red">9♥</mark> <mark' in words(tutor)


def test_a_real_game_opens_at_any_of_its_wars_and_is_left_alone():
    game = Game(seed=7)
    game.play()
    log = game.events
    tutor = Tutor(game, names=["You", "Computer"])
    jump = control(tutor, "Jump to")
    assert len(jump.options) > 3
    for index in range(1, len(jump.options)):
        jump.index = index
        assert said(tutor)[0].startswith("You and Computer tie")
    control(tutor, "Forward").click()
    assert jump.index == 0
    type_pile(tutor, 1, "A")
    assert game.events == log


def test_an_unfinished_game_stops_where_it_stands():
    game = Game(piles=WAR)
    game.step()
    tutor = Tutor(game, start="end")
    assert tutor.step == 1
    assert "played only this far" in words(tutor)


def test_it_can_open_at_a_battle():
    assert wires(Tutor(seed=7, start=40))[0].stage.sight.heading == "Battle 40 of 100"


def test_names_and_titles_stay_text():
    tutor = Tutor(piles=WAR, names=["<i>$x$", ""], title="<i>A & B", xray=True)
    editor_of(tutor)
    assert "<i>" not in words(tutor)
    assert "&lt;i&gt;$x$" in words(tutor)
    assert not any("$x$" in getattr(part, "description", "") for part in parts(tutor, w.Widget))


def test_typing_or_changing_a_rule_replays_in_place():
    tutor = Tutor(piles=WAR)
    tutor.step = 1
    editor = editor_of(tutor)
    control(editor, "Pile 1").value = "k, 2"
    assert said(tutor) == ["Player 1's king beats Player 2's 8."]
    control(tutor, "Undo my changes").click()
    assert control(editor, "Pile 1").value == WAR[0]
    control(tutor, "End").click()
    control(tutor, "War size").value = 1
    assert said(tutor)[0].startswith("Player 2 wins!")


@pytest.mark.parametrize(("typed", "error"), [("8H 1X", "unknown card '1X'"), ("2 " * 212, "216")])
def test_a_typing_mistake_is_named_and_the_position_stays(typed, error):
    tutor = Tutor(piles=WAR)
    editor, before = editor_of(tutor), replays(tutor)[0]
    control(editor, "Pile 2").value = typed
    assert error in unescape(words(editor))
    control(tutor, "War size").value = 1
    assert replays(tutor)[0] is before
    assert control(editor, "Pile 2").value == typed
    control(editor, "Pile 2").value = "8D"
    assert 'ww-error"' not in words(editor)
    assert replays(tutor)[0].deal.rules.war_size == 1


def test_a_new_seat_gets_a_pile_to_type_and_keeps_it():
    tutor = Tutor(piles=["9", "7"], names=["Ann", "Ben"], start=1)
    editor = editor_of(tutor)
    control(tutor, "Players").value = 3
    control(editor, "Pile 3").value = "K"
    for players in (2, 3):
        control(tutor, "Players").value = players
    assert said(tutor) == ["Player 3's king beats Ann's 9 and Ben's 7."]


def test_a_dealt_game_keeps_its_seed_through_a_change_of_rules():
    tutor = Tutor(seed=7)
    editor_of(tutor)
    control(tutor, "Players").value = 3
    control(tutor, "War size").value = 1
    assert replays(tutor)[0].end.result == Game(Rules(players=3, war_size=1), 7).play()


def test_side_by_side_moves_together_and_finds_each_parting():
    compared = SideBySide(AGREEMENTS, piles=["8 2 3 4 K 5 6 9 7", "8 K"])
    visited = []
    for _ in range(3):
        control(compared, "Where they part").click()
        visited.append(compared.step)
    assert visited == [2, 6, 2]
    assert "They part here" in words(compared)
    control(compared, "End").click()
    assert [text[:13] for text in said(compared)] == ["Player 1 wins"] * 2 + ["Player 2 wins"]


def test_side_by_side_shares_one_deal_when_none_is_given():
    one, other = (replay.deal for replay in replays(SideBySide([Rules(), Rules(war_size=1)])))
    assert one.stacks == other.stacks


def test_a_quiz_gives_nothing_away_then_marks_each_first_answer():
    quiz = Quiz(["9H", "7S"], WAR)
    assert not any(spot.mark for seat in wires(quiz)[0].stage.sight.seats for spot in seat.laid)
    assert "beats" not in words(quiz)
    # The second click of a double one can arrive after its button has gone.
    next(b for b in parts(quiz, w.Button) if b.description == "Next question").click()
    control(quiz, "Player 2").click()
    control(quiz, "Player 1").click()
    assert (quiz.score, said(quiz)) == ((0, 1), ["Not this time. Player 1 takes it."])
    assert "Highest card wins" in words(quiz)
    control(quiz, "Next question").click()
    control(quiz, "Player 1").click()
    assert said(quiz) == ["Right! Player 1 takes it. Your score: 1 of 2."]
    control(quiz, "Start again").click()
    assert (quiz.score, said(quiz)) == ((0, 0), ["Question 1 of 2: who takes it?"])


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: Tutor(WAR), TypeError, r"piles=\[...\]"),
        (lambda: Tutor(Game(), seed=0), TypeError, "not both"),
        (lambda: Tutor(piles=["9", "1X"]), ValueError, "'1X' in pile 2"),
        (lambda: Tutor(names="Ann"), TypeError, "a list of 2 names"),
        (lambda: Tutor(names=["Ann"]), ValueError, "a list of 2 names"),
        (lambda: Tutor(title=3), TypeError, "title must be text, not 3"),
        (lambda: Tutor(xray="yes"), TypeError, "True or False"),
        (lambda: Tutor(seed=7, start=101), ValueError, "a battle from 1 to 100, not 101"),
        (lambda: Tutor(start="middle"), ValueError, "'deal', 'end'"),
        (lambda: SideBySide([Rules()]), ValueError, "two or three"),
        (lambda: Quiz(), ValueError, "needs a question"),
        (lambda: Quiz(WAR, ["9", "X"]), ValueError, "question 2: unknown card 'X'"),
    ],
)
def test_bad_input_is_refused_before_a_widget_is_made(make, error, message):
    before = live_widgets()
    with pytest.raises(error, match=message):
        make()
    assert live_widgets() == before


def test_a_step_outside_the_game_is_refused():
    tutor = Tutor(piles=WAR)
    with pytest.raises(ValueError, match="step must be a whole number from 0 to 8, not 9"):
        tutor.step = 9
    assert tutor.step == 0


LESSONS = [lambda: Tutor(piles=WAR), lambda: SideBySide(AGREEMENTS, piles=WAR), lambda: Quiz(WAR)]


@pytest.mark.parametrize("make", LESSONS)
def test_without_a_kernel_there_is_a_picture_and_a_transcript(make):
    bundle, _ = make()._repr_mimebundle_()
    picture = Image.open(io.BytesIO(base64.b64decode(bundle["image/png"])))
    assert picture.width >= 900
    assert "Player 1 takes 10 cards" in bundle["text/plain"]


@pytest.mark.parametrize("make", LESSONS)
def test_closing_frees_every_widget(make):
    make().close()  # The card art is made once, and shared.
    before = live_widgets()
    lesson = make()
    if isinstance(lesson, Tutor):
        editor_of(lesson)
    lesson.close()
    assert live_widgets() == before


def test_a_game_draws_its_own_position():
    game = Game(piles=WAR)
    dealt, _ = game._repr_png_()
    game.step()
    tied, _ = game._repr_png_()
    assert dealt != tied == png(render(look(game.position)))
    assert Image.open(io.BytesIO(tied)).format == "PNG"


def test_typed_piles_go_the_same_way_every_time():
    one, other = (replays(Tutor(piles=["3 5 9 K", "4 2 Q 8"]))[0] for _ in range(2))
    assert one.events == other.events


def test_the_main_button_is_never_a_disabled_one():
    def main(lesson):
        return [(p.description, p.disabled) for p in shown(lesson) if "ww-primary" in classes(p)]

    for lesson in (Tutor(piles=WAR), SideBySide(AGREEMENTS, piles=WAR)):
        assert main(lesson) == [("Forward", False)]
        control(lesson, "End").click()
        assert main(lesson) == [("Start", False)]
    assert main(Tutor(Game(seed=1))) == [("Change cards or rules", False)]
    quiz = Quiz(WAR, WAR)
    assert main(quiz) == []
    control(quiz, "Nobody").click()
    assert main(quiz) == [("Next question", False)]


@pytest.mark.parametrize(
    ("rules", "caveat"),
    [
        ([Rules.preset("One down"), Rules.preset("Fifteen minutes")], "the timer could end a game"),
        ([Rules(minutes=5), Rules(minutes=1, war_size=1)], "the timer could end a game"),
        ([Rules(), Rules.preset("Speed War")], "a snap could change"),
    ],
)
def test_side_by_side_says_which_differences_it_cannot_show(rules, caveat):
    compared = SideBySide(rules, seed=3)
    for step in ("Forward", "End"):
        control(compared, step).click()
        assert caveat in words(compared)
        assert "no difference" not in words(compared)


def test_a_timer_that_cannot_ring_is_owned_up_to_and_a_real_one_is_not():
    rules = Rules.preset("Fifteen minutes")
    assert "The timer never rings here" in words(Tutor(rules=rules, seed=3))
    assert "The timer never rings here" in words(Tutor(rules=rules, seed=3, start="end"))
    assert "never rings" not in words(Tutor(Game(rules, 3)))


@pytest.mark.parametrize("names", [["you", "me"], ["I", "YOU"]])
def test_players_named_by_pronouns_are_spoken_of_properly(names):
    tutor = Tutor(piles=["8 2 Q 9 4 5 6", "8 5 J 3 A"], names=names, xray=True)
    editor_of(tutor)
    text = " ".join([tutor._repr_mimebundle_()[0]["text/plain"], unescape(words(tutor))])
    assert not re.search(r"\b(you|me|I)('s| [a-z]+s\b)|\bme (and|tie)", text, re.IGNORECASE)
    assert "Your" in text
    assert "My" in text


def test_a_still_picture_writes_a_functions_words_in_any_script():
    def picture(doc):
        def score(card):
            return -card.rank

        score.__doc__ = doc
        return Tutor(piles=["9", "7"], rules=Rules(score=score))._repr_mimebundle_()[0]["image/png"]

    # Boxes in place of letters would all look the same.
    assert len({picture(doc) for doc in ("Жук ♥", "Жар ♥", "Жар ♠")}) == 3


def test_the_plain_text_accounts_for_every_step():
    tutor = Tutor(seed=11)
    control(tutor, "End").click()
    last, tutor.step = tutor.step, 3
    lines = tutor._repr_mimebundle_()[0]["text/plain"].splitlines()
    assert lines[1] == "  (Steps 0 to 2 are left out of this text.)"
    assert lines[-3].startswith("  18. ")
    assert lines[-2] == f"  (Steps 19 to {last} are left out of this text.)"
    assert "left out" not in Tutor(piles=WAR)._repr_mimebundle_()[0]["text/plain"]


def test_a_quiz_states_a_house_rule_and_marks_by_it():
    quiz = Quiz(["2", "A"], rules=Rules(upsets="2 beats A"))
    assert "2 beats an ace" in words(quiz)
    control(quiz, "Player 1").click()
    assert quiz.score == (1, 1)
