"""What simulation says about a set of General's Gamble rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from fieldmanual.players import intervals
from fieldmanual.players.cores import spread

from ..advisor import players
from ..advisor.advisor import MOVE_ONLY, SKIMMING, THOROUGH
from ..advisor.book import book_for
from ..advisor.costs import Costs
from ..advisor.players import Player, skimming_advisor
from ..advisor.solver import can_solve, defend_is_ruled_out, solver_for
from ..advisor.thumb import attack_by_thumb
from ..settings import GambleRules
from .simulated_games import Played, play, turns_to_clear

Tick = Callable[[], object]
"""Called as each figure is finished, for a progress bar."""
DEAL_SIZES = (1, 2, 3, 5, 7, 10, 13)
_KINDS_OF_CARD = 40
"""A long line repeats its cards, and like cards are weighed once."""
_ENGINE_WORK = 300
"""The rest of a turn, in the steps of a placement search, of which each card takes 3 to the power of the dice."""
_SIEGE_LIMIT, _USUAL_LIMIT = 0.7, 4
"""The longest game, as a share of the budget. Most games under lasting defense would reach any limit."""


class Budget(NamedTuple):
    """For each figure. Counted in turns rather than seconds, so that every machine gives the same figures."""

    turns: int
    turn_limit: int
    games: int | None = None
    """If given, it takes the place of `turns`."""

    def affords(self, rules: GambleRules) -> float:
        """A turn takes longer with more dice and more cards."""
        work, usual = (
            3**each.attack_dice * min(each.deal, _KINDS_OF_CARD) + _ENGINE_WORK for each in (rules, GambleRules())
        )
        # Under lasting defense each turn also weighs Attack against Defend.
        return float(self.turns * usual / work / (2 if rules.defense_stays else 1))

    def limit(self, rules: GambleRules) -> int:
        """Lower under slow rules, so that the few games that every figure needs cannot overrun the budget."""
        if self.games:
            return self.turn_limit
        return min(
            self.turn_limit,
            max(round(self.affords(rules) * (_SIEGE_LIMIT if rules.defense_stays else _USUAL_LIMIT)), 10),
        )


SAMPLE = Budget(3_000, 500)
REPORT = Budget(40_000, 2000)
STUDY = Budget(200_000, 2000)


Pair = tuple[Played, Played]
_FIRST_DEALS = 8


def _pair(rules: GambleRules, rival: Player | None, limit: int, deal: int) -> Pair:
    """One deal with its dice, twice: a rival changes places with the advisor, and between equals the other starts."""
    seats: Sequence[Player] = (skimming_advisor, rival or skimming_advisor)
    mirrored = play(rules, seats[::-1], str(deal), int(rival is None), turn_limit=limit)
    return play(rules, seats, str(deal), turn_limit=limit), mirrored


def _pairs(rules: GambleRules, budget: Budget, rival: Player | None, cores: int | None) -> list[Pair]:
    """Deal after deal, until the budget is spent."""
    work = partial(_pair, rules, rival, budget.limit(rules))
    if budget.games:
        return list(spread(work, range(ceil(budget.games / 2)), cores))
    pairs: list[Pair] = []
    spent, allowed = 0, budget.affords(rules)
    while len(pairs) < 2 or spent < allowed:
        # As many as look to be needed. Any that the budget does not reach are dropped.
        more = min(ceil((allowed - spent) * len(pairs) / spent), 20 * len(pairs)) if pairs else _FIRST_DEALS
        for pair in spread(work, range(len(pairs), len(pairs) + max(more, 1)), cores):
            if len(pairs) < 2 or spent < allowed:
                pairs.append(pair)
                spent += pair[0].turns + pair[1].turns
            if cores == 1 and len(pairs) >= 2 and spent >= allowed:
                break
    return pairs


def _of_equals(rules: GambleRules, budget: Budget, pairs: list[Pair]) -> dict[str, Any]:
    """An unfinished game has no winner, but its turns count: leaving them out would make endless rules look quick."""
    finished = [pair for pair in pairs if None not in (pair[0].winner, pair[1].winner)]
    costs = Costs(rules, ())

    def better_deal_wins(game: Played) -> float:
        first, second = (costs.of_line(line) for line in game.lines)
        return 0.5 if abs(first - second) < 1e-9 else game.winner == (second > first)

    return {
        "games": 2 * len(pairs),
        "turn_limit": budget.limit(rules),
        "unfinished": sum(game.winner is None for pair in pairs for game in pair),
        "turns": intervals.mean([(a.turns + b.turns) / 2 for a, b in pairs]),
        "first_player": intervals.paired_share([((a.winner == 0) + (b.winner == 1)) / 2 for a, b in finished]),
        "better_deal": intervals.paired_share([(better_deal_wins(a) + better_deal_wins(b)) / 2 for a, b in finished]),
        "defends": intervals.paired_share([(a.defenses > 0) / 2 + (b.defenses > 0) / 2 for a, b in pairs]),
    }


def self_play(rules: GambleRules, budget: Budget, cores: int | None = 1) -> dict[str, Any]:
    return _of_equals(rules, budget, _pairs(rules, budget, None, cores))


def advisor_beats(
    rules: GambleRules, rival: Player, budget: Budget, cores: int | None = 1
) -> intervals.Estimate | None:
    pairs = [(a.winner, b.winner) for a, b in _pairs(rules, budget, rival, cores)]
    return intervals.paired_share([((a == 0) + (b == 1)) / 2 for a, b in pairs if None not in (a, b)])


def essentials(rules: GambleRules, budget: Budget, cores: int | None = 1, tick: Tick = lambda: None) -> dict[str, Any]:
    """Length, fairness, the use of Defend, and skill."""
    pairs = _pairs(rules, budget, None, cores)
    tick()
    defended = intervals.ratio([(a.defenses + b.defenses, a.turns + b.turns) for a, b in pairs])
    skill = advisor_beats(rules, players.PLAYERS["most-kills"], budget, cores)
    tick()
    return _of_equals(rules, budget, pairs) | {"defend_turns": defended, "beats_most_kills": skill}


def clearing(rules: GambleRules, budget: Budget) -> dict[str, Any]:
    """Turns to clear a line by each way of placing dice, on the same deals."""
    attacks: dict[str, players.Attack] = {
        "advisor": partial(players.attack_as_advised, effort=MOVE_ONLY if book_for(rules) else SKIMMING),
        "thumb": attack_by_thumb,
        "most-kills": players.attack_for_most_kills,
        "random": players.attack_at_random,
    }
    runs: dict[str, list[int]] = {name: [] for name in attacks}
    spent = 0
    while spent < 4 * budget.affords(rules) or len(runs["advisor"]) < 2:
        seed = str(len(runs["advisor"]))
        for name, attack in attacks.items():
            runs[name].append(turns_to_clear(rules, attack, seed, budget.limit(rules)))
            spent += runs[name][-1]
    return {
        name: {
            "turns": intervals.mean(turns),
            "extra": intervals.mean([ours - best for ours, best in zip(turns, runs["advisor"])]),
            "unfinished": turns.count(budget.limit(rules)),
        }
        for name, turns in runs.items()
    }


def defend_in_last_card_duels(rules: GambleRules) -> float | None:
    """The share of one-against-one endgames, both cards face up and bare, in which Defend is best; None if unsolved."""
    if defend_is_ruled_out(1, rules):
        return 0.0
    lines = {rank: ((value, value),) for rank, value in rules.value.items()}
    if not all(can_solve(line, line, rules, THOROUGH.positions) for line in lines.values()):
        return None
    defended = 0
    for mine, copies in rules.deck.items():
        for theirs, others in rules.deck.items():
            wins = solver_for(rules).win_by_action(lines[mine], lines[theirs])
            if wins["defend"] > wins["attack"] + 1e-12:
                defended += copies * (others - 1 if mine == theirs else others)
    return defended / (rules.deck_size * (rules.deck_size - 1))


def balance(rules: GambleRules, budget: Budget, tick: Tick = lambda: None, cores: int | None = 1) -> dict[str, Any]:
    figures = essentials(rules, budget, cores, tick)
    figures["beats_random"] = advisor_beats(rules, players.PLAYERS["random"], budget, cores)
    tick()
    return figures | {
        "defend_ruled_out": defend_is_ruled_out(rules.deal, rules),
        "defend_in_duels": defend_in_last_card_duels(rules),
    }


def _variant(rules: GambleRules, **changes: Any) -> GambleRules | None:
    try:
        return replace(rules, **changes)
    except ValueError:
        return None


def strategy(rules: GambleRules, budget: Budget, cores: int | None = 1) -> dict[str, Any]:
    variants = {
        "deal": {size: _variant(rules, deal=size) for size in sorted({*DEAL_SIZES, rules.deal})},
        "jokers": {jokers: _variant(rules, jokers=jokers) for jokers in sorted({0, 2, 4, rules.jokers})},
    }
    distinct = {each for kind in variants.values() for each in kind.values() if each}
    played = {each: self_play(each, budget, cores) for each in distinct}
    return {
        "turn_limit": budget.limit(rules),
        "sampled": budget != STUDY,
        **{
            f"by_{key}": [{key: setting, **played[each]} for setting, each in kind.items() if each]
            for key, kind in variants.items()
        },
        "clearing": clearing(rules, budget),
        "beats_thumb": advisor_beats(rules, players.thumb_player, budget, cores),
        "defend_in_duels": defend_in_last_card_duels(rules),
    }
