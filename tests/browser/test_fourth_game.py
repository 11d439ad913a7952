import os
import shutil

from playwright.sync_api import expect

from benchmarks.hosting import serving
from gestures import centre, key, log, play_a_friend, strip, tap
from samples import ROOT, build


def test_a_game_added_by_the_first_releases_recipe_builds_and_plays(visit, tmp_path):
    for folder in ("generator", "templates", "docs", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    shutil.copytree(ROOT / "tests/fourth_game", tmp_path, dirs_exist_ok=True)
    (rules := tmp_path / "english.toml").touch()
    site = build(tmp_path / "site", "--rules", rules, env=os.environ | {"PYTHONPATH": str(tmp_path / "generator")})
    assert (site / "print/cheat-sheet-odd-or-even-a4.pdf").is_file()
    with serving(site) as host:
        host.stalled.add("fieldmanual.pack")
        page = visit(host.url + "odd-or-even/play.html?seed=1")
        # The engine arrives, and so the page is drawn again, while Start is held down.
        page.evaluate("import('../assets/js/engine.js').then((module) => { window.engine = module })")
        page.mouse.move(**centre(page, "start"))
        page.mouse.down()
        host.closing.set()
        page.wait_for_function("window.engine?.engineStatus().ready", timeout=60_000)
        page.mouse.up()
        tap(page, "hint")
        expect(strip(page)).to_have_text("Either will do.")
        tap(page, "call-true")
        expect(page.locator("#ending")).to_contain_text("It was all luck.")
        face = int(page.locator("#ending .die").get_attribute("aria-label")[-1])
        expect(page.locator("#ending h2")).to_have_text("Caller won" if face % 2 else "Bank won")
        page.reload()
        assert log(page) == ["The call was made. ", "The die was rolled. "]
        tap(page, "new-game")
        play_a_friend(page, "Ada")
        tap(page, "call-true")
        expect(key(page, "send-link")).to_have_text("Send the result")
