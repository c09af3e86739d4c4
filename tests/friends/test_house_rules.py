"""House rules as a guest's page is sent them."""

from tests.friends.pages import Page, flip, gather
from tests.play.stagehands import faces
from warwidget import Game, Rules

PILES = ["8S 2S 6S 3S 4S QS 9S", "8H 2H 2D 2C KH JH 5D 7D"]


def shown(shot):
    return {repr(card) for card in faces(shot.sight) if card}


def test_a_guest_sees_the_underdog_the_streak_and_the_last_battle_but_nothing_early(tmp_path):
    party, host, ann = gather(tmp_path, "Ann")
    host.open(Game(Rules(underdog="6", streak=2), piles=PILES))
    flip(host, ann)
    flip(host, ann)
    turned = [shot.sight.callout for shot in ann.scene.shots].index("Underdog!")
    assert set().union(*map(shown, ann.scene.shots[:turned])) == {"8S", "8H", "4S", "KH"}
    assert shown(ann.scene.shots[turned]) == {"8S", "8H", "4S", "KH", "6S"}
    assert "Your king beats their 4, but Host laid a 6 face down!" in ann.said

    for page in (ann, Page(party)):
        sight = page.scene.shots[-1].sight
        assert [len(seat.laid) for seat in sight.last] == [5, 5]
        assert [seat.streak for seat in sight.seats] == [1, 0]

    flip(host, ann)
    paying = [shot for shot in ann.scene.shots if shot.sight.callout == "2 in a row!"]
    assert shown(paying[-1]) == {"QS", "JH"} and "so you add a card" in ann.said
