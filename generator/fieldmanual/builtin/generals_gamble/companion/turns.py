"""A turn at a real table, from the first die to the last question. The engine resolves it."""

from fieldmanual.games import cards
from fieldmanual.games.contract import require
from fieldmanual.games.dice import check_roll
from fieldmanual.play.host import Highlight, Note
from fieldmanual.play.seat_names import about_player
from fieldmanual.text.language import N_, _, ngettext

from .. import engine
from ..engine import Action, Rolled, State
from ..host import story
from ..messages import Laid
from .edits import require_card
from .table import ME, Table, Taken, Turn, objection, placed, played

_WON, _LOST = Rolled((2, 1)), Rolled((1, 2))
"""Stand for a roll-off's dice, of which only the winner is asked."""


def _end_turn_first(table: Table) -> str:
    yours = N_("That belongs to another turn. End yours first, or undo it.")
    theirs = N_("That belongs to another turn. End {name}’s first, or undo it.")
    return about_player(table.shown_names[table.state.seat], yours, theirs)


def declare(table: Table, action: Action) -> Table:
    require(action in engine.actions(table.state.rules), _("These rules have no defense dice."))
    require(not table.turn.is_marked, _end_turn_first(table))
    return table._replace(turn=Turn(action))


def add_die(table: Table, face: int) -> Table:
    turn = table.turn
    require(not turn.is_marked, _("Tap in the roll, or tap the cards that were hit, but not both."))
    require(len(turn.dice) < table.due, _("The roll is complete. Undo takes a die back."))
    check_roll((face,), 1, table.state.rules.sides)
    return table._replace(turn=turn._replace(dice=(*turn.dice, face)))


def lay(table: Table, laid: Laid) -> Table:
    require(len(laid["places"]) == len(table.turn.dice) == table.due, _("Tap in the whole roll first."))
    for place in laid["places"]:
        require_card(table, laid["seat"], max(place, 0))
    return table._replace(turn=table.turn._replace(laid=laid))


def play(table: Table, laid: Laid, skips: bool = False) -> Table:
    table = lay(table._replace(turn=table.turn._replace(skips=skips)), laid)
    if complaint := objection(table, laid):
        raise ValueError(complaint)
    return _confirmed(table)


def _require_marking(table: Table) -> None:
    require(table.state.seat != ME, _("On your own turn, tap in your roll."))
    require(not table.turn.dice, _("Tap in the rest of the roll, or undo it."))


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
    too_many = ngettext("One attack reaches one card at most.", "One attack reaches {count:words} cards at most.", most)
    require(len(marks) <= most, too_many)
    return table._replace(turn=Turn(victim=seat if marks else None, marks=marks))


def guard(table: Table, place: int, face: int) -> Table:
    rules = table.state.rules
    require_card(table, table.state.seat, place)
    _require_marking(table)
    require(not table.turn.marks, _end_turn_first(table))
    require(face in (0, *rules.defense_faces), _("These rules have no such defense die."))
    guards = {at: die for at, die in {**table.turn.guards, place: face}.items() if die}
    too_many = ngettext("A defense has only one die.", "A defense has only {count:words} dice.", rules.defense_dice)
    require(len(guards) <= rules.defense_dice, too_many)
    return table._replace(turn=Turn("defend" if guards else "attack", guards=guards))


def finish(table: Table) -> Table:
    require(not table.turn.dice, _("Place the dice, or undo the roll."))
    if table.turn.is_marked:
        return _confirmed(table)
    state = table.state
    # Before the first turn this only says who starts. After it, a turn that left no mark is still a turn.
    turns = state.turns - table.skipped if state.seat == ME else state.turns + bool(state.turns)
    return table._replace(state=state._replace(seat=engine.opponents(state)[0], turns=turns), turn=Turn(), skipped=0)


def name_card(table: Table, rank: str) -> Table:
    place, seat = table.unnamed, table.turn.touched
    if place is None or seat is None:
        raise ValueError(_("No card is waiting to be named."))
    require(rank in table.state.rules.deck, cards.not_in_the_deck(rank))
    return _resolved(table.with_card(seat, place, table.state.lines[seat][place]._replace(rank=rank)))


def roll_off(table: Table, falls: bool) -> Table:
    require(table.state.phase == "roll-off", _("No roll-off is due."))
    tied = next(strike for strike in table.state.strikes if strike.removed is None)
    said = N_("{Card} fell in the roll-off.") if falls else N_("{Card} survived the roll-off.")
    text = _(said, card=cards.the_card(tied.card.rank))
    table = table.noting([(Highlight if falls else Note)(text, "roll-off")])
    return _moved_on(table, engine.apply(table.state, _WON if falls else _LOST))


def _confirmed(table: Table) -> Table:
    rules, seat = table.state.rules, table.turn.touched
    for place in table.struck if seat is not None else ():
        rank = table.state.lines[seat or 0][place].rank
        require(rank in ("?", *rules.deck), cards.not_in_the_deck(rank))
    return _resolved(table._replace(turn=table.turn._replace(confirmed=True), tracked=table.tracked or seat == ME))


def _resolved(table: Table) -> Table:
    """Hands the turn to the engine, once every card that it turns up has been named."""
    if table.unnamed is not None:
        return table
    state, turn, names = table.state, table.turn, table.shown_names
    if turn.laid:
        move = placed(table, turn.laid)
        after, placement = played(state, turn, move), move.dice
        notes = [story.roll_note(names[state.seat], turn.dice, turn.action)]
    elif turn.victim is not None:
        after, placement = engine.report_attack(state, turn.victim, turn.marks), ()
        notes = [Note(about_player(names[state.seat], N_("You attacked."), N_("{Name} attacked.")), "attack-place")]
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
    # Several opponents attack each other too, so their turns count even if my own line does not.
    may_skip = len(after.lines) == 2 or table.turn.skips
    if table.state.seat == ME and may_skip and not table.tracked and after.phase != "over":
        skipped = sum(map(bool, after.lines)) - 1
        return table._replace(state=after._replace(seat=ME, turns=after.turns + skipped), turn=Turn(), skipped=skipped)
    return table._replace(state=after, turn=Turn(), skipped=0)
