"""Shared code names no game, imports make no circle, and every released name stays."""

import ast
import re
from fnmatch import fnmatch
from graphlib import TopologicalSorter

import pytest
import yaml

from fieldmanual.files.paths import PACKAGE, TEMPLATES, files_under
from samples import ROOT

GAME = re.compile(r"(?i:gamble|veteran|1812|yankforce|canuck|ouija)|\bWar[A-Z]|\bWAR\b|[\"']Placed[\"']")
IN_A_PATH = re.compile(r"gamble|veterans|1812")
# These belong to one game, though their released paths do not say so.
OWN = [
    *(f"api/{name}" for name in ("__init__.py", "advice.py", "following/*", "lesson.py", "lookup.py", "practice.py")),
    *(f"api/{name}" for name in ("real_table.py", "reserves.py", "shown_options.py")),
    *(f"publish/{name}.py" for name in ("charts", "edition_book", "presets")),
    *(
        f"tables/{name}"
        for name in ("balance_report.py", "book_*", "fingerprints.py", "results/*", "stored.py", "sweep.py")
    ),
    "workbench.py",
    "templates/pages/balance.md",
    "templates/print/odds-deck.typ",
    "js/advisor/keypad.js",
    "js/pages/any-die.js",
    "js/pages/reserves.js",
    "js/messages.d.ts",
]
# General's Gamble gave the first release its functions and commands, and so these pass them on.
FRONT_DOORS = ["__init__.py", "cli.py", "terminal.py"]
ALIAS = "# released name"
NOT_CODE = ("licences/", "languages/")

SOURCES = {
    **files_under(PACKAGE),
    **{f"templates/{name}": path for name, path in files_under(TEMPLATES).items() if not name.startswith(NOT_CODE)},
    **{f"js/{name}": path for name, path in files_under(ROOT / "docs/assets/js").items()},
}
MODULES = {
    ".".join(["fieldmanual", *name.removesuffix(".py").split("/")]).removesuffix(".__init__"): name
    for name in files_under(PACKAGE)
    if name.endswith(".py")
}


def is_shared(name):
    return not IN_A_PATH.search(name) and not any(fnmatch(name, pattern) for pattern in OWN)


def lines_of(name):
    return SOURCES[name].read_text(encoding="utf-8").splitlines()


def imports_of(name):
    """Late ones too, each with its line."""
    for node in ast.walk(ast.parse(SOURCES[name].read_bytes())):
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            source = getattr(node, "module", alias.name)
            module = f"{source}.{alias.name}" if f"{source}.{alias.name}" in MODULES else source
            if module in MODULES:
                yield module, node.lineno


def test_no_shared_file_names_a_game_except_in_an_alias():
    naming = [(name, line) for name in filter(is_shared, SOURCES) for line in lines_of(name) if GAME.search(line)]
    assert [(name, line) for name, line in naming if not line.endswith(ALIAS)] == []
    # An alias is an import, a field or a one-line forward. It decides nothing.
    assert [line for _, line in naming if re.search(r"\b(if|for|match|while)\b|==", line)] == []


def test_no_shared_module_imports_a_games_own():
    found = [
        (name, module)
        for name in MODULES.values()
        if is_shared(name) and name not in FRONT_DOORS
        for module, line in imports_of(name)
        if not is_shared(MODULES[module]) and not lines_of(name)[line - 1].endswith(ALIAS)
    ]
    assert found == []


def test_python_imports_make_no_circle():
    graph = {module: {other for other, _ in imports_of(name)} for module, name in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_javascript_imports_make_no_circle():
    graph = {
        path: {(path.parent / other).resolve() for other in re.findall(r'from "(\.[^"]+)"', path.read_text("utf-8"))}
        for path in (ROOT / "docs/assets/js").rglob("*.js")
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)


def is_condition(node):
    negated = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return negated or isinstance(node, ast.Compare) or getattr(getattr(node, "func", None), "id", "") == "bool"


def test_nothing_is_multiplied_by_a_condition():
    found = [
        f"{name}:{node.lineno}"
        for name in MODULES.values()
        for node in ast.walk(ast.parse(SOURCES[name].read_bytes()))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
        if is_condition(node.left) or is_condition(node.right)
    ]
    assert found == []


@pytest.mark.parametrize("path", sorted(TEMPLATES.rglob("*.yml")), ids=lambda path: path.name)
def test_yaml_loads_without_libyaml(path):
    assert yaml.load(path.read_text(encoding="utf-8"), yaml.SafeLoader)
