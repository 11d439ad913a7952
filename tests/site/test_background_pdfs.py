"""Under `serve`, the PDFs follow the pages."""

from functools import partial

import pytest

from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.graphics import workers
from fieldmanual.loading.load import load_games
from fieldmanual.paper import kit
from fieldmanual.paper.kit import Kit
from fieldmanual.paper.pdf import make_pdf
from fieldmanual.site import background_pdfs
from fieldmanual.site.background_pdfs import BackgroundPdfs
from fieldmanual.site.generate import print_kit


def test_pdfs_that_an_edit_has_overtaken_are_dropped(tmp_path):
    pdfs, edition = BackgroundPdfs(pytest.fail), Edition(HouseRules(), "draft")

    def overtaken():
        pdfs.stand_in(edition)
        return Kit({"old.pdf": b""}, [])

    for typeset in (overtaken, lambda: Kit({"new.pdf": b""}, [])):
        pdfs.remake(edition, typeset, tmp_path)
        pdfs.wait()
    assert [path.name for path in tmp_path.iterdir()] == ["new.pdf"]


def test_an_edit_stops_the_typesetting_of_the_edit_before(tmp_path, monkeypatch):
    pdfs, begun = BackgroundPdfs(pytest.fail), []
    edition = Edition(HouseRules(games=("war-of-1812",)), "draft")

    def edited_meanwhile(piece, *rest):
        begun.append(piece.id)
        pdfs.stand_in(edition)
        return make_pdf(piece, *rest)

    monkeypatch.setattr(kit, "make_pdf", edited_meanwhile)
    pdfs.remake(edition, partial(print_kit, edition, load_games(edition.rules), give_up=pdfs.overtaken), tmp_path)
    pdfs.wait()
    assert 1 <= len(begun) <= workers.count()
    assert (pdfs.problem, list(tmp_path.iterdir())) == ("", [])


def test_the_pdfs_wait_for_a_pause_in_the_edits_or_for_a_reader(tmp_path, monkeypatch):
    monkeypatch.setattr(background_pdfs, "QUIET_SECONDS", 3600)
    pdfs, edition, begun = BackgroundPdfs(pytest.fail), Edition(HouseRules(), "draft"), []
    for edit in range(3):
        pdfs.stand_in(edition)
        pdfs.remake(edition, lambda edit=edit: begun.append(edit) or Kit({}, []), tmp_path)
    pdfs.wait()
    assert begun == [2]


def test_any_failure_to_remake_the_pdfs_is_reported(tmp_path):
    heard = []
    pdfs = BackgroundPdfs(heard.append)
    pdfs.remake(Edition(HouseRules(), "draft"), lambda: {}["no such piece"], tmp_path)
    pdfs.wait()
    assert heard == [pdfs.problem]
    assert "KeyError: 'no such piece'" in pdfs.problem
