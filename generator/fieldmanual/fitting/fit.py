"""Making a game's judge: solve the game if that can be done, and otherwise learn it."""

from collections.abc import Sequence

import numpy as np

from fieldmanual.fitting.learner import Learner
from fieldmanual.fitting.learning import learn
from fieldmanual.fitting.measuring import against_roll_outs, error_of, usual_loss
from fieldmanual.fitting.progress import Task, Work
from fieldmanual.fitting.self_play import Networks
from fieldmanual.fitting.solving import solved
from fieldmanual.fitting.vocabulary import Sample, sampled, vocabulary
from fieldmanual.games.contract import Setup
from fieldmanual.games.referee import RefereedGame, refereed
from fieldmanual.players.fitted import MOST_BYTES, About, Fitted, Layers, groups_of_tables, with_open_tables
from fieldmanual.players.judge import Judge
from fieldmanual.players.model import MoveModel, StateModel
from fieldmanual.players.network import stored_length

_UNITS = (64, 32)
_MOST_BYTES_A_NETWORK, _SPARE_BYTES = 60_000, 3_000


def quick_judge(game: RefereedGame, players: int, packed: bytes) -> Judge:
    """It reads its networks with NumPy."""
    return Judge(game.engine, game.design.setup()._replace(players=players), Fitted.unpacked(packed), Learner.restored)


def fit(game: RefereedGame, task: Task) -> Work[Fitted]:
    setups, players = [game.design.setup()._replace(players=each) for each in task.tables], task.tables.start
    exact = (yield from solved(game.engine, setups[0], task.effort)) if task.may_solve and players <= 2 else None
    if exact:
        about = About(method="solved", has_luck=exact.has_luck, has_draws=exact.has_draws, usual_loss=0)
        about["solved"] = {"first_player": exact.first_player, "states": exact.states}
        fitted = Fitted(about, exact.entries)
        game = refereed(with_open_tables(game.design, {players: about}), game.engine)
    else:
        fitted = yield from _learned(game, setups, task.effort)
    judge = quick_judge(game, players, fitted.packed())
    fitted.about["usual_loss"] = judge.about["usual_loss"] = yield from usual_loss(game, judge, players)
    if not exact:
        fitted.about["roll_outs"], are_stronger = yield from against_roll_outs(game, judge, players, task.effort)
        fitted.about["method"] = "roll-outs" if are_stronger else "learned"
    return fitted


def _learned(game: RefereedGame, setups: Sequence[Setup], effort: float) -> Work[Fitted]:
    engine, cards, rng = game.engine, setups[0].cards, np.random.default_rng(0)
    samples = yield from sampled(engine, setups, effort)
    networks_in_all = len(groups_of_tables(game.design.fewest, game.design.most)) * (2 if samples.hides else 1)

    def untrained(own: Sequence[Sample], outputs: int) -> Work[tuple[Layers, Learner]]:
        sizes = [*_UNITS, outputs]
        room = min(MOST_BYTES // networks_in_all, _MOST_BYTES_A_NETWORK) - stored_length([0, *sizes]) - _SPARE_BYTES
        words, means = yield from vocabulary(own, cards, room, 2 * _UNITS[0])
        return Layers(vocabulary=words, sizes=[len(means), *sizes]), Learner.untrained(means, sizes, rng)

    about = About(method="learned", has_luck=samples.has_luck, has_draws=False, usual_loss=0)
    about["for_states"], for_states = yield from untrained(samples.states, max(setups[-1].players, 2))
    networks = Networks(StateModel(engine, about["for_states"]["vocabulary"], cards, for_states), for_states)
    if samples.hides:
        about["for_moves"], for_moves = yield from untrained(samples.choices, 1)
        moves = MoveModel(about["for_moves"]["vocabulary"], cards, for_moves)
        networks = networks._replace(moves=moves, for_moves=for_moves)
    learners = [each for each in (for_states, networks.for_moves) if each]
    about["has_draws"] = yield from learn(engine, setups, networks, effort)
    # With no luck, all its fresh games would be one game.
    if samples.has_luck and (error := (yield from error_of(game, setups, networks, effort))) is not None:
        about["error"] = error
    return Fitted(about, b"".join(each.stored() for each in learners))
