"""In Chromium: how long the computer takes over a move in a designer's game. Name folders to try those."""

import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from benchmarks import goals
from benchmarks.build_speed import timed
from tests.support.hosting import chromium, serving

FOLDERS = ("examples/pig", "examples/storm-coast", "tests/judged/sealed-bids", "tests/judged/shut-the-box")
MOVES, GOAL = 300, 300
_PLAY = """async ([game, moves]) => {
  const {ask} = await import("../assets/js/engine.js");
  const {fewest, most} = document.getElementById("app").dataset;
  const seats = Array(Math.max(+fewest, Math.min(2, +most))).fill("advisor");
  const [times, reviews] = [[], []];
  for (let seed = 0; times.length < moves; seed += 1) {
    let scene = await ask("new", {game, seats, names: [], short: false, rules: {}, seed: `${seed}`, id: `game${seed}`});
    while (scene.waiting !== "over") {
      const [start, seat] = [performance.now(), scene.seat];
      scene = await ask("step", {since: scene.steps});
      if (seat >= 0) times.push(performance.now() - start);
    }
    const start = performance.now();
    await ask("review", {});
    reviews.push(performance.now() - start);
  }
  return {times, reviews};
}"""


def main() -> None:
    folders = sys.argv[1:] or FOLDERS
    with tempfile.TemporaryDirectory() as site:
        timed("fieldmanual", "build", "--out", site, *(word for folder in folders for word in ("--game", folder)))
        with chromium() as browser, serving(Path(site)) as server:
            for game in (Path(folder).name for folder in folders):
                page = browser.new_context(service_workers="block").new_page()
                page.goto(f"{server.url}{game}/play.html")
                run = page.evaluate(_PLAY, [game, MOVES])
                slow = quantiles(run["times"], n=20)[-1]
                measured = f"{slow:.0f} ms at the 95th percentile (goal {GOAL}); review {median(run['reviews']):.0f} ms"
                goals.report(f"A move in {game}", measured, slow <= GOAL)
                page.context.close()
    goals.finish()


if __name__ == "__main__":
    main()
