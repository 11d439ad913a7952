"""Shared code names no game, imports point one way, and the browser is sent all that its code imports."""

import ast
import os
import re
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
import yaml

from fieldmanual.files.paths import product_files
from fieldmanual.files.roles import Role, role_of
from samples import ROOT, SCRIPTS

PACKAGE = "generator/fieldmanual/"
NAMES = {
    "generals_gamble": r"(?i:gamble)|[\"']Placed[\"']",
    "veterans_of_war": r"(?i:veteran)",
    "war_of_1812": r"(?i:1812|yankforce|canuck|ouija)|\bWar[A-Z]|\bWAR\b",
}
LAYERS = (
    "text files games edition tables rolls players fitting play graphics game_code rulebook decks translation "
    "paper loading site playtest command"
)
"""Each may import those before it. The games' folders, and the files at the top of the package, may import any."""
LIBRARIES = {Role.ENGINE: {"tomli", "webencodings"}, Role.RENDERER: {"jinja2", "markupsafe", "yaml"}}

SOURCES = product_files()
MODULES = {
    name.removeprefix("generator/").removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
    for name in SOURCES
    if name.startswith(PACKAGE) and name.endswith(".py")
}
TREES = {module: ast.parse(SOURCES[name].read_bytes()) for module, name in MODULES.items()}


def imported_by(module, nodes):
    package = module if MODULES[module].endswith("__init__.py") else module.rpartition(".")[0]
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            source = (
                resolve_name("." * node.level + (node.module or ""), package) if hasattr(node, "level") else alias.name
            )
            yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in MODULES else source


IMPORTS = {module: set(imported_by(module, ast.walk(tree))) & MODULES.keys() for module, tree in TREES.items()}
"""Late ones too."""


@pytest.mark.parametrize("game", NAMES)
def test_no_shared_code_names_a_game(game):
    folders = (*(f"{PACKAGE}{layer}/" for layer in LAYERS.split()), "docs/assets/", "templates/")
    code = [name for name in SOURCES if name.startswith(folders) and not name.endswith((".po", ".pot", ".txt"))]
    assert len(code) > 200
    assert [name for name in code if re.search(NAMES[game], name + SOURCES[name].read_text(encoding="utf-8"))] == []


def test_imports_point_one_way_and_no_game_imports_another():
    def may_import(module, other):
        (_, *ours), (_, *theirs) = module.split("."), other.split(".")
        if len(ours) < 2 and ours[:1] not in ([layer] for layer in LAYERS.split()):
            return True
        if theirs[:1] == ["builtin"]:
            return ours[:2] == theirs[:2]
        order = [*LAYERS.split(), "builtin"]
        return bool(theirs) and order.index(theirs[0]) <= order.index(ours[0])

    assert [(module, other) for module in IMPORTS for other in IMPORTS[module] if not may_import(module, other)] == []


def test_python_imports_make_no_circle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(MODULES)


@pytest.mark.parametrize("roles", [{Role.ENGINE}, {Role.ENGINE, Role.RENDERER}], ids=["engine", "renderer"])
def test_a_module_for_the_browser_imports_only_what_the_browser_has(roles):
    sent = {module for module, name in MODULES.items() if role_of(name) in roles}
    there = {*sys.stdlib_module_names, *(library for role in roles for library in LIBRARIES[role])}
    lacking = [
        (module, other)
        for module in sent
        # The public functions and the outlines of letters are imported late, and never called for in a browser.
        for other in imported_by(
            module, ast.walk(TREES[module]) if module.count(".") and len(roles) == 1 else TREES[module].body
        )
        if other not in sent and other.partition(".")[0] not in there
    ]
    assert len(sent) > 100
    assert lacking == []


def test_javascript_imports_make_no_circle():
    def target(path, address):
        shared = address.replace("#shared", str(ROOT / "docs/assets/js"))
        return os.path.normpath(path.parent / shared)

    imports = re.compile(r'^(?:import|export|\})[^@;]*? from "([.#][^"]+)"', re.MULTILINE)
    graph = {
        str(path): {target(path, each) for each in re.findall(imports, path.read_text("utf-8"))} for path in SCRIPTS
    }
    assert any(graph.values())
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)


def is_condition(node):
    negated = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return negated or isinstance(node, ast.Compare) or getattr(getattr(node, "func", None), "id", "") == "bool"


def test_nothing_is_multiplied_by_a_condition():
    found = [
        f"{name}:{node.lineno}"
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
        if is_condition(node.left) or is_condition(node.right)
    ]
    assert found == []


@pytest.mark.parametrize(
    "path", [path for path in SOURCES.values() if path.suffix == ".yml"], ids=lambda path: path.name
)
def test_yaml_loads_without_libyaml(path):
    assert yaml.load(path.read_text(encoding="utf-8"), yaml.SafeLoader)
