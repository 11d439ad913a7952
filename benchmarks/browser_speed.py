"""In Chromium: the demo's start, the advisor's speed, and the weight of a page. Build the site first."""

import gzip
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser

from benchmarks import goals
from benchmarks.build_speed import empty_material_site, timed
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.site.engine.pyodide import pyodide_files
from tests.support.hosting import SUB_PATH, chromium, serving

SITE = Path(__file__).parents[1] / "site"
STARTS, POSITIONS = 15, 300
_APART = ("search_index", "/fonts/")
FONT_BYTES = 60_000

_STOCK_PAGE = (
    """<script>new Worker("worker.mjs", {type: "module"}).onmessage = () => window.ready = performance.now()</script>"""
)
_STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0)"""
_START_A_GAME = """new MutationObserver(() => {
  if (document.querySelector("[data-key=lay]")) window.ready ??= performance.now();
  const start = document.querySelector("[data-key=hard]");
  if (start && !window.started) { window.started = true; start.click(); }
}).observe(document, {childList: true, subtree: true, attributes: true})"""
_TIME_ADVICE = """async (tables) => {
  const {ask} = await import("../assets/js/engine.js");
  await ask("warm-up", {rules: {}});
  await new Promise((settled) => setTimeout(settled, 1500));
  let longest = 0;
  const note = (list) => longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({type: "longtask"});
  const times = [];
  for (const table of tables) {
    const start = performance.now();
    await ask("advise", {rules: {}, table, solve: false, most: 6});
    times.push(performance.now() - start);
  }
  return {times, longest};
}"""


def _visit(browser: Browser, folder: Path, path: str, script: str = "") -> tuple[float, int]:
    """In a new profile: the milliseconds until the page is ready, and the gzipped bytes that it fetched."""
    with serving(folder) as server, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(script or "0")
        page.goto(server.url + path)
        if script:
            ready = page.wait_for_function("window.ready").json_value()
        else:
            page.wait_for_load_state("networkidle")
            ready = 0.0
        names = {name.removeprefix(SUB_PATH) for name in server.requests if not any(map(name.__contains__, _APART))}
    return ready, sum(len(gzip.compress((folder / name).read_bytes())) for name in names if (folder / name).is_file())


def _start(browser: Browser, scratch: Path) -> None:
    (stock := scratch / "stock").mkdir()
    for name, data in pyodide_files().items():
        (stock / name).write_bytes(data)
    (stock / "index.html").write_text(_STOCK_PAGE)
    (stock / "worker.mjs").write_text(_STOCK_WORKER)
    runs = [
        (_visit(browser, SITE, "generals-gamble/play.html", _START_A_GAME), _visit(browser, stock, "index.html", "1"))
        for _ in range(STARTS)
    ]
    ours, theirs = (median(run[side][0] for run in runs) for side in (0, 1))
    sizes = f"{runs[0][0][1] / 1e6:.2f} MB against {runs[0][1][1] / 1e6:.2f} MB"
    measured = f"{ours / theirs:.2f} times stock Pyodide ({ours:.0f} ms against {theirs:.0f} ms; {sizes}; goal 0.6)"
    goals.report("Demo ready for the first move", measured, ours <= 0.6 * theirs)


def _weight(browser: Browser, scratch: Path) -> None:
    timed(*empty_material_site(scratch / "empty"))
    _, empty = _visit(browser, scratch / "empty" / "site", "index.html")
    for page in [*sorted(SITE.glob("*/rules.html")), SITE / "generals-gamble/quick-odds.html"]:
        name = page.relative_to(SITE).as_posix()
        _, size = _visit(browser, SITE, name)
        measured = (
            f"{size / empty:.2f} times an empty page ({size / 1e3:.1f} kB against {empty / 1e3:.1f} kB; goal 1.4)"
        )
        goals.report(name, measured, size <= 1.4 * empty)


def _fonts() -> None:
    size = sum(path.stat().st_size for path in SITE.glob("assets/fonts/*.woff2"))
    goals.report("Fonts", f"{size / 1e3:.1f} kB (goal 60)", size <= FONT_BYTES)


def _table(size: int, players: int, rng: Random) -> dict[str, Any]:
    """Anything from all face down to all face up, with up to two defense dice a side."""
    deck = rng.sample(list(Counter(GambleRules().deck).elements()), players * size)

    def line(ranks: list[str], mine: bool) -> str:
        share_up = rng.random()
        cards = [rank if rng.random() < share_up else f"({rank})" if mine else "?" for rank in ranks]
        for place in rng.sample(range(size), rng.randint(0, 2)):
            cards[place] += f"+{rng.randint(1, 6)}"
        return " ".join(cards)

    dice = " ".join(str(rng.randint(1, 6)) for _ in range(3))
    return {
        "enemies": [line(deck[at : at + size], False) for at in range(0, len(deck) - size, size)],
        "mine": line(deck[-size:], True),
        "gone": "",
        "turn": "attack",
        "dice": dice,
    }


def _advice(browser: Browser) -> None:
    cases: tuple[tuple[str, int, int, dict[str, object], int], ...] = (
        ("Placements on 5 cards", 5, 2, {"mine": ""}, 100),
        ("Placements and the chance, 5 cards a side", 5, 2, {}, 300),
        ("The chance before the roll, 5 cards a side", 5, 2, {"dice": ""}, 300),
        ("Advice for 27 cards a side", 27, 2, {}, 300),
        ("Advice for 4 players with 8 cards each", 8, 4, {}, 300),
        ("The same in the short game", 8, 4, {"short": True}, 300),
    )
    for what, size, players, left_out, goal in cases:
        rng = Random(size)
        with serving(SITE) as server, browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(server.url + "generals-gamble/advisor.html")
            run = page.evaluate(_TIME_ADVICE, [_table(size, players, rng) | left_out for _ in range(POSITIONS)])
        slow = quantiles(run["times"], n=20)[-1]
        measured = (
            f"{slow:.0f} ms at the 95th percentile (goal {goal}); longest block of the page {run['longest']:.0f} ms"
        )
        goals.report(what, measured, slow <= goal)


def main() -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        print(f"Chromium {browser.version}")
        _start(browser, Path(scratch))
        _weight(browser, Path(scratch))
        _fonts()
        _advice(browser)
    goals.finish()


if __name__ == "__main__":
    main()
