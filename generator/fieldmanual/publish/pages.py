"""Every generated file of the site. Nothing here knows MkDocs."""

import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from markupsafe import Markup
from tqdm import tqdm

from fieldmanual.api import picker
from fieldmanual.api.messages import NamedRules, Offer
from fieldmanual.games.house_rules import SETTINGS, HouseRules, flatten, game_of
from fieldmanual.games.rules_file import LARGEST_FILE
from fieldmanual.publish import art, credits, downloads, fonts, kit, offline
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.gather import gather
from fieldmanual.publish.package import FiguresById, Games, Package, Variant, as_packages
from fieldmanual.publish.press_pack import press_data
from fieldmanual.publish.previews import preview
from fieldmanual.publish.printing import Data, Group
from fieldmanual.publish.pyodide_bundle import (
    VERSION,
    Bundle,
    make_bundle,
    with_files,
    with_press,
    with_qr_codes,
    with_whole_library,
)
from fieldmanual.publish.search import search_index
from fieldmanual.publish.telling import Telling, Venue, tell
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
    offer: Offer | None = None
    variants: Mapping[str, Sequence[Variant]] = {}
    """By game."""


def generate(
    edition: Edition, stand_in: kit.Kit | None = None, packages: Sequence[Package] = (), give_up: Event | None = None
) -> Generated:
    packages = packages or gather(edition.rules)
    books = [package.rulebook for package in packages]
    # First, so that a logo that cannot be drawn is refused at once.
    files = offline.app_files(edition, site_colour(packages)) | credits.licence_files()
    # Node compiles the browser bundle while Python works out the figures, and the fonts are cut while Typst runs.
    with ThreadPoolExecutor(1) as pool:
        bundling = pool.submit(_bundle, packages)
        for package in tqdm(packages, desc="Working out the odds", unit="game", leave=False, disable=None):
            files |= _game_files(package, edition)
        cutting = pool.submit(fonts.web_fonts)
        typeset = partial(kit.make_kit, edition, packages, give_up=give_up)
        printed = stand_in or typeset()
        engine_files = {path: data for package in packages for path, data in package.extras.engine_files.items()}
        bundle = with_files(bundling.result(), engine_files) if bundling.result().files else bundling.result()
        if edition.rules.relay and bundle.files:
            bundle = with_qr_codes(bundle)
        if any(package.settings for package in packages):
            with_variants = [package.id for package in packages if package.variants]
            bundle = with_press(bundle, press_data(edition.rules, with_variants))

    sources = render_pages(edition, packages, groups=printed.groups)
    files |= cutting.result() | bundle.files | printed.files | {path: text.encode() for path, text in sources.items()}
    variants = {package.id: package.variants for package in packages}
    presets = {game: [variant.preset for variant in each] for game, each in variants.items()}
    club = "" if edition.rules.title == HouseRules().title else edition.rules.title
    files["assets/search.json"] = downloads.as_json(search_index(books, sources, presets, club), edition)
    navigation: list[dict[str, Any]] = [
        {book.title: [{title: f"{book.id}/{page}.md"} for page, title in book.pages.items()]} for book in books
    ]
    warnings = [warning for package in packages if package.designed for warning in package.designed.warnings]
    if bundle.problem:
        warnings.append(f"Pyodide could not be bundled, because {bundle.problem}. The demo will load it from its CDN.")
    games = {book.id: book for book in books}
    late, offer = typeset if stand_in else None, _offer(edition, packages)
    return Generated(files, navigation, bundle.config(), warnings, games, printed, late, offer, variants)


def _offer(edition: Edition, packages: Sequence[Package]) -> Offer:
    variants = [
        NamedRules(
            game=each.id, id=preset["id"], title=preset["title"], brief=preset["brief"], built=bool(each.variants)
        )
        for each in packages
        for preset in each.extras.presets
        if preset["tag"]
    ]
    titles = {package.id: package.rulebook.short or package.rulebook.title for package in packages if package.settings}
    flat = flatten(edition.rules)
    rules = {key: value for key, value in flat.items() if key not in SETTINGS or game_of(key) in titles}
    return Offer(rules=rules, variants=variants, titles=titles, original_title=HouseRules().title)


def site_colour(packages: Sequence[Package]) -> str:
    """For what belongs to no one game."""
    return packages[0].rulebook.colour if all(package.designed for package in packages) else art.OLIVE


def _bundle(packages: Sequence[Package]) -> Bundle:
    """Empty if there is nothing to play."""
    playable = [package for package in packages if package.engine]
    bundle = make_bundle(press=any(package.settings for package in packages)) if playable else Bundle({})
    return with_whole_library(bundle) if any(package.designed for package in playable) else bundle


def _game_files(package: Package, edition: Edition) -> dict[str, bytes]:
    figures, folder = package.figures, f"{package.id}/data"
    files = {f"{package.id}/preview.png": preview(package.rulebook, figures.emblem), **package.extras.files}
    files |= _data_files(folder, package, figures.data, edition)
    for variant in package.variants:
        own = edition._replace(rules=variant.rules)
        files |= _data_files(f"{folder}/{variant.preset['id']}", variant.package, variant.told.files(), own)
    return files


def _data_files(
    folder: str, package: Package, data: Mapping[str, Mapping[str, object]], edition: Edition
) -> dict[str, bytes]:
    files = {f"{folder}/{name}.json": downloads.as_json(each, edition) for name, each in data.items()}
    for table in package.figures.tables:
        files |= downloads.table_files(folder, table, edition, package.designed and package.designed.settings)
    return files | {f"{folder}/{name}": each for name, each in package.figures.files.items()}


def _marked(telling: Telling) -> dict[str, Markup]:
    """So that the page's script, and search, can tell each part from what stands around it."""
    part = Markup('<div data-told="{}"><!--told-->\n{}\n<!--/told--></div>')
    return {page: part.format(page, Markup(html)) for page, html in telling.parts.items()}


def render_pages(
    edition: Edition, books: Games, figures: FiguresById | None = None, groups: dict[str, list[Data]] | None = None
) -> dict[str, str]:
    """Markdown, by path. `groups` are the print kit's."""
    rules, jinja, pages = edition.rules, environment(), {}
    packages = as_packages(books, rules, figures)
    has_ours = not all(package.designed for package in packages)
    all_layers = art.all_layers(jinja.globals["shapes"])  # type: ignore[arg-type]
    shared = {
        "edition": edition,
        "packages": packages,
        "books": [package.rulebook for package in packages],
        "has_ours": has_ours,
        "art": art,
        "examples": [preset for package in packages for preset in package.extras.presets],
        "all_layers": all_layers,
        "browser_data": {"edition": edition.id, **picker.rules_data(rules)},
    }

    def render(path: str, *fallbacks: str, **context: object) -> None:
        template = jinja.select_template([f"pages/{name}" for name in (path, *fallbacks)])
        page = template.render(shared | context, root="../" * path.count("/"))
        # A page's script may draw anything, and so may other rules.
        drawn = page.startswith("---\nscript:") or (has_ours and 'data-told="rules"' in page)
        names = all_layers if drawn else dict.fromkeys(re.findall('href="#art-([^"]+)"', page))
        pages[path] = page + "\n\n" + jinja.get_template("parts/sprite.html").render(names=names)

    for package in packages:
        book = package.rulebook
        told = tell(jinja, book, package.figures, rules, Venue(has_variants=bool(package.variants)))
        own = {"package": package, "variants": [variant.preset for variant in package.variants], **package.figures}
        own |= {"book": book, "rules": rules.section(book.id), "told": _marked(told), "variant": None}
        for page in book.pages:
            render(f"{book.id}/{page}.md", f"any-game/{page}.md", **own)
        for variant in package.variants:
            own |= {"told": _marked(variant.told), "variant": variant.preset}
            render(f"{book.id}/{variant.preset['id']}.md", f"{book.id}/rules.md", "any-game/rules.md", **own)
    render("index.md")
    render("credits.md", pyodide=VERSION)
    if groups:
        render("print.md", groups=groups, Group=Group)
    if has_ours:
        render("house-rules.md", current=flatten(rules), original=flatten(HouseRules()), largest_file=LARGEST_FILE)
    for package in packages:
        for path, names in package.extras.pages.items():
            render(path, **names)
    return pages
