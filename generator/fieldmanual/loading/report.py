"""What a build tells a designer of their folder."""

import posixpath
import shlex
from collections.abc import Sequence

from fieldmanual.edition import file_names as names
from fieldmanual.edition.edition import Edition
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import RULES_FILE, Folder
from fieldmanual.edition.rule_files import is_table_of_contents, markdown_files
from fieldmanual.loading.loaded_game import LoadedGame
from fieldmanual.text.words import listed

_MOST_UNUSED = 40


def report_on(folder: Folder, taken: Sequence[str], flaws: Flaws) -> list[str]:
    first, *chapters = taken
    lines = []
    if chapters:
        lines.append(f"{folder.shown}: the rulebook is these {len(taken)} files, in this order: {', '.join(taken)}.")
    elif first not in (RULES_FILE, folder.named_file):
        lines.append(f"{folder.shown}: the rulebook is {first}.")
    return [*lines, *flaws.report(), *([] if folder.named_file else _unused(folder, taken))]


def _unused(folder: Folder, taken: Sequence[str]) -> list[str]:
    """A README is seldom rules, unless it is longer than they are."""
    length = sum(folder.files.get(name, 0) for name in taken)
    unused = [name for name in markdown_files(folder) if name not in taken and folder.files[name]]
    unused = [name for name in unused if not is_table_of_contents(name)]
    unused = [name for name in unused if not names.is_readme(name) or ("/" not in name and folder.files[name] > length)]
    if not unused:
        return []
    more = [f"{len(unused) - _MOST_UNUSED:,} more"] if len(unused) > _MOST_UNUSED else []
    example = posixpath.relpath(unused[0], posixpath.dirname(taken[0]) or ".")
    longest = max(unused, key=folder.files.__getitem__)
    command = f"--game {shlex.quote(str(folder.shown / longest))}"
    return [
        f"Note: {folder.shown}: the rulebook leaves out {listed([*unused[:_MOST_UNUSED], *more])}. To take one in, "
        f"link to it, or list it as in `chapters: [{example}]`."
        + (f" If the rules are in {longest}, give `{command}`." if folder.files[longest] > length else "")
    ]


def pieces_left_out(game: LoadedGame, edition: Edition) -> list[str]:
    """One line, or none."""
    left_out = game.paper(edition).left_out()
    if not left_out:
        return []
    pieces, them = listed([piece.value for piece in left_out], "or"), "them" if len(left_out) > 1 else "it"
    return [f"Note: {game.rulebook.title} has no {pieces}. To get {them}, {next(iter(left_out.values()))}."]
