"""General's Gamble in words: the log, the last attack, and the newcomer's guide."""

from collections.abc import Sequence

from fieldmanual.api.hosts import Highlight, Note, Step
from fieldmanual.api.messages import Fate, GamblePicture
from fieldmanual.api.real_table import card_data
from fieldmanual.api.seat_names import YOU, whom, whose
from fieldmanual.games import cards
from fieldmanual.games.generals_gamble import engine
from fieldmanual.games.generals_gamble.engine import Arranged, Dealt, Placed, Placement, State, Strike, Tossed
from fieldmanual.words import counted, listed, sentence

FATES: dict[bool | None, Fate] = {None: "tie", True: "falls", False: "holds"}


def strike_note(strike: Strike, view: State) -> Note:
    """One attacked card with all its arithmetic, for the rulebook's examples."""
    card, total = strike.card, sum(strike.dice)
    name = cards.name(card.rank) + (f" (+{card.defense})" if card.defense else "")
    capped = view.rules.value[card.rank] + card.defense > strike.target
    facts = f"Total {total} against the {name}"
    if card.defense or card.rank != str(strike.target):
        facts += f", target {strike.target} at the limit" if capped else f", target {strike.target}"
    if strike.removed is None:
        return Note(f"{facts}: a roll-off.", "roll-off")
    rule = "roll-off" if total == strike.target else "cap" if capped else "compare"
    return Note(f"{facts}: {'it falls' if strike.removed else 'it holds, and stays face up'}.", rule)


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
        notes = attack_notes(names, after) if before.action == "attack" else [defense_note(names, before, event.dice)]
        return notes + ending_notes(names, before, after)
    if not isinstance(event, engine.Rolled):
        return []
    if before.phase == "roll":
        return [Note(f"{who} rolled {listed(event.dice)} to {before.action}.", f"{before.action}-roll")]
    if before.phase == "start-roll":
        rolls = listed(f"{whom(names[seat])} rolled {die}" for seat, die in zip(before.contenders, event.dice))
        if after.phase != "declare":
            result = "The highest roll again."
        elif names[after.seat] == YOU:
            result = "The first turn is yours."
        else:
            result = f"The first turn is {whose(names[after.seat])}."
        return [Note(f"The highest die starts: {rolls}. {result}", "more-start")]
    tied = next(at for at, strike in enumerate(before.strikes) if strike.removed is None)
    strike, (ours, theirs) = after.strikes[tied], event.dice
    card = f"The {cards.spelled(strike.card.rank)}"
    result = {None: "Roll again.", True: f"{card} fell.", False: f"{card} held."}[strike.removed]
    thrown = Note(
        f"Roll-off: {whom(who)} rolled {ours}, and {whom(names[before.attacked])} rolled {theirs}.", "roll-off"
    )
    return [thrown, (Highlight if strike.removed else Note)(result, "roll-off"), *ending_notes(names, before, after)]


def attack_notes(names: Sequence[str], after: State) -> list[Note]:
    notes = []
    for at, strike in enumerate(after.strikes):
        card = f"{'the' if at else whose(names[after.attacked])} {cards.spelled(strike.card.rank)}"
        card += f" (+{strike.card.defense})" if strike.card.defense else ""
        result = {None: "tied", True: "fell", False: "held"}[strike.removed]
        if strike.dice:
            result += f" {({None: 'with', True: 'to', False: 'against'})[strike.removed]} "
            result += " + ".join(map(str, strike.dice))
        rule = strike_note(strike, after).rule
        notes.append((Highlight if strike.removed else Note)(f"{sentence(card)} {result}.", rule))
    return notes


def defense_note(names: Sequence[str], before: State, placement: Placement) -> Note:
    parts = [
        f"{dice[0]} on " + (f"the {cards.spelled(card.rank)}" if card.face_up else f"card {place + 1}")
        for place, (card, dice) in enumerate(zip(before.lines[before.seat], placement))
        if dice
    ]
    return Note(f"{names[before.seat]} defended: {listed(parts) or 'no die placed'}.", "defend-place")


def ending_notes(names: Sequence[str], before: State, after: State) -> list[Note]:
    out = [seat for seat, line in enumerate(after.lines) if before.lines[seat] and not line]
    notes = [Note(f"{names[seat]} lost the last card.", "end") for seat in out]
    if winners := engine.winners(after):
        rule = "end" if len(after.lines) == 2 else "more-end"
        notes.append(Highlight(f"{listed(names[seat] for seat in winners)} won.", rule))
    return notes


def picture(names: Sequence[str], step: Step) -> GamblePicture | None:
    before, event, after = step
    rolled_off = before.phase == "roll-off" and isinstance(event, engine.Rolled)
    if not (rolled_off or (isinstance(event, Placed) and before.action == "attack")):
        return None
    tied = next((strike.place for strike in before.strikes if strike.removed is None), None)
    return {
        "title": f"{names[before.seat]} attacked {whom(names[after.attacked])}",
        "seat": after.attacked,
        "attacker": before.seat,
        "roll_off": event.dice if rolled_off and isinstance(event, engine.Rolled) else (),
        "strikes": [
            {
                "place": strike.place,
                "card": card_data((strike.card._replace(face_up=True),))[0],
                "turned": not strike.card.face_up and not rolled_off,
                "rolled_off": strike.place == tied,
                "dice": strike.dice,
                "fate": FATES[strike.removed],
                "result": {None: "Roll-off", True: "Removed", False: "Stays"}[strike.removed],
            }
            for strike in after.strikes
        ],
    }


def guide(view: State) -> str:
    """Short enough for the strip of a small phone."""
    rules = view.rules
    if view.phase == "arrange":
        return "These cards are yours, and only you can see them. Remove all of the enemy’s to win."
    if view.phase == "declare":
        attack = f"Attack rolls {counted(rules.attack_dice, 'die')} at enemy cards."
        if not rules.defense_dice:
            return attack
        if rules.defense_stays:
            return f"{attack} Defend shields your own, and its dice stay for good."
        return f"{attack} Defend shields your own. If in doubt, attack."
    if view.phase != "place":
        return ""
    if view.action == "defend":
        return "A defense die adds to its card’s value. Each card takes one at most."
    enough = "a card’s value or more" if rules.ties == "attacker" else "more than a card’s value"
    return f"Dice that add up to {enough} remove it. A small die still turns a card up."
