"""What a build keeps for the next, and how it shares out the typesetting."""

import os

import pytest
from joblib import Parallel, delayed

from fieldmanual.files import cache as keeping
from fieldmanual.graphics import workers
from fieldmanual.paper import pdf


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(keeping, "shelf", lambda kind: tmp_path / kind)
    pdf.compiled.cache_clear()
    return tmp_path


def test_a_file_is_made_again_only_when_an_input_changes_or_it_is_damaged(shelf):
    made = []

    def get(*inputs):
        return keeping.kept("test", inputs, lambda: made.append(inputs) or b"result of " + b"+".join(inputs))

    assert [get(b"a", b"bc"), get(b"a", b"bc"), get(b"ab", b"c")] == [b"result of a+bc"] * 2 + [b"result of ab+c"]
    assert len(made) == 2
    for damage in (lambda data: data.replace(b"result", b"resalt"), lambda data: data[:-9], lambda _: b""):
        for path in (shelf / "test").iterdir():
            path.write_bytes(damage(path.read_bytes()))
        assert get(b"a", b"bc") == b"result of a+bc"
    assert len(made) == 5


def test_a_cache_that_cannot_be_written_only_costs_time(shelf):
    (shelf / "test").touch()
    assert keeping.kept("test", [], lambda: b"made") == b"made"
    keeping.prune("test")


def test_what_was_used_longest_ago_is_dropped_first(shelf, monkeypatch):
    for name in (b"old", b"used", b"new"):
        keeping.kept("test", [name], lambda: bytes(1000))
    for path in (shelf / "test").iterdir():
        os.utime(path, (1, 1))
    keeping.kept("test", [b"used"], pytest.fail)
    monkeypatch.setattr(keeping, "_MOST_BYTES", 1500)
    keeping.prune("test")
    assert len(list((shelf / "test").iterdir())) == 1
    assert keeping.kept("test", [b"used"], pytest.fail) == bytes(1000)


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7"/></svg>'


def test_a_later_build_does_not_run_typst_again(shelf, monkeypatch):
    first = pdf.icon_png(SVG, 20)
    pdf.compiled.cache_clear()
    monkeypatch.setattr(pdf.typst, "compile", pytest.fail)
    assert pdf.icon_png(SVG, 20) == first


def test_a_lane_in_another_process_gives_the_same_bytes_and_the_same_refusals(shelf, monkeypatch):
    monkeypatch.setattr(pdf, "kept", lambda _kind, _inputs, make: make())
    here = pdf.icon_png(SVG, 30)
    pdf.compiled.cache_clear()
    monkeypatch.setattr(workers, "count", lambda: 3)
    with workers._here, workers._here:
        assert workers.on_a_free_core(os.getpid) != os.getpid()
        assert pdf.icon_png(SVG, 30) == here
        with pytest.raises(ValueError, match="logo: the picture cannot be drawn"):
            pdf.logo_png(b"<svg", 10)
    assert Parallel(2)(delayed(abs)(each) for each in (-1, -2)) == [1, 2], "studies can still use every core"
