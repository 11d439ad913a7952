"""A first game of General's Gamble: three scripted turns, played through the engine under any rules."""

from collections.abc import Iterator

from fieldmanual.api.hosts.generals_gamble.story import FATES
from fieldmanual.api.messages import Laid, Lesson, LessonCard, LessonFrame
from fieldmanual.games import cards
from fieldmanual.games.dice import Dice
from fieldmanual.games.generals_gamble import combat, engine
from fieldmanual.games.generals_gamble.combat import Card
from fieldmanual.games.generals_gamble.engine import Action, Declared, Placed, Rolled, State
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.words import counted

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
            "title": f"Turn {self.turn} of 3",
            "heading": heading,
            "say": say,
            "button": button,
            "lines": [[{"rank": c.rank, "up": c.face_up, "defense": c.defense} for c in line] for line in view.lines],
            "fallen": view.fallen,
            "dice": (),
            "defending": False,
            "wanted": None,
        }

    def _move(self, action: Action, dice: Dice, laid: Laid) -> None:
        placement = engine.spread(dice, tuple(laid["places"]), len(self.state.lines[laid["seat"]]))
        for event in (Declared(action), Rolled(dice), Placed(laid["seat"], placement)):
            self.state = engine.apply(self.state, event)

    def ask(self, action: Action, dice: Dice, laid: Laid, say: str) -> Iterator[LessonFrame]:
        yield {**self.frame("", say, "Confirm"), "dice": dice, "defending": action == "defend", "wanted": laid}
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
        say = "Each side hides a line of cards. You can see yours; they cannot. Remove all of theirs to win."
        yield self.frame("Dice against hidden cards", say, "Attack")
        places = [0] * (len(dice) - 1) + [1] if len(dice) > 1 else [0]
        yield from self.ask(
            "attack",
            dice,
            {"seat": RIVAL, "places": places},
            f"You rolled {counted(len(dice), 'die')}. They go on enemy cards, which then turn face up.",
        )
        killed, *held = self.state.strikes
        say = f"{_sum(killed.dice)} beats the {cards.spelled(killed.card.rank)}, so it falls."
        say += f" A {held[0].dice[0]} is less than the ten, so it holds, face up." if held else ""
        yield self.result(before, "Beat a card, and it falls", say, "Their turn")

    def their_attack(self, place: int, total: int, heading: str, why: str) -> Iterator[LessonFrame]:
        before, dice = self.state, dice_making(total, self.rules)
        self._move("attack", dice, {"seat": ME, "places": [place] * len(dice)})
        say = f"They put {_sum(dice)} on your {cards.spelled(_MINE[place])}. {why}"
        yield self.result(before, heading, say, "Your turn")
        self.turn += 1

    def defense(self) -> Iterator[LessonFrame]:
        rules = self.rules
        dice = tuple(max(min(rules.sides, 4) - at, 1) for at in range(rules.defense_dice))
        yield self.frame("Or defend", "On any turn you may defend instead of attacking. Try it once.", "Defend")
        places = [at if at < len(_MINE) else -1 for at in range(len(dice))]
        yield from self.ask(
            "defend",
            dice,
            {"seat": ME, "places": places},
            "A defense die adds to the value of your card. Each card takes one at most.",
        )
        seven = self.state.lines[ME][_SHIELDED]
        ends = "The die stays." if rules.defense_stays else "Now that die is used up."
        why = f"That would beat a bare seven, but your die makes it {combat.card_target(seven, rules)}. {ends}"
        yield from self.their_attack(_SHIELDED, rules.value[seven.rank] + 1, "Your defense holds", why)

    def second_attack(self) -> Iterator[LessonFrame]:
        """In place of a defense, where the rules have none."""
        before, dice = self.state, typical_roll(self.rules)
        yield from self.ask(
            "attack",
            dice,
            {"seat": RIVAL, "places": [1] * len(dice)},
            "These rules have no defense, so attack again. Try the last card.",
        )
        yield self.result(before, "Another falls", f"{_sum(dice)} beats the two.", "Their turn")
        yield from self.their_attack(
            1, self.rules.attack_dice, "Damage does not add up", "Each attack starts from nothing."
        )

    def tie(self) -> Iterator[LessonFrame]:
        before, dice, ties = self.state, dice_making(_TEN, self.rules), self.rules.ties
        yield from self.ask(
            "attack",
            dice,
            {"seat": RIVAL, "places": [0] * len(dice)},
            "What if your dice only equal a card? Put them on the first one and see.",
        )
        if self.state.phase == "roll-off":
            yield self.result(
                before,
                "A tie",
                f"{_sum(dice)} equals the ten. So you each roll one die, and the higher wins.",
                "Roll off",
            )
            self.state = engine.apply(self.state, Rolled(roll_off := (self.rules.sides, 1)))
            yield self.result(
                before, "You win the roll-off", "Your die is higher, so the ten falls.", "Go on", roll_off
            )
        else:
            fate = "falls" if self.state.strikes[0].removed else "holds"
            yield self.result(
                before, "A tie", f"{_sum(dice)} equals the ten. A tie goes to the {ties}, so it {fate}.", "Go on"
            )


def lesson(rules: GambleRules) -> Lesson:
    script = _Script(rules)
    frames = [
        *script.first_attack(),
        *script.their_attack(
            1, max(rules.attack_dice, 6), "Too low, and it holds", "It holds, but now they know what it is."
        ),
        *(script.defense() if rules.defense_dice else script.second_attack()),
        *script.tie(),
    ]
    say = f"A real game has {counted(rules.deal, 'card')} each. Picture cards show their value in the corner."
    last: LessonFrame = {**script.frame("That is the whole game", say, "Play an easy game"), "title": "Well played"}
    return {"sides": rules.sides, "frames": [*frames, last]}
