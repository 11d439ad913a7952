"""Seeded games of Veterans of War, through the real engine."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE
from fieldmanual.players import intervals
from fieldmanual.players.stored_studies import digest, stored

from .. import game as veterans
from ..advisor import advisor
from ..advisor.advisor import Policy
from ..game import FULL_ARMY, RANK_OF, Army, Pile, State
from ..settings import VeteransRules

CAMPAIGN_LIMIT = 50
SAMPLE_GAMES = 60


class Played(NamedTuple):
    final: State
    orderings: int
    scores: list[tuple[int, int]]
    """After each campaign but the last."""


def play(state: State, policies: Sequence[Policy], seed: str) -> Played:
    rng, orderings, scores = Random(seed), 0, []
    while (seat := veterans.to_act(state)) is not None and state.campaign <= CAMPAIGN_LIMIT:
        if state.phase == "shuffle" and state.campaign > 1:
            scores.append((len(state.armies[0].veterans), len(state.armies[1].veterans)))
        orderings += seat == 0
        if seat == CHANCE:
            state = veterans.apply(state, veterans.chance(state, rng))
        else:
            state = veterans.apply(state, advisor.send(policies[seat], veterans.view(state, seat), rng))
    return Played(state, orderings, scores)


def _with_veterans(retired: Pile) -> Army:
    return Army(fresh=tuple(sorted((Counter(FULL_ARMY) - Counter(retired)).elements())), veterans=retired)


def _red_wins(games: Sequence[Played]) -> intervals.Estimate | None:
    """A game that reaches the limit counts as half a win."""
    return intervals.proportion([0 in veterans.winners(g.final) if g.final.phase == "over" else 0.5 for g in games])


def _unfinished(games: Sequence[Played]) -> intervals.Estimate | None:
    return intervals.proportion([game.final.phase != "over" for game in games])


def _lengths(games: Sequence[Played]) -> dict[str, Any]:
    finished = [game for game in games if game.final.phase == "over"]
    return {
        "unfinished": len(games) - len(finished),
        "campaigns": intervals.mean([game.final.campaign for game in finished]),
        "battles": intervals.mean([game.final.battles for game in finished]),
        "orderings": intervals.mean([game.orderings for game in finished]),
    }


def study(rules: VeteransRules, games: int) -> dict[str, Any]:
    def run(name: str, red: Policy, black: Policy, armies: tuple[Army, ...] = (Army(), Army())) -> list[Played]:
        return [play(State(rules, armies), (red, black), f"{name}/{game}") for game in range(games)]

    lowest = advisor.hold_lowest
    careful = run("careful", lowest, lowest)
    retired = [Counter(card for army in game.final.armies for card in army.veterans) for game in careful]
    leads: dict[int, list[float]] = {}
    for game in careful:
        # One score a game, its first lead, so that the samples are independent.
        for red, black in [score for score in game.scores if score[0] != score[1]][:1]:
            leads.setdefault(abs(red - black), []).append(int(black > red) in veterans.winners(game.final))
    rivals = {
        "random": advisor.hold_any,
        "highest": advisor.hold_highest,
        "aces": advisor.hold_aces,
        "twos": advisor.spend_twos,
        "advisor": advisor.hold_as_advised,
    }
    matches = {name: run(name, policy, lowest) for name, policy in rivals.items()}
    head_start = min(4, rules.to_win - 1)
    low, high = (3, 3, 4, 4)[:head_start], (13, 13, 12, 12)[:head_start]
    return {
        "games": games,
        "campaign_limit": CAMPAIGN_LIMIT,
        "careful": _lengths(careful),
        "careless": _lengths(run("careless", advisor.hold_any, advisor.hold_any)),
        "retire": {rank: intervals.mean([count[card] for count in retired]) for card, rank in RANK_OF.items()},
        "leads": [{"lead": lead, "wins": intervals.proportion(won)} for lead, won in sorted(leads.items()) if won[19:]],
        "against_lowest": {name: _red_wins(played) for name, played in matches.items()},
        "stalled": {name: _unfinished(played) for name, played in matches.items()},
        "low_veterans": {
            "low": [RANK_OF[card] for card in low],
            "high": [RANK_OF[card] for card in high],
            "wins": _red_wins(run("low", lowest, lowest, (_with_veterans(low), _with_veterans(high)))),
        },
    }


def veterans_figures(rules: VeteransRules) -> dict[str, Any]:
    """The stored study, or a small one for rules that have none."""
    return stored("veterans", rules) or study(rules, SAMPLE_GAMES)


def fingerprint(rules: VeteransRules) -> str:
    """Of a small sample, which changes if the code that the stored study ran does."""
    return digest(study(rules, 2))
