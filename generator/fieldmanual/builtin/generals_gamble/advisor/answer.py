"""An attack as a page tells it: a headline, and a sentence for each stack. Quick odds fills in the same sentences."""

from fractions import Fraction
from typing import Literal, NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import percent

from ..combat import Card, Line
from ..odds.outcomes import Outcomes
from ..placements import Stacks
from ..settings import GambleRules

Purpose = Literal["remove", "turn-up", "roll-off", "strip", "spare"]
SENTENCES = {
    "by-place": N_("card {place}"),
    "headline": N_("{dice} on {card}"),
    "headline-spread": N_("One die a card"),
    "headline-none": N_("Place no die"),
    "headline-hopeless": N_("Nothing can fall"),
    "spread": N_("Each die turns up a face-down card."),
    "hopeless": N_("This roll is too low, so any placement will do."),
    "clears": N_("That clears the line."),
    # Translators: "It" is the card that the headline above has just named, whatever its rank.
    "first-remove": N_("It falls for certain."),
    "first-turn-up": N_("It turns up, and falls {chance} of the time."),
    "first-only-turn-up": N_("It turns up, but cannot fall."),
    "first-roll-off": N_("It is a tie, so you roll off."),
    "first-strip": N_("It holds, but loses its defense die."),
    "first-spare": N_("It holds."),
    # Translators: In this and the next four, {dice} is one die or a sum, such as 4 or 3 + 2.
    "remove": N_("The {dice} removes {card}."),
    "turn-up": N_("The {dice} turns up {card}."),
    "roll-off": N_("The {dice} ties with {card}."),
    "strip": N_("The {dice} takes the defense die off {card}."),
    "spare": N_("The {dice} is too low for {card}."),
}
"""Those that begin `first-` are about the card in the headline."""


class Answer(NamedTuple):
    headline: str
    words: str


def hopeless() -> Answer:
    return Answer(_(SENTENCES["headline-hopeless"]), _(SENTENCES["hopeless"]))


def purpose(rules: GambleRules, card: Card, chance: Fraction) -> Purpose:
    """Why a card gets dice that remove it with this chance."""
    if chance == 1:
        return "remove"
    if card.rank == UNKNOWN:
        return "turn-up"
    if chance:
        return "roll-off"
    return "strip" if card.defense and not rules.defense_stays else "spare"


def _highest_first(stacks: Stacks) -> Stacks:
    return tuple(sorted(stacks, key=lambda stack: (-sum(stack[1]), stack[0])))


def _about(sentence: str, line: Line, stacks: Stacks, place: int) -> str:
    """A card goes by its place if it could be taken for another, or is face down: a rank would give it away."""
    card, dice = line[place], dict(stacks)
    twins = (at for at, each in enumerate(line) if at != place and each.face_up and each.rank == card.rank)
    is_plain = card.face_up and not any(at in dice or line[at] != card for at in twins)
    named = cards.the_card(card.rank) if is_plain else _(SENTENCES["by-place"], place=place + 1)
    return _(SENTENCES[sentence], dice=" + ".join(map(str, dice[place])), card=named)


def _is_spread(line: Line, stacks: Stacks) -> bool:
    return len(stacks) > 1 and all(len(dice) == 1 and line[place].rank == UNKNOWN for place, dice in stacks)


def gist(line: Line, stacks: Stacks) -> str:
    if not stacks:
        return _(SENTENCES["headline-none"])
    if _is_spread(line, stacks):
        return _(SENTENCES["headline-spread"])
    return _about("headline", line, stacks, _highest_first(stacks)[0][0])


def answer(rules: GambleRules, outcomes: Outcomes, line: Line, stacks: Stacks) -> Answer:
    if _is_spread(line, stacks):
        return Answer(gist(line, stacks), _(SENTENCES["spread"]))
    (place, dice), *others = _highest_first(stacks)
    chance = outcomes.removal(line[place], sum(dice))
    why = purpose(rules, line[place], chance)
    first = "first-only-turn-up" if why == "turn-up" and not chance else f"first-{why}"
    said = [_(SENTENCES[first], chance=percent(chance, 0))]
    for at, on in others:
        said.append(_about(purpose(rules, line[at], outcomes.removal(line[at], sum(on))), line, stacks, at))
    if outcomes.clears(line, stacks) == 1:
        said.append(_(SENTENCES["clears"]))
    return Answer(gist(line, stacks), " ".join(said))
