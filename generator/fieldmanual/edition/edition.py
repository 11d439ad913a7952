"""One build's rules, and the short id that marks everything made from them."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fieldmanual.edition.game_ids import game_id
from fieldmanual.edition.house_rules import Difference, HouseRules, flatten, noticeable
from fieldmanual.edition.logo_file import read_logo
from fieldmanual.files.paths import ROOT, product_files
from fieldmanual.text.language import ENGLISH, Language, _
from fieldmanual.text.words import quoted

DRAFT = "draft"
LARGEST_OFFSET = 5.0


class Edition(NamedTuple):
    rules: HouseRules
    id: str
    back_offset: tuple[float, float] = (0.0, 0.0)
    """Millimetres right and down, for the backs of cards."""
    logo: bytes = b""
    variant: str = ""
    """Its title, on a named variant's paper."""
    languages: tuple[Language, ...] = (ENGLISH,)
    """The first is at the site's root."""

    def folder_of(self, language: Language) -> str:
        """Empty, or like "fr/"."""
        return f"{language.code}/" if language in self.languages[1:] else ""

    @property
    def changes(self) -> list[Difference]:
        return noticeable(self.rules)

    @property
    def label(self) -> str:
        if self.variant:
            return _("{variant} rules, edition {edition}", variant=self.variant, edition=self.id)
        if self.changes:
            return _("House rules, edition {edition}", edition=self.id)
        return _("Original rules, edition {edition}", edition=self.id)


def parse_offset(typed: str) -> tuple[float, float]:
    try:
        right, down = map(float, typed.replace("−", "-").replace("mm", "").replace(",", " ").split())
        if not (abs(right) <= LARGEST_OFFSET and abs(down) <= LARGEST_OFFSET):
            raise ValueError
    except ValueError:
        raise ValueError(
            f"The back offset is two lengths of at most {LARGEST_OFFSET:g} mm, like 1.5,-2, not {quoted(typed)}."
        ) from None
    return right, down


def new_edition(
    rules: HouseRules,
    back_offset: str = "0,0",
    draft: bool = False,
    designs: Sequence[str] = (),
    languages: Sequence[Language] = (ENGLISH,),
) -> Edition:
    """The id follows the rules and every source but the manual. A draft keeps one id, so an edit remakes little.

    `designs` are the digests of designers' folders.
    """
    offset = parse_offset(back_offset)
    logo = read_logo(Path(rules.logo)) if rules.logo else b""
    if draft:
        return Edition(rules, DRAFT, offset, logo, languages=tuple(languages))
    games = list(map(game_id, rules.games))
    words = [(language.code, language.plurals, language.messages) for language in languages]
    given = json.dumps([flatten(rules), games, rules.notes, rules.relay, offset, designs, words]).encode()
    digest = hashlib.sha256(given + logo + (ROOT / "mkdocs.yml").read_bytes())
    for name, path in product_files().items():
        digest.update(name.encode() + path.read_bytes())
    return Edition(rules, digest.hexdigest()[:7], offset, logo, languages=tuple(languages))
