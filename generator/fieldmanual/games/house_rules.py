"""Everything a table may change, with its default and its limits."""

import re
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.sayings import said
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
MOST_NOTES, LONGEST_NOTE = 50, 500
_LABELS = {"title": "Title", "site_url": "Site address"} | {key: setting.label for key, setting in SETTINGS.items()}
_ADDRESS = re.compile(
    r"https?://(?:[\w-]+(?:\.[\w-]+)*\.?|\[[\da-fA-F]*:[\da-fA-F:]*:[\da-fA-F]*\])(?::\d{1,5})?(?:/[^\s<>\"'\\?#]*)?"
)


class SettingError(ValueError):
    """A file's writer knows a setting by its key, and a player by its label."""

    def __init__(self, key: str, complaint: str, for_players: str = "") -> None:
        super().__init__(key, complaint)
        self.key, self.for_players = key.rstrip(":"), for_players or f"{_LABELS.get(key, key)} {complaint}"

    def __str__(self) -> str:
        return " ".join(self.args)


def _check_limits(section: str, rules: Any, skip: tuple[str, ...] = ()) -> None:
    for name, value in ((each.name, getattr(rules, each.name)) for each in fields(rules)):
        key = f"{section}.{name}"
        setting = SETTINGS.get(key)
        if setting is None or name in skip:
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
        why = (
            f"{card}{under} could never be removed, because its target is {needed} and the "
            f"best roll of {counted(self.attack_dice, 'die')} is {self.best_roll}"
        )
        labelled = re.sub(r"([\w.]+) =", lambda key: f"“{_LABELS[f'generals_gamble.{key[1]}']}” at", remedy)
        raise SettingError("generals_gamble:", f"the {why}; {remedy} would work.", f"The {why}. Try {labelled}.")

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


class ClubNote(NamedTuple):
    text: str
    game: str = ""
    rule: str = ""
    """Its anchor or its number. Without one the note is about the whole game, or with no game about them all."""


_NOT_A_RULE = {"in_play": False}


@dataclass(frozen=True)
class HouseRules:
    title: str = "Field Manual"
    site_url: str = ""
    generals_gamble: GambleRules = GambleRules()
    veterans_of_war: VeteransRules = VeteransRules()
    war_of_1812: WarRules = WarRules()
    games: tuple[str, ...] = field(default=(), metadata=_NOT_A_RULE)
    """Empty for all of them."""
    logo: str = field(default="", metadata=_NOT_A_RULE)
    notes: tuple[ClubNote, ...] = field(default=(), metadata=_NOT_A_RULE)

    def __post_init__(self) -> None:
        _check_text("title", self.title, LONGEST_TITLE)
        if len(self.site_url) > LONGEST_URL:
            raise SettingError("site_url", f"must have at most {LONGEST_URL} characters, not {len(self.site_url)}.")
        if self.site_url and not _is_address(self.site_url):
            example = "https://example.org/club/"
            raise SettingError(
                "site_url", f'must be a folder\'s address, like "{example}", not {quoted(self.site_url)}.'
            )
        if len(self.notes) > MOST_NOTES:
            raise ValueError(f"there may be at most {MOST_NOTES} notes, not {len(self.notes)}.")
        for count, note in enumerate(self.notes, 1):
            _check_text(f"the text of note {count}", note.text, LONGEST_NOTE)
            if note.game and not self.plays(note.game):
                raise SettingError(f"note {count}", f'is about "{note.game}", which is not in the list of games.')

    def plays(self, game: str) -> bool:
        return not self.games or game in self.games


def _check_text(key: str, text: str, longest: int) -> None:
    if not 1 <= len(text) <= longest:
        raise SettingError(key, f"must have 1 to {longest} characters, not {len(text)}.")
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise SettingError(key, "must not hold control characters; write a backslash twice.")


def _is_address(text: str) -> bool:
    from urllib.parse import urlsplit  # Late: few rules have an address.

    try:
        return bool(_ADDRESS.fullmatch(text)) and urlsplit(text).port != 0
    except ValueError:
        return False


class Difference(NamedTuple):
    key: str
    label: str
    value: int | str
    original: int | str

    @property
    def text(self) -> str:
        return said(self.key, self.value) or f"{self.label}: {self.value}"


def flatten(rules: Any, prefix: str = "") -> dict[str, Any]:
    """Every value under its dotted key, but for a club's games, logo and notes, which no game or link carries."""
    flat: dict[str, Any] = {}
    for name in (each.name for each in fields(rules) if each.metadata != _NOT_A_RULE):
        value = getattr(rules, name)
        flat |= flatten(value, f"{prefix}{name}.") if is_dataclass(value) else {prefix + name: value}
    return flat


def differences(rules: HouseRules) -> list[Difference]:
    """Where these rules depart from the original games."""
    ours, original = flatten(rules), flatten(HouseRules())
    return [
        Difference(key, setting.label, ours[key], original[key])
        for key, setting in SETTINGS.items()
        if ours[key] != original[key]
    ]


def noticeable(rules: HouseRules) -> list[Difference]:
    """Less those that nobody could notice, such as the value of a Joker in a deck that has none."""
    gamble = rules.generals_gamble
    idle = {"values.joker"} if not gamble.jokers else set()
    idle |= {"defense_lasts", "cap"} if not gamble.defense_dice else set()
    return [
        change
        for change in differences(rules)
        if change.key.removeprefix("generals_gamble.") not in idle
        and rules.plays(change.key.partition(".")[0].replace("_", "-"))
    ]
