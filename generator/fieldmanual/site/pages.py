"""The pages in one language, as Markdown."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from fieldmanual.edition.builtin_games import folder_name
from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules, flatten
from fieldmanual.edition.rules_file import LARGEST_FILE
from fieldmanual.graphics import art
from fieldmanual.loading.loaded_game import LoadedGame, Variant
from fieldmanual.paper.kit import Entry
from fieldmanual.paper.printing import Group, Short
from fieldmanual.rolls.asking import opening, own_notation
from fieldmanual.rolls.own import Own
from fieldmanual.rulebook.figures import Preset
from fieldmanual.rulebook.templating import environment, shapes
from fieldmanual.site.engine.pyodide import VERSION
from fieldmanual.site.passages import Passage
from fieldmanual.site.rule_parts import Links, RuleParts, render_rule_parts
from fieldmanual.text.language import spoken

_PART = Markup('<div data-part="{}">\n{}\n</div>')
_PLACE_OF_A_PART = re.compile(r"<!--part:([\w-]+)-->")


def variant_parts(variant: Variant) -> RuleParts:
    links = Links(downloads=f"data/{variant.preset['id']}", rules_page=variant.preset["id"], has_variants=True)
    return render_rule_parts(variant.game.rulebook, variant.game.figures, variant.rules, links)


def _for_play(preset: Preset) -> dict[str, object]:
    named = {"id": preset["id"], "title": preset["title"], "tag": preset["tag"]}
    return {**named, "against": preset["against"], "rules": preset["brief"]}


def _print_names(kit: Sequence[Entry]) -> dict[str, object]:
    return {"kit": kit, "by_id": {entry.piece.id: entry for entry in kit}, "Group": Group}


class Pages:
    def __init__(
        self, edition: Edition, games: Sequence[LoadedGame], kit: Sequence[Entry] = (), has_engine: bool = True
    ) -> None:
        self.asked_about = [game.id for game in games if has_engine and game.question]
        self.sources: dict[str, str] = {}
        """By path."""
        self.searched: dict[str, str] = {}
        """Those that search reads, without the parts that follow the rules."""
        self.passages: list[Passage] = []
        """Of those parts."""
        self.data: dict[str, Mapping[str, object]] = {}
        """What the pages' scripts read, by path."""
        self._house, self._has_settings = edition.rules, any(game.settings for game in games)
        self._all_layers = art.all_layers(shapes())
        self._shared = {
            "edition": edition,
            "games": games,
            "rulebooks": [game.rulebook for game in games],
            "has_settings": self._has_settings,
            "has_manual": any(game.is_builtin for game in games),
            "with_cards": [game.id for game in games if Short.PLAYER_CARD not in game.paper(edition).left_out()],
            "has_engine": has_engine,
            "asked_about": self.asked_about,
            "art": art,
            "site_root": "../" if edition.folder_of(spoken()) else "",
            "examples": [preset for game in games for preset in game.extras.presets],
        }
        for game in games:
            self._add_game(game)
        self._add("index.md", ["pages/index.md"], {}, searched=False)
        self._add("credits.md", ["pages/credits.md"], {"pyodide": VERSION}, searched=False)
        if kit:
            self._add("print.md", ["pages/print.md"], _print_names(kit))
        if self._has_settings:
            names = {"current": flatten(edition.rules), "original": flatten(HouseRules()), "largest_file": LARGEST_FILE}
            self._add("house-rules.md", ["pages/house-rules.md"], names)
        for game in games:
            for path, own_names in game.extras.pages.items():
                self._add(path, [f"{folder_name(game.id)}/pages/{path}"], own_names)

    def _add_game(self, game: LoadedGame) -> None:
        def templates(page: str) -> list[str]:
            return [f"{folder_name(game.id)}/pages/{page}.md", f"pages/game/{page}.md"]

        parts = render_rule_parts(game.rulebook, game.figures, self._house, Links(has_variants=bool(game.variants)))
        self.passages += parts.passages
        self.data |= {f"{game.id}/data/{name}.json": each for name, each in game.figures.data.items()}
        names = {**game.figures.template_names(), "game": game, "rulebook": game.rulebook, "variant": None}
        names |= {"rules": self._house.section_of(game.id), "variants": [each.preset for each in game.variants]}
        names["playable_variants"] = [_for_play(each.preset) for each in game.variants]
        for at, (page, title) in enumerate(game.rulebook.pages.items()):
            # A page with an earlier one's title is another address of the same thing.
            is_searched = page != "rules" and title not in list(game.rulebook.pages.values())[:at]
            self._add(
                f"{game.id}/{page}.md", templates(page), names, parts.html, searched=is_searched, draws=page != "cards"
            )
        if game.id in self.asked_about:
            own = Own(game.components)
            own_names = {
                "rulebook": game.rulebook,
                "opening": opening(game.question, game.deck, own),
                "own_notation": own_notation(own),
            }
            self._add(f"{game.id}/ask.md", templates("ask"), own_names, draws=False)
        for variant in game.variants:
            parts, name = variant_parts(variant), variant.preset["id"]
            self.data |= {f"{game.id}/data/{name}/{file}.json": each for file, each in parts.files().items()}
            own_names = names | {"variant": variant.preset}
            self._add(f"{game.id}/{name}.md", templates("rules"), own_names, parts.html, searched=False)

    def _add(
        self,
        path: str,
        templates: list[str],
        names: Mapping[str, object],
        parts: Mapping[str, str] = {},
        searched: bool = True,
        draws: bool = True,
    ) -> None:
        """The first of the templates that exists is used. It says where the `parts` go.

        `draws` is false for a page whose script needs no pictures of cards or dice.
        """
        places = {name: Markup("<!--part:{}-->").format(name) for name in parts}
        frame = environment().select_template(templates).render({**self._shared, **names}, parts=places)
        if searched:
            self.searched[path] = frame
        page = _PLACE_OF_A_PART.sub(lambda place: _PART.format(place[1], Markup(parts[place[1]])), frame)
        # A page's script may draw anything, and so may other rules.
        has_script = frame.startswith("---\nscript:")
        may_draw_anything = (has_script and draws) or (self._has_settings and "<!--part:rules-->" in frame)
        layers = self._all_layers if may_draw_anything else dict.fromkeys(re.findall('href="#art-([^"]+)"', page))
        self.sources[path] = page + "\n\n" + environment().get_template("parts/sprite.html").render(names=layers)
