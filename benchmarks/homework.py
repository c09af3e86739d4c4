"""The cost of an answer late in a game, the size of a code, and a class's year of work."""

from time import process_time

from tests.play.browsers import Browser
from tests.play.tables import in_a_cell
from tests.school.children import code_of, store
from warwidget import Homework, Rules
from warwidget.play.school.class_book import ClassBook
from warwidget.play.school.codes import read_code, write_code
from warwidget.play.school.marks import Marks
from warwidget.play.school.sheets import Sheet, letters

PUPILS, WEEKS, ROUNDS = 40, 40, 3
HOMEWORK = Homework("product", [6, 7, 8], title="Week 3")


def timed(action):
    start = process_time()
    action()
    return process_time() - start


def answering(count):
    you = in_a_cell(Browser().tab(), Rules(score="product", deck=104, max_battles=None), 3)
    you.do("set", ask="score")

    def answer():
        while len(you.table.match.progress.answers) < count:
            you.move()

    return timed(answer)


def a_year():
    deals = [read_code(code_of("Ann", HOMEWORK, seed=n, wrong=[(7, 8)]))[0] for n in range(PUPILS)]
    return "\n".join(
        write_code([Sheet(letters(week, n), f"Pupil {n}", deal.lines, f"Week {week}", False, 20)])
        for week in range(WEEKS)
        for n, deal in enumerate(deals)
    )


if __name__ == "__main__":
    few, many = map(
        min, zip(*((answering(40), answering(400)) for _ in range(ROUNDS)), strict=True)
    )
    print(f"400 answers cost {many / few:.1f} times what 40 do")
    code = code_of("Ann", HOMEWORK, wrong=[(7, 8), (6, 9), (8, 8)])
    print(f"A code for 20 questions has {len(code)} characters")
    year, kept = a_year(), store()
    book = ClassBook(kept)
    steps = {
        "Adding it all at once": lambda: (book.add(("", year)), Marks(book.sheets)),
        "Opening it": lambda: Marks(ClassBook(kept).sheets),
        "Adding one more": lambda: (book.add(("", code)), Marks(book.sheets)),
    }
    print(f"{PUPILS} pupils for {WEEKS} weeks:")
    for name, step in steps.items():
        print(f"  {name}: {timed(step):.2f} s of CPU")
    print(f"  Stored: {sum(map(len, kept.under('').values())):,} characters")
