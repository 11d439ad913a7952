"""From the listed cards to their faces and backs."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from fieldmanual.decks.artwork import Artwork
from fieldmanual.decks.card_list import ListedCard, ListedDeck
from fieldmanual.decks.cell_text import Paragraph, Run, in_words, paragraphs_in
from fieldmanual.decks.colours import colours_of, nth_colour
from fieldmanual.decks.layout import LEAST_POINTS, CardPicture, Contents, Size, TooLong, face_of
from fieldmanual.decks.plain_art import plain_back, whole_picture
from fieldmanual.decks.roles import YES, is_flavour, speaks_for_itself
from fieldmanual.decks.shapes import drawn
from fieldmanual.decks.typesetting import Text
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Line, Mistake
from fieldmanual.games.components import folded
from fieldmanual.graphics.art import INK, WHITE, Art
from fieldmanual.graphics.lettering import unprintable
from fieldmanual.rulebook.markdown.anchors import free_anchor, slug_of
from fieldmanual.rulebook.markdown.colours import dark_enough
from fieldmanual.rulebook.markdown.own_keys import CardKeys
from fieldmanual.rulebook.own_set import OwnCard, OwnDeck
from fieldmanual.text.language import _, capitalised
from fieldmanual.text.words import quoted

_PIXELS_A_MM, _MOST_NAMED = 300 / 25.4, 10
_SEEMS_AN_ICON = re.compile(r"(?<![\w:]):([^\W\d][\w-]+):(?!\w)")
_BETWEEN_BADGES = [Run("\xa0·"), Run(" ")]


class _Wording(NamedTuple):
    corner: list[Paragraph]
    labels: list[Paragraph]
    body: list[Paragraph]
    badges: list[Paragraph]


class Painter:
    def __init__(self, title: str, colour: str, keys: CardKeys, artwork: Artwork, flaws: Flaws) -> None:
        self._title, self._colour, self._keys, self._artwork, self._flaws = title, colour, keys, artwork, flaws
        self._size: Size = keys.size
        self._too_long: list[str] = []

    def decks(self, decks: Sequence[ListedDeck]) -> list[OwnDeck]:
        _refuse_unprintable(decks)
        kinds = {card.name: self._kind(deck, card) for deck in decks for card in deck.cards}
        colours, anchors = colours_of(kinds.values()), set[str]()
        faces = {card.name: self._face(deck, card, kinds[card.name], colours) for deck in decks for card in deck.cards}
        if self._too_long:
            more = len(self._too_long) - _MOST_NAMED
            raise Mistake(
                "\n".join([*self._too_long[:_MOST_NAMED], *([f"So it is with {more:,} more."] if more > 0 else [])])
            )
        by_name, made = {folded(name): face for name, face in faces.items()}, []
        for at, deck in enumerate(decks):
            back = self.back(deck.sheet.deck, nth_colour(at - 1) if at else self._colour, Line(deck.sheet.grid.file, 0))
            cards = [
                OwnCard(
                    name=card.name,
                    title=card.row.name,
                    anchor=free_anchor(f"card-{slug_of(card.name)}", anchors),
                    kind=kinds[card.name],
                    copies=card.copies,
                    face=faces[card.name],
                    back=self._own_back(deck, card, by_name) or back,
                )
                for card in deck.cards
            ]
            made.append(OwnDeck(deck.sheet.deck, self._size, cards, back))
        return made

    def back(self, deck: str, colour: str, line: Line) -> Art:
        name = (deck and self._artwork.called(f"back {deck}", "", line)) or self._artwork.called("back", "", line)
        if picture := self._whole(name, _("Face-down card"), line):
            return picture
        file_of = partial(self._artwork.file_of, colour=WHITE, line=line)
        return plain_back(capitalised(deck) or self._title, colour, self._size, file_of)

    def _whole(self, name: str, label: str, line: Line) -> Art | None:
        picture = self._artwork.picture(name, round(max(self._size) * _PIXELS_A_MM), INK, line)
        return whole_picture(picture.file, self._size, label) if picture else None

    def _own_back(self, deck: ListedDeck, card: ListedCard, faces: dict[str, Art]) -> Art | None:
        """A picture; or another card, for one with two faces."""
        if not (typed := card.row.cells.get(deck.roles.back, "")):
            return None
        if folded(typed) in faces and not (folded(typed) == folded(card.name) and self._artwork.has(typed)):
            return faces[folded(typed)]
        line = deck.place(card, deck.roles.back)
        return self._whole(self._artwork.find(typed, line), _("Face-down card"), line)

    def _paragraphs(self, deck: ListedDeck, card: ListedCard, heading: str) -> list[Paragraph]:
        paragraphs = paragraphs_in(card.row.cells.get(heading, ""), self._artwork.icons)
        for run in (run for paragraph in paragraphs for run in paragraph if ":" in run.text):
            for name in _SEEMS_AN_ICON.findall(run.text):
                self._flaws.add(
                    deck.place(card, heading), f"there is no icon for :{name}:. Draw it as icons/{name}.svg."
                )
        return paragraphs

    def _kind(self, deck: ListedDeck, card: ListedCard) -> str:
        return in_words(paragraphs_in(card.row.cells.get(deck.roles.kind, ""), self._artwork.icons))

    def _wording(self, deck: ListedDeck, card: ListedCard) -> _Wording:
        roles, cells = deck.roles, card.row.cells

        def on_one_line(heading: str) -> Paragraph:
            return [run for paragraph in self._paragraphs(deck, card, heading) for run in (*paragraph, Run(" "))][:-1]

        def figure(heading: str) -> Paragraph:
            """A spreadsheet may have saved 2 as 2.0, or a third in full. A * is no emphasis here."""
            text = re.sub(r"^([+-]?[0-9]+)[.,]0{1,2}$", r"\1", cells[heading])
            text = re.sub(r"^-?[0-9]{1,15}\.[0-9]{7,}$", lambda found: f"{float(found[0]):.2f}", text)
            return on_one_line(heading) if ":" in text else [Run(re.sub("^-(?=[0-9])", "−", " ".join(text.split())))]

        body = []
        for heading in roles.texts:
            paragraphs = self._paragraphs(deck, card, heading)
            if paragraphs and roles.needs_its_heading(heading, self._keys):
                paragraphs[0].insert(0, Run(f"{heading.rstrip(':')}: ", bold=True))
            body += [[run._replace(italic=run.italic or is_flavour(heading)) for run in each] for each in paragraphs]
        labels = [
            [*([] if speaks_for_itself(heading, self._keys) else [Run(f"{heading}: ")]), *on_one_line(heading)]
            for heading in roles.labels
            if cells[heading]
        ]
        labels += [[Run(heading)] for heading in roles.flags if cells[heading].lower() in YES]
        badges = [
            [Run(f"{heading} ".replace(" ", "\xa0")), *(run._replace(bold=True) for run in figure(heading))]
            for heading in roles.badges
            if cells[heading]
        ]
        return _Wording([figure(roles.corner)] if cells.get(roles.corner) else [], labels, body, badges)

    def _picture(self, deck: ListedDeck, card: ListedCard) -> tuple[str, Line]:
        line = deck.place(card, deck.roles.picture)
        typed = card.row.cells.get(deck.roles.picture, "")
        return self._artwork.find(typed, line) if typed else self._artwork.called(card.row.name, "art", line), line

    def _face(self, deck: ListedDeck, card: ListedCard, kind: str, colours: dict[str, str]) -> Art:
        roles, title, wording = deck.roles, card.row.name, self._wording(deck, card)
        (name, line), given = self._picture(deck, card), card.row.cells.get(roles.colour, "")
        if not any(wording) and not self._artwork.is_an_icon(name) and (art := self._whole(name, title, line)):
            return art
        colour = dark_enough(given) if given else colours.get(folded(kind), self._colour)
        picture = self._artwork.picture(name, round(self._size[0] * _PIXELS_A_MM), colour, line)

        def text(paragraphs: list[Paragraph], in_colour: str = INK, is_display: bool = False) -> Text:
            return Text(paragraphs, partial(self._artwork.file_of, colour=in_colour, line=line), is_display)

        labels = [[_in_capitals(run) for run in label] for label in wording.labels]
        contents = Contents(
            title=text([[Run(title)]], colour, is_display=True),
            initial=title if re.fullmatch("[0-9]{1,3}", title) else next(filter(str.isalpha, title), "").upper(),
            corner=text(wording.corner, WHITE, is_display=True),
            corner_label=text([[Run(roles.corner.upper(), bold=True)]] if roles.corner else []),
            type_line=text([_joined(labels)], colour),
            body=text(wording.body),
            badges=text([_joined(wording.badges)]),
            picture=picture or self._icon_of(kind if speaks_for_itself(roles.kind, self._keys) else "", colour, line),
            colour=colour,
        )
        corner = [[Run(f"{roles.corner} "), *each] for each in wording.corner]
        parts = (in_words([each]) for each in ([Run(title)], *corner, *wording.labels, *wording.body, *wording.badges))
        label = " ".join(words if words[-1] in ".!?:" else f"{words}." for words in parts if words)
        try:
            return drawn("card own", self._size, face_of(contents, self._size), label)
        except TooLong as part:
            self._too_long.append(str(self._does_not_fit(deck, card, part.args[0])))
            return drawn("card own", self._size, [], label)

    def _icon_of(self, kind: str, colour: str, line: Line) -> CardPicture | None:
        file = self._artwork.icon(kind, colour, line)
        return CardPicture(file, 1, is_opaque=False, is_its_own=False) if file else None

    def _does_not_fit(self, deck: ListedDeck, card: ListedCard, part: str) -> Mistake:
        longest = max(deck.roles.shown, key=lambda heading: len(card.row.cells[heading]), default="")
        heading = {"title": deck.sheet.name, "corner": deck.roles.corner, "body": longest}[part]
        advice = "Shorten it."
        if part == "body":
            example = "cards: {hide: [Notes], size: tarot}"
            advice = f"Shorten it; or in the front matter, hide a column or take a larger size, as in `{example}`."
        complaint = f"this does not fit on the card {quoted(card.row.name)}, even in type of {LEAST_POINTS} points."
        return deck.place(card, heading).mistake(f"{complaint} {advice}")


def _in_capitals(run: Run) -> Run:
    return run if run.is_an_icon else run._replace(text=run.text.upper(), bold=True)


def _joined(parts: list[Paragraph]) -> Paragraph:
    return [run for part in parts for run in (*_BETWEEN_BADGES, *part)][len(_BETWEEN_BADGES) :]


def _refuse_unprintable(decks: Sequence[ListedDeck]) -> None:
    cells = [
        (heading + card.row.cells[heading], deck, card, heading)
        for deck in decks
        for heading in (deck.sheet.name, *deck.roles.shown)
        for card in deck.cards
    ]
    if letters := unprintable("".join(text for text, *__ in cells)):
        places = (deck.place(card, heading) for text, deck, card, heading in cells if letters[0] in text)
        raise next(places, decks[0].place(decks[0].cards[0])).mistake(
            f"no font on this computer can print {quoted(letters[0])} in the PDFs. Install one that can, such as Noto."
        )
