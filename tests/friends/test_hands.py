import json

from tests.friends.pages import Page, gather
from warwidget import Card, Game


def cards_in(data):
    """Every card anywhere in a message, as JSON has it."""
    match data:
        case [int(rank), "S" | "H" | "D" | "C" as suit]:
            yield Card(rank, suit)
        case list() | dict():
            for part in data.values() if isinstance(data, dict) else data:
                yield from cards_in(part)


def table(folder):
    party, host, ann = gather(folder, "Ann", hand=5, pickup="keep", players=3)
    return party, [host, ann, Page(party)]


def test_no_page_is_sent_a_card_of_another_hand_or_the_means_to_work_one_out(tmp_path):
    party, pages = table(tmp_path)
    game, shown = party.match.game, set()
    for page in pages:
        page.texts.clear()
        page.say("arrive")
    while not game.result:
        seen = set(game.view.seen)
        for page, own in zip(pages, [*game.hands[:2], []], strict=True):
            sent = {card for text in page.texts for card in cards_in(json.loads(text))}
            hidden = {card for pile in game.piles for card in pile} - seen - set(own)
            assert not sent & hidden and sent >= set(own)
            assert not any("wargame" in text or str(game.seed) in text for text in page.texts)
            shown |= sent
            page.finish()
        if game.turn in (0, 1):
            pages[game.turn].say("reply", value=repr(game.hands[game.turn][-1]))
    assert len(shown) > 30


def test_all_that_a_page_is_sent_is_the_same_whatever_the_others_hold(tmp_path):
    def sent(folder, others):
        party, pages = table(tmp_path / folder)
        party._deal(Game(party.match.game.rules, 1, ["9H " + others[0], "2C 5D KS", others[1]]))
        pages[1].texts.clear()
        pages[1].say("arrive")
        pages[0].say("reply", value="9H")
        assert pages[1].scene.shots[-1].sight.asks == "card"
        return pages[1].texts

    assert sent("a", ["AS AH", "3C 4C 5C"]) == sent("b", ["2D 3D", "KH QH JH"])


def test_only_the_seat_in_turn_can_play_and_the_others_are_told_who_it_is(tmp_path):
    party, (host, ann, onlooker) = table(tmp_path)
    game = party.match.game
    for page in (ann, onlooker):
        for hand in game.hands:
            page.say("reply", value=repr(hand[0]))
        page.give("go-on")
    assert game.moves == 0
    host.say("reply", value=repr(game.hands[0][0]))
    assert host.notice == "Waiting for Ann to pick a card." and "Tap a card" in ann.notice


def test_the_host_gets_the_saved_text_only_while_asking_for_it(tmp_path):
    party, (host, ann, _) = table(tmp_path)
    ann.say("saving", wanted=True)
    assert not host.lobby.game_text and not ann.lobby.game_text
    host.say("saving", wanted=True)
    assert "wargame" in host.lobby.game_text and not ann.lobby.game_text
    host.say("saving", wanted=False)
    assert not host.lobby.game_text
    host.give("skip")
    for page in (host, ann):
        page.finish()
    assert party.match.over and "wargame" in ann.lobby.game_text
