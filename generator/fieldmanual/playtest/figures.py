"""All that a playtest measures under one set of settings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TypedDict

from fieldmanual.game_code.matches import Table
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.players import intervals
from fieldmanual.players.fitted import About, Contest, Exact, Method
from fieldmanual.players.intervals import Estimate
from fieldmanual.players.levels import EASY, HARD, MEDIUM
from fieldmanual.players.simulation import OWN, STEP_LIMIT, Match, Outcome, Scores, decided, scored, shares_with_draws
from fieldmanual.playtest.cards import CardFigures, card_figures, never_drawn

_MOST_KINDS, _LONGER_GAMES = 10, 20
"""Weak or hampered play is stopped at so many times the usual length."""


class Simulated(Scores):
    game: str
    title: str
    players: list[str]
    seed: int
    method: Method
    solved: Exact | None


class Opponent(TypedDict):
    name: str
    is_own: bool
    wins: Estimate | None
    """Of one best player among them. With a lone player, their own."""


class Kind(TypedDict):
    name: str
    per_game: Estimate | None
    wins_without: Estimate | None
    """Of a player who makes it only when there is no other move."""


class Weaker(TypedDict):
    name: str
    first_player: Estimate | None
    turns: Estimate | None
    unfinished: int
    cards: list[CardFigures]


class Studied(Simulated):
    values: dict[str, int | str]
    seats: list[Estimate | None]
    """In order of play."""
    lengths: list[tuple[int, int]]
    """A number of turns, and how many games took it."""
    even_share: Estimate | None
    """What the best player gets against itself."""
    opponents: list[Opponent]
    cards: list[CardFigures]
    kinds: list[Kind]
    weaker: list[Weaker]
    has_luck: bool
    error: float | None
    roll_outs: Contest | None


def simulated(game: str, title: str, players: Sequence[str], seed: int, about: About, scores: Scores) -> Simulated:
    method, solved = about["method"], about.get("solved")
    return Simulated(game=game, title=title, players=list(players), seed=seed, method=method, solved=solved, **scores)


def _share(games: Sequence[Outcome]) -> Estimate | None:
    return intervals.proportion([shares_with_draws(game)[0] for game in games])


class Study:
    def __init__(self, engine: TriedEngine, table: Table, players: int, seed: int, games: int, label: str) -> None:
        self._engine, self._table, self._players, self._seed = engine, table, players, seed
        self._games, self._label, self._limit = games, label, STEP_LIMIT
        self._own_cards = list(engine.tried.design.setup().cards)

    def _match(self, first: str, others: str) -> Match:
        return Match([first, *[others] * (self._players - 1)], self._seed, self._limit)

    def _played(self, match: Match, about: str, share_of_games: float = 1) -> list[Outcome]:
        return self._table.played(match, max(round(self._games * share_of_games), 1), f"{self._label}{about}")

    def _opponent(self, name: str) -> Opponent:
        match = self._match(name if self._players == 1 else HARD, name)
        shown = name.removeprefix(OWN)
        return Opponent(name=shown, is_own=shown != name, wins=_share(self._played(match, f"against {shown}")))

    def _kinds(self, best: Sequence[Outcome]) -> list[Kind]:
        tallies = [game.tally for game in best if game.tally]
        made = sum((each.made for each in tallies), Counter[str]())
        names = sorted({kind for each in tallies for kind in each.kinds_offered}, key=lambda kind: (-made[kind], kind))
        tried = [kind for kind in names if any(kind in each.had_a_choice for each in tallies)][:_MOST_KINDS]

        def without(kind: str) -> Estimate | None:
            return _share(self._played(self._match(HARD, HARD)._replace(denied_kind=kind), f"without {kind}"))

        return [
            Kind(
                name=kind,
                per_game=intervals.mean([each.made[kind] for each in tallies]),
                wins_without=without(kind) if kind in tried else None,
            )
            for kind in names
        ]

    def _weaker(self, level: str) -> Weaker:
        games = self._played(self._match(level, level)._replace(tallied=True), f"{level} players")
        scores, cards = scored(games), card_figures([], games, [])
        first, turns, unfinished = scores["first_player"], scores["turns"], scores["unfinished"]
        return Weaker(name=level, first_player=first, turns=turns, unfinished=unfinished, cards=cards)

    def studied(self, title: str, values: Mapping[str, int | str]) -> Studied:
        players, about, among_equals = self._players, self._table.about, self._match(HARD, HARD)
        best = self._played(among_equals._replace(tallied=True), "best players")
        self._limit = min(round(_LONGER_GAMES * fmean(game.steps for game in best)), STEP_LIMIT)
        denial = self._match(HARD, HARD)._replace(deniable_cards=never_drawn(best))
        denials = self._played(denial, "without some cards", 2) if len(denial.deniable_cards) > 1 else []
        won = decided(best)
        return Studied(
            **simulated(self._engine.tried.design.id, title, among_equals.players, self._seed, about, scored(best)),
            values=dict(values),
            seats=[
                intervals.proportion([game.shares[(game.first + after) % players] for game in won])
                for after in range(players)
            ],
            lengths=sorted(Counter(game.turns for game in best).items()),
            even_share=_share(best) if players == 1 else intervals.exactly(1 / players),
            opponents=list(
                map(self._opponent, [MEDIUM, *(OWN + name for name in self._engine.strategies or ()), EASY])
            ),
            cards=card_figures(self._own_cards, best, denials),
            kinds=self._kinds(best),
            weaker=[self._weaker(MEDIUM), self._weaker(EASY)],
            has_luck=about["has_luck"],
            error=about.get("error"),
            roll_outs=about.get("roll_outs"),
        )
