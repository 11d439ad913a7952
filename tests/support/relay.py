"""A real ntfy server on loopback, for the benchmark and the tests of live games."""

import json
import os
import subprocess
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.support.hosting import Reply, Server, find_browser, free_port

STAND_IN = "https://relay.invalid"
"""A site is built once with this, and served with the address of whichever relay has been started for it."""
_INSTALLED = Path(__file__).parents[2] / ".venv/ntfy/bin/ntfy"
_PATIENCE = 20
_direct = build_opener(ProxyHandler({}))


def ntfy_path() -> str | None:
    return find_browser("NTFY", str(_INSTALLED), "ntfy")


class Ntfy:
    """It keeps its messages in memory, so stopping it makes it forget them."""

    def __init__(self) -> None:
        self.url = f"http://127.0.0.1:{free_port()}"
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, *options: str) -> None:
        command = [str(ntfy_path()), "serve", "--config", os.devnull, "--listen-http", self.url.removeprefix("http://")]
        self._process = subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                _direct.open(f"{self.url}/v1/health").close()
                return
            except OSError:
                if time.monotonic() > deadline or self._process.poll() is not None:
                    raise
                time.sleep(0.05)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def messages(self, topic: str) -> list[str]:
        with _direct.open(f"{self.url}/{topic}/json?poll=1&since=all") as reply:
            return [json.loads(line)["message"] for line in reply]

    def post(self, topic: str, text: str) -> None:
        _direct.open(f"{self.url}/{topic}", text.encode()).close()

    def stand_behind(self, host: Server) -> None:
        def page(path: str) -> Reply | None:
            if not path.endswith("/play.html"):
                return None
            return Reply((host.folder / path).read_bytes().replace(STAND_IN.encode(), self.url.encode()))

        host.meddle = page
