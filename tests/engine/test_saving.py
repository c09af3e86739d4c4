"""A game and its rules as values: saved, loaded and copied."""

import base64
import copy
import json
import pickle
import re
import textwrap
import zlib
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from tests.engine.playing import any_game, any_rules, game, hearts_are_trumps, odd_beats_even
from warwidget import Game, Rules
from warwidget.engine import loops, saving
from warwidget.engine.game import played_with
from warwidget.engine.ranking import unlike
from warwidget.engine.rules import without_new_deal
from warwidget.engine.stored import options_from_data, options_to_data

STORED = Path(__file__).parent / "stored"
LOOP = ("3", "2 4")


def any_move(played, chance):
    roll, seats = chance.random(), range(played.rules.players)
    speed = played.rules.mode == "speed"
    if roll < 0.2 and speed:
        return played.snap(*chance.sample(seats, chance.randint(1, 2)))
    if roll < 0.23 and speed:
        return played.burn(chance.choice(seats))
    if 0.3 < roll < 0.34:
        played.rules = without_new_deal(any_rules(chance, max_battles=None), played.rules)
    elif 0.4 < roll < 0.405:
        played.call_time()
    elif 0.5 < roll < 0.56:
        played.skip(chance.randrange(4))
    else:
        return played.step()


@pytest.mark.parametrize(
    "twin_of",
    [
        lambda g: Game.load(g.save()),
        copy.copy,
        copy.deepcopy,
        lambda g: pickle.loads(pickle.dumps(g)),
    ],
    ids=["load", "copy", "deepcopy", "pickle"],
)
def test_a_twin_made_at_any_step_goes_on_exactly_and_separately(twin_of):
    for seed in range(120):
        chance = Random(seed)
        played = any_game(chance, **({"mode": "speed"} if seed % 2 else {}))
        for _ in range(chance.randrange(25)):
            if not played.result:
                any_move(played, chance)
        twin, before = twin_of(played), played.events
        for each in (twin, played):
            assert each.events == before
            chance = Random(seed)
            for _ in range(40):
                if not each.result:
                    any_move(each, chance)
        assert (twin.events, twin.moves, twin.save()) == (
            played.events,
            played.moves,
            played.save(),
        )


def test_a_second_snap_is_still_free_after_loading():
    played = game("5 2", "5 3", mode="speed")
    played.step()
    played.snap(0)
    assert Game.load(played.save()).snap(1) is None


def test_a_loop_in_speed_war_is_called_at_the_same_battle_after_loading():
    played = game(*LOOP, pickup="loser-first", mode="speed")
    for _ in range(9):
        played.play_battle()
    played.skip(2)
    assert Game.load(played.save()).play() == played.play() == Game.load(played.save()).result


def test_given_shuffles_are_kept():
    dealt = Game(Rules(players=3, short_war="lose"), 4).deal
    played = played_with(
        dealt.rules, dealt.stacks, dealt.aside, lambda why, seat, cards: sorted(cards)
    )
    shuffles = [e.stack for e in played.events if type(e).__name__ == "Reshuffled"]
    assert shuffles and all(list(stack) == sorted(stack) for stack in shuffles)
    again = pickle.loads(pickle.dumps(played)).restarted()
    again.play()
    assert Game.load(played.save()).events == again.events == played.events


def test_a_restarted_game_has_the_same_deal_under_any_rules():
    played = Game(Rules(), 3, ["2 3 4 5", "6 7 8 9"], shuffle=True)
    played.play()
    again = played.restarted(Rules(wins="low"))
    assert (again.deal.stacks, again.moves, again.typed) == (played.deal.stacks, 0, True)
    assert (played.result.winner, again.play().winner) == (1, 0)


def test_the_text_is_short_and_safe_in_a_link():
    classic = Game(Rules(players=4, pickup="winner-first", max_battles=None, minutes=15))
    classic.skip(500)
    speed, chance = Game(Rules(mode="speed", deck=104), 1), Random(1)
    while not speed.result:
        speed.snap(chance.randrange(2)) if chance.random() < 0.2 else speed.step()
    assert speed.battles == 100 and len(speed.save()) < 2000 and len(classic.save()) < 200
    assert quote(speed.save(), safe="") == speed.save()


def test_a_huge_seed_and_limit_are_saved():
    played = Game(Rules(max_battles=10**5000), 10**5000)
    assert Game.load(played.save()).deal == played.deal


def test_format_1_opens():
    rules = Rules(players=3, deck="A 2 3 4 5 " * 4, head_start=["A", "", "2H"], minutes=1.5)
    rules = replace(rules, score=hearts_are_trumps, wins=odd_beats_even)
    assert Rules.load((STORED / "rules-1.txt").read_text()) == rules
    for name, wanted in json.loads((STORED / "games-1.json").read_text()).items():
        loaded = Game.load(wanted["text"])
        assert [str(loaded.piles), str(loaded.play())] == wanted["then"], name


def test_house_rules_in_format_1_open():
    for name, wanted in json.loads((STORED / "house-rules-1.json").read_text()).items():
        loaded = Game.load(wanted["text"])
        assert [repr(loaded.rules), str(loaded.play())] == [name, wanted["then"]]


def test_option_values_go_to_json_and_back():
    rules = Rules(deck="A 2 3 4", head_start=["A", ""], score="fraction", wins=lambda a, b: a < b)
    options = {name: getattr(rules, name) for name in ("deck", "head_start", "wins")} | {"x": [1]}
    assert options_from_data(json.loads(json.dumps(options_to_data(options)))) == options
    with pytest.raises(ValueError, match="table of the score function is damaged"):
        options_from_data({"score": {"values": [1]}})


def busy_text():
    played, chance = Game(Rules(mode="speed"), 5), Random(5)
    for _ in range(60):
        played.snap(0) if chance.random() < 0.2 else played.step()
    return played.save()


@pytest.mark.parametrize(
    "mailed",
    [
        lambda text: f"\ufeff  {text}\u00a0\r\n\r\n",
        lambda text: "\r\n".join(textwrap.wrap(text, 7)),
        lambda text: textwrap.indent(textwrap.fill(text, 30), "> > "),
        lambda text: "=\n".join(textwrap.wrap(text, 30)),
        lambda text: f'Try my wargame. "{text}".\nLove, Ann\n> <{text}>',
        lambda text: f"https://example.org/#{text}&x=1",
        lambda text: "W" + text[1:],
        lambda text: "%0D%0A%20".join(textwrap.wrap(text, 30)),
        lambda text: "https://safe.example/?url=" + quote(quote(textwrap.fill(text, 30))),
    ],
)
def test_text_survives_a_mail_program(mailed):
    assert Game.load(mailed(busy_text())).save() == busy_text()


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace("--", "—"),
        lambda text: text.replace("--", "–").replace("-", "\N{NON-BREAKING HYPHEN}"),
        lambda text: text.replace("---", "—").replace("--", "–"),
        lambda text: text.replace("-", "–"),
    ],
)
def test_text_survives_a_word_processor(retyped):
    texts = (saving.write("rules", {"n": n**9}) for n in count(1))
    for hyphens in ("--", "---"):
        text = next(text for text in texts if hyphens in text)
        with saving.reading("rules", retyped(text)) as data:
            assert saving.write("rules", data) == text


def test_a_change_of_rules_before_every_battle_costs_no_new_look_at_the_cards(monkeypatch):
    rules = Rules(score="fraction", ties="return", pickup="seat-order", max_battles=None)
    looked = []
    monkeypatch.setattr(loops, "unlike", lambda *given: looked.append(1) or unlike(*given))
    played = Game(rules, 1, ["2 3 5 7 J K"] * 2)
    for battle in range(120):
        played.rules = replace(rules, minutes=1 + battle % 40, tie_gap=battle % 50)
        played.skip(2)
    assert Game.load(played.save()).battles == 240 and len(looked) == 1


def test_text_cut_or_changed_anywhere_never_gives_another_game():
    text = busy_text()
    for place in range(len(text)):
        with pytest.raises(ValueError, match=r"cut short|cut off"):
            Game.load(text[:place])
        for letter in ("", "A", "z", "*"):
            with suppress(saving.RefusedError):
                assert Game.load(text[:place] + letter + text[place + 1 :]).save() == text


def crafted(raw):
    return f"wargame1.{base64.urlsafe_b64encode(zlib.compress(raw)).decode()}.end"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "hello", "no saved game in this text"),
        (lambda: busy_text()[:30] + busy_text()[40:], "is damaged"),
        (lambda: busy_text().replace("game1", "game2"), "newer warwidget"),
        (lambda: crafted(b'{"seed":1,"rules":{"luck":1}}'), "newer warwidget.*rule 'luck'"),
        (lambda: crafted(b'{"seed":1,"moves":[["wish"]]}'), "newer warwidget.*move 'wish'"),
        (lambda: Rules().save(), "a saved set of rules, not a game"),
        (lambda: busy_text() + " " + Game().save(), "more than one"),
        (lambda: "x" * 3_000_000, "too large"),
        (lambda: crafted(b" " * 50_000_000), "too large"),
        (lambda: crafted(b"[" * 100_000), "is damaged"),
        (lambda: crafted(b'{"seed":null}'), "is damaged"),
        (lambda: crafted(b'{"seed":1,"moves":[4]}'), "is damaged"),
        (lambda: crafted(b'{"seed":1,"rules":{"score":"__import__"}}'), "is damaged"),
        (lambda: crafted(b'{"seed":1,"battles":25001}'), "too long to open.*25,000 battles"),
        (lambda: crafted(b'{"seed":1,"moves":[1000000000]}'), "too long to open.*moves"),
    ],
)
def test_bad_text_is_refused_with_its_cause(make, words):
    with pytest.raises(ValueError, match=words):
        Game.load(make())


def test_a_games_text_is_told_from_rules():
    assert [saving.kind_of(value.save()) for value in (Game(), Rules())] == ["game", "rules"]
    with pytest.raises(ValueError, match=re.escape("a saved game, not a set of rules")):
        Rules.load(Game().save())


def test_the_longest_game_that_saves_also_loads():
    played = game(*LOOP, pickup="loser-first", max_battles=10**6)
    played.skip(saving.MAX_BATTLES)
    played.step()
    assert Game.load(played.save()).position == played.position
    played.step()
    with pytest.raises(ValueError, match="too long to save: it has over 25,000 battles"):
        played.save()
