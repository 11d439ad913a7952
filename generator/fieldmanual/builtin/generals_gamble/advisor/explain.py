"""A placement in plain words."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from fieldmanual.games import cards
from fieldmanual.text.language import N_, _, ngettext
from fieldmanual.text.words import decimal, estimated, how_often, listed, percent, rounded

from .. import combat
from ..combat import Card
from ..gaps import LaidLine
from ..odds.chances import Chances
from ..placements import Stacks
from .advisor import Advisor
from .answer import Purpose, purpose
from .choice_of_opponent import why_that_opponent
from .evaluators.base import Decision, Option
from .score import Fate, any_attack_wins

_HOPELESS = 0.001
FORGIVABLE = {"turns": 0.04, "points": 0.3}
_WORSE = {"turns": 0.15, "points": 2}
_MUCH_WORSE = {"turns": 0.5, "points": 8}

_BY_COSTS = {
    "attack": N_("Attack: defense dice would slow your enemies by less than a turn."),
    "defend": N_("Defend: defense dice should slow your enemies by more than a turn."),
}
_BY_STANDING = {
    "attack": N_("Attack: it leaves you better placed than a defense would."),
    "defend": N_("Defend: it leaves you better placed than an attack would."),
}
_NARROWLY = {
    "attack": N_("Attack, though it is close: you win {chance} of the time either way."),
    "defend": N_("Defend, though it is close: you win {chance} of the time either way."),
}
_AT_A_TABLE = {
    "attack": N_("Attack: you gain more by weakening a rival than by shielding your own cards."),
    "defend": N_("Defend: an attack would help the other players too, but defense dice help only you."),
}


def shown_chance(win: float, solved: bool) -> str:
    return percent(win) if solved else estimated(win)


def _the_card(card: Card) -> str:
    """'the King', 'the 9+4'."""
    return cards.the_numbered(card.rank) + (f"+{card.defense}" if card.defense else "")


def _named(line: LaidLine, index: int) -> str:
    """By position when face down, so that the sentence gives nothing away to a neighbour."""
    card = line.cards[index]
    return _the_card(card) if card.face_up else _("card {place}", place=line.number(index))


def summary(line: LaidLine, stacks: Stacks) -> str:
    """'6+4 on the 9, 2 on card 3'."""
    parts = [
        _("{dice} on {card}", dice="+".join(map(str, dice)), card=_named(line, place)) for place, dice in sorted(stacks)
    ]
    return ", ".join(parts) or _("no die placed")


def _for_its_purpose(why: Purpose, group: Sequence[tuple[str, Fraction]]) -> str:
    chances, count = listed(percent(chance, 0) for _where, chance in group), len(group)
    holes = {"placing": listed(where for where, _chance in group), "chance": chances}
    if why == "remove":
        return ngettext("Put {placing} to remove it.", "Put {placing} to remove them.", count, **holes)
    if why == "roll-off":
        return ngettext("Put {placing} for a roll-off.", "Put {placing} for roll-offs.", count, **holes)
    if why == "strip":
        return ngettext(
            "Put {placing} to take its defense die off.",
            "Put {placing} to take their defense dice off.",
            count,
            **holes,
        )
    if why == "spare":
        return _("Put {placing}, as there is nothing better to do.", **holes)
    if not any(chance for _where, chance in group):
        return ngettext("Put {placing} to turn it up.", "Put {placing} to turn them up.", count, **holes)
    return ngettext(
        "Put {placing} to turn it up. It falls {chance} of the time.",
        "Put {placing} to turn them up. They fall {chance} of the time.",
        count,
        **holes,
    )


def _by_purpose(advisor: Advisor, line: LaidLine, stacks: Stacks) -> list[str]:
    """The stacks, largest first, with those that share a purpose in one sentence."""
    by_purpose: dict[Purpose, list[tuple[str, Fraction]]] = {}
    for place, dice in sorted(stacks, key=lambda stack: -sum(stack[1])):
        chance = advisor.outcomes.removal(line.cards[place], sum(dice))
        where = summary(line, ((place, dice),))
        by_purpose.setdefault(purpose(advisor.position.rules, line.cards[place], chance), []).append((where, chance))
    return [_for_its_purpose(why, group) for why, group in by_purpose.items()]


def opponent_names(advisor: Advisor, names: Sequence[str] = ()) -> Sequence[str]:
    return names or [_("opponent {number}", number=number) for number in range(1, len(advisor.position.enemies) + 1)]


def _placing(advisor: Advisor, option: Option) -> str:
    line = advisor.position.enemy_line(option.opponent)
    if not advisor.achieves(option):
        if advisor.position.short:
            return _("Put {placing}, where the dice remove nothing.", placing=summary(line, option.stacks))
        return _("This roll is too low, so put the dice on any card.")
    said = _by_purpose(advisor, line, option.stacks)
    if advisor.outcomes.clears(line.cards, option.stacks) == 1:
        said.append(_("That clears the line."))
    return " ".join(said)


def explain_attack(advisor: Advisor, option: Option, names: Sequence[str] = ()) -> str:
    if len(advisor.position.enemies) == 1 or not advisor.achieves(option):
        return _placing(advisor, option)
    whom = _("Attack {name}.", name=opponent_names(advisor, names)[option.opponent])
    return f"{whom} {_placing(advisor, option)}"


def reason(advisor: Advisor, options: Sequence[Option], names: Sequence[str] = ()) -> str:
    """Why the first of these ranked attacks is on that opponent. Empty where there is nothing to choose."""
    if len(advisor.position.enemies) == 1 or not any(map(advisor.achieves, options)):
        return ""
    return why_that_opponent(advisor, options, opponent_names(advisor, names))


def explain_best_attack(advisor: Advisor, options: Sequence[Option], names: Sequence[str] = ()) -> str:
    """With several opponents, the reason matters more than the purpose of each die, and a phone has room for one."""
    best = options[0]
    if why := reason(advisor, options, names):
        where = _("Put {placing}.", placing=summary(advisor.position.enemy_line(best.opponent), best.stacks))
        return f"{why} {where}"
    return _placing(advisor, best)


def why_better(advisor: Advisor, best: Option, played: Option) -> str:
    """The chief difference between two attacks."""
    if advisor.fate(best) == Fate.WIN:
        return _("The better move wins the game on the spot.")
    if advisor.fate(played) == Fate.LOSS:
        if advisor.position.short:
            return _("That ends the game while another player has more cards.")
        return _("Any roll will clear your line, so your only hope is to clear theirs now.")
    if advisor.position.is_duel and best.turns < played.turns:
        if (best.win or 0) < 0.5:
            return _("You are behind, so take a risk: the steady move is too slow to win.")
        return _("You are ahead, so play safe: this move is slower, but less can go wrong.")
    ours, theirs = _attacked_cards(advisor, best), _attacked_cards(advisor, played)
    return (
        _a_better_open_card(advisor, ours, theirs)
        or _better_against_hidden_cards(advisor, ours, theirs)
        or _more_removed(ours, theirs)
        or _placing(advisor, best)
    )


class _Attacked(NamedTuple):
    card: Card
    removal: Fraction


_Attack = dict[tuple[int, int], _Attacked]
"""By opponent and place."""


def _attacked_cards(advisor: Advisor, option: Option) -> _Attack:
    line = advisor.position.enemies[option.opponent]
    return {
        (option.opponent, at): _Attacked(line[at], advisor.outcomes.removal(line[at], sum(dice)))
        for at, dice in option.stacks
    }


def _hardest_gain(advisor: Advisor, attack: _Attack, other: _Attack) -> Card | None:
    """Of the face-up cards that this attack is the likelier to remove, the one with the highest target."""
    gained = [
        card
        for place, (card, removal) in attack.items()
        if card.face_up and removal > (other[place].removal if place in other else 0)
    ]
    return max(gained, key=lambda card: combat.card_target(card, advisor.position.rules), default=None)


def _a_better_open_card(advisor: Advisor, ours: _Attack, theirs: _Attack) -> str:
    rules = advisor.position.rules
    gained, spared = _hardest_gain(advisor, ours, theirs), _hardest_gain(advisor, theirs, ours)
    if not gained or (spared and combat.card_target(spared, rules) >= combat.card_target(gained, rules)):
        return ""
    card, target = _the_card(gained), combat.card_target(gained, rules)
    reach = Chances(rules).removal(((target, 1),), 0, rules.attack_dice)
    if reach < Fraction(1, 2):
        return _("A roll removes {card} only {often}, so spend this one on it.", card=card, often=how_often(reach))
    if spared:
        return _("Take {card} first: {other_card} is easier to get later.", card=card, other_card=_the_card(spared))
    return _("The dice were enough for {card}.", card=card)


def _better_against_hidden_cards(advisor: Advisor, ours: _Attack, theirs: _Attack) -> str:
    turned, turned_instead = (
        [each.removal for each in side.values() if not each.card.face_up] for side in (ours, theirs)
    )
    if len(turned) > len(turned_instead):
        return _("Turn more cards up: a big roll is wasted until you know where the big cards are.")
    if max(turned, default=0) < Fraction(1, 2):
        return ""
    if max(turned) == 1:
        high = _("So high a total is sure to remove a face-down card, even a big one.")
    else:
        high = _("So high a total will probably remove a face-down card, even a big one.")
    spared = _hardest_gain(advisor, theirs, ours)
    return " ".join([high, _("{Card} will fall to a smaller roll.", card=_the_card(spared))]) if spared else high


def _more_removed(ours: _Attack, theirs: _Attack) -> str:
    more, fewer = (rounded(Fraction(sum(each.removal for each in side.values()))) for side in (ours, theirs))
    if more <= fewer:
        return ""
    return ngettext(
        "The better move removes {count} card on average, and the other only {figure}.",
        "The better move removes {count} cards on average, and the other only {figure}.",
        decimal(more),
        figure=decimal(fewer),
    )


def explain_defense(advisor: Advisor, option: Option) -> str:
    if not option.stacks:
        return _("Leave the dice unplaced: none of them would make a card harder to remove.")
    where = summary(advisor.position.my_line, option.stacks)
    if not rounded(option.turns):
        return _("Put {placing}, which slows the enemy only a little.", placing=where)
    return ngettext(
        "Put {placing}, which costs the enemy about {count} more turn.",
        "Put {placing}, which costs the enemy about {count} more turns.",
        decimal(option.turns),
        placing=where,
    )


def explain_decision(advisor: Advisor, decision: Decision) -> str:
    if not advisor.position.rules.defense_dice:
        return _("Attack: these rules have no defense dice.")
    position, action = advisor.position, decision.action
    if any_attack_wins(position):
        return _("Attack: any roll wins the game.")
    if not advisor.may_gain_by_defending:
        if position.rules.defense_stays or len(position.enemies) > 1:
            return _("Attack: no defense die could make your cards any harder to remove.")
        return _("You should attack. If you defend, their next attack can take all your defense dice off.")
    if len(decision.wins) < 2:
        return _(_BY_COSTS[action])
    why = _(_AT_A_TABLE[action]) if len(position.enemies) > 1 else ""
    if not advisor.measured:
        return why or _(_BY_STANDING[action])
    attack, defend = (shown_chance(decision.wins[each], decision.solved) for each in ("attack", "defend"))
    if why and attack == defend:
        return " ".join([why, _("It is close: you win {chance} of the time either way.", chance=attack)])
    if why:
        both = N_("You win {attack} of the time if you attack, and {defend} if you defend.")
        return f"{why} {_(both, attack=attack, defend=defend)}"
    if attack == defend:
        return _(_NARROWLY[action], chance=attack)
    if action == "attack":
        return _(
            "Attack: you then win {attack} of the time, but only {defend} if you defend.", attack=attack, defend=defend
        )
    return _(
        "Defend: you then win {defend} of the time, but only {attack} if you attack.", attack=attack, defend=defend
    )


def costs_in_points(best: Option) -> bool:
    """In a game as good as lost or won, the chance of winning no longer tells placements apart."""
    return best.win is not None and _HOPELESS < best.win < 1 - _HOPELESS


class Gap(NamedTuple):
    """How far a runner-up is behind the best."""

    lost: float
    unit: Literal["turns", "points"]
    places: int

    @property
    def is_nothing(self) -> bool:
        return abs(self.lost) < 1e-9

    @property
    def is_forgivable(self) -> bool:
        """Too little for anyone to be called wrong over."""
        return self.lost <= FORGIVABLE[self.unit]

    @property
    def in_words(self) -> str:
        """In English, to be translated where it is shown."""
        if self.is_forgivable:
            return N_("as good") if self.is_nothing else N_("nearly as good")
        if self.lost > _WORSE[self.unit]:
            return N_("much worse") if self.lost > _MUCH_WORSE[self.unit] else N_("worse")
        return N_("a little worse")

    @property
    def shown(self) -> Fraction:
        return rounded(max(self.lost, 0.0), self.places)


def gap(option: Option, best: Option, solved: bool = True) -> Gap:
    if option.win is not None and best.win is not None:
        lost = best.win - option.win
        if costs_in_points(best) or lost > _HOPELESS or option.opponent != best.opponent:
            return Gap(100 * lost, "points", 2 if solved else 0)
    return Gap(best.turns - option.turns, "turns", 2)


def shortfall(option: Option, best: Option, solved: bool = True, measured: bool = True) -> str:
    """What a runner-up costs."""
    behind = gap(option, best, solved)
    if not behind.shown:
        return _("as good") if behind.is_nothing else _("nearly as good")
    if behind.unit == "points" and not measured:
        return _(behind.in_words)
    figure = decimal(behind.shown, behind.places)
    if behind.unit == "turns":
        return ngettext("−{count} turn", "−{count} turns", figure)
    return ngettext("−{count} point", "−{count} points", figure)
