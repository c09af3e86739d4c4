"""House rules, set as a page sets them: by pressing what the sheet shows."""

from random import Random

import pytest

from tests.engine.playing import any_rules
from tests.widgets.pages import Page
from warwidget import Rules
from warwidget.engine.rules import PRESETS
from warwidget.widgets.kit.rules_panel import RulesPanel

UPSET, GAP = "A 2 beats an ace", "Cards 1 apart go to war"
WAR_CARD, UNDERDOG = "A joker always starts a war", "A face-down 4 wins a lost war"
STREAK, TIES = "3 wins in a row take a card", "In a tie, the cards are discarded"
PICKUPS, CUT = "Each seat puts won cards under in its own way", "The deck has only some ranks"


class Person:
    def __init__(self, rules=None, **options):
        self.heard = []
        self.panel = RulesPanel(rules or Rules(), on_edit=self.heard.append, **options)
        self.press = self.panel.house_rules.press

    @property
    def sheet(self):
        return self.panel.house_rules.sheet

    @property
    def refusal(self):
        return self.sheet.get("refusal", {}).get("why")

    @property
    def reads(self):
        return [" ".join(map(said, line["words"])) for line in self.sheet["lines"]]

    def blanks(self, line):
        return [part for part in self.sheet["lines"][line]["words"] if isinstance(part, dict)]

    def add(self, *examples):
        for example in examples:
            self.press({"add": {words: key for key, words in self.sheet["offers"]}[example]})

    def fill(self, line, blank, *names):
        for name in names:
            choice = {shown: key for key, shown in self.blanks(line)[blank]["choices"]}[name]
            number = self.sheet["lines"][line]["number"]
            self.press({"line": number, "blank": blank, "choice": choice})

    def remove(self, line):
        self.press({"remove": self.sheet["lines"][line]["number"]})


def said(part):
    if isinstance(part, str):
        return part
    return " ".join(name for key, name in part["choices"] if key in part["chosen"])


@pytest.mark.parametrize(
    ("example", "options"),
    [
        (UPSET, {"upsets": "2 beats A"}),
        (GAP, {"tie_gap": 1}),
        (WAR_CARD, {"war_cards": "joker"}),
        (UNDERDOG, {"underdog": "4"}),
        (STREAK, {"streak": 3}),
        (TIES, {"ties": "discard"}),
    ],
)
def test_a_rule_is_added_as_it_is_offered_and_removed_again(example, options):
    you = Person()
    you.add(example)
    assert (you.panel.rules, you.reads, you.heard) == (Rules(**options), [example], [[*options]])
    assert Person(Rules(**options)).reads == [example]
    assert you.panel.summary.text == ""
    you.remove(0)
    assert (you.panel.rules, you.reads) == (Rules(), [])


def test_lines_keep_their_places_as_their_blanks_change():
    you = Person()
    you.add(UPSET, STREAK, UPSET)
    you.fill(0, 0, "8")
    you.fill(2, 1, "king")
    assert you.reads == ["An 8 beats an ace", STREAK, "A 3 beats a king"]
    assert you.panel.rules == Rules(upsets="3 beats K; 8 beats A", streak=3)


def test_a_press_on_a_line_that_has_gone_changes_nothing():
    you = Person(Rules(underdog="4 6", streak=3))
    for _ in range(2):
        you.press({"remove": 1})
        you.press({"add": "streak"})
    you.press({"line": 1, "blank": 0, "choice": "9"})
    assert (you.panel.rules, you.heard) == (Rules(underdog="6", streak=3), [["underdog"]])


def test_a_rule_that_cannot_happen_says_why():
    you = Person(Rules(war_size=0))
    you.add(WAR_CARD, UNDERDOG)
    jokers, underdog = you.sheet["lines"]
    assert (jokers["idle"], jokers["needs_jokers"]) == ("The deck has no jokers.", True)
    assert underdog["idle"].startswith("No card goes face down")
    you.press({"jokers": True})
    assert you.panel.rules.jokers and not you.sheet["lines"][0]["idle"]


@pytest.mark.parametrize(
    ("preset", "reads"), [("Bataille", "A 7 beats an ace"), ("Peace", "An ace beats a 2")]
)
def test_a_new_upset_is_one_that_changes_this_game(preset, reads):
    you = Person(PRESETS[preset])
    you.add(UPSET)
    assert you.reads == [reads]


def test_a_refusal_is_in_a_players_words_and_puts_the_blank_back_each_time():
    you = Person(Rules(upsets="2 beats A; A beats 3"))
    sheets = []
    for _ in range(2):
        you.fill(1, 1, "2")
        sheets.append(you.sheet)
        assert you.reads == [UPSET, "An ace beats a 3"]
        assert you.refusal == "A 2 and an ace cannot beat each other."
    assert sheets[0] != sheets[1] and not you.heard
    you = Person(PRESETS["Addition"])
    you.add(UPSET)
    assert not you.reads and "one card" in you.refusal
    you.add(GAP)
    assert (you.reads, you.refusal) == (["Sums 1 apart go to war"], None)


def test_a_deck_is_cut_to_chosen_ranks_and_put_back():
    you = Person(PRESETS["Addition"])
    you.add(CUT)
    assert you.panel.rules == PRESETS["Addition"]
    you.fill(0, 0, "6", "7", "8", "9", "10", "K")
    assert you.reads == Person(you.panel.rules).reads == ["The deck has only A 2 3 4 5 K"]
    assert sorted(card.value for card in you.panel.rules.deck) == sorted([1, 2, 3, 4, 5, 13] * 8)
    you.fill(0, 0, "A", "2", "3", "4", "5", "K")
    assert you.reads == ["The deck has only K"]
    assert you.refusal == "The deck needs at least one rank."
    you.remove(0)
    assert you.panel.rules == PRESETS["Addition"]


def test_a_cut_that_is_a_named_deck_is_that_deck():
    you = Person()
    you.add(CUT)
    you.fill(0, 0, "2", "3", "4", "5")
    assert you.panel.rules == Rules(deck=36) and len(you.reads) == 1


def test_each_seat_has_a_pickup_which_follows_the_players():
    you = Person()
    you.add(PICKUPS)
    assert you.panel.rules == Rules(pickup=["winner-first", "shuffled"])
    you.fill(0, 0, "shuffled")
    assert you.panel.rules == Rules(pickup="shuffled") and len(you.reads) == 1
    you.fill(0, 1, "highest first")
    you.panel.fields["players"].control.value = 3
    assert you.panel.rules.pickup == ("shuffled", "high-first", "high-first")
    assert len(you.blanks(0)) == 3
    you.remove(0)
    assert you.panel.rules == Rules(players=3)


def test_more_rules_are_built_when_asked_for_and_still_offer_a_function():
    panel = RulesPanel(Rules(score=lambda card: card.value))
    own = panel.rules
    panel.tiles.pick("I de-clare war")
    assert "score" not in panel.fields
    panel.drawers.opened = "more"
    menu = panel.fields["score"].control
    assert menu.value == "rank"
    menu.index = len(menu.options) - 1
    assert panel.rules == own


def test_whatever_is_pressed_the_sentences_say_the_rules():
    for seed in range(15):
        chance = Random(seed)
        you = Person(any_rules(chance), compact=True)
        for _ in range(12):
            before, lines = you.panel.rules, len(you.reads)
            if not lines or chance.random() < 0.4:
                you.add(chance.choice(you.sheet["offers"])[1])
            elif chance.random() < 0.2:
                you.remove(chance.randrange(lines))
            else:
                blanks = you.blanks(line := chance.randrange(lines))
                blank = chance.randrange(len(blanks))
                you.fill(line, blank, chance.choice(blanks[blank]["choices"])[1])
            if you.refusal:
                assert you.panel.rules == before
                assert not set("_='[") & set(you.refusal), you.refusal
            afresh = type(you.panel.house_rules)(you.panel.rules, print)
            told = {" ".join(map(said, line["words"])) for line in afresh.sheet["lines"]}
            afresh.close()
            # A line stays while it is edited, even if its value has a name of its own.
            assert told <= set(you.reads)
            assert all(line.startswith(("The deck", "Won")) for line in set(you.reads) - told)


def test_someone_elses_rules_are_spelled_out_until_the_first_flip():
    page = Page(None, Rules(upsets="2 beats A", tie_gap=1, streak=3), 1)
    assert "3 wins in a row take a card" in page.words
    assert "3 wins in a row take a card" not in page.press("Flip").words
