"""The browser's door to `tell`, for rules that the build did not foresee."""

import json
from dataclasses import replace

from fieldmanual.play.operations import operation
from fieldmanual.play import messages as m
from fieldmanual.edition.house_rules import SETTINGS, ClubNote, game_of
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.rulebook.figures import Figures, content_for
from fieldmanual.rulebook.yaml_reader import make_rulebook
from fieldmanual.files.paths import ROOT
from fieldmanual.site.rule_parts import Venue, tell
from fieldmanual.rulebook.templating import environment, read_yaml

# Imported now, so that the build sees which modules the browser needs.
_CONTENT = {game: content_for(game) for game in map(game_of, SETTINGS)}


@operation
def _tell(_desk: object, request: m.TellRequest) -> m.Told:
    game, site = request["game"], json.loads((ROOT / "site.json").read_bytes())
    notes = tuple(note for note in map(ClubNote._make, site["notes"]) if note.game in ("", game))
    rules, content = replace(from_mapping(request["rules"]), notes=notes), _CONTENT[game]
    book = make_rulebook(game, read_yaml(f"rules/{game}.yml"), rules, checked=False)
    figures = Figures.of(getattr(content, "light_figures", content.figures)(rules))
    venue = Venue(downloads="", has_variants=game in site["variants"])
    return {"files": tell(environment(), book, figures, rules, venue).files()}
