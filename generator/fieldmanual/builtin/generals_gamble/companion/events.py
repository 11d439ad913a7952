"""Which function applies each event."""

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import require
from fieldmanual.text.language import _, ngettext

from ..messages import TableEvent
from . import edits, turns
from .table import Table


def apply(table: Table, event: TableEvent) -> Table:
    if event["kind"] == "position":
        return edits.position(table, event["table"])
    if event["kind"] == "setup":
        return edits.set_up(table, event)
    if event["kind"] == "seat" and event["seat"] < len(table.names):
        return edits.rename(table, event["seat"], event["name"])
    require(table.state.phase != "over", _("The game is over. Undo, or start a new one."))
    after = _answer(table, event) if table.turn.confirmed else _entry(table, event)
    _check_deck(table, after)
    return after


def _answer(table: Table, event: TableEvent) -> Table:
    if event["kind"] == "rank":
        return turns.name_card(table, event["rank"])
    if event["kind"] == "roll-off":
        return turns.roll_off(table, event["falls"])
    raise ValueError(_("Answer the question first, or undo."))


def _entry(table: Table, event: TableEvent) -> Table:
    match event["kind"]:
        case "card":
            return edits.set_card(table, event["seat"], event["place"], event["card"])
        case "take-out":
            return edits.take_out(table, event["seat"], event["place"], event["fell"])
        case "seen":
            return edits.set_seen(table, event["ranks"])
        case "seat":
            return edits.join(table, event["name"])
        case "leave":
            return edits.leave(table, event["seat"])
        case "ending":
            return edits.set_ending(table, event["short"])
        case "action":
            return turns.declare(table, event["action"])
        case "die":
            return turns.add_die(table, event["face"])
        case "lay":
            return turns.lay(table, {"seat": event["seat"], "places": event["places"]})
        case "play":
            return turns.play(table, {"seat": event["seat"], "places": event["places"]}, event.get("skips", False))
        case "mark":
            return turns.mark(table, event["seat"], event["place"])
        case "guard":
            return turns.guard(table, event["place"], event["face"])
        case "done":
            return turns.finish(table)
    raise ValueError(_("That has not been asked."))


def _check_deck(before: Table, after: Table) -> None:
    """Only what an event adds is refused, so that a position stored with a slip in it can be mended."""
    rules, earlier, now = after.state.rules, before.known, after.known
    for rank in (now - earlier).keys() - {UNKNOWN}:
        require(rank in rules.deck, cards.not_in_the_deck(rank))
    if now.total() > max(rules.deck_size, earlier.total()):
        raise ValueError(ngettext("There is only {count} card.", "There are only {count} cards.", rules.deck_size))


def check_copies(before: Table, after: Table, hidden: bool) -> None:
    """Refuses a new entry that names a fifth King, say. Under Hide, a refusal must not tell of my face-down cards."""
    counted = after.public.known if hidden else after.known
    for rank in (after.known - before.known).keys() - {UNKNOWN}:
        if counted[rank] > (most := after.state.rules.deck[rank]):
            said = ngettext(
                "The deck has only {cards}, and you have seen it.",
                "The deck has only {cards}, and you have seen them all.",
                most,
                cards=cards.several(rank, most),
            )
            raise ValueError(said)
