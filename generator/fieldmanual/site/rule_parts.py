"""The parts of a game's pages that depend on its rules.

The build renders them for the edition and its named variants, and the browser for any other rules.
"""

from collections.abc import Mapping
from typing import NamedTuple

from jinja2 import TemplatesNotFound

from fieldmanual.edition.builtin_games import folder_name
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.rulebook.brief_figures import card_back
from fieldmanual.rulebook.figures import Figures
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.templating import environment
from fieldmanual.site.passages import Passage, rule_passages


class Links(NamedTuple):
    """Where the parts may link to, from the game's pages."""

    downloads: str = "data"
    """The folder of its tables' files; empty if there are none."""
    rules_page: str = "rules"
    has_variants: bool = False


class RuleParts(NamedTuple):
    html: Mapping[str, str]
    """By page."""
    passages: list[Passage]
    data: Mapping[str, Mapping[str, object]]

    def files(self) -> dict[str, Mapping[str, object]]:
        """By name, as a page's script asks for them."""
        parts = {f"part-{page}": {"html": html} for page, html in self.html.items()}
        return {**self.data, **parts, "search": {"passages": self.passages}}


def render_rule_parts(rulebook: Rulebook, figures: Figures, house: HouseRules, links: Links) -> RuleParts:
    """A page has a part if there is a template for it in the game's rule-parts/, or in the shared one."""
    rules, html = house.section_of(rulebook.id), {}
    names = {**figures.template_names(), "rulebook": rulebook, "rules": rules, "links": links}
    names |= {"card_back": card_back(figures)}
    # Only rules that a table can change are ever printed from the page.
    pages = [*rulebook.pages, "print"] if rules else list(rulebook.pages)
    for page in pages:
        shared = f"rule-parts/{page}.html"
        try:
            template = environment().select_template([f"{folder_name(rulebook.id)}/{shared}", shared])
        except TemplatesNotFound:
            continue
        html[page] = template.render(names)
    return RuleParts(html, rule_passages(rulebook, figures, html, links.rules_page), figures.data)
