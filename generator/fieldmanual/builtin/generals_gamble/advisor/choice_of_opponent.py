"""With several opponents: why attack that one. Each sentence states a fact of the table that the choice rests on."""

from collections.abc import Sequence

from fieldmanual.text.language import N_, _

from .advisor import Advisor
from .costs import Costs
from .evaluators.base import Option
from .score import Fate, fate_of_clearing

_CLEARLY_STRONGER = 1.1
"""Times another opponent's chance of winning, or the turns that their line will last."""
_NO_THREAT = 0.75
"""Of the turns that my own line will last."""


def why_that_opponent(advisor: Advisor, options: Sequence[Option], names: Sequence[str]) -> str:
    """For the first of the ranked options. The names are the opponents', as they stand in a sentence."""
    return (_by_cards if advisor.position.short else _by_strength)(advisor, options, names)


def _by_cards(advisor: Advisor, options: Sequence[Option], names: Sequence[str]) -> str:
    position, target = advisor.position, options[0].opponent
    name, sizes = names[target], list(map(len, position.enemies))
    if advisor.outcomes.clears(position.enemies[target], options[0].stacks) == 1:
        if advisor.fate(options[0]) == Fate.WIN:
            return _("Attack {name}: that ends the game, and you have the most cards.", name=name)
        return _("Attack {name}: that ends the game, and you share the win.", name=name)
    fatal = next((each.opponent for each in options if advisor.fate(each) == Fate.LOSS), None)
    if fatal == target:
        return _("Attack {name}, but leave them a card: you would lose if the game ended now.", name=name)
    if fatal is not None:
        return _("Attack {name}: putting {other} out now would lose you the game.", name=name, other=names[fatal])
    if sizes[target] == max(sizes) and sizes.count(max(sizes)) == 1:
        return _("Attack {name}, who has more cards than your other opponents. Whoever has the most wins.", name=name)
    if sizes[target] == min(sizes) < max(sizes) and fate_of_clearing(position, target) != Fate.LOSS:
        return _("Attack {name}: nobody has more cards than you, so bring the end nearer.", name=name)
    if min(sizes) == max(sizes):
        return _among_equals(options, names)
    if sizes[target] == max(sizes):
        return _("Attack {name}. No opponent has more cards, and whoever has the most wins.", name=name)
    return _("Attack {name}: this roll helps your chances most there, though another line is longer.", name=name)


def _by_strength(advisor: Advisor, options: Sequence[Option], names: Sequence[str]) -> str:
    rules, enemies, mine, unseen, *_others = advisor.position
    costs, target = Costs(rules, unseen), options[0].opponent
    turns, ours, name = list(map(costs.of_line, enemies)), costs.of_line(mine), names[target]
    # The chances of winning stand beside the sentence, so who is stronger goes by those, where there are any.
    strengths = advisor.chances(options[0])[1:] or turns
    strongest, weakest = strengths.index(max(strengths)), strengths.index(min(strengths))
    if strengths[strongest] < _CLEARLY_STRONGER * strengths[weakest]:
        return _among_equals(options, names)
    if strengths[strongest] > strengths[target]:
        if strengths[strongest] < _CLEARLY_STRONGER * strengths[target]:
            return _("Attack {name}: this roll helps your chances most there.", name=name)
        if _most_saved(options, target) > _most_saved(options, strongest):
            said = N_("Attack {name}: this roll does more there than against {other}, who is stronger.")
            return _(said, name=name, other=names[strongest])
        return _("Attack {name}, and leave {other}, who is stronger, to the others.", name=name, other=names[strongest])
    if not mine or turns[target] <= ours:
        return _("Attack {name}, your strongest opponent.", name=name)
    if turns[weakest] < _NO_THREAT * ours:
        return _(
            "Attack {name}, whose line will outlast yours; {other} is no threat yet.", name=name, other=names[weakest]
        )
    return _("Attack {name}, whose line will outlast yours.", name=name)


def _most_saved(options: Sequence[Option], opponent: int) -> float:
    return max(each.turns for each in options if each.opponent == opponent)


def _among_equals(options: Sequence[Option], names: Sequence[str]) -> str:
    """Where the lines themselves do not decide."""
    best = options[0]
    name, elsewhere = names[best.opponent], max(each.turns for each in options if each.opponent != best.opponent)
    if best.turns > _CLEARLY_STRONGER * elsewhere:
        return _("Attack {name}: your opponents are about level, and this roll does most there.", name=name)
    if best.opponent == 0:
        return _("Attack {name}, who moves next: your opponents are otherwise about level.", name=name)
    if best.opponent == len(names) - 1:
        return _("Attack {name}, who moves just before you: your opponents are otherwise about level.", name=name)
    return _("Attack {name}, though your opponents are about level.", name=name)
