"""What a build keeps for the next, and how it shares out the typesetting."""

import os

import pytest
from joblib import Parallel, delayed

from fieldmanual.files import cache
from fieldmanual.files.cache import cached
from fieldmanual.graphics import typst_runner, workers
from fieldmanual.graphics.logo import logo_png
from fieldmanual.graphics.png import icon_png

LARGE = 100_000
"""Bytes. Something so large gets a file of its own."""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    typst_runner.compiled.cache_clear()
    return tmp_path


def test_a_file_is_made_again_only_when_an_input_changes_or_it_is_damaged(folder):
    made = []

    def get(*inputs):
        result = b"result of " + b"+".join(inputs)
        return cached("test", inputs, lambda: made.append(inputs) or result.ljust(LARGE)).strip()

    assert [get(b"a", b"bc"), get(b"a", b"bc"), get(b"ab", b"c")] == [b"result of a+bc"] * 2 + [b"result of ab+c"]
    assert len(made) == 2
    for damage in (lambda data: data.replace(b"result", b"resalt"), lambda data: data[:-9], lambda _: b"", None):
        for path in list(folder.rglob("*.val")):
            path.write_bytes(damage(path.read_bytes())) if damage else path.unlink()
        assert get(b"a", b"bc") == get(b"a", b"bc") == b"result of a+bc"
    assert len(made) == 6


@pytest.mark.parametrize("in_the_way", ["test", "test/cache.db"])
def test_a_cache_that_cannot_be_used_only_costs_time(folder, in_the_way):
    (folder / in_the_way).parent.mkdir(exist_ok=True)
    (folder / in_the_way).write_bytes(b"damaged" * 1000)
    assert cached("test", [], lambda: b"made") == b"made"


def test_what_was_used_longest_ago_is_dropped_first(monkeypatch):
    monkeypatch.setattr(cache, "_MOST_BYTES", 30 * LARGE)
    for number in range(60):
        cached("test", [bytes(number)], lambda: bytes(LARGE))
        assert cached("test", [bytes(0)], pytest.fail) == bytes(LARGE)
    assert cached("test", [bytes(1)], lambda: b"made again") == b"made again"


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7"/></svg>'


def test_a_later_build_does_not_run_typst_again(monkeypatch):
    first = icon_png(SVG, 20)
    typst_runner.compiled.cache_clear()
    monkeypatch.setattr(typst_runner.typst, "compile", pytest.fail)
    assert icon_png(SVG, 20) == first


def test_a_worker_in_another_process_gives_the_same_bytes_and_the_same_refusals(monkeypatch):
    monkeypatch.setattr(typst_runner, "cached", lambda _kind, _inputs, make: make())
    here = icon_png(SVG, 30)
    typst_runner.compiled.cache_clear()
    monkeypatch.setattr(workers, "count", lambda: 3)
    with workers._here, workers._here:
        assert workers.on_a_free_core(os.getpid) != os.getpid()
        assert icon_png(SVG, 30) == here
        with pytest.raises(ValueError, match="logo: the picture cannot be drawn"):
            logo_png(b"<svg", 10)
    assert Parallel(2)(delayed(abs)(each) for each in (-1, -2)) == [1, 2], "studies can still use every core"
