import os

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import chromium, chromium_path, serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def require():
    """A missing tool skips a test on a laptop, and fails it in CI."""

    def require(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
        return found

    return require


@pytest.fixture(scope="package")
def browser(require):
    require(chromium_path(), "Chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens a page on a new phone. A script error, or a request to another host, fails the test."""
    contexts, faults = [], []

    def visit(path, before=None, **options):
        phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "service_workers": "block"}
        context = browser.new_context(base_url=server.url, **phone | options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda r: r.url.startswith(("http://127.0.0.1:", "file:", "blob:", "data:")) or faults.append(r.url),
        )
        page = context.new_page()
        if before:
            before(page)
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
