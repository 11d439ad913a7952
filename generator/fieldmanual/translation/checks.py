"""What keeps a translation from stating a wrong figure, or breaking its page."""

import re
from collections.abc import Iterator, Sequence

from babel.messages import Message

from fieldmanual.text.language import HOLE, items
from fieldmanual.text.words import NUMBERS, listed

_FORMS = (None, "words", "feminine", "the")
_MARKUP = re.compile(r"\*\*|\[(?=[^\]]*\]\()|\]\([^)]*\)|`[^`]*`")


def forms_of(texts: str | Sequence[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or [""])


def _holes(text: str) -> set[str]:
    return {hole["name"].lower() for hole in HOLE.finditer(text)}


def _figures(text: str) -> set[int]:
    return set(map(int, re.findall(r"\d{1,30}", text)))


def _named(holes: set[str]) -> str:
    return listed(f"{{{hole}}}" for hole in sorted(holes))


def _faults(english: str, text: str, may_omit: set[str], may_add: set[str]) -> Iterator[str]:
    if lost := _holes(english) - _holes(text) - may_omit:
        yield f"it lacks {_named(lost)}"
    if added := _holes(text) - _holes(english) - may_add:
        yield f"the English has no {_named(added)}"
    if any(hole["form"] not in _FORMS for hole in HOLE.finditer(text)) or re.search("[{}]", HOLE.sub("", text)):
        yield "a hole is not written like {name}, {Name}, {count:words} or {count:feminine}"
    spelled = {value for value, word in enumerate(NUMBERS) if re.search(rf"\b{word}s?\b", english, re.IGNORECASE)}
    if not _figures(english) <= _figures(text) <= _figures(english) | spelled | ({1} if may_omit else set()):
        yield "its figures differ from the English"
    if sorted(_MARKUP.findall(text)) != sorted(_MARKUP.findall(english)):
        yield "its **bold**, [links](…) or `code` differ from the English"


def faults_of(message: Message, plurals: str, form_count: int) -> list[str]:
    """Of a message that has been translated. `plurals` are a `Language`'s."""
    english, forms, context = forms_of(message.id)[-1], forms_of(message.string), message.context or ""
    if context.startswith("list"):
        return []
    if context.startswith("numbers"):
        return [] if len(items(forms[0])) == len(NUMBERS) else ["it must list eleven words, from zero to ten"]
    if not message.pluralizable:
        return list(_faults(english, forms[0], set(), set()))
    if len(forms) != form_count:
        return [f"it needs {form_count} plural forms"]
    # "One die" is safe only in a form that no other number takes: in French, 0 has the same form as 1.
    return [
        fault
        for at, text in enumerate(forms)
        for fault in _faults(english, text, {"count"} if plurals.count(str(at)) == 1 else set(), {"count"})
    ]
