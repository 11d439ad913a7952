"""All that is particular to one game, in one object. The site and the print kit know a game only through this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import SETTINGS, HouseRules, game_of
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.games import find_game, part_of
from fieldmanual.games.settings import Setting
from fieldmanual.paper.printing import Printing
from fieldmanual.play.host import Host, host_class
from fieldmanual.rulebook.figures import Extras, Figures, Preset, content_for
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.templating import environment, read_yaml
from fieldmanual.rulebook.yaml_reader import make_rulebook
from fieldmanual.site.rule_parts import Telling, Venue, tell


class Designed(NamedTuple):
    """What only a game from a designer's folder has."""

    settings: Mapping[str, int | str]
    digest: str
    """Of all that was read from the folder."""
    language: str
    """As its front matter names it."""
    engine: TriedEngine | None
    """The build holds only its source, and never runs it in its own process."""


class Variant(NamedTuple):
    """A named set of rules for one game, which has pages and paper of its own."""

    preset: Preset
    rules: HouseRules
    package: "Package"
    told: Telling


@dataclass(frozen=True)
class Package:
    rulebook: Rulebook
    make_figures: Callable[[], Figures]
    make_extras: Callable[[], Extras] = Extras
    """Both take a while, so they wait until every game's rulebook has been found sound."""
    settings: Mapping[str, Setting] = field(default_factory=dict)
    """What a table may change, by dotted key."""
    printing: type[Printing] = Printing
    host: type[Host] | None = None
    """None if it cannot be played."""
    designed: Designed | None = None
    make_variant: Callable[[Preset], Variant] | None = None

    @property
    def id(self) -> str:
        return self.rulebook.id

    @cached_property
    def figures(self) -> Figures:
        return self.make_figures()

    @cached_property
    def extras(self) -> Extras:
        return self.make_extras()

    @cached_property
    def variants(self) -> list[Variant]:
        """They are told as changes to the original, which a club's own rules would muddle."""
        if self.rulebook.changes or not self.make_variant:
            return []
        return [self.make_variant(preset) for preset in self.extras.presets if preset["tag"]]

    def paper(self, edition: Edition) -> Printing:
        return self.printing(edition, self.rulebook, self.figures)


def built_in(book: Rulebook, rules: HouseRules) -> Package:
    """Gathers a game of ours, or one added by the five-file recipe, from the modules that are named after it."""
    content, engine = content_for(book.id), find_game(book.id)
    extras = getattr(content, "extras", None)
    return Package(
        rulebook=book,
        make_figures=lambda: Figures.of(content.figures(rules)),
        make_extras=partial(extras, rules) if extras else Extras,
        settings={key: setting for key, setting in SETTINGS.items() if game_of(key) == book.id},
        printing=getattr(part_of(book.id, "fieldmanual.publish.printed"), "PRINTING", Printing),
        host=host_class(engine),
        make_variant=partial(_variant, book.id, rules),
    )


def _variant(game: str, edition: HouseRules, preset: Preset) -> Variant:
    section: dict[str, Any] = {game.replace("-", "_"): from_mapping(preset["brief"]).section(game)}
    rules, content = replace(edition, **section), content_for(game)
    package = built_in(make_rulebook(game, read_yaml(f"rules/{game}.yml"), rules), rules)
    figures = getattr(content, "variant_figures", content.figures)
    package = replace(package, make_figures=lambda: Figures.of(figures(rules)), make_extras=Extras)
    venue = Venue(downloads=f"data/{preset['id']}", rules_page=preset["id"], has_variants=True)
    return Variant(preset, rules, package, tell(environment(), package.rulebook, package.figures, rules, venue))


Games = Sequence[Package | Rulebook]
FiguresById = Mapping[str, Mapping[str, Any]]


def as_packages(games: Games, rules: HouseRules, figures: FiguresById | None = None) -> list[Package]:
    """Released functions also take rulebooks, with their figures apart."""
    packages = [game if isinstance(game, Package) else built_in(game, rules) for game in games]
    given = figures or {}
    return [
        replace(each, make_figures=partial(Figures.of, given[each.id])) if each.id in given else each
        for each in packages
    ]
