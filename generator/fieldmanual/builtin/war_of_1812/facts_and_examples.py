"""What rules.yml draws on: facts, and worked examples, played through the engine."""

from dataclasses import replace

from fieldmanual.graphics import art
from fieldmanual.graphics.art import Art
from fieldmanual.rulebook.figures import Example, Exhibit
from fieldmanual.text.language import _, pgettext

from . import game as war
from .game import SIDES, Attacked, Predicted, Rolled, State
from .host import RESULTS
from .odds import combat_table
from .settings import WarRules


def force(name: str) -> Art:
    return Art("card", "0 0 50 70", ("card", name.lower()), _(name))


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
    yank, canuck = (Exhibit(force(side)) for side in SIDES)
    after = canuck._replace(result=pgettext("tag", "Holds"), fate="holds")
    if state.phase == "over":
        after = canuck._replace(result=pgettext("tag", "Eliminated"), fate="falls")
    return Example([yank._replace(dice=tuple(rolled)), canuck], " ".join(story), [yank, after])


def examples(rules: WarRules) -> dict[str, Example | None]:
    middle = (rules.sides + 1) // 2
    return {
        "movement": Example([Exhibit(force(side)) for side in SIDES], ""),
        "roll": _example(rules, (middle,)),
        "combat": _example(rules, (rules.sides, middle)),
        "ouija": _example(replace(rules, ouija="once"), (middle,), middle),
    }


def facts(rules: WarRules) -> dict[str, object]:
    rows = (row for row in combat_table(rules.sides) if row[2])
    return {"combat": " ".join(_("On {faces}: {result}.", faces=faces, result=result) for faces, result, __ in rows)}
