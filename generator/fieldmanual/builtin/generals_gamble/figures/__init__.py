"""The figures that the rules alone decide."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import sum_counts
from fieldmanual.graphics import art
from fieldmanual.players.stored_studies import stored
from fieldmanual.rulebook.figures import Figures
from fieldmanual.text.language import _, capitalised, ngettext
from fieldmanual.text.words import labelled, percent

from ..advisor.book import book_for
from ..companion.quick_odds import companion
from ..facts_and_examples import facts, playing_times
from ..lesson import lesson, typical_roll
from ..odds.chances import Chances, SumCounts
from ..odds.tables import gamble_tables, quick_odds
from ..settings import GambleRules
from .brief_odds import card_odds


def figures(rules: GambleRules, counts: SumCounts = sum_counts) -> Figures:
    chances = Chances(rules, counts)
    tables = {table.id: table for table in gamble_tables(chances)}
    names = {
        **facts(rules),
        "table": tables,
        "values": [(art.card(rank), rank, value) for rank, value in rules.value.items()],
        "charts": [
            bar_chart(capitalised(ngettext("one die", "{count:words} dice", count)), ways)
            for count, ways in chances.ways.items()
        ],
    }
    return Figures(
        tables=list(tables.values()),
        cheat_tables=[tables["remove"], tables.get("defense", tables[f"split-{rules.attack_dice}"])],
        leading=[name for name in ("remove", "face-down", "defense") if name in tables],
        card_odds=card_odds(chances),
        times=playing_times(stored("length", rules) or ()),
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


_WIDTH, _HEIGHT, _MOST_LABELS = 300, 80, 16


def bar_chart(title: str, ways: Sequence[int]) -> dict[str, object]:
    """The distribution of a dice total, from the ways to roll each."""
    totals = [total for total, count in enumerate(ways) if count]
    pitch, peak, every = _WIDTH / len(totals), max(ways), ceil(len(totals) / _MOST_LABELS)
    likeliest = [total for total in totals if ways[total] == peak]
    chance = percent(Fraction(peak, sum(ways)))
    if len(likeliest) > 1:
        reading = _(
            "Likeliest: {fewest} to {most}, at {chance} each.", fewest=likeliest[0], most=likeliest[-1], chance=chance
        )
    else:
        reading = _("Likeliest: {total}, at {chance}.", total=likeliest[0], chance=chance)
    return {
        "title": title,
        "reading": reading,
        "bars": [
            {
                "x": round((at + 0.1) * pitch, 2),
                "middle": round((at + 0.5) * pitch, 2),
                "width": round(0.8 * pitch, 2),
                "y": round(_HEIGHT * (1 - ways[total] / peak), 2),
                "height": round(_HEIGHT * ways[total] / peak, 2),
                "label": total if at % every == 0 else "",
                "tip": labelled(str(total), percent(Fraction(ways[total], sum(ways)))),
            }
            for at, total in enumerate(totals)
        ],
    }
