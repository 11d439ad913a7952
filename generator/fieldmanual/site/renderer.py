"""The browser's request for the parts of a game's pages, under rules that the build did not foresee."""

import json
from dataclasses import replace

from fieldmanual.edition.builtin_games import module_of
from fieldmanual.edition.house_rules import ClubNote
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.files.paths import ROOT
from fieldmanual.play.messages import RenderedRules, Rules
from fieldmanual.play.operations import operation
from fieldmanual.rulebook.club_notes import with_notes
from fieldmanual.rulebook.figures import NO_FIGURES
from fieldmanual.rulebook.yaml_reader import read_rulebook
from fieldmanual.site.rule_parts import Links, render_rule_parts


@operation
def _render(game: str, rules: Rules) -> RenderedRules:
    site = json.loads((ROOT / "site.json").read_bytes())
    notes = tuple(note for note in map(ClubNote._make, site["notes"]) if note.game in ("", game))
    house = replace(from_mapping(rules), notes=notes)
    module = module_of(game, "figures")
    figures = module.figures(house.section_of(game)) if module else NO_FIGURES
    links = Links(downloads="", has_variants=game in site["variants"])
    return {"files": render_rule_parts(with_notes(read_rulebook(game, house), notes), figures, house, links).files()}
