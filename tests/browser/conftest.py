import os
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from samples import ROOT
from tests.support.hosting import chromium_path, launch, serving, shell_path
from tests.support.native_engine import WORKER

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# The last two are Chromium's viewer for PDFs.
OWN_ADDRESSES = ("http://127.0.0.1:", "file:", "blob:", "data:", "chrome-extension:", "chrome:")
# So a request to another host fails at once, and only failures need watching.
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Most tests end before optimising the engine's WebAssembly would have paid.
SPARING = ("--js-flags=--liftoff-only", "--disable-gpu", "--enable-features=NetworkServiceInProcess2")
# Without these, the headless shell would reload a page on Back, and set text wider than a phone does.
AS_WHOLE_CHROMIUM = ("--enable-bfcache", "--font-render-hinting=none")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "service_workers": "block"}
SMALL_TARGETS = """
[...document.querySelectorAll("button, a, select, input:not([type=checkbox], label.check > *), label.check")]
  .filter((each) => each.closest("#app, #table, #sheet-body") && !each.closest("td"))
  .filter((each) => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def started():
    """Gives the browser of that program, which is started once."""
    # Reporting each of a service worker's hundreds of requests would take a fifth of the offline tests' time.
    os.environ["PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK"] = "1"
    with sync_playwright() as playwright:
        yield cache(lambda program: launch(playwright, program, *SPARING, *AS_WHOLE_CHROMIUM, NO_OTHER_HOST))


@pytest.fixture
def browser(request, require, started):
    program = chromium_path() if request.node.get_closest_marker("whole_chromium") else shell_path()
    return started(require(program, "Chromium"))


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def motion():
    """Animations take time to draw, so only a file that has a fixture of its own by this name plays them."""
    return "reduce"


@pytest.fixture
def visit(request, browser, server, motion):
    """Opens a page on a new phone. A script error, or a request to another host, fails the test.

    The engine runs in Pyodide only in a test that is marked so, and then not on a phone that is `native`.
    """
    contexts, faults = [], []

    def visit(path, before=None, native=False, **options):
        context = browser.new_context(base_url=server.url, **PHONE | {"reduced_motion": motion} | options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("requestfailed", lambda r: r.url.startswith(OWN_ADDRESSES) or faults.append(r.url))
        if native or not request.node.get_closest_marker("pyodide"):
            context.add_init_script(path=WORKER)
        page = context.new_page()
        if before:
            before(page)
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def faults(require):
    script = require(AXE.exists() and AXE, "axe-core (run npm ci)").read_text(encoding="utf-8")

    def faults(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script + ";0")
        found = page.evaluate("axe.run({resultTypes: ['violations'], selectors: false}).then((all) => all.violations)")
        found = [(page.url, rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"][:2]]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append((page.url, "scrolls sideways"))
        return found + page.evaluate(SMALL_TARGETS)

    return faults
