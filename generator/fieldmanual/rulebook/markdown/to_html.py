"""Markdown as HTML, so that one parser settles how it nests with the HTML that was typed. None of this is published.

A comment such as <!--line 12--> says where what follows it stood.
The `data-` attributes carry what HTML has no tag for.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from urllib.parse import quote

from markdown_it.token import Token

from fieldmanual.edition.file_names import is_markdown
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Line, Text
from fieldmanual.rulebook.markdown import maths
from fieldmanual.rulebook.markdown.formulas import Formulas, SomeCards, unclosed
from fieldmanual.rulebook.markdown.icons import Icons, icon_tag
from fieldmanual.rulebook.markdown.syntax import PARSER, VERBATIM, WITHIN_HTML, emoji_named
from fieldmanual.text.words import quoted

OPEN_BOX, CLOSE_BOX = "<!--box-->", "<!--/box-->"
"""Comments, since Markdown goes on after one as if it were not there."""
_BOXES = {OPEN_BOX: "<aside>", CLOSE_BOX: "</aside>"}
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)")
_EMPTY = frozenset(["br", "hr", "img", "input", "wbr", "col"])
_OFTEN_LEFT_OPEN = frozenset(["p", "li", "tr", "td", "th", "dt", "dd", "div", "center", "tbody", "thead", "b", "u"])
_SWALLOWS_TEXT = re.compile("script|style|textarea|iframe|title|xmp|noembed|noframes|plaintext|template|svg|frameset")
_PICTURE = re.compile(r"(?i)\.(png|jpe?g|gif|webp|svg|bmp|avif)$")
_SIZE = re.compile(r"""\b(width|height) *[=:] *["']?([\d.]+ *(?:px|%|em|cm|mm|in)?)""")
_ID = re.compile(r"""[{:\s]#([^\s{}]+)""")
_LEAVES_NO_WORDS = re.compile(r"(?is)<!--.*|</?br\s*/?>|</a>|<a\b(?![^>]*href)[^>]*\s(name|id) *=.*")


def as_html(body: Text, formulas: Formulas, icons: Icons, flaws: Flaws) -> str:
    return _Writer(body, formulas, icons, flaws).html


class _Writer:
    def __init__(self, body: Text, formulas: Formulas, icons: Icons, flaws: Flaws) -> None:
        self._formulas, self._flaws, self._line = formulas, flaws, body.top
        self._closed = {name.lower() for name in re.findall(r"</([\w-]+)", body.text)}
        self._env: dict[str, object] = {"icons": icons}
        self.html = "".join(self._blocks(PARSER.parse(body.text, self._env), body.top))

    def _move_to(self, line: Line) -> str:
        self._line = line
        return f"<!--line {line.number}-->"

    def _blocks(self, tokens: Sequence[Token], top: Line, within_html: bool = False) -> Iterator[str]:
        for at, token in enumerate(tokens):
            if token.map:
                yield self._move_to(top.down(token.map[0]))
            match token.type:
                case "inline":
                    yield from self._inline(token.children or [])
                case "heading_open" | "unspaced_heading_open":
                    yield self._heading(token, tokens[at + 1].children or [])
                case "paragraph_open" | "paragraph_close" if within_html and not token.level:
                    yield " "
                case "html_block":
                    yield from self._html_block(token.content)
                case "fence" | "code_block":
                    yield self._code(token.info.strip().lower(), token.content)
                case "math_block":
                    yield f'<p align="center">{self._maths(token.content)}</p>'
                case "footnote_reference_open":
                    yield f'<section data-footnote="{escape(token.meta["label"])}">'
                case "footnote_reference_close":
                    yield "</section>"
                case "list_item_open" if "checked" in token.meta:
                    yield f'<li data-task="{"done" if token.meta["checked"] else "open"}">'
                case "admonition_open" | "admonition_close":
                    yield "<aside>" if token.nesting > 0 else "</aside>"
                case "admonition_title_open" | "admonition_title_close":
                    yield "<p><b>" if token.nesting > 0 else "</b></p>"
                case _:
                    yield _tag(token)

    def _html_block(self, html: str) -> Iterator[str]:
        html, top = html.lstrip(" \t"), self._line
        if whole := VERBATIM.match(html):
            if whole[0].startswith("<!--") and not whole[0].endswith("-->"):
                self._flaws.add(top, "this comment is never closed, so all that follows is hidden. End it with -->.")
                return
            yield _BOXES.get(whole[0], whole[0])
            top, html = top.down(whole[0].count("\n")), html[whole.end() :]
            if html.strip():
                yield f"<p>{self._move_to(top)}"
                yield from self._inline(PARSER.parseInline(html.strip(), self._env)[0].children or [])
                yield "</p>"
            return
        # The indentation of HTML means nothing, and would keep a list or a table within it from being seen.
        if not re.search(r"(?i)<pre[\s>]", html):
            html = re.sub(r"(?m)^[ \t]+(?=<)", "", html)
        yield from self._blocks(WITHIN_HTML.parse(html, self._env), top, within_html=True)

    def _code(self, language: str, text: str) -> str:
        if language == "math":
            return f'<p align="center">{self._maths(text)}</p>'
        if language == "mermaid":
            self._flaws.add(
                self._line, "a Mermaid diagram is shown as its text. Save it as a picture to have it drawn."
            )
        return f"<pre{' data-odds' if language == 'odds' else ''}><code>{escape(text)}</code></pre>"

    def _maths(self, latex: str) -> str:
        try:
            return maths.as_html(latex.strip("`"))
        except ValueError:
            self._flaws.add(self._line, f"the formula {quoted(latex)} cannot be read, and is shown as it was typed.")
            return f"<code>{escape(latex)}</code>"

    def _heading(self, opening: Token, inner: list[Token]) -> str:
        own = [found[1] for token in inner if token.type == "attributes" and (found := _ID.search(token.content))]
        anchor = f' data-anchor="{escape(own[-1])}"' if own else ""
        typed = f' data-typed="{escape(self._as_typed(inner))}"' if opening.type == "heading_open" else ""
        return f"<{opening.tag}{anchor}{typed}>"

    def _as_typed(self, tokens: list[Token]) -> str:
        """A heading's anchor comes from these words, in which a tag or an emoji's name is still spelt out."""

        def words(token: Token) -> str:
            if token.type == "formula":
                return self._formulas.worded(token.content, self._line)
            if token.type == "footnote_ref":
                return str(token.meta["id"] + 1)
            if token.type.endswith("break") or re.match("(?i)</?br", token.content):
                return " "
            is_tag = token.type in ("html_inline", "verbatim")
            return "" if is_tag and _LEAVES_NO_WORDS.fullmatch(token.content) else token.content

        return "".join(self._as_typed(token.children) if token.children else words(token) for token in tokens)

    def _inline(self, tokens: list[Token]) -> Iterator[str]:
        for token, following in zip(tokens, [*tokens[1:], None]):
            match token.type:
                case "text" | "text_special":
                    yield escape(token.content)
                case "softbreak" | "hardbreak":
                    yield ("\n" if token.type == "softbreak" else "<br>") + self._move_to(self._line.down(1))
                case "code_inline":
                    yield f"<code>{escape(token.content)}</code>"
                case "formula":
                    yield self._formula(token.content)
                case "icon":
                    yield icon_tag(token.meta["groups"][0])
                case "unclosed":
                    raise unclosed(self._line)
                case "image":
                    given = following.content if following and following.type == "attributes" else ""
                    yield _picture(str(token.attrs["src"]), self._as_typed(token.children or []), given)
                case "wiki_link":
                    yield _wiki_link(*token.meta["groups"])
                case "emoji":
                    yield emoji_named(token.meta["groups"][0])
                case "attributes":
                    yield from (f'<a id="{escape(name)}"></a>' for name in _ID.findall(token.content))
                case "footnote_ref":
                    yield f'<sup data-footnote="{escape(token.meta["label"])}"></sup>'
                case "math_inline" | "math_inline_double":
                    yield self._maths(token.content)
                case "verbatim":
                    yield token.content
                case "html_inline":
                    yield self._typed_tag(token.content)
                case _:
                    yield _tag(token)
            if "\n" in token.content:
                yield self._move_to(self._line.down(token.content.count("\n")))

    def _formula(self, source: str) -> str:
        words = self._formulas.worded(source, self._line)
        value = self._formulas.value(source, self._line)
        return self._formulas.table_of(value.names) if isinstance(value, SomeCards) else escape(words)

    def _typed_tag(self, tag: str) -> str:
        """One that stands alone, such as <your name>, was meant as words. GitHub would drop it."""
        if not (parts := _TAG.match(tag)):
            return tag
        name = parts[2].lower()
        is_html = parts[1] or "=" in tag or tag.endswith("/>") or name in {*_EMPTY, *_OFTEN_LEFT_OPEN, *self._closed}
        if not is_html:
            return escape(tag)
        if _SWALLOWS_TEXT.fullmatch(name):
            return ""
        return f"{tag}</{name}>" if tag.endswith("/>") and name not in _EMPTY else tag


def _tag(token: Token) -> str:
    attributes = "".join(f' {name}="{escape(str(value))}"' for name, value in token.attrs.items())
    return f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}{attributes}>"


def _picture(address: str, description: str, attributes: str) -> str:
    """Obsidian writes a size after the description, as in `![A lamp|80](lamp.png)`."""
    if sized := re.fullmatch(r"(?:(.*)\|)(\d{1,4})(?:x\d+)?", description):
        description, attributes = sized[1], f"width={sized[2]}"
    size = "".join(f' {side}="{length}"' for side, length in _SIZE.findall(attributes))
    return f'<img src="{escape(address)}" alt="{escape(description)}"{size}>'


def _wiki_link(embeds: str, target: str, label: str) -> str:
    name, __, heading = (part.strip() for part in target.partition("#"))
    if embeds and _PICTURE.search(name):
        return _picture(quote(name), f"|{label}" if re.fullmatch(r"\d+(x\d+)?", label) else label, "")
    file = name if not name or is_markdown(name) else f"{name}.md"
    words = label or " › ".join(filter(None, [name.rpartition("/")[2], heading.lstrip("^")]))
    return f'<a href="{quote(file)}#{quote(heading.rpartition("#")[2])}">{escape(words)}</a>'
