"""The catalogue of the print kit: what each piece is, and how to print it."""

from collections.abc import Iterator
from typing import NamedTuple

from fieldmanual.publish.kit.material import GAMBLE, VETERANS, WAR, Data, Material, round_robin, starters

_DUPLEX = "Card stock, at 100%, both sides, flipped on the long edge. Cut from the front, along the crosses."
_FOLDED = "One side, at 100%. Fold on the dashed line, glue, then cut along the crosses."
_PLAIN = "Plain paper, one side."
_MAT = "One side, at 100%, landscape."
_CARDS_A_SHEET = 8
CLUB_PLAYERS = 8


class Piece(NamedTuple):
    id: str
    group: str
    name: str
    about: str
    how: str
    template: str
    data: Data
    game: str = GAMBLE
    """Whose colour it has, and whose odds page the QR code opens."""
    most_pages: int | None = None
    imposed: bool = False
    any_paper: bool = False
    parts: tuple[tuple["Piece", int], ...] = ()
    """For a pack: its pieces in order, each with its number of copies."""


def _card_pieces(stem: str, group: str, name: str, about: str, template: str, data: Data, game: str) -> Iterator[Piece]:
    yield Piece(stem, group, name, about, _DUPLEX, template, data | {"layout": "duplex"}, game)
    about = "The same cards, for a printer that does one side."
    yield Piece(f"{stem}-fold", group, f"{name}, fold-over", about, _FOLDED, template, data | {"layout": "fold"}, game)


def _in_sets(faces: list[Data], fill: bool = True) -> Data:
    """Two faces a card, and as many whole sets as fill a sheet, but at least two."""
    one = [*range(len(faces)), *[0] * (len(faces) % 2)]
    return {"faces": faces, "order": one * (max(2 * _CARDS_A_SHEET // len(one), 2) if fill else 1)}


def catalogue(material: Material) -> Iterator[Piece]:
    group, template = "Reference cards", "reference-cards.typ"
    about = "Two sets: the turn, the odds, where the dice go, the best opening, and defense."
    yield from _card_pieces(
        "reference-cards", group, "General’s Gamble cards", about, template, _in_sets(material.faces(GAMBLE)), GAMBLE
    )
    about, data = "Four sets: a battle, a pass, veterans, and what to hold back.", _in_sets(material.faces(VETERANS))
    yield from _card_pieces(
        f"reference-cards-{VETERANS}", group, "Veterans of War cards", about, template, data, VETERANS
    )
    about, data = "YankForce, CanuckBlock and the combat table, for Brian Train’s game.", _in_sets(material.faces(WAR))
    yield from _card_pieces("war-cards", group, "The Second War of 1812 cards", about, template, data, WAR)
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
                material.cheat_sheet(game, large),
                game,
            )

    group, book, how = "Rulebooks", material.rulebook(), "Plain paper, one side or both."
    about = "Every game, with contents, pictured examples and an index."
    yield Piece("rulebook", group, "Rulebook", about, how, "rulebook.typ", book)
    folding = "Both sides, flipped on the short edge. Fold the stack in half and staple the fold."
    about = "The same at half size, with its pages in folding order."
    yield Piece("rulebook-booklet", group, "Rulebook as a booklet", about, folding, "rulebook.typ", book, imposed=True)
    for game, each in material.books.items():
        name = f"{each['title']}: rulebook"
        yield Piece(
            f"rulebook-{game}", group, name, "That game alone.", how, "rulebook.typ", material.rulebook(game), game
        )

    group, aids = "Play aids", material.gamble_aids()
    about, how = "Strips with a place for each card’s dice. One sheet for each player.", _MAT + " Cut out the strips."
    yield Piece("line-mat", group, "General’s Gamble line mat", about, how, "line-mat.typ", aids, most_pages=1)
    about = "Tick off each card as it is seen, to know what a face-down card can still be."
    yield Piece("tally", group, "Tally of cards seen", about, _PLAIN, "tally.typ", aids, most_pages=1)
    about, mat = "The four piles and a track for veterans. One for each player.", material.veterans_mat()
    yield Piece("veterans-mat", group, "Veterans of War mat", about, _MAT, "veterans-mat.typ", mat, VETERANS, 1)
    rounds = {"tournaments": [{"players": count, "rounds": starters(round_robin(count))} for count in range(4, 9)]}
    about, how = "Pairings and results for four to eight players.", "Print only the page for your number of players."
    yield Piece("score-sheet", group, "Round-robin score sheet", about, how, "score-sheet.typ", rounds, most_pages=5)
    about = "This table’s rules, and a QR code if the site has an address."
    how = "Card stock, one side. Fold into a tent."
    yield Piece("table-sign", group, "Table sign", about, how, "table-sign.typ", material.cover(), most_pages=1)

    deck = material.odds_deck()
    about = f"A playable deck of {len(deck['faces'])} cards; each face shows its value and its odds."
    yield from _card_pieces("odds-deck", "Odds deck", "Odds deck", about, "odds-deck.typ", deck, GAMBLE)
    about, how = (
        "One card a page, then the back, with 3 mm of bleed, a bleed box and a trim box.",
        "Trim to 63 × 88 mm.",
    )
    shop, name = deck | {"layout": "single"}, "Odds deck for a print shop"
    yield Piece("odds-deck-print-shop", "Odds deck", name, about, how, "odds-deck.typ", shop, any_paper=True)


def _on_one_side(cards: Piece) -> Piece:
    """One sheet of faces. Under large rules there may be more than fit, and the sheet then says where they are."""
    faces = cards.data["faces"]
    distinct = [at for at, face in enumerate(faces) if face not in faces[:at]]
    order = distinct[:_CARDS_A_SHEET] * max(_CARDS_A_SHEET // len(distinct), 1)
    missing = dict.fromkeys(faces[at]["title"] for at in distinct[_CARDS_A_SHEET:])
    note = (
        f"The print kit’s reference cards have the rest: {', '.join(missing)}" if missing else "Cut along the crosses"
    )
    return cards._replace(data={"faces": faces, "order": order, "layout": "faces", "note": note})


def packs(material: Material, pieces: list[Piece]) -> Iterator[Piece]:
    by_id = {piece.id: piece for piece in pieces}
    cards = {GAMBLE: "reference-cards", VETERANS: f"reference-cards-{VETERANS}", WAR: "war-cards"}
    mats = {GAMBLE: "line-mat", VETERANS: "veterans-mat"}
    tables = {}
    for game, book in material.books.items():
        sheet = by_id[f"cheat-sheet-{game}"]._replace(data=material.cheat_sheet(game, one_page=True))
        parts, holds = [(sheet, 1)], "The rules on one sheet"
        if game in cards:
            parts, holds = [*parts, (_on_one_side(by_id[cards[game]]), 1)], f"{holds}, cards to cut out"
        if game in mats:
            parts, holds = [*parts, (by_id[mats[game]], 2)], f"{holds}, and a mat each"
        tables[game] = parts
        yield Piece(
            f"tonight-{game}",
            "Tonight",
            f"Tonight: {book['title']}",
            f"{holds}.",
            _PLAIN,
            "",
            {},
            game,
            4,
            parts=tuple(parts),
        )

    count, score = CLUB_PLAYERS // 2, by_id["score-sheet"]
    eight = score._replace(
        data={"tournaments": [each for each in score.data["tournaments"] if each["players"] == CLUB_PLAYERS]}
    )
    table = [(by_id["table-sign"], 1), *tables[GAMBLE], (by_id["tally"], 2)]
    about = (
        "A round robin of General’s Gamble. First the score sheet; then for each of four tables a sign, the rules, "
        "cards, two mats and two tallies."
    )
    yield Piece(
        "club-night", "Club night", "Club night, for eight", about, _PLAIN, "", {}, parts=((eight, 1), *table * count)
    )
