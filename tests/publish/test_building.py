"""Builds that go wrong: the cache, the output folder, and being stopped."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from fieldmanual.cli import main
from fieldmanual.publish import pyodide_bundle, site_folder
from fieldmanual.publish.checked_cache import checked


def test_without_npm_the_demo_is_pointed_at_the_cdn(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(pyodide_bundle, "cache_folder", lambda: tmp_path)
    bundle = pyodide_bundle.make_bundle()
    assert (bundle.problem, bundle.config()["cdn"]) == ("npm is not installed", pyodide_bundle.CDN)


def fake_build(out, files, fail=False):
    with site_folder.replacing(out) as staging:
        for name, text in files.items():
            (staging / name).write_text(text)
        site_folder.mark(staging)
        if fail:
            raise RuntimeError


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != site_folder.MARKER}


def test_a_build_refuses_a_folder_that_it_did_not_make(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(ValueError, match="did not make"):
        fake_build(tmp_path, {"index.html": "new"})
    assert contents(tmp_path) == {"thesis.txt": "mine"}


def test_a_rebuild_drops_its_own_old_files_and_keeps_the_owners(tmp_path):
    fake_build(tmp_path / "site", {"index.html": "old", "stale.html": "old"})
    (tmp_path / "site/CNAME").write_text("mine")
    fake_build(tmp_path / "site", {"index.html": "new"})
    assert contents(tmp_path / "site") == {"index.html": "new", "CNAME": "mine"}


def test_a_failed_build_leaves_the_last_good_site_and_no_litter(tmp_path):
    fake_build(tmp_path / "site", {"index.html": "good"})
    with pytest.raises(RuntimeError):
        fake_build(tmp_path / "site", {"index.html": "bad"}, fail=True)
    assert contents(tmp_path / "site") == {"index.html": "good"}
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_a_move_that_fails_half_way_is_taken_back(tmp_path, monkeypatch):
    fake_build(tmp_path / "site", {"a.html": "good", "b.html": "good"})
    move = shutil.move

    def until_the_disk_is_full(source, target):
        if source.parts[-2:] == ("new", "b.html"):
            raise OSError(28, "No space left on device")
        move(source, target)

    monkeypatch.setattr(shutil, "move", until_the_disk_is_full)
    with pytest.raises(OSError, match="No space"):
        fake_build(tmp_path / "site", {"a.html": "new", "b.html": "new"})
    assert contents(tmp_path / "site") == {"a.html": "good", "b.html": "good"}


def test_two_builds_into_one_new_folder_both_succeed(tmp_path):
    together = Barrier(2)

    def build(text):
        with site_folder.replacing(tmp_path / "site") as staging:
            (staging / f"{text}.html").write_text(text)
            site_folder.mark(staging)
            together.wait(10)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(build, "ab"))
    assert contents(tmp_path / "site") in ({"a.html": "a"}, {"b.html": "b"})


def test_a_build_that_is_stopped_leaves_nothing(tmp_path):
    with subprocess.Popen([sys.executable, "-m", "fieldmanual", "build", "--out", tmp_path / "site"]) as build:
        while not any(tmp_path.glob(".site-*/new")) and build.poll() is None:
            time.sleep(0.05)
        build.terminate()
    assert (build.returncode, list(tmp_path.iterdir())) == (143, [])


def test_a_symlink_loop_as_the_output_gets_one_line(tmp_path, capsys):
    (tmp_path / "loop").symlink_to("loop")
    assert main(["build", "--out", str(tmp_path / "loop")]) == 2
    assert capsys.readouterr().err == f"Cannot write {tmp_path / 'loop'}: Too many levels of symbolic links.\n"


@pytest.mark.parametrize(
    "damage",
    [
        lambda home: (home / "engine").write_text("who"),
        lambda home: (home / "engine").unlink(),
        lambda home: (home / "checksums.json").write_text("{"),
        lambda home: [path.unlink() for path in home.iterdir()],
    ],
)
def test_a_damaged_cache_is_made_again_and_a_whole_one_is_not(tmp_path, damage):
    made = []

    def make(_scratch, out):
        made.append((out / "engine").write_text("whole"))

    checked(tmp_path / "cache", make)
    damage(checked(tmp_path / "cache", make))
    assert (checked(tmp_path / "cache", make) / "engine").read_text() == "whole"
    assert len(made) == 2


def test_the_engine_compiles_in_a_cache_with_brackets_in_its_path(monkeypatch, tmp_path):
    fetched, cache = pyodide_bundle.fetch_pyodide(), tmp_path / "Jo (Work)"
    shutil.copytree(fetched, cache / fetched.name)
    monkeypatch.setattr(pyodide_bundle, "cache_folder", lambda: cache)
    assert pyodide_bundle.make_bundle().problem == ""


def test_a_cache_that_cannot_be_written_is_named(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(pyodide_bundle, "cache_folder", lambda: tmp_path / "file")
    assert f"the cache folder {tmp_path / 'file'} cannot be written" in pyodide_bundle.make_bundle().problem
