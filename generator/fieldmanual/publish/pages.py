"""Every generated file of the site. Nothing here knows MkDocs."""

import re
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple

from tqdm import tqdm

from fieldmanual.api import picker
from fieldmanual.games.house_rules import SETTINGS, GambleRules, flatten
from fieldmanual.games.rules_file import LARGEST_FILE, load_rules
from fieldmanual.publish import art, downloads, fonts, kit, offline
from fieldmanual.publish.content import content_for
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.edition_book import engine_books
from fieldmanual.publish.previews import preview
from fieldmanual.publish.pyodide_bundle import make_bundle, with_books
from fieldmanual.publish.rulebook import load_rulebooks
from fieldmanual.publish.search import search_index
from fieldmanual.publish.sources import EXAMPLES
from fieldmanual.publish.templating import environment
from fieldmanual.tables.balance_report import balance_figures, report_rows
from fieldmanual.tables.gamble_studies import SAMPLE


class Generated(NamedTuple):
    files: dict[str, bytes]
    """Markdown pages and everything else, by path."""
    navigation: list[dict[str, Any]]
    engine: dict[str, Any]
    """What the worker is told when it starts."""
    warnings: list[str]
    games: Mapping[str, Mapping[str, object]] = {}
    """What the theme shows of each game, by id."""


def generate(edition: Edition) -> Generated:
    rules, jinja = edition.rules, environment()
    books = load_rulebooks(rules)
    # Node compiles the browser bundle while Python works out the figures.
    with ThreadPoolExecutor(1) as pool:
        bundling = pool.submit(make_bundle)
        working = tqdm(books, desc="Working out the odds", unit="game", leave=False, disable=None)
        figures = {book["id"]: content_for(book["id"]).figures(rules) for book in working}
        printed = kit.make_kit(edition, books, figures)
        bundle = with_books(bundling.result(), engine_books(rules.generals_gamble))

    files = bundle.files | printed.files | offline.app_files(edition) | fonts.web_fonts()
    shared = {
        "edition": edition,
        "books": books,
        "art": art,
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
        files[path] = (page + "\n\n" + sprite).encode()

    for book in books:
        game, own = book["id"], figures[book["id"]]
        for page in book["pages"]:
            game_rules = getattr(rules, game.replace("-", "_"), None)
            render(f"{game}/{page}.md", f"any-game/{page}.md", book=book, rules=game_rules, **own)
        files[f"{game}/preview.png"] = preview(book, own["emblem"])
        for table in own["tables"]:
            files |= downloads.table_files(f"{game}/data", table, edition)
        files |= {f"{game}/data/{name}.json": downloads.as_json(data, edition) for name, data in own["data"].items()}
        files |= {f"{game}/data/{name}": data for name, data in own.get("files", {}).items()}

    examples = list(_examples())
    files |= {f"examples/{example['file']}": (EXAMPLES / example["file"]).read_bytes() for example in examples}
    render("index.md", figures=figures)
    render("print.md", groups=printed.groups)
    render("house-rules.md", settings=SETTINGS, current=flatten(rules), examples=examples, largest_file=LARGEST_FILE)
    own_report = _report(rules.generals_gamble) if rules.generals_gamble != GambleRules() else None
    render("balance.md", examples=examples, own_report=own_report)

    sources = {path: data.decode() for path, data in files.items() if path.endswith(".md")}
    files["assets/search.json"] = downloads.as_json(search_index(books, sources), edition)
    navigation: list[dict[str, Any]] = [
        {book["title"]: [{title: f"{book['id']}/{page}.md"} for page, title in book["pages"].items()]} for book in books
    ]
    warning = f"Pyodide could not be bundled, because {bundle.problem}. The demo will load it from its CDN."
    games = {
        book["id"]: {key: book[key] for key in ("id", "title", "colour", "tagline", "tabs", "pages")} for book in books
    }
    return Generated(files, navigation, bundle.config(), [warning] * bool(bundle.problem), games)


@lru_cache(maxsize=16)
def _report(rules: GambleRules) -> list[tuple[str, str, list[str]]]:
    return report_rows([balance_figures(GambleRules(), SAMPLE), balance_figures(rules, SAMPLE)])


def _examples() -> Iterator[dict[str, Any]]:
    for path in sorted(EXAMPLES.glob("*.toml")):
        rules = load_rules(path)
        yield {
            "file": path.name,
            "id": path.stem,
            "title": rules.title,
            **picker.rules_data(rules),
            "report": _report(rules.generals_gamble),
        }
