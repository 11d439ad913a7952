"""What a build tells a designer of their folder."""

import shlex
from collections.abc import Sequence

from fieldmanual.edition import file_names as names
from fieldmanual.edition.edition import Edition
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import RULES_FILE, Folder
from fieldmanual.edition.rule_files import markdown_files
from fieldmanual.loading.loaded_game import LoadedGame
from fieldmanual.text.words import listed

_MOST_UNUSED = 40


def report_on(folder: Folder, taken: Sequence[str], flaws: Flaws, lists_chapters: bool) -> list[str]:
    first, *chapters = taken
    lines = []
    if chapters:
        lines.append(f"{folder.shown}: the rulebook is these {len(taken)} files, in this order: {', '.join(taken)}.")
    elif first not in (RULES_FILE, folder.named_file):
        lines.append(f"{folder.shown}: the rulebook is {first}.")
    return [*lines, *flaws.report(), *([] if folder.named_file else _unused(folder, taken, lists_chapters))]


def _unused(folder: Folder, taken: Sequence[str], lists_chapters: bool) -> list[str]:
    """A README is seldom rules, unless it is longer than they are."""
    length = sum(folder.files.get(name, 0) for name in taken)
    unused = [name for name in markdown_files(folder) if name not in taken and folder.files[name]]
    unused = [name for name in unused if not names.is_table_of_contents(name)]
    unused = [name for name in unused if not names.is_readme(name) or ("/" not in name and folder.files[name] > length)]
    if not unused:
        return []
    more = [f"{len(unused) - _MOST_UNUSED:,} more"] if len(unused) > _MOST_UNUSED else []
    mend = "add it to the `chapters` of" if lists_chapters else "link to it from"
    files = listed([*unused[:_MOST_UNUSED], *more])
    notes = [f"Note: {folder.shown}: the rulebook leaves out {files}. To take one in, {mend} {taken[0]}."]
    named = [name for name in unused if names.is_the_rulebook(name) and names.is_readme(taken[0])]
    likeliest = max(named or unused, key=folder.files.__getitem__)
    if named or folder.files[likeliest] > length:
        notes.append(
            f"Note: if the rules are in {likeliest}, give `--game {shlex.quote(str(folder.shown / likeliest))}`."
        )
    return notes


def pieces_left_out(game: LoadedGame, edition: Edition) -> list[str]:
    """One line, or none."""
    left_out = game.paper(edition).left_out()
    if not left_out:
        return []
    pieces, them = listed([piece.value for piece in left_out], "or"), "them" if len(left_out) > 1 else "it"
    return [f"Note: {game.rulebook.title} has no {pieces}. To get {them}, {next(iter(left_out.values()))}."]
