import base64
import gc
import subprocess
import sys

import pytest
from ipywidgets.widgets.widget import _instances

from tests.play.browsers import Browser
from tests.play.stagehands import Clock
from tests.widgets.pages import Page, parts, tell
from warwidget import Rules, War
from warwidget.play.saved_options import Options, write_options
from warwidget.play.settings import Settings
from warwidget.widgets.kit.rule_fields import read_battles, read_minutes
from warwidget.widgets.kit.stage import Bridge
from warwidget.widgets.kit.tiles import Tiles
from warwidget.widgets.table import widget


@pytest.fixture
def page():
    made = Page(None, seed=7)
    yield made
    made.table.close()


@pytest.fixture
def table(page):
    return page.table


def from_browser(table, **message):
    tell(next(parts(table, Bridge)), message)


def test_rules_are_a_trait_and_deal_again_while_nothing_has_been_played(table):
    seen = []
    table.observe(lambda change: seen.append(change.new), "rules")
    table.rules = Rules(jokers=True, players=3)
    assert seen == [table.game.rules] == [Rules(jokers=True, players=3)]
    assert ([len(pile) for pile in table.game.piles], table.game.seed) == ([18] * 3, 7)


def test_in_mid_game_a_rule_applies_and_a_new_deal_waits_to_be_asked_for(page, table):
    game = table.game
    game.play_battle()
    table.rules = Rules(war_size=1, jokers=True)
    assert table.game is game
    assert game.rules == Rules(war_size=1)
    assert "“Jokers” needs a new deal" in page.words
    table.new_game()
    assert table.game.rules == table.rules and "new deal" not in page.words


@pytest.mark.parametrize(
    ("name", "value", "error", "words"),
    [
        ("rules", "speed", TypeError, "a Rules object"),
        ("skill", "hard", ValueError, "'easy', 'standard' or 'expert', not 'hard'"),
        ("people", "Ann", TypeError, "a list with a name"),
    ],
)
def test_bad_input_is_named_and_the_game_is_kept(table, name, value, error, words):
    game = table.game
    with pytest.raises(error, match=words):
        setattr(table, name, value)
    with pytest.raises(error, match=words):
        War(**{name: value})
    with pytest.raises(ValueError, match="unknown card"):
        table.new_game(piles=["1X", "2"])
    assert table.game is game


def test_a_misspelt_argument_is_named():
    with pytest.raises(TypeError, match="Did you mean 'skill'"):
        War(skil="easy")


def test_controls_and_traits_follow_each_other(page, table):
    panel = page.drawer("options").rules_panel
    panel.tiles.pick("One down")
    assert (table.rules, panel.fields["max_battles"].play_it_out.value) == (
        Rules.preset("One down"),
        True,
    )
    table.rules = Rules(war_size=2)
    assert panel.fields["war_size"].control.label == "2 down"
    assert (panel.tiles.chosen, page.part(Tiles).chosen) == ("", "current")


def test_a_typing_mistake_is_named_beside_its_control(page, table):
    field = page.drawer("options").rules_panel.fields["max_battles"]
    field.control.value = "<b>lots"
    assert "battle limit must be a whole number from 1" in field.note.text
    assert table.rules == Rules()


def test_skill_is_disabled_in_classic(page, table):
    skill = page.press("Options").control("Computer skill")
    assert skill.disabled and "War is pure luck" in page.words
    table.rules = Rules(mode="speed")
    assert not skill.disabled


@pytest.mark.parametrize("text", ["1000", " 1,000 ", "1.000", "1 000", "1000 battles", "１０００"])
def test_a_battle_limit_is_read_as_people_type_it(text):
    assert read_battles(text) == 1000


@pytest.mark.parametrize("text", ["1.5", "1,5", " 1.5 min", "1.5 Minutes", "1:30"])
def test_minutes_are_read_as_people_type_them(text):
    assert read_minutes(text) == 1.5


def test_ambiguous_minutes_are_not_guessed():
    with pytest.raises(ValueError, match="fraction or thousands"):
        read_minutes("1,500")


def test_arguments_win_over_saved_options_and_do_not_overwrite_them():
    saved = Options(Rules(deck=32), Settings(skill="easy", speed="fast"))
    page = Page(Browser({"options": write_options(saved)}), skill="standard")
    table = page.table
    assert (table.skill, table.speed, table.game.rules) == ("standard", "fast", Rules(deck=32))
    table.speed = "slow"
    page.choose("Sound", False)
    assert page.options == Options(saved.rules, Settings(skill="easy", speed="fast", sound=False))


def test_a_trait_that_is_set_before_the_saved_options_come_wins_over_them():
    def make():
        table = War()
        table.speed = "normal"
        return table

    saved = write_options(Options(settings=Settings(speed="fast", sound=False)))
    table = Page(Browser({"options": saved}), make=make).table
    assert (table.speed, table.sound) == ("normal", False)


def test_malformed_messages_change_nothing(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(widget, "kernel_loop", lambda: clock)
    table = War(Rules(mode="speed"), piles=["K 2", "3 4"])
    from_browser(table, type="flip")
    clock.advance(10e-3)
    press = {"type": "snap", "seat": 0, "cue": table.table.match.audience.scene, "ms": 5}
    for flaw in [
        {"ms": "5"},
        {"ms": float("nan")},
        {"ms": None},
        {"ms": 10**400},
        {"seat": False},
        {"seat": [0]},
        {"cue": {}},
        {"type": 1},
    ]:
        from_browser(table, **press | flaw)
    tell(next(parts(table, Bridge)), "snap")
    assert table.game.table == [[], []]
    from_browser(table, **press)
    assert len(table.game.table[0]) == 1
    table.close()


def test_an_ordinary_battle_is_one_message_under_50_kb(table, monkeypatch):
    sizes = []
    table.new_game(piles=["2 KH 2", "3 QS 2"])
    from_browser(table, type="hello", narrow=False, calm=False)
    from_browser(table, type="flip")
    from_browser(table, type="done", scene=table.table.match.audience.scene)
    monkeypatch.setattr(
        "comm.DummyComm.publish_msg",
        lambda self, kind, data=None, metadata=None, buffers=None: sizes.append(
            sum(map(len, buffers or []))
        ),
    )
    from_browser(table, type="flip")
    assert (table.game.battles, table.game.wars) == (2, 0)
    assert len(sizes) == 1
    assert 1000 < sizes[0] < 50_000


def test_it_has_a_still_picture_and_a_stable_repr(table):
    bundle, _ = table._repr_mimebundle_()
    assert bundle["text/plain"] == "War(Rules())"
    assert base64.b64decode(bundle["image/png"]).startswith(b"\x89PNG")


def test_close_leaves_no_widget_and_no_alarm(table, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(widget, "kernel_loop", lambda: clock)
    gc.collect()
    before = set(_instances)
    other = War()
    from_browser(other, type="flip")
    assert clock.alarms
    other.close()
    assert [_instances[key] for key in _instances.keys() - before] == []
    assert not clock.alarms


def test_the_plain_game_never_loads_numba():
    code = "import sys, warwidget; warwidget.War(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numba", "pandas", "matplotlib", "voila", "pydantic"} & set(loaded)
