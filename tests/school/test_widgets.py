"""A week, through the widgets: the teacher sets it, a child does it, and it comes back."""

import ipywidgets as w
import pytest

from tests.play.browsers import Browser
from tests.school.children import code_of
from tests.widgets.pages import Page, parts, shown, tell
from warwidget import Classroom, Homework, Rules, War
from warwidget.widgets.classroom.report import ClassReport
from warwidget.widgets.classroom.setting import Numbers
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.entry import Entry
from warwidget.widgets.kit.tiles import Tiles

SEVENS = Homework("product", [7], 10, 10, "Sevens")
ONE = Homework("product", facts=[(7, 8)], questions=1, title="<i>One</i>")


def showing(widget, kind):
    return [part for part in shown(widget) if isinstance(part, kind)]


def control(room, label):
    return next(part for part in shown(room) if getattr(part, "description", "") == label)


def words(room):
    return " ".join(part.value for part in showing(room, w.HTML))


def test_a_child_gives_a_name_plays_and_hands_in_then_or_the_next_day():
    browser = Browser()
    page = Page(browser, homework=ONE)
    assert "&lt;i&gt;One" in page.words and "Who is playing?" in page.words
    assert not page.buttons
    (entry,) = showing(page.table, Entry)
    tell(entry, "  ")
    assert "Type a name first." in page.words
    tell(entry, " <b>Ann ")
    page.settle()
    assert not {"Options", "Share", "Open", "Hand in"} & page.buttons.keys()
    assert "question 1 of 1" in page.words and "question 1 of 1" in page.press("Flip").words
    page.reply("54", "56", 0, 1, None)
    assert "7 × 8 = 56" in page.words and "1 missed" in page.words and "Seed" not in page.words
    assert "<b>Ann" not in page.words and "Still to hand in" in page.words
    code = showing(page.press("Hand in").table, CopyBox)[0].text

    tomorrow = Page(browser, homework=ONE, now=90_000)
    tell(showing(tomorrow.table, Tiles)[0], "<b>Ann")
    assert "Still to hand in" in tomorrow.words
    assert showing(tomorrow.press("Hand in").table, CopyBox)[0].text == code
    assert "Still to hand in" not in tomorrow.press("Download the file").words

    room = Classroom()
    assert repr(room.add(code)) == "Added 1 game from <b>Ann."
    assert repr(room.add(tomorrow.files[0])) == "1 game was here already."
    assert "<b>Ann" not in words(room) + showing(room, ClassReport)[0].html
    first = room.to_frame().iloc[0]
    assert (first.pupil, first.question, first.right) == ("<b>Ann", "What is 7 × 8?", False)


def test_two_sit_down_and_a_name_is_corrected_and_another_removed():
    page = Page(None, homework=SEVENS).choose("Two of us are playing", True)
    for name in ("Anm", "Bo"):
        tell(showing(page.table, Entry)[0], name)
    assert page.table.people[:2] == ("Anm", "Bo")
    for name, step in [
        ("Anm", lambda: tell(showing(page.table, Entry)[0], "Ann")),
        ("Bo", lambda: page.press("Remove this name", "Remove it")),
    ]:
        page.press(*["Change"] * (name == "Anm")).choose("Correct or remove a name", True)
        tell(showing(page.table, Tiles)[0], name)
        step()
    assert "Bo is removed." in page.words
    assert showing(page.table, Tiles)[0].names == ["Ann"]


def test_homework_in_code_takes_a_pupil_and_a_seed_and_nothing_that_would_change_it():
    page = Page(None, homework=SEVENS, seed=1, people=["Ann"])
    assert (page.game.piles, page.main) == (SEVENS.game(seed=1).piles, ["Flip"])
    for error, words, given in [
        (TypeError, "not both", {"homework": SEVENS, "rules": Rules()}),
        (TypeError, "Homework.load", {"homework": SEVENS.save()}),
        (ValueError, "one name or two", {"homework": SEVENS, "people": [None, "Ann"]}),
    ]:
        with pytest.raises(error, match=words):
            War(**given)


def test_the_link_is_always_to_what_the_form_shows():
    room = Classroom()
    (box,), (tables,) = showing(room, CopyBox), parts(room, Numbers)
    tables.value = []
    assert "Tick at least one table." in words(room) and not showing(room, CopyBox)
    tables.value = [8, 6, 7]
    for label, value in {"Game": "sum", "Questions": 5, "Title": "Week 3 ", "Cards": True}.items():
        control(room, label).value = value
    assert Homework.load(box.text) == Homework("sum", [6, 7, 8], 12, 5, "Week 3", one_deal=True)
    assert "QR code" in words(room)
    control(room, "Try it").click()
    assert "Who is playing?" in words(room)


def test_one_press_sets_the_weakest_facts_and_names_can_be_merged_with_a_way_back(tmp_path):
    room = Classroom()
    assert room.to_frame().empty
    for name in ("Ann", "Annie"):
        (tmp_path / f"{name}.txt").write_text(code_of(name, SEVENS, wrong=[(7, 8)]))
    room.add(tmp_path)
    room.add(code_of("Bo", ONE))
    assert "7 × 8: missed by 2 of 3" in words(room)
    control(room, "Homework").label = "Sevens"
    assert "7 × 8: missed by 2 of 2" in words(room)
    control(room, "Pupil").value, control(room, "Is the same child as").value = "Ann", "Annie"
    for _ in range(2):
        control(room, "Merge").click()
    assert set(room.to_frame().pupil) == {"Annie", "Bo"}
    control(room, "Undo").click()
    assert set(room.to_frame().pupil) == {"Ann", "Annie", "Bo"}
    control(room, "Pupil").value = "Annie"
    for _ in range(2):
        control(room, "Remove this pupil").click()
    assert set(room.to_frame().pupil) == {"Ann", "Bo"}
    control(room, "Undo").click()
    control(room, "Set homework on these").click()
    assert Homework.load(showing(room, CopyBox)[0].text).facts == ((7, 8),)
    with pytest.raises(TypeError, match="not 3"):
        room.add(3)
    with pytest.raises(ValueError, match="a file or a folder that exists"):
        room.add(tmp_path / "Cy.txt")
    with pytest.raises(ValueError, match=r"Give Path\("):
        room.add(str(tmp_path / "Ann.txt"))
    with pytest.raises(ValueError, match="cut short"):
        room.add(code_of("Cy", ONE)[:-9])
