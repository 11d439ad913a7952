"""Which of a folder's Markdown files hold its rules."""

import posixpath
import re
import shlex
from typing import NamedTuple
from urllib.parse import unquote

from natsort import natsorted, ns

from fieldmanual.edition import file_names as names
from fieldmanual.edition.game_folder import MEGABYTE, RULES_FILE, Folder
from fieldmanual.text.words import listed

_MARKDOWN_NAME = re.compile(r"(?m)(?:\]\(<?|[:-] +[\"']?)([^\n()\[\]<>\"':#]{1,200}\.(?:md|markdown))\b")
_ADDRESS = re.compile(r"(?:\]\(<?|\[\[)([^\n()\[\]<>\"':#?|]{1,200})(?=[)>\]#?|\"'])")
"""A table of contents often gives one without its .md."""
_PLACE_IN_ORDER = re.compile(r"(?m)^(nav_order|weight|sidebar_position|order): *(-?\d{1,9})")
_MUCH_LONGER, _LONGEST_STUB, _FEWEST_CHAPTERS = 3, 1000, 3


class RuleFiles(NamedTuple):
    main: str
    """It has the title and the settings. Empty if there are only chapters."""
    chapters: tuple[str, ...] = ()
    """Those that are known before any link has been followed."""


def markdown_files(folder: Folder) -> list[str]:
    """Those that could hold rules."""
    return [name for name in folder.files if names.is_markdown(name) and not names.is_housekeeping(name)]


def rule_files(folder: Folder) -> RuleFiles:
    if folder.named_file:
        return _from_contents(folder, folder.named_file) or RuleFiles(folder.named_file)
    near = [name for name in markdown_files(folder) if posixpath.dirname(name).lower() in ("", *names.RULES_FOLDERS)]
    near = [name for name in near if folder.files[name]] or near
    evident = [name for name in near if names.is_the_rulebook(name, folder.name)]
    usual = [name for name in evident if name.lower() == RULES_FILE]
    if len(usual) == 1 and not _is_a_stub(folder, usual[0], evident):
        return RuleFiles(usual[0])
    for book in filter(None, (_from_contents(folder, name) for name in folder.files if name.count("/") < 2)):
        if not evident or set(evident) & set(book.chapters):
            return book
    if evident:
        return RuleFiles(_the_one(folder, evident))
    return _numbered(near) or _without_a_rulebook(folder, near)


def _without_a_rulebook(folder: Folder, near: list[str]) -> RuleFiles:
    """No file is simply called that."""
    likely = [name for name in near if names.speaks_of_rules(name)]
    likely = likely or [name for name in near if names.words_in(name) == names.words_in(folder.name)]
    for front in filter(names.is_front_page, near):
        if len(pages := _pages_beneath(folder, posixpath.dirname(front), but=front)) >= _FEWEST_CHAPTERS - 1:
            is_elsewhere = likely and not set(likely) & set(pages)
            if not is_elsewhere:
                return RuleFiles(front, pages)
    readmes = sorted(filter(names.is_readme, near), key=lambda name: ("/" not in name, len(name)))
    for readme in readmes:
        linked = _named_in(folder, readme)
        if len(linked) >= _FEWEST_CHAPTERS - (not likely) and set(likely) <= set(linked):
            return RuleFiles(readme)
    if likely:
        return RuleFiles(_the_one(folder, [name for name in likely if not names.is_a_short_form(name)] or likely))
    for place in dict.fromkeys(name.partition("/")[0] for name in markdown_files(folder) if "/" in name):
        if names.is_the_rulebook(place) and (pages := _pages_beneath(folder, place)):
            front = next((name for name in readmes if posixpath.dirname(name) == place), "")
            return RuleFiles(front, pages) if front or pages[1:] else RuleFiles(pages[0])
    others = [name for name in near if name not in readmes]
    at_the_top = [name for name in others if "/" not in name]
    longest = max((folder.files[name] for name in at_the_top or others), default=-1)
    readme = max(readmes, key=folder.files.__getitem__, default="")
    if not others and folder.files.get(readme, 0) < _LONGEST_STUB and (book := _deep_within(folder, readme)):
        return book
    if readme and folder.files[readme] > longest:
        return RuleFiles(readme)
    if not others:
        raise ValueError(f"{folder.shown} has no {RULES_FILE}. Write the rules in a file of that name, or give a file.")
    return RuleFiles(_the_one(folder, at_the_top or others))


def _deep_within(folder: Folder, readme: str) -> RuleFiles | None:
    """As an app keeps its rules in src/assets/rules, under a README of a line or two."""
    for place in dict.fromkeys(map(posixpath.dirname, markdown_files(folder))):
        if names.is_the_rulebook(place) and (pages := _pages_beneath(folder, place)):
            return RuleFiles(readme, pages)
    evident = [name for name in markdown_files(folder) if names.is_the_rulebook(name, folder.name)]
    return RuleFiles(_the_one(folder, evident)) if evident else None


def _the_one(folder: Folder, alike: list[str]) -> str:
    first, *others = sorted(alike, key=lambda name: -folder.files[name])
    close = [name for name in others if _MUCH_LONGER * folder.files[name] >= folder.files[first]]
    if not close:
        return first
    for name in (first, *close):
        if len(alike) <= 9 and {first, *close} - {name} <= set(_named_in(folder, name)):
            return name
    commands = [f"`fieldmanual build --game {shlex.quote(str(folder.shown / name))}`" for name in (first, *close)[:9]]
    raise ValueError(f"{folder.shown} has more than one file that could be the rulebook. Run {listed(commands, 'or')}.")


def _is_a_stub(folder: Folder, name: str, rivals: list[str]) -> bool:
    """As a project's template leaves it, while the real one is elsewhere."""
    size = folder.files[name]
    is_dwarfed = size < _LONGEST_STUB and any(folder.files[each] > 10 * size for each in rivals)
    return is_dwarfed and not _named_in(folder, name) and not _text_of(folder, name).lstrip().startswith("---")


def _text_of(folder: Folder, name: str) -> str:
    """Only to choose by. Whatever is wrong with the file is told once it has been chosen."""
    try:
        return folder.text(name, MEGABYTE).text
    except ValueError:
        return ""


def _named_in(folder: Folder, name: str) -> tuple[str, ...]:
    beside = name if names.is_markdown(name) else f"docs/{name}"
    pattern = _ADDRESS if names.is_table_of_contents(name) and names.is_markdown(name) else _MARKDOWN_NAME
    found = (folder.page_at(unquote(each.strip()), beside) for each in pattern.findall(_text_of(folder, name)))
    return tuple(each for each in dict.fromkeys(found) if each and each != name and not names.is_housekeeping(each))


def _from_contents(folder: Folder, name: str) -> RuleFiles | None:
    if not names.is_table_of_contents(name) or len(pages := _named_in(folder, name)) < 2:
        return None
    # A sidebar need not list the page that it stands beside.
    if names.words_in(name) == "sidebar" and (home := folder.page_at("Home", name) or folder.page_at("./", name)):
        return RuleFiles(home, tuple(page for page in pages if page != home))
    is_front = names.is_front_page(pages[0]) or names.is_readme(pages[0]) or names.words_in(pages[0]) == "title"
    return RuleFiles(pages[0], pages[1:]) if is_front else RuleFiles("", pages)


def _numbered(near: list[str]) -> RuleFiles | None:
    """As in 01-setup.md and 02-turn.md."""
    by_folder: dict[str, list[str]] = {}
    for name in near:
        if re.match(r"(chapter |ch ?|part )?\d{1,3}\b", names.words_in(name)):
            by_folder.setdefault(posixpath.dirname(name), []).append(name)
    most: list[str] = max(by_folder.values(), key=len, default=[])
    is_elsewhere = any(map(names.speaks_of_rules, near)) and not any(map(names.speaks_of_rules, most))
    return RuleFiles("", tuple(natsorted(most))) if len(most) > 1 and not is_elsewhere else None


def _pages_beneath(folder: Folder, place: str, but: str = "") -> tuple[str, ...]:
    """As a site would list them: by the order in their front matter, then by name, each folder's front page first."""
    pages = [
        name
        for name in markdown_files(folder)
        if name.startswith(f"{place}/" if place else "") and name != but and not re.search("(^|/)_", name)
    ]
    pages = [name for name in pages if not (names.is_readme(name) and posixpath.dirname(name) in ("", place))]
    places: dict[str, int] = {}
    for name in pages:
        if given := _PLACE_IN_ORDER.search(_text_of(folder, name)[:1000]):
            # Retype, whose key is `order`, puts the highest first.
            is_reversed = given[1] == "order" and "retype.yml" in folder.files
            own = posixpath.dirname(name) if names.is_front_page(name) else name
            places[own] = -int(given[2]) if is_reversed else int(given[2])

    def position(name: str) -> list[tuple[bool, bool, int, str]]:
        steps = name.split("/")
        paths = ["/".join(steps[: at + 1]) for at in range(len(steps))]
        return [
            (not (names.is_front_page(path) or names.is_readme(path)), path not in places, places.get(path, 0), path)
            for path in paths
        ]

    return tuple(natsorted(pages, key=position, alg=ns.IGNORECASE))
