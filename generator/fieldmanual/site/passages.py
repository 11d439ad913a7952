"""The passages that players can search: every rule, and every section of the other pages. Not the manual."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NotRequired, TypedDict

from fieldmanual.text.language import _, items, pgettext, translated
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.figures import Preset
from fieldmanual.rulebook.prose import all_text, plain
from fieldmanual.rulebook.templating import read_yaml
from fieldmanual.text.direction import is_right_to_left, isolated, language_of, may_turn

_HEADING = re.compile(r"^(#{1,2}) (.+?)(?: \{ #([\w-]+) \})?$", re.MULTILINE)
_HTML_HEADING = re.compile(r'<h[23] id="([\w-]+)">([^<]+)</h[23]>')
_HTML_TITLE = re.compile(r"<h1\b[^>]*>([^<]+)</h1>")
_TOLD = re.compile("<!--told-->(.*?)<!--/told-->", re.DOTALL)
_STUDY = "<!--study-->"
# Tables, apps and pictures hold no sentences.
_NOT_PROSE = re.compile(
    r"<(table|script|style|svg|nav|noscript|form)\b.*?</\1>|<summary>[^<]*</summary>"
    r"|<(p|div)\b[^>]*data-search-exclude.*?</\2>",
    re.DOTALL,
)
_LONGEST_TEXT = 700
_PLAYING_TIME = re.compile(r'(?s)<h2 id="playing-time">(.*?)</h2>(.*?)(?:<p class="fine">|<h2|$)')


def word_lists() -> list[tuple[str, str]]:
    """The messages of search.yml, each after its context: the words to ignore, then each group that means the same."""
    words = read_yaml("search.yml")
    groups = (("list: words alike", "; ".join(group)) for group in words["alike"])
    return [("list: words to ignore", "; ".join(words["ignored"].split())), *groups]


def _how_long() -> list[str]:
    return items(pgettext("list: questions", "How long does a game take?; How many minutes?"))


def _place(book: Rulebook, number: str) -> str:
    return _("{game}, rule {number}", game=isolated(book.title), number=number)


class Passage(TypedDict):
    url: str
    game: str
    where: str
    title: str
    text: str
    asked: list[str]
    rule: bool
    number: NotRequired[str]
    told: NotRequired[bool]
    """Other rules have their own in its place."""
    study: NotRequired[bool]
    """It holds only for the edition's rules."""
    variant: NotRequired[bool]
    """Its title is a named variant's."""
    dir: NotRequired[str]
    lang: NotRequired[str]
    """Those of its text, as in HTML."""


def _rules(book: Rulebook, page: str) -> Iterator[Passage]:
    game = book.id
    steps = [] if book.annotated else list(map(plain, book.minute))
    needs = _("**You need:** {needs}", needs=isolated(book.needs)).replace("**", "", 2) if book.needs else ""
    premise = book.premise or book.tagline
    facts = (isolated(fact, within=premise) for fact in (*(f"{fact}." for fact in book.facts), needs))
    about = " ".join(filter(None, [premise, *facts, *steps]))
    asked = [
        *items(pgettext("list: questions", "What do we need to play?; How many players?; How do you play?")),
        *([] if book.timing else _how_long()),
        *([] if book.annotated else [book.title]),
    ]
    yield Passage(url=page, game=game, where=book.title, title=_("About the game"), text=about, asked=asked, rule=True)
    for section in (section for section in book.sections if section.body or not section.rules):
        yield Passage(
            url=f"{page}#{section.id}",
            game=game,
            where=_place(book, section.number),
            title=section.title,
            text=all_text(section.body),
            asked=[],
            rule=True,
            number=section.number,
        )
    for rule in book.rules():
        questions = [each for each in book.questions if each.id == rule.id]
        terms = [each.term for each in book.glossary if each.id == rule.id]
        yield Passage(
            url=f"{page}#{rule.id}",
            game=game,
            where=_place(book, rule.number),
            title=rule.title,
            text=f"{plain(rule.text)} {all_text(rule.body)}".strip(),
            asked=[*(each.ask for each in questions), *terms, *rule.answers],
            rule=True,
            number=rule.number,
        )


def _notes(books: Sequence[Rulebook]) -> Iterator[Passage]:
    places = [("index.html#club-notes", "", _("For your table"), books[0].general_notes)]
    for book in books:
        page = f"{book.id}/rules.html"
        places.append((f"{page}#club-notes", book.id, book.title, book.notes))
        for rule in book.places():
            places.append((f"{page}#{rule.id}", book.id, _place(book, rule.number), rule.notes))
    for url, game, where, notes in places:
        for text in notes:
            yield Passage(url=url, game=game, where=where, title=_("Club note"), text=text, asked=[text], rule=True)


def _words(source: str) -> str:
    text = re.sub(r"<[^>]*>|\*\*|\]\([^)]*\)|[\[`]", "", source)
    return " ".join(html.unescape(text).split())[:_LONGEST_TEXT]


def _sections(path: str, source: str, titles: Mapping[str, str]) -> Iterator[Passage]:
    game = path.rpartition("/")[0]
    prose = _HTML_HEADING.sub(r"\n## \2 { #\1 }\n", _NOT_PROSE.sub(" ", source))
    _before, *parts = _HEADING.split(_HTML_TITLE.sub(r"\n# \1\n", prose))
    for level, title, anchor, body in zip(*(parts[at::4] for at in range(4))):
        if level == "#" or anchor:
            yield Passage(
                url=path.removesuffix(".md") + ".html" + (f"#{anchor}" if anchor else ""),
                game=game,
                where=titles.get(game, _("For your table")),
                title=html.unescape(title),
                text=_words(body),
                asked=[],
                rule=False,
                study=_STUDY in body,
            )


def told_passages(book: Rulebook, parts: Mapping[str, str], rules_page: str = "rules") -> list[Passage]:
    """Those that follow the rules. `parts` are HTML, by page."""
    address = f"{book.id}/{rules_page}.html"
    found = list(_rules(book, address))
    for title, body in _PLAYING_TIME.findall(parts.get("rules", "")):
        for_more = pgettext("list: questions", "How long with three players?; How long with four players?")
        url, text, asked = f"{address}#playing-time", _words(body), _how_long() + items(for_more)
        found.append(
            Passage(
                url=url, game=book.id, where=book.title, title=html.unescape(title), text=text, asked=asked, rule=True
            )
        )
    for page in (page for page in book.pages if page in parts and page != "rules"):
        found += _sections(f"{book.id}/{page}.md", parts[page], {book.id: book.title})
    for passage in found:
        passage["told"] = True
    return list(map(_in_its_script, found))


def _in_its_script(passage: Passage) -> Passage:
    if may_turn(passage["text"]):
        passage["dir"] = "rtl" if is_right_to_left(passage["text"]) else "ltr"
    if language := language_of(passage["text"]):
        passage["lang"] = language
    passage["where"], passage["title"] = isolated(passage["where"]), isolated(passage["title"])
    return passage


def _home(title: str) -> Passage:
    return Passage(url="index.html", game="", where=_("The home page"), title=title, text="", asked=[], rule=False)


def _variant(book: Rulebook, preset: Preset) -> Passage:
    return Passage(
        url=f"{book.id}/rules.html#variant-{preset['id']}",
        game=book.id,
        where=_("{game}, another way to play", game=isolated(book.title)),
        title=preset["title"],
        text=preset["about"],
        asked=[preset["tag"], *preset["asked"]],
        rule=True,
        variant=True,
    )


def search_index(
    books: Sequence[Rulebook], pages: Mapping[str, str], variants: Mapping[str, Sequence[Preset]] = {}, club: str = ""
) -> dict[str, object]:
    """`pages` are Markdown, by path, and `variants` are by game. `club` is the site's title, if it has its own."""
    titles = {book.id: book.title for book in books}
    of_variants = {f"{game}/{preset['id']}.md" for game, presets in variants.items() for preset in presets}
    others = {
        path: _TOLD.sub("", source)
        for path, source in pages.items()
        if not path.endswith(("/rules.md", "index.md", "credits.md")) and path not in of_variants
    }

    def parts_of(book: Rulebook) -> dict[str, str]:
        return {page: "".join(_TOLD.findall(pages.get(f"{book.id}/{page}.md", ""))) for page in book.pages}

    ignored, *alike = (items(translated(text, context)) for context, text in word_lists())
    rest = [
        *_notes(books),
        *(passage for path, source in others.items() for passage in _sections(path, source, titles)),
        *([_home(club)] if club and club not in titles.values() else []),
    ]
    return {
        "passages": [
            *(passage for book in books for passage in told_passages(book, parts_of(book))),
            *(_variant(book, preset) for book in books for preset in variants.get(book.id, ())),
            *map(_in_its_script, rest),
        ],
        "ignored": ignored,
        "alike": [*alike, *(group for book in books for group in book.alike)],
        "names": {book.id: [book.title, *book.called] for book in books},
    }
