"""A designer's game, as its players meet it."""

import gzip
import re
import shutil

import pytest
from playwright.sync_api import expect

from fieldmanual.files.archives import as_zip, unzipped
from fieldmanual.games.referee import Design
from fieldmanual.play.engines import design_files
from folders import PIG_CODE
from gestures import key, log, menu, next_key, no_pauses, settle, shared_link, shelf, strip, tap
from tests.support.hosting import serving
from tour import on_each_screen


def test_the_rules_can_be_searched_and_a_figure_opened(visit, paper_site):
    with serving(paper_site) as host:
        page = visit(host.url + "index.html")
        page.locator("#search-open").tap()
        page.keyboard.type("what happens on a tie")
        page.locator("#search-results a").first.tap()
        expect(page.locator("#crossing")).to_be_in_viewport()
        expect(page.get_by_text("A tie goes to the desert").locator("visible=true")).to_have_count(1)
        expect(page.get_by_text("This keeps the odds below true")).to_be_hidden()
        page.goto(host.url + "old-game/odds.html")
        # The second row of the second panel.
        page.locator("tbody").nth(1).locator("tr").nth(1).locator(".open").first.tap()
        expect(page.locator("#working h2")).to_have_text("2d4 > 7")
        expect(page.locator("#working .sum")).to_have_text("1 ÷ 16 = 1/16, or 6.3%")


def test_a_site_with_no_engine_works_offline(visit, paper_site):
    with serving(paper_site) as host:
        page = visit(host.url + "index.html", service_workers="allow")
        page.locator("#save-offline").tap()
        expect(page.locator("#offline-status")).to_contain_text("Saved. The site now works offline.")
    page.goto(host.url + "salt-road/rules.html")
    assert page.locator("img.picture").evaluate("picture => picture.naturalWidth") > 0


@pytest.mark.pyodide
def test_pig_is_played_saved_shared_and_replayed(visit, mixed_site):
    with serving(mixed_site) as host:
        page = visit(host.url + "pig/play.html?seed=3", no_pauses)
        tap(page, "hard", "move-0", "move-0", "hint")
        expect(strip(page)).to_have_text(re.compile(r"The computer would choose “Roll”\. .* would be about 5\d%\."))
        expect(page.locator(".prospects")).to_have_text(re.compile(r"Chance of winning: about 5\d%"))
        tap(page, "move-1")
        story = log(page)
        assert story[0].endswith("The turn total rose from 4 to 10. You chose “Hold”. Your score rose from 0 to 10. ")
        page.reload()
        assert log(page) == story
        expect(page.locator('[data-seat="0"]')).to_contain_text("10")
        menu(page, "games")
        tap(page, "easy")
        while next_key(page) != "again":
            total = int(page.locator(".tray .part", has_text="Turn total").locator("b").inner_text())
            tap(page, "move-1" if total >= 20 else "move-0")
        winner = page.locator("#ending .player.moving")
        assert int(winner.locator(".row").inner_text()) >= 100
        expect(page.locator("#ending h2")).to_have_text(f"{winner.locator('> b').inner_text()} won")
        menu(page, "share")
        guest = visit(shared_link(page), native=True)
        tap(guest, "forward")
        expect(guest.locator("#table-title")).to_contain_text("Replay")


def test_a_costly_turn_is_found_and_can_be_tried_again(visit, mixed_site, faults):
    with serving(mixed_site) as host:
        page = visit(host.url + "pig/play.html?seed=3", no_pauses)
        tap(page, "medium")
        while next_key(page) != "again":
            tap(page, "move-0")
        expect(page.locator(".slip").first).to_contain_text("You chose “Roll”, and “Hold” was better.")
        expect(page.locator(".graph figcaption")).to_contain_text("Your chance of winning.")
        assert faults(page) == []
        tap(page, "retry-worst", "move-1")
        expect(strip(page)).to_contain_text("That is the better move.")


def test_pass_and_play_keeps_each_hand_covered(visit, mixed_site, faults):
    with serving(mixed_site) as host:
        page, hands = visit(host.url + "high-card/play.html", no_pauses), []
        tap(page, "pass-and-play")
        for seat in (0, 1):
            expect(key(page, "uncover")).to_have_text(f"I am Player {seat + 1}")
            assert "".join(page.locator(".held:not(.face-down)").all_inner_texts()) == ""
            tap(page, "uncover")
            settle(page)
            hands.append(page.locator(f'[data-seat="{seat}"] .held').all_inner_texts())
            assert page.locator(".moves button").all_inner_texts() == [f"Play {card}" for card in hands[seat]]
            assert faults(page) == []
            tap(page, "move-0")
        expect(page.locator("#ending h2")).to_have_text(f"Player {1 if hands[0][0] > hands[1][0] else 2} won")


def test_on_a_full_table_the_hand_the_moves_and_the_winner_are_in_sight(visit, mixed_site, faults):
    with serving(mixed_site) as host:
        page = visit(host.url + "crowded/play.html", no_pauses)
        tap(page, "easy")
        settle(page)
        for each in (page.locator('[data-seat="0"]'), key(page, "move-5")):
            expect(each).to_be_in_viewport(ratio=1)
        cards = page.locator('[data-seat="0"] .held').all()
        assert (len(cards), len({card.bounding_box()["y"] for card in cards})) == (8, 1)
        assert faults(page) == []
        page.locator("#table-field").evaluate("field => field.scrollTo(0, 9999)")
        tap(page, "move-0")
        expect(page.locator("#ending h2")).to_be_in_viewport(ratio=1)


def test_no_page_has_a_violation_or_scrolls_sideways(visit, paper_site, faults):
    with serving(paper_site) as host:
        page, found = visit(host.url), []
        for path in sorted(paper_site.rglob("*.html")):
            for _screen in on_each_screen(page, host.url + path.relative_to(paper_site).as_posix()):
                found += faults(page)
    assert found == []


def uncached(page):
    """A new edition would have new addresses. Any route turns the browser's cache off."""
    page.context.route("**/never", lambda route: route.abort())
    no_pauses(page)


@pytest.mark.pyodide
def test_a_game_that_a_changed_engine_replays_otherwise_is_kept_and_says_how_it_stood(visit, mixed_site, tmp_path):
    changed, pack = shutil.copytree(mixed_site, tmp_path / "site"), "assets/engine/fieldmanual.pack"
    design = Design("pig", PIG_CODE.replace("+ total,", "+ total + 10,"), {"goal": 100}, 2, 6)
    held = unzipped(gzip.decompress((changed / pack).read_bytes()))
    (changed / pack).write_bytes(gzip.compress(as_zip(held | design_files(design, {}))))
    with serving(mixed_site) as host:
        page = visit(host.url + "pig/play.html?seed=3", uncached)
        tap(page, "pass-and-play", "move-0", "move-0", "move-1")
        story, kept = log(page), shelf(page)
        menu(page, "share")
        link, host.folder = shared_link(page), changed
        page.reload()
        for each in (page, visit(link)):
            expect(strip(each)).to_contain_text(re.compile("rules have changed.*Score: 10–0"), timeout=60_000)
        assert shelf(page) == kept
        host.folder = mixed_site
        page.reload()
        assert log(page) == story
