"""WebKitGTK's MiniBrowser on a virtual screen, and what a player does in it. It has a mouse, and no touch."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By

from gestures import CALM, TAKE_A_MOMENT
from tests.support.hosting import Reply, free_port
from tests.support.native_engine import WORKER

PROGRAMS = ("xvfb-run", "dbus-run-session", "WebKitWebDriver")
NARROWEST = 447
# A virtual screen has no graphics card, and imitating one takes most of the time.
_WITHOUT_OPENGL = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
# A test ends before optimising its code would have paid.
_WITHOUT_OPTIMISING = {"JSC_useOMGJIT": "0", "JSC_useFTLJIT": "0", "JSC_useConcurrentGC": "0"}
_CHARSET = b'<meta charset="utf-8">'
# WebDriver has no console here, so each page keeps its own errors until they are asked for.
WATCHER = b"""<script>{
// WebKit fails whatever is still loading when a page is left, which is no fault of the page.
let isLeaving = false;
addEventListener("beforeunload", () => { isLeaving = true });
const note = (what) => {
  if (!isLeaving) sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${what}; `;
};
addEventListener("error", (event) => note(event.message ?? event.target.src ?? event.target.href), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
navigator.share = async ({ url }) => { window.shared = url };
}</script>"""


def is_installed():
    return all(map(shutil.which, PROGRAMS))


def watch_errors(server, in_pyodide=True):
    added = WATCHER if in_pyodide else WATCHER + b"<script>" + WORKER.read_bytes() + b"</script>"

    def rewritten(path):
        page = server.folder / path
        if page.suffix == ".html" and page.is_file():
            # Before the page's first script, which may start the engine.
            before, after = page.read_bytes().split(_CHARSET, 1)
            return Reply(before + _CHARSET + added + after)

    server.meddle = rewritten


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(found, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, f"Still waiting for {what() if callable(what) else what}"
        time.sleep(0.03)
    return result


@contextmanager
def webkit():
    """A new browser, with nothing stored."""
    port = free_port()
    command = ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "dbus-run-session", "--", "WebKitWebDriver"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    environment = os.environ | _WITHOUT_OPENGL | _WITHOUT_OPTIMISING
    with subprocess.Popen([*command, f"--port={port}"], start_new_session=True, env=environment, **quiet) as process:
        try:
            wait_for(lambda: _listens(port), "WebKitWebDriver")
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
                driver.set_window_size(NARROWEST, 800)
                yield Window(driver)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Window:
    def __init__(self, driver):
        self.driver = driver

    def go(self, address):
        self.driver.get(address)

    def value(self, expression):
        """An element gives True, since it may be gone before it could be handed over."""
        return self.driver.execute_script(f"const found = {expression}; return found instanceof Element || found")

    def text(self, selector):
        return self.value(f"document.querySelector({selector!r})?.textContent") or ""

    def until(self, expression):
        return wait_for(lambda: self.value(expression), lambda: f"{expression}, with: {self.text('#table-strip')}")

    def errors(self):
        return self.value("sessionStorage.errors") or ""

    def settle(self):
        self.until(CALM)
        self.driver.execute_script(TAKE_A_MOMENT)

    def click(self, selector):
        def clicked():
            self.settle()
            # The table may be redrawn between finding a button and clicking it.
            with suppress(StaleElementReferenceException):
                for found in self.driver.find_elements(By.CSS_SELECTOR, f"{selector}:not([aria-disabled])")[:1]:
                    found.click()
                    return True

        wait_for(clicked, lambda: f"{selector}, with: {self.text('#table-strip')}")

    def tap(self, *keys):
        for key in keys:
            self.click(f'[data-key="{key}"]')

    def next_key(self):
        self.settle()
        return self.until("document.querySelector('.dock .main')?.dataset.key")

    def take_go(self):
        """Plays General's Gamble until it is over, or a friend's turn. Names the main button that is left."""
        while (key := self.next_key()) not in ("send-link", "again"):
            while key == "confirm" and self.value("document.querySelector('.tray .dice button:not(.away)')"):
                self.click(".facing > .cards button[data-next]")
            self.tap(key)
        return key
