"""The catalogue of the print kit: what each piece is, and how to print it."""

from collections.abc import Iterable, Iterator

from fieldmanual.paper.data import Face, ScoreSheet, TemplateData
from fieldmanual.paper.printing import Group, Piece, Short, on_card
from fieldmanual.paper.round_robin import round_robin, starters
from fieldmanual.paper.sheets import Sheets
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import _

_CARDS_A_SHEET, _FOLDED_A_SHEET = 8, 4
CLUB_PLAYERS = 8


def catalogue(sheets: Sheets) -> Iterator[Piece]:
    """A piece for all games takes the first one's colour."""
    pieces = [_player_card(sheets, game) for game in sheets.games_with(Short.PLAYER_CARD)]
    pieces += [_one_page(sheets, game) for game in sheets.games_with(Short.ONE_PAGE)]
    pieces += [*_reference_cards(sheets), *_cheat_sheets(sheets), *_rulebooks(sheets), *_play_aids(sheets)]
    pieces += [piece for paper in sheets.papers.values() for piece in paper.deck()]
    return (piece._replace(game=piece.game or sheets.first_game) for piece in pieces)


def _player_card(sheets: Sheets, game: str) -> Piece:
    data = {"faces": sheets.player_card(game), "order": [0, 1] * _FOLDED_A_SHEET, "layout": "fold"}
    card = Piece(
        id=f"player-card-{game}",
        group=Group.LEADING,
        name=_("{game}: player cards", game=isolated(sheets.rulebooks[game].title)),
        about=_("Four of the same card: how to play on the front, and the odds on the back."),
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
        group=Group.LEADING,
        name=_("{game}: the game on one page", game=isolated(rulebook.title)),
        about=_("Large print, with pictures."),
        template="one-page.typ",
        data=data,
        game=game,
        most_pages=1,
    )


def _in_sets(faces: list[Face]) -> TemplateData:
    """Two faces a card, and as many whole sets as fill a sheet, but at least two."""
    one_set = list(range(len(faces)))
    if len(faces) % 2:
        one_set.append(0)
    sets = max(2 * _CARDS_A_SHEET // len(one_set), 2)
    return {"faces": faces, "order": one_set * sets}


def _reference_cards(sheets: Sheets) -> Iterator[Piece]:
    for game, paper in sheets.papers.items():
        if faces := paper.faces():
            name, about = _("{game} cards", game=isolated(paper.rulebook.title)), _(paper.about_cards)
            cards = Piece(paper.cards_id, Group.OF_ONE_GAME, name, about, paper.cards_template, _in_sets(faces), game)
            yield from on_card(cards._replace(label=_("Reference cards")))
    name, about = _("Two-sided test page"), _("It shows whether your printer lines the backs of cards up.")
    yield Piece("duplex-test", Group.FOR_ANY_GAME, name, about, "duplex-test.typ", {}, most_pages=2)


def _cheat_sheet(sheets: Sheets, game: str, large: bool = False, one_page: bool = False) -> Piece:
    paper, title = sheets.papers[game], isolated(sheets.rulebooks[game].title)
    return Piece(
        id=f"cheat-sheet-{game}-large" if large else f"cheat-sheet-{game}",
        group=Group.CHEAT_SHEETS,
        name=_("{game}: cheat sheet, large print", game=title) if large else _("{game}: cheat sheet", game=title),
        label=_("Large cheat sheet") if large else _("Cheat sheet"),
        about=_("The same, in larger letters.") if large else _("All that you need to play without the site."),
        template=paper.sheet_template,
        data=paper.sheet(sheets.cheat_sheet(game, large, one_page)),
        game=game,
    )


def _cheat_sheets(sheets: Sheets) -> list[Piece]:
    return [
        _cheat_sheet(sheets, game, large) for large in (False, True) for game in sheets.games_with(Short.CHEAT_SHEET)
    ]


def _rulebooks(sheets: Sheets) -> Iterator[Piece]:
    has_index = any(rulebook.questions for rulebook in sheets.rulebooks.values())
    whole = Piece(
        id="rulebook",
        group=Group.OF_ALL_GAMES,
        name=_("Rulebook"),
        about=_("Every game, with contents, pictured examples and an index.") if has_index else _("The rules in full."),
        template="rulebook.typ",
        data=sheets.rulebook(),
    )
    yield whole
    yield whole._replace(
        id="rulebook-booklet",
        name=_("Rulebook as a booklet"),
        about=_("Print it on both sides, flipped on the short edge. Then fold it in half."),
        imposed=True,
    )
    for game, rulebook in sheets.rulebooks.items():
        name, data = _("{game}: rulebook", game=isolated(rulebook.title)), sheets.rulebook(game)
        own = whole._replace(id=f"rulebook-{game}", name=name, about=_("That game alone."), data=data, game=game)
        own = own._replace(group=Group.LEADING)
        # With no other game and no index, it would be the same pages set twice.
        own = own if has_index or len(sheets.rulebooks) > 1 else own._replace(same_as=whole)
        # Without a card, the print page leads with this.
        yield own if game in sheets.games_with(Short.PLAYER_CARD) else own._replace(shown_as=own.same_as or own)


def _score_sheet(player_counts: Iterable[int], starters_sides: list[str]) -> ScoreSheet:
    return {
        "tournaments": [{"players": count, "rounds": starters(round_robin(count))} for count in player_counts],
        "sides": list(map(_, starters_sides)),
    }


def _play_aids(sheets: Sheets) -> Iterator[Piece]:
    group, papers = Group.FOR_ANY_GAME, sheets.papers.values()
    for paper in papers:
        yield from filter(None, (paper.mat(), paper.tally()))
    if not any(paper.for_club_nights for paper in papers):
        return
    rounds = _score_sheet(range(4, 9), [paper.starters_side for paper in papers if paper.starters_side])
    about = _("It says who plays whom. Each page is for one number of players.")
    yield Piece("score-sheet", group, _("Tournament score sheet"), about, "score-sheet.typ", rounds, most_pages=5)
    about = _("Fold it into a tent, to show which rules you play by.")
    yield Piece("table-sign", group, _("Table sign"), about, "table-sign.typ", sheets.sign(), most_pages=1)


def _tonight(sheets: Sheets, game: str) -> Piece:
    parts = ((_cheat_sheet(sheets, game, one_page=True), 1), (_player_card(sheets, game), 1))
    name = _("Tonight: {game}", game=isolated(sheets.rulebooks[game].title))
    about = _("The cheat sheet, and a card for each of four players.")
    # A designer's sheet runs on to a second page, rather than lose a rule.
    most = None if sheets.rulebooks[game].free_form else 2
    return Piece(f"tonight-{game}", Group.LEADING, name, about, "", {}, game, most_pages=most, parts=parts)


def _club_night(sheets: Sheets, tonight: Piece, by_id: dict[str, Piece]) -> Piece:
    paper, score = sheets.papers[tonight.game], by_id["score-sheet"]
    table = [(by_id["table-sign"]._replace(data=sheets.sign(tonight.game)), 1), *tonight.parts]
    if tally := paper.tally():
        table.append((tally, 2))
    score = score._replace(data=_score_sheet([CLUB_PLAYERS], [paper.starters_side]))
    name, parts = _("Club night, for eight"), ((score, 1), *table * (CLUB_PLAYERS // 2))
    about = _("A score sheet, and all that four tables need for a tournament.")
    return Piece("club-night", Group.OF_ONE_GAME, name, about, "", {}, tonight.game, parts=parts)


def packs(sheets: Sheets, pieces: list[Piece]) -> Iterator[Piece]:
    by_id = {piece.id: piece for piece in pieces}
    tonight = [_tonight(sheets, game) for game in sheets.games_with(Short.CHEAT_SHEET, Short.PLAYER_CARD)]
    yield from tonight
    for pack in [pack for pack in tonight if sheets.papers[pack.game].for_club_nights][:1]:
        yield _club_night(sheets, pack, by_id)


def is_leading(piece: Piece) -> bool:
    """Whether it is among those that every language has: what the print page leads with, and the cheat sheets."""
    return piece.group in (Group.LEADING, Group.CHEAT_SHEETS)


def of_a_variant(sheets: Sheets, variant: str) -> Iterator[Piece]:
    """`sheets` has one game, under the variant's rules."""
    game = sheets.first_game
    *_others, rulebook = _rulebooks(sheets)
    others = (make(sheets, game) for make in (_tonight, _player_card, _one_page, _cheat_sheet))
    return (piece._replace(id=f"{piece.id}-{variant}") for piece in (*others, rulebook))
