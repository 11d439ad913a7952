"""The data that the print templates set: the site's own rules and tables, with pictures as SVG."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import segno

from fieldmanual.games import cards
from fieldmanual.publish import art
from fieldmanual.publish.art import Art
from fieldmanual.publish.content import content_for
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.kit import typeset
from fieldmanual.publish.kit.drawing import Painter
from fieldmanual.publish.kit.faces import Faces, bare_figures, dice_heads, runs
from fieldmanual.strategy.table import Row, ShownTable, Table

Data = dict[str, Any]
GAMBLE, VETERANS, WAR = "generals-gamble", "veterans-of-war", "war-of-1812"
_PAGE_COLUMNS, _LARGE_COLUMNS, _STRIP_COLUMNS = 11, 5, 18
_LOGO_PIXELS = 400
_NOTES_ON_A_SHEET = 400
"""Letters."""


class Material:
    def __init__(self, edition: Edition, books: list[Data], figures: dict[str, Data]) -> None:
        self.edition, self.books, self._figures = edition, {book["id"]: book for book in books}, figures
        self._painter = Painter()
        self._faces = Faces(edition, self._painter)
        self._gamble = edition.rules.generals_gamble

    def svg(self, picture: Art) -> str:
        return self._painter.picture(picture)["svg"]

    @property
    def first_game(self) -> str:
        """Whose colour the pieces for all games have."""
        return str(next(iter(self.books)))

    def heading(self, game: str = "") -> Data:
        """What every piece carries: whose rules these are, and the way to the odds."""
        rules, game = self.edition.rules, game or self.first_game
        address = f"{rules.site_url}{game}/{'quick-odds' if game == GAMBLE else 'odds'}.html" if rules.site_url else ""
        code = segno.make_qr(address, error="m").svg_inline(border=4, light="#fff", omitsize=True) if address else None
        return {
            "title": rules.title,
            "game": self.books[game]["title"],
            "colour": self.books[game]["colour"],
            "label": self.edition.label,
            "house": bool(self.books[game]["changes"]),
            "changes": [[book["title"], book["changes"]] for book in self.books.values() if book["changes"]],
            "address": address,
            "qr": code and code.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1),
            "offset": self.edition.back_offset,
            "logo": self.edition.logo and typeset.logo_png(self.edition.logo, _LOGO_PIXELS, square=False),
            "notes": " ".join(note.text for note in rules.notes),
        }

    def game(self, game: str, *keys: str) -> Data:
        """Only the named parts, so that a piece is remade only when one of them changes."""
        return {key: self.books[game][key] for key in ("title", "credit", *keys)}

    def faces(self, game: str) -> list[Data]:
        book, figures = self.books[game], self._figures[game]
        if game == VETERANS:
            return self._faces.veterans(book)
        return self._faces.gamble(book, figures) if game == GAMBLE else self._faces.war(book, figures)

    def reference_cards(self) -> Data:
        return {"faces": self.faces(GAMBLE)}

    def war_cards(self) -> Data:
        return {"faces": self.faces(WAR)}

    def cheat_sheet(self, game: str, large: bool = False, one_page: bool = False) -> Data:
        """Tables too large for its one page follow on more; with `one_page`, it says where to find them."""
        book = self.books[game]
        every_rule = [rule for section in book["sections"] for rule in (section, *section["rules"])]
        notes = [["", text] for text in (*book["general_notes"], *book["notes"])]
        notes += [[rule["number"], text] for rule in every_rule for text in rule["notes"]]
        noted = large or sum(len(text) + 30 for _, text in notes) <= _NOTES_ON_A_SHEET
        sections = [
            {"title": section["title"], "rules": rules}
            for section in book["sections"]
            if (
                rules := [
                    [rule["number"], rule["brief"], rule["notes"] * noted]
                    for rule in section["rules"]
                    if rule["brief"] or (noted and rule["notes"])
                ]
            )
        ]
        examples = content_for(game).examples(self.edition.rules)
        pictured = [name for name in book["sheet_pictures"] if examples.get(name)]
        tables, strips = self._page_tables(game, large), self._totals(large) if game == GAMBLE else []
        panels = [panel for table in tables for panel in table["panels"]]
        narrow = sum(len(panel["columns"]) for panel in panels) <= _PAGE_COLUMNS + 1
        elsewhere = "are on the full cheat sheet, in the print kit" if one_page else "follow on the next pages"
        return {
            "game": self.game(game, "needs", "tips", "changes"),
            "sections": sections,
            "pictures": [
                {"example": self._painter.example(examples[name]), "words": book["captions"][name]} for name in pictured
            ],
            "tables": tables,
            "strips": strips,
            "tables_fit": narrow and all(len(strip["panels"]) == 1 for strip in strips),
            "tables_note": f"Under these rules the tables of odds are too large for this page. They {elsewhere}.",
            "notes": [[number, text] for number, text in notes if not noted or "." not in number],
            "notes_fit": noted,
            "notes_note": f"The club’s notes are too long for this page. They {elsewhere}.",
            "large": large,
            "one_page": one_page,
        }

    def _page_tables(self, game: str, large: bool = False) -> list[ShownTable]:
        return [
            table.shown(widest=_LARGE_COLUMNS if large else _PAGE_COLUMNS)
            for table in self._figures[game]["cheat_tables"]
        ]

    def _totals(self, large: bool = False, most: int = _STRIP_COLUMNS) -> list[ShownTable]:
        """A rolled total against a face-down card, across the page."""
        table: Table = self._figures[GAMBLE]["table"]["face-down"]
        labels, chances = zip(*runs({int(row.label): row.cells[0] or Fraction(0) for row in table.rows}))
        title = "A total against a face-down card" + ", less any defense die" * bool(self._gamble.defense_dice)
        strip = table._replace(title=title, columns=labels, rows=(Row("Removed", chances),))
        return [strip.shown(places=0, widest=_LARGE_COLUMNS if large else most)]

    def odds_deck(self) -> Data:
        rules, table, picture = self._gamble, self._figures[GAMBLE]["table"], self._painter.picture
        by_dice, defended = (
            {
                row["label"]: row["cells"]
                for row in bare_figures(table[name], widest=rules.sides + rules.attack_dice)["rows"]
            }
            if name in table
            else {}
            for name in ("remove", "defense")
        )
        heads = dice_heads(table["remove"])

        def face(rank: str, suit: str) -> Data:
            name = cards.name(rank)
            return {
                "name": name + (f" of {suit}" if suit != "none" else ""),
                "face": picture(
                    art.card(rank, value=rules.value[rank])._replace(label=f"{name}, worth {rules.value[rank]}")
                ),
                "rank": picture(Art("", "5 13 40 38", (f"rank-{rank}",), name, art.suit_ink(suit))),
                "suit": picture(Art("", "15 46 20 20", (f"mark-{suit}",), suit if suit != "none" else "No suit")),
                "value": rules.value[rank],
                "dice": [{"label": head, **cell} for head, cell in zip(heads, by_dice[rank])],
                "defended": [{"label": f"+{die}", **cell} for die, cell in enumerate(defended.get(rank, [])[1:], 1)],
            }

        plain = [(rank, suit) for suit in cards.SUITS for rank in rules.deck if rank != cards.JOKER]
        return {"faces": [face(*card) for card in plain + [(cards.JOKER, "none")] * rules.jokers]}

    def rulebook(self, only: str = "") -> Data:
        games = []
        for game, book in self.books.items():
            if only in ("", game):
                sections = [{**s, "rules": [self._pictured(rule) for rule in s["rules"]]} for s in book["sections"]]
                pictures = list(map(self._painter.example, book["minute_pictures"]))
                tables = self._page_tables(game) + (self._totals(most=_PAGE_COLUMNS) if game == GAMBLE else [])
                games.append({**book, "minute_pictures": pictures, "sections": sections, "tables": tables})
        index = [] if only else sorted(self._index(), key=lambda entry: entry["term"].lower())
        return {"games": games, "index": index, **self.cover(only)}

    def cover(self, game: str = "") -> Data:
        first, *others = [self._figures[each] for each in self.books if game in ("", each)]
        fan = [*first["emblem"], *(each["emblem"][0] for each in others[:2])] if others else first.get("hand")
        fan, toss = fan or first["emblem"], first.get("toss", [])
        return {"cover": list(map(self._painter.picture, fan)), "toss": list(map(self._painter.picture, toss))}

    def _pictured(self, rule: Data) -> Data:
        return {**rule, "example": self._painter.example(rule["example"])}

    def _index(self) -> Iterator[Data]:
        """Each glossary term, with the rule that defines it and every rule that uses it."""
        for game, book in self.books.items():
            rules = [rule for section in book["sections"] for rule in section["rules"]]
            for entry in book["glossary"]:
                term = re.compile(rf"\b{re.escape(entry['term'])}", re.IGNORECASE)
                uses = [
                    r["id"] for r in rules if r["id"] == entry["id"] or any(term.search(s["text"]) for s in r["text"])
                ]
                yield {"term": entry["term"], "game": game, "main": entry["id"], "rules": uses}

    def gamble_aids(self) -> Data:
        rules, picture = self._gamble, self._painter.picture
        return {
            "game": self.game(GAMBLE, "card"),
            "deal": rules.deal,
            "attack": [picture(die) for die in self._figures[GAMBLE]["toss"]],
            "guard": picture(art.die(min(4, rules.sides), rules.sides, defending=True)) if rules.defense_dice else None,
            "tally": [[picture(art.card(rank)), rules.value[rank], count] for rank, count in rules.deck.items()],
        }

    def veterans_mat(self) -> Data:
        piles = [
            ("Stack", "Face down: the cards that you have sent in.", art.card("?")),
            ("Victor’s pile", "Cards that have won a battle in this campaign.", art.card("Q", "hearts")),
            ("Fresh pile", "Cards that have not fought in this campaign.", art.card("4", "hearts")),
            ("Out", "Captured and tied cards, until the next campaign.", art.card("7", "spades")),
        ]
        return {
            "game": self.game(VETERANS, "card"),
            "to_win": self.edition.rules.veterans_of_war.to_win,
            "piles": [[name, note, self._painter.picture(card)] for name, note, card in piles],
        }


def starters(rounds: list[list[list[int]]]) -> list[list[list[int]]]:
    """Each pair with its starter first, so that everyone starts about half of their games."""
    return [[pair if sum(pair) % 2 else pair[::-1] for pair in pairs] for pairs in rounds]


def round_robin(players: int) -> list[list[list[int]]]:
    """The circle method: one seat stays and the rest rotate. With an odd number, a pair of one sits out."""
    seats = list(range(1, players + players % 2 + 1))
    rounds = []
    for _ in seats[1:]:
        pairs = zip(seats[: len(seats) // 2], reversed(seats))
        rounds.append(
            sorted(([seat for seat in sorted(pair) if seat <= players] for pair in pairs), key=len, reverse=True)
        )
        seats = [seats[0], seats[-1], *seats[1:-1]]
    return rounds
