"""The thin layer that hands the generated files to MkDocs."""

import hashlib
import mimetypes
import re
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import cast

from jinja2 import BytecodeCache, Environment, MemcachedBytecodeCache
from markupsafe import escape
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from fieldmanual.edition.club_keys import folder_address
from fieldmanual.edition.edition import new_edition
from fieldmanual.edition.game_folder import folder_of
from fieldmanual.edition.game_ids import is_folder
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.notice import Notice
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.files.cache import Store
from fieldmanual.loading.languages import chosen, folders_to_search
from fieldmanual.loading.load import load_games, titled, with_folders
from fieldmanual.loading.report import pieces_left_out
from fieldmanual.play import picker
from fieldmanual.rulebook import templating
from fieldmanual.rulebook.templating import IN_HTML, dir_and_lang, environment
from fieldmanual.site import offline, out_folder
from fieldmanual.site.assets import scripts_and_styles
from fieldmanual.site.generate import generate, site_colour
from fieldmanual.site.preview_server import PreviewServer
from fieldmanual.text.direction import isolated, may_spread
from fieldmanual.text.language import Language, capitalised, speaking

_log = get_plugin_logger("fieldmanual")
_LINK_TO_SITE = re.compile(r"\[(?P<text>[^\]]*)\]\(\.\./(?P<page>[^)#]*)[^)]*\)")
_FOR_THE_MANUAL = ("manual/", "assets/javascripts/", "assets/stylesheets/", "assets/images/")


def _bound_to(language: Language) -> dict[str, Callable[..., str]]:
    """The functions that translate a template's messages."""

    def call(function: Callable[..., str], /, *given: object, **holes: object) -> str:
        with speaking(language):
            return function(*given, **holes)

    return {name: partial(call, function) for name, function in IN_HTML.items()}


class FieldManualConfig(base.Config):  # type: ignore[no-untyped-call]
    rules = config_options.Optional(config_options.Type(str))
    folders = config_options.Optional(config_options.Type(str))
    """Designers' games, one path a line."""
    site_url = config_options.Type(str, default="")
    back_offset = config_options.Type(str, default="0,0")


class FieldManualPlugin(BasePlugin[FieldManualConfig]):  # type: ignore[no-untyped-call]
    _preview: PreviewServer | None = None
    _pieces: object = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = PreviewServer(_log.error) if command == "serve" else None
        # The Windows registry often has these wrong, and browsers refuse a module of the wrong type.
        for suffix, kind in ((".js", "text/javascript"), (".mjs", "text/javascript"), (".wasm", "application/wasm")):
            mimetypes.add_type(kind, suffix)

    def on_shutdown(self) -> None:
        if self._preview:
            self._preview.pdfs.give_up()
            self._preview.fitting.close()

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        environment.cache_clear()
        environment().bytecode_cache = compiled_templates()
        try:
            if not self._preview:
                out_folder.refuse_to_wipe(Path(config.site_dir))
            self._load(self._house_rules())
            self._report(config.strict)
            self._generate()
        except ValueError as error:
            if self._preview:
                self._preview.refusal = str(error)
            raise PluginError(str(error)) from None
        self._configure_theme(config)
        return config

    def _house_rules(self) -> HouseRules:
        rules = load_rules(self.config.rules or None)
        rules = replace(rules, site_url=rules.site_url or folder_address(self.config.site_url))
        return with_folders(rules, (self.config.folders or "").splitlines(), alone=not self.config.rules)

    def _load(self, rules: HouseRules) -> None:
        """The games, the languages, and the edition that they make."""
        rules_file = self.config.rules or ""
        if self._preview:
            catalogues = [str(path) for folder in folders_to_search(rules, rules_file) for path in folder.glob("*.po")]
            folders = [str(folder_of(Path(entry))) for entry in rules.games if is_folder(entry)]
            self._preview.watched = [rules_file, *folders, rules.logo, *catalogues]
        self._games = load_games(rules, with_drafts=bool(self._preview))
        languages = []
        for loaded in chosen(rules, self._games, rules_file):
            languages.append(loaded.language)
            for fault in loaded.faults:
                _log.warning(fault)
        with speaking(languages[0]):
            rules = titled(rules, self._games)
        digests = [game.digest for game in self._games if game.digest]
        self.edition = new_edition(rules, self.config.back_offset, bool(self._preview), digests, languages)
        self._has_manual = any(game.is_builtin for game in self._games)

    def _report(self, is_strict: bool) -> None:
        for game in (game for game in self._games if game.digest):
            for line in (*game.report, *pieces_left_out(game, self.edition)):
                warnings.warn(line, Notice, stacklevel=1)
        if is_strict and (flaws := sum(game.flaws for game in self._games)):
            raise ValueError(f"--strict allows no flaw that a reader would notice. Mend the {flaws:,} listed above.")

    def _generate(self) -> None:
        if preview := self._preview:
            preview.fitting.catch_up(self._games)
            self._earlier_kit = preview.pdfs.stand_in(self.edition)
            # An edit may add a piece to the kit, or take one away.
            pieces = [
                (
                    game.id,
                    [*game.paper(self.edition).left_out()],
                    bool(game.rulebook.own.decks),
                    bool(game.rulebook.own.dice),
                )
                for game in self._games
            ]
            self._earlier_kit, self._pieces = self._earlier_kit if pieces == self._pieces else None, pieces
            skipped = preview.languages_to_skip(self.edition.languages)
            self._generated = generate(self.edition, self._games, self._earlier_kit, preview.pdfs.overtaken, skipped)
        else:
            self._generated = generate(self.edition, self._games)

    def _configure_theme(self, config: MkDocsConfig) -> None:
        edition, rules = self.edition, self.edition.rules
        # Material prints the name as it finds it.
        config.site_name = escape(rules.title)
        if rules.site_url and not self._preview:
            config.site_url = rules.site_url
        if not self._has_manual:
            config.nav = [{"Home": "index.md"}]
            config.site_description = self._games[0].rulebook.tagline or rules.title
        config.theme["favicon"] = "assets/icon-192.png" if edition.logo else "assets/icon.svg"
        config.extra |= {
            "title": rules.title,
            "colour": site_colour(self._games),
            "logo": bool(edition.logo),
            "languages": self._languages(),
            "offline": not self._preview,
            "query": "" if self._preview else f"?edition={edition.id}",
            "engine": {"bytes": self._generated.engine_bytes},
            "sayings": picker.sayings(rules),
            "balance": "balance.md" in self._generated.files,
            "has_settings": any(game.settings for game in self._games),
            "has_manual": self._has_manual,
        }

    def _languages(self) -> list[dict[str, object]]:
        """Each as it offers itself, on a page in any other."""
        return [
            {"language": each, "folder": self.edition.folder_of(each), **_bound_to(each)}
            for each in self.edition.languages
        ]

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        path, (root, *others) = page.file.src_uri, self._generated.versions
        site = next((version for version in others if path.startswith(version.folder)), root)
        address = page.url.removeprefix(site.folder)
        own = {"site": site, "address": address, "home": "../" * address.count("/"), "is_home": address == "index.html"}
        own |= _bound_to(site.language)
        return cast(TemplateContext, {**context, **own}) if path in self._generated.files else context

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        generated = self._generated.files | scripts_and_styles(self._games, minified=not self._preview)
        for file in list(files):
            path = file.src_uri
            # The theme's source maps and its stemmers for other languages would triple its size.
            is_unused = path.endswith((".map", ".d.ts")) or "/lunr/" in path
            if is_unused or path in generated or (path.startswith(_FOR_THE_MANUAL) and not self._has_manual):
                files.remove(file)
        for path, data in generated.items():
            files.append(File.generated(config, path, content=data))
        self._modules = sorted(file.src_uri for file in files if file.src_uri.startswith("assets/js/"))
        return files

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri in self._generated.files:
            page.meta.setdefault("template", "page.html")
            # Material's search is for the manual alone.
            page.meta["search"] = {"exclude": True}
            return markdown
        # The manual is the same in every edition, though a club may have left out a page that it links to.
        return _LINK_TO_SITE.sub(
            lambda link: link[0] if link["page"] in self._generated.files else link["text"], markdown
        )

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return output if self._preview else offline.by_edition(output, page.url, config.extra["query"], self._modules)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        env.bytecode_cache = compiled_templates()
        env.filters |= {each.__name__: each for each in (dir_and_lang, isolated, may_spread, capitalised)}
        return env

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        # It holds the day of the build, which would make two builds differ; sitemap.xml does without.
        (site / "sitemap.xml.gz").unlink(missing_ok=True)
        if not self._preview:
            offline.write_service_worker(site, self.edition)
            out_folder.mark(site)
        elif self._earlier_kit:
            self._preview.pdfs.remake(self.edition, self._generated.make_kit, site)
        else:
            self._preview.pdfs.keep(self.edition, self._generated.kit)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], object]
    ) -> LiveReloadServer:
        if self._preview:
            self._preview.take_over(server, builder)
        return server


def compiled_templates() -> BytecodeCache:
    """Kept from one build to the next. Jinja checks each against its source."""
    # How a template compiles also depends on how Jinja is set up.
    set_up = Path(templating.__file__).read_bytes() + version("jinja2").encode()
    return MemcachedBytecodeCache(Store("templates"), prefix=hashlib.sha256(set_up).hexdigest())
