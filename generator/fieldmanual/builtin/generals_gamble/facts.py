"""Names for the rule text to use."""

from collections.abc import Mapping, Sequence
from typing import Any

from fieldmanual.builtin.generals_gamble.advisor.solver import defend_is_ruled_out
from fieldmanual.builtin.generals_gamble.advisor.thumb import thumb_for
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games import cards
from fieldmanual.players.intervals import Estimate
from fieldmanual.players.stored_studies import stored
from fieldmanual.rulebook.figures import PlayingTime, in_minutes
from fieldmanual.text.language import _, ngettext
from fieldmanual.text.words import listed, sentence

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
    return "" if rules.jokers == GambleRules().jokers else sentence(jokers)


def playing_times(lengths: Sequence[Mapping[str, Any]]) -> list[PlayingTime]:
    def minutes(turns: Estimate | None) -> int:
        return in_minutes(_SECONDS_TO_DEAL + _SECONDS_A_TURN * turns["value"]) if turns else 0

    return [
        PlayingTime(each["players"], minutes(each["whole"]), minutes(each["short"]) if each["players"] > 2 else None)
        for each in lengths
    ]
