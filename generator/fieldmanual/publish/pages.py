"""Every generated file of the site. Nothing here knows MkDocs."""

import re
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from tqdm import tqdm

from fieldmanual.api import picker
from fieldmanual.games.house_rules import SETTINGS, HouseRules, flatten
from fieldmanual.games.rules_file import LARGEST_FILE
from fieldmanual.games.sayings import said
from fieldmanual.publish import art, credits, downloads, fonts, kit, offline, presets
from fieldmanual.publish.content import content_for
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.edition_book import engine_books
from fieldmanual.publish.kit.material import GAMBLE, Data
from fieldmanual.publish.previews import preview
from fieldmanual.publish.pyodide_bundle import VERSION, make_bundle, with_books
from fieldmanual.publish.rulebook import load_rulebooks
from fieldmanual.publish.search import search_index
from fieldmanual.publish.sources import EXAMPLES
from fieldmanual.publish.templating import environment


class Generated(NamedTuple):
    files: dict[str, bytes]
    """Markdown pages and everything else, by path."""
    navigation: list[dict[str, Any]]
    engine: dict[str, Any]
    """What the worker is told when it starts."""
    warnings: list[str]
    games: Mapping[str, Mapping[str, object]] = {}
    """What the theme shows of each game, by id."""
    printed: kit.Kit | None = None
    typeset: Callable[[], kit.Kit] | None = None
    """Makes the print kit, if an earlier one stands in for it."""


def generate(edition: Edition, stand_in: kit.Kit | None = None) -> Generated:
    rules = edition.rules
    books = load_rulebooks(rules)
    # First, so that a logo that cannot be drawn is refused at once.
    files = offline.app_files(edition) | fonts.web_fonts() | credits.licence_files()
    # Node compiles the browser bundle while Python works out the figures.
    with ThreadPoolExecutor(1) as pool:
        bundling = pool.submit(make_bundle)
        working = tqdm(books, desc="Working out the odds", unit="game", leave=False, disable=None)
        figures = {book["id"]: content_for(book["id"]).figures(rules) for book in working}
        typeset = partial(kit.make_kit, edition, books, figures)
        printed = stand_in or typeset()
        bundle = with_books(bundling.result(), engine_books(rules.generals_gamble) if GAMBLE in figures else {})

    files |= bundle.files | printed.files
    for book in books:
        game, own = book["id"], figures[book["id"]]
        files[f"{game}/preview.png"] = preview(book, own["emblem"])
        for table in own["tables"]:
            files |= downloads.table_files(f"{game}/data", table, edition)
        files |= {f"{game}/data/{name}.json": downloads.as_json(data, edition) for name, data in own["data"].items()}
        files |= {f"{game}/data/{name}": data for name, data in own.get("files", {}).items()}
    if GAMBLE in figures:
        files |= {f"examples/{path.name}": path.read_bytes() for path in EXAMPLES.glob("*.toml")}

    sources = render_pages(edition, books, figures, printed.groups)
    files |= {path: text.encode() for path, text in sources.items()}
    files["assets/search.json"] = downloads.as_json(search_index(books, sources), edition)
    navigation: list[dict[str, Any]] = [
        {book["title"]: [{title: f"{book['id']}/{page}.md"} for page, title in book["pages"].items()]} for book in books
    ]
    warning = f"Pyodide could not be bundled, because {bundle.problem}. The demo will load it from its CDN."
    games = {
        book["id"]: {key: book[key] for key in ("id", "title", "colour", "tagline", "tabs", "pages")} for book in books
    }
    warnings = [warning] * bool(bundle.problem)
    return Generated(files, navigation, bundle.config(), warnings, games, printed, typeset if stand_in else None)


def render_pages(
    edition: Edition, books: list[Data], figures: dict[str, Data], groups: dict[str, list[Data]] | None = None
) -> dict[str, str]:
    """Markdown, by path. `groups` are the print kit's."""
    rules, jinja, pages = edition.rules, environment(), {}
    examples = presets.examples() if GAMBLE in figures else []
    shared = {
        "edition": edition,
        "books": books,
        "art": art,
        "examples": examples,
        "all_layers": art.all_layers(jinja.globals["shapes"]),  # type: ignore[arg-type]
        "browser_data": {"edition": edition.id, **picker.rules_data(rules)},
    }

    def render(path: str, *fallbacks: str, **context: Any) -> None:
        template = jinja.select_template([f"pages/{name}" for name in (path, *fallbacks)])
        page = template.render(shared | context, root="../" * path.count("/"))
        used = dict.fromkeys(re.findall('href="#art-([^"]+)"', page))
        sprite = jinja.get_template("parts/sprite.html").render(
            names=shared["all_layers"] if "\nscript:" in page else used
        )
        pages[path] = page + "\n\n" + sprite

    for book in books:
        game = book["id"]
        # They are told as changes to the original, which a club's own rules would muddle.
        variants = [each for each in examples if each["tag"]] if game == GAMBLE and not book["changes"] else []
        for page in book["pages"]:
            own = {"rules": getattr(rules, game.replace("-", "_"), None), "variants": variants, **figures[game]}
            render(f"{game}/{page}.md", f"any-game/{page}.md", book=book, **own)
    render("index.md", figures=figures)
    render("credits.md", pyodide=VERSION)
    if groups:
        render("print.md", groups=groups)
    limits = {"largest_file": LARGEST_FILE, "said": said}
    render("house-rules.md", settings=SETTINGS, current=flatten(rules), original=flatten(HouseRules()), **limits)
    if examples:
        render("balance.md", **presets.trade_offs(rules.generals_gamble))
    return pages
