"""What the end of a campaign is worth. Both measures are zero-sum."""

from fractions import Fraction
from math import tanh
from typing import NamedTuple

from ..game import FULL_ARMY, Pile

# Log-odds of winning the game, fitted by benchmarks/veterans_fit.py. Strength far outweighs the count.
PER_VETERAN_AHEAD, PER_RANK_STRONGER = 0.04, 2.0


def strength(veterans: Pile) -> float:
    """The average rank of the cards that are left."""
    return (sum(FULL_ARMY) - sum(veterans)) / (len(FULL_ARMY) - len(veterans))


class Score(NamedTuple):
    """Playing to win the game."""

    to_win: int
    mine: Pile = ()
    theirs: Pile = ()

    def reversed(self) -> "Score":
        return Score(self.to_win, self.theirs, self.mine)

    def worth(self, mine_retire: Pile, theirs_retire: Pile) -> float:
        """My estimated chance of winning, less one half."""
        mine, theirs = self.mine + mine_retire, self.theirs + theirs_retire
        if max(len(mine), len(theirs)) >= self.to_win:
            return 0.5 if len(mine) > len(theirs) else -0.5
        ahead, stronger = len(mine) - len(theirs), strength(mine) - strength(theirs)
        log_odds = PER_VETERAN_AHEAD * ahead + PER_RANK_STRONGER * stronger
        return tanh(log_odds / 2) / 2


class HeadCount(NamedTuple):
    """Playing for the most veterans from this campaign, which is exact."""

    def reversed(self) -> "HeadCount":
        return self

    def worth(self, mine_retire: Pile, theirs_retire: Pile) -> Fraction:
        return Fraction(len(mine_retire) - len(theirs_retire))
