import json

import pytest

from tests.friends.pages import Page, gather
from warwidget import Card, Game, Rules
from warwidget.friends import messages as m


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


def play(party, pages, cards):
    game = party.match.game
    for _ in range(cards):
        pages[game.turn].say("reply", value=repr(game.hands[game.turn][0]))
        for page in pages:
            page.finish()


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
        pages[0].open(Game(party.match.game.rules, 1, ["9H " + others[0], "2C 5D KS", others[1]]))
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


def test_nobody_has_the_saved_text_before_the_end(tmp_path):
    party, (host, ann, _) = table(tmp_path)
    play(party, [host, ann], 3)
    assert not any("wargame" in text for text in host.texts + ann.texts)
    host.skip()
    for page in (host, ann):
        page.finish()
    assert party.match.over and "wargame" in host.lobby.game_text == ann.lobby.game_text


def test_a_deal_whose_text_or_hands_were_seen_is_not_dealt_again_under_other_rules(tmp_path):
    party, host, _ = gather(tmp_path, "Ann")
    seeds = {Game.load(host.lobby.game_text).seed}
    for players in (2, 3):
        host.choose(Rules(hand=5, players=players))
        seeds.add(party.match.game.seed)
    assert len(seeds) == 3


def test_a_guest_cannot_play_while_the_host_is_away(tmp_path):
    party, (host, ann, _) = table(tmp_path)
    game = party.match.game
    play(party, [host, ann], 1)
    host.say("away")
    ann.say("reply", value=repr(game.hands[1][0]))
    assert (game.turn, ann.notice.startswith("The host is away")) == (1, True)


def three(folder):
    party, *pages = gather(folder, "Ann", "Ben", hand=5, pickup="keep")
    play(party, pages, 3)
    return party, *pages


def test_guests_who_leave_and_sit_again_get_their_own_hands_and_no_other(tmp_path):
    party, host, ann, ben = three(tmp_path)
    for page in (ann, ben):
        page.say("stand")
    assert [player.computer for player in party.match.players] == [False, True, True]
    cy = Page(party, "Cy")
    ben.say("sit", name="Ann")
    assert ("taken" in ben.last(m.Refusal).text, cy.lobby.playing) == (True, False)
    ben.say("sit", name="Benny")
    ann.say("sit", name="Ann")
    assert (ann.visitor.seats, ben.visitor.seats) == ((1,), (2,))
    assert host.status.names == ("Host", "Ann", "Benny")


def test_hands_stay_their_owners_when_a_game_that_they_had_left_is_continued(tmp_path):
    first, _, *guests = three(tmp_path)
    for page in guests:
        page.say("stand")
    first.close()
    party, host, ben, ann = gather(tmp_path, "Ben", "Ann")
    host.accept("continue")
    assert party.match.game.hands == first.match.game.hands
    assert (ann.visitor.seats, ben.visitor.seats) == ((1,), (2,))


def test_swapping_names_before_undo_swaps_no_hands(tmp_path):
    _, host, ann, ben = three(tmp_path)
    host.give("new-game")
    for page, name in ((ann, "Al"), (ben, "Ann"), (ann, "Ben")):
        page.say("sit", name=name)
    host.accept("undo")
    assert (ann.visitor.seats, ben.visitor.seats) == ((1,), (2,))


@pytest.mark.parametrize("gone", ["closed", "hidden"])
def test_a_guest_who_comes_back_in_another_browser_has_their_seat(tmp_path, gone):
    party, _, ann, ben = three(tmp_path)
    assert "close your other page" in Page(party, "Ann").last(m.Refusal).text
    party.leave(ann.visitor) if gone == "closed" else ann.say("away")
    ben.say("sit", name="Ann")
    assert (ben.visitor.seats, Page(party, " ann").visitor.seats) == ((2,), (1,))
    assert (ann.news[-1] == m.MOVED) == (gone == "hidden")
