"""Which facts of a game a network is given, going by games played at random."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from fieldmanual.fitting.learner import Floats
from fieldmanual.fitting.progress import Progress, Work
from fieldmanual.games.components import ByName, Card
from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.referee import moves_in
from fieldmanual.games.state_fields import parts_of
from fieldmanual.players.features import ANY_ITEM, IS, LENGTH, Reader, Shape, Split, Vocabulary, fields_of
from fieldmanual.players.model import seat_to_read_from

_STEPS, _LONGEST_GAME, _SAMPLES = 30_000, 2_000, 1_500
_FEW_VALUES, _FEW_IN_A_LIST, _FEWEST_SEEN = 13, 60, 2
"""A number with so few values gets a mark for each, besides its amount."""
_MARK, _AMOUNT = 0.5, 1.0
"""How strongly each kind of fact is given."""


class Sample(NamedTuple):
    shown: object
    """A state, or the mover's view of one."""
    actor: int
    players: int
    move: Event | None = None


class Samples(NamedTuple):
    states: list[Sample]
    choices: list[Sample]
    hides: bool
    """Whether a view is ever less than the state."""
    has_luck: bool


def sampled(engine: Game[Any], setups: Sequence[Setup], effort: float) -> Work[Samples]:
    rng, states, choices, hides = Random(0), list[Sample](), list[Sample](), False
    steps = max(_STEPS * effort, _SAMPLES)
    for number in range(round(steps)):
        setup = setups[number % len(setups)]
        state = engine.start(setup)
        for _ in range(_LONGEST_GAME):
            if (actor := engine.to_act(state)) is None:
                break
            states.append(Sample(state, actor, setup.players))
            event = engine.chance(state, rng) if actor == CHANCE else rng.choice(moves_in(engine, state))
            if actor != CHANCE:
                view = engine.view(state, actor)
                hides |= type(view) is not type(state) or view != state
                choices.append(Sample(view, actor, setup.players, event))
            state = engine.apply(state, event)
            yield Progress("trying it", len(states) / steps)
        if len(states) > steps and number >= len(setups):
            break
    count = round(_SAMPLES * effort**0.5)
    has_luck = any(each.actor == CHANCE for each in states)
    states, choices = (rng.sample(each, min(len(each), count)) for each in (states, choices))
    return Samples(states, choices, hides, has_luck)


def _named_values(sample: Sample) -> dict[str, object]:
    kind = f"[{type(sample.move).__name__}]"
    return fields_of(sample.shown) | {kind + name: each for name, each in (parts_of(sample.move) or {}).items()}


def _shape(samples: Sequence[Sample]) -> Shape:
    by_field: defaultdict[str, list[tuple[object, Sample]]] = defaultdict(list)
    for sample in samples:
        for name, value in _named_values(sample).items():
            by_field[name].append((value, sample))
    shape = Shape(per_seat=[], seats=[], mover="", boards=[])
    for name, seen in by_field.items():
        lengths = [(len(value), each.players) for value, each in seen if type(value) in (tuple, list) and value]  # type: ignore[arg-type]
        if lengths and all(length == players > 1 for length, players in lengths):
            shape["per_seat"].append(name)
        if all(value is None or (type(value) is int and -1 <= value < each.players) for value, each in seen):
            shape["seats"].append(name)
            if all(each.actor in (CHANCE, value) for value, each in seen):
                shape["mover"] = name
    return shape


def _facts(reader: Reader, split: Split) -> Iterator[tuple[str, float]]:
    yield from split.facts
    for name, value in split.inner:
        yield from _facts(reader, reader.value(name, value))


def _by_field(samples: Iterable[Sample], shape: Shape, cards: ByName[Card]) -> Iterator[list[tuple[str, str, float]]]:
    """For each sample: a field, one of its facts, and the amount."""
    reader = Reader(shape, cards)
    for shown, actor, players, move in samples:
        fields = fields_of(shown)
        seat = seat_to_read_from(fields, actor, shape["mover"], players) if shape["per_seat"] or move else 0
        splits = [(name, reader.field(name, value, seat, players)) for name, value in fields.items()]
        splits += [
            ("", reader.table(seat, players, actor)),
            *([("", reader.move(move, seat, players))] if move else []),
        ]
        yield [(field, *fact) for field, split in splits for fact in _facts(reader, split)]


def _with_boards(samples: Sequence[Sample], shape: Shape, cards: ByName[Card]) -> Shape:
    """A second look finds the rows within a grid."""
    for _ in range(2):
        lengths = defaultdict(set)
        for facts in _by_field(samples[:200], shape, cards):
            for _field, name, amount in facts:
                if name.endswith(LENGTH) and amount:
                    lengths[name.removesuffix(LENGTH)].add(amount)
        shape = shape | {"boards": [name for name, seen in lengths.items() if len(seen) == 1]}
    return shape


def vocabulary(
    samples: Sequence[Sample], cards: ByName[Card], most_bytes: int, bytes_each: int
) -> Work[tuple[Vocabulary, Floats]]:
    """With the mean of each input. Each costs `bytes_each`, besides its name."""
    shape = _with_boards(samples, _shape(samples), cards)
    amounts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    field_of: dict[str, str] = {}
    for number, facts in enumerate(_by_field(samples, shape, cards)):
        for field, name, amount in facts:
            amounts[name][number] += amount  # type: ignore[assignment]
            field_of[name] = field
        yield Progress("trying it", 1)
    scales, means = {}, []
    for name in _in_order_of_use(amounts):
        seen = np.zeros(len(samples))
        seen[list(amounts[name])] = list(amounts[name].values())
        if seen.std() < 1e-9:
            continue
        most_bytes -= bytes_each + len(ascii(name)) + 12
        if most_bytes < 0:
            break
        spread = seen.std() if seen.all() else max(seen.std(), np.abs(seen).max() / 6)
        scales[name] = float(f"{_MARK / max(seen.std(), 1) if IS in name else _AMOUNT / spread:.3g}")
        means.append(seen.mean() * scales[name])
    fields = list(dict.fromkeys(field_of[name] for name in scales if field_of[name]))
    boards = [board for board in shape["boards"] if any(name.startswith(board) for name in scales)]
    return Vocabulary(**shape | {"boards": boards}, fields=fields, scales=scales), np.array(means, np.float32)


def _in_order_of_use(amounts: dict[str, Counter[int]]) -> list[str]:
    """A move's facts first, and those about one place in a list last; otherwise the commonest first."""
    marks = Counter(name.partition(IS)[0] for name in amounts if IS in name)

    def is_kept(name: str) -> bool:
        of, _, value = name.partition(IS)
        if value and of in amounts and marks[of] > (_FEW_IN_A_LIST if ANY_ITEM in of or of[0] == "[" else _FEW_VALUES):
            return False
        return len(amounts[name]) >= _FEWEST_SEEN or name[0] == "["

    def rank(name: str) -> tuple[bool, bool, int]:
        is_of_one_card = IS in name and name.partition(IS)[0].endswith("]") and marks[name.partition(IS)[0]] > 6
        return name[0] != "[", is_of_one_card, -len(amounts[name])

    return sorted(filter(is_kept, amounts), key=rank)
