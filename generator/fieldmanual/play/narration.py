"""The log of a designer's game. An event's fields may be secrets, so it tells what an onlooker sees change."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fieldmanual.games.components import BLANK
from fieldmanual.games.contract import CHANCE, Event
from fieldmanual.games.referee import Played, RefereedGame, Sight
from fieldmanual.games.state_fields import has_own_words, parts_of
from fieldmanual.play.messages import ShownPart
from fieldmanual.play.seat_names import about_player, is_you, whom
from fieldmanual.play.showing import NO_CARD, Layout, players_in, texts_of, with_its_parts, worded
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import N_, _, ngettext, pgettext
from fieldmanual.text.words import listed

_MOST_LISTED = 12
"""A longer row, such as a board, is better seen than told."""
_ROLLS = re.compile("(?i)roll|throw")


class _Change(NamedTuple):
    seat: int | None
    owner: str
    """A player's name, or nothing for the middle of the table."""
    part: ShownPart
    before: list[str]
    after: list[str]

    @property
    def step(self) -> int:
        """By how much a figure has risen. It is 0 for anything else."""
        texts = [*self.before, *self.after]
        is_a_figure = self.part["kind"] == "text" and self.part["single"] and len(texts) == 2
        are_whole = is_a_figure and all(re.fullmatch("-?[0-9]{1,18}", text) for text in texts)
        return int(texts[1]) - int(texts[0]) if are_whole else 0

    @property
    def has_cards(self) -> bool:
        return self.part["kind"] in ("cards", "stack")

    @property
    def arrived(self) -> list[str]:
        return [card for card in (Counter(self.after) - Counter(self.before)).elements() if card not in ("", NO_CARD)]

    @property
    def left(self) -> list[str]:
        return self._replace(before=self.after, after=self.before).arrived

    def told(self, of_the_middle: str, of_you: str, of_another: str, **holes: object) -> str:
        label = self.part["label"]
        holes["label"] = isolated(label[:1].lower() + label[1:])
        return about_player(self.owner, of_you, of_another, **holes) if self.owner else _(of_the_middle, **holes)


def with_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _items(part: ShownPart | None) -> list[str]:
    return [text for row in part["rows"] for text in row] if part else []


def _texts_in(move: Event) -> list[str]:
    return texts_of([*(parts_of(move) or {}).values()])


def _named(texts: Sequence[str]) -> str:
    return listed(map(isolated, texts))


def _faces(texts: Sequence[str]) -> str:
    return _named([pgettext("a face of a die", "blank") if text == BLANK else text for text in texts if text])


class Narrator:
    def __init__(self, game: RefereedGame, layout: Layout, names: Sequence[str]) -> None:
        self._game, self._layout, self._names = game, layout, names

    def _parts(self, view: object) -> dict[tuple[int | None, str], ShownPart]:
        """Causes before effects: the middle, then the players."""
        seats, middle = self._layout.of(view, len(self._names), flags=False)
        return {(seat, part["label"]): part for seat, parts in ((None, middle), *enumerate(seats)) for part in parts}

    def _fields(self, before: object, after: object) -> list[_Change]:
        """All of them, changed or not."""
        earlier = self._parts(before)
        return [
            _Change(key[0], "" if key[0] is None else self._names[key[0]], part, _items(earlier.get(key)), _items(part))
            for key, part in self._parts(after).items()
        ]

    def just_rolled(self, sight: Sight) -> list[tuple[int | None, str]]:
        """Each field's seat and label."""
        glimpses = sight.since(sight.steps - 2)
        if not glimpses or glimpses[-1].actor != CHANCE:
            return []
        *earlier, last = glimpses
        fields = self._fields(earlier[0].view if earlier else (), last.view)
        return [(each.seat, each.part["label"]) for each in _rolled(fields)]

    def told(self, played: Played) -> Iterator[str]:
        assert played.earlier and played.event
        before, after = self._game.view(played.earlier, None), self._game.view(played, None)
        fields = self._fields(before.view, after.view)
        changes = [each for each in fields if each.before != each.after]
        rolled = _rolled(fields) if played.actor == CHANCE else []
        dice = [each for each in rolled if each in changes or _holds(played.event, each.after)]
        is_open, named = before.state is not None and after.state is not None, list[str]()
        if played.actor != CHANCE:
            moved = {card for each in changes if each.has_cards for card in (*each.arrived, *each.left)}
            alike = [] if is_open else self._alike(played.earlier, played.event, after)
            # A card may take the place of one like it. It was seen if another card would have looked different.
            if (
                not alike
                and sum(type(each) is type(played.event) for each in self._game.legal_moves(played.earlier)) > 1
            ):
                moved |= {card for each in changes if each.has_cards for card in each.after}
            cards = [text for text in _texts_in(played.event) if text in moved]
            label = worded(played.event, self._names) if is_open else self._as_seen(played.event, alike, cards)
            named = [card for card in cards if card in label]
            yield from self._move(played, label)
        elif is_open and has_own_words(played.event) and worded(played.event):
            yield isolated(with_stop(worded(played.event)))
        elif dice:
            yield from (self._roll(each, self._roller(played, before.view)) for each in dice)
        elif is_open and not changes:
            yield isolated(with_stop(worded(played.event)))
        turned = [each for each in changes if each.part["kind"] == "dice" and each not in dice]
        # While some are in the hand, the roll is still to be told.
        yield from (_dice_show(each) for each in turned if each.after and all(each.after))
        if remark := self._game.engine.remark(before.view, after.view):
            yield isolated(with_stop(remark))
        yield from _changes(changes, named)

    def _move(self, played: Played, label: str) -> Iterator[str]:
        who = self._names[played.actor]
        # The dice will say it.
        if _ROLLS.fullmatch(label) and self._game.to_act(played) == CHANCE:
            return
        if label:
            yield about_player(who, N_("You chose “{move}”."), N_("{Name} chose “{move}”."), move=isolated(label))
        else:
            yield about_player(who, N_("You moved."), N_("{Name} moved."))

    def _alike(self, before: Played, move: Event, after: Sight) -> list[Event]:
        """The other moves that would have looked the same to an onlooker."""
        game = self._game
        others = (each for each in game.legal_moves(before) if each != move)
        return [each for each in others if game.view(game.apply(before, each), None).view == after.view]

    def _as_seen(self, move: Event, alike: list[Event], cards: list[str]) -> str:
        """As much of a move as an onlooker could tell from the others. Its `cards` were seen to move.

        A player's only card may be played face down, so a whole move is known only if it has just those, and players.
        """
        if not alike and len(cards) + len(players_in(move, self._names)) == len(_texts_in(move)):
            return worded(move, self._names)
        return with_its_parts(move, cards) if all(type(each) is type(move) for each in alike) else ""

    def _roller(self, played: Played, view: object) -> str:
        """A roll may answer the last move, or begin the next turn. Empty if nothing tells which."""
        assert played.earlier
        last, following = played.earlier.actor, self._game.to_act(played)
        parts = parts_of(view) or {}
        seat = next((parts[name] for name in ("seat", "player") if type(parts.get(name)) is int), None)
        was_asked_for = played.earlier.event and _ROLLS.search(worded(played.earlier.event))
        if seat is None and (last == following or was_asked_for):
            seat = last
        return next((name for at, name in enumerate(self._names) if at == seat and at in (last, following)), "")

    def _roll(self, dice: _Change, roller: str) -> str:
        if not (roller := dice.owner or roller):
            return _dice_show(dice)
        return about_player(roller, N_("You rolled {dice}."), N_("{Name} rolled {dice}."), dice=_faces(dice.after))


def _rolled(fields: list[_Change]) -> list[_Change]:
    """By a chance event. Dice may fall just as they lay, so if nothing was dealt either, it was they."""
    dice = [each for each in fields if each.part["kind"] == "dice" and any(each.after)]
    is_a_deal = any(each.before != each.after for each in fields if each.has_cards or each.part["kind"] == "pile")
    return [each for each in dice if each.before != each.after] or ([] if is_a_deal else dice)


def _holds(event: Event, faces: list[str]) -> bool:
    given = Counter(re.findall(r"\w+", str([*(parts_of(event) or {}).values()])))
    return Counter(re.findall(r"\w+", " ".join(face for face in faces if face != BLANK))) <= given


def _dice_show(dice: _Change) -> str:
    return ngettext("The die shows {dice}.", "The dice show {dice}.", len(dice.after), dice=_faces(dice.after))


def _changes(changes: list[_Change], named: list[str]) -> Iterator[str]:
    """The cards that a move has `named` need no second mention."""
    gains = {each.step for each in changes if each.owner and each.step > 0}
    arrived = {card for each in changes if each.has_cards for card in each.arrived}
    cleared = [card for each in changes if each.has_cards and not each.owner for card in each.left]
    for change in changes:
        kind, shown = change.part["kind"], [text for text in change.after if text]
        if change.has_cards:
            # Clearing the table onto a heap is no news.
            yield from _of_cards(change, named + cleared if kind == "stack" else named, arrived)
        elif change.step:
            # What was at stake has been banked, which the player's own figure tells.
            if change.owner or change.after != ["0"] or -change.step not in gains:
                yield _of_a_figure(change)
        elif kind == "text" and 0 < len(shown) <= _MOST_LISTED and len(change.part["rows"]) == 1:
            yield _is_now(change, shown)


def _is_now(change: _Change, shown: Sequence[str]) -> str:
    return change.told(
        # Translators: {label} is a designer's word for something on the table, such as "turn total".
        N_("The {label} changed to {value}."),
        N_("Your {label} changed to {value}."),
        N_("{Name}’s {label} changed to {value}."),
        value=_named(shown),
    )


def _of_a_figure(change: _Change) -> str:
    holes = {"before": change.before[0], "after": change.after[0]}
    if change.step > 0:
        return change.told(
            N_("The {label} rose from {before} to {after}."),
            N_("Your {label} rose from {before} to {after}."),
            N_("{Name}’s {label} rose from {before} to {after}."),
            **holes,
        )
    return change.told(
        N_("The {label} fell from {before} to {after}."),
        N_("Your {label} fell from {before} to {after}."),
        N_("{Name}’s {label} fell from {before} to {after}."),
        **holes,
    )


def _of_cards(change: _Change, named: list[str], arrived_anywhere: set[str]) -> Iterator[str]:
    arrived = [card for card in change.arrived if card not in named]
    left = [card for card in change.left if card not in (*named, *arrived_anywhere)]
    if arrived and change.part["single"]:
        yield _is_now(change, arrived)
    elif 0 < len(arrived) <= _MOST_LISTED:
        yield change.told(
            N_("The {label} gained {cards}."),
            N_("Your {label} gained {cards}."),
            N_("{Name}’s {label} gained {cards}."),
            cards=_named(arrived),
        )
    is_swept = not change.owner and len(change.left) == len(change.before) > 1
    if 0 < len(left) <= _MOST_LISTED and not change.part["single"] and not is_swept:
        yield change.told(
            N_("The {label} lost {cards}."),
            N_("Your {label} lost {cards}."),
            N_("{Name}’s {label} lost {cards}."),
            cards=_named(left),
        )
    if change.owner and (hidden := change.after.count("") - change.before.count("")) > 0:
        if is_you(change.owner):
            yield ngettext("You took a card.", "You took {count} cards.", hidden)
        else:
            yield ngettext("{Name} took a card.", "{Name} took {count} cards.", hidden, name=whom(change.owner))
