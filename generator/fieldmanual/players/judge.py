"""The one judge of a designer's game, for the computer, Hint, the meter, the review and the playtest."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from fieldmanual.games.contract import Event, Game, Setup
from fieldmanual.games.referee import Sight
from fieldmanual.players.fitted import Fitted
from fieldmanual.players.look_ahead import Chances, Search, looked_ahead
from fieldmanual.players.model import MoveModel, StateModel, shares_of
from fieldmanual.players.network import Network, Scorer, stored_length
from fieldmanual.players.solution import Solution

_STATES_WITH_LUCK, _STATES_WITHOUT, _STATES_WHEN_SOLVED = 40, 120, 2_000
"""How many a look ahead may take in. They are counted and not timed, so that a seed gives the same game anywhere."""


class Rating(NamedTuple):
    worths: dict[Event, float]
    """For ranking. A certain result lies just past 0 or 1, and the further the sooner it comes."""
    is_exact: bool

    @property
    def best(self) -> Event:
        return max(self.worths, key=self.worths.__getitem__)

    def chance(self, move: Event) -> float:
        return _as_chance(self.worths[move], self.is_exact)


def _as_chance(worth: float, is_exact: bool) -> float:
    """Only what is known to be certain is 0 or 1."""
    margin = 0 if is_exact or not 0 <= worth <= 1 else 1e-6
    return min(max(worth, margin), 1 - margin)


class Judge:
    """For one size of table."""

    def __init__(
        self,
        engine: Game[Any],
        setup: Setup,
        fitted: Fitted,
        network: Callable[[Sequence[int], bytes], Scorer] = Network,
    ) -> None:
        about, data = fitted
        self.about = about
        self._engine, self._players = engine, setup.players
        self._for_moves: MoveModel | None = None
        if "solved" in about:
            self._solution = Solution(data)
            self._search = Search(engine, setup.players, _STATES_WHEN_SOLVED, self._looked_up, self._as_if_even)
            return
        vocabulary, sizes = about["for_states"]["vocabulary"], about["for_states"]["sizes"]
        model = StateModel(engine, vocabulary, setup.cards, network(sizes, data[: stored_length(sizes)]))
        if layers := about.get("for_moves"):
            own = network(layers["sizes"], data[stored_length(sizes) :])
            self._for_moves = MoveModel(layers["vocabulary"], setup.cards, own)
        most = 0 if layers else _STATES_WITH_LUCK if about["has_luck"] else _STATES_WITHOUT
        self._search = Search(engine, setup.players, most, lambda _: None, lambda at: model.chances(at, setup.players))

    def _looked_up(self, state: object) -> Chances | None:
        worth = self._solution.worth(state)
        return None if worth is None else (worth, 1 - worth)[: self._players]

    def _as_if_even(self, states: Sequence[object]) -> list[Chances]:
        """Far beyond a missed win, where the table does not go."""
        return [[0.5] * self._players] * len(states)

    @property
    def hides(self) -> bool:
        return self._for_moves is not None

    def rated(self, sight: Sight) -> Rating | None:
        """None in a position with secrets, of a game that never had any while it was learned."""
        assert sight.seat is not None
        if self._for_moves:
            chances = self._for_moves.chances(sight.view, sight.moves, sight.seat, self._players)
            return Rating(dict(zip(sight.moves, chances)), is_exact=False)
        if sight.state is None:
            return None
        found, is_exact = looked_ahead([self._engine.apply(sight.state, move) for move in sight.moves], self._search)
        return Rating({move: own[sight.seat] for move, own in zip(sight.moves, found)}, is_exact)

    def chances(self, state: object) -> list[float]:
        """By seat, for someone who sees every card. It is for after the game."""
        if self._engine.to_act(state) is None:
            return shares_of(self._engine.winners(state), self._players)
        (found,), is_exact = looked_ahead([state], self._search)
        return [_as_chance(each, is_exact) for each in found]
