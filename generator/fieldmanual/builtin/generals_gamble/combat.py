"""One card under attack."""

from typing import NamedTuple

from .settings import GambleRules

# The chance of removal, counted in halves so that sums stay whole numbers.
STAYS, ROLL_OFF, REMOVED = 0, 1, 2


class Card(NamedTuple):
    rank: str
    """UNKNOWN when the viewer may not see it."""
    face_up: bool = True
    defense: int = 0


Line = tuple[Card, ...]


def target(value: int, defense: int, rules: GambleRules) -> int:
    """The total that an attack must beat."""
    return min(value + defense, rules.cap)


def card_target(card: Card, rules: GambleRules) -> int:
    return target(rules.value[card.rank], card.defense, rules)


def verdict(total: int, to_beat: int, rules: GambleRules) -> int:
    if total != to_beat:
        return REMOVED if total > to_beat else STAYS
    return ROLL_OFF if rules.ties == "roll-off" else REMOVED if rules.ties == "attacker" else STAYS


def defense_after_attack(defense: int, rules: GambleRules) -> int:
    return defense if rules.defense_stays else 0


def survivor(card: Card, rules: GambleRules) -> Card:
    """A card as it stands after an attack has failed."""
    return Card(card.rank, True, defense_after_attack(card.defense, rules))
