"""Everything a table may change, with its default and its limits."""

from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from typing import Any, NamedTuple

from fieldmanual.games import cards
from fieldmanual.words import counted, listed, quoted


class Setting(NamedTuple):
    label: str
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()


SETTINGS = {
    "generals_gamble.attack_dice": Setting("Attack dice", 1, 6),
    "generals_gamble.defense_dice": Setting("Defense dice", 0, 6),
    "generals_gamble.sides": Setting("Sides on a die", 2, 20),
    "generals_gamble.cap": Setting("Highest target", 1, 140),
    "generals_gamble.ties": Setting("Ties", choices=("roll-off", "attacker", "defender")),
    "generals_gamble.defense_lasts": Setting("Defense lasts", choices=("one-attack", "until-removed")),
    "generals_gamble.decks": Setting("Decks", 1, 4),
    "generals_gamble.jokers": Setting("Jokers in a deck", 0, 4),
    "generals_gamble.deal": Setting("Cards dealt", 1, 112),
    "generals_gamble.values.ace": Setting("Ace", 1, 120),
    "generals_gamble.values.jack": Setting("Jack", 1, 120),
    "generals_gamble.values.queen": Setting("Queen", 1, 120),
    "generals_gamble.values.king": Setting("King", 1, 120),
    "generals_gamble.values.joker": Setting("Joker", 1, 120),
    "veterans_of_war.to_win": Setting("Veterans to win", 1, 13),
    "war_of_1812.sides": Setting("Sides on the 1812 die", 1, 1000),
    "war_of_1812.ouija": Setting("Ouija board", choices=("off", "once", "every-roll")),
}
LONGEST_TITLE = 120
LONGEST_URL = 200


class SettingError(ValueError):
    """A file's writer knows a setting by its key, and a player by its label."""

    def __init__(self, key: str, complaint: str) -> None:
        super().__init__(key, complaint)
        self.for_players = f"{SETTINGS[key].label if key in SETTINGS else key} {complaint}"

    def __str__(self) -> str:
        return " ".join(self.args)


def _check_limits(section: str, rules: Any, skip: tuple[str, ...] = ()) -> None:
    for field in fields(rules):
        key, value = f"{section}.{field.name}", getattr(rules, field.name)
        setting = SETTINGS.get(key)
        if setting is None or field.name in skip:
            continue
        if setting.choices and value not in setting.choices:
            raise SettingError(key, f"must be {listed(map(quoted, setting.choices), 'or')}, not {quoted(value)}.")
        if not setting.choices and not setting.low <= value <= setting.high:
            raise SettingError(key, f"must be from {setting.low} to {setting.high}, not {value}.")


@dataclass(frozen=True)
class CardValues:
    ace: int = 1
    jack: int = 11
    queen: int = 12
    king: int = 13
    joker: int = 15

    def __post_init__(self) -> None:
        _check_limits("generals_gamble.values", self)


@dataclass(frozen=True)
class GambleRules:
    attack_dice: int = 3
    defense_dice: int = 2
    sides: int = 6
    cap: int = 18
    ties: str = "roll-off"
    defense_lasts: str = "one-attack"
    decks: int = 1
    jokers: int = 2
    deal: int = 5
    values: CardValues = CardValues()

    def __post_init__(self) -> None:
        _check_limits("generals_gamble", self, skip=("cap", "deal"))
        top, highest = self.value[self.highest_card], SETTINGS["generals_gamble.cap"].high
        if not top <= self.cap <= highest:
            raise SettingError(
                "generals_gamble.cap",
                f"must be from {top} (the {cards.name(self.highest_card)}'s value) to {highest}, not {self.cap}.",
            )
        if not 1 <= self.deal <= self.deck_size // 2:
            raise SettingError(
                "generals_gamble.deal", f"must be from 1 to {self.deck_size // 2} (half the cards), not {self.deal}."
            )
        self._check_removable()

    @cached_property
    def deck(self) -> dict[str, int]:
        """How many cards there are of each rank in play."""
        each = {rank: self.jokers if rank == cards.JOKER else len(cards.SUITS) for rank in cards.RANKS}
        return {rank: count * self.decks for rank, count in each.items() if count}

    @cached_property
    def value(self) -> dict[str, int]:
        return {
            rank: int(rank) if rank.isdigit() else getattr(self.values, cards.name(rank).lower()) for rank in self.deck
        }

    @property
    def deck_size(self) -> int:
        return sum(self.deck.values())

    @property
    def highest_card(self) -> str:
        return max(self.value, key=self.value.__getitem__)

    @property
    def best_roll(self) -> int:
        return self.attack_dice * self.sides

    @property
    def defense_stays(self) -> bool:
        return self.defense_lasts == "until-removed"

    @property
    def defense_faces(self) -> range:
        """What a defense die can show; empty when the rules have none."""
        return range(1, self.sides + 1 if self.defense_dice else 1)

    def _check_removable(self) -> None:
        rank = self.highest_card
        card, value = cards.name(rank), self.value[rank]
        reach = self.best_roll - (self.ties == "defender")
        die = max(self.defense_faces, default=0) if self.defense_stays else 0
        needed = min(value + die, self.cap)
        if needed <= reach:
            return
        if value <= reach:
            remedy = f"cap = {reach}"
        elif not rank.isdigit() and sorted(self.value.values())[-2] <= reach - die:
            remedy = f"values.{card.lower()} = {reach - die}"
        else:
            remedy = self._dice_that_reach(value)
        under = f" under a lasting defense die of {die}" if die else ""
        raise ValueError(
            f"generals_gamble: the {card}{under} could never be removed, because its target is {needed} and the "
            f"best roll of {counted(self.attack_dice, 'die')} is {self.best_roll}; {remedy} would work."
        )

    def _dice_that_reach(self, value: int) -> str:
        most_dice, most_sides = (SETTINGS[f"generals_gamble.{key}"].high for key in ("attack_dice", "sides"))
        for count in range(self.attack_dice, most_dice + 1):
            for sides in range(self.sides, most_sides + 1):
                die = sides if self.defense_stays and self.defense_dice else 0
                if min(value + die, self.cap) <= count * sides - (self.ties == "defender"):
                    return f"sides = {sides}" + (f" with attack_dice = {count}" if count > self.attack_dice else "")
        return (
            f"sides = {most_sides} with attack_dice = {most_dice} and no card above {(most_dice - 1) * most_sides - 1}"
        )


@dataclass(frozen=True)
class VeteransRules:
    to_win: int = 13

    def __post_init__(self) -> None:
        _check_limits("veterans_of_war", self)


@dataclass(frozen=True)
class WarRules:
    sides: int = 6
    ouija: str = "off"

    def __post_init__(self) -> None:
        _check_limits("war_of_1812", self)


@dataclass(frozen=True)
class HouseRules:
    title: str = "Field Manual"
    site_url: str = ""
    generals_gamble: GambleRules = GambleRules()
    veterans_of_war: VeteransRules = VeteransRules()
    war_of_1812: WarRules = WarRules()

    def __post_init__(self) -> None:
        if not 1 <= len(self.title) <= LONGEST_TITLE:
            raise ValueError(f"title must have 1 to {LONGEST_TITLE} characters, not {len(self.title)}.")
        if any(char < " " or "\x7f" <= char < "\xa0" for char in self.title):
            raise ValueError("title must not hold control characters.")
        if len(self.site_url) > LONGEST_URL:
            raise ValueError(f"site_url must have at most {LONGEST_URL} characters, not {len(self.site_url)}.")
        scheme, _, rest = self.site_url.partition("://")
        if self.site_url and (scheme not in ("http", "https") or not rest.strip("/") or set(rest) & set(" <>\"'\\?#")):
            raise ValueError(
                f'site_url must be a folder\'s address, like "https://example.org/club/", not {quoted(self.site_url)}.'
            )


class Difference(NamedTuple):
    key: str
    label: str
    value: int | str
    original: int | str

    @property
    def text(self) -> str:
        return f"{self.label}: {self.value} (originally {self.original})"


def flatten(rules: Any, prefix: str = "") -> dict[str, Any]:
    """Every value under its dotted key."""
    flat: dict[str, Any] = {}
    for field in fields(rules):
        value = getattr(rules, field.name)
        flat |= flatten(value, f"{prefix}{field.name}.") if is_dataclass(value) else {prefix + field.name: value}
    return flat


def differences(rules: HouseRules) -> list[Difference]:
    """Where these rules depart from the original games."""
    ours, original = flatten(rules), flatten(HouseRules())
    return [
        Difference(key, setting.label, ours[key], original[key])
        for key, setting in SETTINGS.items()
        if ours[key] != original[key]
    ]
