"""General's Gamble on paper: its cards, the line mat, the tally and the odds deck."""

from fieldmanual.builtin.generals_gamble.figures.brief_odds import sheet_tables
from fieldmanual.builtin.generals_gamble.odds.chances import Chances
from fieldmanual.builtin.generals_gamble.paper.reference_cards import GambleCards
from fieldmanual.edition.edition import Edition
from fieldmanual.games import cards
from fieldmanual.graphics import art
from fieldmanual.graphics.art import Art
from fieldmanual.paper.drawing import Painter
from fieldmanual.paper.printing import MAT, PLAIN, Data, Group, Piece, Printing, on_card
from fieldmanual.rulebook.brief_figures import bare_figures, dice_heads, in_brief, on_its_side
from fieldmanual.rulebook.figures import Figures
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.prose import Spans
from fieldmanual.tables.table import ShownCell, ShownTable, Table
from fieldmanual.text.language import N_, _, ngettext

_LARGE_COLUMNS = 3
_OF_SUIT = {
    "spades": N_("{rank} of spades"),
    "hearts": N_("{rank} of hearts"),
    "diamonds": N_("{rank} of diamonds"),
    "clubs": N_("{rank} of clubs"),
}
_GAMES_TALLIED = 7
"""The rounds of a club night."""


class GamblePrinting(Printing):
    odds_page = "quick-odds"
    about_cards = N_("Two sets, for keen players: the turn, more odds, and where the dice go.")

    def __init__(self, edition: Edition, book: Rulebook, figures: Figures) -> None:
        super().__init__(edition, book, figures)
        self._rules, self._painter = edition.rules.generals_gamble, Painter()

    @property
    def cards_id(self) -> str:
        return "reference-cards"

    def faces(self) -> list[Data]:
        return GambleCards(self.edition, self.book, self._painter).faces(self.figures)

    def tips(self) -> list[Spans]:
        """A newcomer needs the room for the rules. The reference cards have them."""
        return []

    def sheet_tables(self, large: bool) -> list[ShownTable]:
        tables = sheet_tables(Chances(self._rules))
        return [
            in_brief(table.thinned(len(table.rows), _LARGE_COLUMNS) if large else on_its_side(table))
            for table in tables
        ]

    def strips(self, widest: int) -> list[ShownTable]:
        *_others, against_face_down = self.sheet_tables(large=False)
        return [against_face_down]

    def mat(self) -> Piece:
        return Piece(
            id="line-mat",
            group=Group.PLAY_AIDS,
            name=_("General’s Gamble line mat"),
            about=_("Strips with a place for each card’s dice. One sheet for each player."),
            how=" ".join([_(MAT), _("Cut out the strips.")]),
            template="line-mat.typ",
            data=self._aids(),
            game=self.book.id,
            most_pages=1,
        )

    def tally(self) -> Piece:
        return self.mat()._replace(
            id="tally",
            name=_("Tally of cards seen"),
            about=_("Tick off each card as it is seen, to know what a face-down card can still be."),
            how=_(PLAIN),
            template="tally.typ",
        )

    def deck(self) -> list[Piece]:
        data = self._odds_deck()
        about = ngettext(
            "A playable deck of {count} card; each face shows its value and its odds.",
            "A playable deck of {count} cards; each face shows its value and its odds.",
            len(data["faces"]),
        )
        deck = Piece("odds-deck", Group.ODDS_DECK, _("Odds deck"), about, "", "odds-deck.typ", data, self.book.id)
        for_a_shop = deck._replace(
            id="odds-deck-print-shop",
            name=_("Odds deck for a print shop"),
            about=_("One card a page, then the back, with 3 mm of bleed, a bleed box and a trim box."),
            how=_("Trim to 63 × 88 mm."),
            data=data | {"layout": "single"},
            any_paper=True,
        )
        return [*on_card(deck._replace(featured=True)), for_a_shop]

    def _odds_deck(self) -> Data:
        rules, table, picture = self._rules, self.figures.by_id(), self._painter.picture

        def by_rank(table: Table) -> dict[int | str, list[ShownCell]]:
            shown = bare_figures(table, widest=len(table.columns))["rows"]
            return {row.key: each["cells"] for row, each in zip(table.rows, shown)}

        by_dice = by_rank(table["remove"])
        defended = by_rank(table["defense"]) if rules.defense_dice else {}
        heads = dice_heads(table["remove"])

        def face(rank: str, suit: str) -> Data:
            name = cards.name(rank)
            return {
                "name": _(_OF_SUIT[suit], rank=name) if suit != "none" else name,
                "face": picture(
                    art.card(rank, value=rules.value[rank])._replace(
                        label=_("{rank}, worth {value}", rank=name, value=rules.value[rank])
                    )
                ),
                "rank": picture(Art("", "5 13 40 38", (f"rank-{rank}",), name, art.suit_ink(suit))),
                "suit": picture(
                    Art(
                        "",
                        "15 46 20 20",
                        (f"mark-{suit}",),
                        _(_OF_SUIT[suit], rank=name) if suit != "none" else _("No suit"),
                    )
                ),
                "value": rules.value[rank],
                "dice": [{"label": head, **cell} for head, cell in zip(heads, by_dice[rank])],
                "defended": [{"label": f"+{die}", **cell} for die, cell in enumerate(defended.get(rank, [])[1:], 1)],
            }

        plain = [(rank, suit) for suit in cards.SUITS for rank in rules.deck if rank != cards.JOKER]
        return {
            "title": self.book.title,
            "faces": [face(*card) for card in plain + [(cards.JOKER, "none")] * rules.jokers],
        }

    def _aids(self) -> Data:
        rules, picture = self._rules, self._painter.picture
        return {
            "game": self.about("card"),
            "deal": rules.deal,
            "games": _GAMES_TALLIED,
            "attack": [picture(die) for die in self.figures.toss],
            "guard": picture(art.die(min(4, rules.sides), rules.sides, defending=True)) if rules.defense_dice else None,
            "tally": [[picture(art.card(rank)), rules.value[rank], count] for rank, count in rules.deck.items()],
        }


PRINTING = GamblePrinting
