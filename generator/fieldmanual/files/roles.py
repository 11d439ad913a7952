"""Where each source file runs. The browser's bundles, the message catalogues and the test of layers all ask here."""

import re
from enum import Enum
from fnmatch import translate
from functools import cache


class Role(Enum):
    PAGE = "a script of the pages"
    ENGINE = "Python in the browser, with only the standard library"
    RENDERER = "added to the engine to write out a table’s own rules, with Jinja and PyYAML"
    BUILD = "only on the computer that builds"


def _in(folder: str, names: str) -> list[str]:
    return [f"{folder}/{name}" for name in names.split()]


_PACKAGE = "generator/fieldmanual"
_GAME = f"{_PACKAGE}/builtin/*"
_RULES = (
    (Role.PAGE, ["docs/assets/js/*", *_in(_GAME, "web/*")]),
    (Role.BUILD, _in(_GAME, "commands* data/* pages/* paper* print/* site* studies/* training/*")),
    (Role.RENDERER, _in(_GAME, "figures* facts_and_examples.py rule-parts/* *.yml")),
    (Role.BUILD, _in(_PACKAGE, "rulebook/markdown/*")),
    (Role.ENGINE, _in(_PACKAGE, "__init__.py builtin/* games/* play/* rolls/* text/*")),
    (Role.ENGINE, _in(f"{_PACKAGE}/files", "__init__.py decoding.py json_types.py")),
    (Role.ENGINE, _in(f"{_PACKAGE}/edition", "__init__.py builtin_games.py club_keys.py game_ids.py house_rules.py")),
    (Role.ENGINE, _in(f"{_PACKAGE}/edition", "key_names.py rules_file.py typed_toml.py")),
    (Role.ENGINE, _in(f"{_PACKAGE}/tables", "__init__.py draws.py plot.py table.py working.py")),
    (Role.ENGINE, _in(f"{_PACKAGE}/players", "__init__.py features.py fitted.py judge.py levels.py look_ahead.py")),
    (
        Role.ENGINE,
        _in(f"{_PACKAGE}/players", "luck.py model.py network.py possible_states.py roll_outs.py solution.py"),
    ),
    (Role.RENDERER, _in(_PACKAGE, "files/paths.py graphics/__init__.py graphics/art.py rulebook/*")),
    (Role.RENDERER, _in(f"{_PACKAGE}/players", "intervals.py stored_studies.py")),
    (Role.RENDERER, _in(f"{_PACKAGE}/site", "__init__.py downloads.py page_sections.py passages.py")),
    (Role.RENDERER, _in(f"{_PACKAGE}/site", "renderer.py rule_parts.py")),
    (Role.RENDERER, _in("templates", "art/* parts/* rule-parts/*")),
)
"""The first that matches decides."""
_PATTERNS = [(role, re.compile("|".join(map(translate, patterns)))) for role, patterns in _RULES]


@cache
def role_of(path: str) -> Role:
    """`path` is counted from the top of a checkout."""
    return next((role for role, pattern in _PATTERNS if pattern.match(path)), Role.BUILD)
