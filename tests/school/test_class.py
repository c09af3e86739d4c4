"""Work as it is handed in, and what a class makes of it."""

import csv
import io
import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tests.play.browsers import Browser
from tests.school.children import code_of, do, store
from warwidget import Homework
from warwidget.play.maths.sums import OPERATIONS, sum_fact
from warwidget.play.school.class_book import ClassBook
from warwidget.play.school.codes import read_code, write_code
from warwidget.play.school.marks import Marks
from warwidget.play.school.pupils import Pupil
from warwidget.play.school.sheets import Response, Sheet
from warwidget.play.school.spreadsheet import as_csv, file_name

STORED = Path(__file__).parent / "stored"
WEEK_3 = Homework("product", [6, 7, 8], 12, 20, "Week 3")
SEVENS = Homework("product", [7], 10, 10, "Sevens")
OLD = (STORED / "answers-0.1.0.csv").read_bytes()


def book_of(*deliveries):
    book = ClassBook(store())
    for each in deliveries:
        assert not book.add(each if isinstance(each, tuple) else ("", each)).troubles
    return book


def resaved(data, change=lambda rows: rows, encoding="utf-8", **dialect):
    rows, file = list(csv.reader(io.StringIO(data.decode("utf-8-sig")))), io.StringIO()
    csv.writer(file, **dialect).writerows(change(rows))
    return file.getvalue().encode(encoding, "replace")


def each_cell(change):
    return lambda rows: [list(map(change, row)) for row in rows]


@pytest.mark.parametrize("score", OPERATIONS)
def test_a_code_and_a_file_each_hold_all_of_the_work_and_count_once_together(score):
    homework = Homework(score, [6, 7], 12, 20, "=Week 3")
    zoe = do(Pupil(store(), "Zoë, 'Z'"), homework, wrong=[(7, 8), (6, 9)])
    do(do(zoe, homework, seed=2, day=1, practice=True, flips=3), SEVENS)
    sheets = zoe.sheets(homework)
    assert [(len(sheet.lines), sheet.practice) for sheet in sheets] == [(40, False), (6, True)]
    code, file = write_code(sheets), as_csv(sheets).encode()
    assert read_code(code) == sheets == book_of(file).sheets == book_of(code, file, code).sheets


def test_a_code_for_twenty_questions_is_short_even_if_all_were_wrong():
    everything = [(a, b) for a in range(13) for b in range(13)]
    assert len(code_of("Maximiliana Anne", WEEK_3)) < 550
    assert len(code_of("Maximiliana Anne", WEEK_3, wrong=everything)) < 700


def test_a_code_carries_questions_of_any_other_game_as_they_are_written():
    lines = (Response(None, 3, "What is 7♥ worth?", "", False, 0, "=1", True, "27"),)
    sheet = Sheet("abc", "Ann", lines)
    assert read_code(write_code([sheet])) == [sheet]


def test_later_work_on_the_same_game_takes_the_place_of_earlier_in_either_order():
    half, whole = (code_of("Ann", WEEK_3, game="one", flips=flips) for flips in (5, 20))
    assert book_of(half, whole).sheets == book_of(whole, half).sheets == read_code(whole)
    assert Marks(book_of(half).sheets).pupils["Ann"].unanswered == 15


def test_a_damaged_code_in_a_forms_export_is_named_and_the_rest_are_read():
    ann, bo, cy, di = (code_of(name, SEVENS) for name in ("Ann", "Bo", "Cy", "Di"))
    wrapped = "\n> ".join(di[n : n + 60] for n in range(0, len(di), 60))
    export = (
        f'Time,Name,Code\n9:00,Ann,"see https://x.org/#{ann}!"\n9:01,Bo Smith,{bo[:90]}\n'
        f"9:02,Cy,https://x.org/#{cy[:80]}{cy[82:]}\n9:03,Di,{wrapped} {SEVENS.save()}\n"
        f"9:04,Ann,{ann}"
    )
    receipt = ClassBook(store()).add(("form.csv", export.encode()))
    assert receipt.summary == "Added 2 games from Ann and Di. 1 game was here already."
    cut, changed = receipt.troubles
    assert cut.startswith("form.csv: Line 3, after “9:01,Bo Smith”: ") and "cut short" in cut
    assert changed.startswith("form.csv: Line 4, after “9:02,Cy”: ") and "damaged" in changed


def test_a_code_that_is_harmed_in_its_first_word_is_read_or_named():
    ann, bo, cy, di = (code_of(name, SEVENS) for name in ("Ann", "Bo", "Cy", "Di"))
    text = f"{ann} {bo[3:]}\n{cy[:4]}\n> {cy[4:]}\nDi: {di[30:]} and {SEVENS.save()}, the.end"
    receipt = ClassBook(store()).add(("", text))
    assert receipt.summary == "Added 2 games from Ann and Cy."
    assert [trouble[:6] for trouble in receipt.troubles] == ["Line 1", "Line 4"]
    assert all("start is cut off" in each and "“warwork”" in each for each in receipt.troubles)


def test_a_difference_whose_sign_was_lost_is_still_a_difference():
    sheets = read_code(code_of("Ann", Homework("difference", [2], 10, 10)))
    assert book_of(as_csv(sheets).encode("ascii", "replace")[1:]).sheets == sheets


@pytest.mark.parametrize(
    "change",
    [
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent=2),
        lambda text: json.dumps(dict(reversed(json.loads(text).items()))),
        lambda text: f"Our class:\n```json\n{text}```\n",
    ],
)
def test_a_saved_class_keeps_its_merged_names_however_it_is_passed_on(change):
    text = change((STORED / "class-1.json").read_text())
    assert {sheet.pupil for sheet in book_of(text).sheets} == {"Ann Lee"}


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("", "no hand-in code"),
        (bytes(range(256)), "no hand-in code"),
        (b"PK\x03\x04...", "Save it as CSV"),
        (SEVENS.save(), "the homework itself"),
        ('{"class": {}, "version": 2}', "newer"),
        (OLD.decode().replace('"no"', '"perhaps"'), "Line 2 is left out: “Right first time” must"),
        ("x" * 30_000_001, "limit of 30 MB"),
    ],
    ids=range(7),
)
def test_what_is_not_work_is_named(given, words):
    assert words in ClassBook(store()).add(("", given)).troubles[0]


def test_the_last_releases_file_opens_whole():
    times, negative, fractions = book_of(OLD).sheets
    assert times.lines[0] == Response(
        None, 1, "What is 7 × 8?", "54", False, 4.2, "48", False, "56"
    )
    assert [fact.asked for sheet in (negative, fractions) for fact, _ in sheet.sums][:1] == [
        "−7 + 4"
    ]
    assert (fractions.pupil, fractions.lines[0].answer) == ("Zoë", "3/4")


@pytest.mark.parametrize(
    "how",
    [
        {"delimiter": ";", "change": each_cell(lambda c: c.replace("4.2", "4,2"))},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"encoding": "cp1252"},
        {"encoding": "cp1252", "change": each_cell(lambda c: c.replace("×", "?"))},
        {"change": each_cell(lambda c: c.replace("×", "x"))},
        {"change": each_cell(lambda c: c.replace("×", "Ã—").replace("−", "âˆ’"))},
        {"change": each_cell(lambda c: {"yes": "TRUE", "no": "FALSE", "56": "56.0"}.get(c, c))},
        {"change": each_cell(lambda c: f" {c.removeprefix(chr(39))} ")},
        {"change": lambda rows: [["Class 4b"], [], *rows[:3], [""] * 10, *rows[3:], []]},
        {"change": lambda rows: [[*row[::-1], "note"] for row in rows], "lineterminator": "\r"},
    ],
    ids=range(10),
)
def test_a_file_that_a_spreadsheet_has_saved_is_the_same_work(how):
    again = resaved(OLD, **how)
    assert book_of(again).sheets == book_of(OLD, again).sheets == book_of(OLD).sheets


def test_a_date_that_a_spreadsheet_rewrites_is_not_misread():
    sheets = read_code(code_of("Ann", SEVENS))
    file = as_csv(sheets)
    assert book_of(file.replace("2026-10-05", "05/10/2026")).sheets == sheets


def test_old_files_of_children_called_you_are_told_apart():
    def old_file(seconds, rows=None):
        lines = OLD.decode().replace("Zoë", "You").replace("4.2", seconds).splitlines()[:5]
        return "\n".join(lines[:rows])

    book = book_of(
        ("war-answers.csv", old_file("1.5", rows=3)),
        ("war-answers (1).csv", old_file("2.5")),
        ("war-answers - Cy.csv", old_file("3.5")),
        ("war-answers (2).csv", old_file("1.5")),
        ("all.csv", old_file("2.5")),
        f"{old_file('3.5')}\n{old_file('5.5')}",
    )
    assert book.pupils == ["Cy", "Unnamed 1", "Unnamed 2", "Unnamed 3"]
    assert [len(sheet.lines) for sheet in book.sheets] == [4] * 4


def test_names_that_read_alike_are_one_pupil_and_others_can_be_merged():
    book = book_of(*(code_of(name, SEVENS) for name in ("ann ", "Ann", "ANN", "Annie", "Bo")))
    assert book.pupils == ["Ann", "Annie", "Bo"]
    book.rename("Annie", "ann")
    book.rename("Ann", "Ann Lee")
    assert book.add(("", code_of("annie", SEVENS))).summary == "Added 1 game from Ann Lee."
    book.rename("Bo", "Ann Lee")
    book.undo()
    assert [marks.sums.asked for marks in Marks(book.sheets).pupils.values()] == [50, 10]


def test_a_removal_leaves_no_name_behind_and_can_be_undone():
    kept = store()
    book = ClassBook(kept)
    book.add(("", code_of("Ann", SEVENS) + code_of("Bo", SEVENS)))
    book.rename("Ann", "Anne")
    before = kept.under("")
    book.remove("Anne")
    assert (book.pupils, kept.get("class.merges")) == (["Bo"], None)
    book.undo()
    assert kept.under("") == before
    book.remove()
    assert kept.under("") == {}


def test_a_class_is_kept_by_two_tabs_at_once_and_can_be_carried_elsewhere():
    browser = Browser()
    one, other = (ClassBook(browser.tab().store()) for _ in range(2))
    browser.deliver()
    for book, name in ((one, "Ann"), (other, "Bo")):
        book.add(("", " ".join(code_of(name, SEVENS, flips=1) for _ in range(20))))
    one.rename("Ann", "Anne")
    browser.deliver()
    assert (len(one.sheets), other.pupils, one.only_here) == (40, ["Anne", "Bo"], True)
    assert book_of(one.save().encode()).sheets == one.sheets
    assert not one.only_here
    one.add(("", code_of("Cy", SEVENS)))
    assert one.only_here


def test_a_class_from_a_newer_release_is_left_untouched():
    kept = store()
    kept.put("class.work.b", '{"version": 2, "work": {}}')
    assert "newer" in ClassBook(kept).add(("", code_of("Ann", SEVENS))).troubles[0]
    assert list(kept.under("")) == ["class.work.b"]


def test_version_1_codes_and_classes_open_whole():
    kept = store()
    for key, text in json.loads((STORED / "class-kept-1.json").read_text()).items():
        kept.put(key, text)
    book, sheets = ClassBook(kept), read_code((STORED / "work-1.txt").read_text())
    assert book.sheets == book_of((STORED / "class-1.json").read_bytes()).sheets
    assert book.sheets == [replace(sheet, pupil="Ann Lee") for sheet in sheets]
    assert not book.only_here
    assert sheets[0].lines[0] == Response(
        date(2026, 10, 5), 1, "What is 6 × 9?", "54", True, 5.5, expected="54"
    )


def test_the_weakest_facts_become_homework_and_practice_hides_none_of_them():
    ann = do(Pupil(store(), "Ann"), SEVENS, wrong=[(7, 8), (7, 6), (7, 3)])
    do(ann, SEVENS, day=1, practice=True)
    bo = do(do(Pupil(store(), "Bo"), SEVENS, wrong=[(7, 8), (7, 9)]), SEVENS, day=1, wrong=[(7, 8)])
    marks = Marks(book_of(write_code(ann.sheets()), write_code(bo.sheets())).sheets)
    assert [(f.asked, *counts) for f, *counts in marks.weakest("product")] == [
        ("7 × 8", 2, 2),
        ("7 × 3", 1, 2),
        ("7 × 6", 1, 2),
    ]
    own = marks.pupils["Ann"]
    assert list(map(str, (own.sums, own.winners, own.practice))) == ["7 of 10", *["10 of 10"] * 2]
    levels = [marks.pupils["Bo"].level(sum_fact("product", 7, n)) for n in (12, 8, 9, 2)]
    assert levels == ["not met", "missed", "right", "known"]
    assert marks.homework("product").facts == ((3, 7), (6, 7), (7, 8))


def cells(player, answer, question="What is it?"):
    text = as_csv([Sheet("a", player, (Response(None, 1, question, answer, False, 2.5),), player)])
    assert text.startswith("\ufeff")
    [row] = csv.DictReader(io.StringIO(text[1:]))
    assert row["Homework"] == row["Player"]
    return row["Player"], row["Answer"]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "007", "3/4", "May 5", "TRUE"])
def test_names_that_a_spreadsheet_would_change_or_run_are_marked_as_text(name):
    assert cells(name, name, "Who wins?") == (f"'{name}", f"'{name}")


def test_fractions_stay_text_and_whole_numbers_and_plain_names_are_left_alone():
    assert cells('Zoë, "Z"', "3/4") == ('Zoë, "Z"', "'3/4")
    assert cells("May", "−3") == ("May", "-3")
    assert cells("Player 2", "0,75") == ("Player 2", "'0,75")


def test_a_file_is_named_for_its_pupil_whatever_they_are_called():
    assert file_name("../A:nn?", "", "Week 3/4") == "A nn - Week 3 4.csv"
