"""A real table, ready to draw."""

from typing import Literal

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.play.messages import TableCard, TextTable
from fieldmanual.play.seat_names import about_player, versus, who_won, whom, whose_turn
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import listed, percent

from .. import engine, notation
from ..combat import Line
from ..host.story import FATES
from ..messages import SeatData, TableScene
from ..odds.outcomes import Outcomes
from ..position import from_text
from .table import ME, Table, objection, placed

Waiting = Literal["roll", "place", "rank", "roll-off", "over"]


def scene(table: Table, hidden: bool = False) -> TableScene:
    """If `hidden`, no chance and no advice can depend on my face-down cards. The page covers those itself."""
    known = table.public if hidden else table
    state, turn, names, waiting = table.state, table.turn, table.shown_names, _waiting(table)
    others = engine.opponents(state)
    opponents = [seat for seat, line in enumerate(state.lines) if line and seat != ME]
    title = _("Game over") if waiting == "over" else _("Turn {turn}", turn=state.turns + 1)
    prompt, chances = _prompt(table, waiting), _chances(known)
    is_over, sizes = waiting == "over", listed(map(len, state.lines))
    standing = _("Turn {turn}. Cards left: {sizes}", turn=state.turns + 1, sizes=sizes)
    worth_asking = waiting == "place" or (waiting == "roll" and table.tracked and turn.action == "attack")
    return {
        "title": title,
        "waiting": waiting,
        "prompt": prompt,
        "seats": [_seat(table, seat, name, chances) for seat, name in enumerate(names)],
        "seen": table.seen,
        "short": state.short,
        "values": state.rules.value,
        "mover": state.seat,
        "focus": turn.touched if turn.touched != ME else None,
        "targets": others if turn.action == "attack" else [state.seat],
        "action": turn.action,
        "dice": turn.dice,
        "due": table.due,
        "marked": turn.is_marked,
        "laid": turn.laid,
        "objection": objection(table, turn.laid) if turn.laid and waiting == "place" else "",
        "question": _question(known, opponents) if state.seat == ME and worth_asking else None,
        "opponents": opponents,
        "link": _link(table, secrets=False),
        "link_with_secrets": _link(table, secrets=True),
        "summary": {"title": versus(names), "detail": prompt if is_over else standing, "finished": is_over},
        "setup": {"players": len(names), "deal": state.rules.deal, "short": state.short, "names": list(table.names)},
        "hidden": hidden,
    }


def _waiting(table: Table) -> Waiting:
    if table.state.phase == "over":
        return "over"
    if table.turn.confirmed:
        return "roll-off" if table.unnamed is None else "rank"
    return "place" if len(table.turn.dice) == table.due else "roll"


def _asked(table: Table) -> int | None:
    if table.state.phase == "roll-off":
        return next(strike.place for strike in table.state.strikes if strike.removed is None)
    return table.unnamed


def _prompt(table: Table, waiting: Waiting) -> str:
    state, names = table.state, table.shown_names
    if waiting == "over":
        return who_won([names[seat] for seat in engine.winners(state)])
    if (place := _asked(table)) is not None:
        if waiting == "rank":
            return _("What was card {place}?", place=place + 1)
        return _("A tie, so roll off. Did {card} fall?", card=cards.the_card(state.lines[state.attacked][place].rank))
    if waiting == "place":
        return _("Put the dice where they went")
    mover = names[state.seat]
    if state.seat == ME or table.turn.dice:
        if table.turn.action == "defend" and not table.turn.guards:
            return about_player(mover, N_("Tap in your defense roll"), N_("Tap in {name}’s defense roll"))
        return about_player(mover, N_("Tap in your roll"), N_("Tap in {name}’s roll"))
    return _("{Name} defended", name=whom(mover)) if table.turn.guards else whose_turn(mover)


def _seat(table: Table, seat: int, name: str, chances: dict[int, str]) -> SeatData:
    state, turn = table.state, table.turn
    line: list[TableCard] = [{"rank": c.rank, "up": c.face_up, "defense": c.defense} for c in state.lines[seat]]
    for place, die in turn.guards.items() if seat == state.seat else ():
        line[place]["defense"] = die
    if seat == turn.touched:
        for place, fell in turn.marks.items():
            line[place]["fate"] = FATES[fell]
        for place in table.struck if turn.confirmed else ():
            line[place]["up"] = line[place]["rank"] != UNKNOWN
        for strike in state.strikes if state.phase == "roll-off" else ():
            line[strike.place]["fate"] = FATES[strike.removed]
        for place, chance in chances.items():
            line[place]["chance"] = chance
        if (asked := _asked(table)) is not None:
            line[asked]["asked"] = True
    return {"name": name, "cards": line, "fallen": state.fallen[seat]}


def _chances(table: Table) -> dict[int, str]:
    """Of each card falling to the dice that lie on it, by the cards that I have seen."""
    state, laid = table.state, table.turn.laid
    if not laid or table.turn.confirmed or table.turn.action != "attack":
        return {}
    text = _as_text(table, [seat for seat, line in enumerate(state.lines) if line and seat != ME])
    try:
        unseen = from_text(state.rules, text["enemies"], text["mine"] or None, text["gone"]).unseen
    except ValueError:
        return {}  # A stored position with a slip in it; the advice says which.
    outcomes, stacks = Outcomes(state.rules, unseen), zip(state.lines[laid["seat"]], placed(table, laid).dice)
    return {at: percent(outcomes.removal(card, sum(dice)), 0) for at, (card, dice) in enumerate(stacks) if dice}


def _as_text(table: Table, enemies: list[int], mine: Line | None = None) -> TextTable:
    state, turn = table.state, table.turn
    mine = state.lines[ME] if mine is None else mine
    return {
        "enemies": [notation.format_line(state.lines[seat]) for seat in enemies],
        "mine": notation.format_line(mine) if table.tracked or turn.action == "defend" else "",
        "gone": " ".join(table.gone),
        "turn": turn.action if state.seat == ME else "theirs",
        "dice": " ".join(map(str, turn.dice)) if len(turn.dice) == table.due and state.seat == ME else "",
    }


def _question(table: Table, opponents: list[int]) -> TextTable:
    """The short game is won on cards left, so there my line counts even if I have said nothing of it."""
    is_short = table.state.short and len(opponents) > 1
    return {**_as_text(table._replace(tracked=table.tracked or is_short), opponents), "short": is_short}


def _link(table: Table, secrets: bool) -> list[tuple[str, str]]:
    """The position as it stood before this turn's marks and questions."""
    state = table.state
    mine = tuple(card if card.face_up or secrets else card._replace(rank=UNKNOWN) for card in state.lines[ME])
    # An enemy's card that has just been named is face up, though the engine has yet to be told.
    lines = tuple(tuple(card._replace(face_up=card.rank != UNKNOWN) for card in line) for line in state.lines)
    table = table._replace(state=state._replace(lines=lines))
    if state.phase == "over":
        # A short game ends with cards on several lines, which a position alone would not show.
        lines = tuple(line if seat in engine.winners(state)[:1] else () for seat, line in enumerate(lines))
        table, mine = table._replace(state=state._replace(lines=lines)), mine if lines[ME] else ()
    text = _as_text(table, list(range(1, len(lines))), mine)
    fields = [("enemy", line) for line in text["enemies"]]
    if any(table.names):
        fields += [("name", name) for name in table.names]
    if not mine:
        fields.append(("lost", "1"))
    if state.seat > 1:
        fields.append(("mover", str(state.seat)))
    return [*fields, ("mine", text["mine"]), ("gone", text["gone"]), ("turn", text["turn"]), ("dice", text["dice"])]
