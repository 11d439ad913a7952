"""What a player does in the browser tests. Taps and drags are real touch events."""

import json

from playwright.sync_api import Error

from tests.support.hosting import SUB_PATH

CALM = "!document.querySelector('#table[aria-busy=true]')"
USABLE_SOON = "[data-waits], :not(:disabled, [aria-disabled=true])"
LOADING = "document.querySelector('#table-progress:not([hidden])')"
# A table drops taps that come too quickly to have been aimed, and a move in another's place waits.
# Moving the page's clock on saves waiting that out.
TAKE_A_MOMENT = "{ const now = performance.now.bind(performance); performance.now = () => now() + 1300; 0 }"
_SEEN = f"""() => {{
  {TAKE_A_MOMENT};
  return !document.querySelector("[data-waits]") || new Promise(requestAnimationFrame);
}}"""
# Gives the middle of a control that is in plain sight and at rest. Playwright's own checks take three times as long, so
# they are left for one that must first be scrolled to, or waited for.
_READY_TO_TAP = f"""(name) => {{
  const [control, twin] = document.querySelectorAll(`[data-key="${{name}}"]`);
  if (!control?.matches("{USABLE_SOON}") || !({CALM} || {LOADING})) return false;
  {TAKE_A_MOMENT};
  if (document.querySelector("[data-waits]")) return false;
  const {{ left, top, right, bottom }} = control.getBoundingClientRect();
  const spot = {{ x: (left + right) / 2, y: (top + bottom) / 2 }};
  const moves = document.getAnimations().some((each) => each.effect.target.contains(control));
  const inSight = top >= 0 && bottom <= innerHeight && control.contains(document.elementFromPoint(spot.x, spot.y));
  return inSight && !moves && !twin ? {{ spot }} : {{}};
}}"""
# A sheet that closes steps back in the history, which would cancel an address that a test opened at that instant.
_NOT_STEPPING_BACK = (
    "history.state?.sheet !== location.pathname"
    " || !!document.querySelector('[open]:not(main *), #ending, .held[aria-pressed=true]')"
)
_WAITING = """async (given) => {
  for (const end = Date.now() + 60_000; Date.now() < end; await new Promise(requestAnimationFrame)) {
    const found = %s;
    if (found) return found;
  }
  throw new Error("It was waited for in vain.");
}"""


def wait_until(page, expression, given=None):
    """Gives its value, once that is true. Playwright's own waiting adds a quarter to the time that a page takes."""
    while True:
        try:
            return page.evaluate(_WAITING % expression, given)
        except Error as error:
            if "context was destroyed" not in error.message:
                error.add_note(f"{expression}, given {given!r}")
                raise


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def _look_at(page):
    """A tab in the background draws only once a second."""
    if len(page.context.pages) > 1:
        page.bring_to_front()


def settle(page, until=CALM):
    """Waits as a player does: until the table has stopped changing, and they have had time to see it."""
    _look_at(page)
    wait_until(page, f"({until}) && ({_SEEN})()")


def tap(page, *names):
    """Deliberate taps, each on a screen that has been seen."""
    _look_at(page)
    for name in names:
        if spot := wait_until(page, f"({_READY_TO_TAP})(given)", name).get("spot"):
            page.touchscreen.tap(**spot)
        else:
            key(page, name).tap()
    if names:
        wait_until(page, _NOT_STEPPING_BACK)


def interrupt(page, *names):
    """Deliberate taps, while the table is still moving."""
    for name in names:
        key(page, name).wait_for()
        page.evaluate(f"{TAKE_A_MOMENT}; document.querySelector('[data-key={name}]').click()")


def centre(page, name):
    """Found and measured in one step, since the table may be redrawn between two."""
    key(page, name).wait_for()
    box = page.evaluate("name => document.querySelector(`[data-key='${name}']`).getBoundingClientRect().toJSON()", name)
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def double_tap(page, name, gap=120):
    """The second tap lands on the same spot, whatever is there by then."""
    settle(page)
    spot = centre(page, name)
    page.touchscreen.tap(**spot)
    page.wait_for_timeout(gap)
    page.touchscreen.tap(**spot)
    settle(page)


def taps_apart(page, gap, *names):
    """Quick taps, exactly so many milliseconds apart by the page's clock, however busy the machine is."""
    settle(page)
    page.evaluate("window.clock = performance.now(); performance.now = () => (clock += 0.001); 0")
    for spot in [centre(page, name) for name in names]:
        page.touchscreen.tap(**spot)
        page.evaluate(f"clock += {gap}")
    page.evaluate("{ const start = Date.now(); performance.now = () => (clock += 0.001) + Date.now() - start }; 0")
    settle(page)


def drag(page, source, target):
    settle(page)
    start, end = centre(page, source), centre(page, target)
    finger = page.context.new_cdp_session(page)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    for part in range(1, 7):
        point = {axis: start[axis] + (end[axis] - start[axis]) * part / 6 for axis in "xy"}
        finger.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    page.wait_for_timeout(100)  # Lifted in mid-flight, it would be a fling, which swallows the next tap.
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    finger.detach()


def menu(page, name):
    tap(page, "menu", name)


def no_pauses(page):
    """For `visit`'s `before`."""
    page.context.add_init_script(
        "try { localStorage.setItem(`fieldmanual:${location.pathname.match(/.*?rules./)[0]}:quick`, true) } catch {}"
    )


def storing(name, text):
    """For `visit`'s `before`: a device that has this stored."""
    return lambda page: page.add_init_script(f"localStorage['fieldmanual:{SUB_PATH}:{name}'] ??= {json.dumps(text)}")


def plant(page, entries):
    for name, text in entries.items():
        page.evaluate("pair => localStorage.setItem(...pair)", [f"fieldmanual:{SUB_PATH}:{name}", text])


def fill_in(page, **fields):
    if fields:
        page.locator(".more").evaluate("more => more.open = true")
    for name, value in fields.items():
        field = page.locator(f"[name={name}]")
        (field.fill if value.isdigit() else field.select_option)(value)


def set_up(page, *seats, names=(), **fields):
    tap(page, "options")
    while (shown := page.locator("[name=seat]:enabled").count()) != len(seats):
        tap(page, "add-player" if shown < len(seats) else "remove-player")
    for at, seat in enumerate(seats):
        page.locator("[name=seat]").nth(at).select_option(seat)
    for at, name in enumerate(names):
        page.locator("[name=name]").nth(at).fill(name)
    fill_in(page, **fields)
    tap(page, "start")


def with_share_sheet(page):
    """For `visit`'s `before`: what is shared lands in `window.shared`."""
    page.context.add_init_script("navigator.share = async ({url}) => { window.shared = url }")


def a_phone(page):
    no_pauses(page)
    with_share_sheet(page)


def play_a_friend(page, *names, how=None, hints=False, **fields):
    tap(page, "friend")
    if how:
        page.locator("[name=how]").select_option(how)
    for at, name in enumerate(names):
        if page.locator("#sheet [name=name]").nth(at).is_disabled():
            tap(page, "add-player")
        page.locator("#sheet [name=name]").nth(at).fill(name)
    page.locator("[name=hints]").set_checked(hints)
    fill_in(page, **fields)
    tap(page, "invite")


def send(page):
    page.evaluate("window.shared = null")
    tap(page, "send-link")
    return wait_until(page, "window.shared")


def open_link(page, link):
    """In the page that is open, which keeps its engine."""
    page.goto(link)
    wait_until(page, "!location.hash")
    settle(page)
    return page


def take_go(page):
    """Plays without hints until it is someone else's move. Names the main button that is left."""
    while (name := next_key(page)) not in ("send-link", "wait", "again"):
        if name == "confirm":
            first = page.locator(".facing > .cards button[data-next]").first.get_attribute("data-key")
            tap(page, *[first] * page.locator(".tray .dice button").count())
        holds = name == "move-0" and key(page, "move-1").count() and key(page, "move-1").is_enabled()
        tap(page, "move-1" if holds else name)
    return name


def next_key(page):
    """Waits for the player's next step, and names the main button."""
    settle(page)
    return wait_until(page, "document.querySelector('.moves button, .dock .main')?.dataset.key")


def strip(page):
    return page.locator("#table-strip")


def log(page):
    settle(page)
    return page.locator("#table-log a > span").all_text_contents()


def line(page, seat):
    """Each card's name, and its defense die."""
    settle(page)
    faces = page.locator(f'#table [data-seat="{seat}"] :is(.face, .guard) > svg')
    return faces.evaluate_all("all => all.map(each => each.ariaLabel)")


def lying(page, seat):
    """The dice on each card."""
    settle(page)
    script = "all => all.map(spot => [...spot.querySelectorAll('.lying svg')].map(die => +die.ariaLabel.match(/\\d+/)))"
    return page.locator(f'#table [data-seat="{seat}"] .spot').evaluate_all(script)


def take_step(page):
    """One sensible step in any game; False once it is over."""
    name = next_key(page)
    if name == "confirm" or key(page, "decline").count():
        tap(page, "hint")
    if name != "again":
        tap(page, "campaign" if name == "pass" else name)
    return name != "again"


def finish(page):
    for _ in range(600):
        if not take_step(page):
            return page.locator("#ending h2").inner_text()
    raise AssertionError("The game did not end.")


def shared_link(page):
    return page.locator("#link").input_value()


def stored(page):
    return page.evaluate(
        "Object.fromEntries(Object.entries(localStorage).filter(([k]) => k.startsWith('fieldmanual')))"
    )


def shelf(page):
    settle(page)
    return [json.loads(text) for name, text in sorted(stored(page).items()) if ":shelf:" in name]
