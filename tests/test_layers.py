"""Imports point one way, and the browser's half needs only the standard library, and two small libraries."""

import ast
import sys

import pytest

from fieldmanual.site.engine.bundle import browser_sources

MAY_IMPORT = {
    "writing.py": set(),
    "language.py": set(),
    "words.py": {"language", "writing"},
    "games": {"language", "words", "games"},
    "strategy": {"language", "words", "games", "strategy"},
    "api": {"language", "writing", "words", "games", "strategy", "api"},
    "__init__.py": {"api", "workbench"},  # The workbench is imported only when it is called for.
}


@pytest.mark.parametrize("name", browser_sources())
def test_a_browser_module_imports_only_what_the_browser_has(name):
    for node in ast.walk(ast.parse(browser_sources()[name])):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for top, layer, *_ in ((prefix + alias.name + ".").split(".") for alias in node.names):
                assert (
                    layer in MAY_IMPORT[name.split("/")[1]]
                    if top == "fieldmanual"
                    else top in {*sys.stdlib_module_names, "tomli", "webencodings"}
                )
