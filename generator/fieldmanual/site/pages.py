"""Every generated file of the site. Nothing here knows MkDocs."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from markupsafe import Markup
from tqdm import tqdm

from fieldmanual.play.messages import NamedRules, Offer
from fieldmanual.builtin.generals_gamble.commands import picker
from fieldmanual.edition.house_rules import SETTINGS, HouseRules, flatten, game_of
from fieldmanual.edition.rules_file import LARGEST_FILE
from fieldmanual.text.language import ENGLISH, Language, speaking, spoken
from fieldmanual.graphics import art, fonts
from fieldmanual.site import credits, downloads, offline
from fieldmanual.paper import kit
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.edition.edition import Edition
from fieldmanual.site.engine.trial import try_in_the_browser
from fieldmanual.loading.load import gather
from fieldmanual.translation.for_browsers import message_files, stemmer
from fieldmanual.loading.loaded_game import FiguresById, Games, Package, Variant, as_packages
from fieldmanual.publish.press_pack import press_data
from fieldmanual.site.previews import preview
from fieldmanual.paper.printing import Data, Group
from fieldmanual.site.engine.bundle import VERSION, Bundle, make_bundle, with_files, with_press, with_qr_codes, with_whole_library
from fieldmanual.site.passages import search_index
from fieldmanual.site.rule_parts import Telling, Venue, tell
from fieldmanual.rulebook.templating import environment

_Files = Mapping[str, Mapping[str, object]]


class Version(NamedTuple):
    """The site in one language: what the theme needs to know of it."""

    language: Language
    folder: str
    label: str
    games: Mapping[str, Rulebook]
    variants: Mapping[str, Sequence[Variant]]
    offer: Offer


class Generated(NamedTuple):
    files: dict[str, bytes]
    """Markdown pages and everything else, by path."""
    navigation: list[dict[str, Any]]
    engine: dict[str, Any]
    """What the worker is told when it starts."""
    games: Mapping[str, Mapping[str, object]] = {}
    """What the theme shows of each game, by id."""
    printed: kit.Kit | None = None
    typeset: Callable[[], kit.Kit] | None = None
    """Makes the print kit, if an earlier one stands in for it."""
    offer: Offer | None = None
    variants: Mapping[str, Sequence[Variant]] = {}
    """By game."""
    versions: Sequence[Version] = ()
    """The first is at the root, and the fields above are about it."""


def generate(
    edition: Edition,
    stand_in: kit.Kit | None = None,
    packages: Sequence[Package] = (),
    give_up: Event | None = None,
    skipped: Container[str] = (),
) -> Generated:
    """The `packages` are in English. `skipped` are the codes of any languages to leave out for now."""
    packages = packages or gather(edition.rules)
    # First, so that a logo that cannot be drawn is refused at once.
    files = offline.app_files(edition, site_colour(packages)) | credits.licence_files()
    versions: list[Version] = []
    # Node compiles the browser bundle while Python works out the figures, and the fonts are cut while Typst runs.
    with ThreadPoolExecutor(1) as pool:
        bundling = pool.submit(_bundle, packages)
        in_english: dict[str, bytes] = {}
        for package in tqdm(packages, desc="Working out the odds", unit="game", leave=False, disable=None):
            in_english |= _downloads(package, edition)
            if bundling.done():
                bundling.result()  # A failure need not wait for all the PDFs.
        cutting = pool.submit(fonts.web_fonts)
        for language in (each for each in edition.languages if each.code not in skipped):
            with speaking(language):
                own, folder = packages if language is ENGLISH else gather(edition.rules), edition.folder_of(language)
                if not versions:
                    typeset = partial(_typeset, language, edition, own, give_up)
                    at_the_root = stand_in or typeset()
                printed = kit.make_kit(edition, own, lender=at_the_root) if versions else at_the_root
                made = in_english | printed.files | _in_one_language(edition, own, printed)
                files |= {folder + path: data for path, data in made.items()}
                games, variants = {each.id: each.rulebook for each in own}, {each.id: each.variants for each in own}
                versions.append(Version(language, folder, edition.label, games, variants, _offer(edition, own)))
        bundle = _completed(bundling.result(), edition, packages)

    files |= cutting.result() | bundle.files
    root, late = versions[0], typeset if stand_in else None
    navigation: list[dict[str, Any]] = [
        {book.title: [{title: f"{book.id}/{page}.md"} for page, title in book.pages.items()]}
        for book in root.games.values()
    ]
    return Generated(
        files, navigation, bundle.config(), root.games, at_the_root, late, root.offer, root.variants, versions
    )


def _typeset(language: Language, edition: Edition, packages: Sequence[Package], give_up: Event | None) -> kit.Kit:
    """It may be called later, on another thread."""
    with speaking(language):
        return kit.make_kit(edition, packages, give_up=give_up)


def _in_one_language(edition: Edition, packages: Sequence[Package], printed: kit.Kit) -> dict[str, bytes]:
    """Its pages, and what their scripts read."""
    language, sources = spoken(), render_pages(edition, packages, groups=printed.groups)
    presets = {package.id: [variant.preset for variant in package.variants] for package in packages}
    club = "" if edition.rules.title == HouseRules().title else edition.rules.title
    index = search_index([package.rulebook for package in packages], sources, presets, club)
    files = {path: text.encode() for path, text in sources.items()}
    files |= {"assets/search.json": downloads.as_json(index, edition), "assets/stemmer.js": stemmer(language)}
    files |= message_files(language, any(each.host for each in packages), any(each.settings for each in packages))
    if edition.folder_of(language):
        files["manifest.webmanifest"] = offline.manifest(edition, site_colour(packages), "../")
    for package in packages:
        files |= _game_files(package, edition)
    return files


def _completed(bundle: Bundle, edition: Edition, packages: Sequence[Package]) -> Bundle:
    if bundle.files:
        bundle = with_files(
            bundle, {path: data for each in packages for path, data in each.extras.engine_files.items()}
        )
    if edition.rules.relay and bundle.files:
        bundle = with_qr_codes(bundle)
    if any(package.settings for package in packages):
        bundle = with_press(bundle, press_data(edition.rules, [each.id for each in packages if each.variants]))
    return bundle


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
    if not any(package.host for package in packages):
        return Bundle({})
    bundle = make_bundle(press=any(package.settings for package in packages))
    if engines := [package.designed.engine for package in packages if package.designed and package.designed.engine]:
        bundle = with_whole_library(bundle)
        try_in_the_browser(bundle, engines)
    return bundle


def _data_folders(package: Package, edition: Edition) -> Iterator[tuple[str, Package, Edition, _Files]]:
    """The game's own and each named variant's, with what its scripts read there."""
    yield f"{package.id}/data", package, edition, package.figures.data
    for preset, rules, own, told in package.variants:
        yield f"{package.id}/data/{preset['id']}", own, edition._replace(rules=rules), told.files()


def _downloads(package: Package, edition: Edition) -> dict[str, bytes]:
    """They are the same under every language's folder."""
    files = dict(package.extras.files)
    for folder, own, its_edition, _data in _data_folders(package, edition):
        for table in own.figures.tables:
            files |= downloads.table_files(folder, table, its_edition, own.designed and own.designed.settings)
        files |= {f"{folder}/{name}": each for name, each in own.figures.files.items()}
    return files


def _game_files(package: Package, edition: Edition) -> dict[str, bytes]:
    files = {f"{package.id}/preview.png": preview(package.rulebook, package.figures.emblem)}
    for folder, _own, its_edition, data in _data_folders(package, edition):
        files |= {f"{folder}/{name}.json": downloads.as_json(each, its_edition) for name, each in data.items()}
    return files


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
        "site_root": "../" if edition.folder_of(spoken()) else "",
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
