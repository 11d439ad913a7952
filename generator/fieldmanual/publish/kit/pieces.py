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
_STARTERS_SIDE = {VETERANS: "In Veterans of War they take Red.", WAR: "In 1812 they are YankForce."}
_CARDS = {
    GAMBLE: ("reference-cards", "Two sets: the turn, the odds, where the dice go, and the opening."),
    VETERANS: (f"reference-cards-{VETERANS}", "Four sets: a battle, a pass, veterans, and what to hold back."),
    WAR: ("war-cards", "YankForce, CanuckBlock and the combat table, for Brian Train’s game."),
}


class Piece(NamedTuple):
    id: str
    group: str
    name: str
    about: str
    how: str
    template: str
    data: Data
    game: str = ""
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


def _reference_cards(material: Material) -> Iterator[Piece]:
    for game in filter(_CARDS.__contains__, material.books):
        stem, about = _CARDS[game]
        name, data = f"{material.books[game]['title']} cards", _in_sets(material.faces(game))
        yield from _card_pieces(stem, "Reference cards", name, about, "reference-cards.typ", data, game)


def catalogue(material: Material) -> Iterator[Piece]:
    """A piece for all games takes the first one's colour."""
    pieces = [*_reference_cards(material), *_sheets_and_books(material), *_play_aids(material), *_odds_deck(material)]
    return (piece._replace(game=piece.game or material.first_game) for piece in pieces)


def _sheets_and_books(material: Material) -> Iterator[Piece]:
    group = "Reference cards"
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


def _play_aids(material: Material) -> Iterator[Piece]:
    group = "Play aids"
    if GAMBLE in material.books:
        aids, how = material.gamble_aids(), _MAT + " Cut out the strips."
        about = "Strips with a place for each card’s dice. One sheet for each player."
        yield Piece("line-mat", group, "General’s Gamble line mat", about, how, "line-mat.typ", aids, GAMBLE, 1)
        about = "Tick off each card as it is seen, to know what a face-down card can still be."
        yield Piece("tally", group, "Tally of cards seen", about, _PLAIN, "tally.typ", aids, GAMBLE, 1)
    if VETERANS in material.books:
        about, mat = "The four piles and a track for veterans. One for each player.", material.veterans_mat()
        yield Piece("veterans-mat", group, "Veterans of War mat", about, _MAT, "veterans-mat.typ", mat, VETERANS, 1)
    rounds = {
        "tournaments": [{"players": count, "rounds": starters(round_robin(count))} for count in range(4, 9)],
        "sides": [side for game, side in _STARTERS_SIDE.items() if game in material.books],
    }
    about, how = "Pairings and results for four to eight players.", "Print only the page for your number of players."
    yield Piece("score-sheet", group, "Round-robin score sheet", about, how, "score-sheet.typ", rounds, most_pages=5)
    about = "This table’s rules" + ", and a QR code for the odds" * bool(material.edition.rules.site_url) + "."
    how = "Card stock, one side. Fold into a tent."
    yield Piece("table-sign", group, "Table sign", about, how, "table-sign.typ", material.cover(), most_pages=1)


def _odds_deck(material: Material) -> Iterator[Piece]:
    if GAMBLE not in material.books:
        return
    deck = material.odds_deck()
    about = f"A playable deck of {len(deck['faces'])} cards; each face shows its value and its odds."
    yield from _card_pieces("odds-deck", "Odds deck", "Odds deck", about, "odds-deck.typ", deck, GAMBLE)
    about, how = (
        "One card a page, then the back, with 3 mm of bleed, a bleed box and a trim box.",
        "Trim to 63 × 88 mm.",
    )
    shop, name = deck | {"layout": "single"}, "Odds deck for a print shop"
    yield Piece("odds-deck-print-shop", "Odds deck", name, about, how, "odds-deck.typ", shop, GAMBLE, any_paper=True)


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
    mats = {GAMBLE: "line-mat", VETERANS: "veterans-mat"}
    tables = {}
    for game, book in material.books.items():
        sheet = by_id[f"cheat-sheet-{game}"]._replace(data=material.cheat_sheet(game, one_page=True))
        parts, holds = [(sheet, 1)], "The rules on one sheet"
        if game in _CARDS:
            parts, holds = [*parts, (_on_one_side(by_id[_CARDS[game][0]]), 1)], f"{holds}, cards to cut out"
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
        data=score.data
        | {"tournaments": [each for each in score.data["tournaments"] if each["players"] == CLUB_PLAYERS]}
    )
    game = material.first_game
    tallies = [(by_id["tally"], 2)] if game == GAMBLE else []
    table = [(by_id["table-sign"], 1), *tables[game], *tallies]
    about = (
        f"A round robin of {material.books[game]['title']}. First the score sheet; then for each of four tables a "
        f"sign and all that is in Tonight{', with two tallies' * bool(tallies)}."
    )
    parts = [(eight, 1), *table * count]
    yield Piece("club-night", "Club night", "Club night, for eight", about, _PLAIN, "", {}, game, parts=tuple(parts))
