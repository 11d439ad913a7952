"""Build times as whole processes, against an empty Material site. Needs Linux or macOS, for the memory figure."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from subprocess import DEVNULL

from benchmarks import goals
from fieldmanual.files.cache import cache_folder
from fieldmanual.files.paths import EXAMPLES
from fieldmanual.graphics import typst_runner
from fieldmanual.rulebook.markdown import pictures
from fieldmanual.site.background_pdfs import QUIET_SECONDS
from fieldmanual.site.engine import bundle, trial
from fieldmanual.site.engine.pyodide import pyodide_files
from tests.support.copies import copy_of_the_product
from tests.support.hosting import free_port, wait_for
from tests.support.long_deck import long_deck
from tests.support.long_rulebook import long_rulebook

REPEATS = 5
_BETWEEN_EDITS = 1.3
LARGEST = """[generals_gamble]
attack_dice = 6
defense_dice = 6
sides = 20
cap = 140
decks = 4
jokers = 4
deal = 112
"""
SLOWEST = (
    LARGEST.replace("140", "120")
    + 'defense_lasts = "until-removed"\nvalues = { king = 90, joker = 120 }\n'
    + "[veterans_of_war]\nto_win = 12\n"
)


def timed(*arguments: str) -> tuple[float, float]:
    """Runs a Python module; returns its seconds, and the peak megabytes of its largest process."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", *arguments], stdout=DEVNULL, stderr=DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(arguments)} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def empty_material_site(folder: Path) -> tuple[str, ...]:
    """Makes its sources, and returns the command that builds it."""
    (folder / "docs").mkdir(parents=True)
    (folder / "docs/index.md").write_text("# Empty\n")
    (folder / "mkdocs.yml").write_text("site_name: Empty\ntheme: {name: material, font: false}\n")
    return "mkdocs", "build", "-f", str(folder / "mkdocs.yml")


def _cold_build(scratch: Path, *options: str) -> tuple[float, float]:
    """Pyodide counts as an installed dependency; what a build makes and keeps does not."""
    for kind in (bundle.CACHED_AS, "fonts"):
        shutil.rmtree(cache_folder() / kind, ignore_errors=True)
    return _with_new_pdfs(scratch, *options)


def _with_new_pdfs(scratch: Path, *options: str) -> tuple[float, float]:
    """Any engine is tried anew too, as after an edit to it."""
    for kind in (typst_runner.CACHED_AS, trial.CACHED_AS, pictures.CACHED_AS):
        shutil.rmtree(cache_folder() / kind, ignore_errors=True)
    return _build(scratch, *options)


def _build(scratch: Path, *options: str) -> tuple[float, float]:
    return timed("fieldmanual", "build", "--strict", "--out", tempfile.mkdtemp(dir=scratch), *options)


def _edits(source: Path, words: str, page: str, pause: float, *options: str, **environment: str) -> float:
    """From saving a change to those words under `serve`, to being served the new page."""
    port = free_port()
    address, command = f"http://127.0.0.1:{port}/{page}", ["fieldmanual", "serve", "--port", str(port), *options]
    times, text = [], source.read_text(encoding="utf-8")
    with subprocess.Popen([sys.executable, "-m", *command], env=os.environ | environment, stderr=DEVNULL) as server:
        try:
            wait_for(address, words)
            for edit in range(REPEATS):
                time.sleep(pause)
                start = time.perf_counter()
                source.write_text(text.replace(words, f"Edit number {edit}", 1), encoding="utf-8")
                wait_for(address, f"Edit number {edit}")
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    source.write_text(text, encoding="utf-8")
    return median(times)


def _edits_to_ours(scratch: Path, pause: float) -> float:
    copy = copy_of_the_product(Path(tempfile.mkdtemp(dir=scratch))) / "generator"
    source = copy / "fieldmanual/builtin/generals_gamble/rules.yml"
    return _edits(source, "Suits do not matter", "generals-gamble/rules.html", pause, PYTHONPATH=str(copy))


def _report_edits(what: str, empty_site: tuple[str, ...], edits: Callable[[], float]) -> None:
    before = [timed(*empty_site)[0] for _ in range(REPEATS)]
    seconds = edits()
    empty = median(before + [timed(*empty_site)[0] for _ in range(REPEATS)])
    measured = f"{seconds / empty:.1f} times an empty build ({seconds:.2f} s against {empty:.2f} s; goal 4)"
    goals.report(what, measured, seconds <= 4 * empty)


def _against_empty(empty: tuple[str, ...], build: Callable[[], tuple[float, float]]) -> tuple[float, ...]:
    """The median seconds, megabytes, and seconds of an empty build. They take turns, since a machine's speed drifts."""
    runs = [(*build(), median(timed(*empty)[0] for _ in range(3))) for _ in range(REPEATS)]
    return tuple(map(median, zip(*runs)))


def _folders(scratch: Path, empty_site: tuple[str, ...]) -> None:
    """A designer builds again and again, so the engine's bytecode and the web fonts count as made."""
    timed("fieldmanual", "new", str(scratch / "starter"))
    (scratch / "long").mkdir()
    (scratch / "long/rules.md").write_text(long_rulebook())
    for folder in (scratch / "starter", EXAMPLES / "salt-road", EXAMPLES / "pig", scratch / "long"):
        seconds, _, empty = _against_empty(empty_site, partial(_with_new_pdfs, scratch, "--game", str(folder)))
        measured = f"{seconds / empty:.1f} times an empty build ({seconds:.2f} s against {empty:.2f} s; goal 10)"
        goals.report(f"The folder {folder.name}", measured, seconds <= 10 * empty)
    long = scratch / "long"
    edits = partial(_edits, long / "rules.md", "One point", "long/rules.html", _BETWEEN_EDITS, "--game", str(long))
    _report_edits("An edit to the folder long", empty_site, edits)


def _decks(scratch: Path, empty_site: tuple[str, ...]) -> None:
    measures = []
    for different in (100, 1000):
        folder = scratch / f"deck-{different}"
        (folder / "icons").mkdir(parents=True)
        for name, text in long_deck(different).items():
            (folder / name).write_text(text, encoding="utf-8")
        measures.append(_against_empty(empty_site, partial(_with_new_pdfs, scratch, "--game", str(folder))))
    (small, _, empty), (large, memory, _) = measures
    measured = f"{small / empty:.1f} times an empty build ({small:.2f} s against {empty:.2f} s; goal 15)"
    goals.report("100 different cards", measured, small <= 15 * empty)
    goals.report(
        "1,000 different cards", f"{large / small:.1f} times 100 ({large:.1f} s; goal 10)", large <= 10 * small
    )
    goals.report("Their memory", f"{memory:.0f} MB (goal 1000)", memory < 1000)
    sheet, page = scratch / "deck-100/cards.csv", "deck-100/cards.html"
    edits = partial(_edits, sheet, "Draw two cards", page, _BETWEEN_EDITS, "--game", str(sheet.parent))
    _report_edits("An edit to one cell", empty_site, edits)


def main() -> None:
    pyodide_files()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        command = empty_material_site(scratch / "empty")
        # A rules file with no `languages` gives English alone.
        (scratch / "english.toml").touch()
        english = ("--rules", str(scratch / "english.toml"))
        for what, options, goal in (("three languages", (), 90), ("English", english, 35)):
            cold, memory, empty = _against_empty(command, partial(_cold_build, scratch, *options))
            measured = f"{cold / empty:.1f} times an empty build ({cold:.2f} s against {empty:.2f} s; goal {goal})"
            goals.report(f"Cold build, {what}", measured, cold <= goal * empty)
            goals.report("Memory", f"{memory:.0f} MB (goal 1000)", memory < 1000)
        second, _, empty = _against_empty(command, partial(_build, scratch, *english))
        measured = f"{second / empty:.1f} times an empty build ({second:.2f} s against {empty:.2f} s; goal 9)"
        goals.report("Second build", measured, second <= 9 * empty)
        _folders(scratch, command)
        _decks(scratch, command)
        for what, pause in (("Rebuild", _BETWEEN_EDITS), ("Rebuild while the PDFs are being set", QUIET_SECONDS + 0.3)):
            _report_edits(what, command, partial(_edits_to_ours, scratch, pause))
        for what, rules in (("Largest rules", LARGEST), ("With lasting defense and a Joker of 120", SLOWEST)):
            (scratch / "rules.toml").write_text(rules)
            slow, _ = _cold_build(scratch, "--rules", str(scratch / "rules.toml"))
            goals.report(what, f"{slow / cold:.1f} times the original ({slow:.1f} s; goal 5)", slow <= 5 * cold)
    goals.finish()


if __name__ == "__main__":
    main()
