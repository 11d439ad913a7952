"""Everything that an engine's `chance` may give, with its probability.

`chance` is run once for each way that its luck could fall, on a generator that follows a script.
"""

from collections.abc import Callable
from math import ceil, floor
from random import Random
from typing import NoReturn

from fieldmanual.games.contract import Event


class _Unlistable(Exception):
    pass


class _Script(Random):
    def begin(self, path: list[list[int]], most: int) -> None:
        """`path` has the branch taken and the number of branches, at each fork so far."""
        self._path, self._depth, self._room = path, 0, float(most)
        self.probability = 1.0
        self.drawn: list[_Draw] = []

    def fork(self, branches: int) -> int:
        self._room /= branches
        if self._room < 0.999:
            raise _Unlistable
        if self._depth == len(self._path):
            self._path.append([0, branches])
        self._depth += 1
        return self._path[self._depth - 1][0]

    def _randbelow(self, count: int) -> int:
        """`randint`, `choice`, `shuffle` and `sample` all come through here."""
        taken = self.fork(count)
        self.probability /= count
        return taken

    def getrandbits(self, bits: int) -> int:
        return self._randbelow(2**bits)

    def random(self) -> "_Draw":  # type: ignore[override]
        self.drawn.append(_Draw(self))
        return self.drawn[-1]


class _Draw:
    """A number that is evenly spread from `low` to `high`, and narrows only as far as the engine looks at it.

    It is no float, so any use that is not provided for here fails, and cannot give a wrong probability.
    """

    __slots__ = ("high", "low", "order", "place", "script")

    def __init__(self, script: _Script, low: float = 0.0, high: float = 1.0) -> None:
        self.script, self.low, self.high = script, low, high
        self.order: object = None
        """Shared by the keys of one shuffle."""
        self.place = 0

    def _narrow(self, low: float, high: float) -> None:
        self.script.probability *= (high - low) / (self.high - self.low)
        self.low, self.high = low, high

    def __mul__(self, scale: float) -> "_Draw":
        if not scale > 0:
            raise _Unlistable
        scaled = _Draw(self.script, self.low * scale, self.high * scale)
        del self.low  # Looked at again, it would disagree with its multiple.
        return scaled

    __rmul__ = __mul__

    def __int__(self) -> int:
        whole = floor(self.low)
        whole += self.script.fork(ceil(self.high) - whole)
        self._narrow(max(self.low, whole), min(self.high, whole + 1))
        return whole

    __floor__ = __int__

    def __lt__(self, other: "float | _Draw") -> bool:
        if isinstance(other, _Draw):
            return self._comes_before(other)
        if self.low < other < self.high:
            self._narrow(*((other, self.high) if self.script.fork(2) else (self.low, other)))
        return self.high <= other

    def __gt__(self, other: "float | _Draw") -> bool:
        return not self < other

    __le__, __ge__ = __lt__, __gt__

    def _comes_before(self, other: "_Draw") -> bool:
        """As when `shuffled` sorts by them. All that are still whole are put in one order at once."""
        if self.order is None:
            keys = [each for each in self.script.drawn if (getattr(each, "low", None), each.high) == (0, 1)]
            places = list(range(len(keys)))
            for key in keys:
                key.order, key.place = keys, places.pop(self.script.randrange(len(places)))
                del key.low
        if self.order is None or self.order is not other.order:
            raise _Unlistable
        return self.place < other.place

    def _refuse(self, *_: object) -> NoReturn:
        raise _Unlistable

    __eq__ = __hash__ = __bool__ = __repr__ = _refuse


_SCRIPT = _Script(0)


def outcomes(chance: Callable[[object, Random], Event], state: object, most: int) -> dict[Event, float] | None:
    """None if the luck can fall in more than about `most` ways, or is used in a way that cannot be listed."""
    found: dict[Event, float] = {}
    path: list[list[int]] = []
    while True:
        _SCRIPT.begin(path, most)
        try:
            event = chance(state, _SCRIPT)
            found[event] = found.get(event, 0.0) + _SCRIPT.probability
        except (_Unlistable, TypeError, AttributeError):
            return None
        while path and path[-1][0] + 1 == path[-1][1]:
            path.pop()
        if not path:
            return found
        path[-1][0] += 1
