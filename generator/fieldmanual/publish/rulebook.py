"""A game's rules source, as plain data for the web and for print. Numbers and references are derived here."""

import re
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Any

from jinja2 import Template
from markdown.extensions.toc import slugify

from fieldmanual.games import all_games
from fieldmanual.games.house_rules import HouseRules, flatten, noticeable
from fieldmanual.games.key_names import nearest
from fieldmanual.publish.art import OLIVE
from fieldmanual.publish.content import content_for
from fieldmanual.publish.templating import environment, read_yaml
from fieldmanual.words import listed, quoted

Spans = list[dict[str, str]]
_MARKUP = re.compile(r"\*\*(?P<strong>.+?)\*\*|\[(?P<link>[^\]]*)\]\(#(?P<id>[^)]*)\)")
_text_environment = cache(lambda: environment(escape=False))


def load_rulebooks(rules: HouseRules) -> list[dict[str, Any]]:
    books = [make_rulebook(game_id, read_yaml(f"rules/{game_id}.yml"), rules) for game_id in rules.games or all_games()]
    return books if rules.games else sorted(books, key=lambda book: book["order"])


def make_rulebook(game_id: str, source: dict[str, Any], rules: HouseRules) -> dict[str, Any]:
    content, section_key = content_for(game_id), game_id.replace("-", "_")
    own = {"rules": getattr(rules, section_key, None), "original": getattr(HouseRules(), section_key, None)}
    source = _rendered(source, own | content.facts(rules))
    numbers = _numbers(game_id, source)
    changed = {change.key.removeprefix(f"{section_key}."): change for change in noticeable(rules)}
    notes, settings = _notes_by_rule(game_id, source, numbers, rules), flatten(rules)
    examples = content.examples(rules)
    unused = {rule["id"] for section in source["sections"] for rule in section["rules"] if rule.get("unused") == "True"}

    def reference(rule_id: str) -> dict[str, str]:
        if rule_id not in numbers:
            raise ValueError(f'rules/{game_id}.yml refers to a rule "{rule_id}" that does not exist.')
        return {"id": rule_id, "number": numbers[rule_id]}

    def spans(text: str) -> Spans:
        found, done = [], 0
        for match in _MARKUP.finditer(text):
            found.append({"kind": "text", "text": text[done : match.start()]})
            if match["strong"]:
                found.append({"kind": "strong", "text": match["strong"]})
            else:
                found.append({"kind": "link", "text": match["link"], **reference(match["id"])})
            done = match.end()
        return [*found, {"kind": "text", "text": text[done:]}] if text else []

    def rule_data(rule: dict[str, Any]) -> dict[str, Any]:
        if rule["id"] in unused:
            # It keeps its number and its anchor, so that links to it work in every edition.
            rule = {"id": rule["id"], "title": "Not used", "text": "These house rules do without it."}
        if "example" in rule and rule["example"] not in examples:
            raise ValueError(f'rules/{game_id}.yml asks for an example "{rule["example"]}" that does not exist.')
        return {
            **reference(rule["id"]),
            "title": rule["title"],
            "text": spans(rule["text"]),
            "brief": spans(rule.get("brief", "")),
            "ruling": rule.get("ruling", ""),
            "changes": [changed[key].text for key in rule.get("house", ()) if key in changed],
            "settings": {
                key: settings[key] for name in rule.get("house", ()) if (key := f"{section_key}.{name}") in settings
            },
            "notes": notes.get(rule["id"], []),
            "example": examples.get(rule.get("example", "")),
            "answers": rule.get("answers", []),
        }

    def linked(entries: list[dict[str, Any]], body: str) -> list[dict[str, Any]]:
        return [entry | reference(entry["rule"]) for entry in entries if entry[body] and entry["rule"] not in unused]

    return {
        "id": game_id,
        **{key: source[key] for key in ("title", "order", "tagline", "credit", "needs", "pages")},
        **{key: [spans(line) for line in source[key] if line] for key in ("minute", "card", "tips")},
        "minute_pictures": [
            examples.get(name) for line, name in zip_longest(source["minute"], source.get("pictures", ())) if line
        ],
        "captions": {name: spans(text) for name, text in source.get("captions", {}).items()},
        "sheet_pictures": source.get("sheet_pictures", []),
        "colour": source.get("colour", OLIVE),
        "premise": source.get("premise", source["tagline"]),
        "facts": [fact for fact in source.get("facts", ()) if fact],
        "tabs": source.get("tabs", source["pages"]),
        "notes": notes.get("", []),
        "general_notes": [note.text for note in rules.notes if not note.game],
        "called": source.get("called", []),
        "departures": linked([{"departs": False} | each for each in source.get("departures", ())], "text"),
        "changes": [change.text for change in noticeable(rules) if change.key.startswith(f"{section_key}.")],
        "sections": [
            {
                **reference(s["id"]),
                "title": s["title"],
                "notes": notes.get(s["id"], []),
                "rules": list(map(rule_data, s["rules"])),
            }
            for s in source["sections"]
        ],
        "questions": linked(source["questions"], "answer"),
        "glossary": linked(source["glossary"], "means"),
    }


def _notes_by_rule(
    game_id: str, source: dict[str, Any], numbers: dict[str, str], rules: HouseRules
) -> dict[str, list[str]]:
    """A note may name its rule by anchor or by number."""
    anchors = {"": ""} | {anchor: anchor for anchor in numbers} | {number: anchor for anchor, number in numbers.items()}
    titles = {slugify(rule["title"], "-"): rule["id"] for section in source["sections"] for rule in section["rules"]}
    found: dict[str, list[str]] = {}
    for count, note in enumerate(rules.notes, 1):
        if note.game != game_id:
            continue
        if note.rule not in anchors:
            close = nearest(note.rule, [*numbers, *titles])
            advice = (
                f'Did you mean "{game_id}/{titles.get(close, close)}"?'
                if close
                else f"Its rules are {listed(numbers)}."
            )
            raise ValueError(f"note {count}: {source['title']} has no rule {quoted(note.rule)}. {advice}")
        found.setdefault(anchors[note.rule], []).append(note.text)
    return found


def _numbers(game_id: str, source: dict[str, Any]) -> dict[str, str]:
    numbers: dict[str, str] = {}
    for major, section in enumerate(source["sections"], 1):
        rules = ((rule["id"], f"{major}.{minor}") for minor, rule in enumerate(section["rules"], 1))
        for anchor, number in ((section["id"], str(major)), *rules):
            if anchor in numbers:
                raise ValueError(f'rules/{game_id}.yml uses the id "{anchor}" twice.')
            numbers[anchor] = number
    return numbers


@lru_cache(maxsize=2048)
def _template(text: str) -> Template:
    return _text_environment().from_string(text)


def _rendered(source: Any, context: dict[str, Any]) -> Any:
    if isinstance(source, dict):
        return {key: _rendered(value, context) for key, value in source.items()}
    if isinstance(source, list):
        return [_rendered(value, context) for value in source]
    if isinstance(source, str) and "{" in source:
        return " ".join(_template(source).render(context).split())
    return source
