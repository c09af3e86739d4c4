import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import ROOT, wait_until
from tests.browser.player import SHARES, Player, accessibility_faults

IMPORT = "from warwidget import Quiz, Rules, SideBySide, Tutor, War\n"
WAR = "['8H 2C 4D 6S QS', '8D 5C AS 3H JH']"
EDIT = "Change cards or rules"
ALL_PAINTED = f"""root => [...root.querySelectorAll('canvas')].every(canvas => {{
    const seen = ({SHARES})(canvas);
    return seen.felt > 0.1 && seen.back + seen.paper > 0.003;
}})"""
# Whether a menu's chosen words are all inside it, with room for its arrow.
WORDS_FIT = """menu => {
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.font = getComputedStyle(menu).font;
    return pen.measureText(menu.selectedOptions[0].text).width + 24 <= menu.clientWidth;
}"""
FINGERPRINTS = """root => [...root.querySelectorAll('canvas')].map(canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let sum = 0;
    for (let i = 0; i < data.length; i += 52) sum = (sum * 31 + (data[i] >> 7)) | 0;
    return sum;
})"""


def saved_widgets(name):
    """The saved text of each widget in a notebook, in order."""
    cells = nbformat.read(ROOT / "notebooks" / name, as_version=4).cells
    outputs = (output for cell in cells for output in cell.get("outputs", []))
    texts = (output.get("data", {}).get("text/plain", "") for output in outputs)
    return [t for t in texts if t.startswith(("<Tutor", "<SideBySide", "<Quiz", "War(", "Lab("))]


def scrolled_to(page, index):
    reader = Player(page, index)
    reader.root.evaluate("root => root.scrollIntoView()")
    expect(reader.narration).not_to_be_empty()
    wait_until(lambda: reader.root.evaluate(ALL_PAINTED))
    return reader


def step_through_every_lesson(page, name):
    texts = enumerate(saved_widgets(name))
    lessons = [(index, text) for index, text in texts if text.startswith(("<Tutor", "<SideBySide"))]
    assert lessons
    for index, text in lessons:
        reader = scrolled_to(page, index)
        assert reader.root.locator("canvas").count() == text.count("Outcome:")
        opening, picture = reader.narration.text_content(), reader.root.evaluate(FINGERPRINTS)
        assert opening in text
        there, back = ("Forward", "Back") if "  0. " in text else ("Back", "Forward")
        reader.root.locator("button", has_text=there).click()
        expect(reader.narration).not_to_have_text(opening)
        assert reader.root.evaluate(FINGERPRINTS) != picture
        reader.root.locator("button", has_text=back).click()
        expect(reader.narration).to_have_text(opening)


def test_every_table_of_the_tutorial_is_painted_and_steps_and_outlasts_a_reload(jupyter, page):
    notebook = jupyter.open(page, "tutorial.ipynb").start().ready()
    first = scrolled_to(page, 0)
    first.press("Forward")
    first.hears("Player 1's 9 beats Player 2's 7.")
    # Before JupyterLab's first autosave, after which a reload needs no Start.
    notebook.reload().start().ready()
    step_through_every_lesson(page, "tutorial.ipynb")


def test_the_variants_are_played_as_their_words_promise(jupyter, page):
    jupyter.open(page, "variants.ipynb").start().ready()
    for index, words in enumerate(["Your 6 beats their ace", "Your 2 beats their queen", "= 56"]):
        you = scrolled_to(page, index)
        you.press("Flip")
        you.hears(words)
    step_through_every_lesson(page, "variants.ipynb")


@pytest.mark.floors
def test_keys_the_slider_xray_and_the_editor(jupyter, page):
    notebook = jupyter.run(page, IMPORT + f"Tutor(piles={WAR}, names=['<b>$Ann$', 'Ben'])")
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
    limit = reader.root.get_by_label("Battle limit")
    limit.fill("lots")
    limit.press("Enter")
    expect(reader.root.get_by_role("alert")).to_be_visible()
    reader.press("Undo my changes")
    expect(limit).to_have_value("100")
    expect(reader.root.get_by_role("alert")).to_have_count(0)
    expect(pile).to_have_value("8D 5C AS 3H JH")
    reader.hears("$Ann$ wins!")

    pile.fill("8D K")
    reader.root.get_by_label("Compare with").select_option("Short of a war, you lose")
    verdicts = [re.compile("Ben wins!"), re.compile(r"\$Ann\$ wins!")]
    expect(reader.root.get_by_role("status")).to_have_text(verdicts)
    reader.press("This position as code")
    copied = notebook.evaluate(
        reader.root.get_by_label("Code for a new cell").input_value() + ".step"
    )
    assert copied == "0"
    reader.root.get_by_label("Compare with").select_option("Nothing")
    expect(reader.root.locator("canvas")).to_have_count(1)

    # With the keyboard alone, the main button leads to the end and round again.
    reader.press("Start")
    main = reader.root.locator(".ww-stepper .ww-primary:focus")
    slider = reader.root.get_by_role("slider", name="Step")
    for step in [*range(1, int(slider.get_attribute("max")) + 1), 0, 1]:
        expect(main).to_have_text("Forward" if step else "Start")
        page.keyboard.press("Enter")
        expect(slider).to_have_value(str(step))


def test_a_finished_game_opens_in_the_tutor_at_any_of_its_wars(jupyter, page):
    notebook = jupyter.run(page, IMPORT + "table = War(seed=7); table")
    Player(page).sees_the_table().press("Skip to end", "Open in the tutor")
    reader = Player(page, 1).hears("26 cards each").sees_the_table()
    reader.root.get_by_label("Jump to").select_option("Battle 40: a war for 10 cards")
    reader.hears("You and Computer tie")
    reader.keeps_score("Battle 40 of 100")
    reader.press("Forward")
    reader.hears("You shuffle 14 won cards")
    assert notebook.evaluate("table.game.battles") == "100"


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
    tutor.press("Forward", EDIT, "More rules", "This position as code")
    tutor.root.get_by_label("Compare with").select_option("Lowest wins")
    tutor.reads("B. Lowest wins")
    tutor.root.get_by_label("Pile 1").fill("eleven")
    tutor.reads("unknown card")
    assert accessibility_faults(page) == []
    for reader in (quiz, compared, tutor):
        assert reader.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    quiz.press("Next question")
    quiz.hears("Question 2 of 2").press("Player 1")
    quiz.hears("Right! Player 1 takes it. Your score: 1 of 2.")


def test_each_lesson_keeps_its_table_its_sentences_and_its_next_button_in_view(jupyter, page):
    agreements = "[Rules(short_war=way) for way in ('stake', 'lose', 'last-card')]"
    jupyter.run(
        page,
        IMPORT + "Tutor(rules=Rules(players=4), seed=7, start=2, title='Four at the table')",
        f"SideBySide({agreements}, piles=['8 2 3 4 K 5 6 9 7', '8 K'], start=1)",
        f"Quiz({WAR}, {WAR})",
    )
    scrolled_to(page, 2).press("Nobody")
    for width, height in ((1366, 650), (1280, 720), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        for index in range(3):
            root = scrolled_to(page, index).root
            # On a phone, the second and third tables are a swipe to the side.
            stages = root.locator(".ww-stage").all()[: 1 if width < 500 else 3]
            for part in (
                *stages,
                *root.locator(".ww-screen .ww-primary, .ww-standing:visible").all(),
            ):
                root.evaluate("root => root.scrollIntoView()")
                expect(part).to_be_in_viewport(ratio=0.99)
    jump = scrolled_to(page, 0).root.get_by_label("Jump to")
    jump.select_option(index=2)
    assert jump.evaluate(WORDS_FIT)
