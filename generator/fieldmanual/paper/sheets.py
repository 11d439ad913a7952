"""The data that the print templates set: the site's own rules and tables, with pictures as SVG."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat
from unicodedata import normalize

import segno

from fieldmanual.edition.edition import Edition
from fieldmanual.graphics.art import Art
from fieldmanual.graphics.fonts import shortened
from fieldmanual.loading.loaded_game import FiguresById, Games, as_packages
from fieldmanual.paper import pdf
from fieldmanual.paper.drawing import Painter
from fieldmanual.paper.faces import Faces
from fieldmanual.paper.printing import Data as Data
from fieldmanual.paper.printing import Piece
from fieldmanual.paper.round_robin import round_robin as round_robin
from fieldmanual.paper.round_robin import starters as starters
from fieldmanual.rulebook.brief_figures import card_back
from fieldmanual.rulebook.model import Rule, Rulebook, Section
from fieldmanual.rulebook.prose import runs_in
from fieldmanual.tables.table import ShownTable
from fieldmanual.text.language import _, spoken
from fieldmanual.text.words import labelled

GAMBLE, VETERANS, WAR = "generals-gamble", "veterans-of-war", "war-of-1812"  # released name
_PAGE_COLUMNS, _LARGE_COLUMNS, _ROWS_ON_A_SHEET = 11, 5, 16
_SHEET_SIZES = (13, 11.5, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
"""In points. Only a club’s many changes and notes bring it below 10."""
_LOGO_PIXELS = 400
_GAMES_ON_A_SIGN = 4
_WIDEST_EYEBROW = 17
"""In ems: the game's name at the top of a card."""
_NOTES_ON_A_SHEET, _NOTE_LABEL = 400, 30
"""Letters."""


class Material:
    def __init__(self, edition: Edition, books: Games, figures: FiguresById | None = None) -> None:
        packages = as_packages(books, edition.rules, figures)
        self.edition = edition
        self.books = {package.id: package.rulebook for package in packages}
        self.papers = {package.id: package.paper(edition) for package in packages}
        self._painter, self._packages = Painter(), packages

    def variants(self) -> Iterator[tuple[str, "Material"]]:
        """Each named variant's id, and its game alone under its rules."""
        for package in self._packages:
            for preset, rules, own, __ in package.variants:
                book = replace(own.rulebook, title=labelled(own.rulebook.title, preset["title"]))
                edition = self.edition._replace(rules=rules, variant=preset["title"])
                yield preset["id"], Material(edition, [replace(own, rulebook=book)])

    def svg(self, picture: Art) -> str:
        return self._painter.picture(picture)["svg"]

    @property
    def first_game(self) -> str:
        """Whose colour the pieces for all games have."""
        return next(iter(self.books))

    def heading(self, game: str = "") -> Data:
        """What every piece carries: whose rules these are, and the way to the odds."""
        rules, game = self.edition.rules, game or self.first_game
        page = (
            self.papers[game].odds_page if "odds" in self.books[game].pages or self.books[game].annotated else "rules"
        )
        address = f"{rules.site_url}{self.edition.folder_of(spoken())}{game}/{page}.html" if rules.site_url else ""
        code = segno.make_qr(address, error="m").svg_inline(border=4, light="#fff", omitsize=True) if address else None
        name = self.books[game].title.upper()
        return {
            "title": rules.title,
            "has_designed": any(not book.annotated for book in self.books.values()),
            "game": self.books[game].title,
            # A card sets a long name of ours smaller, but a designer's may be of any length.
            "short_game": shortened(name, _WIDEST_EYEBROW * (2 if self.books[game].annotated else 1)),
            "colour": self.books[game].colour,
            "label": self.edition.label,
            "house": bool(self.books[game].changes) and not self.edition.variant,
            "variant": self.edition.variant,
            "changes": [[book.title, book.changes] for book in self.books.values() if book.changes],
            "address": address,
            "qr": code and code.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1),
            "offset": self.edition.back_offset,
            "logo": self.edition.logo and pdf.logo_png(self.edition.logo, _LOGO_PIXELS, square=False),
            "notes": " ".join(note.text for note in rules.notes),
        }

    def game(self, game: str, *keys: str) -> Data:
        return self.papers[game].about(*keys)

    def faces(self, game: str) -> list[Data]:
        return self.papers[game].faces()

    def cheat_sheet(self, game: str, large: bool = False, one_page: bool = False) -> Data:
        """Tables too large for its one page follow on more; with `one_page`, it says where to find them."""
        book, paper = self.books[game], self.papers[game]
        every_note = _notes(book, of_rules_too=True)
        notes_fit = large or sum(len(text) + _NOTE_LABEL for _number, text in every_note) <= _NOTES_ON_A_SHEET
        pictures = chain(map(book.examples.get, book.sheet_pictures), repeat(None))
        sections = [
            {"title": section.title, "rules": _briefs(section, notes_fit), "picture": self._painter.example(picture)}
            for section, picture in zip(book.sections, pictures)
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
            "game": self.game(game, "needs", "changes") | {"tips": paper.tips()},
            "sections": [section for section in sections if section["rules"]],
            "sizes": _SHEET_SIZES,
            "tables": tables,
            "tables_fit": fit,
            "tables_note": " ".join(
                [_("Under these rules the tables of odds are too large for this page."), elsewhere]
            ),
            "notes": _notes(book, of_rules_too=False) if notes_fit else every_note,
            "every_note": every_note,
            "notes_fit": notes_fit,
            "notes_note": " ".join([_("The club’s notes are too long for this page."), elsewhere]),
            "large": large,
            "one_page": one_page,
        }

    def player_card(self, game: str) -> list[Data]:
        """Its two faces. With no odds to show, it has the front on both sides."""
        paper, faces = self.papers[game], Faces(self.edition, self._painter)
        if own := paper.player_card():
            return list(own)
        front, back = faces.how_to_play(paper.book.player_card), card_back(paper.figures)
        return [front, faces.chances(back) if back else front]

    def one_page(self, game: str) -> Data:
        book = self.books[game]
        wordings = [{**aid, "steps": list(map(self._painter.step, aid.steps))} for aid in self.papers[game].one_page()]
        return {
            "title": book.title,
            "wordings": wordings,
            "has_emblem": not any(step["picture"] for aid in wordings for step in aid["steps"]),
            "picture": _first_picture(book),
            **self.cover(game),
        }

    def sign(self, game: str = "") -> Data:
        books = [book for book in self.books.values() if game in ("", book.id)]
        changed = [book for book in books if book.changes]
        named = books if len(books) <= _GAMES_ON_A_SIGN else changed or books[:_GAMES_ON_A_SIGN]
        return {"games": [[book.title, book.changes] for book in named], **self.cover(game)}

    def _page_tables(self, game: str, large: bool = False) -> list[ShownTable]:
        widest = _LARGE_COLUMNS if large else _PAGE_COLUMNS
        return [table.shown(widest=widest) for table in self.papers[game].figures.cheat_tables]

    def rulebook(self, only: str = "") -> Data:
        games = [self._chapter(book) for book in self.books.values() if only in ("", book.id)]
        index = [] if only else sorted(self._index(), key=lambda entry: normalize("NFD", entry["term"].lower()))
        return {"games": games, "index": index, **self.cover(only)}

    def _chapter(self, book: Rulebook) -> Data:
        drawn = self._painter.example
        sections = [
            {**section, "rules": [{**rule, "example": drawn(rule.example)} for rule in section.rules]}
            for section in book.sections
        ]
        return {
            **book,
            "sections": sections,
            "minute_pictures": list(map(drawn, book.minute_pictures)),
            "tables": self._page_tables(book.id) + self.papers[book.id].strips(_PAGE_COLUMNS),
            "times": [each.words for each in self.papers[book.id].figures.times],
            **dict.fromkeys(("pictures", "examples", "player_card", "one_page")),
        }

    def cover(self, game: str = "") -> Data:
        first, *others = [paper.figures for each, paper in self.papers.items() if game in ("", each)]
        fan = [*first.emblem, *(each.emblem[0] for each in others[:2])] if others else first.hand or first.emblem
        cards, book = list(map(self._painter.picture, fan)), self.books[game or self.first_game]
        if not book.annotated:
            backs = f"<style>.back,.boss{{fill:{book.colour}}}</style></svg>"
            cards = [{**card, "svg": card["svg"].replace("</svg>", backs)} for card in cards]
        return {"cover": cards, "toss": list(map(self._painter.picture, first.toss))}

    def _index(self) -> Iterator[Data]:
        """Each glossary term, with the rule that defines it and every rule that uses it."""
        for book in self.books.values():
            for entry in book.glossary:
                term = re.compile(rf"\b{re.escape(entry.term)}", re.IGNORECASE)
                uses = [
                    rule.id
                    for rule in book.rules()
                    if rule.id == entry.id or any(term.search(span["text"]) for span in rule.text)
                ]
                yield {"term": entry.term, "game": book.id, "main": entry.id, "rules": uses}

    def reference_cards(self) -> Data:
        return {"faces": self.faces(GAMBLE)}  # released name

    def war_cards(self) -> Data:  # released name
        return {"faces": self.faces(WAR)}  # released name

    def odds_deck(self) -> Data:
        return {"faces": self.papers[GAMBLE].deck()[0].data["faces"]}  # released name

    def gamble_aids(self) -> Data:  # released name
        return _data_of(self.papers[GAMBLE].mat())  # released name

    def veterans_mat(self) -> Data:  # released name
        return _data_of(self.papers[VETERANS].mat())  # released name


def _first_picture(book: Rulebook) -> Data | None:
    """The first that a designer has put among the rules, unless it is only an icon."""
    runs = [*runs_in([*book.before_minute, *book.after_minute]), *book.minute]
    for place in book.places():
        runs += [place.text if isinstance(place, Rule) else [], *runs_in(place.body)]
    for span in (span for run in runs for span in run if "picture" in span and not span["picture"]["icon"]):
        return {"file": span["picture"]["file"], "alt": span["text"].strip() or _("A picture")}
    return None


def _data_of(piece: Piece | None) -> Data:
    return piece.data if piece else {}


def _notes(book: Rulebook, of_rules_too: bool) -> list[tuple[str, str]]:
    """Each with the number of what it is about. A sheet that has room puts a rule's notes with the rule instead."""
    places = book.places() if of_rules_too else book.sections
    notes = [("", text) for text in (*book.general_notes, *book.notes)]
    return notes + [(place.number, text) for place in places for text in place.notes]


def _briefs(section: Section, with_notes: bool) -> list[list[object]]:
    rows: list[list[object]] = []
    for rule in section.rules:
        notes = rule.notes if with_notes else ()
        if rule.brief or notes:
            rows.append([rule.number, rule.brief, notes])
    return rows
