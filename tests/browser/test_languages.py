"""Changing language, being offered one, and playing across two."""

import json
import re

import pytest
from playwright.sync_api import expect

import tour
from gestures import a_phone, key, line, log, plant, play_a_friend, send, settle, shelf, strip, take_go, tap
from samples import ROOT

GAMBLE = "generals-gamble/play.html?seed=2"


def switch(page, name):
    if page.locator("#table").count():
        tap(page, "menu")
    with page.expect_navigation():
        page.locator(".colophon").get_by_role("link", name=name).tap()


@pytest.mark.pyodide
def test_a_switch_keeps_the_game_and_the_rules_and_fetches_no_second_engine(visit, server):
    page = visit("generals-gamble/dig-in.html#cap", a_phone)
    switch(page, "Français")
    assert page.url.endswith("/fr/generals-gamble/dig-in.html#cap")
    with page.expect_navigation():
        tap(page, "use")
    page.goto(f"fr/{GAMBLE}")
    tap(page, "easy", "lay", "attack", "hint", "confirm")
    expect(key(page, "attack")).to_have_text("Attaquer")
    french, before = log(page), shelf(page)
    assert line(page, 0)[0] == "Roi"
    switch(page, "English")
    expect(key(page, "attack")).to_have_text("Attack")
    assert line(page, 0)[0] == "King"
    assert len(log(page)) == len(french) and not set(log(page)) & set(french)
    assert [entry["log"] for entry in shelf(page)] == [entry["log"] for entry in before]
    expect(strip(page)).to_contain_text("its dice stay for good")
    assert len({path for path in server.requests if path.endswith(".wasm")}) == 1


def test_a_switch_keeps_what_has_been_tapped_in(visit):
    page = visit("generals-gamble/quick-odds.html")
    tap(page, "card-Q", "card-K", "roll-6", "roll-5", "roll-2")
    switch(page, "Français")
    expect(page.locator("#table .answer")).to_have_text("6 + 5 + 2 sur la Dame")
    page.goto("fr/generals-gamble/advisor.html")
    tap(page, "card-1-0", "set-J")
    switch(page, "Español")
    expect(page.locator('[data-seat="1"] [aria-label="Jota"]')).to_have_count(1)
    page.goto("es/generals-gamble/practice.html")
    expect(key(page, "check")).to_have_text("Comprobar")
    figures = re.findall(r"\d+", " ".join(line(page, 1)) + strip(page).inner_text())
    switch(page, "English")
    expect(key(page, "check")).to_have_text("Check")
    assert re.findall(r"\d+", " ".join(line(page, 1)) + strip(page).inner_text()) == figures
    page.goto("house-rules.html")
    page.get_by_label("Sides on a die").fill("8")
    switch(page, "Français")
    expect(page.get_by_label("Faces d’un dé")).to_have_value("8")


@pytest.mark.pyodide
def test_picked_rules_are_written_out_again_in_the_new_language(visit):
    page = visit("house-rules.html")
    page.get_by_label("Attack dice").fill("4")
    page.locator("#use").tap()
    expect(page.locator("#sheet table").first).to_be_visible()
    page.goto("generals-gamble/rules.html")
    expect(page.locator("main")).to_contain_text("roll four dice", ignore_case=True)
    switch(page, "Español")
    expect(page.locator("main")).to_contain_text("tira cuatro dados", ignore_case=True)


def test_the_browsers_language_is_offered_until_it_is_declined(visit, faults):
    expect(visit("index.html", locale="de-DE").locator("#language-offer")).to_have_count(0)
    page = visit("generals-gamble/rules.html", locale="es-MX")
    expect(page.locator("#language-offer a")).to_have_text("Leer en español")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert faults(page) == []
    page.get_by_label("No, gracias").tap()
    page.goto("index.html")
    page.wait_for_load_state("networkidle")
    expect(page.locator("#language-offer")).to_have_count(0)
    page.goto("fr/index.html")
    page.locator("#language-offer a").tap()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_two_friends_play_one_game_in_two_languages(visit):
    ada = visit(f"fr/{GAMBLE}", a_phone, locale="fr")
    play_a_friend(ada, "Ada", "Sam")
    take_go(ada)
    sam = visit(send(ada), a_phone, locale="es")
    expect(key(sam, "join")).to_be_visible()
    sam.locator("#language-offer a").tap()
    expect(key(sam, "join")).to_have_text("Unirme a la partida")
    tap(sam, "join")
    mover, other = sam, ada
    for _turn in range(3):
        assert take_go(mover) == "send-link"
        other.goto(send(mover))
        other.wait_for_url(lambda url: "#" not in url)
        mover, other = other, mover
    assert [page.locator("html").get_attribute("lang") for page in (ada, sam)] == ["fr", "es"]
    assert shelf(ada)[0]["log"] == shelf(sam)[0]["log"]


def test_a_stored_game_is_listed_in_the_language_of_the_page(visit):
    page = visit("generals-gamble/rules.html", a_phone)
    saved = json.loads((ROOT / "tests/saved/storage-format-3-french.json").read_text(encoding="utf-8"))
    assert "Vous contre" in str(saved)
    # An unfinished game would open, and not be listed.
    plant(page, {name: text.replace('"finished":false', '"finished":true') for name, text in saved.items()})
    page.goto("generals-gamble/play.html")
    expect(page.locator(".shelf")).to_contain_text("You against the Cadet")
    expect(page.locator("#language-offer")).to_have_attribute("lang", "fr")
    page.locator(".shelf .resume").tap()
    assert line(page, 0)[0] == "King"


@pytest.mark.parametrize("folder", ["es/", "fr/"])
def test_nothing_is_cut_off_on_a_small_phone(visit, site, folder):
    page, found = visit("index.html", a_phone, viewport={"width": 320, "height": 640}), []
    look = tour.looking(page, found)
    tour.read(page, look, [folder + path for path in tour.pages_in(site / folder)])
    tour.quick_odds_and_search(page, look, folder, "Joker" if folder == "fr/" else "comodín")
    page.goto(f"{folder}generals-gamble/learn.html")
    while "play.html" not in page.url:
        settle(page)
        assert strip(page).evaluate("strip => strip.scrollHeight <= strip.clientHeight"), strip(page).inner_text()
        marked = page.locator(".spot.marked")
        look(marked.get_attribute("data-key") if marked.count() else "go")
    assert not found, "\n".join(found)
