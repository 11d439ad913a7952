"""The data that the print templates set: the site's own rules and tables, with pictures as SVG."""

import re
from collections.abc import Iterator
from typing import Any

import segno

from fieldmanual.games import cards
from fieldmanual.games.war_of_1812 import SIDES
from fieldmanual.publish import art
from fieldmanual.publish.art import Art
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.templating import environment
from fieldmanual.strategy.gamble.odds_sheet import FACE_DOWN
from fieldmanual.strategy.table import ShownTable, Table

Data = dict[str, Any]
GAMBLE, VETERANS, WAR = "generals-gamble", "veterans-of-war", "war-of-1812"
_CARD_ROWS, _COLUMNS = 18, 7


class Material:
    def __init__(self, edition: Edition, books: list[Data], figures: dict[str, Data]) -> None:
        self.edition, self.books, self._figures = edition, {book["id"]: book for book in books}, figures
        self._art: Any = environment().get_template("art/art.svg").module
        self._gamble = edition.rules.generals_gamble

    def svg(self, picture: Art) -> str:
        return str(self._art.picture(picture, whole=True))

    def heading(self, game: str = GAMBLE) -> Data:
        """What every piece carries: whose rules these are, and the way to the odds."""
        rules = self.edition.rules
        address = f"{rules.site_url}{game}/{'quick-odds' if game == GAMBLE else 'odds'}.html" if rules.site_url else ""
        code = segno.make_qr(address, error="m").svg_inline(border=4, light="#fff", omitsize=True) if address else None
        return {
            "title": rules.title,
            "label": self.edition.label,
            "changes": [change.text for change in self.edition.changes],
            "address": address,
            "qr": code and code.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1),
            "offset": self.edition.back_offset,
        }

    def game(self, game: str, *keys: str) -> Data:
        """Only the named parts, so that a piece is remade only when one of them changes."""
        return {key: self.books[game][key] for key in ("title", "credit", *keys)}

    def _values(self) -> list[list[Any]]:
        return [[self.svg(picture), value] for picture, _, value in self._figures[GAMBLE]["values"]]

    def cheat_sheet(self, game: str) -> Data:
        sections = [
            {"title": section["title"], "rules": [[rule["number"], rule["brief"]] for rule in rules]}
            for section in self.books[game]["sections"]
            if (rules := [rule for rule in section["rules"] if rule["brief"]])
        ]
        return {
            "game": self.game(game, "needs", "tips", "changes"),
            "sections": sections,
            "values": self._values() if game == GAMBLE else [],
            "tables": self._page_tables(game),
        }

    def _page_tables(self, game: str) -> list[ShownTable]:
        return [table.thinned(_CARD_ROWS, _COLUMNS).shown() for table in self._figures[game]["cheat_tables"]]

    def reference_cards(self) -> Data:
        table: dict[str, Table] = self._figures[GAMBLE]["table"]
        last = self._figures[GAMBLE]["cheat_tables"][1]
        return {
            "gamble": self.game(GAMBLE, "card", "tips"),
            "veterans": self.game(VETERANS, "card", "tips"),
            "values": [[cards.name(rank), value] for rank, value in self._gamble.value.items() if not rank.isdigit()],
            "tables": [
                _for_card(table["remove"], "Before the roll"),
                _for_card(table["face-down"], "Against a face-down card"),
                _for_card(last, "All dice against a defense" if self._gamble.defense_dice else "All dice on one card"),
            ],
        }

    def war_cards(self) -> Data:
        return {
            "game": self.game(WAR, "card"),
            "forces": [[name, self.svg(art.force(name)._replace(layers=(name.lower(),)))] for name in SIDES],
            "table": self._page_tables(WAR)[0],
        }

    def odds_deck(self) -> Data:
        table: dict[str, Table] = self._figures[GAMBLE]["table"]
        by_dice = _by_label(table["remove"])
        defended = _by_label(table["defense"].thinned(_CARD_ROWS, _COLUMNS)) if "defense" in table else {}
        plain = [(rank, suit) for suit in cards.SUITS for rank in self._gamble.deck if rank != cards.JOKER]
        faces = [
            {
                "name": cards.name(rank) + (f" of {suit}" if suit != "none" else ""),
                "rank": self.svg(Art("", "5 13 40 38", (f"rank-{rank}",), "", art.suit_ink(suit))),
                "suit": self.svg(Art("", "15 46 20 20", (f"mark-{suit}",), "")),
                "value": self._gamble.value[rank],
                "dice": by_dice[rank],
                "defended": defended.get(rank, [])[1:],
            }
            for rank, suit in plain + [(cards.JOKER, "none")] * self._gamble.jokers
        ]
        return {"faces": faces}

    def rulebook(self) -> Data:
        games = []
        for game, book in self.books.items():
            sections = [{**s, "rules": [self._pictured(rule) for rule in s["rules"]]} for s in book["sections"]]
            games.append({**book, "minute_pictures": [], "sections": sections, "tables": self._page_tables(game)})
        index = sorted(self._index(), key=lambda entry: entry["term"].lower())
        return {"games": games, "index": index, **self.cover()}

    def cover(self) -> Data:
        fan = [art.card("K"), art.card("?"), art.card("A", "hearts"), art.force(SIDES[1])]
        return {"cover": list(map(self.svg, fan))}

    def _pictured(self, rule: Data) -> Data:
        if not rule["example"]:
            return rule
        example = rule["example"]
        shown = example.after or example.exhibits
        drawn = [
            {"card": self.svg(each.card), "dice": list(map(self.svg, each.dice)), "result": each.result}
            for each in shown
        ]
        return {**rule, "example": {"exhibits": drawn, "caption": example.caption}}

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
        rules = self._gamble
        tally = [[self.svg(art.card(rank)), rules.value[rank], count] for rank, count in rules.deck.items()]
        return {
            "game": self.game(GAMBLE, "card"),
            "deal": rules.deal,
            "defends": rules.defense_dice > 0,
            "tally": tally,
        }

    def veterans_mat(self) -> Data:
        return {"game": self.game(VETERANS, "card"), "to_win": self.edition.rules.veterans_of_war.to_win}


def _for_card(table: Table, title: str) -> ShownTable:
    table = table.thinned(_CARD_ROWS, _COLUMNS)
    rows = tuple(row._replace(label="?") if row.label == FACE_DOWN else row for row in table.rows)
    return table._replace(title=title, rows=rows).shown(places=1 if len(table.columns) <= 4 else 0)


def _by_label(table: Table) -> dict[str, list[list[str]]]:
    (panel,) = table.shown()["panels"]
    return {
        row["label"]: [[name, c["text"]] for name, c in zip(panel["columns"], row["cells"])] for row in panel["rows"]
    }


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
