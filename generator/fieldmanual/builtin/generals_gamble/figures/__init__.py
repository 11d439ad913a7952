"""The figures that the rules alone decide."""

from fieldmanual.builtin.generals_gamble.advisor.book import book_for
from fieldmanual.builtin.generals_gamble.companion.quick_odds import companion
from fieldmanual.builtin.generals_gamble.facts import facts, playing_times
from fieldmanual.builtin.generals_gamble.figures.brief_odds import card_odds
from fieldmanual.builtin.generals_gamble.figures.dice_chart import bar_chart
from fieldmanual.builtin.generals_gamble.lesson import lesson, typical_roll
from fieldmanual.builtin.generals_gamble.odds.chances import Chances, SumCounts
from fieldmanual.builtin.generals_gamble.odds.tables import gamble_tables, quick_odds
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import sum_counts
from fieldmanual.graphics import art
from fieldmanual.players.stored_studies import stored
from fieldmanual.rulebook.figures import Figures
from fieldmanual.text.language import ngettext
from fieldmanual.text.words import sentence


def figures(rules: GambleRules, counts: SumCounts = sum_counts) -> Figures:
    chances = Chances(rules, counts)
    tables = {table.id: table for table in gamble_tables(chances)}
    names = {
        **facts(rules),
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
