"""What rules.yml draws on: facts, and worked examples, played through the engine."""

from collections.abc import Mapping, Sequence
from typing import Any

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice
from fieldmanual.graphics import art
from fieldmanual.players.intervals import Estimate
from fieldmanual.players.stored_studies import stored
from fieldmanual.rulebook.figures import Example, Exhibit, PlayingTime, in_minutes
from fieldmanual.text.language import _, capitalised, ngettext, pgettext
from fieldmanual.text.words import listed

from . import combat, engine
from .advisor.solver import defend_is_ruled_out
from .advisor.thumb import thumb_for
from .combat import Card, Line
from .engine import Declared, Placed, Placement, Rolled, State
from .host.story import FATES, strike_note
from .lesson import dice_making, typical_roll
from .settings import GambleRules

_MOST_DRAWN = 12


def examples(rules: GambleRules) -> dict[str, Example | None]:
    count, sides = rules.attack_dice, rules.sides
    roll = typical_roll(rules)
    split = max(count - 1, 1)
    line = (Card("9"), Card("7", face_up=False))
    hidden = tuple(card._replace(face_up=False) for card in line)
    capped = next((rank for rank in ("K", rules.highest_card) if rules.value[rank] + sides > rules.cap), None)
    courts = [rank for rank in rules.deck if not rank.isdigit()]
    guards = [max(sides - 1 - 2 * at, 1) for at in range(rules.defense_dice)]
    return {
        "attack-dice": Example([Exhibit(art.die(face, sides)) for face in roll], ""),
        "defense-dice": Example([Exhibit(art.die(face, sides, defending=True)) for face in guards], ""),
        "outcomes": _outcomes(rules),
        "worth": Example([Exhibit(art.card(rank), result=str(rules.value[rank])) for rank in courts], ""),
        "deal": Example([Exhibit(art.card(UNKNOWN))] * min(rules.deal, _MOST_DRAWN), ""),
        "opening": attack_example(rules, hidden, (roll[:split], roll[split:])),
        "values": Example([exhibit(rules, Card(rank)) for rank in courts], ""),
        "defending": _defending(rules) if rules.defense_dice else None,
        "attack": attack_example(rules, line, (roll[:split], roll[split:])),
        "tie": attack_example(rules, (Card("10"),), (dice_making(10, rules),)),
        "equal": attack_example(rules, (Card("10"),), (dice_making(10, rules),))._replace(after=()),
        "defense": attack_example(rules, (Card("7", True, min(4, sides)),), (dice_making(9, rules),)),
        "cap": attack_example(rules, (Card(capped, True, sides),), (dice_making(rules.cap, rules),))
        if capped
        else None,
    }


def attack_example(rules: GambleRules, line: Line, placement: Placement) -> Example:
    dice = sum(placement, ())
    state = State(rules, False, ((Card("2"),), line), ((), ()), "declare")
    for event in (Declared("attack"), Rolled(dice), Placed(1, placement)):
        state = engine.apply(state, event)
    story = [_("You roll {dice}.", dice=listed(dice))]
    for strike in state.strikes:
        if not strike.card.face_up:
            story.append(_("The face-down card turns up as {card}.", card=cards.a_card(strike.card.rank)))
        story.append(strike_note(strike, state).text)
    while state.phase == "roll-off":
        state = engine.apply(state, Rolled((rules.sides, 1)))
        story.append(_("You roll {die} and the defender 1, so it falls.", die=rules.sides))
    if line[0].defense and state.lines[1]:
        story.append(_("Its defense die stays.") if state.lines[1][0].defense else _("Its defense die comes off."))
    before = [exhibit(rules, card, on) for card, on in zip(line, placement)]
    after = []
    for strike in state.strikes:
        left = strike.card._replace(face_up=True) if strike.removed else combat.survivor(strike.card, rules)
        result = pgettext("tag", "Falls") if strike.removed else pgettext("tag", "Holds")
        after.append(exhibit(rules, left)._replace(result=result, fate=FATES[strike.removed]))
    return Example(before, " ".join(story), after)


def exhibit(rules: GambleRules, card: Card, dice: Dice = (), result: str = "") -> Exhibit:
    face = art.card(card.rank, value=rules.value[card.rank]) if card.face_up else art.card(UNKNOWN)
    guard = (art.die(card.defense, rules.sides, defending=True),) if card.defense else ()
    return Exhibit(face, guard + tuple(art.die(die, rules.sides) for die in dice), result)


def _outcomes(rules: GambleRules) -> Example:
    """Three attacks on a nine."""
    shown = []
    for case, total in (
        (pgettext("tag: the total", "Higher"), 10),
        (pgettext("tag: the total", "Equal"), 9),
        (pgettext("tag: the total", "Lower"), 8),
    ):
        attack = attack_example(rules, (Card("9"),), (dice_making(total, rules),))
        (before,), (after,) = attack.exhibits, attack.after
        if combat.verdict(total, 9, rules) == combat.ROLL_OFF:
            after = after._replace(result=pgettext("tag", "Roll off"), fate="")
        shown.append(before._replace(case=case, result=after.result, fate=after.fate))
    return Example(shown, "")


def _defending(rules: GambleRules) -> Example:
    line, die = (Card("7"), Card("Q")), min(4, rules.sides)
    state = engine.report_defense(State(rules, False, (line, line), ((), ()), "declare"), {0: die})

    def tagged(card: Card) -> Exhibit:
        target = combat.card_target(card, rules)
        if combat.verdict(target, target, rules) == combat.REMOVED:
            return exhibit(rules, card, result=pgettext("tag", "Reach {target}", target=target))
        return exhibit(rules, card, result=pgettext("tag", "Beat {target}", target=target))

    return Example([tagged(line[0])], "", [tagged(state.lines[0][0])])


_SECONDS_TO_DEAL, _SECONDS_A_TURN = 60, 30
"""The rule source’s `timing` tells the reader of these."""


def facts(rules: GambleRules) -> dict[str, object]:
    times = playing_times(stored("length", rules) or ())
    limited = rules.value[rules.highest_card] + rules.sides > rules.cap
    tie_brief = {
        "roll-off": _("A tie goes to a roll-off."),
        "attacker": _("A tie goes to the attacker."),
        "defender": _("A tie goes to the defender."),
    }[rules.ties]
    return {
        "minutes": times[0].minutes if times else None,
        "short_values": " · ".join(
            f"{cards.letter(rank)} {n}" for rank, n in rules.value.items() if not rank.isdigit()
        ),
        "unusual_kit": list(filter(None, [_unusual_deck(rules), unusual_dice(rules)])),
        "limited": limited,
        "court_values": listed(f"{cards.name(rank)} {n}" for rank, n in rules.value.items() if not rank.isdigit()),
        "tie_brief": tie_brief,
        "what_defense_does": _what_defense_does(rules, limited),
        "thumb": thumb_for(rules),
        "big_card": min((value for value in rules.value.values() if value >= thumb_for(rules).big_card), default=None),
        "stack_takes_all": (rules.attack_dice - 1) * rules.sides < thumb_for(rules).big_roll,
        "defend_ruled_out": defend_is_ruled_out(rules.deck_size, rules),
    }


def _what_defense_does(rules: GambleRules, limited: bool) -> str:
    """For the player card and the one page. The plural is that of the defense dice."""
    count, cap = rules.defense_dice, rules.cap
    if limited and rules.defense_stays:
        return ngettext(
            "It adds to one of your cards, up to {cap}, until it falls.",
            "Each adds to a different card of yours, up to {cap}, until it falls.",
            count,
            cap=cap,
        )
    if limited:
        return ngettext(
            "It adds to one of your cards, up to {cap}, for one attack.",
            "Each adds to a different card of yours, up to {cap}, for one attack.",
            count,
            cap=cap,
        )
    if rules.defense_stays:
        return ngettext(
            "It adds to one of your cards until it falls.",
            "Each adds to a different card of yours until it falls.",
            count,
        )
    return ngettext(
        "It adds to one of your cards for one attack.", "Each adds to a different card of yours for one attack.", count
    )


def unusual_dice(rules: GambleRules) -> str:
    return "" if rules.sides == GambleRules().sides else _("{sides}-sided dice", sides=rules.sides)


def _unusual_deck(rules: GambleRules) -> str:
    """Nothing for a deck as it comes from its box."""
    count = rules.decks * rules.jokers
    jokers = ngettext("one Joker", "{count:words} Jokers", count) if count else _("no Jokers")
    if rules.decks > 1:
        return ngettext("One deck, {jokers}", "{Count:words} decks, {jokers}", rules.decks, jokers=jokers)
    return "" if rules.jokers == GambleRules().jokers else capitalised(jokers)


def playing_times(lengths: Sequence[Mapping[str, Any]]) -> list[PlayingTime]:
    def minutes(turns: Estimate | None) -> int:
        return in_minutes(_SECONDS_TO_DEAL + _SECONDS_A_TURN * turns["value"]) if turns else 0

    return [
        PlayingTime(each["players"], minutes(each["whole"]), minutes(each["short"]) if each["players"] > 2 else None)
        for each in lengths
    ]
