"""Each setting as a player would say it."""

from collections.abc import Callable

from fieldmanual.words import counted, number, sentence

_CHOICES = {
    "roll-off": "Ties go to a roll-off",
    "attacker": "Ties go to the attacker",
    "defender": "Ties go to the defender",
    "one-attack": "A defense die lasts for one attack",
    "until-removed": "A defense die stays until its card is removed",
    "off": "There is no ouija board",
    "once": "The ouija board predicts one roll",
    "every-roll": "The ouija board predicts every roll",
}
_COUNTS: dict[str, Callable[[int], str]] = {
    "generals_gamble.attack_dice": lambda n: f"Attack with {counted(n, 'die')}",
    "generals_gamble.defense_dice": lambda n: f"Defend with {counted(n, 'die')}" if n else "There is no Defend",
    "generals_gamble.sides": lambda n: f"Dice have {number(n)} sides",
    "generals_gamble.cap": lambda n: f"No target is above {n}",
    "generals_gamble.decks": lambda n: f"Play with {counted(n, 'deck')}",
    "generals_gamble.jokers": lambda n: f"A deck has {counted(n, 'Joker')}" if n else "Play without Jokers",
    "generals_gamble.deal": lambda n: f"Deal {counted(n, 'card')} each",
    "veterans_of_war.to_win": lambda n: f"The first to {counted(n, 'veteran')} wins",
    "war_of_1812.sides": lambda n: f"The 1812 die has {counted(n, 'side')}",
}


def said(key: str, value: int | str) -> str:
    """Empty for a setting that an added game has brought."""
    if isinstance(value, str):
        return _CHOICES.get(value, "") if key.endswith((".ties", ".defense_lasts", ".ouija")) else ""
    if card := key.partition("generals_gamble.values.")[2]:
        return f"{'An' if card == 'ace' else 'A'} {sentence(card)} is worth {value}"
    return _COUNTS[key](value) if key in _COUNTS else ""
