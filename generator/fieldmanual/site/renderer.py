"""The browser's requests for the parts of a game's pages, under rules that the build did not foresee."""

import json
from dataclasses import replace

from fieldmanual.edition.builtin_games import module_of
from fieldmanual.edition.house_rules import ClubNote, HouseRules, flatten
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.files.paths import ROOT
from fieldmanual.games.contract import require
from fieldmanual.play.messages import RenderedRules, Rules
from fieldmanual.play.operations import operation
from fieldmanual.rulebook.club_notes import with_notes
from fieldmanual.rulebook.figures import NO_FIGURES, Figures
from fieldmanual.rulebook.yaml_reader import read_rulebook
from fieldmanual.site.downloads import table_files
from fieldmanual.site.rule_parts import Links, render_rule_parts
from fieldmanual.text.language import _


def _figures(game: str, house: HouseRules) -> Figures:
    module = module_of(game, "figures")
    return module.figures(house.section_of(game)) if module else NO_FIGURES


@operation
def _render_file(game: str, rules: Rules, edition: str, name: str) -> str:
    """A table's CSV or JSON. Its figures are not that edition's, and it says so."""
    house = from_mapping(rules)
    tables = [table for table in _figures(game, house).tables if table.id == name.partition(".")[0]]
    require(bool(tables), _("There is no such table."))
    return table_files("", tables[0], f"{edition}-own-rules", flatten(house))[f"/{name}"].decode()


@operation
def _render(game: str, rules: Rules) -> RenderedRules:
    site = json.loads((ROOT / "site.json").read_bytes())
    notes = tuple(note for note in map(ClubNote._make, site["notes"]) if note.game in ("", game))
    house = replace(from_mapping(rules), notes=notes)
    figures = _figures(game, house)
    links = Links(downloads="", has_variants=game in site["variants"])
    return {"files": render_rule_parts(with_notes(read_rulebook(game, house), notes), figures, house, links).files()}
