"""A turn at a real table, from the first die to the last question. The engine resolves it."""

from fieldmanual.api.following.edits import require_card
from fieldmanual.api.following.table import ME, Table, Taken, Turn, objection, placed, played
from fieldmanual.api.hosts import Highlight, Note
from fieldmanual.api.hosts.generals_gamble import story
from fieldmanual.api.messages import Laid
from fieldmanual.api.seat_names import whose
from fieldmanual.games import cards
from fieldmanual.games.contract import require
from fieldmanual.games.dice import check_roll
from fieldmanual.games.generals_gamble import engine
from fieldmanual.games.generals_gamble.engine import Action, Rolled, State
from fieldmanual.words import counted, listed

_WON, _LOST = Rolled((2, 1)), Rolled((1, 2))
"""Stand for a roll-off's dice, of which only the winner is asked."""


def _end_turn_first(table: Table) -> str:
    return f"That belongs to another turn. End {whose(table.shown_names[table.state.seat])} first, or undo it."


def declare(table: Table, action: Action) -> Table:
    require(action in engine.actions(table.state.rules), "These rules have no defense dice.")
    require(not table.turn.is_marked, _end_turn_first(table))
    return table._replace(turn=Turn(action))


def add_die(table: Table, face: int) -> Table:
    turn = table.turn
    require(not turn.is_marked, "Give this turn as a roll or as marked cards, not both.")
    require(len(turn.dice) < table.due, "The roll is complete. Undo takes a die back.")
    check_roll((face,), 1, table.state.rules.sides)
    return table._replace(turn=turn._replace(dice=(*turn.dice, face)))


def lay(table: Table, laid: Laid) -> Table:
    require(len(laid["places"]) == len(table.turn.dice) == table.due, "Tap in the whole roll first.")
    for place in laid["places"]:
        require_card(table, laid["seat"], max(place, 0))
    return table._replace(turn=table.turn._replace(laid=laid))


def play(table: Table, laid: Laid) -> Table:
    table = lay(table, laid)
    if complaint := objection(table, laid):
        raise ValueError(complaint)
    return _confirmed(table)


def _require_marking(table: Table) -> None:
    require(table.state.seat != ME, "On your own turn, tap in your roll.")
    require(not table.turn.dice, "Tap in the rest of the roll, or undo it.")


def mark(table: Table, seat: int, place: int) -> Table:
    require_card(table, seat, place)
    _require_marking(table)
    turn, most = table.turn, table.state.rules.attack_dice
    require(seat != table.state.seat and not turn.guards and turn.victim in (None, seat), _end_turn_first(table))
    marks = dict(turn.marks)
    if marks.get(place):
        del marks[place]
    else:
        marks[place] = place in marks
    require(len(marks) <= most, f"One attack reaches {counted(most, 'card')} at most.")
    return table._replace(turn=Turn(victim=seat if marks else None, marks=marks))


def guard(table: Table, place: int, face: int) -> Table:
    rules = table.state.rules
    require_card(table, table.state.seat, place)
    _require_marking(table)
    require(not table.turn.marks, _end_turn_first(table))
    require(face in (0, *rules.defense_faces), "These rules have no such defense die.")
    guards = {at: die for at, die in {**table.turn.guards, place: face}.items() if die}
    require(len(guards) <= rules.defense_dice, f"A defense has only {counted(rules.defense_dice, 'die')}.")
    return table._replace(turn=Turn("defend" if guards else "attack", guards=guards))


def finish(table: Table) -> Table:
    require(not table.turn.dice, "Place the dice, or undo the roll.")
    if table.turn.is_marked:
        return _confirmed(table)
    state = table.state
    # Before the first turn this only says who starts. After it, a turn that left no mark is still a turn.
    turns = state.turns - table.skipped if state.seat == ME else state.turns + bool(state.turns)
    return table._replace(state=state._replace(seat=engine.opponents(state)[0], turns=turns), turn=Turn(), skipped=0)


def name_card(table: Table, rank: str) -> Table:
    place, seat = table.unnamed, table.turn.touched
    if place is None or seat is None:
        raise ValueError("No card is waiting to be named.")
    require(rank in table.state.rules.deck, f"These rules have no {cards.name(rank)}s.")
    return _resolved(table.with_card(seat, place, table.state.lines[seat][place]._replace(rank=rank)))


def roll_off(table: Table, falls: bool) -> Table:
    require(table.state.phase == "roll-off", "No roll-off is due.")
    tied = next(strike for strike in table.state.strikes if strike.removed is None)
    text = f"The {cards.spelled(tied.card.rank)} {'fell in' if falls else 'survived'} the roll-off."
    table = table.noting([(Highlight if falls else Note)(text, "roll-off")])
    return _moved_on(table, engine.apply(table.state, _WON if falls else _LOST))


def _confirmed(table: Table) -> Table:
    rules, seat = table.state.rules, table.turn.touched
    for place in table.struck if seat is not None else ():
        rank = table.state.lines[seat or 0][place].rank
        require(rank in ("?", *rules.deck), f"These rules have no {cards.name(rank)}s.")
    return _resolved(table._replace(turn=table.turn._replace(confirmed=True), tracked=table.tracked or seat == ME))


def _resolved(table: Table) -> Table:
    """Hands the turn to the engine, once every card that it turns up has been named."""
    if table.unnamed is not None:
        return table
    state, turn, names = table.state, table.turn, table.shown_names
    if turn.laid:
        move = placed(table, turn.laid)
        after, placement = played(state, turn, move), move.dice
        notes = [Note(f"{names[state.seat]} rolled {listed(turn.dice)} to {turn.action}.", f"{turn.action}-roll")]
    elif turn.victim is not None:
        after, placement = engine.report_attack(state, turn.victim, turn.marks), ()
        notes = [Note(f"{names[state.seat]} attacked.", "attack-place")]
    else:
        after, notes = engine.report_defense(state, turn.guards), []
        placement = tuple((turn.guards[at],) if at in turn.guards else () for at in range(len(state.lines[state.seat])))
    notes += (
        story.attack_notes(names, after) if turn.action == "attack" else [story.defense_note(names, state, placement)]
    )
    return _moved_on(table.noting(notes)._replace(taken=Taken(state, turn)), after)


def _moved_on(table: Table, after: State) -> Table:
    if after.phase == "roll-off":
        return table._replace(state=after)
    table = table.noting(story.ending_notes(table.shown_names, table.state, after))
    if table.state.seat == ME and not table.tracked and after.phase != "over":
        skipped = sum(map(bool, after.lines)) - 1
        return table._replace(state=after._replace(seat=ME, turns=after.turns + skipped), turn=Turn(), skipped=skipped)
    return table._replace(state=after, turn=Turn(), skipped=0)
