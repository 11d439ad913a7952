import gc
import json
import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

import pseudo
from folders import (
    CROWDED_ENGINE,
    HEBREW_RULEBOOK,
    MARKET_FILES,
    OLD_FILES,
    PIG,
    SALT_ROAD,
    SCRIPTS_RULES,
    SECRET_ENGINE,
    STORM_COAST,
    WIDE_LOGO,
    write,
)
from samples import BADGE, CLUB_RULES, OWN_RULES, build
from tests.support import stored_judges
from tests.support.relay import STAND_IN

# The tests keep much in memory, and at the usual rate Python spends long looking through it for garbage.
gc.set_threshold(50_000)
# A game that has no stored judge gets a rough one, at once.
os.environ["FIELDMANUAL_FITTING"] = "0.005"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=30, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("fresh", settings.get_profile("seeded"), derandomize=False, max_examples=300, print_blob=True)
settings.load_profile(os.environ.get("FIELDMANUAL_CASES", "seeded"))


def pytest_configure(config):
    if "PYTEST_XDIST_WORKER" not in os.environ:
        stored_judges.put_in_the_cache()


def pytest_collection_modifyitems(items):
    """Whatever needs a built site is slow, like the tests that say so themselves."""
    for item in items:
        if "built" in getattr(item, "fixturenames", ()) or item.path.parent.name in ("browser", "paper", "site"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def require():
    """A missing tool skips a test on a laptop, and fails it in CI."""

    def require(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
        return found

    return require


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a site once, however many processes run the tests. FIELDMANUAL_SITES names a folder to keep them in."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    shared = Path(os.environ.get("FIELDMANUAL_SITES", shared))

    def built(name, files, *options, **how):
        folder = shared / name
        with FileLock(shared / f"{name}.lock"):
            if not (folder / "site").exists():
                write(folder, files)
                rules = ["--rules", folder / "club.toml"] if "club.toml" in files else []
                build(folder / "site", *rules, *options, cwd=folder if files else None, **how)
        return folder / "site"

    return built


@pytest.fixture(scope="session")
def site(built):
    return built("original", {})


@pytest.fixture(scope="session")
def club_site(built):
    """Every kind of rule changed, a title full of markup, an address, and an offset for card backs."""
    return built("club", {"club.toml": CLUB_RULES}, "--back-offset=2,-1", few_games=True)


@pytest.fixture(scope="session")
def own_site(built):
    """One game, a logo and notes."""
    return built("own", {"club.toml": OWN_RULES, "art/badge.svg": BADGE})


@pytest.fixture(scope="session")
def live_site(built, site):
    """It names a relay."""
    return built("live", {"club.toml": f'relay = "{STAND_IN}"'}, like=site)


@pytest.fixture(scope="session")
def paper_site(built):
    """Two designers' games alone, with nothing to play."""
    files = {f"Old Game/{name}": content for name, content in OLD_FILES.items()}
    return built("paper", files, "--game", SALT_ROAD, "--game", "Old Game")


@pytest.fixture(scope="session")
def mixed_site(built):
    """Three playable folders beside one of ours. It names a relay."""
    rules = f'games = [{json.dumps(str(PIG))}, "1812"]\nrelay = "{STAND_IN}"\n'
    rules += '[[notes]]\nrule = "pig/winning"\ntext = "We play to 50."'
    files = {"club.toml": rules, "high-card/rules.md": "The higher card wins.", "high-card/game.py": SECRET_ENGINE}
    files |= {"crowded/rules.md": "Load a card.", "crowded/game.py": CROWDED_ENGINE}
    return built("mixed", files, "--game", "high-card", "--game", "crowded")


@pytest.fixture(scope="session")
def cards_site(built):
    """Two games with their own cards, and an offset for card backs."""
    files = {f"market/{name}": content for name, content in MARKET_FILES.items()}
    return built("cards", files, "--game", STORM_COAST, "--game", "market", "--back-offset=2,-1")


@pytest.fixture(scope="session")
def pseudo_site(built, site):
    """English first, so that any word that is kept from it would show in the made-up language."""
    files = {"club.toml": f'languages = ["en", "{pseudo.CODE}"]', f"{pseudo.CODE}.po": pseudo.catalogue()}
    return built("pseudo", files, like=site)


@pytest.fixture(scope="session")
def scripts_site(built):
    """A title, notes and a designer's game in Hebrew, Persian and Hindi, and a wide logo."""
    return built("scripts", {"club.toml": SCRIPTS_RULES, "wide.svg": WIDE_LOGO, "harbour/rules.md": HEBREW_RULEBOOK})
