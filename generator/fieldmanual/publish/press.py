"""The browser's door to `tell`, for rules that the build did not foresee."""

import json
from dataclasses import replace

from fieldmanual.api.desks import operation
from fieldmanual.builtin.generals_gamble.commands import messages as m
from fieldmanual.games.house_rules import SETTINGS, ClubNote, game_of
from fieldmanual.games.rules_file import from_mapping
from fieldmanual.publish.content import Figures, content_for
from fieldmanual.publish.rulebook import make_rulebook
from fieldmanual.publish.sources import ROOT
from fieldmanual.publish.telling import Venue, tell
from fieldmanual.publish.templating import environment, read_yaml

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
