"""General's Gamble in words: the log, the last attack, and the newcomer's guide."""

from collections.abc import Sequence

from fieldmanual.games import cards
from fieldmanual.games.dice import Dice
from fieldmanual.play.host import Highlight, Note, Step
from fieldmanual.play.messages import Fate
from fieldmanual.play.seat_names import about_player, is_you, who_won, whom
from fieldmanual.text.language import N_, Phrase, _, ngettext
from fieldmanual.text.words import listed

from .. import engine
from ..advisor.typed_table import card_data
from ..combat import Card
from ..engine import Arranged, Dealt, Placed, Placement, State, Strike, Tossed
from ..messages import GamblePicture

FATES: dict[bool | None, Fate] = {None: "tie", True: "falls", False: "holds"}


def strike_note(strike: Strike, view: State) -> Note:
    """One attacked card with all its arithmetic, for the rulebook's examples."""
    card, total = strike.card, sum(strike.dice)
    capped = view.rules.value[card.rank] + card.defense > strike.target
    if not card.defense and card.rank == str(strike.target):
        facts = N_("Total {total} against {card}: {outcome}.")
    elif capped:
        facts = N_("Total {total} against {card}, whose target stops at {target}: {outcome}.")
    else:
        facts = N_("Total {total} against {card}, target {target}: {outcome}.")
    # Translators: These three end "Total 9 against the King: …".
    outcome = {None: _("a roll-off"), True: _("it falls"), False: _("it holds, and stays face up")}[strike.removed]
    named = cards.the_numbered(card.rank) + _guard(card)
    rule = "roll-off" if total == strike.target or strike.removed is None else "cap" if capped else "compare"
    return Note(_(facts, total=total, card=named, target=strike.target, outcome=outcome), rule)


def _guard(card: Card) -> str:
    return f" (+{card.defense})" if card.defense else ""


def roll_note(name: str, dice: Dice, action: str) -> Note:
    if action == "attack":
        said = N_("You rolled {dice} to attack."), N_("{Name} rolled {dice} to attack.")
    else:
        said = N_("You rolled {dice} to defend."), N_("{Name} rolled {dice} to defend.")
    return Note(about_player(name, *said, dice=listed(dice)), f"{action}-roll")


def _rolled(name: str, die: int) -> str:
    # Translators: Each goes in a list, as in "The highest die starts: you rolled 5 and Ann rolled 3."
    return about_player(name, N_("you rolled {die}"), N_("{name} rolled {die}"), die=die)


def narrate(names: Sequence[str], step: Step) -> list[Note]:
    before, event, after = step
    who = names[before.seat]
    if isinstance(event, Dealt):
        count = after.rules.deal
        said = ngettext("Each player was dealt one card.", "Each player was dealt {count:words} cards.", count)
        return [Note(said, "deal")]
    if isinstance(event, Arranged):
        return [Note(about_player(who, N_("You laid out your cards."), N_("{Name} laid out their cards.")), "line")]
    if isinstance(event, Tossed):
        return [Note(about_player(names[after.seat], N_("You won the toss."), N_("{Name} won the toss.")), "toss")]
    if isinstance(event, Placed):
        notes = attack_notes(names, after) if before.action == "attack" else [defense_note(names, before, event.dice)]
        return notes + ending_notes(names, before, after)
    if not isinstance(event, engine.Rolled):
        return []
    if before.phase == "roll":
        return [roll_note(who, event.dice, before.action)]
    if before.phase == "start-roll":
        rolls = listed(_rolled(names[seat], die) for seat, die in zip(before.contenders, event.dice))
        if after.phase != "declare":
            result = _("Those tied for highest roll again.")
        else:
            result = about_player(names[after.seat], N_("The first turn is yours."), N_("The first turn is {name}’s."))
        return [Note(" ".join([_("The highest die starts: {rolls}.", rolls=rolls), result]), "more-start")]
    tied = next(at for at, strike in enumerate(before.strikes) if strike.removed is None)
    strike, (ours, theirs) = after.strikes[tied], event.dice
    said = {None: N_("Roll again."), True: N_("{Card} fell."), False: N_("{Card} held.")}[strike.removed]
    result = _(said, card=cards.the_card(strike.card.rank))
    first, second = _rolled(who, ours), _rolled(names[before.attacked], theirs)
    thrown = Note(_("Roll-off: {first}, and {second}.", first=first, second=second), "roll-off")
    return [thrown, (Highlight if strike.removed else Note)(result, "roll-off"), *ending_notes(names, before, after)]


def _whose_card(owner: str, rank: str) -> str:
    if is_you(owner):
        return cards.your_card(rank)
    named = Phrase(cards.spelled(rank))
    named.definite = cards.the_card(rank)
    # Translators: "Ann's nine". Write {rank:the} for the card with its article, as in "the nine of Ann".
    return _("{name}’s {rank}", name=whom(owner), rank=named)


def attack_notes(names: Sequence[str], after: State) -> list[Note]:
    notes = []
    for at, strike in enumerate(after.strikes):
        card = cards.the_card(strike.card.rank) if at else _whose_card(names[after.attacked], strike.card.rank)
        if strike.dice:
            said = {
                None: N_("{Card} tied with {dice}."),
                True: N_("{Card} fell to {dice}."),
                False: N_("{Card} held against {dice}."),
            }
        else:
            said = {None: N_("{Card} tied."), True: N_("{Card} fell."), False: N_("{Card} held.")}
        text = _(said[strike.removed], card=card + _guard(strike.card), dice=" + ".join(map(str, strike.dice)))
        notes.append((Highlight if strike.removed else Note)(text, strike_note(strike, after).rule))
    return notes


def defense_note(names: Sequence[str], before: State, placement: Placement) -> Note:
    parts: list[str] = []
    line = engine.laid_line(before, before.seat)
    for card, place, dice in zip(line.cards, line.places, placement):
        named = cards.the_card(card.rank) if card.face_up else _("card {place}", place=place + 1)
        parts += (_("{dice} on {card}", dice=die, card=named) for die in dice)
    said = N_("You defended: {placing}."), N_("{Name} defended: {placing}.")
    return Note(about_player(names[before.seat], *said, placing=listed(parts) or _("no die placed")), "defend-place")


def ending_notes(names: Sequence[str], before: State, after: State) -> list[Note]:
    out = [seat for seat, line in enumerate(after.lines) if before.lines[seat] and not line]
    said = N_("You lost your last card."), N_("{Name} lost their last card.")
    notes = [Note(about_player(names[seat], *said), "end") for seat in out]
    if winners := engine.winners(after):
        rule = "end" if len(after.lines) == 2 else "more-end"
        notes.append(Highlight(who_won([names[seat] for seat in winners]) + ".", rule))
    return notes


def why_it_ended(names: Sequence[str], state: State) -> str:
    winners = engine.winners(state)
    if len(names) == 2:
        return about_player(names[1 - winners[0]], N_("You have no cards left."), N_("{Name} has no cards left."))
    if sum(map(bool, state.lines)) == 1:
        return _("Nobody else has any cards left.")
    return ngettext(
        "The short game ends when a player is out. Whoever has the most cards wins: this time, one card.",
        "The short game ends when a player is out. Whoever has the most cards wins: this time, {count:words} cards.",
        len(state.lines[winners[0]]),
    )


def _who_attacked(attacker: str, victim: str) -> str:
    if is_you(victim):
        return _("{Name} attacked you", name=whom(attacker))
    return about_player(attacker, N_("You attacked {other}"), N_("{Name} attacked {other}"), other=whom(victim))


def picture(names: Sequence[str], step: Step) -> GamblePicture | None:
    before, event, after = step
    rolled_off = before.phase == "roll-off" and isinstance(event, engine.Rolled)
    if not (rolled_off or (isinstance(event, Placed) and before.action == "attack")):
        return None
    tied = next((strike.place for strike in before.strikes if strike.removed is None), None)
    return {
        "title": _who_attacked(names[before.seat], names[after.attacked]),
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
                "result": {None: _("Roll-off"), True: _("Removed"), False: _("Stays")}[strike.removed],
            }
            for strike in after.strikes
        ],
    }


def guide(view: State) -> str:
    """Short enough for the strip of a small phone."""
    rules = view.rules
    if view.phase == "arrange":
        return _("These cards are yours, and only you can see them. Remove all of the enemy’s to win.")
    if view.phase == "declare":
        attack = ngettext(
            "Attack rolls one die at enemy cards.", "Attack rolls {count:words} dice at enemy cards.", rules.attack_dice
        )
        if not rules.defense_dice:
            return attack
        if rules.defense_stays:
            return " ".join([attack, _("Defend shields your own, and its dice stay for good.")])
        return " ".join([attack, _("Defend shields your own. If in doubt, attack.")])
    if view.phase != "place":
        return ""
    if view.action == "defend":
        return _("A defense die adds to its card’s value. Each card takes one at most.")
    if rules.ties == "attacker":
        return _("Dice that add up to a card’s value or more remove it. A small die still turns a card up.")
    return _("Dice that add up to more than a card’s value remove it. A small die still turns a card up.")
