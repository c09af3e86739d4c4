import pytest

from tests.teach.examples import rowdy_game, voice
from warwidget import Game, Rules
from warwidget.engine import events as ev
from warwidget.engine.board import Board
from warwidget.play.summary import summarise
from warwidget.teach.explain import outcome
from warwidget.teach.replay import KEEP_EVERY, MAX_BATTLES, Replay, played

CIRCLE = ["3 5", "4 2"]


@pytest.fixture(scope="module")
def endless():
    return Replay(played(Rules(pickup="seat-order", max_battles=10**9), 0, CIRCLE))


def test_the_steps_are_the_games_own_history_in_either_direction():
    for seed in range(100):
        game = rowdy_game(seed)
        replay = Replay(game)
        backwards = [replay[number] for number in reversed(range(len(replay)))]
        moments = [step.moment for step in reversed(backwards) if not step.showdown]
        assert moments == list(Board(game.deal).follow(game.events)), seed


def test_a_replay_and_its_game_leave_each_other_alone():
    game, twin = Game(piles=CIRCLE, seed=7), Game(piles=CIRCLE, seed=7)
    game.play_battle()
    replay = Replay(game)
    assert game.battles == 1
    assert game.play() == twin.play()
    assert len(replay) == 3
    assert outcome(replay, voice()) == "The game has been played only this far: 1 battle, 0 wars."


def test_face_down_cards_get_a_step_in_which_they_are_shown():
    war, plain = (Replay(played(Rules(war_size=1), 0, p)) for p in (["8 2 Q", "8 5 J"], ["9", "7"]))
    assert [n for n in range(len(war)) if war[n].showdown] == [4]
    assert not any(plain[n].showdown for n in range(len(plain)))


def test_every_war_is_a_landmark_at_its_tie():
    game = played(Rules(max_battles=None), 7, None)
    replay = Replay(game)
    wars = [mark for mark in replay.landmarks if "a war" in mark.label]
    assert [mark.label for mark in wars] == [
        f"Battle {war.battle}: a war for {war.cards} cards" for war in summarise(game).wars
    ]
    for mark, war in zip(wars, summarise(game).wars, strict=True):
        _, flip, after = replay[mark.step].moment
        assert (flip.war, flip.leaders, after.battles + 1) == (0, (0, 1), war.battle)


def test_snaps_burns_and_unfought_ties_are_landmarks_too():
    game = Game(Rules(mode="speed", pickup="seat-order", short_war="lose"), 0, ["2 8 5", "8 5"])
    game.snap(0)
    game.step()
    game.snap(1)
    game.play()
    assert [mark.label for mark in Replay(game).landmarks] == [
        "Battle 1: a burn",
        "Battle 1: a snap for 3 cards",
        "Battle 2: a tie for 2 cards",
    ]


def test_an_endless_game_is_cut_short_and_says_so(endless):
    assert (endless.battles, endless.end.battles) == (MAX_BATTLES, MAX_BATTLES)
    assert isinstance(endless[endless.last].moment.event, ev.Captured)
    assert "only its first 10,000 battles" in outcome(endless, voice())


def test_a_longer_game_that_is_over_says_how_it_ended():
    game = Game(Rules(pickup="seat-order", max_battles=12_000), 0, CIRCLE)
    game.play()
    assert "first 10,000 battles. After 12,000: A draw." in outcome(Replay(game), voice())


def test_a_game_that_ends_at_the_limit_is_whole():
    replay = Replay(played(Rules(pickup="seat-order", max_battles=MAX_BATTLES), 0, CIRCLE))
    assert (replay.cut_short, replay.end.result.reason) == (False, "battle-limit")


@pytest.mark.parametrize("battle", [10, 1000, MAX_BATTLES])
def test_a_step_applies_few_events_wherever_it_is(endless, battle, monkeypatch):
    applied, apply = [], Board.apply
    monkeypatch.setattr(Board, "apply", lambda *given: (applied.append(given), apply(*given)))
    assert endless[endless.first_flip(battle)].position.battles == battle - 1
    assert 0 < len(applied) <= KEEP_EVERY


@pytest.mark.parametrize("mode", ["classic", "speed"])
def test_a_loop_is_traced_to_where_the_cards_first_stood_so(mode):
    rules = Rules(mode=mode, pickup="seat-order", max_battles=None)
    game, earlier = played(rules, 0, CIRCLE), Game(rules, 0, CIRCLE)
    for _ in range(Replay(game).loop_began.battles):
        assert earlier.piles != game.piles
        earlier.play_battle()
    assert earlier.piles == game.piles
    assert earlier.battles < game.battles
