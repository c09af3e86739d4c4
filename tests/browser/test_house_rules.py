"""A family sets its own rules on a phone, with no typing, and sees them happen."""

from playwright.sync_api import expect

from tests.browser.player import Player, accessibility_faults

PILES = ["2S 8S 3S 6S 3S 5S 9S", "AH 8H 3H 3D 3C KH 7H"]


def test_house_rules_are_set_as_sentences_and_played(jupyter, new_page):
    page = new_page(360, 740, color_scheme="dark")
    jupyter.run(page, f"from warwidget import War\nWar(piles={PILES}, speed='fast')")
    you = Player(page).hears("7 cards each")
    lines = you.root.get_by_role("list", name="House rules").get_by_role("listitem")
    you.press("Options", "Add a house rule", "A 2 beats an ace")
    expect(page.get_by_label("Winning card")).to_be_focused()
    you.press("Add a house rule", "A face-down 4 wins a lost war")
    page.get_by_label("Face-down card").select_option("6")
    expect(lines.nth(1)).to_have_accessible_name("A face-down 6 wins a lost war")

    you.press("Add a house rule", "A 2 beats an ace")
    expect(lines.nth(2)).to_have_accessible_name("A 3 beats an ace")
    lines.nth(2).get_by_label("Beaten card").select_option("2")
    expect(lines.nth(2)).to_have_accessible_name("A 3 beats a 2")
    lines.nth(2).get_by_label("Winning card").select_option("ace")
    expect(you.root.get_by_role("alert").filter(has_text="beat each other")).to_be_in_viewport()
    expect(lines.nth(2).get_by_label("Winning card")).to_have_value("3")
    you.press("Add a house rule")
    assert accessibility_faults(page) == []
    assert you.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    you.press("Remove: A 3 beats a 2")
    expect(lines).to_have_count(2)
    expect(you.button("Add a house rule")).to_be_focused()

    you.press("Flip")
    you.hears("Your 2 beats their ace, as a 2 beats an ace here")
    you.keeps_score("You 8, Computer 6")
    you.press("Flip")
    you.hears("War!")
    you.press("Flip")
    you.hears("you laid a 6 face down! As the underdog, you take 10 cards.")
