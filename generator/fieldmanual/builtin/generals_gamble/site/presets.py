"""The example house rules, with what each does to the game, for the pages that offer them."""

from functools import lru_cache
from typing import Any

from fieldmanual.edition.example_rules import title_and_about
from fieldmanual.edition.rules_file import from_mapping, load_rules
from fieldmanual.files.paths import EXAMPLES
from fieldmanual.play import picker
from fieldmanual.players.stored_studies import stored
from fieldmanual.text.language import N_, _, items, pgettext
from fieldmanual.text.words import in_turns, percent

from ..settings import GambleRules
from ..studies.balance_report import balance_figures, report_rows
from ..studies.measures import SAMPLE
from .balance_charts import goal_charts, sweep_chart

_FEATURED = {"dig-in": (N_("Defend matters"), "medium"), "skirmish": (N_("Quick, for children"), "easy")}
"""Offered on the rules page and in Play: in a few words, and the computer that it is played against."""


def _asked(variant: str) -> list[str]:
    questions = {
        "dig-in": pgettext(
            "list: questions", "make defense worth it; Defend is useless; a longer game; more skill; a variant"
        ),
        "skirmish": pgettext(
            "list: questions",
            "for children; a quick game; an easier or simpler game; young players; a variant; a quick version; "
            "for little ones; can a five year old play",
        ),
    }
    return items(questions.get(variant, ""))


@lru_cache(maxsize=16)
def _figures(rules: GambleRules) -> dict[str, Any]:
    return balance_figures(rules, SAMPLE)


def _effect(figures: dict[str, Any]) -> str:
    turns = in_turns(figures["turns"]["value"], 0)
    length = _("Over {turns}", turns=turns) if figures["unfinished"] else _("About {turns}", turns=turns)
    first = _("first player wins {chance}", chance=percent(figures["first_player"]["value"], 0))
    defended = figures["defend_turns"]["value"]
    defend = _("Defend on {chance} of turns", chance=percent(defended, 0)) if defended else _("no use for Defend")
    return " · ".join([length, first, defend])


def examples() -> list[dict[str, Any]]:
    """The featured ones first."""
    found = []
    for path in sorted(EXAMPLES.glob("*.toml"), key=lambda path: (path.stem not in _FEATURED, path.stem)):
        rules, (title, about) = load_rules(path), title_and_about(path)
        figures, (tag, against) = _figures(rules.section(GambleRules)), _FEATURED.get(path.stem, ("", ""))
        data = picker.rules_data(rules)
        found.append(
            {
                **data,
                "brief": {key: value for key, value in data["brief"].items() if key != "title"},
                "file": path.name,
                "id": path.stem,
                "title": _(title),
                "about": _(about),
                "tag": _(tag),
                "against": against,
                "asked": _asked(path.stem),
                "effect": _effect(figures),
                "warning": picker.warning(rules),
                "figures": figures,
                "report": report_rows([_figures(GambleRules()), figures]),
            }
        )
    return found


def trade_offs(edition: GambleRules) -> dict[str, Any]:
    original = _figures(GambleRules())
    named = {_("Original"): original} | {each["title"]: each["figures"] for each in examples()}
    own = {_("This edition"): _figures(edition)} if edition != GambleRules() else {}
    swept = stored("sweep", GambleRules()) or []
    finalists = [
        entry | {"said": picker.changes(from_mapping({"generals_gamble": entry["changes"]}))}
        for entry in swept
        if entry["final"]
    ]
    return {
        "own_report": report_rows([original, *own.values()]) if own else None,
        "goal_charts": goal_charts(named | own),
        "sweep_chart": sweep_chart(swept) if swept else None,
        "swept": swept,
        "finalists": finalists,
    }
