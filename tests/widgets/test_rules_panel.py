from dataclasses import replace

import pytest

from tests.engine.playing import hearts_are_trumps, odd_beats_even
from warwidget import Rules
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rules import PRESETS
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.kit.sentences import SENTENCES


def opened(*rules, **options):
    panel = RulesPanel(*rules, **options)
    panel.drawers.opened = "more"
    return panel


def choose(panel, name, label):
    panel.fields[name].control.label = label


def complains(field):
    return "ww-error" in field.note.value


def test_every_named_value_and_preset_can_be_chosen():
    heard = []
    panel = opened(Rules(), on_edit=heard.append)
    assert panel.fields.keys() | SENTENCES.keys() == OPTION_TABLE.keys()
    for name in panel.fields:
        panel.rules = Rules()
        for value, choice in OPTION_TABLE[name].choices.items():
            choose(panel, name, choice.name)
            assert (getattr(panel.rules, name), panel.fields[name].note.text) == (
                value,
                choice.words,
            )
    assert heard[0] == ["mode"]
    for name, rules in PRESETS.items():
        panel.tiles.pick(name)
        assert (panel.rules, panel.tiles.chosen, panel.summary.text) == (rules, name, "")
    heard.clear()
    panel.rules = Rules(war_size=1, wins="low")
    assert not heard and panel.summary.text == "House rules: Wars are 1 down · Lowest wins"


def test_a_preset_stays_chosen_whatever_the_hidden_options_are():
    panel = opened(Rules(mode="speed", minutes=3), hide=("mode", "minutes"), compact=True)
    panel.tiles.pick("One down")
    assert (panel.tiles.chosen, panel.rules.minutes) == ("One down", 3)
    assert not {"Speed War", "Fifteen minutes"} & set(panel.tiles.names)


def test_values_from_code_are_shown_by_name_and_kept():
    rules = Rules(score=hearts_are_trumps, deck="A 2 3 " * 4, head_start=["2H", "3"])
    panel = opened(rules)
    labels = [panel.fields[name].control.label for name in ("score", "deck", "head_start")]
    assert labels == ["hearts_are_trumps", "Own deck, 12 cards", "2♥ for seat 1 and 3 for seat 2"]
    choose(panel, "war_size", "1 down")
    assert panel.rules == replace(rules, war_size=1)
    panel.tiles.pick("I de-clare war")
    for name, label in zip(("score", "deck", "head_start"), labels, strict=True):
        choose(panel, name, label)
    assert panel.rules == rules


def test_a_functions_words_stay_text():
    def rule(card):
        """<img src=x>"""
        return card.rank

    rule.__name__ = "<b>"
    panel = opened(Rules(score=rule))
    assert "&lt;img" in panel.fields["score"].note.value and "&lt;b&gt;" in panel.summary.value


def test_a_head_start_of_aces_for_any_seat_follows_the_players():
    panel = opened(Rules())
    choose(panel, "head_start", "3 aces")
    choose(panel, "players", "3")
    assert panel.rules.head_start == Rules(players=3, head_start=["A A A", "", ""]).head_start
    panel.fields["head_start"].seat.label = "Seat 3"
    wanted = Rules(players=3, head_start=["", "", "A A A"])
    choose(panel, "players", "2")
    assert panel.rules == wanted and "head start" in panel.fields["players"].note.text
    choose(panel, "head_start", "None")
    choose(panel, "players", "2")
    assert panel.rules == Rules()


@pytest.mark.parametrize(
    ("rules", "name", "label", "words"),
    [
        (Rules(wins=odd_beats_even), "score", "Aces low", "choose another rule for who wins."),
        (Rules(score=lambda card: 1 / card.value), "jokers", "Two jokers", "fails for joker"),
        (Rules(deck="2 3 4"), "head_start", "1 ace", "The deck has no ace left"),
        (Rules(deck="2 3 4"), "players", "4", "A deck of 3 cards is too small for 4 players."),
    ],
)
def test_a_choice_that_cannot_work_is_put_back_with_the_reason(rules, name, label, words):
    panel = opened(rules)
    field = panel.fields[name]
    before = field.control.label
    choose(panel, name, label)
    assert (panel.rules, field.control.label) == (rules, before)
    assert complains(field) and words in field.note.text


@pytest.mark.parametrize("typed", ["0", "0:00", "0,0 min", "-1", "soon"])
def test_a_bad_timer_is_refused_in_a_players_words(typed):
    panel = opened(Rules())
    panel.fields["minutes"].control.value = typed
    assert panel.fields["minutes"].note.text == (
        "The timer must be a number of minutes above 0, such as 15 or 2:30. "
        "For no timer, leave it empty."
    )


@pytest.mark.parametrize("rules", [Rules(), Rules(max_battles=None)])
def test_setting_the_rules_even_to_the_same_clears_a_bad_limit(rules):
    panel = opened(Rules())
    field = panel.fields["max_battles"]
    field.control.value = "lots"
    assert complains(field) and field.control.value == "lots"
    panel.rules = rules
    assert not complains(field) and field.control.value == "100"


@pytest.mark.parametrize("limit", [10**6, 10**5000], ids=["large", "huge"])
def test_a_limit_from_code_comes_back_after_play_it_out(limit):
    panel = opened(Rules(max_battles=limit, minutes=1e308))
    for ticked in (True, False):
        panel.fields["max_battles"].play_it_out.value = ticked
    assert panel.rules == Rules(max_battles=limit, minutes=1e308)


def test_the_menus_agree_with_the_people_who_are_seated():
    panel = opened(Rules(players=3))
    panel.least_players = 3
    choose(panel, "players", "2")
    assert (panel.rules.players, panel.fields["players"].control.value) == (3, 3)
    assert panel.fields["players"].note.text == "The people here need 3 seats."
    panel.tiles.pick("One down")
    assert (panel.rules, panel.tiles.chosen) == (
        replace(PRESETS["One down"], players=3),
        "One down",
    )
