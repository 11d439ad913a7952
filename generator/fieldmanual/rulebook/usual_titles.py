"""What a heading is, by the titles that rulebooks usually give it, in the commonest languages."""

import re
import unicodedata


def _plain(title: str) -> str:
    """In lower case, without accents, punctuation or anything in brackets."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", re.sub(r"[(（].*", "", title).casefold()))
    return " ".join(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", letters)))


def _is(title: str, pattern: str) -> bool:
    return len(title) < 100 and bool(re.fullmatch(f"(?:appendix (?:. )?)?(?:{pattern})", _plain(title)))


def is_contents(title: str) -> bool:
    return _is(
        title,
        "(table of )?contents?|toc|index|sommaire|table des matieres|indice|(tabla de )?contenidos?|sumario"
        "|inhalt(sverzeichnis)?|содержание|оглавление|目次|目录|目錄|목차",
    )


def is_first_section(title: str) -> bool:
    """No game is called these."""
    return _is(
        title,
        "(the |game )?(components|pieces|contents|goal|intro|introduction|object|objective|overview|set ?up)"
        "|(chapter|part) one( .*)?",
    )


def is_glossary(title: str) -> bool:
    return _is(
        title,
        r"(\w+ )?(glossary|definitions|terminology|terms|key ?words)( (of|and|&)? ?(game |key )?\w+)?"
        "|glossaire|lexique|mots cles|glosario|terminos|palabras clave|glossario|palavras chave|glossar|begriffe"
        "|глоссарии|термины|用語集?|术语表?|術語表?|용어",
    ) and not is_about_the_project(title)


def is_summary(title: str) -> bool:
    return _is(
        title,
        "((a|the|game|gameplay|rules?|turn|round|play|players?|quick|short|brief|one page|reference) ){0,2}"
        "(summary|quick ?(reference|ref|start|rules)|cheat ?sheet|at a glance|in brief|in a nutshell)"
        r"( (of|card|sheet|guide)( \w+){0,2})?|tl dr|player aid|reference card"
        "|(turn|round) (order|sequence|structure|overview)|(order|sequence) of play"
        "|resume|en bref|aide (de jeu|memoire)|ordre du tour|resumen|referencia rapida|orden del turno|resumo"
        "|zusammenfassung|kurzregeln|kurzubersicht|zugreihenfolge|памятка|早見表|サマリー|速查表?",
    )


def is_about_the_project(title: str) -> bool:
    """A section that is no rule of the game."""
    return _is(
        title,
        r"(\w+ )?(licen[cs](e|ing)|copyright|credits|acknowledge?ments|legal|thanks|terms of use)( \w+){0,2}"
        "|install(ing|ation)?|contribut(ing|ors)|change ?log|(version|revision) history|to ?do|roadmap|authors?|contact"
        "|building from source|development|downloads?|licencia|creditos|licenca|lizenz|лицензия",
    )
