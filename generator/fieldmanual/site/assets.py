"""The scripts and style sheets of a site: those that all games share, and each game's own."""

from collections.abc import Sequence

from rcssmin import cssmin
from rjsmin import jsmin

from fieldmanual.files.paths import ASSETS, files_under
from fieldmanual.loading.loaded_game import LoadedGame

_SHARED = b'"#shared/'
"""How a game's script imports a shared one. Node and TypeScript know it from package.json; a browser needs a path."""


def scripts_and_styles(games: Sequence[LoadedGame], minified: bool) -> dict[str, bytes]:
    """A game's scripts go in a folder named after it. Its style sheets join the shared ones of the same name."""
    shared = files_under(ASSETS).items()
    found = {f"assets/{name}": path.read_bytes() for name, path in shared if name.endswith((".js", ".css"))}
    for game in sorted(games, key=lambda game: game.rulebook.order):
        for name, path in files_under(game.scripts).items() if game.scripts else ():
            if name.endswith(".js"):
                to_shared = b"../" * (1 + name.count("/"))
                found[f"assets/js/{game.id}/{name}"] = path.read_bytes().replace(_SHARED, b'"' + to_shared)
            elif name.endswith(".css"):
                found[f"assets/css/{name}"] = found.get(f"assets/css/{name}", b"") + path.read_bytes()
    if not minified:
        return found
    return {name: jsmin(source) if name.endswith(".js") else cssmin(source) for name, source in found.items()}
