"""Everything that the pages say about one game under one set of rules.

The build runs this for the edition and its named variants, and the browser for any other rules.
"""

from collections.abc import Mapping
from typing import NamedTuple

from jinja2 import Environment, TemplatesNotFound

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.graphics import art
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.brief_figures import card_back
from fieldmanual.rulebook.figures import Figures
from fieldmanual.site.passages import Passage, told_passages


class Venue(NamedTuple):
    """Where a telling is going to be shown."""

    downloads: str = "data"
    """The folder of its tables' files, from the game's pages; empty if there are none."""
    rules_page: str = "rules"
    has_variants: bool = False


class Telling(NamedTuple):
    parts: Mapping[str, str]
    """By page: the HTML of the part that follows the rules."""
    passages: list[Passage]
    data: Mapping[str, Mapping[str, object]]

    def files(self) -> dict[str, Mapping[str, object]]:
        """By name, as a page's script asks for them."""
        parts = {f"told-{page}": {"html": html} for page, html in self.parts.items()}
        return {**self.data, **parts, "search": {"passages": self.passages}}


def tell(jinja: Environment, book: Rulebook, figures: Figures, rules: HouseRules, venue: Venue) -> Telling:
    """A page has a part if there is a template for it in templates/told/."""
    section, parts = rules.section(book.id), {}
    names = {**figures, "book": book, "rules": section, "venue": venue, "card_back": card_back(figures)}
    names["face_down"] = art.card(UNKNOWN)
    # Only rules that a table can change are ever printed from the page.
    for page in (*book.pages, "print") if section else book.pages:
        try:
            template = jinja.select_template([f"told/{book.id}/{page}.html", f"told/any-game/{page}.html"])
        except TemplatesNotFound:
            continue
        parts[page] = template.render(names)
    return Telling(parts, told_passages(book, parts, venue.rules_page), figures.data)
