"""Chances of winning in General's Gamble, with no more digits than they have earned."""

from collections.abc import Sequence

from fieldmanual.play.messages import Meter
from fieldmanual.play.meters import meter

from .advisor import Advisor


def meters(advisor: Advisor, chances: Sequence[float]) -> list[Meter]:
    return [meter(chance, chances, advisor.solved, advisor.measured, advisor.rough) for chance in chances]
