"""What a game adds to its rulebook: worked examples, tables of odds, and ready-made house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypedDict

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import require
from fieldmanual.graphics.art import Art, card, die
from fieldmanual.play.messages import Fate, Rules
from fieldmanual.rulebook.prose import Spans, spans_of
from fieldmanual.tables.table import Table
from fieldmanual.text.language import ngettext


class Exhibit(NamedTuple):
    """One card in a worked example, with what lies on it."""

    card: Art
    dice: tuple[Art, ...] = ()
    result: str = ""
    fate: Fate | Literal[""] = ""
    case: str = ""
    """Which of several cases it shows."""


class Example(NamedTuple):
    exhibits: list[Exhibit]
    caption: str
    after: Sequence[Exhibit] = ()
    """The same cards afterwards, where the `exhibits` show them before."""


class CardOdds(NamedTuple):
    """The back of a player's card."""

    table: Table
    foot: str
    bars: Table | None = None
    """One column of chances against a face-down card, to go beside the table."""


class PlayingTime(NamedTuple):
    players: int
    minutes: int
    short: int | None = None
    """The minutes of a short game, where there is one."""

    @property
    def words(self) -> Spans:
        holes = self._asdict()
        if self.short and self.short != self.minutes:
            said = ngettext(
                "**{players} players:** about {count} minute, or {short} for the short game.",
                "**{players} players:** about {count} minutes, or {short} for the short game.",
                self.minutes,
                **holes,
            )
        else:
            said = ngettext(
                "**{players} players:** about {count} minute.",
                "**{players} players:** about {count} minutes.",
                self.minutes,
                **holes,
            )
        return spans_of(said)


def in_minutes(seconds: float) -> int:
    """To the nearest five, once that is no more than a third of it."""
    minutes = seconds / 60
    return max(round(minutes), 1) if minutes < 7.5 else 5 * round(minutes / 5)


@dataclass(frozen=True)
class Figures:
    tables: Sequence[Table]
    cheat_tables: Sequence[Table]
    emblem: Sequence[Art]
    """Two cards or dice, which stand for the game."""
    data: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """JSON files for its scripts, by name."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Other files for its data folder."""
    hand: Sequence[Art] = ()
    toss: Sequence[Art] = ()
    """Cards and dice for a cover, where there is room for more than the emblem."""
    worked: bool = False
    """Whether `data` has the working of each table."""
    names: Mapping[str, object] = field(default_factory=dict)
    """Whatever else the game's own pages use."""
    leading: Sequence[str] = ()
    """The ids of the tables that a player needs most, if the odds page is to fold the others away."""
    card_odds: CardOdds | None = None
    times: Sequence[PlayingTime] = ()

    def __post_init__(self) -> None:
        ids = [table.id for table in self.tables]
        for table in (*self.tables, *self.cheat_tables):
            require(ids.count(table.id) <= 1, f'Two tables have the id "{table.id}".')
            for row in table.rows:
                whole = len(row.cells) == len(table.columns)
                require(whole, f'In the table "{table.id}", the row "{row.label}" needs a figure for each column.')
        require(bool(self.emblem), "A game needs an emblem: two cards or dice.")

    def by_id(self) -> dict[str, Table]:
        return {table.id: table for table in self.tables}

    def template_names(self) -> dict[str, object]:
        return {**vars(self), **self.names}


NO_FIGURES = Figures([], [], emblem=[card(UNKNOWN), die(5, 6)])


class Preset(TypedDict):
    """A ready-made set of house rules, as any page offers it. A game's own pages may know more of it."""

    id: str
    title: str
    about: str
    brief: Rules
    effect: str
    warning: str
    tag: str
    """A few words, if it is offered as another way to play."""
    against: str
    asked: Sequence[str]
    """Other words for it, for search."""


@dataclass(frozen=True)
class Extras:
    """What a game adds to the site outside its own folder."""

    presets: Sequence[Preset] = ()
    pages: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """By path: the names for its template, which has that name among the game's pages."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    engine_files: Mapping[str, bytes] = field(default_factory=dict)
    """For the browser's Python, by their path in its package."""
