"""The example house rules, with what each does to the game, for the pages that offer them."""

from functools import lru_cache
from itertools import takewhile
from typing import Any

from fieldmanual.api import picker
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.games.rules_file import from_mapping, load_rules
from fieldmanual.publish.charts import goal_charts, sweep_chart
from fieldmanual.publish.sources import EXAMPLES
from fieldmanual.tables.balance_report import balance_figures, report_rows
from fieldmanual.tables.gamble_studies import SAMPLE
from fieldmanual.tables.study_files import stored
from fieldmanual.words import decimal, percent

_FEATURED = {"dig-in": ("Defend matters", "medium"), "skirmish": ("Quick, for children", "easy")}
"""Offered on the rules page and in Play: in a few words, and the computer that it is played against."""
_ASKED = {
    "dig-in": ("make defense worth it", "Defend is useless", "a longer game", "more skill", "a variant"),
    "skirmish": ("for children", "a quick game", "an easier or simpler game", "young players", "a variant"),
}


@lru_cache(maxsize=16)
def _figures(rules: GambleRules) -> dict[str, Any]:
    return balance_figures(rules, SAMPLE)


def _effect(figures: dict[str, Any]) -> str:
    length = f"{'Over' if figures['unfinished'] else 'About'} {decimal(figures['turns']['value'], 0)} turns"
    defended = figures["defend_turns"]["value"]
    parts = [length, f"first player wins {percent(figures['first_player']['value'], 0)}"]
    return " · ".join([*parts, f"Defend on {percent(defended, 0)} of turns" if defended else "no use for Defend"])


def examples() -> list[dict[str, Any]]:
    """The featured ones first. A file's opening comment says what it is."""
    found = []
    for path in sorted(EXAMPLES.glob("*.toml"), key=lambda path: (path.stem not in _FEATURED, path.stem)):
        rules, lines = load_rules(path), path.read_text(encoding="utf-8").splitlines()
        figures, (tag, against) = _figures(rules.generals_gamble), _FEATURED.get(path.stem, ("", ""))
        data = picker.rules_data(rules)
        found.append(
            {
                **data,
                "brief": {key: value for key, value in data["brief"].items() if key != "title"},
                "file": path.name,
                "id": path.stem,
                "title": rules.title,
                "about": " ".join(line.lstrip("# ") for line in takewhile(lambda line: line.startswith("#"), lines)),
                "tag": tag,
                "against": against,
                "asked": _ASKED.get(path.stem, ()),
                "effect": _effect(figures),
                "warning": picker.warning(rules),
                "figures": figures,
                "report": report_rows([_figures(GambleRules()), figures]),
            }
        )
    return found


def trade_offs(edition: GambleRules) -> dict[str, Any]:
    original = _figures(GambleRules())
    named = {"Original": original} | {each["title"]: each["figures"] for each in examples()}
    own = {"This edition": _figures(edition)} if edition != GambleRules() else {}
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
