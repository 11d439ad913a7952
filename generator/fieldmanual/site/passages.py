"""Passages for search, from a rulebook or a page."""

from collections.abc import Iterator, Mapping
from typing import NotRequired, TypedDict

from fieldmanual.rulebook.figures import Figures
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.prose import all_text, plain
from fieldmanual.site.page_sections import sections_of
from fieldmanual.text.direction import is_right_to_left, isolated, language_of, may_turn
from fieldmanual.text.language import _, items, pgettext

_LONGEST_TEXT = 700


def _how_long() -> list[str]:
    return items(pgettext("list: questions", "How long does a game take?; How many minutes?"))


def rule_place(rulebook: Rulebook, number: str) -> str:
    return _("{game}, rule {number}", game=isolated(rulebook.title), number=number)


class Passage(TypedDict):
    url: str
    game: str
    where: str
    title: str
    text: str
    asked: list[str]
    rule: bool
    number: NotRequired[str]
    follows_rules: NotRequired[bool]
    """Other rules have their own in its place."""
    study: NotRequired[bool]
    """It holds only for the edition's rules."""
    variant: NotRequired[bool]
    """Its title is a named variant's."""
    dir: NotRequired[str]
    lang: NotRequired[str]
    """Those of its text, as in HTML."""


def _rules(rulebook: Rulebook, page: str) -> Iterator[Passage]:
    game = rulebook.id
    # With no questions written for search, the steps and the title stand in.
    steps = [] if rulebook.questions else list(map(plain, rulebook.minute))
    needs = _("**You need:** {needs}", needs=isolated(rulebook.needs)).replace("**", "", 2) if rulebook.needs else ""
    premise = rulebook.premise or rulebook.tagline
    facts = (isolated(fact, within=premise) for fact in (*(f"{fact}." for fact in rulebook.facts), needs))
    about = " ".join(filter(None, [premise, *facts, *steps]))
    asked = [
        *items(
            pgettext(
                "list: questions",
                "What do we need to play?; How many players?; How do you play?; What is this game about?; "
                "The rules in short; A quick summary; Explain it simply; What equipment?; How many people can play?; "
                "What age is it for?; Number of players; The basic idea",
            )
        ),
        *rulebook.page_answers.get("rules", ()),
        *([] if rulebook.timing else _how_long()),
        *([] if rulebook.questions else [rulebook.title]),
    ]
    yield Passage(
        url=page, game=game, where=rulebook.title, title=_("About the game"), text=about, asked=asked, rule=True
    )
    for section in (section for section in rulebook.sections if section.body or not section.rules):
        yield Passage(
            url=f"{page}#{section.id}",
            game=game,
            where=rule_place(rulebook, section.number),
            title=section.title,
            text=all_text(section.body),
            asked=[],
            rule=True,
            number=section.number,
        )
    for note in rulebook.footnotes:
        title = _("Footnote {number}", number=note.number)
        text = all_text(note.body)
        yield Passage(
            url=f"{page}#{note.id}", game=game, where=rulebook.title, title=title, text=text, asked=[], rule=True
        )
    for rule in rulebook.rules():
        questions = [each for each in rulebook.questions if each.id == rule.id]
        terms = [each.term for each in rulebook.glossary if each.id == rule.id]
        yield Passage(
            url=f"{page}#{rule.id}",
            game=game,
            where=rule_place(rulebook, rule.number),
            title=rule.title,
            text=f"{plain(rule.text)} {all_text(rule.body)}".strip(),
            asked=[*(each.ask for each in questions), *terms, *rule.answers],
            rule=True,
            number=rule.number,
        )


def _cards(rulebook: Rulebook) -> Iterator[Passage]:
    where = _("{game}, a card", game=isolated(rulebook.title))
    for card in rulebook.own.cards:
        url, text = f"{rulebook.id}/cards.html#{card.anchor}", card.face.label.removeprefix(card.title).lstrip(". ")
        yield Passage(url=url, game=rulebook.id, where=where, title=card.title, text=text, asked=[], rule=True)


def _playing_time(rulebook: Rulebook, figures: Figures, page: str) -> Passage:
    for_more = pgettext("list: questions", "How long with three players?; How long with four players?")
    times = " ".join(plain(each.words) for each in figures.times)
    return Passage(
        url=f"{page}#playing-time",
        game=rulebook.id,
        where=rulebook.title,
        title=_("Playing time"),
        text=" ".join((times or _("No playing time has been measured for these rules.")).split()),
        asked=_how_long() + items(for_more),
        rule=True,
    )


def page_passages(path: str, source: str, titles: Mapping[str, str]) -> Iterator[Passage]:
    """`titles` are those of the games, by id."""
    game, address = path.rpartition("/")[0], path.removesuffix(".md") + ".html"
    for section in sections_of(source):
        yield Passage(
            url=f"{address}#{section.anchor}" if section.anchor else address,
            game=game,
            where=titles.get(game, _("For your table")),
            title=section.title,
            text=section.body[:_LONGEST_TEXT],
            asked=[],
            rule=False,
            study=section.is_study,
        )


def rule_passages(rulebook: Rulebook, figures: Figures, parts: Mapping[str, str], rules_page: str) -> list[Passage]:
    """Those that follow the rules. `parts` are HTML, by page."""
    address = f"{rulebook.id}/{rules_page}.html"
    found = list(_rules(rulebook, address))
    found += _cards(rulebook)
    if rulebook.timing:
        found.append(_playing_time(rulebook, figures, address))
    for page in rulebook.pages:
        if page in parts and page != "rules":
            found += page_passages(f"{rulebook.id}/{page}.md", parts[page], {rulebook.id: rulebook.title})
    return [in_its_script({**passage, "follows_rules": True}) for passage in found]


def in_its_script(passage: Passage) -> Passage:
    if may_turn(passage["text"]):
        passage["dir"] = "rtl" if is_right_to_left(passage["text"]) else "ltr"
    if language := language_of(passage["text"]):
        passage["lang"] = language
    passage["where"], passage["title"] = isolated(passage["where"]), isolated(passage["title"])
    return passage
