import pytest
from hypothesis import HealthCheck, settings

from samples import BADGE, CLUB_RULES, OWN_RULES, build

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=30, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Whatever needs a built site is slow, like the tests that say so themselves."""
    for item in items:
        if {"site", "club_site", "own_site"} & {*getattr(item, "fixturenames", ())} or "publish" in item.path.parts[
            -2:
        ]:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def club_site(tmp_path_factory):
    """Every kind of rule changed, a title full of markup, an address, and an offset for card backs."""
    rules = tmp_path_factory.mktemp("club") / "club.toml"
    rules.write_text(CLUB_RULES, encoding="utf-8")
    return build(tmp_path_factory.mktemp("club-site"), "--rules", rules, "--back-offset=2,-1")


@pytest.fixture(scope="session")
def own_site(tmp_path_factory):
    """One game, a logo and notes."""
    club = tmp_path_factory.mktemp("own")
    (club / "art").mkdir()
    (club / "art/badge.svg").write_text(BADGE)
    (club / "club.toml").write_text(OWN_RULES, encoding="utf-8")
    return build(club / "site", "--rules", club / "club.toml")
