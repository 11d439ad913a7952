"""Playing as a blind player does: by what the accessibility tree says, the keyboard, and what is announced."""

import re
from collections import Counter

import pytest

from gestures import CALM, TAKE_A_MOMENT, log, no_pauses
from tests.support.hosting import serving

# A reader speaks what is added to a live region, or all of it if it is atomic, unless it is busy or under a dialog.
EARS = """window.heard = [];
new MutationObserver((changes) => {
  const spoken = new Set();
  for (const { target, addedNodes } of document.readyState === "loading" ? [] : changes) {
    const element = target.closest ? target : target.parentElement;
    const region = element?.closest("[aria-live], [role=status], [role=alert], [role=log]");
    const dialog = document.querySelector("dialog[open]");
    if (!region || region.closest("[aria-busy=true], [hidden]") || (dialog && !dialog.contains(region))) continue;
    for (const node of region.matches("[role=log]") ? addedNodes : [region]) spoken.add(node);
  }
  heard.push(...[...spoken].map((node) => (node.innerText ?? node.data).replace(/\\s+/g, " ").trim()).filter(Boolean));
}).observe(document, { subtree: true, childList: true, characterData: true });"""


class Reader:
    def __init__(self, page):
        self.page, self.tools = page, page.context.new_cdp_session(page)

    def wait(self):
        self.page.wait_for_function(CALM, timeout=60_000)
        self.page.evaluate(TAKE_A_MOMENT)

    def nodes(self):
        found = self.tools.send("Accessibility.getFullAXTree")["nodes"]
        return [
            (
                node["role"]["value"],
                node["name"]["value"],
                {each["name"]: each["value"].get("value") for each in node["properties"]},
            )
            for node in found
            if not node["ignored"] and "name" in node
        ]

    def names(self, role):
        self.wait()
        return [name for kind, name, state in self.nodes() if kind == role and not state.get("disabled")]

    def focused(self):
        """Only what has the focus, since the whole tree is slow to fetch."""
        element = self.tools.send("Runtime.evaluate", {"expression": "document.activeElement"})["result"]["objectId"]
        tree = self.tools.send("Accessibility.getPartialAXTree", {"objectId": element, "fetchRelatives": False})
        # The table may have been redrawn between those two questions, as when the chance of winning arrives.
        still_there = {"objectId": element, "functionDeclaration": "function () { return this.isConnected }"}
        if not self.tools.send("Runtime.callFunctionOn", still_there)["result"]["value"]:
            return self.focused()
        return tree["nodes"][0]["role"]["value"], tree["nodes"][0].get("name", {}).get("value", "")

    def press(self, wanted):
        """Tabs on to a button."""
        self.wait()
        for _ in range(120):
            role, name = self.focused()
            if role == "button" and re.match(wanted, name, re.IGNORECASE):
                self.page.keyboard.press("Enter")
                self.wait()
                assert self.page.evaluate("document.activeElement !== document.body"), f"{name} drops the focus."
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {wanted}: {self.names('button')}")

    def heard(self):
        self.wait()
        return self.page.evaluate("heard.splice(0)")


@pytest.fixture
def listen(visit):
    def listen(path, quick=True):
        def before(page):
            page.add_init_script(EARS)
            return quick and no_pauses(page)

        return Reader(visit(path, before, has_touch=False))

    return listen


def gamble_turn(reader, heard):
    if "Lay out your line. Any order will do." in heard[-3:]:
        return reader.press("Lay the line")
    asked = re.findall("It is your move|Choose a card|Confirm, or move", " ".join(heard))[-1]
    wanted = {"It": "Attack", "Ch": r"Card \d: ", "Co": "Confirm"}[asked[:2]]
    assert re.match(wanted, reader.focused()[1], re.IGNORECASE), "The focus is on the next thing to do."
    reader.press(wanted)


def assert_the_log_was_heard_once(reader, heard):
    log(reader.page)
    lines = reader.page.locator("#table-log a > span > *").all_text_contents()
    assert len(lines) > 3
    assert [text for text in heard if text in lines] == lines
    # Nor again, as a part of something else.
    assert Counter({line: " ".join(heard).count(line) for line in lines}) == Counter(
        {line: " ".join(lines).count(line) for line in lines}
    )


def test_a_whole_game_and_its_review(listen):
    reader = listen("generals-gamble/play.html?seed=3")
    reader.press("Easy")
    heard = reader.heard()
    while "Rematch" not in map(str.capitalize, reader.names("button")):
        gamble_turn(reader, heard)
        heard += reader.heard()
    reader.page.wait_for_function(f"{heard}.concat(heard).includes('The review is ready.')")
    assert_the_log_was_heard_once(reader, heard + reader.heard())
    assert any(re.fullmatch(r"(You|The Cadet) won in \d+ turns", name) for name in reader.names("heading"))
    assert any(name.startswith("Your chance of winning") for name in reader.names("image"))


def test_with_the_pauses_on_a_result_is_not_said_again_as_the_cards_act_it_out(listen):
    reader = listen("generals-gamble/play.html?seed=3", quick=False)
    reader.press("Easy")
    heard = reader.heard()
    while heard.count("It is your move.") < 2:
        gamble_turn(reader, heard)
        heard += reader.heard()
    assert_the_log_was_heard_once(reader, heard)


@pytest.mark.parametrize(
    ("game", "buttons"),
    [("war-of-1812", "Deploy|Roll|No board"), ("veterans-of-war", "One battle|Send them in"), ("pig", "Roll")],
)
def test_the_other_games(listen, site, mixed_site, game, buttons):
    with serving(mixed_site if game == "pig" else site) as host:
        reader = listen(f"{host.url}{game}/play.html?seed=2")
        reader.press("Easy")
        heard = reader.heard()
        for _ in range(8):
            if any(re.match(buttons, name, re.IGNORECASE) for name in reader.names("button")):
                reader.press(buttons)
                heard += reader.heard()
        assert_the_log_was_heard_once(reader, heard)


def test_quick_odds(listen):
    reader = listen("generals-gamble/quick-odds.html")
    reader.page.wait_for_selector("[data-key=card-K]")
    for name in ("King", "9$", "Die 6", "Die 4"):
        reader.press(name)
    assert reader.heard()[-1].endswith("The roll so far: 6, 4.")
    reader.press("Die 2")
    reader.page.wait_for_function("heard.some((text) => text.includes('nine'))")
    assert [text for text in reader.heard() if "nine" in text] == [
        "6 + 4 + 2 on the nine.",
        "The nine is sure to fall.",
    ]
    assert any(re.match("Card 2: 9 .*100%", name) for name in reader.names("button"))
    reader.press("Played")
    assert "The nine fell." in reader.heard()
    assert [name for name in reader.names("button") if name.startswith("Card ")] == ["Card 1: King 21% chance to fall"]


def test_practice(listen):
    reader = listen("generals-gamble/practice.html?seed=1")
    for _ in range(2):
        assert sum(bool(re.match(r"Your dice are \d, \d and \d\.", text)) for text in reader.heard()) == 1
        for _ in range(3):
            reader.press(r"Card \d: ")
        reader.heard()
        reader.press("Check")
        on_screen = [reader.page.locator(part).inner_text() for part in (".headline.answer", "#table-strip")]
        verdict, why = reader.heard()
        assert verdict.startswith(on_screen[0])
        assert why == on_screen[1]
        reader.press("Next")
