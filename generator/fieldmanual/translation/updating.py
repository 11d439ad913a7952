"""`fieldmanual translate`: starts a language's catalogue, or brings one up to date with the English."""

import io
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

from fieldmanual.text.words import quoted
from fieldmanual.translation.catalogue import (
    SHIPPED,
    TEMPLATE,
    catalogues_of,
    code_for,
    key_for,
    load,
    parsed,
    read_catalogue,
)
from fieldmanual.translation.checks import forms_of
from fieldmanual.translation.extraction import template

_NO_WRAPPING = 10_000


class Progress(NamedTuple):
    path: Path
    messages: int
    untranslated: int
    faults: tuple[str, ...]


def as_po(catalogue: Catalog, keep_obsolete: bool = False) -> bytes:
    for message in catalogue:
        # Babel guesses these, and an editor would then refuse "95 %" and `{Card}`.
        message.flags -= {"python-format", "python-brace-format"}
    out = io.BytesIO()
    write_po(
        out,
        catalogue,
        width=_NO_WRAPPING,
        include_lineno=False,
        include_previous=True,
        ignore_obsolete=not keep_obsolete,
    )
    # Without Babel's version, which would change the file for no reason.
    return b"".join(line for line in out.getvalue().splitlines(True) if not line.startswith(b'"Generated-By'))


def _begun(code: str, english: Catalog) -> Catalog:
    made = Catalog(code.replace("-", "_"), project=english.project, header_comment=english.header_comment, fuzzy=False)
    made.revision_date, made.msgid_bugs_address = english.revision_date, ""
    made.last_translator = made.language_team = made.version = ""
    return made


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, since it may hold days of work."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        target = path.resolve()
        with tempfile.TemporaryDirectory(prefix=".translate-", dir=target.parent) as folder:
            (scratch := Path(folder, path.name)).write_bytes(data)
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None


def _translations(catalogue: Catalog) -> set[str]:
    messages = [*(message for message in catalogue if message.id), *catalogue.obsolete.values()]
    return {form for message in messages for form in forms_of(message.string)} - {""}


def _updated(name: str, catalogue: Catalog, english: Catalog, keep_obsolete: bool) -> bytes:
    before = {key_for(message): message.clone() for message in catalogue if message.id}
    translations = _translations(catalogue)
    catalogue.update(deepcopy(english))
    for message in catalogue:
        # Babel looks only at the singular, and would pass the translation of an old plural as current.
        if (earlier := before.get(key_for(message))) and any(forms_of(earlier.string)) and earlier.id != message.id:
            message.flags.add("fuzzy")
    if not keep_obsolete:
        return as_po(catalogue)
    # Babel drops the forms that a message no longer has a place for.
    lost = translations - _translations(catalogue)
    catalogue.obsolete |= {key: message for key, message in before.items() if lost & set(forms_of(message.string))}
    data = as_po(catalogue, keep_obsolete=True)
    if missing := translations - _translations(parsed(name, data)):
        first = quoted(min(missing))
        raise ValueError(f"{name} is left as it was, since {first} would be lost. Is its entry there twice?")
    return data


def update(typed: Sequence[str], folder: Path) -> Iterator[Progress]:
    """With no language named, every catalogue in the folder. A new one for a language of ours starts as a copy."""
    names = typed or [path.stem for path in sorted(folder.glob("*.po"))]
    if not names:
        raise ValueError(f"{folder} has no catalogue yet. Name a language, as in `fieldmanual translate de`.")
    for name in (name for name in names if not code_for(name)):
        raise ValueError(f'{quoted(name)} names no language. Give its code, such as "de" or "pt-BR".')
    english, is_ours = template(), folder.resolve() == SHIPPED.resolve()
    if is_ours:
        _write(TEMPLATE, as_po(english))
    for code in dict.fromkeys(map(code_for, names)):
        earlier = catalogues_of(code, [folder])
        own = (
            [path for path in earlier if path.parent.samefile(folder) and code_for(path.stem) == code]
            if folder.is_dir()
            else []
        )
        path = own[-1] if own else folder / f"{code}.po"
        catalogue = read_catalogue((own or earlier)[-1]) if earlier else _begun(code, english)
        catalogue.locale, catalogue.charset = code.replace("-", "_"), "utf-8"
        _write(path, _updated(path.name, catalogue, english, keep_obsolete=not is_ours))
        loaded = load(code, [folder])
        assert loaded
        yield Progress(path, len(english), loaded.untranslated, loaded.faults)
