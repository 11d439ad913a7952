"""What each face of General's Gamble's reference cards holds. A table too long for a face goes on over more."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from math import ceil
from random import Random
from typing import TypedDict

from fieldmanual.edition.edition import Edition
from fieldmanual.games.cards import UNKNOWN, letter
from fieldmanual.games.dice import Dice
from fieldmanual.graphics import art
from fieldmanual.paper.data import CaptionedRow, Face, OddsFace, PicturesFace
from fieldmanual.paper.drawing import DrawnExhibit, Painter, Picture
from fieldmanual.paper.faces import Faces
from fieldmanual.rulebook.brief_figures import ShownBar, bare_figures, dice_heads, runs, shown_bar
from fieldmanual.rulebook.figures import Example, Figures
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.prose import Spans, plain, spans_of
from fieldmanual.tables.table import ShownPanel, Table
from fieldmanual.text.language import N_, _

from ..advisor.thumb import attack_by_thumb, thumb_for
from ..combat import Card
from ..facts_and_examples import exhibit, unusual_dice
from ..figures.brief_odds import defended_total
from ..lesson import dice_making, typical_roll
from ..odds.chances import Chances
from ..position import Position, unseen_after
from ..settings import GambleRules
from ..site.openings import Opening, UsualOpening, openings, usual_openings

_BARS, _BARS_UNDER_A_PICTURE = 18, 12
"""In one column of a face, which has room for two."""
_MOST_EXCEPTIONS, _MOST_OPENINGS = 4, 4
_THEN = {"falls": N_("it falls"), "holds": N_("it holds"), "": N_("roll off")}
_DOWN = Card(UNKNOWN, False)


class _Outcome(TypedDict):
    when: str
    then: str
    shown: DrawnExhibit


class _TurnFace(Face):
    attack: Spans
    defend: Spans
    attack_dice: list[Picture]
    defense_dice: list[Picture]
    outcomes: list[_Outcome]


class _BarsFace(Face):
    columns: list[list[ShownBar]]
    example: DrawnExhibit | None
    words: Spans


def _either(first: str, second: str) -> str:
    return _("{first}, or {second}", first=first, second=second)


def _by_total(face_down: Table) -> dict[int, Fraction]:
    """Against a card with no defense die."""
    return {int(row.key): row.cells[0] or Fraction(0) for row in face_down.rows}


class GambleCards:
    def __init__(self, edition: Edition, rulebook: Rulebook, painter: Painter) -> None:
        self.rulebook, self._painter, self._rules = rulebook, painter, edition.rules.section(GambleRules)
        self._common = Faces(painter)

    def _dice(self, faces: Dice, defending: bool = False) -> list[Picture]:
        return [self._painter.picture(art.die(face, self._rules.sides, defending)) for face in faces]

    def faces(self, figures: Figures) -> list[Face]:
        remove, common = figures.by_id()["remove"], self._common
        panel: ShownPanel = {**bare_figures(remove), "columns": dice_heads(remove)}
        foot = " ".join([_("Chance in %, by your total."), defended_total(self._rules)]).strip()
        usual, about_odds = (
            usual_openings(openings(self._rules)),
            _("Chance in % that it falls. A ? is a face-down card."),
        )
        return [
            self._turn(),
            OddsFace(kind="odds", title=_("Before you roll"), foot=about_odds, panel=panel, corner=_("Card")),
            *self._bars(_("At a face-down card"), foot, _by_total(figures.by_id()["face-down"]), _BARS),
            self._tips(usual),
            *([self._opening(usual)] if usual else []),
            *self._defense(),
            common.plates(
                _("Card values"), _("Other cards are worth their number"), self.rulebook, ["values", "equal"]
            ),
            common.this_table(self.rulebook, figures.hand)
            if self.rulebook.changes
            else common.how_to_play(self.rulebook.player_card),
        ]

    def _turn(self) -> _TurnFace:
        rules, cases = self._rules, self.rulebook.examples["outcomes"]
        outcomes: list[_Outcome] = [
            {"when": shown.case, "then": _(_THEN[shown.fate]), "shown": self._painter.exhibit(shown)}
            for shown in (cases.exhibits if cases else ())
        ]
        values = [f"{letter(rank)} {value}" for rank, value in rules.value.items() if not rank.isdigit()]
        return {
            "kind": "turn",
            "title": _("Your turn"),
            "foot": " · ".join(filter(None, [*values, unusual_dice(rules)])),
            "attack": self.rulebook.captions["attack"],
            "defend": self.rulebook.captions["defend"],
            "attack_dice": self._dice(typical_roll(rules)),
            "defense_dice": self._dice(
                tuple(max(rules.sides - 1 - 2 * at, 1) for at in range(rules.defense_dice)), True
            ),
            "outcomes": outcomes,
        }

    def _bars(
        self, title: str, foot: str, chances: dict[int, Fraction], column: int, example: DrawnExhibit | None = None
    ) -> Iterator[_BarsFace]:
        rows = [shown_bar(label, chance) for label, chance in runs(chances)]
        words = self.rulebook.captions["target"] if example else []
        columns = ceil(len(rows) / column)
        size, count = ceil(len(rows) / columns), ceil(columns / 2)
        for at in range(count):
            some = [rows[start : start + size] for start in range(2 * at * size, len(rows), size)[:2]]
            goes_on = _("Card {number} of {most}.", number=at + 1, most=count) + " " if count > 1 else ""
            yield _BarsFace(kind="bars", title=title, foot=goes_on + foot, columns=some, example=example, words=words)

    def _defense(self) -> Iterator[Face]:
        """By target, which covers every card under every die."""
        rules = self._rules
        if rules.defense_dice:
            chances, highest = Chances(rules), min(rules.cap, rules.value[rules.highest_card] + rules.sides)
            by_target = {
                target: chances.removal(((target, 1),), 0, rules.attack_dice) for target in range(2, highest + 1)
            }
            shown = self._painter.exhibit(exhibit(rules, Card("9", True, min(4, rules.sides))))
            foot = _("Its target, and your % chance with all the dice")
            yield from self._bars(_("A defended card"), foot, by_target, _BARS_UNDER_A_PICTURE, shown)

    def _by_thumb(self, line: tuple[Card, ...], total: int) -> Example:
        rules, dice = self._rules, dice_making(max(total, self._rules.attack_dice), self._rules)
        stacks = dict(attack_by_thumb(Position(rules, (line,), (), unseen_after((), rules)), dice, Random(0))[1])
        return Example([exhibit(rules, card, stacks.get(at, ())) for at, card in enumerate(line)], "")

    def _tips(self, usual: list[UsualOpening]) -> PicturesFace:
        thumb = thumb_for(self._rules)
        low = str(min(max(thumb.big_card - 3, 2), 10))
        pictures = {
            "highest": self._by_thumb((Card("10"), Card("4")), 11),
            "ties": self._by_thumb((Card(low), _DOWN), int(low)),
            "stack": self._by_thumb((_DOWN, _DOWN), thumb.big_roll + 1),
            "scout": self._by_thumb((_DOWN,) * 3, 2 * self._rules.attack_dice),
        }
        if not self._stacking_holds(usual):
            del pictures["stack"]
        rows: list[CaptionedRow] = [
            {"example": self._painter.example(pictures[name]), "words": self.rulebook.captions[name]}
            for name in pictures
            if self.rulebook.captions[name]
        ]
        foot = plain(self.rulebook.captions["always"]) or None
        return {"kind": "tips", "title": _("Where do they go?"), "foot": foot, "rows": rows}

    def _stacking_holds(self, usual: list[UsualOpening]) -> bool:
        """The rule of thumb for a big roll is printed only where the solved openings bear it out."""
        big_roll = thumb_for(self._rules).big_roll
        big = [run for run in usual if run.totals[-1] >= big_roll]
        takes_all = (self._rules.attack_dice - 1) * self._rules.sides < big_roll
        return takes_all and bool(big) and all(len(run.typical.stacks) == 1 for run in big)

    def _opening(self, usual: list[UsualOpening]) -> PicturesFace:
        def row(opening: Opening, words: Spans) -> CaptionedRow:
            shown = Example([exhibit(self._rules, _DOWN, stack) for stack in opening.stacks], "")
            return {"example": self._painter.example(shown), "words": words}

        rows = [row(run.typical, run.words) for run in usual]
        odd = [opening for run in usual for opening in run.odd]
        foot = _("Against a line that is all face down")
        if len(odd) > _MOST_EXCEPTIONS or len(rows) + bool(odd) > _MOST_OPENINGS:
            foot = _("For cards that are all face down. The Strategy page has the other rolls.")
        elif odd:
            splits = (" / ".join("+".join(map(str, stack)) for stack in each.stacks) for each in odd)
            rows.append(row(odd[0], spans_of(_("**But split** {splits}.", splits=reduce(_either, splits)))))
        return {"kind": "tips", "title": _("The best opening"), "rows": rows[:_MOST_OPENINGS], "foot": foot}
