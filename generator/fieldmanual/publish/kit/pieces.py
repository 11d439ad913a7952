"""The catalogue of the print kit: what each piece is, and how to print it."""

from collections.abc import Iterator
from typing import NamedTuple

from fieldmanual.publish.kit.material import GAMBLE, VETERANS, WAR, Data, Material, round_robin

_DUPLEX = "Card stock, at 100%, both sides, flipped on the long edge. Cut from the front, along the crosses."
_FOLDED = "One side, at 100%. Fold on the dashed line, glue, then cut along the crosses."
_PLAIN = "Plain paper, one side."
_MAT = "One side, at 100%, landscape."


class Piece(NamedTuple):
    id: str
    group: str
    name: str
    about: str
    how: str
    template: str
    data: Data
    game: str = GAMBLE
    """Whose odds page the QR code opens."""
    most_pages: int | None = None
    imposed: bool = False
    any_paper: bool = False


def _card_pieces(stem: str, group: str, name: str, about: str, data: Data, game: str = GAMBLE) -> Iterator[Piece]:
    template = f"{stem}.typ"
    yield Piece(stem, group, name, about, _DUPLEX, template, data | {"layout": "duplex"}, game)
    about = "The same cards, for a printer that does one side."
    yield Piece(f"{stem}-fold", group, f"{name}, fold-over", about, _FOLDED, template, data | {"layout": "fold"}, game)


def catalogue(material: Material) -> Iterator[Piece]:
    group = "Reference cards"
    about = "Two sets of four poker-size cards: the turn, the odds and rules of thumb, and Veterans of War."
    yield from _card_pieces("reference-cards", group, group, about, material.reference_cards())
    about = "Shows how far your printer’s backs drift, and the offset that corrects it."
    how = "Plain paper, at 100%, both sides, flipped on the long edge."
    yield Piece("duplex-test", group, "Duplex test page", about, how, "duplex-test.typ", {}, most_pages=2)

    for large in (False, True):
        for game, book in material.books.items():
            yield Piece(
                f"cheat-sheet-{game}" + "-large" * large,
                "Cheat sheets",
                f"{book['title']}: cheat sheet" + ", large print" * large,
                "The same in 16 pt type." if large else "All that you need to play without the site.",
                _PLAIN,
                "cheat-sheet.typ",
                material.cheat_sheet(game) | {"large": large},
                game,
                most_pages=None if large else 1,
            )

    book = material.rulebook()
    about = "Every game, with contents, pictured examples and an index."
    yield Piece("rulebook", "Rulebook", "Rulebook", about, "Plain paper, one side or both.", "rulebook.typ", book)
    how = "Both sides, flipped on the short edge. Fold the stack in half and staple the fold."
    about = "The same at half size, with its pages in folding order."
    yield Piece("rulebook-booklet", "Rulebook", "Rulebook as a booklet", about, how, "rulebook.typ", book, imposed=True)

    group, aids = "Play aids", material.gamble_aids()
    about = "A place for each card, with room for its dice. One set for each player."
    yield Piece(
        "line-mat",
        group,
        "General’s Gamble line mat",
        about,
        _MAT + " Lay the sheets side by side.",
        "line-mat.typ",
        aids,
    )
    about = "Tick off each card as it is seen, to know what a face-down card can still be."
    yield Piece("tally", group, "Tally of cards seen", about, _PLAIN, "tally.typ", aids, most_pages=1)
    about, mat = "The four piles and a track for veterans. One for each player.", material.veterans_mat()
    yield Piece("veterans-mat", group, "Veterans of War mat", about, _MAT, "veterans-mat.typ", mat, VETERANS, 1)
    tournaments = {"tournaments": [{"players": count, "rounds": round_robin(count)} for count in range(4, 9)]}
    about, how = "Pairings and results for four to eight players.", "Print only the page for your number of players."
    yield Piece(
        "score-sheet", group, "Round-robin score sheet", about, how, "score-sheet.typ", tournaments, most_pages=5
    )
    about, how = (
        "This table’s rules, and a QR code if the site has an address.",
        "Card stock, one side. Fold into a tent.",
    )
    yield Piece("table-sign", group, "Table sign", about, how, "table-sign.typ", material.cover(), most_pages=1)

    about = "YankForce, CanuckBlock and the combat table, for Brian Train’s game."
    yield from _card_pieces("war-cards", "The 1812 game", "The Second War of 1812", about, material.war_cards(), WAR)

    deck = material.odds_deck()
    about = f"A playable deck of {len(deck['faces'])} cards; each face shows its value and its odds."
    yield from _card_pieces("odds-deck", "Odds deck", "Odds deck", about, deck)
    about, how = "One card a page, then the back, with 3 mm of bleed and a trim box.", "Trim to 63 × 88 mm."
    shop = deck | {"layout": "single"}
    yield Piece(
        "odds-deck-print-shop",
        "Odds deck",
        "Odds deck for a print shop",
        about,
        how,
        "odds-deck.typ",
        shop,
        any_paper=True,
    )
