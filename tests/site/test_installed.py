"""The other ways to the same site: a wheel, plain MkDocs, and `serve`."""

import io
import os
import shutil
import subprocess
import sys
import urllib.request

import pytest
from pypdf import PdfReader

from fieldmanual.edition.builtin_games import builtin_ids, folder_name
from fieldmanual.files.cache import cache_folder
from fieldmanual.files.paths import files_under
from samples import ROOT, build
from tests.support.copies import copy_of_the_product
from tests.support.hosting import free_port, wait_for


def run(*arguments, **options):
    done = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def differing(first, second):
    """The sitemap holds the day of the build."""
    ours, theirs = files_under(first), files_under(second)
    names = (ours.keys() | theirs.keys()) - {"sitemap.xml"}
    return [
        n for n in sorted(names) if n not in ours or n not in theirs or ours[n].read_bytes() != theirs[n].read_bytes()
    ]


def test_a_wheel_builds_the_same_bytes_outside_the_checkout(site, tmp_path):
    run("hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    probe = "from fieldmanual.files.paths import ROOT; print(ROOT)"
    assert str(tmp_path) in subprocess.check_output(
        [sys.executable, "-c", probe], cwd=tmp_path, env=environment, text=True
    )
    said = run("fieldmanual", "build", "--out", "built", cwd=tmp_path, env=environment)
    assert "python3 -m http.server" in said.splitlines()[-1]
    assert differing(site, tmp_path / "built") == []


def test_mkdocs_build_strict_builds_the_same_bytes(own_site, tmp_path, tmp_path_factory):
    environment = os.environ | {"FIELDMANUAL_RULES": str(own_site.with_name("club.toml"))}
    # With a cache of its own, so that every PDF is set again.
    cache = tmp_path_factory.mktemp("cache") / "fieldmanual"
    for kind in ("pyodide", "compiled", "fonts"):
        shutil.copytree(cache_folder() / kind, cache / cache_folder().name / kind)
    environment["XDG_CACHE_HOME"] = str(cache.parent)
    run("mkdocs", "build", "--strict", "-d", tmp_path, cwd=ROOT, env=environment)
    assert differing(own_site, tmp_path) == []


def test_serve_follows_an_edit_and_keeps_nothing_offline(tmp_path):
    rules = tmp_path / "club.toml"
    rules.write_text('games = ["war-of-1812"]\ntitle = "Before"')
    port = free_port()
    address = f"http://127.0.0.1:{port}/"
    copy = copy_of_the_product(tmp_path / "copy")
    command = [sys.executable, "-m", "fieldmanual", "serve", "--rules", rules, "--port", str(port)]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(copy / "generator")}) as server:
        try:
            wait_for(address, ">Before</h1>")
            rules.write_text('games = ["war-of-1812"]\ntitel = "<After>"')
            wait_for(address, "line 2, `titel = &#34;&lt;After&gt;&#34;`: unknown key")
            rules.write_text('games = ["war-of-1812"]\ntitle = "After"')
            wait_for(address, ">After</h1>")
            source = copy / "generator/fieldmanual/builtin/war_of_1812/rules.yml"
            source.write_text(source.read_text("utf-8").replace("title: ", "title: Edited ", 1), "utf-8")
            wait_for(address, "Edited The Second")
            with urllib.request.urlopen(f"{address}print/rulebook-a4.pdf") as reply:
                assert "edited" in PdfReader(io.BytesIO(reply.read())).pages[0].extract_text().lower()
            wait_for(address, '<meta name="offline" content="no">')
            for name, kind in (("pyodide.mjs", "javascript"), ("pyodide.asm.wasm", "application/wasm")):
                with urllib.request.urlopen(f"{address}assets/engine/{name}") as reply:
                    assert kind in reply.headers["Content-Type"]
                    assert not {"ETag", "Last-Modified", "Expires"} & set(reply.headers)
        finally:
            server.terminate()


@pytest.mark.parametrize("game", builtin_ids())
def test_without_any_one_games_folder_the_rest_still_builds(site, tmp_path, game):
    shutil.rmtree(copy_of_the_product(tmp_path) / "generator/fieldmanual/builtin" / folder_name(game))
    (tmp_path / "english.toml").touch()
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "generator")}
    build("built", "--rules", "english.toml", like=site, cwd=tmp_path, env=environment)
    built = files_under(tmp_path / "built")
    assert {name.split("/")[0] for name in built if name.endswith("/play.html")} == {*builtin_ids()} - {game}
    assert [name for name in built if game in name] == []
