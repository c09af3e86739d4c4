import pytest

from tests.teach.examples import clearly_more, every_rule, hearts_are_trumps
from tests.widgets.lessons import (
    AGREEMENTS,
    WAR,
    add_house_rule,
    code_of,
    control,
    editor_of,
    endings,
    replays,
    run,
    said,
    type_pile,
    words,
)
from tests.widgets.pages import parts
from warwidget import Game, Rules, SideBySide, Tutor, simulate
from warwidget.teach.alternatives import alternatives
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.tutor.pane import Pane


def eventful_game():
    game = Game(Rules(mode="speed", minutes=5), 4, ["8H 2C 9D 3S 4S", "8D 5C 6S 7H KH"])
    game.step()
    game.snap(1)
    game.step()
    game.snap(0)
    game.call_time()
    game.play()
    return game


def rule_sets(lesson):
    return [replay.deal.rules for replay in replays(lesson)]


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text + " ",
        lambda text: "\n" + text.lower().replace(" ", ", "),
        lambda text: text.replace("H", "♥"),
        lambda text: text[:-1],  # The one suit that is left for that rank.
    ],
)
def test_an_edit_that_changes_no_card_changes_nothing(respell):
    tutor = Tutor(seed=11)
    editor_of(tutor)
    typed = respell(control(tutor, "Pile 1").value)
    type_pile(tutor, 1, typed)
    assert endings(tutor)[0].battles == 51
    assert control(tutor, "Pile 1").value == typed
    assert "afresh" not in words(tutor)


def test_a_changed_deal_says_that_its_shuffles_change_and_can_be_typed_back():
    tutor = Tutor(seed=11)
    editor_of(tutor)
    dealt = control(tutor, "Pile 2").value
    type_pile(tutor, 2, dealt + " 2C")
    assert "without the original game&#x27;s later shuffles" in words(tutor)
    type_pile(tutor, 2, dealt + " ")
    assert endings(tutor)[0].battles == 51
    assert "afresh" not in words(tutor)


def test_snaps_and_the_timer_stay_until_a_real_change_which_says_that_it_drops_them():
    game = eventful_game()
    tutor = Tutor(game)
    type_pile(tutor, 1, "8h, 2c, 9d, 3s, 4s ")
    assert endings(tutor)[0].result == game.result
    control(tutor, "War size").value = 1
    assert "game&#x27;s 1 snap, 1 burnt card and timer." in words(tutor)
    control(tutor, "War size").value = 3
    assert endings(tutor)[0].result == game.result
    assert "afresh" not in words(tutor)


def test_a_typed_position_is_compared_under_two_rules_then_three_then_one():
    tutor = Tutor(piles=["9", "7"], start=1)
    type_pile(tutor, 1, "8 2 3 4 7")
    type_pile(tutor, 2, "8 K")
    control(tutor, "Compare with").value = "Short of a war, you lose"
    assert [end.result.winner for end in endings(tutor)] == [1, 0]
    assert (tutor.step, len(said(tutor))) == (1, 2)
    assert "They part at step 2." in words(tutor)
    assert "Short of a war, you lose" not in control(tutor, "And with").options
    control(tutor, "And with").value = "Preset: One down"
    assert rule_sets(tutor) == [Rules(), Rules(short_war="lose"), Rules.preset("One down")]
    control(tutor, "Compare with").value = "Nothing"
    assert rule_sets(tutor) == [Rules(), Rules.preset("One down")]
    control(tutor, "Compare with").value = "Nothing"
    assert rule_sets(tutor) == [Rules()]
    assert "They part" not in words(tutor)


def test_side_by_side_edits_the_cards_of_all_and_the_rules_of_one():
    compared = SideBySide(AGREEMENTS[:2], piles=WAR)
    type_pile(compared, 2, "8 K")
    control(compared, "Change the rules of").value = 1
    control(compared, "War size").value = 0
    control(compared, "Players").value = 3
    assert rule_sets(compared) == [Rules(players=3), Rules(players=3, war_size=0, short_war="lose")]
    assert {tuple(map(len, replay.deal.stacks)) for replay in replays(compared)} == {(5, 2, 0)}
    control(compared, "Undo my changes").click()
    assert rule_sets(compared) == AGREEMENTS[:2]
    assert control(compared, "Compare with").value == "Short of a war, you lose"


def test_two_tables_with_the_same_rules_wait_for_another_change():
    compared = SideBySide([Rules(), Rules(war_size=1)], piles=WAR)
    editor_of(compared)
    control(compared, "War size").value = 1
    assert "Two tables have the same rules" in words(compared)
    control(compared, "War size").value = 2
    assert rule_sets(compared) == [Rules(war_size=2), Rules(war_size=1)]
    assert "the same rules" not in words(compared)


def test_new_cards_can_be_dealt_in_place_of_typed_ones():
    tutor = Tutor(piles=WAR)
    editor_of(tutor)
    control(tutor, "Deal new cards").click()
    assert len(control(tutor, "Pile 1").value.split()) == 26
    dealt = endings(tutor)
    type_pile(tutor, 1, control(tutor, "Pile 1").value + " ")
    assert endings(tutor) == dealt == endings(run(code_of(tutor)))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Tutor(seed=11),
        lambda: Tutor(),
        lambda: Tutor(eventful_game()),
        lambda: Tutor(Game(seed=2, piles=WAR, shuffle=True)),
        lambda: Tutor(rules=Rules(deck="A 2 3 4 5 " * 4, head_start=["5 5H", ""])),
        lambda: SideBySide([Rules(score=hearts_are_trumps), Rules(wins=clearly_more)]),
        lambda: Tutor(piles=["3 5 9 K", "4 2 Q joker"], seed=5, names=["O'Neil\\", '<b>"Zoë"']),
        lambda: SideBySide(AGREEMENTS, piles=["8 2 3 4 7", "8 K"]),
    ],
)
def test_the_code_to_copy_gives_the_same_games_before_and_after_an_edit(make):
    lesson = make()
    for edit in (lambda: None, lambda: type_pile(lesson, 2, "8 K 2 2 A")):
        edit()
        again = run(code_of(lesson))
        assert [r.events for r in replays(again)] == [r.events for r in replays(lesson)]
        assert next(parts(again, Pane)).voice.names == next(parts(lesson, Pane)).voice.names


def test_every_rule_opens_in_the_editor_and_is_offered_for_comparison():
    tutor = Tutor(seed=1)
    editor_of(tutor)
    menu = control(tutor, "Compare with")
    for name in menu.options[1:]:
        menu.value = name
        assert (menu.value, len(rule_sets(tutor))) == (name, 2)
    offered = alternatives(Rules()).values()
    for rules in every_rule():
        if rules.players == 2 and rules.mode == "classic" and not rules.minutes:
            own = (
                rules.head_start
                or not isinstance(rules.score, str)
                or isinstance(rules.deck, tuple)
            )
            assert own or rules == Rules() or rules in offered, rules


def test_a_function_stays_through_other_edits_and_its_words_stay_text():
    tutor = Tutor(piles=["AS", "2H"], rules=Rules(score=hearts_are_trumps), start=1)
    editor_of(tutor)
    control(tutor, "War size").value = 1
    control(tutor, "Compare with").value = "Plain ranks"
    assert [end.result.winner for end in endings(tutor)] == [1, 0]
    assert "hearts_are_trumps: “Any heart beats any &lt;b&gt;other" in words(tutor)
    assert "<b>other" not in words(tutor)


def test_cards_that_a_function_cannot_score_are_named_and_the_position_stays():
    tutor = Tutor(piles=["AS", "2H"], rules=Rules(score=lambda card: 1 / card.value))
    before = endings(tutor)
    type_pile(tutor, 1, "joker")
    assert "These cannot be played" in words(tutor)
    assert endings(tutor) == before


def test_the_deck_deals_again_and_with_typed_piles_says_that_it_is_not_used():
    dealt, typed = Tutor(seed=1), Tutor(piles=WAR)
    for tutor in (dealt, typed):
        editor_of(tutor)
        control(tutor, "More rules").value = True
        control(tutor, "Deck").value = 32
    assert len(control(dealt, "Pile 1").value.split()) == 16
    assert ["Typed cards take" in words(tutor) for tutor in (dealt, typed)] == [False, True]


def test_another_tables_head_start_follows_a_change_of_players():
    compared = SideBySide([Rules(), Rules(head_start=["A A", ""])], seed=1)
    editor_of(compared)
    control(compared, "Players").value = 3
    assert rule_sets(compared)[1] == Rules(players=3, head_start=["A A", "", ""])


def test_undo_clears_a_bad_battle_limit():
    tutor = Tutor(seed=11)
    editor_of(tutor)
    control(tutor, "Battle limit").value = "lots"
    assert 'class="ww-error"' in words(tutor)
    control(tutor, "Undo my changes").click()
    assert control(tutor, "Battle limit").value == "100"
    assert 'class="ww-error"' not in words(tutor)


@pytest.mark.parametrize("rules", [Rules(jokers=True), Rules(mode="speed"), Rules(minutes=5)])
def test_a_preset_stays_chosen(rules):
    tutor = Tutor(rules=rules, seed=11)
    tiles = next(parts(editor_of(tutor), RulesPanel)).tiles
    for name in tiles.names:
        tiles.pick(name)
        assert tiles.chosen == name
        assert rule_sets(tutor)[0].score == Rules.preset(name).score


def test_a_simulated_game_is_shown_and_copied_whole_and_an_edit_says_what_it_drops():
    runs = simulate(Rules(players=3, score=hearts_are_trumps), games=5, seed=1)
    tutor = Tutor(runs.game(4))
    for shown in (tutor, run(code_of(tutor))):
        assert (endings(shown)[0].battles, endings(shown)[0].wars) == (
            runs.battles[4],
            runs.wars[4],
        )
    control(tutor, "War size").value = 1
    assert "later shuffles" in words(tutor)


def test_a_change_after_compare_with_goes_to_both_tables_unless_one_is_chosen():
    tutor = Tutor(piles=WAR)
    editor_of(tutor)
    control(tutor, "Compare with").value = "Lowest wins"
    assert "goes to both tables. Table B keeps its own rule for “Who wins”." in words(tutor)
    control(tutor, "War size").value = 1
    assert rule_sets(tutor) == [Rules(war_size=1), Rules(war_size=1, wins="low")]
    assert control(tutor, "Compare with").value == "Lowest wins"
    control(tutor, "Change the rules of").value = 1
    assert "goes to table B alone." in words(tutor)
    control(tutor, "War size").value = 2
    assert [rules.war_size for rules in rule_sets(tutor)] == [1, 2]


def test_a_change_that_one_table_cannot_take_says_so():
    compared = SideBySide([Rules(pickup="seat-order"), Rules(pickup="seat-order", hand=2)], seed=1)
    editor_of(compared)
    control(compared, "Play it out").value = True
    assert [rules.max_battles for rules in rule_sets(compared)] == [None, 100]
    assert "Table B stays as it was: with a hand" in words(compared)


@pytest.mark.parametrize("step", [5, 8])
def test_a_pile_that_is_emptied_and_retyped_keeps_the_step(step):
    tutor = Tutor(piles=WAR)
    tutor.step = step
    for length in range(len(WAR[1]) + 1):
        type_pile(tutor, 2, WAR[1][:length])
    assert tutor.step == step
    tutor.step = 2
    type_pile(tutor, 2, "")
    control(tutor, "Undo my changes").click()
    assert tutor.step == 2


def test_a_house_rule_is_added_in_the_editor_and_named_where_it_decides():
    tutor = Tutor(piles=["2", "A"])
    add_house_rule(editor_of(tutor), "A 2 beats an ace")
    assert [end.result.winner for end in endings(tutor)] == [0]
    assert rule_sets(tutor) == [Rules(upsets="2 beats A")]
