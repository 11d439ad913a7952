"""The one place where an edition's games are found."""

import os
from collections.abc import Sequence
from dataclasses import replace

from fieldmanual.edition.game_ids import game_id, is_folder
from fieldmanual.edition.house_rules import LONGEST_TITLE, HouseRules
from fieldmanual.loading.loaded_game import Package, built_in
from fieldmanual.rulebook.yaml_reader import load_rulebooks
from fieldmanual.text.words import listed


def with_folders(rules: HouseRules, folders: Sequence[str], alone: bool) -> HouseRules:
    """`alone` leaves out the games that the rules would have had."""
    if not folders:
        return rules
    ours = () if alone else rules.games or tuple(book.id for book in load_rulebooks(rules))
    return replace(rules, games=tuple(dict.fromkeys([*ours, *map(os.path.abspath, folders)])))


def gather(rules: HouseRules) -> list[Package]:
    ours = {book.id: built_in(book, rules) for book in load_rulebooks(rules)}
    folders = [entry for entry in rules.games if is_folder(entry)]
    if not folders:
        return list(ours.values())
    from fieldmanual.loading.from_markdown import read_folder  # Late: most builds need none of it.

    for at, folder in enumerate(folders):
        for other in (other for other in folders[:at] if game_id(other) == game_id(folder)):
            raise ValueError(f"{other} and {folder} would have the same address, {game_id(folder)}/. Rename one.")
    return [read_folder(entry, rules) if is_folder(entry) else ours[entry] for entry in rules.games]


def titled(rules: HouseRules, packages: Sequence[Package]) -> HouseRules:
    """A site of designers' games alone goes by their names, unless it has been given another."""
    if rules.title != HouseRules().title or not all(package.designed for package in packages):
        return rules
    titles = [package.rulebook.title for package in packages]
    return replace(rules, title=listed(titles) if len(listed(titles)) <= LONGEST_TITLE else titles[0])
