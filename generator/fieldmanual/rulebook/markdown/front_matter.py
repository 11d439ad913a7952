"""What stands between the two `---` lines at the top of a rulebook. All of it is optional."""

import re
from collections import Counter
from dataclasses import dataclass, field

from fieldmanual.edition.file_names import is_markdown
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Mistake, Text
from fieldmanual.edition.key_names import nearest, spelling
from fieldmanual.games.referee import MOST_PLAYERS
from fieldmanual.rulebook.markdown.colours import read_colour
from fieldmanual.rulebook.markdown.keys import Value, by_key, compose
from fieldmanual.rulebook.markdown.own_keys import CardKeys, read_card_keys, read_dice
from fieldmanual.text.words import quoted

MOST_COPIES, MOST_CARD_VALUES = 1000, 100
_BLOCK = re.compile(r"\A\s*---[ \t]*\n(?P<keys>.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_FIRST_KEY = re.compile(r"(?>(?:[ \t]*(?:#.*)?\n)*)[ \t]*[\w-]+ *:")
_KEY = re.compile(r"(?m)^([\w-]+) *:")
_KEY_OF_FORMULAS = re.compile(r"(?im)^(settings|deck) *:\s*(\{|\n[ \t]+[^\s-])")
_KEYS_OF_CARDS = re.compile(r"(?im)^cards *:\s*(\{[^}]*|(.*\n[ \t]+)+)\b(corner|hide|copies) *:")
"""If a slip in that YAML were only ignored, a column that was to be hidden would be published."""
LONGEST = {"title": 100, "tagline": 200, "players": 40, "time": 40, "needs": 500, "credit": 500}
_OTHER_SPELLINGS = {
    "color": "colour",
    "author": "credit",
    "authors": "credit",
    "credits": "credit",
    "designer": "credit",
    "designers": "credit",
    "lang": "language",
    "languages": "language",
}
_KNOWN = (*LONGEST, "colour", "settings", "deck", "language", "chapters", "ask", *_OTHER_SPELLINGS)


@dataclass(frozen=True)
class FrontMatter:
    texts: dict[str, list[Value]] = field(default_factory=dict)
    """By key; the credit may have several. They may hold formulas, so they are read once the settings are known."""
    colour: str = ""
    settings: dict[str, int | str] = field(default_factory=dict)
    deck: dict[int, int] = field(default_factory=dict)
    language: str = ""
    chapters: list[Value] | None = None
    ask: bool = True
    cards: CardKeys = field(default_factory=CardKeys)
    dice: dict[str, list[str]] = field(default_factory=dict)


def split(rules: Text, flaws: Flaws) -> tuple[FrontMatter, Text]:
    """With the Markdown that follows. A rulebook may also just begin with a line across the page."""
    match = _BLOCK.match(rules.text)
    if not match:
        if (opening := re.match(r"\s*---[ \t]*\n", rules.text)) and _FIRST_KEY.match(rules.text, opening.end()):
            raise rules.top.mistake("the front matter is never closed. End it with a line of three hyphens, ---.")
        return FrontMatter(), rules
    if match["keys"].strip() and not _FIRST_KEY.match(match["keys"]):
        return FrontMatter(), rules
    body = Text(rules.text[match.end() :], rules.line_at(match.end()))
    keys = Text(match["keys"], rules.line_at(match.start("keys")))
    named = [spelling(key) for key in _KEY.findall(keys.text)]
    is_ours = bool(_KEY_OF_FORMULAS.search(keys.text)) or all(nearest(key, _KNOWN) for key in named)
    is_ours = is_ours or bool(_KEYS_OF_CARDS.search(keys.text))
    try:
        return _read(keys, flaws), body
    except Mistake:
        if is_ours:
            raise
    return _read(_sound_entries(keys, flaws), flaws), body


def _sound_entries(keys: Text, flaws: Flaws) -> Text:
    """Another program's front matter may use our keys in its own way. Those are left out, and keep their lines."""
    sound = ""
    for entry in re.split(r"(?m)^(?=[^\s#-])", keys.text):
        try:
            _read(Text(sound + entry, keys.top), Flaws())
            sound += entry
        except Mistake as mistake:
            line = keys.top.down(sound.count("\n"))
            flaws.add(line, f"this key is ignored: {mistake.complaint}", False)
            sound += "\n" * entry.count("\n")
    return Text(sound, keys.top)


def _read(text: Text, flaws: Flaws) -> FrontMatter:
    block = compose(text.text, text.top, "the front matter")
    # Other keys are left alone, since other programs put theirs here too.
    given = by_key(block, _KNOWN, "title: My Game", others_allowed=True) if block else {}
    keys = {_OTHER_SPELLINGS.get(key, key): value for key, value in given.items()}
    # These two are taken only as they are spelt, so that a key such as `card` or `die` stays another program's.
    own = {spelling(key.text()): value for key, value in block.entries("")} if block else {}
    texts: dict[str, list[Value]] = {}
    for key, value in given.items():
        if (wanted := _OTHER_SPELLINGS.get(key, key)) in LONGEST:
            texts.setdefault(wanted, []).extend(_texts(value, wanted))
    return FrontMatter(
        texts=texts,
        colour=read_colour(keys["colour"]) if "colour" in keys else "",
        settings=_settings(keys["settings"]) if "settings" in keys else {},
        deck=_deck(keys["deck"]) if "deck" in keys else {},
        language=_language(keys["language"]) if "language" in keys else "",
        chapters=_chapters(keys["chapters"], flaws) if "chapters" in keys else None,
        ask=_ask(keys["ask"], flaws) if "ask" in keys else True,
        cards=read_card_keys(own["cards"], flaws) if "cards" in own else CardKeys(),
        dice=read_dice(own["dice"], flaws) if "dice" in own else {},
    )


def _texts(given: Value, key: str) -> list[Value]:
    """The credit may be a list of people, each by their name alone or with more about them."""
    values = given.listed() if given.is_list and key in ("credit", "needs") else [given]
    for at, value in enumerate(values):
        if key == "credit" and value.is_mapping:
            values[at] = next((each for name, each in value.entries("name: Ann") if name.text() == "name"), value)
        values[at].text(LONGEST[key])
    return values


def of_a_chapter(chapter: Text) -> tuple[str, Text]:
    """Its title, which may be empty, and its Markdown. Only the rulebook's own front matter sets anything."""
    match = _BLOCK.match(chapter.text)
    if not match or (match["keys"].strip() and not _FIRST_KEY.match(match["keys"])):
        return "", chapter
    title = re.search(r"""(?m)^(?:title|label): *["']?(.{1,100}?)["']? *$""", match["keys"])
    return title[1] if title else "", Text(chapter.text[match.end() :], chapter.line_at(match.end()))


def seats(players: str) -> tuple[int, int]:
    """The fewest and the most at the demo's table, from "2", "2-4" or "2+"."""
    numbers = [min(max(int(each), 1), MOST_PLAYERS) for each in re.findall("[0-9]{1,3}", players)] or [2]
    return min(numbers), MOST_PLAYERS if "+" in players else max(numbers)


def _chapters(given: Value, flaws: Flaws) -> list[Value] | None:
    files = given.listed() if given.is_list else [given]
    if all(not each.is_list and not each.is_mapping for each in files) and (given.is_list or is_markdown(given.text())):
        return files
    flaws.add(given.line, "chapters is ignored. Write it like `chapters: [setup.md, turn.md]`.", noticeable=False)
    return None


def _ask(given: Value, flaws: Flaws) -> bool:
    if given.yes_or_no() is None:
        flaws.add(given.line, "ask is ignored. To leave out the Ask page, write `ask: false`.", noticeable=False)
    return given.yes_or_no() is not False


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
