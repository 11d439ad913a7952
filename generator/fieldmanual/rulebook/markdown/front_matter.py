"""What stands between the two `---` lines at the top of a rulebook. All of it is optional."""

import re
from collections import Counter
from dataclasses import dataclass, field

from fieldmanual.edition.game_folder import Text
from fieldmanual.games.referee import MOST_PLAYERS
from fieldmanual.rulebook.markdown.colours import read_colour
from fieldmanual.rulebook.markdown.keys import Value, by_key, compose
from fieldmanual.text.words import quoted

MOST_COPIES, MOST_CARD_VALUES = 1000, 100
_BLOCK = re.compile(r"\A\s*---[ \t]*\n(?P<keys>.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_FIRST_KEY = re.compile(r"(?>(?:[ \t]*(?:#.*)?\n)*)[ \t]*[\w-]+ *:")
_TEXTS = ("title", "tagline", "players", "time", "needs", "credit")
_OTHER_SPELLINGS = {
    "color": "colour",
    "author": "credit",
    "designer": "credit",
    "lang": "language",
    "languages": "language",
}


@dataclass(frozen=True)
class FrontMatter:
    texts: dict[str, list[Value]] = field(default_factory=dict)
    """By key; the credit may have several. They may hold formulas, so they are read once the settings are known."""
    colour: str = ""
    settings: dict[str, int | str] = field(default_factory=dict)
    deck: dict[int, int] = field(default_factory=dict)
    language: str = ""


def split(rules: Text) -> tuple[FrontMatter, Text]:
    """With the Markdown that follows. A rulebook may also just begin with a line across the page."""
    match = _BLOCK.match(rules.text)
    if not match:
        if (opening := re.match(r"\s*---[ \t]*\n", rules.text)) and _FIRST_KEY.match(rules.text, opening.end()):
            raise rules.top.mistake("the front matter is never closed. End it with a line of three hyphens, ---.")
        return FrontMatter(), rules
    if match["keys"].strip() and not _FIRST_KEY.match(match["keys"]):
        return FrontMatter(), rules
    body = Text(rules.text[match.end() :], rules.line_at(match.end()))
    block = compose(match["keys"], rules.line_at(match.start("keys")), "the front matter")
    # Other keys are left alone, since other programs put theirs here too.
    known = (*_TEXTS, "colour", "settings", "deck", "language", *_OTHER_SPELLINGS)
    given = by_key(block, known, "title: My Game", others_allowed=True) if block else {}
    keys = {_OTHER_SPELLINGS.get(key, key): value for key, value in given.items()}
    front = FrontMatter(
        texts={
            wanted: [value for key, value in given.items() if _OTHER_SPELLINGS.get(key, key) == wanted]
            for wanted in _TEXTS
            if wanted in keys
        },
        colour=read_colour(keys["colour"]) if "colour" in keys else "",
        settings=_settings(keys["settings"]) if "settings" in keys else {},
        deck=_deck(keys["deck"]) if "deck" in keys else {},
        language=_language(keys["language"]) if "language" in keys else "",
    )
    return front, body


def seats(players: str) -> tuple[int, int]:
    """The fewest and the most at the demo's table, from "2", "2-4" or "2+"."""
    numbers = [min(max(int(each), 1), MOST_PLAYERS) for each in re.findall("[0-9]{1,3}", players)] or [2]
    return min(numbers), MOST_PLAYERS if "+" in players else max(numbers)


def _language(given: Value) -> str:
    """Another program's list of them names none."""
    return "" if given.is_list or given.is_mapping else given.text()


def _settings(block: Value) -> dict[str, int | str]:
    settings: dict[str, int | str] = {}
    for key, value in block.entries("settings: {goal: 100}"):
        if not key.text().isidentifier():
            raise key.line.mistake(
                f"{quoted(key.text())} cannot name a setting. Use letters, digits and _, as in `hand_size: 5`."
            )
        if not value.text():
            raise key.line.mistake(f"the setting {key.text()} needs a value, as in `{key.text()}: 3`.")
        settings[key.text()] = {"true": True, "false": False}.get(value.text().lower(), value.scalar())
    return settings


def _deck(block: Value) -> dict[int, int]:
    deck: Counter[int] = Counter()
    for key, value in block.entries("deck: {2..10: 4}"):
        copies = value.scalar()
        for worth in key.series():
            if not isinstance(worth, int):
                raise key.line.mistake(
                    f"a card is given by what it is worth, not as {quoted(worth)}. Write it like `deck: {{2..10: 4}}`."
                )
            if not isinstance(copies, int) or not 1 <= copies <= MOST_COPIES:
                raise value.line.mistake(f"a deck has 1 to {MOST_COPIES:,} copies of a card, not {quoted(copies)}.")
            deck[worth] += copies
        if len(deck) > MOST_CARD_VALUES:
            raise key.line.mistake(f"a deck may have at most {MOST_CARD_VALUES} different values.")
    return dict(deck)
