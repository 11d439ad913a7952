"""Every generated file of the site. Nothing here knows MkDocs."""

import warnings
from collections.abc import Callable, Container, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import NamedTuple

from tqdm import tqdm

from fieldmanual.edition.edition import DRAFT, Edition
from fieldmanual.edition.house_rules import SETTINGS, HouseRules, flatten, game_of
from fieldmanual.edition.notice import Notice
from fieldmanual.game_code.judges import NOT_WAITING, Waiting
from fieldmanual.graphics import art, fonts
from fieldmanual.loading.load import load_games
from fieldmanual.loading.loaded_game import LoadedGame, Variant
from fieldmanual.paper.kit import Kit, make_kit
from fieldmanual.play.messages import NamedRules, Offer
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.site import credits, downloads, offline
from fieldmanual.site.engine import bundle
from fieldmanual.site.engine.judges import engine_files
from fieldmanual.site.engine.pyodide import NoPyodide, pyodide_files
from fieldmanual.site.engine.trial import try_in_the_browser
from fieldmanual.site.pages import Pages
from fieldmanual.site.previews import preview
from fieldmanual.site.search_index import search_index
from fieldmanual.text.language import ENGLISH, Language, speaking, spoken
from fieldmanual.translation.for_browsers import message_files, stemmer

_Games = Sequence[LoadedGame]


class Version(NamedTuple):
    """The site in one language."""

    language: Language
    folder: str
    label: str
    games: Mapping[str, Rulebook]
    variants: Mapping[str, Sequence[Variant]]
    offer: Offer
    asked_about: Sequence[str]
    """The ids of the games that have an Ask page."""
    files: dict[str, bytes]
    """By their paths within its folder."""


class Generated(NamedTuple):
    files: dict[str, bytes]
    """Markdown pages and everything else, by path."""
    versions: Sequence[Version]
    """The first is at the root."""
    engine_bytes: int
    kit: Kit
    """The one at the root."""
    make_kit: Callable[[], Kit]
    """Makes that anew, on any thread."""


def generate(
    edition: Edition,
    games: _Games,
    earlier_kit: Kit | None = None,
    give_up: Event | None = None,
    skipped: Container[str] = (),
) -> Generated:
    """The `games` are in English. `skipped` are the codes of any languages to leave out for now.

    An `earlier_kit` stands in for the PDFs at the root. Once `give_up` is set, no more of those are begun.
    """
    # First, so that a logo that cannot be drawn is refused at once.
    files = (
        offline.app_files(edition, site_colour(games), any(game.is_builtin for game in games)) | credits.licence_files()
    )
    first, *others = (language for language in edition.languages if language.code not in skipped)
    # Node compiles the engine while Python works out the figures, and the fonts are cut while Typst runs.
    with ThreadPoolExecutor(1) as background:
        packs = background.submit(_tried_packs, games, edition.id == DRAFT)
        tables: dict[str, bytes] = {}
        for game in tqdm(games, desc="Working out the odds", unit="game", leave=False, disable=None):
            tables |= _downloads(game, edition)
            if packs.done():
                packs.result()  # A failure need not wait for all the PDFs.
        web_fonts = background.submit(fonts.web_fonts)

        with speaking(first):
            translated = _translated(games, edition)
            make_root_kit = partial(print_kit, edition, translated, first, give_up)
            root_kit = earlier_kit or make_root_kit()
            # Whether there is an Ask page may hang on the engine. A game to play stops the build without one.
            has_engine = any(game.playable for game in games) or bool(packs.result())
            versions = [_version(edition, translated, root_kit, has_engine)]
        for language in others:
            with speaking(language):
                translated = _translated(games, edition)
                kit = print_kit(edition, translated, language, root_kit=root_kit)
                versions.append(_version(edition, translated, kit, has_engine))

    for version in versions:
        files |= {version.folder + path: data for path, data in (tables | version.files).items()}
    engine = _engine_files(finished, edition, games) if (finished := packs.result()) else {}
    return Generated(
        files | web_fonts.result() | engine, versions, bundle.bytes_to_start(engine), root_kit, make_root_kit
    )


def site_colour(games: _Games) -> str:
    """For what belongs to no one game."""
    return art.OLIVE if any(game.is_builtin for game in games) else games[0].rulebook.colour


def print_kit(
    edition: Edition,
    games: _Games,
    language: Language = ENGLISH,
    give_up: Event | None = None,
    root_kit: Kit | None = None,
) -> Kit:
    with speaking(language):
        variants = [(each.preset["id"], each.paper(edition)) for game in games for each in game.variants]
        return make_kit([game.paper(edition) for game in games], variants, give_up, root_kit)


def _translated(in_english: _Games, edition: Edition) -> _Games:
    return in_english if spoken() is ENGLISH else load_games(edition.rules, with_drafts=edition.id == DRAFT)


def _downloads(game: LoadedGame, edition: Edition) -> dict[str, bytes]:
    """The game's own and each named variant's. They are the same under every language's folder."""
    files = dict(game.extras.files)
    folders = {f"{game.id}/data": (game, edition)}
    for preset, rules, variant in game.variants:
        folders[f"{game.id}/data/{preset['id']}"] = variant, edition._replace(rules=rules)
    for folder, (own, its_edition) in folders.items():
        for table in own.figures.tables:
            settings = flatten(its_edition.rules) if own.front_matter is None else own.front_matter
            files |= downloads.table_files(folder, table, its_edition.id, settings)
        files |= {f"{folder}/{name}": data for name, data in own.figures.files.items()}
    return files


def _version(edition: Edition, games: _Games, kit: Kit, has_engine: bool) -> Version:
    language, pages = spoken(), Pages(edition, games, kit.entries, has_engine)
    rulebooks, variants = {game.id: game.rulebook for game in games}, {game.id: game.variants for game in games}
    presets = {game: [each.preset for each in own] for game, own in variants.items()}
    club = "" if edition.rules.title == HouseRules().title else edition.rules.title
    index = search_index(
        list(rulebooks.values()), pages.passages, pages.searched, presets, club, len(edition.languages) > 1
    )

    files = kit.files | {path: text.encode() for path, text in pages.sources.items()}
    files |= {
        path: downloads.as_json(data, edition.id) for path, data in {**pages.data, "assets/search.json": index}.items()
    }
    files |= {f"{game.id}/preview.png": preview(game.rulebook, game.figures.emblem) for game in games}
    files |= message_files(language, has_engine, any(game.settings for game in games))
    files["assets/stemmer.js"] = stemmer(language)
    if folder := edition.folder_of(language):
        files["manifest.webmanifest"] = offline.manifest(edition, site_colour(games), "../")
    return Version(
        language, folder, edition.label, rulebooks, variants, _offer(edition, games), pages.asked_about, files
    )


def _offer(edition: Edition, games: _Games) -> Offer:
    variants = [
        NamedRules(
            game=game.id, id=preset["id"], title=preset["title"], brief=preset["brief"], built=bool(game.variants)
        )
        for game in games
        for preset in game.extras.presets
        if preset["tag"]
    ]
    titles = {game.id: game.rulebook.short or game.rulebook.title for game in games if game.settings}
    rules = {
        key: value for key, value in flatten(edition.rules).items() if key not in SETTINGS or game_of(key) in titles
    }
    return Offer(rules=rules, variants=variants, titles=titles, original_title=HouseRules().title)


def _tried_packs(games: _Games, is_a_draft: bool = False) -> bundle.Packs | None:
    """None if there is nothing to play, and either nothing to ask or no Node.js."""
    if not any(game.playable for game in games):
        return _packs_to_ask() if any(game.question for game in games) else None
    packs = bundle.compiled_packs(with_renderer=any(game.settings for game in games))
    if engines := [game.engine for game in games if game.engine]:
        packs.python_stdlib.update(bundle.rest_of_the_library(packs.python_stdlib))
        try_in_the_browser(packs, engines, is_a_draft)
    return packs


def _packs_to_ask() -> bundle.Packs | None:
    try:
        # The cache may still hold what was compiled, and no longer Pyodide itself.
        pyodide_files()
        return bundle.compiled_packs(with_renderer=False)
    except NoPyodide as error:
        advice = "It needs Node.js 20 or later, with npm. To do without, put `ask: false` in the front matter."
        warnings.warn(f"The Ask page is left out, because {error.args[0]}. {advice}", Notice, stacklevel=1)
    return None


def _engine_files(packs: bundle.Packs, edition: Edition, games: _Games) -> dict[str, bytes]:
    for game in games:
        packs.fieldmanual.update(game.extras.engine_files)
        if game.engine:
            waiting = NOT_WAITING if edition.id == DRAFT else Waiting()
            packs.fieldmanual.update(engine_files(game.engine, game.rulebook.title, waiting))
    if edition.rules.relay:
        packs.fieldmanual.update(bundle.qr_encoder())
    if packs.renderer:
        packs.renderer.update(bundle.renderer_data(edition.rules, [game.id for game in games if game.variants]))
    return bundle.site_files(packs)
