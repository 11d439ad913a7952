"""A real table, ready to draw."""

from fractions import Fraction
from functools import cache
from typing import Literal

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import sum_counts
from fieldmanual.play.messages import TableCard, TextTable
from fieldmanual.play.seat_names import about_player, versus, who_won, whom, whose_turn
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import percent

from .. import engine, notation
from ..advisor.typed_table import gap_data
from ..combat import Card
from ..host.story import FATES, why_it_ended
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
    is_over = waiting == "over"
    standing = f"{title} · {_their_cards(table, opponents)}"
    if state.seat == ME:
        worth_asking = waiting == "place" or (waiting == "roll" and table.tracked and turn.action == "attack")
    else:
        worth_asking = table.tracked and bool(state.lines[ME]) and not is_over
    return {
        "title": title,
        "waiting": waiting,
        "why": why_it_ended(names, state) if is_over else "",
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
        "question": _question(known, opponents) if worth_asking else None,
        "opponents": opponents,
        "summary": {"title": versus(names), "detail": prompt if is_over else standing, "finished": is_over},
        "setup": {"players": len(names), "deal": state.rules.deal, "short": state.short, "names": list(table.names)},
        "hidden": hidden,
    }


def _their_cards(table: Table, opponents: list[int]) -> str:
    """What tells one stored table from another."""
    lines = [table.state.lines[seat] for seat in opponents]
    if len(lines) == 1:
        return _("Their line: {cards}", cards=" ".join(cards.letter(card.rank) for card in lines[0]))
    return _("Cards left: {sizes}", sizes="–".join(str(len(line)) for line in table.state.lines))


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
            return _("What was card {place}?", place=engine.laid_line(state, table.turn.touched or ME).number(place))
        return _("Did {card} fall?", card=cards.the_card(state.lines[state.attacked][place].rank))
    if waiting == "place":
        return _("Put the dice where they went")
    mover = names[state.seat]
    if state.seat == ME or table.turn.dice:
        if table.turn.action == "defend" and not table.turn.guards:
            return about_player(mover, N_("Tap in your defense roll"), N_("Tap in {name}’s defense roll"))
        return about_player(mover, N_("Tap in your roll"), N_("Tap in {name}’s roll"))
    return _("{Name} defended", name=whom(mover)) if table.turn.guards else whose_turn(mover)


def _seat(table: Table, seat: int, name: str, chances: dict[tuple[int, int], str]) -> SeatData:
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

        if (asked := _asked(table)) is not None:
            line[asked]["asked"] = True
    for place, card in enumerate(line):
        if chance := chances.get((seat, place)):
            card["chance"] = chance
    return {"name": name, "cards": line, "fallen": state.fallen[seat], "gaps": gap_data(state)[seat]}


def _chances(table: Table) -> dict[tuple[int, int], str]:
    """By seat and place, given the cards that I have seen: of falling to the dice on it, or else to my whole roll."""
    state, turn = table.state, table.turn
    is_rolling = _waiting(table) == "roll" and state.seat == ME
    if turn.confirmed or turn.action != "attack" or not (turn.laid or is_rolling):
        return {}
    opponents = [seat for seat, line in enumerate(state.lines) if line and seat != ME]
    text = _as_text(table, opponents)
    try:
        outcomes = Outcomes(
            state.rules, from_text(state.rules, text["enemies"], text["mine"] or None, text["gone"]).unseen
        )
    except ValueError:
        return {}  # A stored position with a slip in it; the advice says which.
    if turn.laid:
        seat = turn.laid["seat"]
        stacks = enumerate(zip(state.lines[seat], placed(table, turn.laid).dice))
        return {(seat, at): percent(outcomes.removal(card, sum(dice)), 0) for at, (card, dice) in stacks if dice}
    ways = sum_counts(table.due - len(turn.dice), state.rules.sides)

    @cache
    def to_the_whole_roll(card: Card) -> str:
        removals = (count * outcomes.removal(card, sum(turn.dice) + total) for total, count in enumerate(ways) if count)
        return percent(Fraction(sum(removals), sum(ways)), 0)

    return {(seat, at): to_the_whole_roll(card) for seat in opponents for at, card in enumerate(state.lines[seat])}


def _as_text(table: Table, enemies: list[int]) -> TextTable:
    state, turn = table.state, table.turn

    return {
        "enemies": [notation.format_line(*engine.laid_line(state, seat)) for seat in enemies],
        "mine": notation.format_line(*engine.laid_line(state, ME)) if table.tracked or turn.action == "defend" else "",
        "gone": " ".join(table.gone),
        "turn": turn.action if state.seat == ME else "theirs",
        "dice": " ".join(map(str, turn.dice)) if len(turn.dice) == table.due and state.seat == ME else "",
    }


def _question(table: Table, opponents: list[int]) -> TextTable:
    """The short game is won on cards left, so there my line counts even if I have said nothing of it."""
    # A card that has just been named is face up, though the engine has yet to be told.
    lines = [tuple(card._replace(face_up=card.rank != UNKNOWN) for card in line) for line in table.state.lines[1:]]
    table = table._replace(state=table.state._replace(lines=(table.state.lines[ME], *lines)))
    is_short = table.state.short and len(opponents) > 1
    return {**_as_text(table._replace(tracked=table.tracked or is_short), opponents), "short": is_short}
