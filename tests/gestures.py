"""What a player does in the browser tests."""

from playwright.sync_api import expect


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def tap(page, *names):
    for name in names:
        key(page, name).tap()


def start_game(page, *seats, **fields):
    for at, seat in enumerate(seats):
        page.locator("[name=seat]").nth(at).select_option(seat)
    for name, value in fields.items():
        field = page.locator(f"[name={name}]")
        (field.fill if value.isdigit() else field.select_option)(value)
    page.locator("#start").tap()
    page.locator("#quick").check()


def next_key(page):
    """Waits for the player's next step, and names its button."""
    step = page.locator("#game[aria-busy=false] [data-next]").first
    expect(step).to_be_visible()
    return step.get_attribute("data-key")


def log(page):
    next_key(page)
    return page.locator("#log li").all_inner_texts()


def take_step(page):
    """One sensible step in any game; False once it is over."""
    name = next_key(page)
    if name.startswith("card-"):
        tap(page, "hint")
        expect(page.locator("#hint")).to_be_visible()
        name = "confirm"
    if name != "again":
        tap(page, "campaign" if name == "pass" else name)
    return name != "again"


def finish(page):
    for _ in range(600):
        if not take_step(page):
            return page.locator("#ending").inner_text()
    raise AssertionError("The game did not end.")


def shared_link(page):
    return page.locator("#link").input_value()


def stored(page):
    return page.evaluate(
        "Object.fromEntries(Object.entries(localStorage).filter(([k]) => k.startsWith('fieldmanual')))"
    )
