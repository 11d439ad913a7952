"""A first game of General's Gamble: three scripted turns, played through the engine under any rules."""

from collections.abc import Iterator

from fieldmanual.games import cards
from fieldmanual.games.dice import Dice
from fieldmanual.text.language import _, ngettext, pgettext

from . import combat, engine
from .advisor.typed_table import gap_data
from .combat import Card
from .engine import Action, Declared, Placed, Rolled, State
from .host.story import FATES
from .messages import Laid, Lesson, LessonCard, LessonFrame
from .settings import GambleRules

ME, RIVAL = 0, 1
_MINE = ("7", "10", "4")
_SHIELDED = 0
"""The place of my seven, which is defended and then attacked."""
_TEN = 10
"""The highest card whose value no house rule can change, and which every legal set of dice can reach."""


def typical_roll(rules: GambleRules) -> Dice:
    """6, 4, 2."""
    return tuple(max(rules.sides - step * rules.sides // rules.attack_dice, 1) for step in range(rules.attack_dice))


def dice_making(total: int, rules: GambleRules) -> Dice:
    """As near to the total as the dice can get."""
    each, extra = divmod(min(total, rules.best_roll), rules.attack_dice)
    return tuple(each + (die < extra) for die in range(rules.attack_dice))


def _sum(dice: Dice) -> str:
    return f"{' + '.join(map(str, dice))} = {sum(dice)}" if len(dice) > 1 else str(dice[0])


class _Script:
    def __init__(self, rules: GambleRules) -> None:
        self.rules, self.turn = rules, 1
        # All but one die make the first kill, and the last turns up a ten.
        *big, spare = typical_roll(rules) if rules.attack_dice > 1 else (rules.sides, 0)
        self.opening = (*big, min(spare, _TEN - 1))[: rules.attack_dice]
        theirs = (str(min(sum(big) - 1, _TEN - 1)), str(_TEN), "2")
        lines = tuple(tuple(Card(rank, False) for rank in ranks) for ranks in (_MINE, theirs))
        self.state = State(rules, False, lines, ((), ()), "declare")

    def frame(self, heading: str, say: str, button: str, state: State | None = None) -> LessonFrame:
        view = engine.view(state or self.state, ME)
        return {
            "title": _("Turn {turn} of 3", turn=self.turn),
            "heading": heading,
            "say": say,
            "button": button,
            "lines": [[{"rank": c.rank, "up": c.face_up, "defense": c.defense} for c in line] for line in view.lines],
            "fallen": view.fallen,
            "gaps": gap_data(view),
            "dice": (),
            "defending": False,
            "wanted": None,
        }

    def _move(self, action: Action, dice: Dice, laid: Laid) -> None:
        placement = engine.spread(dice, tuple(laid["places"]), len(self.state.lines[laid["seat"]]))
        for event in (Declared(action), Rolled(dice), Placed(laid["seat"], placement)):
            self.state = engine.apply(self.state, event)

    def ask(self, action: Action, dice: Dice, laid: Laid, say: str) -> Iterator[LessonFrame]:
        yield {**self.frame("", say, _("Confirm")), "dice": dice, "defending": action == "defend", "wanted": laid}
        self._move(action, dice, laid)

    def result(self, before: State, heading: str, say: str, button: str, roll_off: Dice = ()) -> LessonFrame:
        """The last attack, on the cards as they stood."""
        frame = self.frame(heading, say, button, before)
        for strike in self.state.strikes:
            shown: LessonCard = {
                "rank": strike.card.rank,
                "up": True,
                "defense": strike.card.defense,
                "fate": FATES[strike.removed],
                "lying": strike.dice,
                "turned": not strike.card.face_up and not roll_off,
            }
            frame["lines"][self.state.attacked][strike.place] = shown
        frame["dice"] = roll_off
        return frame

    def first_attack(self) -> Iterator[LessonFrame]:
        before, dice = self.state, self.opening
        say = _("Each side hides a line of cards. You can see yours; they cannot. Remove all of theirs to win.")
        yield self.frame(_("Dice against hidden cards"), say, pgettext("button", "Attack"))
        places = [0] * (len(dice) - 1) + [1] if len(dice) > 1 else [0]
        say = ngettext(
            "You rolled one die. It goes on an enemy card, which then turns face up.",
            "You rolled {count:words} dice. They go on enemy cards, which then turn face up.",
            len(dice),
        )
        yield from self.ask("attack", dice, {"seat": RIVAL, "places": places}, say)
        killed, *held = self.state.strikes
        say = _("{sum} beats {card}, so it falls.", sum=_sum(killed.dice), card=cards.the_card(killed.card.rank))
        if held:
            say += " " + _("A {die} is too low, so the ten holds, face up.", die=held[0].dice[0])
        yield self.result(before, _("Beat a card, and it falls"), say, _("Their turn"))

    def their_attack(self, place: int, total: int, heading: str, why: str) -> Iterator[LessonFrame]:
        before, dice = self.state, dice_making(total, self.rules)
        self._move("attack", dice, {"seat": ME, "places": [place] * len(dice)})
        say = " ".join([_("They put {sum} on {card}.", sum=_sum(dice), card=cards.your_card(_MINE[place])), why])
        yield self.result(before, heading, say, _("Your turn"))
        self.turn += 1

    def defense(self) -> Iterator[LessonFrame]:
        rules = self.rules
        dice = tuple(max(min(rules.sides, 4) - at, 1) for at in range(rules.defense_dice))
        say = _("On any turn you may defend instead of attacking. Try it once.")
        yield self.frame(_("Or defend"), say, pgettext("button", "Defend"))
        places = [at if at < len(_MINE) else -1 for at in range(len(dice))]
        say = _("A defense die adds to the value of your card. Each card takes one at most.")
        yield from self.ask("defend", dice, {"seat": ME, "places": places}, say)
        seven = self.state.lines[ME][_SHIELDED]
        ends = _("The die stays.") if rules.defense_stays else _("Now that die is used up.")
        target = combat.card_target(seven, rules)
        why = " ".join(
            [_("That would beat a plain seven, but your defense die makes it worth {target}.", target=target), ends]
        )
        yield from self.their_attack(_SHIELDED, rules.value[seven.rank] + 1, _("Your defense holds"), why)

    def second_attack(self) -> Iterator[LessonFrame]:
        """In place of a defense, where the rules have none."""
        before, dice = self.state, typical_roll(self.rules)
        say = _("These rules have no defense, so attack again. Try the last card.")
        yield from self.ask("attack", dice, {"seat": RIVAL, "places": [1] * len(dice)}, say)
        yield self.result(before, _("Another falls"), _("{sum} beats the two.", sum=_sum(dice)), _("Their turn"))
        why = _("Each attack starts from nothing.")
        yield from self.their_attack(1, self.rules.attack_dice, _("Damage does not add up"), why)

    def tie(self) -> Iterator[LessonFrame]:
        before, dice = self.state, dice_making(_TEN, self.rules)
        say = _("What if your dice only equal a card? Put them on the ten and see.")
        yield from self.ask("attack", dice, {"seat": RIVAL, "places": [0] * len(dice)}, say)
        if self.state.phase == "roll-off":
            say = _("{sum} equals the ten. So you each roll one die, and the higher wins.", sum=_sum(dice))
            yield self.result(before, _("A tie"), say, pgettext("button", "Roll off"))
            self.state = engine.apply(self.state, Rolled(roll_off := (self.rules.sides, 1)))
            say = _("Your die is higher, so the ten falls.")
            yield self.result(before, _("You win the roll-off"), say, _("Go on"), roll_off)
        elif self.state.strikes[0].removed:
            say = _("{sum} equals the ten. A tie goes to the attacker, so it falls.", sum=_sum(dice))
            yield self.result(before, _("A tie"), say, _("Go on"))
        else:
            say = _("{sum} equals the ten. A tie goes to the defender, so it holds.", sum=_sum(dice))
            yield self.result(before, _("A tie"), say, _("Go on"))


def lesson(rules: GambleRules) -> Lesson:
    script = _Script(rules)
    frames = [
        *script.first_attack(),
        *script.their_attack(
            1, max(rules.attack_dice, 6), _("Too low, and it holds"), _("It holds, but now they know what it is.")
        ),
        *(script.defense() if rules.defense_dice else script.second_attack()),
        *script.tie(),
    ]
    say = ngettext(
        "A real game has one card each. Picture cards show their value in the corner.",
        "A real game has {count:words} cards each. Picture cards show their value in the corner.",
        rules.deal,
    )
    last = script.frame(_("That is the whole game"), say, _("Play an easy game"))
    return {"sides": rules.sides, "frames": [*frames, {**last, "title": _("Well played")}]}
