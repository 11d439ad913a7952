"""Setting up a real table, and correcting it."""

from collections.abc import Sequence
from dataclasses import replace

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import Setup, require
from fieldmanual.play.messages import CardData
from fieldmanual.play.seat_names import require_distinct, tidy_names
from fieldmanual.text.language import N_, _

from .. import engine
from ..advisor.advice import MOST_OPPONENTS
from ..combat import Card, Line
from ..engine import State
from ..gaps import Gap
from ..messages import SetupEvent, TableData
from .table import ME, Table, Turn, dealt_line

_FINISH_FIRST = N_("Finish this turn first, or undo it.")


def _card(data: CardData) -> Card:
    return Card(str(data["rank"]), bool(data["up"]) and data["rank"] != UNKNOWN, int(data["defense"]))


def _gaps(data: TableData, lines: Sequence[Line]) -> tuple[Gap, ...]:
    found: list[Gap] = []
    for seat, (line, gaps) in enumerate(zip(lines, data.get("gaps", ()))):
        places = {gap["place"] for gap in gaps} & {*range(len(line) + len(gaps))}
        require(len(places) == len(gaps), _("There is no such card."))
        found += (Gap(seat, gap["place"], gap["rank"]) for gap in gaps)
    return tuple(found)


def position(table: Table, data: TableData) -> Table:
    """From a link or from earlier storage, where it may hold slips; advice names them, and an edit mends them."""
    rules, tracked = table.state.rules, bool(data["mine"] or data.get("lost"))
    mine = tuple(map(_card, data["mine"])) if tracked else dealt_line(rules)
    lines = (mine, *(tuple(map(_card, line)) for line in data["enemies"] or [[]]))
    mover = data.get("mover", 1) if data["turn"] == "theirs" else ME
    require(0 <= mover < len(lines), _("It does not say whose turn it is."))
    names = (*tidy_names(data.get("names", ())), *[""] * len(lines))[: len(lines)]
    turn = Turn("defend" if data["turn"] == "defend" and rules.defense_dice else "attack")
    fallen = tuple(map(tuple, data.get("fallen", [[]] * len(lines))))
    require(len(fallen) == len(lines), _("There is no such player."))
    rules = replace(rules, deal=data.get("deal", rules.deal))
    state = State(rules, data.get("short", False), lines, fallen, "declare", mover, data.get("turns", 0))
    state = state._replace(gaps=_gaps(data, lines))
    table = Table(state, names, tracked, (*data["gone"],), turn, skipped=data.get("skipped", 0))
    dice = tuple(die for die in data["dice"] if 1 <= die <= rules.sides)[: table.due]
    return _settled(table._replace(turn=turn._replace(dice=dice)))


def set_up(table: Table, wanted: SetupEvent) -> Table:
    players = wanted["players"]
    require(players <= MOST_OPPONENTS + 1, _("A table may have at most {most} opponents.", most=MOST_OPPONENTS))
    rules = replace(table.state.rules, deal=wanted["deal"])
    state = engine.start(Setup(rules, players, wanted["short"]))
    names = (*tidy_names(wanted["names"]), *[""] * players)[:players]
    first = wanted.get("first", ME)
    require(0 <= first < players, _("There is no such player."))
    table = Table(state._replace(lines=(dealt_line(rules),) * players, phase="declare", seat=first), names)
    require_distinct(table.shown_names)
    return table


def _settled(table: Table) -> Table:
    """After a correction that may have put a player out."""
    state = table.state
    if engine.is_decided(state):
        return table._replace(state=state._replace(phase="over"), turn=Turn())
    if not state.lines[state.seat]:
        return table._replace(state=state._replace(seat=engine.opponents(state)[0]), turn=Turn())
    return table


def require_card(table: Table, seat: int, place: int, spare: int = 0) -> None:
    lines = table.state.lines
    require(0 <= seat < len(lines) and 0 <= place < len(lines[seat]) + spare, _("There is no such card."))


def set_card(table: Table, seat: int, place: int, data: CardData) -> Table:
    require_card(table, seat, place, spare=1)
    card = _card(data)
    require(card.defense in (0, *table.state.rules.defense_faces), _("These rules have no such defense die."))
    # All that is known of another player's card is what has been turned up.
    return table.with_card(seat, place, card if seat == ME else card._replace(face_up=card.rank != UNKNOWN))


def take_out(table: Table, seat: int, place: int, fell: bool) -> Table:
    require_card(table, seat, place)
    require(not table.turn.is_marked, _(_FINISH_FIRST))
    state, card = table.state, table.state.lines[seat][place]
    require(fell or len(state.lines[seat]) > 1, _("A line needs a card. If this one fell, say so."))
    require(not fell or card.rank != UNKNOWN, _("Say which card it was first."))
    if fell:
        state = engine.with_fallen(state, seat, [place])
    else:
        closed = engine.laid_line(state, seat).places[place]
        gaps = (gap._replace(place=gap.place - (gap.seat == seat and gap.place > closed)) for gap in state.gaps)
        state = table.with_card(seat, place).state._replace(gaps=tuple(gaps))
    return _settled(
        table._replace(state=state, turn=table.turn._replace(laid=None), tracked=table.tracked or seat == ME)
    )


def set_seen(table: Table, ranks: Sequence[str]) -> Table:
    require(UNKNOWN not in ranks, _("A card that was seen has a rank."))
    return table._replace(seen=tuple(ranks))


def rename(table: Table, seat: int, name: str) -> Table:
    require(seat >= 0, _("There is no such player."))
    table = table._replace(names=(*table.names[:seat], "".join(tidy_names([name])), *table.names[seat + 1 :]))
    require_distinct(table.shown_names)
    return table


def join(table: Table, name: str) -> Table:
    state = table.state
    require(len(state.lines) <= MOST_OPPONENTS, _("A table may have at most {most} opponents.", most=MOST_OPPONENTS))
    state = state._replace(lines=(*state.lines, dealt_line(state.rules)), fallen=(*state.fallen, ()))
    return rename(table._replace(state=state, names=(*table.names, "")), len(table.names), name)


def leave(table: Table, seat: int) -> Table:
    """For a seat that was added by mistake. A player who is out stays, with no cards."""
    state = table.state
    require(0 < seat < len(state.lines), _("There is no such opponent."))
    require(len(state.lines) > 2, _("A game needs an opponent."))
    require(not table.turn.is_marked, _(_FINISH_FIRST))
    kept = [at for at in range(len(state.lines)) if at != seat]
    mover = engine.opponents(state)[0] if state.seat == seat else state.seat
    after = state._replace(
        lines=tuple(state.lines[at] for at in kept),
        fallen=tuple(state.fallen[at] for at in kept),
        seat=kept.index(mover),
        gaps=tuple(gap._replace(seat=kept.index(gap.seat)) for gap in state.gaps if gap.seat != seat),
    )
    turn = Turn() if state.seat == seat else table.turn._replace(laid=None)
    names, seen = tuple(table.names[at] for at in kept), table.seen + state.fallen[seat]
    return _settled(table._replace(state=after, names=names, seen=seen, turn=turn))


def set_ending(table: Table, short: bool) -> Table:
    return _settled(table._replace(state=table.state._replace(short=short)))
