"""A week of homework: on the site by touch, and in JupyterLab by keyboard alone."""

import re

from playwright.sync_api import expect

from tests.browser.notebook import PATIENCE
from tests.browser.player import Player, accessibility_faults
from tests.browser.static import tile, watch
from tests.school.children import code_of
from warwidget import Homework


def product_in(text):
    a, b = re.findall(r"(\d+) × (\d+)", text)[-1]
    return int(a) * int(b)


def answer_by_touch(you, wrong):
    you.button("Flip").tap()
    box = you.root.get_by_role("textbox", name="What is")
    own = product_in(box.get_attribute("aria-label"))
    for typed in ["1"] * wrong + [str(own)]:
        for key in (*typed, "Check"):
            you.button(key).tap()
        you.hears("Right!" if typed != "1" else "Not quite")
    other = product_in(
        you.root.get_by_role("button", name="Computer: ").get_attribute("aria-label")
    )
    winner = "^War$" if own == other else "^Zoë: " if own > other else "^Computer: "
    you.root.get_by_role("button", name=re.compile(winner)).tap()


def test_a_teacher_sets_homework_a_child_does_it_on_a_phone_and_it_comes_back(site, new_page):
    laptop, phone = new_page(1366, 768), new_page(360, 640, has_touch=True)
    elsewhere = watch(laptop, site), watch(phone, site)
    for page in (laptop, phone):
        page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    laptop.goto(site.address)
    tile(laptop, "For teachers").click()
    teacher = Player(laptop)
    expect(laptop.locator("#waiting")).to_be_hidden(timeout=PATIENCE)
    for table in (2, 3, 4, 5, 9, 10):
        laptop.get_by_role("checkbox", name=str(table), exact=True).uncheck()
    laptop.get_by_label("Questions").select_option("8")
    laptop.get_by_label("Title").fill("Week 3")
    expect(laptop.get_by_role("heading", name="Week 3")).to_be_visible()
    expect(laptop.get_by_alt_text("QR code")).to_be_visible()
    assert accessibility_faults(laptop) == []
    link = laptop.get_by_label("For your pupils").input_value()
    homework = Homework("product", [6, 7, 8], 12, 8, "Week 3")
    assert Homework.load(link) == homework

    phone.goto(link)
    you = Player(phone)
    expect(phone.locator("#waiting")).to_be_hidden(timeout=PATIENCE)
    you.reads("Who is playing?")
    assert accessibility_faults(phone) == []
    phone.get_by_label("Your name").fill("Zoë")
    you.button("Start").tap()
    you.sees_the_table()
    for distraction in ("Times tables", "Skip to end"):
        expect(you.button(distraction)).to_be_hidden()
    for _ in range(8):
        answer_by_touch(you, wrong=True)
    you.hears("0 of 8 sums and 8 of 8 winners right first time.")
    facts = you.root.get_by_role("list", name="Missed facts").get_by_role("listitem")
    expect(facts).to_have_count(8)
    for part in (facts.last, you.canvas, you.button("Practise these"), you.button("Play again")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert accessibility_faults(phone) == []
    you.button("Hand in").tap()
    code = phone.get_by_label("Zoë's work on Week 3")
    expect(code).to_be_in_viewport()
    # Any sooner, and a tap where the last one fell is a double tap.
    phone.wait_for_timeout(600)
    with phone.expect_download() as download:
        you.button("Download the file").tap()
    assert download.value.suggested_filename.startswith("Zoë - Week 3 - 20")

    assert (phone.evaluate("askedToKeep"), laptop.evaluate("window.askedToKeep")) == (True, None)
    laptop.goto(code.input_value())
    teacher.reads("Added 1 game from Zoë.")
    teacher.reads("kept only in this browser")
    assert laptop.evaluate("askedToKeep")
    expect(laptop).to_have_url(f"{site.address}#classroom")
    every = Homework("product", range(1, 13), 12, 50)
    others = [code_of(f"Pupil {n}", every, seed=n, wrong=[(7, 8), (6, n % 13)]) for n in range(39)]
    excel = download.value.path().read_text("utf-8-sig").encode("cp1252")
    files = {"form.csv": "\n".join([*others, others[0][:99]]).encode(), "zoe.csv": excel}
    with laptop.expect_file_chooser() as chooser:
        teacher.press("Add files")
    chooser.value.set_files([{"name": n, "mimeType": "", "buffer": b} for n, b in files.items()])
    teacher.reads("Added 39 games from 39 pupils. 1 game was here already.")
    teacher.reads("form.csv: Line 40")
    dropped = {"dataTransfer": laptop.evaluate_handle(FILES, others[:2])}
    teacher.button("Add files").dispatch_event("drop", dropped)
    teacher.reads("2 games were here already.")
    laptop.reload()
    expect(laptop.locator("#waiting")).to_be_hidden(timeout=PATIENCE)
    teacher.press("The class")
    expect(laptop.get_by_role("rowheader", name="Zoë")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", laptop.pdf(prefer_css_page_size=True))) == 1
    laptop.get_by_label("Homework", exact=True).select_option(label="Week 3")
    expect(laptop.get_by_role("heading", name="1 pupil")).to_be_visible()
    assert accessibility_faults(laptop) == []
    teacher.press("Set homework on these")
    teacher.reads("Products, 8 chosen facts: 20 questions.")
    assert elsewhere == ([], [])


def test_a_child_does_homework_by_keyboard_alone_and_a_double_tap_is_no_answer(jupyter, new_page):
    page = new_page(1366, 700, color_scheme="dark")
    homework = "Homework('product', facts=[(7, 8)], questions=1)"
    jupyter.run(page, f"from warwidget import Homework, War\nWar(homework={homework})")
    you, keys = Player(page), page.keyboard

    def tab_to(control):
        for _ in range(20):
            if control.evaluate("control => control === document.activeElement"):
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError("Tab never came to it")

    you.root.get_by_label("Your name").focus()
    keys.type("Ann\n")
    expect(you.canvas).to_be_focused()
    you.hears("2 cards each")
    keys.press("Space")
    expect(you.root.get_by_role("textbox", name="What is 7 × 8?")).to_be_focused()
    keys.type("56\n")
    expect(you.root.get_by_role("group", name="Who wins")).to_be_focused()
    keys.press("1")
    you.hears("1 of 1 sum and 1 of 1 winner right first time. You win the cards, 4 to 0.")
    tab_to(you.button("Hand in"))
    tab_to(you.button("I have handed it in"))
    you.reads("Handed in.")
    assert accessibility_faults(page) == []

    you.press("Not Ann?")
    you.root.get_by_label("A new name").fill("Bo")
    you.press("Start")
    expect(you.button("Not Bo?")).to_be_visible()
    # The pad takes the place of Flip. A tap that comes as it does must land on nothing.
    you.root.evaluate(FIRST_THING_HIT)
    you.press("Flip")
    assert page.evaluate("hit") == "nothing"


FILES = """texts => {
    const held = new DataTransfer();
    texts.forEach((text, n) => held.items.add(new File([text], `${n}.txt`)));
    return held;
}"""
FIRST_THING_HIT = """root => void (window.hit = new Promise(done => {
    new MutationObserver(() => {
        const box = root.querySelector('.ww-key')?.getBoundingClientRect();
        const hit = box && document.elementFromPoint(box.x + 9, box.y + 9);
        if (hit) done(hit.closest('.ww-key') ? 'a key' : 'nothing');
    }).observe(root, {childList: true, subtree: true});
}))"""
