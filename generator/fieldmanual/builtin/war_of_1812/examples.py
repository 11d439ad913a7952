"""The worked examples, played through the engine."""

from dataclasses import replace

from fieldmanual.builtin.war_of_1812 import game as war
from fieldmanual.builtin.war_of_1812.game import SIDES, Attacked, Predicted, Rolled, State
from fieldmanual.builtin.war_of_1812.host import RESULTS
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.graphics import art
from fieldmanual.rulebook.figures import Example, Exhibit
from fieldmanual.text.language import _, pgettext


def _example(rules: WarRules, faces: tuple[int, ...], prediction: int = 0) -> Example:
    state, story, rolled = State(rules, "attack"), [], []
    if prediction:
        state = war.apply(state._replace(phase="predict"), Predicted(prediction))
        story.append(_("The board predicts {die}.", die=prediction))
    for face in faces:
        if state.phase == "attack":
            state = war.apply(war.apply(state, Attacked()), Rolled(face))
            rolled.append(art.die(face, rules.sides))
            story += [_("YankForce rolls {die}.", die=face), _(RESULTS[state.result].text)]
    yank, canuck = (Exhibit(art.force(side)) for side in SIDES)
    after = (
        canuck._replace(result=pgettext("tag", "Eliminated"), fate="falls")
        if state.phase == "over"
        else canuck._replace(result=pgettext("tag", "Holds"), fate="holds")
    )
    return Example([yank._replace(dice=tuple(rolled)), canuck], " ".join(story), [yank, after])


def examples(rules: WarRules) -> dict[str, Example | None]:
    middle = (rules.sides + 1) // 2
    return {
        "movement": Example([Exhibit(art.force(side)) for side in SIDES], ""),
        "roll": _example(rules, (middle,)),
        "combat": _example(rules, (rules.sides, middle)),
        "ouija": _example(replace(rules, ouija="once"), (middle,), middle),
    }
