"""The thin layer that hands the generated files to MkDocs."""

import mimetypes
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from jinja2 import Environment
from markupsafe import escape
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from fieldmanual.builtin.generals_gamble.commands import picker
from fieldmanual.games import all_games
from fieldmanual.edition.club_keys import folder_address
from fieldmanual.edition.game_ids import is_folder
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.text.language import Language, capitalised, speaking
from fieldmanual.site import offline, pages, out_folder
from fieldmanual.site.assets import drop_comments
from fieldmanual.edition.edition import new_edition
from fieldmanual.loading.load import gather, titled, with_folders
from fieldmanual.loading.languages import chosen, folders_to_search
from fieldmanual.site.background_pdfs import LateKit
from fieldmanual.site.preview_problem import explained, problem_page
from fieldmanual.files.paths import EXAMPLES, TEMPLATES
from fieldmanual.rulebook.templating import COMPILED, IN_HTML, own_way
from fieldmanual.text.direction import isolated, may_spread

_log = get_plugin_logger("fieldmanual")
_LINK_TO_SITE = re.compile(r"\[(?P<text>[^\]]*)\]\(\.\./(?P<page>[^)#]*)[^)]*\)")
_FOR_THE_MANUAL = ("manual/", "assets/javascripts/", "assets/stylesheets/", "assets/images/")
_TABLE_SCRIPTS = ("play", "advisor", "learn", "practice")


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
    _serving = False
    _late_kit: LateKit | None = None
    _refusal = ""
    """Why the latest build failed. MkDocs logs the cause, and raises only that it has given up."""

    _visited: frozenset[str] = frozenset()
    """Under `serve`, a language other than the first is built once it has been asked for, so that edits show sooner."""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"
        self._late_kit = LateKit(_log.error) if self._serving else None
        # The Windows registry often has these wrong, and browsers refuse a module of the wrong type.
        for suffix, kind in ((".js", "text/javascript"), (".mjs", "text/javascript"), (".wasm", "application/wasm")):
            mimetypes.add_type(kind, suffix)

    def on_shutdown(self) -> None:
        if self._late_kit:
            self._late_kit.give_up()

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        self._refusal = ""
        try:
            if not self._serving:
                out_folder.refuse_to_wipe(Path(config.site_dir))
            rules = load_rules(self.config.rules or None)
            rules = replace(rules, site_url=rules.site_url or folder_address(self.config.site_url))
            rules = with_folders(rules, (self.config.folders or "").splitlines(), alone=not self.config.rules)
            folders = folders_to_search(rules, self.config.rules or "")
            catalogues = [str(path) for folder in folders for path in folder.glob("*.po")]
            self._watched = [*filter(is_folder, rules.games), rules.logo, *catalogues]
            packages = gather(rules)
            loaded = chosen(rules, packages, self.config.rules or "")
            languages = [each.language for each in loaded]
            with speaking(languages[0]):
                rules = titled(rules, packages)
            designs = [package.designed.digest for package in packages if package.designed]
            self.edition = new_edition(rules, self.config.back_offset, self._serving, designs, languages)
            self._skipped = {each.code for each in languages[1:] if self._serving} - self._visited
            stand_in = self._late_kit.stand_in(self.edition) if self._late_kit else None
            overtaken = self._late_kit.overtaken if self._late_kit else None
            self._generated = pages.generate(self.edition, stand_in, packages, overtaken, self._skipped)
        except ValueError as error:
            self._refusal = str(error)
            raise PluginError(self._refusal) from None
        for fault in (fault for each in loaded for fault in each.faults):
            _log.warning(fault)
        # Material prints the name as it finds it.
        config.site_name = escape(self.edition.rules.title)
        if self.edition.rules.site_url and not self._serving:
            config.site_url = self.edition.rules.site_url
        config.extra |= {"offline": not self._serving, "engine": self._generated.engine}
        config.extra |= {"title": self.edition.rules.title}
        config.extra |= {"languages": self._languages(), "balance": "balance.md" in self._generated.files}
        config.extra |= {
            "sayings": picker.sayings(self.edition.rules),
            "logo": bool(self.edition.logo),
            "query": "" if self._serving else f"?edition={self.edition.id}",
        }
        # The manual is about our games, and the house rules are theirs. A site of designers' games has neither.
        self._has_ours = len(designs) < len(packages)
        config.extra |= {"has_ours": self._has_ours, "colour": pages.site_colour(packages)}
        if not self._has_ours:
            config.nav = [{"Home": "index.md"}]
            config.site_description = packages[0].rulebook.tagline or self.edition.rules.title
        config.theme["favicon"] = "assets/icon-192.png" if self.edition.logo else "assets/icon.svg"
        return config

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
        # The theme's source maps and its stemmers for other languages would triple its size.
        for file in [file for file in files if file.src_uri.endswith((".map", ".d.ts")) or "/lunr/" in file.src_uri]:
            files.remove(file)
        for file in [file for file in files if file.src_uri.startswith(_FOR_THE_MANUAL) and not self._has_ours]:
            files.remove(file)
        for game in all_games().keys() - self._generated.games.keys():
            if board := files.get_file_from_path(f"assets/js/boards/{game}.js"):
                files.remove(board)
        for path, data in self._generated.files.items():
            files.append(File.generated(config, path, content=data))
        self._modules = sorted(file.src_uri for file in files if file.src_uri.startswith("assets/js/"))
        return files

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri in self._generated.files:
            page.meta["template"] = "table.html" if page.meta.get("script") in _TABLE_SCRIPTS else "page.html"
            # Material's search is for the manual alone.
            page.meta["search"] = {"exclude": True}
            return markdown
        # The manual is the same in every edition, though a club may have left out a page that it links to.
        return _LINK_TO_SITE.sub(
            lambda link: link[0] if link["page"] in self._generated.files else link["text"], markdown
        )

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return output if self._serving else offline.by_edition(output, page.url, config.extra["query"], self._modules)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        env.bytecode_cache = COMPILED
        env.filters |= {"own_way": own_way, "isolated": isolated, "may_spread": may_spread, "capitalised": capitalised}
        return env

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        # It holds the day of the build, which would make two builds differ; sitemap.xml does without.
        (site / "sitemap.xml.gz").unlink(missing_ok=True)
        if not self._serving:
            drop_comments(site)
            offline.write_service_worker(site, self.edition)
            out_folder.mark(site)
        elif self._late_kit and self._generated.typeset:
            self._late_kit.remake(self.edition, self._generated.typeset, site)
        elif self._late_kit and self._generated.printed:
            self._late_kit.keep(self.edition, self._generated.printed)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> LiveReloadServer:
        def watch() -> None:
            """An edit may have named another folder or logo."""
            for path in (TEMPLATES, EXAMPLES, self.config.rules, *self._watched):
                if path and Path(path).exists():
                    server.watch(str(path))

        watch()
        problem, building = "", Lock()

        def rebuild() -> None:
            """If this raised, MkDocs would hold every request until a build succeeded."""
            nonlocal problem
            try:
                with building:
                    builder()
                problem = ""
            except (Exception, Abort) as error:
                problem = self._refusal or explained(error)
                if not self._refusal:
                    _log.error(problem)
            watch()

        def answer(request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
            path = request["PATH_INFO"]
            if (code := path.split("/")[1]) in self._skipped:
                self._visited |= {code}
                rebuild()
            if problem and not path.startswith("/livereload/"):
                return problem_page(problem, respond)
            if self._late_kit and "/print/" in path:
                self._late_kit.wait()
                if self._late_kit.problem:
                    return problem_page(self._late_kit.problem, respond)
            return server.serve_request(request, respond)

        server.builder = rebuild
        server.set_app(answer)
        return server
