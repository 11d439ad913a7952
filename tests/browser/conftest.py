import pytest
from playwright.sync_api import expect

from samples import ROOT
from tests.support.hosting import chromium, chromium_path, serving
from tests.support.native_engine import WORKER

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# The last two are Chromium's viewer for PDFs.
OWN_ADDRESSES = ("http://127.0.0.1:", "file:", "blob:", "data:", "chrome-extension:", "chrome:")
# So a request to another host fails at once, and only failures need watching.
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
SMALL_TARGETS = """
[...document.querySelectorAll("button, a, select, input:not([type=checkbox]), label.check")]
  .filter((each) => each.closest("#app, #table, #sheet-body") && !each.closest("td"))
  .filter((each) => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser(require):
    require(chromium_path(), "Chromium")
    # Most tests end before optimising the engine's WebAssembly would have paid.
    with chromium("--js-flags=--liftoff-only", "--disable-gpu", NO_OTHER_HOST) as browser:
        yield browser


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def visit(request, browser, server):
    """Opens a page on a new phone. A script error, or a request to another host, fails the test.

    The engine runs in Pyodide only in a test that is marked so.
    """
    contexts, faults = [], []

    def visit(path, before=None, **options):
        phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "service_workers": "block"}
        context = browser.new_context(base_url=server.url, **phone | options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("requestfailed", lambda r: r.url.startswith(OWN_ADDRESSES) or faults.append(r.url))
        if not request.node.get_closest_marker("pyodide"):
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
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        found = [(page.url, rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"][:2]]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append((page.url, "scrolls sideways"))
        return found + page.evaluate(SMALL_TARGETS)

    return faults
