"""All that is particular to one game, in one object. The site knows a game only through this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import SETTINGS, HouseRules, game_of
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.games.components import NO_COMPONENTS, Components
from fieldmanual.games.settings import Setting
from fieldmanual.paper.automatic import AutomaticPrinting
from fieldmanual.paper.printing import Printing
from fieldmanual.rulebook.figures import Extras, Figures, Preset
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.text.words import labelled


class Variant(NamedTuple):
    """A named set of rules for one game, which has pages and paper of its own."""

    preset: Preset
    rules: HouseRules
    game: "LoadedGame"

    def paper(self, edition: Edition) -> Printing:
        title, rulebook = self.preset["title"], self.game.rulebook
        named = replace(rulebook, title=labelled(rulebook.title, title))
        return self.game.printing(edition._replace(rules=self.rules, variant=title), named, self.game.figures)


@dataclass(frozen=True)
class LoadedGame:
    rulebook: Rulebook
    make_figures: Callable[[], Figures]
    make_extras: Callable[[], Extras] = Extras
    """Both take a while, so they wait until every game's rulebook has been found sound."""
    make_variant: Callable[[Preset], Variant] | None = None
    printing: type[Printing] = AutomaticPrinting
    playable: bool = False
    engine: TriedEngine | None = None
    """A game.py that runs behind the referee. The build holds only its source."""
    awaits_games: bool = False
    """This draft lacks a figure that comes from playing it."""
    question: str = ""
    """What its Ask page opens on. Empty if it is to have no such page."""
    deck: Mapping[int, int] = field(default_factory=dict)
    """The copies of each value, for questions about its cards."""
    components: Components = field(default_factory=NO_COMPONENTS.copy)
    """Its own cards and dice, as they are published."""
    scripts: Path | None = None
    """The folder of its own scripts and style sheets."""
    front_matter: Mapping[str, int | str] | None = None
    """Settings that no table can change."""
    language: str = ""
    """That of its text, if it names one."""
    digest: str = ""
    """Of all that was read from a folder outside this package."""
    report: Sequence[str] = ()
    """For its designer: which files were taken, and what is wrong in them."""
    flaws: int = 0
    """How many of those a reader would notice."""

    @property
    def id(self) -> str:
        return self.rulebook.id

    @property
    def is_builtin(self) -> bool:
        """Only for what follows from who made it: the licence, and the site's name, colour, languages and manual."""
        return not self.digest

    @property
    def settings(self) -> dict[str, Setting]:
        """What a table may change, by dotted key."""
        return {key: setting for key, setting in SETTINGS.items() if game_of(key) == self.id}

    @cached_property
    def figures(self) -> Figures:
        return self.make_figures()

    @cached_property
    def extras(self) -> Extras:
        return self.make_extras()

    @cached_property
    def variants(self) -> list[Variant]:
        """They are described as changes to the original, which a club's own rules would muddle."""
        if self.rulebook.changes or not self.make_variant:
            return []
        return [self.make_variant(preset) for preset in self.extras.presets if preset["tag"]]

    def paper(self, edition: Edition) -> Printing:
        return self.printing(edition, self.rulebook, self.figures)
