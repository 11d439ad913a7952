"""The rules of thumb on the reference card, to the letter. They were fitted against the book."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from fieldmanual.games.dice import Dice

from .. import combat
from ..placements import Stacks
from ..position import Position
from ..settings import GambleRules


class Thumb(NamedTuple):
    big_card: int
    """One that an average roll can only just reach."""
    big_roll: int
    """One that beats every card but the highest."""


def thumb_for(rules: GambleRules) -> Thumb:
    average_roll = rules.attack_dice * (rules.sides + 1) // 2
    return Thumb(average_roll, max(sorted(set(rules.value.values()))[-2], average_roll) + 1)


def attack_by_thumb(position: Position, dice: Dice, rng: Random) -> tuple[int, Stacks]:
    rules, (line, *_), *_ = position
    big_card, big_roll = thumb_for(rules)
    targets = {place: combat.card_target(card, rules) for place, card in enumerate(line) if card.face_up}
    hidden = [place for place, card in enumerate(line) if not card.face_up]
    reachable = [target for target in targets.values() if combat.verdict(sum(dice), target, rules)]
    spare, stacks = list(dice), dict[int, Dice]()

    def sets() -> list[Dice]:
        return [some for count in range(1, len(spare) + 1) for some in combinations(spare, count)]

    def put(place: int, some: Dice) -> None:
        stacks[place] = some
        for die in some:
            spare.remove(die)

    if hidden and sum(dice) >= big_roll and max(reachable, default=0) < big_card:
        put(hidden.pop(0), min((some for some in sets() if sum(some) >= big_roll), key=sum))
    for place in sorted(targets, key=targets.__getitem__, reverse=True):
        least = combat.REMOVED if hidden and targets[place] < big_card else combat.ROLL_OFF
        verdicts = {some: combat.verdict(sum(some), targets[place], rules) for some in sets()}
        if reaching := [some for some, verdict in verdicts.items() if verdict >= least]:
            put(place, min(reaching, key=lambda some: (-verdicts[some], sum(some))))
    scouted = hidden or [next(iter(stacks), 0)]
    for at, die in enumerate(sorted(spare, reverse=True)):
        place = scouted[at if at < len(scouted) else 0]
        stacks[place] = (*stacks.get(place, ()), die)
    return 0, tuple((place, on) for place, on in stacks.items() if on)
