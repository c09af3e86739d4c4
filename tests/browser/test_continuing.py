from playwright.sync_api import expect

from tests.browser.games import flip, is_at, played
from tests.browser.jupyter import wait_until
from tests.browser.notebook import Notebook
from tests.browser.player import Player

IMPORT = "from warwidget import War\n"


def test_two_tabs_each_get_their_own_game_back_and_one_can_be_shared(jupyter, page, new_page):
    first = jupyter.run(page, IMPORT + "War()")
    ann = Player(page).hears("26 cards each")
    anns = flip(ann)
    second = jupyter.run(page.context.new_page(), IMPORT + "War()")
    ben = Player(second.page).hears("26 cards each")
    ben.reads("just now")
    bens = flip(ben)
    for notebook, player, game in ((first, ann, anns), (second, ben, bens)):
        notebook.reload().run_all()
        player.sees_the_table().press("Continue")
        expect(player.canvas).to_be_focused()
        is_at(player, game)

    # Ann takes up the game that is open in Ben's tab. He keeps it too, and she can go back.
    ann.press("Open", "Continue")
    is_at(ann, bens)
    ann.press("Undo")
    is_at(ann, anns)
    second.reload().run_all()
    ben.press("Continue")
    is_at(ben, bens)

    page.context.grant_permissions(["clipboard-read"])
    page.bring_to_front()
    ann.press("Share", "Copy the game")
    assert page.evaluate("navigator.clipboard.readText()") == anns
    jupyter.run(far := new_page(), IMPORT + "War()")
    cy = Player(far).hears("26 cards each")
    cy.press("Open")
    far.get_by_label("Shared text").fill(anns[:-10])
    cy.press("Open it")
    cy.reads("cut short")
    pasted = far.get_by_label("Shared text")
    pasted.fill("")
    far.keyboard.insert_text(f"> {anns[:40]}\n> {anns[40:]}")
    far.keyboard.press("Enter")
    expect(pasted).to_have_value("")
    is_at(cy, anns)
    cy.press("Skip to end")
    cy.reads("does not count in your record")
    assert played(far) == 0


def test_with_one_notebook_open_in_two_browsers_a_result_stays_where_it_was_played(
    jupyter, page, new_page
):
    notebook = jupyter.run(page, IMPORT + "War()")
    ann = Player(page).hears("26 cards each")
    ann.press("Skip to end")
    wait_until(lambda: played(page) == 1)
    notebook.save()
    (far := new_page()).goto(f"{page.url}?token={jupyter.token}")
    Notebook(far).ready()
    ben = Player(far).sees_the_table()
    for player, counts in ((ann, [2, 0]), (ben, [2, 1]), (ann, [3, 1])):
        player.press("Play again")
        player.hears("26 cards each").press("Skip to end")
        wait_until(lambda counts=counts: [played(page), played(far)] == counts)
