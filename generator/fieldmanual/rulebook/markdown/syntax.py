"""The Markdown that is read: GitHub's, and what Obsidian, kramdown and Pandoc add within a line."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block, reference, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.gfm import gfm_plugin

from fieldmanual.games.components import folded
from fieldmanual.rulebook.markdown.formulas import FORMULA
from fieldmanual.rulebook.markdown.icons import ICON_NAME

_MOST_NESTING = 80
_LABELLED_WORD = re.compile(r"\[[^\]]+\]:\s*[^\s/#.:<]+[.!?]?(\s|$)")
_UNSPACED_HEADING = re.compile(r"(#{2,6}(?=[^\s#!])|#(?=[^\W\d_a-z]))([^#]{1,100}?) *#* *")
VERBATIM_TAGS = ("script", "style", "pre", "svg", "textarea", "iframe")
VERBATIM = re.compile(rf"(?is)<!--.*?(?:-->|\Z)|<({'|'.join(VERBATIM_TAGS)})(?=[\s>]).*?</\1\s*>")
"""HTML in which nothing is Markdown."""
_OPENS_VERBATIM = re.compile(r"(?i)<!--|<(script|style|pre|textarea)(?=[\s>]|$)")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\](?![(\[])")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])([^\n]{1,500}?)(?<=[^\s=])==(?!=)")
_EMOJI_NAME = re.compile(r"(?<![^\W_]):([a-z\d_+-]{1,60}):(?![^\W_])")
_ATTRIBUTES = re.compile(r"\{:[^{}\n]{0,200}\}|\{ *(?:\.[a-zA-Z][^{}\n]{0,200}|-)\}|\{ *#[^{}\n]{1,200}\} *$")
_AFTER_A_PICTURE_OR_LINK = re.compile(r"\{[^{}\n]{0,200}[=:][^{}\n]{0,200}\}")
_OWN_LINE = re.compile(r"(?<!\\)\n(?=[ \t]*\(?[a-z][.)] |(?: {4}|\t)[ \t]*(?:[-*+•]|\d+[.)]) )")
_INDENTED_LINE = re.compile(r"(?<!\\)\n(?= {4}|\t|[^\n]{1,40}:\n(?: {4}|\t))")
_EAST_ASIAN = re.compile("[\u3001-\u30ff\u3400-\u9fff\uac00-\ud7a3\uff01-\uffee]")
_BOLD_LABEL = r"\*\*[^*\n]{1,40}(?:[:：]\*\*|\*\* ?[:：])"

_BOLD_LINE = r"\*\*[^*\n]{1,40}\*\* *$"


def _formula(state: StateInline, silent: bool) -> bool:
    """Before emphasis, so that the * of a sum stays one."""
    if not state.src.startswith("{{", state.pos):
        return False
    match = FORMULA.match(state.src, state.pos, state.posMax)
    if not silent:
        state.push("formula" if match else "unclosed", "", 0).content = match[1] if match else ""
    state.pos = match.end() if match else state.pos + 2
    return True


def _matching(kind: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    """A rule that makes one token of that kind, with the match."""

    def rule(state: StateInline, silent: bool) -> bool:
        match = pattern.match(state.src, state.pos, state.posMax)
        if match and not silent:
            token = state.push(kind, "", 0)
            token.content, token.meta = match[0], {"groups": match.groups("")}
        state.pos = match.end() if match else state.pos
        return bool(match)

    return rule


_CLOSED_VERBATIM = re.compile(VERBATIM.pattern.replace(r"(?:-->|\Z)", "-->"))
_any_attributes = _matching("attributes", _ATTRIBUTES)
_own_attributes = _matching("attributes", _AFTER_A_PICTURE_OR_LINK)


def _attributes(state: StateInline, silent: bool) -> bool:
    follows = not state.pending and bool(state.tokens) and state.tokens[-1].type in ("image", "link_close")
    return _any_attributes(state, silent) or (follows and _own_attributes(state, silent))


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Standard Markdown wants a space beside `**注意：**`, which these scripts never have."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    if state.src[start] == "*" and _EAST_ASIAN.search(before + after):
        for mark in state.delimiters[known:]:
            mark.open, mark.close = not after.isspace(), not before.isspace()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if not (match := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        end, (state.pos, state.posMax) = state.posMax, match.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = end
    state.pos = match.end()
    return True


@cache
def emoji_named(name: str) -> str:
    """By GitHub's name for it, or else Slack's. Empty if there is none."""
    import emoji  # Late: most rulebooks name none.
    import emoji_data_python

    typed = f":{name}:"
    found = (emoji.emojize(typed, language="alias"), emoji_data_python.replace_colons(typed))
    return next((each for each in found if each != typed), "")


_any_emoji = _matching("emoji", _EMOJI_NAME)


_any_icon = _matching("icon", ICON_NAME)


def _icon(state: StateInline, silent: bool) -> bool:
    match = ICON_NAME.match(state.src, state.pos, state.posMax)
    return bool(match and folded(match[1]) in state.env.get("icons", ())) and _any_icon(state, silent)


def _emoji(state: StateInline, silent: bool) -> bool:
    match = _EMOJI_NAME.match(state.src, state.pos, state.posMax)
    return bool(match and emoji_named(match[1])) and _any_emoji(state, silent)


def _verbatim_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A `<script>` that is never closed would take the rest of the rulebook with it."""
    at = state.bMarks[start] + state.tShift[start]
    is_whole = bool(_OPENS_VERBATIM.match(state.src, at) and VERBATIM.match(state.src, at))
    return is_whole and html_block(state, start, end, silent)


def _html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """It goes on past an empty line if indented tags follow, which GitHub would show as code."""
    if _OPENS_VERBATIM.match(getLine(state, start)):
        return _verbatim_block(state, start, end, silent)
    if getLine(state, start).startswith(("<?", "<![")) or not html_block(state, start, end, silent):
        return False
    while not silent and (after := state.skipEmptyLines(state.line)) < end:
        if not (state.is_code_block(after) and getLine(state, after).startswith("<")):
            break
        state.line = next((line for line in range(after, end) if state.isEmpty(line)), end)
        state.tokens[-1].content = state.getLines(start, state.line, state.blkIndent, True)
        state.tokens[-1].map = [start, state.line]
    return True


def _unspaced_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """As in `##Setup`. A single # before a small letter or a digit is a tag or a number."""
    match = None if state.is_code_block(start) else _UNSPACED_HEADING.fullmatch(getLine(state, start))
    if match and not silent:
        state.line, tag = start + 1, f"h{len(match[1])}"
        state.push("unspaced_heading_open", tag, 1).map = [start, state.line]
        inline = state.push("inline", "", 0)
        inline.content, inline.map, inline.children = match[2], [start, state.line], []
        state.push("heading_close", tag, -1)
    return bool(match)


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[Attack]: roll` is taken for words. As the address of a link, it would be shown nowhere."""
    return not _LABELLED_WORD.match(getLine(state, start)) and reference(state, start, end, silent)


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Cells past the last heading join the last column. GitHub drops them."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for line, cells in rows.items():
        written = escapedSplit(getLine(state, line).strip().removeprefix("|"))
        cells[-1].content = " | ".join(filter(None, map(str.strip, written[len(cells) - 1 :])))
    return True


def _keep_lines(state: StateCore) -> None:
    """A lettered point, an indented line, and each of a run of bold labels each stand on a line of their own."""
    for token in (token for token in state.tokens if token.type == "inline" and "\n" in token.content):
        if "{{" not in token.content and "`" not in token.content:
            token.content = _OWN_LINE.sub("  \n", token.content)
            token.content = _INDENTED_LINE.sub("  \n", token.content) if token.level == 1 else token.content
        else:
            token.content = re.sub(r"(?<!\\)\n(?=\(?[a-z][.)] )", "  \n", token.content)
        if re.match(_BOLD_LABEL, token.content):
            token.content = re.sub(rf"(?m)(?<!\\)\n(?= *(?:{_BOLD_LABEL}|{_BOLD_LINE}))", "  \n", token.content)


def _parser(within_html: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _MOST_NESTING})
    parser.use(gfm_plugin).use(deflist_plugin).use(admon_plugin)
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
    # Any word may label an alert, as in Obsidian, so the reader finds them itself. It also gathers the footnotes.
    parser.options["alerts"] = False
    parser.disable("footnote_tail")
    inline, block, interrupts = parser.inline.ruler, parser.block.ruler, ["paragraph", "reference", "blockquote"]
    inline.at("emphasis", _emphasis)
    inline.before("emphasis", "formula", _formula)
    inline.before("link", "wiki_link", _matching("wiki_link", _WIKI_LINK))
    inline.before("html_inline", "verbatim", _matching("verbatim", _CLOSED_VERBATIM))
    for rule in (_attributes, _highlight, _icon, _emoji):
        inline.push(rule.__name__, rule)
    block.at("html_block", _verbatim_block if within_html else _html_block, {"alt": interrupts})
    block.at("reference", _reference)
    block.at("table", _whole_table, {"alt": ["paragraph", "reference"]})
    block.after("heading", "unspaced_heading", _unspaced_heading, {"alt": interrupts})
    if within_html:
        parser.disable(["code", "deflist"])
    else:
        parser.core.ruler.before("inline", "keep_lines", _keep_lines)
    return parser


PARSER, WITHIN_HTML = _parser(False), _parser(True)
"""The second reads the Markdown that people leave inside a <div> or a <td>, with no empty line before it."""
