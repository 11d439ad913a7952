"""The data that the print templates set: the site's own rules and tables, with pictures as SVG."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, repeat

import segno

from fieldmanual.graphics.fonts import shortened
from fieldmanual.graphics.logo import logo_png
from fieldmanual.paper import data, index
from fieldmanual.paper.drawing import Painter
from fieldmanual.paper.faces import Faces
from fieldmanual.paper.printing import Printing, Short
from fieldmanual.rulebook.brief_figures import card_back
from fieldmanual.rulebook.model import Rule, Rulebook, Section
from fieldmanual.rulebook.prose import runs_in
from fieldmanual.tables.table import ShownTable
from fieldmanual.text.language import _, spoken

_PAGE_COLUMNS, _LARGE_COLUMNS, _ROWS_ON_A_SHEET = 11, 5, 16
_SHEET_SIZES = (13, 11.5, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
"""In points. Only a club’s many changes and notes bring it below 10."""
_LOGO_PIXELS = 400
_GAMES_ON_A_SIGN = 4
_WIDEST_EYEBROW = 17
"""In ems: the game's name at the top of a card."""
_NOTES_ON_A_SHEET, _NOTE_LABEL = 400, 30
"""Letters."""


class Sheets:
    def __init__(self, papers: Sequence[Printing]) -> None:
        """They are all of one edition."""
        self.edition = papers[0].edition
        self.papers = {paper.rulebook.id: paper for paper in papers}
        self.rulebooks = {game: paper.rulebook for game, paper in self.papers.items()}
        self._painter = Painter()

    @property
    def first_game(self) -> str:
        """Whose colour the pieces for all games have."""
        return next(iter(self.rulebooks))

    def games_with(self, *pieces: Short) -> list[str]:
        return [game for game, paper in self.papers.items() if not paper.left_out().keys() & pieces]

    def heading(self, game: str = "") -> data.Heading:
        edition, paper = self.edition, self.papers[game or self.first_game]
        rulebook, site_url = paper.rulebook, edition.rules.site_url
        page = paper.odds_page if paper.odds_page in rulebook.pages else "rules"
        address = f"{site_url}{edition.folder_of(spoken())}{rulebook.id}/{page}.html" if site_url else ""
        # A card sets a long name smaller, but free text may be of any length.
        room = _WIDEST_EYEBROW if rulebook.free_form else 2 * _WIDEST_EYEBROW
        return {
            "title": edition.rules.title,
            "free_form": any(each.free_form for each in self.rulebooks.values()),
            "game": rulebook.title,
            "short_game": shortened(rulebook.title.upper(), room),
            "colour": rulebook.colour,
            "label": edition.label,
            "house": bool(rulebook.changes) and not edition.variant,
            "variant": edition.variant,
            "changes": [(each.title, each.changes) for each in self.rulebooks.values() if each.changes],
            "address": address,
            "qr": _qr_code(address) if address else None,
            "offset": edition.back_offset,
            "logo": edition.logo and logo_png(edition.logo, _LOGO_PIXELS, square=False),
            "pictures": {name: data for each in self.rulebooks.values() for name, data in each.pictures.items()},
            "language": _language_of(rulebook),
            "notes": " ".join(note.text for note in edition.rules.notes),
        }

    def cheat_sheet(self, game: str, large: bool = False, one_page: bool = False) -> data.CheatSheet:
        """Tables too large for its one page follow on more; with `one_page`, it says where to find them."""
        rulebook, paper = self.rulebooks[game], self.papers[game]
        every_note = _notes(rulebook, of_rules_too=True)
        notes_fit = large or sum(len(text) + _NOTE_LABEL for _number, text in every_note) <= _NOTES_ON_A_SHEET
        pictures = chain(map(rulebook.examples.get, rulebook.sheet_pictures), repeat(None))
        sections: list[data.BriefSection] = [
            {"title": section.title, "rules": _briefs(section, notes_fit), "picture": self._painter.example(picture)}
            for section, picture in zip(rulebook.sections, pictures)
        ]
        own = paper.sheet_tables(large)
        tables = own or self._page_tables(game, large)
        rows = sum(len(panel["rows"]) for table in tables for panel in table["panels"])
        fit = bool(own) or (rows <= _ROWS_ON_A_SHEET and all(len(table["panels"]) == 1 for table in tables))
        # Translators: "They" are either tables or notes.
        elsewhere = (
            _("They are on the full cheat sheet, in the print kit.")
            if one_page
            else _("They follow on the next pages.")
        )
        return {
            "game": paper.titled(),
            "sections": [section for section in sections if section["rules"]],
            "sizes": _SHEET_SIZES,
            "tables": tables,
            "tables_fit": fit,
            "tables_note": " ".join(
                [_("Under these rules the tables of odds are too large for this page."), elsewhere]
            ),
            "notes": _notes(rulebook, of_rules_too=False) if notes_fit else every_note,
            "every_note": every_note,
            "notes_fit": notes_fit,
            "notes_note": " ".join([_("The club’s notes are too long for this page."), elsewhere]),
            "large": large,
            "one_page": one_page,
        }

    def player_card(self, game: str) -> list[data.Face]:
        """Its two faces. With no odds to show, it has the front on both sides."""
        paper, faces = self.papers[game], Faces(self._painter)
        if own := paper.player_card():
            return list(own)
        front, back = faces.how_to_play(paper.rulebook.player_card), card_back(paper.figures)
        return [front, faces.chances(back) if back else front]

    def one_page(self, game: str) -> data.OnePage:
        rulebook = self.rulebooks[game]
        wordings: list[data.Wording] = [
            {"goal": aid.goal, "foot": aid.foot, "steps": list(map(self._painter.step, aid.steps))}
            for aid in self.papers[game].one_page()
        ]
        return {
            "title": rulebook.title,
            "wordings": wordings,
            "has_emblem": not any(step["picture"] for aid in wordings for step in aid["steps"]),
            "picture": _first_picture(rulebook),
            **self.cover(game),
        }

    def sign(self, game: str = "") -> data.TableSign:
        rulebooks = [rulebook for rulebook in self.rulebooks.values() if game in ("", rulebook.id)]
        changed = [rulebook for rulebook in rulebooks if rulebook.changes]
        named = rulebooks if len(rulebooks) <= _GAMES_ON_A_SIGN else changed or rulebooks[:_GAMES_ON_A_SIGN]
        return {"games": [(rulebook.title, rulebook.changes) for rulebook in named], **self.cover(game)}

    def _page_tables(self, game: str, large: bool = False) -> list[ShownTable]:
        widest = _LARGE_COLUMNS if large else _PAGE_COLUMNS
        return [table.shown(widest=widest) for table in self.papers[game].figures.cheat_tables]

    def rulebook(self, only: str = "") -> data.PrintedRulebook:
        rulebooks = [rulebook for rulebook in self.rulebooks.values() if only in ("", rulebook.id)]
        games, entries = [], [] if only else list(self._index())
        is_long = len(rulebooks) == 1 and index.is_long(rulebooks[0])
        for rulebook in rulebooks:
            marked, own = index.indexed(rulebook) if index.is_long(rulebook) else (rulebook, [])
            games.append(self._chapter(marked))
            entries += own
        return {
            "games": games,
            "contents": index.contents_of(rulebooks[0]) if is_long else [],
            "index": index.in_order(entries) if is_long or len(games) > 1 else [],
            **self.cover(only),
        }

    def _chapter(self, rulebook: Rulebook) -> data.Chapter:
        paper, drawn = self.papers[rulebook.id], self._painter.example

        def printed(rule: Rule) -> data.PrintedRule:
            place, example = _place(rule), drawn(rule.example)
            return {**place, "text": rule.text, "ruling": rule.ruling, "changes": rule.changes, "example": example}

        return {
            **paper.titled(),
            "id": rulebook.id,
            "colour": rulebook.colour,
            "free_form": rulebook.free_form,
            "premise": rulebook.premise,
            "before_minute": rulebook.before_minute,
            "minute": rulebook.minute,
            "minute_pictures": list(map(drawn, rulebook.minute_pictures)),
            "after_minute": rulebook.after_minute,
            "notes": rulebook.notes,
            "general_notes": rulebook.general_notes,
            "sections": [{**_place(each), "rules": list(map(printed, each.rules))} for each in rulebook.sections],
            "tables": self._page_tables(rulebook.id) + paper.strips(_PAGE_COLUMNS),
            "times": [each.words for each in paper.figures.times],
            "timing": rulebook.timing,
            "questions": rulebook.questions,
            "glossary": rulebook.glossary,
            "departures": rulebook.departures,
            "footnotes": rulebook.footnotes,
            "language": _language_of(rulebook),
        }

    def cover(self, game: str = "") -> data.Cover:
        first, *others = [paper.figures for each, paper in self.papers.items() if game in ("", each)]
        fan = [*first.emblem, *(each.emblem[0] for each in others[:2])] if others else first.hand or first.emblem
        if not others and (own := self.rulebooks[game or self.first_game].own.cover):
            return {"cover": [{**self._painter.picture(own), "is_cover": True}], "toss": []}
        cards = list(map(self._painter.picture, fan))
        return {"cover": cards, "toss": list(map(self._painter.picture, first.toss))}

    def _index(self) -> Iterator[data.IndexEntry]:
        """Each term of our own glossaries, with the rule that defines it and every rule that uses it."""
        for rulebook in self.rulebooks.values():
            for entry in () if rulebook.free_form else rulebook.glossary:
                term = re.compile(rf"\b{re.escape(entry.term)}", re.IGNORECASE)
                uses = [
                    rule.id
                    for rule in rulebook.rules()
                    if rule.id == entry.id or any(term.search(span["text"]) for span in rule.text)
                ]
                yield {"term": entry.term, "game": rulebook.id, "main": entry.id, "rules": uses}


def _qr_code(address: str) -> str:
    svg: str = segno.make_qr(address, error="m").svg_inline(border=4, light="#fff", omitsize=True)
    return svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def _place(place: Section | Rule) -> data.PrintedPlace:
    return {
        "id": place.id,
        "number": place.number,
        "title": place.title,
        "heading": place.heading,
        "notes": place.notes,
        "body": place.body,
    }


def _language_of(rulebook: Rulebook) -> str:
    return (rulebook.language or spoken().code).partition("-")[0]


def _first_picture(rulebook: Rulebook) -> data.PictureFile | None:
    """The first that a designer has put among the rules, on a line of its own."""
    for span in (span for run in runs_in(rulebook.blocks()) for span in run if span.get("picture", {}).get("alone")):
        return {"file": span["picture"]["file"], "alt": span["text"].strip() or _("A picture")}
    return None


def _notes(rulebook: Rulebook, of_rules_too: bool) -> list[data.NumberedNote]:
    """Each with the number of what it is about. A sheet that has room puts a rule's notes with the rule instead."""
    places = rulebook.places() if of_rules_too else rulebook.sections
    notes = [data.NumberedNote("", text) for text in (*rulebook.general_notes, *rulebook.notes)]
    return notes + [data.NumberedNote(place.number, text) for place in places for text in place.notes]


def _briefs(section: Section, with_notes: bool) -> list[data.BriefRule]:
    rows = (data.BriefRule(rule.number, rule.brief, rule.notes if with_notes else ()) for rule in section.rules)
    return [row for row in rows if row.brief or row.notes]
