"""Every message in the sources, as the template from which each language's catalogue is made."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from fieldmanual.edition.example_rules import title_and_about
from fieldmanual.files.paths import TEMPLATES, product_files
from fieldmanual.rulebook.templating import read_yaml
from fieldmanual.rulebook.yaml_schema import reworded
from fieldmanual.text.language import HOLE
from fieldmanual.translation.calls import Call, calls_in
from fieldmanual.translation.search_words import page_questions, word_lists

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "by_number": (1, 2), "pgettext": ((1, "c"), 2)}
_WITHOUT_MESSAGES = ("templates/starter/", "templates/stemmers/")
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)
"""So that a catalogue changes only when its messages do."""


def _in_python(path: Path) -> Iterator[Call]:
    for _line, texts, notes, context in extract_from_file("python", path, _KEYWORDS, ["Translators:"]):
        message, plural = (texts, "") if isinstance(texts, str) else texts[:2]
        yield Call(message, plural, context or "", " ".join(notes))


def _in_a_rule_source(path: Path) -> list[Call]:
    found: list[Call] = []

    def note(text: str, context: str) -> str:
        found.extend(calls_in(text) if "{" in text else [Call(text, context=context)])
        return text

    reworded(read_yaml(path), note)
    return found


def _calls_in_file(name: str, path: Path) -> Iterable[Call]:
    if path.name == "rules.yml":
        return _in_a_rule_source(path)
    if name.startswith("examples/"):
        return map(Call, title_and_about(path)) if path.suffix == ".toml" else ()
    if name.startswith(_WITHOUT_MESSAGES):
        return ()
    if path.suffix == ".py":
        return _in_python(path)
    return calls_in(path.read_text(encoding="utf-8")) if path.suffix in (".md", ".html", ".svg", ".typ", ".js") else ()


def _calls() -> Iterator[tuple[str, Call]]:
    """Each with its file. The rules come first, since they teach a translator the games."""
    for name, path in sorted(product_files().items(), key=lambda file: not file[0].endswith("/rules.yml")):
        yield from ((name, call) for call in _calls_in_file(name, path))
    lists = [*word_lists(), *page_questions().values()]
    yield from (("templates/search.yml", Call(text, context=context)) for context, text in lists)


def template() -> Catalog:
    notes = read_yaml(TEMPLATES / "languages/notes.yml")
    made = Catalog(project="Field Manual", creation_date=_UNDATED, header_comment=notes["header"], fuzzy=False)
    made.revision_date, made.msgid_bugs_address = _UNDATED, ""
    made.last_translator = made.language_team = made.version = ""
    for name, (message, plural, context, note) in _calls():
        holes = dict.fromkeys(hole["name"].lower() for hole in HOLE.finditer(message + plural))
        said = [note.removeprefix("Translators: "), notes["contexts"].get(context, "")]
        said += [f"{{{hole}}}: {notes['holes'][hole]}" for hole in holes if hole in notes["holes"]]
        key = (message, plural) if plural else message
        if (earlier := made.get(message, context or None)) and earlier.id != key:
            raise ValueError(f'{name}: "{message}" is used with two different plurals, or with none. Reword one.')
        made.add(key, locations=[(name, 0)], auto_comments=filter(None, said), context=context or None)
    return made
