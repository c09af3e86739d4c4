import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import ROOT
from tests.browser.player import SHARES, Player, accessibility_faults

IMPORT = "from warwidget import Quiz, Rules, SideBySide, Tutor, War\n"
WAR = "['8H 2C 4D 6S QS', '8D 5C AS 3H JH']"
EDIT = "Change cards or rules"
ALL_PAINTED = f"""count => {{
    const canvases = [...document.querySelectorAll('.warwidget canvas')];
    return canvases.length === count && canvases.every(canvas => {{
        const seen = ({SHARES})(canvas);
        return seen.felt > 0.2 && seen.back + seen.paper > 0.003;
    }});
}}"""
FINGERPRINTS = """root => [...root.querySelectorAll('canvas')].map(canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let sum = 0;
    for (let i = 0; i < data.length; i += 52) sum = (sum * 31 + (data[i] >> 7)) | 0;
    return sum;
})"""


def tutorial_lessons():
    """The saved text of each widget in the tutorial, in order."""
    cells = nbformat.read(ROOT / "notebooks" / "tutorial.ipynb", as_version=4).cells
    outputs = (output for cell in cells for output in cell.get("outputs", []))
    texts = (output.get("data", {}).get("text/plain", "") for output in outputs)
    return [text for text in texts if text.startswith(("<Tutor", "<SideBySide", "<Quiz"))]


def test_every_table_of_the_tutorial_is_painted_and_steps_and_outlasts_a_reload(jupyter, page):
    lessons = tutorial_lessons()
    tables = sum(max(text.count("Outcome:"), 1) for text in lessons)
    notebook = jupyter.open(page, "tutorial.ipynb").run_all()
    page.wait_for_function(ALL_PAINTED, arg=tables, polling=1000, timeout=60_000)
    for index, text in enumerate(lessons):
        if text.startswith("<Quiz"):
            continue
        reader = Player(page, index)
        opening, picture = reader.narration.text_content(), reader.root.evaluate(FINGERPRINTS)
        assert opening in text
        there, back = ("Forward", "Back") if "  0. " in text else ("Back", "Forward")
        reader.root.locator("button", has_text=there).click()
        expect(reader.narration).not_to_have_text(opening)
        assert reader.root.evaluate(FINGERPRINTS) != picture
        reader.root.locator("button", has_text=back).click()
        expect(reader.narration).to_have_text(opening)
    notebook.reload()
    page.wait_for_function(ALL_PAINTED, arg=tables, polling=1000, timeout=60_000)
    first = Player(page)
    first.press("Forward")
    first.hears("Player 1's 9 beats Player 2's 7.")


def test_keys_the_slider_xray_and_the_editor(jupyter, page):
    jupyter.run(page, IMPORT + f"Tutor(piles={WAR}, names=['<b>$Ann$', 'Ben'])")
    reader = Player(page).hears("5 cards each").sees_the_table()
    reader.canvas.press("ArrowRight")
    reader.hears("<b>$Ann$ and Ben tie with 8s")
    reader.root.get_by_role("slider", name="Step").fill("5")
    reader.hears("queen beats Ben's jack").reads("Only the newest face-up cards count")
    assert reader.colours()["back"] > 0.01
    reader.press("Back", "X-ray")
    reader.hears("3 of 3").reads("Q♠")
    reader.reads("<b>$Ann$'s stack")

    reader.press("End", EDIT)
    reader.hears("$Ann$ wins!")
    pile = reader.root.get_by_label("Pile 2")
    pile.fill("8D 1X")
    expect(reader.root.get_by_role("alert")).to_contain_text("unknown card '1X' in pile 2")
    reader.hears("$Ann$ wins!")
    pile.fill("")
    pile.press_sequentially("8d, 2, 3, 4, k")
    reader.hears("Ben wins!")
    reader.root.get_by_label("War size").select_option("0 down")
    reader.press("Undo my changes")
    expect(pile).to_have_value("8D 5C AS 3H JH")
    reader.hears("$Ann$ wins!")


def test_a_finished_game_opens_in_the_tutor_at_any_of_its_wars(jupyter, page):
    notebook = jupyter.run(page, IMPORT + "table = War(seed=7); table")
    Player(page).sees_the_table().press("Skip to end", "Open in the tutor")
    reader = Player(page, 1).hears("26 cards each").sees_the_table()
    reader.root.get_by_label("Jump to").select_option("Battle 40: a war for 10 cards")
    reader.hears("You and Computer tie")
    reader.keeps_score("Battle 40 of 100")
    reader.press("Forward")
    reader.hears("You shuffle 14 won cards")
    assert notebook.python(value="table.game.battles") == 100


@pytest.mark.parametrize(("theme", "width"), [("light", 1200), ("dark", 360)])
def test_a_question_and_a_parting_in_lessons_that_fit_and_pass_axe(jupyter, new_page, theme, width):
    page = new_page(width, 3000, color_scheme=theme)
    jupyter.run(
        page,
        IMPORT + f"Quiz({WAR}, ['9', '7'], title='Homework')",
        f"SideBySide([Rules(), Rules(war_size=1)], piles={WAR})",
        "Tutor(seed=7, start=2, xray=True)",
    )
    quiz, compared, tutor = (Player(page, index).sees_the_table() for index in range(3))
    quiz.hears("Question 1 of 2: who takes it?").press("Player 2")
    quiz.hears("Not this time. Player 1 takes it.").reads("Player 1 takes 10 cards")
    compared.press("Where they part")
    compared.reads("They part here.")
    compared.reads("Player 2's ace beats Player 1's 4.")
    tutor.press("Forward", EDIT, "More rules")
    tutor.root.get_by_label("Pile 1").fill("eleven")
    tutor.reads("unknown card")
    assert accessibility_faults(page) == []
    for reader in (quiz, compared, tutor):
        assert reader.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    quiz.press("Next question")
    quiz.hears("Question 2 of 2").press("Player 1")
    quiz.hears("Right! Player 1 takes it. Your score: 1 of 2.")
