"""Cards within a rulebook: a table of them, and their names as links."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from html import escape

from fieldmanual.decks.card_list import ListedDeck
from fieldmanual.decks.cell_text import as_html, paragraphs_in
from fieldmanual.rulebook.model import Place, Rulebook, blocks_of
from fieldmanual.rulebook.own_set import OwnCard
from fieldmanual.rulebook.prose import Block, Span, Spans, blocks_in, runs_in
from fieldmanual.text.language import _

_UNSPACED = "\u3041-\u9fff"
_START_OF_A_WORD = re.compile(rf"(?<!\w)\w|[{_UNSPACED}]")
_END_OF_A_NAME = re.compile(rf"(?<=[{_UNSPACED}])|(?:e?s)?(?!\w)")


def table_of(decks: Sequence[ListedDeck], icons: Container[str], names: Sequence[str]) -> str:
    """As HTML, for the reader of a rulebook. A column that is empty for all of those cards is left out."""
    wanted = set(names)
    cards = [(deck, card) for deck in decks for card in deck.cards if card.name in wanted]
    shown = (
        head for deck, card in cards for head in deck.sheet.columns if head in deck.roles.shown and card.row.cells[head]
    )
    in_order = [head for deck in decks for head in deck.sheet.columns]
    headings = sorted(set(shown), key=in_order.index)
    first = cards[0][0].sheet
    top = "".join(f"<th>{escape(head)}</th>" for head in (first.name, first.copies or _("Copies"), *headings))
    rows = []
    for deck, card in cards:
        cells = (card.row.cells[head] if head in deck.roles.shown else "" for head in headings)
        own = [escape(card.row.name), str(card.copies), *(as_html(paragraphs_in(cell, icons)) for cell in cells)]
        rows.append("".join(f"<td>{cell}</td>" for cell in own))
    return f"<table><tr>{top}</tr>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


class _Names:
    """A name of one word counts as it is written on the card, or with a capital, so that "fire" is not Fire."""

    def __init__(self, cards: Iterable[OwnCard]) -> None:
        self._by_start: dict[str, list[OwnCard]] = {}
        for card in sorted(cards, key=lambda card: -len(card.title)):
            if len(card.title) > 1 and any(map(str.isalpha, card.title)):
                self._by_start.setdefault(card.title[:2].lower(), []).append(card)

    def _at(self, text: str, start: int) -> tuple[OwnCard, int] | None:
        for card in self._by_start.get(text[start : start + 2].lower(), ()):
            title, typed = card.title, text[start : start + len(card.title)]
            is_alike = typed.lower().replace("’", "'") == title.lower().replace("’", "'")
            is_the_name = is_alike and (" " in title or typed == title or typed[0].isupper())
            if is_the_name and (end := _END_OF_A_NAME.match(text, start + len(title))):
                return card, end.end()
        return None

    def linked(self, span: Span, done: set[str]) -> Iterator[Span]:
        """Only the first mention of each. `done` has the anchors of those so far."""
        text, end, passed = span["text"], 0, 0
        for word in _START_OF_A_WORD.finditer(text):
            if word.start() >= passed and (found := self._at(text, word.start())):
                card, passed = found
                if card.anchor not in done:
                    done.add(card.anchor)
                    if word.start() > end:
                        yield {**span, "text": text[end : word.start()]}
                    yield {**span, "text": text[word.start() : passed], "card": card.anchor}
                    end = passed
        if text[end:] or not end:
            yield {**span, "text": text[end:]}

    def link(self, run: Spans) -> set[str]:
        done: set[str] = set()
        run[:] = [
            each
            for span in run
            for each in (
                self.linked(span, done) if span["kind"] == "text" and "code" not in span.get("marks", ()) else [span]
            )
        ]
        return done


def _linkable(blocks: Iterable[Block]) -> Iterator[Spans]:
    for block in blocks_in(blocks):
        if block["kind"] in ("paragraph", "table", "definition"):
            yield from runs_in([{**block, "items": []}])


def link_cards(rulebook: Rulebook, cards: Sequence[OwnCard]) -> Mapping[str, list[Place]]:
    """Marks their names, in place. Returns the rules that name each, by its anchor."""
    names, named_in = _Names(cards), dict[str, list[Place]]()
    footnotes = (block for note in rulebook.footnotes for block in note.body)
    for run in (*rulebook.minute, *_linkable([*rulebook.before_minute, *rulebook.after_minute, *footnotes])):
        names.link(run)
    for place in rulebook.places():
        for anchor in {anchor for run in _linkable(blocks_of(place)) for anchor in names.link(run)}:
            named_in.setdefault(anchor, []).append(Place(place.id, place.number))
    return named_in
