"""General's Gamble: facts, worked examples and figures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from fieldmanual.builtin.generals_gamble import combat, engine
from fieldmanual.builtin.generals_gamble.advisor.costs import Costs, costs_are_solved
from fieldmanual.builtin.generals_gamble.advisor.solved_lines import book_for, book_name
from fieldmanual.builtin.generals_gamble.advisor.solver import defend_is_ruled_out
from fieldmanual.builtin.generals_gamble.advisor.thumb import thumb_for
from fieldmanual.builtin.generals_gamble.combat import UNKNOWN, Card, Line
from fieldmanual.builtin.generals_gamble.companion.quick_odds import companion
from fieldmanual.builtin.generals_gamble.engine import Declared, Placed, Placement, Rolled, State
from fieldmanual.builtin.generals_gamble.figures import presets
from fieldmanual.builtin.generals_gamble.figures.brief_odds import card_odds
from fieldmanual.builtin.generals_gamble.figures.charts import bar_chart
from fieldmanual.builtin.generals_gamble.host.story import FATES, strike_note
from fieldmanual.builtin.generals_gamble.lesson import dice_making, lesson, typical_roll
from fieldmanual.builtin.generals_gamble.odds.chances import Chances
from fieldmanual.builtin.generals_gamble.odds.table_workings import workings
from fieldmanual.builtin.generals_gamble.odds.tables import FACE_DOWN, gamble_tables, quick_odds
from fieldmanual.builtin.generals_gamble.position import unseen_after
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies import game_length, measures
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.files.paths import EXAMPLES, PACKAGE
from fieldmanual.games import cards
from fieldmanual.games.dice import Dice
from fieldmanual.graphics import art
from fieldmanual.players.intervals import Estimate
from fieldmanual.players.stored_studies import stored
from fieldmanual.rulebook.figures import Example, Exhibit, Extras, Figures, PlayingTime, Preset, in_minutes
from fieldmanual.tables.convolution import dice_sums
from fieldmanual.text.language import _, cached_by_language, ngettext, pgettext
from fieldmanual.text.words import listed, sentence

_MOST_DRAWN = 12
_SECONDS_TO_DEAL, _SECONDS_A_TURN = 60, 30
"""The rule source’s `timing` tells the reader of these."""


def facts(house: HouseRules) -> dict[str, Any]:
    rules = house.generals_gamble
    times = _times(stored("length", rules) or ())
    limited = rules.value[rules.highest_card] + rules.sides > rules.cap
    tie_brief = {
        "roll-off": _("A tie goes to a roll-off."),
        "attacker": _("A tie goes to the attacker."),
        "defender": _("A tie goes to the defender."),
    }[rules.ties]
    return {
        "minutes": times[0].minutes if times else None,
        "short_values": " · ".join(
            f"{cards.letter(rank)} {n}" for rank, n in rules.value.items() if not rank.isdigit()
        ),
        "unusual_kit": list(filter(None, [_unusual_deck(rules), unusual_dice(rules)])),
        "limited": limited,
        "court_values": listed(f"{cards.name(rank)} {n}" for rank, n in rules.value.items() if not rank.isdigit()),
        "tie_brief": tie_brief,
        "what_defense_does": _what_defense_does(rules, limited),
        "thumb": thumb_for(rules),
        "big_card": min((value for value in rules.value.values() if value >= thumb_for(rules).big_card), default=None),
        "stack_takes_all": (rules.attack_dice - 1) * rules.sides < thumb_for(rules).big_roll,
        "defend_ruled_out": defend_is_ruled_out(rules.deck_size, rules),
    }


def _what_defense_does(rules: GambleRules, limited: bool) -> str:
    """For the player card and the one page. The plural is that of the defense dice."""
    count, cap = rules.defense_dice, rules.cap
    if limited and rules.defense_stays:
        return ngettext(
            "It adds to one of your cards, up to {cap}, until it falls.",
            "Each adds to a different card of yours, up to {cap}, until it falls.",
            count,
            cap=cap,
        )
    if limited:
        return ngettext(
            "It adds to one of your cards, up to {cap}, for one attack.",
            "Each adds to a different card of yours, up to {cap}, for one attack.",
            count,
            cap=cap,
        )
    if rules.defense_stays:
        return ngettext(
            "It adds to one of your cards until it falls.",
            "Each adds to a different card of yours until it falls.",
            count,
        )
    return ngettext(
        "It adds to one of your cards for one attack.", "Each adds to a different card of yours for one attack.", count
    )


def unusual_dice(rules: GambleRules) -> str:
    return "" if rules.sides == GambleRules().sides else _("{sides}-sided dice", sides=rules.sides)


def _unusual_deck(rules: GambleRules) -> str:
    """Nothing for a deck as it comes from its box."""
    count = rules.decks * rules.jokers
    jokers = ngettext("one Joker", "{count:words} Jokers", count) if count else _("no Jokers")
    if rules.decks > 1:
        return ngettext("One deck, {jokers}", "{Count:words} decks, {jokers}", rules.decks, jokers=jokers)
    return "" if rules.jokers == GambleRules().jokers else sentence(jokers)


def _times(lengths: Sequence[game_length.Length]) -> list[PlayingTime]:
    def minutes(turns: Estimate | None) -> int:
        return in_minutes(_SECONDS_TO_DEAL + _SECONDS_A_TURN * turns["value"]) if turns else 0

    return [
        PlayingTime(each["players"], minutes(each["whole"]), minutes(each["short"]) if each["players"] > 2 else None)
        for each in lengths
    ]


def examples(house: HouseRules) -> dict[str, Example | None]:
    rules = house.generals_gamble
    count, sides = rules.attack_dice, rules.sides
    roll = typical_roll(rules)
    split = max(count - 1, 1)
    line = (Card("9"), Card("7", face_up=False))
    hidden = tuple(card._replace(face_up=False) for card in line)
    capped = next((rank for rank in ("K", rules.highest_card) if rules.value[rank] + sides > rules.cap), None)
    courts = [rank for rank in rules.deck if not rank.isdigit()]
    guards = [max(sides - 1 - 2 * at, 1) for at in range(rules.defense_dice)]
    return {
        "attack-dice": Example([Exhibit(art.die(face, sides)) for face in roll], ""),
        "defense-dice": Example([Exhibit(art.die(face, sides, defending=True)) for face in guards], ""),
        "outcomes": _outcomes(rules),
        "worth": Example([Exhibit(art.card(rank), result=str(rules.value[rank])) for rank in courts], ""),
        "deal": Example([Exhibit(art.card(UNKNOWN))] * min(rules.deal, _MOST_DRAWN), ""),
        "opening": attack_example(rules, hidden, (roll[:split], roll[split:])),
        "values": Example([exhibit(rules, Card(rank)) for rank in courts], ""),
        "defending": _defending(rules) if rules.defense_dice else None,
        "attack": attack_example(rules, line, (roll[:split], roll[split:])),
        "tie": attack_example(rules, (Card("10"),), (dice_making(10, rules),)),
        "equal": attack_example(rules, (Card("10"),), (dice_making(10, rules),))._replace(after=()),
        "defense": attack_example(rules, (Card("7", True, min(4, sides)),), (dice_making(9, rules),)),
        "cap": attack_example(rules, (Card(capped, True, sides),), (dice_making(rules.cap, rules),))
        if capped
        else None,
    }


def attack_example(rules: GambleRules, line: Line, placement: Placement) -> Example:
    dice = sum(placement, ())
    state = State(rules, False, ((Card("2"),), line), ((), ()), "declare")
    for event in (Declared("attack"), Rolled(dice), Placed(1, placement)):
        state = engine.apply(state, event)
    story = [_("You roll {dice}.", dice=listed(dice))]
    for strike in state.strikes:
        if not strike.card.face_up:
            story.append(_("The face-down card turns up as {card}.", card=cards.a_card(strike.card.rank)))
        story.append(strike_note(strike, state).text)
    while state.phase == "roll-off":
        state = engine.apply(state, Rolled((rules.sides, 1)))
        story.append(_("You roll {die} and the defender 1, so it falls.", die=rules.sides))
    if line[0].defense and state.lines[1]:
        story.append(_("Its defense die stays.") if state.lines[1][0].defense else _("Its defense die comes off."))
    before = [exhibit(rules, card, on) for card, on in zip(line, placement)]
    after = []
    for strike in state.strikes:
        left = strike.card._replace(face_up=True) if strike.removed else combat.survivor(strike.card, rules)
        fate = FATES[strike.removed]
        after.append(
            exhibit(rules, left)._replace(
                result=pgettext("tag", "Falls") if strike.removed else pgettext("tag", "Holds"), fate=fate
            )
        )
    return Example(before, " ".join(story), after)


def exhibit(rules: GambleRules, card: Card, dice: Dice = (), result: str = "") -> Exhibit:
    face = art.card(card.rank, value=rules.value[card.rank]) if card.face_up else art.card(UNKNOWN)
    guard = (art.die(card.defense, rules.sides, defending=True),) if card.defense else ()
    return Exhibit(face, guard + tuple(art.die(die, rules.sides) for die in dice), result)


def _outcomes(rules: GambleRules) -> Example:
    """Three attacks on a nine."""
    shown = []
    for case, total in (
        (pgettext("tag: the total", "Higher"), 10),
        (pgettext("tag: the total", "Equal"), 9),
        (pgettext("tag: the total", "Lower"), 8),
    ):
        attack = attack_example(rules, (Card("9"),), (dice_making(total, rules),))
        (before,), (after,) = attack.exhibits, attack.after
        if combat.verdict(total, 9, rules) == combat.ROLL_OFF:
            after = after._replace(result=pgettext("tag", "Roll off"), fate="")
        shown.append(before._replace(case=case, result=after.result, fate=after.fate))
    return Example(shown, "")


def _defending(rules: GambleRules) -> Example:
    line, die = (Card("7"), Card("Q")), min(4, rules.sides)
    state = engine.report_defense(State(rules, False, (line, line), ((), ()), "declare"), {0: die})

    def tagged(card: Card) -> Exhibit:
        target = combat.card_target(card, rules)
        is_enough = combat.verdict(target, target, rules) == combat.REMOVED
        return exhibit(
            rules,
            card,
            result=pgettext("tag", "Reach {target}", target=target)
            if is_enough
            else pgettext("tag", "Beat {target}", target=target),
        )

    return Example([tagged(line[0])], "", [tagged(state.lines[0][0])])


def _counted(house: HouseRules, chances: Chances) -> Figures:
    rules = house.generals_gamble
    tables = {table.id: table for table in gamble_tables(chances)}
    names = {
        **facts(house),
        "table": tables,
        "values": [(art.card(rank), rank, value) for rank, value in rules.value.items()],
        "charts": [
            bar_chart(sentence(ngettext("one die", "{count:words} dice", count)), ways)
            for count, ways in chances.ways.items()
        ],
    }
    return Figures(
        tables=list(tables.values()),
        cheat_tables=[tables["remove"], tables.get("defense", tables[f"split-{rules.attack_dice}"])],
        leading=[name for name in ("remove", "face-down", "defense") if name in tables],
        card_odds=card_odds(chances),
        times=_times(stored("length", rules) or ()),
        emblem=[art.card("K", value=rules.value["K"]), art.card(UNKNOWN)],
        hand=[art.card(UNKNOWN), art.card("9"), art.card("K", value=rules.value["K"])],
        toss=[art.die(face, rules.sides) for face in typical_roll(rules)[:3]],
        worked=True,
        data={
            "quick-odds": quick_odds(chances),
            "companion": companion(rules, book_for(rules)),
            "lesson": lesson(rules),
        },
        names=names,
    )


def light_figures(house: HouseRules) -> Figures:
    return _counted(house, Chances(house.generals_gamble))


@cached_by_language
def variant_figures(house: HouseRules) -> Figures:
    rules = house.generals_gamble
    found = _counted(house, Chances(rules, dice_sums))
    worked = {f"working-{table.id}": workings(rules, table) for table in found.tables}
    return replace(found, data={**found.data, **worked})


@cached_by_language
def figures(house: HouseRules) -> Figures:
    # Late: it needs NumPy.
    from fieldmanual.builtin.generals_gamble.figures.openings import book_pages, edition_book, openings, usual_openings

    rules, found = house.generals_gamble, variant_figures(house)
    costs = Costs(rules, unseen_after((), rules))
    names = {
        **found.names,
        "costs": [(cards.name(rank), costs.of_card(Card(rank))) for rank in rules.deck]
        + [(_(FACE_DOWN), costs.of_card(Card(UNKNOWN, False)))],
        "study_uses_book": book_for(rules) is not None,
        "costs_solved": costs_are_solved(rules),
        "study": _strategy_study(rules),
        "book_name": book_name(rules) if edition_book(rules) else "",
        "openings": openings(rules),
        "usual_openings": usual_openings(openings(rules)),
        "questions": stored("questions", rules),
        "at_tables": stored("tables", rules),
        "forecast_error": stored("forecast", rules),
        "lasting_error": stored("lasting", rules),
        "calibration": stored("calibration", rules),
        "defend_proof": stored("defend", rules),
    }
    times = found.times or _times(_sampled_lengths(rules))
    data = {**found.data, "companion": companion(rules, edition_book(rules))}
    return replace(found, times=times, files=book_pages(rules), names=names, data=data)


@lru_cache(maxsize=4)
def _strategy_study(rules: GambleRules) -> object:
    return stored("strategy", rules) or measures.strategy(rules, measures.SAMPLE)


@lru_cache(maxsize=4)
def _sampled_lengths(rules: GambleRules) -> list[game_length.Length]:
    return game_length.lengths(rules, measures.SAMPLE)


def _model_files() -> dict[str, bytes]:
    """By the path at which the package looks for them."""
    paths = sorted(PACKAGE.glob("strategy/gamble/models/*.json"))
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def extras(house: HouseRules) -> Extras:
    from fieldmanual.builtin.generals_gamble.figures.openings import book_files, engine_books  # Late: it needs NumPy.

    rules = house.generals_gamble
    return Extras(
        presets=cast(list[Preset], presets.examples()),
        pages={"balance.md": presets.trade_offs(rules)},
        files={f"examples/{path.name}": path.read_bytes() for path in EXAMPLES.glob("*.toml")},
        engine_files=book_files(engine_books(rules)) | _model_files(),
    )
