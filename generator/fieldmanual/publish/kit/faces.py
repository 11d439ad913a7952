"""What each face of each game's reference cards holds. A table that is too long for a face goes on over more."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil
from random import Random
from typing import Any

from fieldmanual.api.lesson import dice_making, typical_roll
from fieldmanual.games.dice import Dice
from fieldmanual.games.generals_gamble.combat import UNKNOWN, Card
from fieldmanual.games.war_of_1812 import SIDES
from fieldmanual.publish import art
from fieldmanual.publish.content import Example, content_for
from fieldmanual.publish.content.generals_gamble import attack_example, exhibit
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.edition_book import Opening
from fieldmanual.publish.kit.drawing import Painter
from fieldmanual.strategy.gamble.chances import Chances
from fieldmanual.strategy.gamble.odds_sheet import FACE_DOWN
from fieldmanual.strategy.gamble.position import Position, unseen_after
from fieldmanual.strategy.gamble.thumb import attack_by_thumb, thumb_for
from fieldmanual.strategy.table import ShownPanel, Table
from fieldmanual.words import percent

Face = dict[str, Any]
"""JSON for templates/print/reference-cards.typ; its `kind` says which other keys it has."""
Book = dict[str, Any]

_BARS, _BARS_UNDER_A_PICTURE = 18, 12
"""In one column of a face, which has room for two."""
_MOST_NAMED_DICE = 3
"""With more, a column is too narrow for "4 dice"."""
_MOST_CHANGES, _MOST_EXCEPTIONS, _MOST_OPENINGS = 4, 4, 4
_DOWN = Card(UNKNOWN, False)


def whole(chance: Fraction) -> str:
    """A percentage without its sign, which the face's foot gives."""
    return percent(chance, 0).removesuffix("%")


def bare_figures(table: Table, widest: int = 14) -> ShownPanel:
    (panel,) = table.shown(0, widest)["panels"]
    for row in panel["rows"]:
        row["label"] = "?" if row["label"] == FACE_DOWN else row["label"]
        for cell in row["cells"]:
            cell["text"] = "–" if cell["exact"] == "0" else cell["text"].removesuffix("%")
    return panel


def dice_heads(by_dice: Table) -> Sequence[str]:
    count = len(by_dice.columns)
    return by_dice.columns if count <= _MOST_NAMED_DICE else [f"{dice} ×" for dice in range(1, count + 1)]


def runs(chances: dict[int, Fraction]) -> list[tuple[str, Fraction]]:
    """Neighbours that would print alike share a row, so that a card can hold them all."""
    rows = []
    for _, alike in groupby(chances, key=lambda number: whole(chances[number])):
        first, *rest = alike
        label = f"{first}+" if rest and rest[-1] == max(chances) else f"{first}–{rest[-1]}" if rest else str(first)
        rows.append((label, chances[first]))
    return rows


def _said(strong: str, rest: str = "") -> list[dict[str, str]]:
    return [{"kind": "strong", "text": strong}, {"kind": "text", "text": f" {rest}"}]


class Faces:
    def __init__(self, edition: Edition, painter: Painter) -> None:
        self._edition, self._painter, self._rules = edition, painter, edition.rules.generals_gamble

    def _dice(self, faces: Dice, defending: bool = False) -> list[object]:
        return [self._painter.picture(art.die(face, self._rules.sides, defending)) for face in faces]

    def gamble(self, book: Book, figures: dict[str, Any]) -> list[Face]:
        rules, table = self._rules, figures["table"]
        against = {int(row.label): row.cells[0] for row in table["face-down"].rows}
        defended = " Defended? Take its die off your total." * bool(rules.defense_dice)
        before: Face = {"panel": bare_figures(table["remove"]), "corner": "Card"}
        before["panel"]["columns"] = dice_heads(table["remove"])
        return [
            self._turn(book),
            {"kind": "odds", "title": "Before you roll", "foot": "% chance to remove it. ? is face down", **before},
            *self._bars("At a face-down card", f"Your total, and its % chance.{defended}", against, _BARS),
            self._tips(book),
            self._opening(figures["openings"]),
            *self._defense(book),
            self._plates("Beat its value", "Other cards are worth their number", book, ["values", "equal"]),
            self.this_table(book, figures["hand"]),
        ]

    def _turn(self, book: Book) -> Face:
        rules, outcomes = self._rules, []
        for when, margin in (("Higher", 1), ("Equal", 0), ("Lower", -1)):
            dice = dice_making(9 + margin, rules)
            shown = attack_example(rules, (Card("9"),), (dice,))
            then = "roll off" if not margin and rules.ties == "roll-off" else f"it {shown.after[0].fate}"
            outcomes.append({"when": when, "then": then, "shown": self._painter.exhibit(shown.exhibits[0])})
        return {
            "kind": "turn",
            "title": "Your turn",
            "foot": " · ".join(f"{rank} {value}" for rank, value in rules.value.items() if not rank.isdigit()),
            "attack": book["captions"]["attack"],
            "defend": book["captions"]["defend"],
            "attack_dice": self._dice(typical_roll(rules)),
            "defense_dice": self._dice(
                tuple(max(rules.sides - 1 - 2 * at, 1) for at in range(rules.defense_dice)), True
            ),
            "outcomes": outcomes,
        }

    def _bars(self, title: str, foot: str, chances: dict[int, Fraction], column: int, **more: object) -> Iterator[Face]:
        rows = [{"label": label, "share": float(chance), "text": whole(chance)} for label, chance in runs(chances)]
        columns = ceil(len(rows) / column)
        size, count = ceil(len(rows) / columns), ceil(columns / 2)
        for at in range(count):
            some = [rows[start : start + size] for start in range(2 * at * size, len(rows), size)[:2]]
            goes_on = f"Card {at + 1} of {count}. " * (count > 1)
            yield {"kind": "bars", "title": title, "foot": goes_on + foot, "columns": some, "example": None, **more}

    def _defense(self, book: Book) -> Iterator[Face]:
        """By target, which covers every card under every die."""
        rules = self._rules
        if rules.defense_dice:
            chances, highest = Chances(rules), min(rules.cap, rules.value[rules.highest_card] + rules.sides)
            by_target = {
                target: chances.removal(((target, 1),), 0, rules.attack_dice) for target in range(2, highest + 1)
            }
            shown = self._painter.exhibit(exhibit(rules, Card("9", True, min(4, rules.sides))))
            foot = "Its target, and your % chance with all the dice"
            yield from self._bars(
                "A defended card",
                foot,
                by_target,
                _BARS_UNDER_A_PICTURE,
                example=shown,
                words=book["captions"]["target"],
            )

    def _by_thumb(self, line: tuple[Card, ...], total: int) -> Example:
        rules, dice = self._rules, dice_making(max(total, self._rules.attack_dice), self._rules)
        stacks = dict(attack_by_thumb(Position(rules, (line,), (), unseen_after((), rules)), dice, Random(0))[1])
        return Example([exhibit(rules, card, stacks.get(at, ())) for at, card in enumerate(line)], "")

    def _tips(self, book: Book) -> Face:
        thumb = thumb_for(self._rules)
        low = str(min(max(thumb.big_card - 3, 2), 10))
        pictures = {
            "highest": self._by_thumb((Card("10"), Card("4")), 11),
            "ties": self._by_thumb((Card(low), _DOWN), int(low)),
            "stack": self._by_thumb((_DOWN, _DOWN), thumb.big_roll + 1),
            "scout": self._by_thumb((_DOWN,) * 3, 2 * self._rules.attack_dice),
        }
        rows = [
            {"example": self._painter.example(pictures[name]), "words": book["captions"][name]}
            for name in pictures
            if book["captions"][name]
        ]
        foot = "".join(span["text"] for span in book["captions"]["always"]) or None
        return {"kind": "tips", "title": "Where do they go?", "foot": foot, "rows": rows}

    def _opening(self, openings: dict[int, list[Opening]]) -> Face:
        face: Face = {"kind": "tips", "title": "The best opening"}
        if not openings:
            thumb = thumb_for(self._rules)
            tips = [(f"Up to {thumb.big_roll - 1}:", "one die a card.", thumb.big_roll // 2)]
            tips += [(f"{thumb.big_roll} or more:", "all on one.", thumb.big_roll + 1)] * (
                thumb.big_roll <= self._rules.best_roll
            )
            rows: list[Face] = [
                {"example": self._painter.example(self._by_thumb((_DOWN,) * 3, total)), "words": _said(when, how)}
                for when, how, total in tips
            ]
            return face | {"title": "The opening", "rows": rows, "foot": "A rule of thumb: these rules are not solved"}

        def shape(opening: Opening) -> int:
            return len(opening.stacks)

        def row(opening: Opening, *words: str) -> dict[str, object]:
            shown = Example([exhibit(self._rules, _DOWN, stack) for stack in opening.stacks], "")
            return {"example": self._painter.example(shown), "words": _said(*words)}

        usual = {total: Counter(map(shape, rolls)).most_common(1)[0][0] for total, rolls in openings.items()}
        advice = {1: "all on one card.", 2: "split over two cards.", self._rules.attack_dice: "one die a card."}
        rows = []
        for stacks, alike in groupby(usual, key=usual.__getitem__):
            totals = list(alike)
            span = f"{totals[0]} to {totals[-1]}" if totals[1:] else str(totals[0])
            typical = next(each for each in openings[totals[len(totals) // 2]] if shape(each) == stacks)
            rows.append(row(typical, f"Total {span}:", advice[stacks]))
        odd = [each for total, rolls in openings.items() for each in rolls if shape(each) != usual[total]]
        foot = "Against a line that is all face down"
        if len(odd) > _MOST_EXCEPTIONS or len(rows) + bool(odd) > _MOST_OPENINGS:
            foot = "All face down, and most rolls. The site’s Strategy page has every one."
        elif odd:
            splits = (" / ".join("+".join(map(str, stack)) for stack in each.stacks) for each in odd)
            rows.append(row(odd[0], "But split", f"{', or '.join(splits)}."))
        return face | {"rows": rows[:_MOST_OPENINGS], "foot": foot}

    def _plates(self, title: str, foot: str | None, book: Book, names: Sequence[str]) -> Face:
        examples = content_for(book["id"]).examples(self._edition.rules)
        rows = [
            {"example": self._painter.example(examples.get(name)), "words": book["captions"][name]} for name in names
        ]
        return {"kind": "plates", "title": title, "foot": foot, "rows": [row for row in rows if row["words"]]}

    def this_table(self, book: Book, fan: Sequence[art.Art]) -> Face:
        changes = book["changes"]
        more = [f"The table sign lists {len(changes) - _MOST_CHANGES} more."] * (len(changes) > _MOST_CHANGES)
        return {
            "kind": "table",
            "title": "At this table",
            "foot": "The odds include ties",
            "lines": [*changes[:_MOST_CHANGES], *more] or ["No house rules."],
            "fan": [] if changes[2:] else list(map(self._painter.picture, fan)),
        }

    def veterans(self, book: Book) -> list[Face]:
        to_win = self._edition.rules.veterans_of_war.to_win
        tips = [{"example": None, "words": tip} for tip in book["tips"]]
        return [
            self._plates("A battle", "Ace is high, two is low", book, ["battle", "tie"]),
            self._plates("After a pass", "Choose in secret, in any order", book, ["send", "again"]),
            self._plates("Veterans", f"The first to {to_win} wins", book, ["retire", "next"]),
            {"kind": "tips", "title": "What to hold back", "foot": None, "rows": tips, "code": True},
        ]

    def war(self, book: Book, figures: dict[str, Any]) -> list[Face]:
        """Three cards: each force with the turn behind it, and the combat table."""
        credit = "A game by Brian Train"
        turn = self._plates("The turn", credit, book, ["movement", "roll"])
        emblems = (art.force(name)._replace(layers=(name.lower(),)) for name in SIDES)
        yank, canuck = (
            {"kind": "force", "title": each.label, "foot": credit, "emblem": self._painter.picture(each)}
            for each in emblems
        )
        (panel,) = figures["cheat_tables"][0].shown()["panels"]
        combat = {"kind": "odds", "title": "Combat table", "foot": credit, "panel": panel, "corner": "Roll"}
        return [yank, turn, canuck, turn, combat, self._plates("The ouija board", credit, book, ["ouija"])]
