"""A small sample of each stored study. If the code that a study ran changes, so does its sample."""

from collections.abc import Callable
from dataclasses import replace

from fieldmanual.players.stored_studies import digest, store

from ..advisor import players
from ..advisor.advisor import AT_ONCE, Advisor
from ..advisor.open_lines import defense_choices, open_card
from ..advisor.solver import Solver
from ..engine import State, view
from ..position import from_text, from_view
from ..settings import GambleRules
from . import game_length, measures, players_questions, sweep
from .measures import Budget
from .simulated_games import dealt, play, play_on

_FEW = Budget(250, 40)


def _balance(rules: GambleRules) -> object:
    rivals = (players.PLAYERS["most-kills"], players.PLAYERS["random"])
    games = [
        play(rules, (players.skimming_advisor, rival), "sample", turn_limit=_FEW.turn_limit)[:3] for rival in rivals
    ]
    return [measures.essentials(rules, _FEW), games]


def _strategy(rules: GambleRules) -> object:
    return [measures.clearing(rules, _FEW), measures.self_play(replace(rules, deal=7), _FEW)]


def _calibration(rules: GambleRules) -> object:
    views: list[State] = []
    play(rules, [players.PLAYERS["advisor"]] * 2, "sample", watch=views.append, turn_limit=8)
    defended = [from_text(rules, [enemy], "Q 9+2 (7)", "") for enemy in ("K+3 ?", "J+3 9+2 5 ?", "?+5 8+1 ? 4 ?")]
    positions = [*map(from_view, views), *defended]
    return [round(max(Advisor(position, AT_ONCE).decide().wins.values()), 3) for position in positions]


def _lasting(rules: GambleRules) -> object:
    position = from_text(rules, ["K+3 9"], "Q+4 10+5", "")
    return [Advisor(position, effort).decide().wins for effort in (AT_ONCE, AT_ONCE._replace(positions=1000))]


def _at_tables(rules: GambleRules) -> object:
    advisor = players.PLAYERS["advisor"]
    tables = (2, False), (3, False), (4, False), (3, True)
    starts = [dealt(replace(rules, deal=6), "sample", 0, size, short) for size, short in tables]
    ends = [play_on(start, [advisor] * len(start.lines), "sample", turn_limit=4)[0] for start in starts]
    advisors = [Advisor(from_view(view(end, end.seat)), AT_ONCE) for end in ends]
    return [[round(chance, 3) for chance in each.chances(each.decide())] for each in advisors]


def _defend(rules: GambleRules) -> object:
    mine, enemy = (open_card(9, 4, rules), open_card(13, 0, rules)), (open_card(7, 0, rules), open_card(12, 0, rules))
    return [Solver(rules).win(mine, enemy), sorted(defense_choices(mine, rules).results)]


SAMPLES: dict[str, Callable[[GambleRules], object]] = {
    "balance": _balance,
    "strategy": _strategy,
    "calibration": _calibration,
    "lasting": _lasting,
    "defend": _defend,
    "forecast": _at_tables,
    "tables": _at_tables,
    "length": lambda rules: game_length.lengths(rules, Budget(700, 200)),
    "sweep": lambda _: sweep.sweep(list(sweep.candidates())[::50], _FEW, finalists=0, cores=1),
    "questions": lambda rules: players_questions.questions(rules, 4),
}


def fingerprint(name: str, rules: GambleRules) -> str:
    return digest(SAMPLES[name](rules))


def store_study(name: str, rules: GambleRules, figures: object) -> None:
    store(name, rules, figures, fingerprint(name, rules))
