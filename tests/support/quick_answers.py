"""Puts positions to the JavaScript of Odds on one line, under Node."""

import json
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from fieldmanual.builtin.generals_gamble.advisor.book import book_for
from fieldmanual.builtin.generals_gamble.combat import Line
from fieldmanual.builtin.generals_gamble.companion.quick_odds import companion
from fieldmanual.builtin.generals_gamble.position import Position, unseen_after
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games.dice import Dice


class Asked(NamedTuple):
    line: Line
    gone: tuple[str, ...]
    """They leave gaps at the end of the line, so that both sides number its cards alike."""
    dice: Dice

    def position(self, rules: GambleRules) -> Position:
        return Position(rules, (self.line,), (), unseen_after([*(card.rank for card in self.line), *self.gone], rules))


class Reply(TypedDict):
    stacks: list[list[int]]
    estimated: bool
    headline: str
    words: str
    remove: list[str]
    tags: list[str]
    kills: list[str]
    before: list[str]
    ways: list[list[list[int]]]


def _as_json(asked: Asked) -> dict[str, object]:
    line = [{"rank": card.rank, "defense": card.defense} for card in asked.line]
    return {"line": line + [{"rank": rank, "defense": 0, "fallen": True} for rank in asked.gone], "dice": asked.dice}


def _pages(rules: GambleRules) -> dict[str, str] | None:
    book = book_for(rules)
    return {"-".join(map(str, dice)): book.page(dice).hex() for dice, _ in book.rolls} if book else None


def quick_answers(asked: Mapping[GambleRules, Sequence[Asked]]) -> list[Reply]:
    groups = [
        {"data": companion(rules, book_for(rules)), "pages": _pages(rules), "positions": list(map(_as_json, positions))}
        for rules, positions in asked.items()
    ]
    command = ["node", str(Path(__file__).with_suffix(".mjs"))]
    done = subprocess.run(command, input=json.dumps(groups).encode(), stdout=subprocess.PIPE, check=True)
    replies: list[Reply] = json.loads(done.stdout)
    return replies
