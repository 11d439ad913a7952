"""A local web server and Chromium, for the benchmarks and the browser tests."""

import io
import os
import shutil
import socket
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Playwright, sync_playwright

from tests.support.native_engine import engine_address

SUB_PATH = "/club/rules/"
_FEATURES_OFF = (
    # Each new profile would load the address bar's pop-ups, which takes longer than loading our page.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Each new profile would start these services too.
    "AutofillServerCommunication",
    "BrowsingTopics",
    "HistoryEmbeddings",
    "InterestFeedContentSuggestions",
    "OptimizationGuideModelExecution",
    "PageContentAnnotations",
    "PrivacySandboxSettings4",
    "SpareRendererForSitePerProcess",
    # Playwright turns these off, but Chromium heeds only the last list that it is given.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "RenderDocument",
    "ThirdPartyStoragePartitioning",
    "Translate",
)


class Reply(NamedTuple):
    body: bytes = b""
    headers: Mapping[str, str] = {"Content-Type": "text/html"}
    status: int = 200


class Server(ThreadingHTTPServer):
    """Serves under a sub-path, as GitHub Pages does. Names put in `missing` get a 404, and in `stalled` no answer.

    `meddle` is asked first, with the path within the site, and may give a reply of its own.
    """

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.meddle: Callable[[str], Reply | None] = lambda _: None
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.requests: list[str] = []
        self.missing: set[str] = set()
        self.stalled: set[str] = set()
        self.closing = threading.Event()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A closed page drops its connections, which is no news."""


class _Handler(SimpleHTTPRequestHandler):
    server: Server

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        inside = path.startswith(SUB_PATH) and not any(name in path for name in self.server.missing)
        return super().translate_path("/" + path.removeprefix(SUB_PATH) if inside else "/nowhere")

    def send_head(self) -> Any:
        path = self.path.partition("?")[0]
        if path == "/native-engine":
            return self._send(Reply(engine_address(self.server.folder).encode()))
        self.server.requests.append(path)
        if any(name in self.path for name in self.server.stalled):
            self.server.closing.wait(60)
        if reply := self.server.meddle(path.removeprefix(SUB_PATH)):
            return self._send(reply)
        # A test may put an older file in place of a newer one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def _send(self, reply: Reply) -> io.BytesIO:
        self.send_response(reply.status)
        for header in reply.headers.items():
            self.send_header(*header)
        self.end_headers()
        return io.BytesIO(reply.body)

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet."""


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def find_browser(variable: str, *names: str) -> str | None:
    return os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)


def chromium_path() -> str | None:
    return find_browser("CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome")


def shell_path() -> str | None:
    """Chromium without its window, which opens a page sooner. Where there is none, the whole of it serves."""
    return find_browser("CHROMIUM", "chromium-headless-shell") or chromium_path()


def launch(playwright: Playwright, program: str | None, *options: str) -> Browser:
    """With the back-forward cache on, as in a player's browser; Playwright would turn it off."""
    given, left_out = [f"--disable-features={','.join(_FEATURES_OFF)}", *options], ["--disable-back-forward-cache"]
    return playwright.chromium.launch(executable_path=program, args=given, ignore_default_args=left_out)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright, chromium_path()) as browser:
        yield browser


def wait_for(address: str, text: str) -> None:
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        try:
            with urllib.request.urlopen(address) as reply:
                if text in reply.read().decode():
                    return
        except urllib.error.HTTPError as refusal:
            if text in refusal.read().decode():
                return
        except OSError:
            pass
        time.sleep(0.02)
    raise TimeoutError(f"{text!r} never appeared at {address}.")
