"""A solved book as the file that `advisor.book` reads."""

import json
import zlib
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fieldmanual.players.stored_studies import digest

from ..advisor import book
from ..advisor.open_lines import count_placements
from ..odds.chances import Chances
from ..settings import GambleRules
from .book_solver import HORIZON, Floats, solve

FOLDER = Path(__file__).parents[1] / "data/books"
_SHAPES = 20
"""Enough to give every line's chance of lasting to within 0.0001, under the original rules."""
_WEIGHT_STEP = 5e-5
_MOST_PLACEMENTS = 15_000
"""On five cards, over all rolls: three eight-sided dice. More would overrun the build's goals."""
_MOST_DICE = 3
"""A placement is stored in one byte."""
_SLOWEST_CARD = HORIZON / 5
"""In turns. Two lines with a slower card would too often both outlast the horizon."""
_SAMPLED_CARDS = 3


def can_write(rules: GambleRules) -> bool:
    small = rules.attack_dice <= _MOST_DICE and count_placements(book.LONGEST, rules) <= _MOST_PLACEMENTS
    return book.serves(rules) and small and Chances(rules).turns(rules.value[rules.highest_card], 0) <= _SLOWEST_CARD


def fingerprint(rules: GambleRules) -> str:
    """Of the shorter lines, solved afresh. It changes when the rules' code or the solver does."""
    sample = solve(rules, _SAMPLED_CARDS)
    figures = (sample.turns, sample.placements, sample.clocks.sum(axis=0), sample.delays.sum(axis=2))
    return digest([book.FORMAT, _SHAPES, *(each.tolist() for each in figures)])


def _planes(numbers: Floats | NDArray[np.int64], kind: str) -> bytes:
    whole = np.ascontiguousarray(np.rint(numbers), kind)
    return whole.view(np.uint8).reshape(-1, whole.itemsize).T.tobytes()


@lru_cache(maxsize=2)
def write(rules: GambleRules) -> bytes:
    turns, placements, clocks, delays = solve(rules)
    lasting = 1 - clocks.cumsum(axis=1)
    # The curves that best span all the lines' own, each signed the same way on every machine.
    shapes = np.linalg.svd(np.linalg.qr(lasting, mode="r"))[2][:_SHAPES]
    shapes *= np.sign(shapes[np.arange(_SHAPES), np.abs(shapes).argmax(axis=1)])[:, None]
    header: book.Header = {
        "fingerprint": fingerprint(rules),
        "turn_step": 2.0 ** (np.ceil(np.log2(turns.max())) - 31),
        "delay_step": max(round(delays.max(), 3) + 0.001, 1.0) / 255,
        "weight_step": _WEIGHT_STEP,
        "shapes": shapes.round(7).tolist(),
    }
    tables = (
        _planes(turns / header["turn_step"], "<u4"),
        placements.tobytes(),
        _planes(delays / header["delay_step"], "u1"),
        _planes(shapes @ lasting.T / _WEIGHT_STEP, "<i4"),
    )
    return zlib.compress(b"".join([json.dumps(header).encode(), b"\n", *tables]))
