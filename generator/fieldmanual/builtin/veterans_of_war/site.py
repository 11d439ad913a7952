"""What only a build works out: the study of play, and some endgames."""

from dataclasses import replace
from functools import lru_cache

from fieldmanual.games.cards import letter
from fieldmanual.rulebook.figures import Figures, PlayingTime, in_minutes
from fieldmanual.text.language import cached_by_language

from .advisor import advisor, endgame, reserves
from .advisor.stakes import HeadCount, Score
from .figures import figures as plain_figures
from .game import RANK_OF
from .settings import VeteransRules
from .studies.simulation import veterans_figures

_SECONDS = {"battles": 3, "orderings": 20, "campaigns": 30}
"""For each. The rule source’s `timing` tells the reader of these."""
_ENDGAMES = (
    ("4 9 A", "A"),
    ("4* 9 A", "A"),
    ("4 7 8 J K A", "J K K A"),
    ("3 8 Q A", "10 A"),
    ("4 6 10 K A", "Q K A"),
    ("2* 5* 9 K A", "7 A"),
    ("3* 7* Q A A", "5 A A"),
)


def _endgame(mine: str, theirs: str, to_win: int) -> dict[str, object]:
    ours, enemy = reserves.parse_army(mine), reserves.parse_army(theirs)
    counts = endgame.choices(ours, enemy, HeadCount())
    most = min(counts, key=lambda held: (-counts[held], held))
    advised = advisor.rank_choices(advisor.Standoff(ours, enemy, Score(to_win)))[0].held
    return {
        "mine": _brief(ours),
        "theirs": _brief(enemy),
        "for_most": _brief(endgame.without(ours, most)),
        "most": counts[most],
        "to_win": _brief(endgame.without(ours, advised)),
    }


def _brief(soldiers: endgame.Soldiers) -> str:
    return ", ".join(letter(RANK_OF[card]) + ("" if fought else "*") for card, fought in soldiers)


_study = lru_cache(maxsize=4)(veterans_figures)


@cached_by_language
def figures(rules: VeteransRules) -> Figures:
    study = _study(rules)
    names = {
        "ranks": list(RANK_OF.values()),
        "endgames": [_endgame(*armies, rules.to_win) for armies in _ENDGAMES],
        "study": study,
    }
    seconds = sum(study["careful"][kind]["value"] * each for kind, each in _SECONDS.items())
    return replace(plain_figures(rules), names=names, times=[PlayingTime(2, in_minutes(seconds))])
