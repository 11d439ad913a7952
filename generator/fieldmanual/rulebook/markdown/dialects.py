"""The marks of other programs, rewritten as Markdown that we read. Every line keeps its number."""

import re
from collections.abc import Callable
from typing import NamedTuple

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from fieldmanual.edition.game_folder import Text
from fieldmanual.rulebook.markdown.syntax import PARSER, VERBATIM, VERBATIM_TAGS
from fieldmanual.rulebook.markdown.to_html import CLOSE_BOX, OPEN_BOX

NOTHING = "<!---->"
"""On a line of its own, it ends a paragraph, but not the list that it stands in."""
_MOST_LEFT_OPEN = 100
_CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)(?:[^\n]|\n(?!\n)){1,1000}?(?<!`)\1(?!`)")
_SET_ASIDE = re.compile("\x01(\\d+)\x02")
_HOMEBREWERY_HEAD = re.compile(r"(?s)\A\s*```metadata\n.*?\n```(\s*```css\n.*?\n```)?")
_NOTE = re.compile(r"(?i)note|tip|hint|info|warning|danger|caution|important|example|descriptive|quote|aside|sidebar")
_FENCE = re.compile(r"([ \t]*)(:{3,}|!!!|\|\|\|(?![^\n]*\|)|\+\+\+|==[=-]|>>>(?= *$))(?![!=+|])([^\n]*)")
_BRACES = re.compile(r"([ \t]*)(?:\{\{(?! )((?:[^\s{}\"]|\"[^\"\n]*\")*)|(\}\}))[ \t]*")
_DIVIDER = re.compile(r"([ \t]*+)\|? *:?-+:? *(\| *:?-+:? *)+\|? *")
_FILE = r"\.(?:png|jpe?g|gif|webp|svg|md|pdf)"
_LAYOUT = (
    "page|column|newpage|clear|thispage|vspace|vfill|(?:big|med|small)skip|noindent|centering|(?:front|main|back)matter"
    "|maketitle|(?:one|two)column|setcounter|needspace"
)
"""Commands of LaTeX and Homebrewery that have no words."""
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # Pasted text often has a no-break space after its marker.
    (r"(?m)^([ \t]*(?:#{1,6}|[-*+>]|\d+[.)]))\u00a0", r"\1 "),
    # Obsidian's comments, the ids of its blocks, and a link's | within a table.
    (r"(?s)(?<![^\W_])%%.*?%%", lambda found: "\n" * found[0].count("\n")),
    (r"(?m) \^[a-z\d]{6}$", ""),
    (r"(\[\[[^\[\]|\n]{1,300})(?<!\\)\|(?=[^\[\]\n]{0,300}\]\])", r"\1\\|"),
    # Where another program would put its table of contents.
    (r"(?m)^ *(?:[-*+]|1\.) [^\n]*\n *\{: *toc *\} *$", f"{NOTHING}\n"),
    (r"(?im)^ *(?:\[\[?_?toc_?\]\]?|\\tableofcontents) *$", NOTHING),
    # Breaks of page and column, Homebrewery's gaps, kramdown's options, and its attributes for a whole block.
    (rf"(?m)^([ \t]*)(?:(?:\\(?:{_LAYOUT})\w*\*?(?:\{{[^{{}}\n]*\}})* *)+|::? *)$", rf"\1{NOTHING}"),
    (r"(?m)^([ \t]*)\{:[^{}#\n]*\}[ \t]*$", rf"\1{NOTHING}"),
    # A space in a file's name, and a size after it.
    (rf"(?i)\]\((?!<)([^()<>\"\n]{{0,200}} [^()<>\"\n]{{0,200}}{_FILE}(?:#[^\s()]*)?)\)", r"](<\1>)"),
    (rf"(?i)({_FILE}) =(\d+)x\d*\)", r"\1){width=\2}"),
    # A word processor's export leaves a space just inside its bold, or makes only a space bold.
    (r"(?m)^((?: *\* )?[^*\n]*)(?<!\\)\*\*(?:(\w[^*\n]*[^*\s])([ \t]+)|([ \t]+))\*\*(?=[^*\n]+$)",
     lambda found: f"{found[1]}**{found[2]}**{found[3]}" if found[2] else found[1] + found[4]),
    # Some programs allow a space just inside the dollars of a formula. A command of LaTeX's shows that it is one.
    (r"(?<![\w$\\])\$ +(?=[^$\n]{0,500}\\[a-z]{2})([^$\n]{1,500}?) *\$(?![\w$])", r"$\1$"),
    # A tilde in "2~4" or before "~ 30 minutes" strikes nothing out, and defines nothing.
    (r"(?m)(?<=\w)~(?=\w)|^~(?= )", r"\\~"),
    # Retype's badges, buttons and icons, and those of Material for MkDocs.
    (r'\[!(?:badge|button|embed|ref|file)\b(?:[^\]\n]*?text="([^"\n]*)"[^\]\n]*| ([^\]=\n]*))\](\()?',
     lambda found: f"[{found[1] or found[2]}](" if found[3] else f"**{found[1] or found[2]}**"),
    (r"\\?:(?:icon|material|octicons|fontawesome)-[a-z\d-]+: ?", ""),
]  # fmt: skip


class Prose(NamedTuple):
    """A file's text, with its code and comments set aside so that no pattern can touch them."""

    text: str
    set_aside: list[str]

    def whole(self) -> str:
        return _SET_ASIDE.sub(lambda found: self.set_aside[int(found[1])], self.text)


def _refuse_many_left_open(body: Text) -> None:
    """For each, all the rest of the file would be searched."""
    text = body.text.lower()
    for opener, closer in (("<!--", "-->"), *((f"<{tag}", f"</{tag}>") for tag in VERBATIM_TAGS)):
        if text.count(opener, last := text.rfind(closer) + 1) > _MOST_LEFT_OPEN:
            raise body.line_at(text.index(opener, last)).mistake(f"{opener} is never closed. End it with {closer}.")


def prose_of(body: Text) -> Prose:
    _refuse_many_left_open(body)
    set_aside: list[str] = []

    def aside(text: str) -> str:
        """Line by line. A file cannot hold the control characters that stand in its place."""
        set_aside.extend(lines := text.split("\n"))
        return "\n".join(f"\x01{at}\x02" for at in range(len(set_aside) - len(lines), len(set_aside)))

    text = _HOMEBREWERY_HEAD.sub(lambda found: "\n" * found[0].count("\n"), body.text)
    lines = text.split("\n")
    if re.search("```|~~~|    |\t", text):
        tokens: list[Token] = []
        PARSER.block.parse(text, PARSER, {}, tokens)
        for start, end in (token.map for token in tokens if token.type in ("fence", "code_block") and token.map):
            lines[start:end] = [re.sub(r"\S.*", lambda found: aside(found[0]), line) for line in lines[start:end]]

    def once(found: re.Match[str]) -> str:
        is_open = found[0].startswith("<!--") and not found[0].endswith("-->")
        return found[0] if is_open else aside(Prose(found[0], set_aside).whole())

    return Prose(VERBATIM.sub(once, _CODE_SPAN.sub(once, "\n".join(lines))), set_aside)


def rewritten(text: str, with_braces: bool) -> str:
    """`with_braces`, a {{ or a }} on a line of its own is Homebrewery's."""
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if with_braces and re.search(r"(?m)^(\{\{\w[^\s{}]*|\}\}) *$", text):
        text = re.sub(r"(?m)^([^\n|]*?\S) +:: +(.*)$", r"\1 \2  ", text)
    lines = text.split("\n")
    _unfence(lines, with_braces)
    _widen_heads(lines)
    return "\n".join(lines)


class _Opened(NamedTuple):
    mark: str
    line: int
    is_box: bool


def _unfence(lines: list[str], with_braces: bool) -> None:
    """What stands between such marks as ::: stays, under its title. A note keeps a box round it."""
    opened: list[_Opened] = []
    titles: dict[int, str] = {}

    def put(at: int, mark: str) -> None:
        indent = lines[at][: len(lines[at]) - len(lines[at].lstrip())]
        lines[at] = indent + mark + (f"<b>{titles[at]}</b>" if titles.get(at) else "")

    for at, line in enumerate(lines):
        if fence := _FENCE.fullmatch(line):
            mark, rest = fence[2][:2], fence[3].strip()
            closes = not rest and bool(opened) and opened[-1].mark == mark
            has_kind = mark == "::" or (mark == "!!" and not fence[3].startswith(" "))
            kind, title = re.split(r"\s+|$|(?=\[)", rest, maxsplit=1) if has_kind and rest else ("", rest)
            title = "" if rest.startswith("{") else title.strip(' []"')
        elif opened and opened[-1].mark == "||" and line.rstrip().endswith(" |||"):
            put(opened.pop().line, NOTHING)
            lines[at] = line.rstrip().removesuffix(" |||")
            continue
        elif with_braces and (braces := _BRACES.fullmatch(line)):
            mark, closes, kind, title = "{{", bool(braces[3]), braces[2] or "", ""
        else:
            continue
        following = next((each for each in lines[at + 1 : at + 3] if each.strip()), "")
        is_of_mkdocs = mark == "!!" and bool(title) and following.startswith(("    ", "\t"))
        if closes and opened and opened[-1].mark == mark:
            first = opened.pop()
            put(first.line, OPEN_BOX if first.is_box else NOTHING)
            put(at, CLOSE_BOX if first.is_box else NOTHING)
        elif not closes and not is_of_mkdocs and (mark != "==" or title):
            titles[at] = title
            if opened and opened[-1].mark == mark and mark in ("||", "++", "=="):
                put(at, NOTHING)  # The next column, tab or panel.
            else:
                opened.append(_Opened(mark, at, mark == "!!" or bool(_NOTE.search(kind))))
    # One that is never closed may be only words, unless it is a tab, a column or a gap.
    for first in (each for each in opened if each.mark in ("::", "==", "||")):
        put(first.line, NOTHING)


def _widen_heads(lines: list[str]) -> None:
    """Most programs take a table whose head and dashes differ in number. GitHub shows its bars."""

    def cells(line: str) -> list[str]:
        return escapedSplit(line.strip().removeprefix("|").removesuffix("|"))

    for at in range(1, len(lines) - 1):
        if "|" in lines[at - 1] and "|" in lines[at + 1] and (divider := _DIVIDER.fullmatch(lines[at])):
            head, dashes, first = map(cells, lines[at - 1 : at + 2])
            if len(head) != len(dashes):
                width = max(len(head), len(first))
                lines[at - 1] = f"{divider[1]}|{'|'.join([*head, *[' '] * width][:width])}|"
                lines[at] = f"{divider[1]}|{'|'.join([*dashes, *['-'] * width][:width])}|"
