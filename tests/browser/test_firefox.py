"""A second engine. Playwright drives only its own builds of Firefox, so here a page plays the game and reports back."""

import re
import shutil
import subprocess
import time
from urllib.parse import unquote

from gestures import TAKE_A_MOMENT
from tests.support.hosting import find_browser, serving

PLAYER = """<iframe src="generals-gamble/play.html?seed=5" width="360" height="740"></iframe><script>
localStorage.setItem("fieldmanual:/club/rules/:quick", true);
const timer = setInterval(() => {
  const find = (selector) => frames[0].document.querySelector(selector);
  const result = find("#ending h2") ?? find("#table-strip.alarm");
  if (result) {
    clearInterval(timer);
    fetch("result/" + encodeURIComponent(result.textContent));
  } else if (find("#table[aria-busy=false]")) {
    frames[0].eval(%r);
    (find(".dock .main:not([aria-disabled])") ?? find("[data-next]"))?.click();
  }
}, 30);
</script>"""
# No name can be looked up, so Firefox's own services stay silent. Nor would optimising the WebAssembly pay.
PREFERENCES = """user_pref("network.dns.disabled", true);
user_pref("javascript.options.wasm_optimizingjit", false);"""


def test_firefox_plays_a_game_to_the_end(site, tmp_path, require):
    firefox = require(find_browser("FIREFOX", "firefox", "firefox-esr"), "Firefox")
    copy = shutil.copytree(site, tmp_path / "site")
    (copy / "player.html").write_text(PLAYER % TAKE_A_MOMENT)
    (tmp_path / "user.js").write_text(PREFERENCES)
    with serving(copy) as server:
        command = [firefox, "--headless", "--no-remote", "--profile", tmp_path, server.url + "player.html"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            deadline = time.monotonic() + 180
            while (
                not (results := [path for path in server.requests if "result/" in path]) and time.monotonic() < deadline
            ):
                time.sleep(0.2)
            process.kill()
    assert re.fullmatch(r"(You|The Cadet) won in \d+ turns", unquote(results[0]).partition("result/")[2])
