from warwidget import Game, Rules
from warwidget.engine import events as ev
from warwidget.teach import advice


def test_the_tutors_expert_has_seen_just_what_the_player_had(monkeypatch):
    rules = Rules(hand=3, underdog="2 3 4", streak=2, tie_gap=1, max_battles=30)
    players_saw, tutor_saw = [], []

    def lowest(saw):
        def strategy(view):
            if len({card.rank for card in view.hand}) > 1:
                saw.append(sorted(view.seen))
            return min(view.hand)

        return strategy

    game = Game(rules, seed=1)
    game.play([lowest(players_saw)] * 2)
    assert {ev.Revealed, ev.Paid} <= set(map(type, game.events))
    monkeypatch.setattr(advice, "expert", lowest(tutor_saw))
    list(advice.second_opinions(game.deal, game.events))
    assert tutor_saw == players_saw
