"""What a Markdown file's name says of it."""

import re
import unicodedata
from pathlib import PurePath

SUFFIXES = (".md", ".markdown")
RULES_FOLDERS = ("rules", "docs", "rulebook", "doc", "content")
"""Where a project keeps its rulebook, if not at its top."""
_TABLES_OF_CONTENTS = ("SUMMARY.md", "_sidebar.md", "_Sidebar.md", "mkdocs.yml")
"""Those of mdBook and GitBook, of Docsify and GitHub's wikis, and of MkDocs."""
_RULES = re.compile(
    r"\b(game ?)?(rules?|rule ?books?|ruleset|srd|manual|handbook|instructions|how ?to ?play)\b"
    r"|\b((spiel|spel)?(regeln?|regels|regler|regelwerk|anleitung)|regles?|reglas|regras|regole|reglement)\b"
    r"|\b(reglamento|regolamento|regulamento|zasady|pravidla|правила)\b|ルール(ブック)?|(游戏|遊戲)?(规则|規則)[书書]?|규칙|룰북"
)
_OF_THE_WHOLE_GAME = frozenset(["the", "game", "core", "main", "full", "complete", "official", "basic", "of", "play"])
_HOUSEKEEPING = re.compile(
    r"(un)?licen[cs]es?\b.*|copying|copyright|change ?log\b.*|changes|release notes|contribut(ing|ors)|code of conduct"
    r"|security|authors|agents|claude|gemini|to ?do|roadmap|install(ation)?|build(ing)?|404"
    r"|.*\b(issue|request) template"
)


def is_markdown(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def words_in(name: str) -> str:
    """In lower case and without accents, as in "core rules" from "docs/CoreRules.md"."""
    stem = PurePath(name).stem if is_markdown(name) else PurePath(name).name
    letters = unicodedata.normalize("NFD", re.sub("(?<=[a-z])(?=[A-Z])", " ", stem).lower())
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))))


def is_readme(name: str) -> bool:
    return words_in(name).replace(" ", "").startswith("readme")


def is_front_page(name: str) -> bool:
    return words_in(name) in ("index", "home")


def is_table_of_contents(name: str) -> bool:
    """A SUMMARY.md in capitals; in small letters it is likelier a summary of the rules."""
    return PurePath(name).name in _TABLES_OF_CONTENTS


def is_housekeeping(name: str) -> bool:
    """A licence, a changelog or the like."""
    return bool(_HOUSEKEEPING.fullmatch(words_in(name)))


def speaks_of_rules(name: str) -> bool:
    return bool(_RULES.search(words_in(name)))


def is_a_short_form(name: str) -> bool:
    return bool(re.search(r"\b(quick ?(start)?|summary|cheat|short|brief|reference)\b", words_in(name)))


def is_the_rulebook(name: str, game: str = "") -> bool:
    """As "Core Rules" is, and "Solo Rules" is not."""
    others = set(_RULES.sub(" ", words_in(name)).split()) - _OF_THE_WHOLE_GAME
    return speaks_of_rules(name) and others <= {*words_in(game).split(), words_in(game).replace(" ", "")}
