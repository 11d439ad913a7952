"""A placement as the Advisor's page shows it: in words, with each figure as the text to print."""

from collections.abc import Sequence
from fractions import Fraction

from fieldmanual.play.meters import meter
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import percent

from .. import messages
from ..gaps import LaidLine
from ..placements import Stacks, likeness
from . import explain
from .advice import chances_after, described
from .advisor import Advisor
from .answer import Answer, answer, headline, hopeless
from .evaluators.base import Option
from .meters import meters

_VERDICTS = {
    "as good": N_("This is just as good."),
    "nearly as good": N_("This is nearly as good."),
    "a little worse": N_("This is a little worse."),
    "worse": N_("This is worse."),
    "much worse": N_("This is much worse."),
}


class Shown:
    def __init__(self, advisor: Advisor, ranked: Sequence[Option], attacking: bool) -> None:
        self._advisor, self._ranked, self._attacking = advisor, ranked, attacking
        self._best = ranked[0]
        self._chances = chances_after(advisor, self._best, attacking)

    def _line(self, opponent: int) -> LaidLine:
        position = self._advisor.position
        return position.enemy_line(opponent) if self._attacking else position.my_line

    def _worded(self, option: Option) -> Answer:
        advisor, line = self._advisor, self._line(option.opponent)
        if not self._attacking:
            return Answer(headline(line, option.stacks), explain.explain_defense(advisor, option))
        # In the short game, a roll may be wasted on purpose.
        if not advisor.achieves(option) and not advisor.position.short and not advisor.achieves(self._best):
            return hopeless()
        return answer(advisor.position.rules, advisor.outcomes, line, option.stacks)

    def option(self, option: Option) -> messages.Option:
        advisor = self._advisor
        found = described(advisor, option, self._best, self._attacking)
        found["headline"], found["words"] = self._worded(option)
        behind = explain.gap(option, self._best, advisor.solved)
        found["verdict"] = _("This is the advice.") if option is self._best else _(_VERDICTS[behind.in_words])
        if "win" in found:
            found["meter"] = meter(found["win"], self._chances, advisor.solved, advisor.measured, advisor.rough)
        if self._attacking:
            found["kills_text"] = [percent(Fraction(chance), 0) for chance in found["kills"]]
            found["remove_text"] = [percent(Fraction(chance), 0) for chance in found["remove"]]
        return found

    def as_laid(self, opponent: int, stacks: Stacks) -> messages.Option:
        """On the very cards that the player chose, with every player's chance after it."""
        line = self._line(opponent).cards
        alike = (each for each in self._ranked if each.opponent == opponent)
        option = next(each for each in alike if likeness(each.stacks, line) == likeness(stacks, line))
        option = option._replace(stacks=stacks)
        found = self.option(option)
        found["meters"] = meters(self._advisor, chances_after(self._advisor, option, self._attacking))
        return found
