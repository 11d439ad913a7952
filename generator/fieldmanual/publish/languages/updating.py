"""`fieldmanual translate`: starts a language's catalogue, or brings one up to date with the English."""

import io
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

from fieldmanual.publish.languages.catalogue import SHIPPED, TEMPLATE, catalogues_of, code_for, load, read_catalogue
from fieldmanual.publish.languages.extraction import template
from fieldmanual.words import quoted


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
    write_po(out, catalogue, width=0, include_lineno=False, include_previous=True, ignore_obsolete=not keep_obsolete)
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
        (scratch := path.with_suffix(".new")).write_bytes(data)
        scratch.replace(path)
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None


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
        catalogue.locale = code.replace("-", "_")
        catalogue.update(deepcopy(english))
        _write(path, as_po(catalogue, keep_obsolete=not is_ours))
        loaded = load(code, [folder])
        assert loaded
        yield Progress(path, len(english), loaded.untranslated, loaded.faults)
