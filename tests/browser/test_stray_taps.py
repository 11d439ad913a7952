"""Repeat any tap up to a second later: it shows no secret, and makes no other move."""

from random import Random

import pytest

from gestures import centre, key, no_pauses
from tests.support.hosting import serving

# The engine is the witness: every move, and every lifting of a cover, is a request to it.
WITNESS = """window.deeds = []; window.pending = 0; let seat;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function ({ id, request }) {
  post.apply(this, arguments);
  if (!request) return;
  pending += 1;
  const { op, move, span, holder } = request;
  if (["move", "play-on", "new", "retry"].includes(op) || holder !== undefined)
    deeds.push(JSON.stringify([seat, op, move, span, holder]));
  const heard = ({ data }) => {
    if (data.id !== id) return;
    this.removeEventListener("message", heard);
    if (data.value?.waiting) seat = data.value.seat;
    pending -= 1;
  };
  this.addEventListener("message", heard);
};"""
USABLE = """[...document.querySelectorAll("#table-field button, .dock button")]
  .filter((each) => each.ariaDisabled !== "true" && !/^(out-|new-game|replay|retry|hint)/.test(each.dataset.key))
  .map((each) => ({
    key: each.dataset.key, leads: each.matches(".dock *, [data-next]"), box: each.getBoundingClientRect().toJSON(),
  }))
  .filter(({ box }) => box.width && box.bottom < innerHeight)"""


class Phone:
    """Its clock moves only when told, and the engine takes no time by it."""

    def __init__(self, page):
        self.page = page
        page.wait_for_function(
            "import('../assets/js/engine.js').then((m) => window.engine = m) && window.engine?.engineStatus().ready",
            timeout=60_000,
        )
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)

    def wait(self, milliseconds):
        for part in [*[350] * (milliseconds // 350), milliseconds % 350]:
            while self.page.evaluate("pending"):
                self.page.wait_for_timeout(5)
            self.page.clock.run_for(part)
        while self.page.evaluate("pending"):
            self.page.wait_for_timeout(5)

    def tap(self, x, y):
        """What the tap did."""
        self.page.touchscreen.tap(x, y)
        self.wait(1)
        return self.page.evaluate("deeds.splice(0)")

    def press(self, name):
        self.wait(1300)
        return self.tap(**centre(self.page, name))


def phone(visit, address, pauses=True):
    def before(page):
        page.add_init_script(WITNESS)
        page.clock.install()
        if not pauses:
            no_pauses(page)

    return Phone(visit(address, before))


@pytest.mark.parametrize(
    ("game", "level", "pauses"),
    [
        ("generals-gamble", "pass-and-play", True),
        ("generals-gamble", "easy", False),
        ("veterans-of-war", "pass-and-play", True),
        ("war-of-1812", "pass-and-play", False),
        ("pig", "pass-and-play", True),
        ("high-card", "pass-and-play", False),
    ],
)
def test_in_play(visit, site, mixed_site, game, level, pauses):
    with serving(site if (site / game).exists() else mixed_site) as host:
        table, rng, deeds = phone(visit, f"{host.url}{game}/play.html?seed=2", pauses), Random(game), 0
        table.press(level)
        for _ in range(24):
            table.wait(1300)
            if not (usable := table.page.evaluate(USABLE)):
                continue
            leading = [each for each in usable if each["leads"]]
            chosen = rng.choice(leading if leading and rng.random() < 0.9 else usable)
            spot = [
                chosen["box"][at] + rng.uniform(0.1, 0.9) * chosen["box"][size]
                for at, size in (("x", "width"), ("y", "height"))
            ]
            first = table.tap(*spot)
            table.wait(gap := rng.choice([60, 300, 500, 750, 1000]))
            assert table.tap(*spot) in ([], first), f"{chosen['key']}, again after {gap} ms"
            deeds += len(first)
        assert deeds >= 3


@pytest.mark.parametrize("level", ["easy", "pass-and-play"])
def test_a_tap_where_skip_was_does_nothing_however_late(visit, level):
    table = phone(visit, "generals-gamble/play.html?seed=2")
    table.press(level)
    while not key(table.page, "skip").count():
        name = table.page.locator(".dock .main").get_attribute("data-key")
        if name == "confirm":
            table.press("hint")
        if name == "wait":
            table.wait(100)
        else:
            table.press(name)
    box = key(table.page, "skip").bounding_box()
    while not table.page.locator("[data-key=attack], [data-key=uncover]").count():
        table.wait(700)
    table.wait(1300)
    assert [table.tap(box["x"] + share * box["width"], box["y"] + 20) for share in (0.05, 0.5, 0.95)] == [[]] * 3


def test_a_move_with_a_place_of_its_own_and_the_same_move_again_need_no_wait(visit, mixed_site):
    table = phone(visit, "generals-gamble/play.html?seed=2")
    table.press("pass-and-play")
    table.press("uncover")
    table.press("lay")
    table.wait(400)
    assert table.tap(**centre(table.page, "uncover"))
    with serving(mixed_site) as host:
        table = phone(visit, f"{host.url}pig/play.html?seed=3")
        table.press("easy")
        rolls = table.press("move-0")
        table.wait(400)
        assert rolls and table.tap(**centre(table.page, "move-0")) == rolls


@pytest.mark.parametrize("gap", [100, 600, 1000])
def test_in_the_advisor(visit, gap):
    table = phone(visit, "generals-gamble/advisor.html")
    page = table.page

    def twice(name):
        table.wait(1300)
        spot = centre(page, name)
        table.tap(**spot)
        table.wait(gap)
        table.tap(**spot)

    for name in ("edit-0", "set-Joker", "close"):
        table.press(name)
    twice("hide")
    assert page.locator('#table [data-seat="0"] [aria-label*=Joker]').count() == 0
    assert key(page, "hide").text_content() == "Show"
    for name in ("roll-6", "roll-6", "roll-6"):
        table.press(name)
    table.press("was-9")
    twice("was-8")
    assert page.locator(".rolling svg").count() == 0
    twice("their-done")
    assert key(page, "turn-theirs").count() == 1
