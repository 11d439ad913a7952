"""General's Gamble in words: the log, the last attack, and the newcomer's guide."""

from collections.abc import Sequence
from typing import Any

from fieldmanual.api.hosts import Note, Step
from fieldmanual.api.real_table import card_data
from fieldmanual.games import cards
from fieldmanual.games.generals_gamble import engine
from fieldmanual.games.generals_gamble.engine import Arranged, Dealt, Placed, State, Strike, Tossed
from fieldmanual.strategy.gamble import explain
from fieldmanual.strategy.gamble.placements import to_stacks
from fieldmanual.words import counted, listed


def strike_note(strike: Strike, view: State) -> Note:
    """One attacked card, in words; also the caption of the rulebook's examples."""
    card, total = strike.card, sum(strike.dice)
    name = cards.name(card.rank) + (f" (+{card.defense})" if card.defense else "")
    capped = view.rules.value[card.rank] + card.defense > strike.target
    facts = f"Total {total} against the {name}"
    if str(strike.target) != name:
        facts += f", target {strike.target}" + " at the limit" * capped
    if strike.removed is None:
        return Note(f"{facts}: a roll-off.", "roll-off")
    rule = "roll-off" if total == strike.target else "cap" if capped else "compare"
    return Note(f"{facts}: {'removed' if strike.removed else 'it stays, face up'}.", rule)


def narrate(names: Sequence[str], step: Step) -> list[Note]:
    before, event, after = step
    who = names[before.seat]
    if isinstance(event, Dealt):
        return [Note(f"Each player was dealt {counted(after.rules.deal, 'card')}.", "deal")]
    if isinstance(event, Arranged):
        return [Note(f"{who} laid a line.", "line")]
    if isinstance(event, Tossed):
        return [Note(f"{names[after.seat]} won the toss.", "toss")]
    if isinstance(event, Placed):
        return _placed(names, step, event) + _ending(names, before, after)
    if not isinstance(event, engine.Rolled):
        return []
    if before.phase == "roll":
        return [Note(f"{who} rolled {listed(event.dice)} to {before.action}.", f"{before.action}-roll")]
    if before.phase == "start-roll":
        rolls = listed(f"{names[seat]} {die}" for seat, die in zip(before.contenders, event.dice))
        result = f"{names[after.seat]} won" if after.phase == "declare" else "The highest roll again"
        return [Note(f"For the first turn: {rolls}. {result}.", "more-start")]
    tied = next(at for at, strike in enumerate(before.strikes) if strike.removed is None)
    strike, (ours, theirs) = after.strikes[tied], event.dice
    result = {None: "roll again", True: "removed", False: "it stays"}[strike.removed]
    rolls = f"{who} {ours}, {names[before.attacked]} {theirs}"
    note = Note(f"Roll-off for the {cards.name(strike.card.rank)}: {rolls}; {result}.", "roll-off")
    return [note, *_ending(names, before, after)]


def _placed(names: Sequence[str], step: Step, move: Placed) -> list[Note]:
    before, _, after = step
    who = names[before.seat]
    if before.action == "defend":
        where = explain.summary(before.lines[move.seat], to_stacks(move.dice))
        return [Note(f"{who} defended: {where}.", "defend-place")]
    whom = names[move.seat].replace("You", "you")
    return [Note(f"{who} attacked {whom}.", "attack-place"), *(strike_note(s, after) for s in after.strikes)]


def _ending(names: Sequence[str], before: State, after: State) -> list[Note]:
    out = [seat for seat, line in enumerate(after.lines) if before.lines[seat] and not line]
    notes = [Note(f"{names[seat]} lost the last card.", "end") for seat in out]
    if winners := engine.winners(after):
        rule = "end" if len(after.lines) == 2 else "more-end"
        notes.append(Note(f"{listed(names[seat] for seat in winners)} won.", rule))
    return notes


def picture(names: Sequence[str], step: Step) -> dict[str, Any] | None:
    before, event, after = step
    rolled_off = before.phase == "roll-off" and isinstance(event, engine.Rolled)
    if not (rolled_off or (isinstance(event, Placed) and before.action == "attack")):
        return None
    return {
        "title": f"{names[before.seat]} attacked {names[after.attacked].replace('You', 'you')}",
        "roll_off": event.dice if rolled_off and isinstance(event, engine.Rolled) else (),
        "strikes": [
            {
                "card": card_data((strike.card._replace(face_up=True),))[0],
                "turned": not strike.card.face_up and not rolled_off,
                "dice": strike.dice,
                "result": {None: "Roll-off", True: "Removed", False: "Stays"}[strike.removed],
            }
            for strike in after.strikes
        ],
    }


def guide(view: State) -> str:
    rules = view.rules
    if view.phase == "arrange":
        return (
            "These cards are yours, and only you can see them. You win by removing all of your opponent’s. "
            "Any order will do, so lay the line when you are ready."
        )
    if view.phase == "declare":
        attack = f"Attack rolls {counted(rules.attack_dice, 'die')} to put on enemy cards."
        defend = f" Defend rolls {counted(rules.defense_dice, 'die')} to make your own harder to remove."
        return attack + (defend + " If in doubt, attack." if rules.defense_dice else "")
    if view.phase != "place":
        return ""
    if view.action == "defend":
        return "Tap your own cards to give each at most one die. The die adds to the card's value."
    courts = listed(f"{cards.name(rank)} {value}" for rank, value in rules.value.items() if not rank.isdigit())
    return (
        "Tap an enemy card to put the marked die on it; tap it again to add the next. A card is removed when "
        f"its dice add up to more than its value: {courts}. Even one small die turns a card face up."
    )
