"""One build's rules, and the short id that marks everything made from them."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fieldmanual.games.folders import game_id
from fieldmanual.games.house_rules import Difference, HouseRules, flatten, noticeable
from fieldmanual.publish.logo import read_logo
from fieldmanual.publish.sources import EXAMPLES, PACKAGE, ROOT, TEMPLATES, files_under
from fieldmanual.words import quoted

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

    @property
    def changes(self) -> list[Difference]:
        return noticeable(self.rules)

    @property
    def label(self) -> str:
        if self.variant:
            return f"{self.variant} rules, edition {self.id}"
        return f"{'House' if self.changes else 'Original'} rules, edition {self.id}"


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
    rules: HouseRules, back_offset: str = "0,0", draft: bool = False, designs: Sequence[str] = ()
) -> Edition:
    """The id follows the rules and every source but the manual. A draft keeps one id, so an edit remakes little.

    `designs` are the digests of designers' folders.
    """
    offset = parse_offset(back_offset)
    logo = read_logo(Path(rules.logo)) if rules.logo else b""
    if draft:
        return Edition(rules, DRAFT, offset, logo)
    games = list(map(game_id, rules.games))
    given = json.dumps([flatten(rules), games, rules.notes, rules.relay, offset, designs]).encode()
    digest = hashlib.sha256(given + logo + (ROOT / "mkdocs.yml").read_bytes())
    for folder in (PACKAGE, TEMPLATES, EXAMPLES, ROOT / "docs"):
        for name, path in files_under(folder).items():
            if not name.startswith("manual/"):
                digest.update(name.encode() + path.read_bytes())
    return Edition(rules, digest.hexdigest()[:7], offset, logo)
