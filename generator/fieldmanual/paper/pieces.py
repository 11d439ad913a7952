"""The catalogue of the print kit: what each piece is, and how to print it."""

from collections.abc import Iterable, Iterator

from fieldmanual.paper.data import Face, ScoreSheet, TemplateData
from fieldmanual.paper.printing import FOLDED, PLAIN, Group, Piece, on_card
from fieldmanual.paper.round_robin import round_robin, starters
from fieldmanual.paper.sheets import Sheets
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import N_, _

_CARDS_A_SHEET, _FOLDED_A_SHEET = 8, 4
CLUB_PLAYERS = 8
_AT_FULL_SIZE = N_("One side, at 100%.")


def catalogue(sheets: Sheets) -> Iterator[Piece]:
    """A piece for all games takes the first one's colour."""
    pieces = [make(sheets, game) for make in (_player_card, _one_page) for game in sheets.rulebooks]
    pieces += [*_reference_cards(sheets), *_cheat_sheets(sheets), *_rulebooks(sheets), *_play_aids(sheets)]
    pieces += [piece for paper in sheets.papers.values() for piece in paper.deck()]
    return (piece._replace(game=piece.game or sheets.first_game) for piece in pieces)


def _player_card(sheets: Sheets, game: str) -> Piece:
    data = {"faces": sheets.player_card(game), "order": [0, 1] * _FOLDED_A_SHEET, "layout": "fold"}
    card = Piece(
        id=f"player-card-{game}",
        group=Group.PLAYER_CARDS,
        name=_("{game}: player cards", game=isolated(sheets.rulebooks[game].title)),
        about=_("Four of the same card: how to play on the front, and the odds on the back."),
        how=_(FOLDED),
        template="reference-cards.typ",
        data=data,
        game=game,
        most_pages=1,
    )
    return card._replace(shown_as=card._replace(data={**data, "layout": "upright"}))


def _one_page(sheets: Sheets, game: str) -> Piece:
    rulebook, data = sheets.rulebooks[game], sheets.one_page(game)
    return Piece(
        id=f"one-page-{game}",
        group=Group.ONE_PAGE,
        name=_("{game}: the game on one page", game=isolated(rulebook.title)),
        about=_("Large print, with pictures."),
        how=_(PLAIN),
        template="one-page.typ",
        data=data,
        game=game,
        most_pages=1,
        pictures={shown["file"]: rulebook.pictures[shown["file"]]} if (shown := data["picture"]) else {},
    )


def _in_sets(faces: list[Face]) -> TemplateData:
    """Two faces a card, and as many whole sets as fill a sheet, but at least two."""
    one_set = list(range(len(faces)))
    if len(faces) % 2:
        one_set.append(0)
    sets = max(2 * _CARDS_A_SHEET // len(one_set), 2)
    return {"faces": faces, "order": one_set * sets}


def _reference_cards(sheets: Sheets) -> Iterator[Piece]:
    group = Group.REFERENCE_CARDS
    for game, paper in sheets.papers.items():
        if faces := paper.faces():
            name, data = _("{game} cards", game=isolated(paper.rulebook.title)), _in_sets(faces)
            yield from on_card(
                Piece(paper.cards_id, group, name, _(paper.about_cards), "", paper.cards_template, data, game)
            )
    about = _("Shows how far your printer’s backs drift, and the offset that corrects it.")
    how = _("Plain paper, at 100%, both sides, flipped on the long edge.")
    yield Piece(
        "duplex-test", group, _("Duplex test page"), about, how, "duplex-test.typ", {}, most_pages=2, two_sided=True
    )


def _cheat_sheet(sheets: Sheets, game: str, large: bool = False, one_page: bool = False) -> Piece:
    paper, title = sheets.papers[game], isolated(sheets.rulebooks[game].title)
    return Piece(
        id=f"cheat-sheet-{game}-large" if large else f"cheat-sheet-{game}",
        group=Group.CHEAT_SHEETS,
        name=_("{game}: cheat sheet, large print", game=title) if large else _("{game}: cheat sheet", game=title),
        about=_("The same in 16 pt type.") if large else _("All that you need to play without the site."),
        how=_(PLAIN),
        template=paper.sheet_template,
        data=paper.sheet(sheets.cheat_sheet(game, large, one_page)),
        game=game,
    )


def _cheat_sheets(sheets: Sheets) -> list[Piece]:
    return [_cheat_sheet(sheets, game, large) for large in (False, True) for game in sheets.rulebooks]


def _rulebooks(sheets: Sheets) -> Iterator[Piece]:
    has_index = any(rulebook.glossary for rulebook in sheets.rulebooks.values())
    whole = Piece(
        id="rulebook",
        group=Group.RULEBOOKS,
        name=_("Rulebook"),
        about=_("Every game, with contents, pictured examples and an index.") if has_index else _("The rules in full."),
        how=_("Plain paper, one side or both."),
        template="rulebook.typ",
        data=sheets.rulebook(),
        pictures={name: data for rulebook in sheets.rulebooks.values() for name, data in rulebook.pictures.items()},
    )
    yield whole
    yield whole._replace(
        id="rulebook-booklet",
        name=_("Rulebook as a booklet"),
        about=_("The same at half size, with its pages in folding order."),
        how=_("Both sides, flipped on the short edge. Fold the stack in half and staple the fold."),
        imposed=True,
        two_sided=True,
    )
    for game, rulebook in sheets.rulebooks.items():
        name, data = _("{game}: rulebook", game=isolated(rulebook.title)), sheets.rulebook(game)
        own = whole._replace(id=f"rulebook-{game}", name=name, about=_("That game alone."), data=data, game=game)
        # With no other game and no index, it would be the same pages set twice.
        yield own if has_index or len(sheets.rulebooks) > 1 else own._replace(same_as=whole)


def _score_sheet(player_counts: Iterable[int], starters_sides: list[str]) -> ScoreSheet:
    return {
        "tournaments": [{"players": count, "rounds": starters(round_robin(count))} for count in player_counts],
        "sides": list(map(_, starters_sides)),
    }


def _play_aids(sheets: Sheets) -> Iterator[Piece]:
    group, papers = Group.PLAY_AIDS, sheets.papers.values()
    for paper in papers:
        yield from filter(None, (paper.mat(), paper.tally()))
    if not any(paper.for_club_nights for paper in papers):
        return
    rounds = _score_sheet(range(4, 9), [paper.starters_side for paper in papers if paper.starters_side])
    about = _("Pairings and results for four to eight players.")
    how = _("Print only the page for your number of players.")
    yield Piece("score-sheet", group, _("Round-robin score sheet"), about, how, "score-sheet.typ", rounds, most_pages=5)
    has_address = sheets.edition.rules.site_url
    about = _("This table’s rules, and a QR code for the odds.") if has_address else _("This table’s rules.")
    how = _("Card stock, one side. Fold into a tent.")
    yield Piece("table-sign", group, _("Table sign"), about, how, "table-sign.typ", sheets.sign(), most_pages=1)


def _tonight(sheets: Sheets, game: str) -> Piece:
    parts = ((_cheat_sheet(sheets, game, one_page=True), 1), (_player_card(sheets, game), 1))
    name = _("Tonight: {game}", game=isolated(sheets.rulebooks[game].title))
    about, how = _("The cheat sheet, and a card for each of four players."), _(_AT_FULL_SIZE)
    return Piece(f"tonight-{game}", Group.TONIGHT, name, about, how, "", {}, game, most_pages=2, parts=parts)


def _club_night(sheets: Sheets, tonight: Piece, by_id: dict[str, Piece]) -> Piece:
    paper, score = sheets.papers[tonight.game], by_id["score-sheet"]
    table = [(by_id["table-sign"]._replace(data=sheets.sign(tonight.game)), 1), *tonight.parts]
    holds = _("First the score sheet; then for each of four tables a sign and all that is in Tonight.")
    if tally := paper.tally():
        table.append((tally, 2))
        holds = _(
            "First the score sheet; then for each of four tables a sign and all that is in Tonight, with two tallies."
        )
    score = score._replace(data=_score_sheet([CLUB_PLAYERS], [paper.starters_side]))
    name, parts = _("Club night, for eight"), ((score, 1), *table * (CLUB_PLAYERS // 2))
    about = " ".join([_("A round robin of {game}.", game=isolated(paper.rulebook.title)), holds])
    return Piece("club-night", Group.CLUB_NIGHT, name, about, _(_AT_FULL_SIZE), "", {}, tonight.game, parts=parts)


def packs(sheets: Sheets, pieces: list[Piece]) -> Iterator[Piece]:
    by_id = {piece.id: piece for piece in pieces}
    tonight = [_tonight(sheets, game) for game in sheets.rulebooks]
    yield from tonight
    for pack in [pack for pack in tonight if sheets.papers[pack.game].for_club_nights][:1]:
        yield _club_night(sheets, pack, by_id)


def is_leading(piece: Piece) -> bool:
    """Whether it is among those that every language has: what the print page leads with, and the cheat sheets."""
    is_one_rulebook = piece.group == Group.RULEBOOKS and piece.id.startswith(f"rulebook-{piece.game}")
    return is_one_rulebook or piece.group in (Group.PLAYER_CARDS, Group.ONE_PAGE, Group.TONIGHT, Group.CHEAT_SHEETS)


def of_a_variant(sheets: Sheets, variant: str) -> Iterator[Piece]:
    """`sheets` has one game, under the variant's rules."""
    game = sheets.first_game
    *_others, rulebook = _rulebooks(sheets)
    others = (make(sheets, game) for make in (_tonight, _player_card, _one_page, _cheat_sheet))
    return (piece._replace(id=f"{piece.id}-{variant}") for piece in (*others, rulebook))
