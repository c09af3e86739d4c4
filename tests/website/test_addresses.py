import pytest

from warwidget import Game, Rules, Tutor
from warwidget.engine.presets import PRESET_TABLE
from warwidget.play.maths.class_text import with_asking
from warwidget.webpage.addresses import widget_at
from warwidget.webpage.names import NAMES
from website.front import GAMES, front_page


def opened(address):
    moves = []
    widget = widget_at(address, lambda to, name: moves.append(to))
    return getattr(widget, "table", widget), moves


@pytest.mark.parametrize("preset", PRESET_TABLE)
def test_every_preset_has_one_tile_which_opens_it(preset):
    assert "".join(front_page().values()).count(f'href="#{NAMES[preset]}"') == 1
    assert GAMES[NAMES[preset]].picture, "Give it a picture in website/front.py"
    assert opened(NAMES[preset])[0].rules == Rules.preset(preset)


@pytest.mark.parametrize("address", ["Times%20Tables", "times_tables/", "%20TIMES-TABLES%20"])
def test_a_name_may_be_typed_loosely_and_is_put_right(address):
    table, moves = opened(address)
    assert table.kind == (Rules.preset("Times tables"), "score")
    assert moves == ["times-tables"]


def test_learning_opens_the_tutor():
    assert isinstance(opened("learn")[0], Tutor)


@pytest.mark.parametrize("after", ["", ".", ")", "?from=chat", "%0A"])
def test_a_shared_game_opens_where_it_stood_whatever_a_message_added(after):
    game = Game(Rules.preset("Addition"), seed=3)
    game.play_battle()
    table, _ = opened(with_asking(game, "winner") + after)
    assert (table.match.game.position, table.kind.ask) == (game.position, "winner")


def test_the_address_follows_the_rules_so_that_a_reload_comes_back_to_them():
    table, moves = opened("classic")
    table.pick("Speed War")
    assert moves[-1] == "speed-war"
    table.edit(rules=Rules(score=lambda card: card.rank % 5), ask="winner")
    again, _ = opened(moves[-1])
    assert (again.rules.save(), again.kind.ask) == (table.rules.save(), "winner")


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("poker", "no game called “poker”"),
        (Game(seed=1).save()[:-9], "cut short"),
        ("__import__('os').getcwd()", "no saved"),
    ],
)
def test_any_other_address_is_refused_with_the_cause(address, why):
    with pytest.raises(ValueError, match=why):
        opened(address)
