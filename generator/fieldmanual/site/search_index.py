"""The passages that players can search: every rule, and every section of the other pages. Not the manual."""

from collections.abc import Iterator, Mapping, Sequence

from fieldmanual.rulebook.figures import Preset
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.site.page_sections import description_of
from fieldmanual.site.passages import Passage, in_its_script, page_passages, rule_place
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import _, items, translated
from fieldmanual.translation.search_words import page_questions, word_lists


def _notes(rulebooks: Sequence[Rulebook]) -> Iterator[Passage]:
    places = [("index.html#club-notes", "", _("For your table"), rulebooks[0].general_notes)]
    for rulebook in rulebooks:
        page = f"{rulebook.id}/rules.html"
        places.append((f"{page}#club-notes", rulebook.id, rulebook.title, rulebook.notes))
        for rule in rulebook.places():
            places.append((f"{page}#{rule.id}", rulebook.id, rule_place(rulebook, rule.number), rule.notes))
    for url, game, where, notes in places:
        for text in notes:
            yield Passage(url=url, game=game, where=where, title=_("Club note"), text=text, asked=[text], rule=True)


def _home(title: str) -> Passage:
    return Passage(url="index.html", game="", where=_("The home page"), title=title, text="", asked=[], rule=False)


def _asked(page: str) -> list[str]:
    context, text = page_questions().get(page, ("", ""))
    return items(translated(text, context)) if text else []


def _of_pages(rulebooks: Sequence[Rulebook], pages: Mapping[str, str]) -> Iterator[Passage]:
    """The top of a page answers the questions that are listed for it."""
    by_id = {rulebook.id: rulebook for rulebook in rulebooks}
    for path, source in pages.items():
        game, _stroke, page = path.removesuffix(".md").rpartition("/")
        asked = [*_asked(page), *(by_id[game].page_answers.get(page, ()) if game else ())]
        for at, passage in enumerate(page_passages(path, source, {each.id: each.title for each in rulebooks})):
            yield passage if at else {**passage, "asked": asked, "text": passage["text"] or description_of(source)}


def _of_the_site(has_languages: bool) -> Iterator[Passage]:
    """What is at the foot of every page."""
    offline = _(
        "Tap Save for offline, at the foot of any page. The site then works with no internet. "
        "Your browser can also add it to your home screen."
    )
    found = [("save-offline", "offline", _("Save for offline"), offline)]
    if has_languages:
        found.append(
            (
                "site-languages",
                "languages",
                _("Language"),
                _("Choose a language in the menu, or at the foot of any page."),
            )
        )
    for anchor, page, title, text in found:
        yield {**_home(title), "url": f"index.html#{anchor}", "text": text, "asked": _asked(page)}


def _variant(rulebook: Rulebook, preset: Preset) -> Passage:
    return Passage(
        url=f"{rulebook.id}/rules.html#variant-{preset['id']}",
        game=rulebook.id,
        where=_("{game}, another way to play", game=isolated(rulebook.title)),
        title=preset["title"],
        text=preset["about"],
        asked=[preset["tag"], *preset["asked"]],
        rule=True,
        variant=True,
    )


def search_index(
    rulebooks: Sequence[Rulebook],
    of_rules: Sequence[Passage],
    pages: Mapping[str, str],
    variants: Mapping[str, Sequence[Preset]],
    club: str,
    has_languages: bool,
) -> dict[str, object]:
    """`pages` are Markdown, by path, without the parts that `of_rules` come from. `variants` are by game.

    `club` is the site's title, if it has its own.
    """
    titles = {rulebook.id: rulebook.title for rulebook in rulebooks}
    ignored, *alike = (items(translated(text, context)) for context, text in word_lists())
    rest = [
        *_notes(rulebooks),
        *_of_pages(rulebooks, pages),
        *_of_the_site(has_languages),
        *([_home(club)] if club and club not in titles.values() else []),
    ]
    return {
        "passages": [
            *of_rules,
            *(_variant(rulebook, preset) for rulebook in rulebooks for preset in variants.get(rulebook.id, ())),
            *map(in_its_script, rest),
        ],
        "ignored": ignored,
        "alike": [*alike, *(group for rulebook in rulebooks for group in rulebook.alike)],
        "names": {rulebook.id: [rulebook.title, *rulebook.called] for rulebook in rulebooks},
    }
