"""In Chromium: the taps that a turn takes on Odds, over seeded duels. Build the site first."""

from playwright.sync_api import Page

from benchmarks import goals
from benchmarks.browser_speed import SITE
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from tests.support.hosting import chromium, serving
from tests.support.tapped_games import Tapper

GAMES, GOAL = 1000, 5
# The page drops taps that come too quickly to have been aimed, so its clock is moved on before each.
_CLOCK = "{ const now = performance.now.bind(performance); window.later = 0; performance.now = () => now() + later }"
_PRESS = """(names) => {
  for (const name of names) {
    later += 2000;
    document.querySelector(`[data-key="${name}"]`).click();
  }
}"""


def _press(page: Page, *names: str) -> None:
    page.evaluate(_PRESS, names)


def main() -> None:
    with chromium() as browser, serving(SITE) as server, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(_CLOCK)
        page.goto(server.url + "generals-gamble/quick-odds.html")
        page.wait_for_selector("[data-key=roll-1]")
        tapper = Tapper(page, _press)
        for seed in range(GAMES):
            tapper.play(GambleRules(), seed)
    mean = tapper.taps / tapper.turns
    goals.report("Taps a turn", f"{mean:.2f}, over {tapper.turns} turns of {GAMES} games (goal {GOAL})", mean <= GOAL)
    goals.finish()


if __name__ == "__main__":
    main()
