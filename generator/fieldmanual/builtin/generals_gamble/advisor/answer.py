"""An attack as a page tells it: a headline, and a sentence for each stack. `quick/answer.js` fills in the same."""

from fractions import Fraction
from typing import Literal, NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import percent

from ..combat import Card
from ..gaps import LaidLine
from ..odds.outcomes import Outcomes
from ..placements import Stacks
from ..settings import GambleRules

Purpose = Literal["remove", "turn-up", "roll-off", "strip", "spare"]
SENTENCES = {
    "by-place": N_("card {place}"),
    "stack": N_("{dice} on {card}"),
    "headline-none": N_("Place no die"),
    "headline-hopeless": N_("Nothing can fall"),
    "spread": N_("Each die turns up a face-down card."),
    "hopeless": N_("This roll is too low, so put the dice on any card."),
    "clears": N_("That clears the line."),
    "remove": N_("{Card} is sure to fall."),
    "turn-up": N_("{Card} turns up, and falls {chance} of the time."),
    "only-turn-up": N_("{Card} turns up, but cannot fall."),
    "roll-off": N_("{Card} ties, so you roll off."),
    "strip": N_("{Card} holds, but loses its defense die."),
    "spare": N_("{Card} holds."),
}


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


def _named(line: LaidLine, stacks: Stacks, index: int) -> str:
    """A card goes by its number if it could be taken for another, or is face down: a rank would give it away."""
    card, dice = line.cards[index], dict(stacks)
    twins = (at for at, each in enumerate(line.cards) if at != index and each.face_up and each.rank == card.rank)
    is_plain = card.face_up and not any(at in dice or line.cards[at] != card for at in twins)
    return cards.the_card(card.rank) if is_plain else _(SENTENCES["by-place"], place=line.number(index))


def headline(line: LaidLine, stacks: Stacks) -> str:
    """Where every die goes."""
    parts = (
        _(SENTENCES["stack"], dice=" + ".join(map(str, dice)), card=_named(line, stacks, index))
        for index, dice in _highest_first(stacks)
    )
    return ", ".join(parts) or _(SENTENCES["headline-none"])


def answer(rules: GambleRules, outcomes: Outcomes, line: LaidLine, stacks: Stacks) -> Answer:
    if len(stacks) > 1 and all(len(dice) == 1 and line.cards[index].rank == UNKNOWN for index, dice in stacks):
        return Answer(headline(line, stacks), _(SENTENCES["spread"]))
    said = []
    for index, dice in _highest_first(stacks):
        chance = outcomes.removal(line.cards[index], sum(dice))
        why = purpose(rules, line.cards[index], chance)
        sentence = SENTENCES["only-turn-up" if why == "turn-up" and not chance else why]
        said.append(_(sentence, card=_named(line, stacks, index), chance=percent(chance, 0)))
    if outcomes.clears(line.cards, stacks) == 1:
        said.append(_(SENTENCES["clears"]))
    return Answer(headline(line, stacks), " ".join(said))
