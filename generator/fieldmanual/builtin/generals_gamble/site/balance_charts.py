"""The geometry of a chart; its template draws it."""

from collections.abc import Mapping, Sequence
from math import log2
from typing import Any

from fieldmanual.text.language import N_, _
from fieldmanual.text.words import decimal, percent

from ..studies.sweep import GOALS, Entry

_GOAL_CHARTS = {
    "turns": (N_("Turns in a game"), "at most", 40.0),
    "first_player": (N_("First player wins"), "at most", 0.75),
    "beats_most_kills": (N_("Skill: the advisor beats most kills"), "at least", 1.0),
    "defend_turns": (N_("Turns that are a Defend"), "at least", 0.4),
}
"""A title, the side of the goal that is good, and the end of the scale."""


def goal_charts(named: Mapping[str, Mapping[str, Any]]) -> list[dict[str, Any]]:
    """For each measure, a bar for each set of rules. One that runs off the scale is cut, and marked so."""
    charts = []
    for measure, (title, side, high) in _GOAL_CHARTS.items():

        def placed(value: float, measure: str = measure, high: float = high) -> dict[str, Any]:
            text = decimal(value, 0) if measure == "turns" else percent(value, 0)
            return {"text": text, "at": round(100 * min(value / high, 1), 1), "cut": value > high}

        goal, bars = GOALS[measure], []
        for name, figures in named.items():
            if estimate := figures[measure]:
                met = estimate["value"] <= goal if side == "at most" else estimate["value"] >= goal
                bar = {"name": name, "met": met, **placed(estimate["value"])}
                if measure == "turns" and figures["unfinished"]:
                    bar["text"] += "+"
                bars.append(bar)
        charts.append({"title": _(title), "side": side, "goal": placed(goal), "bars": bars})
    return charts


def sweep_chart(entries: Sequence[Entry]) -> dict[str, Any]:
    """Skill against length, on a scale that doubles."""

    def x(turns: float) -> float:
        return round(34 + 256 * log2(min(max(turns, 3), 200) / 3) / log2(200 / 3), 1)

    def y(skill: float) -> float:
        return round(170 - 160 * (max(skill, 0.5) - 0.5) / 0.5, 1)

    return {
        "dots": [
            {
                "x": x(entry["measured"]["turns"]),
                "y": y(entry["measured"]["beats_most_kills"]),
                "kind": "best" if not at else "final" if entry["final"] else "heat",
            }
            for at, entry in reversed(list(enumerate(entries)))
        ],
        "across": [(turns, x(turns)) for turns in (3, 6, 12, 25, 50, 100, 200)],
        "up": [(percent(skill / 10, 0), y(skill / 10)) for skill in range(5, 11)],
        "goal": {"x": x(GOALS["turns"]), "y": y(GOALS["beats_most_kills"])},
    }
