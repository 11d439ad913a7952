"""How often each card is played, and what it is worth.

A card's worth is never read from who chose to play it, since those who are ahead choose differently. It is read from
luck: who happened to be dealt it, or who was picked at random to do without it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple, TypedDict

from fieldmanual.players import intervals
from fieldmanual.players.intervals import Estimate, Z
from fieldmanual.players.simulation import Outcome, shares_with_draws

_FEWEST_GAMES = 30
"""With fewer, an interval could not be trusted."""
Lot = Literal["drawn", "denied"]


class CardFigures(TypedDict):
    name: str
    played: Estimate | None
    """The share of games in which a move named it."""
    played_when_offered: Estimate | None
    lot: Lot | None
    wins: Estimate | None
    """Of a player who drew it, or was denied it. The interval is that of its difference from the average card."""
    average: float | None


class Wins(NamedTuple):
    by_card: dict[str, Estimate]
    average: float


def wins_by_card(games: Sequence[Outcome], lot: Lot) -> Wins:
    """The cards of one game share its result, so games are what is counted."""
    lots = [game.denied if lot == "denied" else game.tally.drawn if game.tally else [] for game in games]
    results = [[(card, shares_with_draws(game)[player]) for card, player in own] for game, own in zip(games, lots)]
    total = sum(map(len, results))
    average = sum(share for own in results for _, share in own) / max(total, 1)
    spread = sum((share - average) ** 2 for own in results for _, share in own) / max(total, 1)
    # What each game adds to the error of the average.
    pulls = [sum(share - average for _, share in own) / max(total, 1) for own in results]
    all_pulls = sum(pull * pull for pull in pulls)
    seen: defaultdict[str, defaultdict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number, own in enumerate(results):
        for card, share in own:
            seen[card][number].append(share)

    def estimate(by_game: dict[int, list[float]]) -> Estimate:
        count = sum(map(len, by_game.values()))
        value, variance = sum(map(sum, by_game.values())) / count, all_pulls
        for number, shares in by_game.items():
            variance += ((sum(shares) - value * len(shares)) / count - pulls[number]) ** 2 - pulls[number] ** 2
        # A card that happens always to win must not seem to have no error.
        margin = Z * sqrt(max(variance, spread * (1 / count - 1 / total) / 2, 0))
        return {"value": value, "low": value - margin, "high": value + margin, "samples": len(by_game)}

    return Wins({card: estimate(own) for card, own in seen.items() if len(own) >= _FEWEST_GAMES}, average)


def never_drawn(games: Sequence[Outcome]) -> list[str]:
    """Those that moves named, such as the cards of a market."""
    tallies = [game.tally for game in games if game.tally]
    return sorted(
        {card for each in tallies for card in each.offered} - {card for each in tallies for card, _ in each.drawn}
    )


def card_figures(own: Sequence[str], games: Sequence[Outcome], denials: Sequence[Outcome]) -> list[CardFigures]:
    """`own` are those of the spreadsheet, which are listed even if they never turned up."""
    tallies = [game.tally for game in games if game.tally]
    offered, played = Counter[str](), Counter[str]()
    for each in tallies:
        offered.update(each.offered)
        played.update(each.played)
    by_lot: dict[Lot, Wins] = {"drawn": wins_by_card(games, "drawn"), "denied": wins_by_card(denials, "denied")}

    def figures(card: str) -> CardFigures:
        lot = next((lot for lot, wins in by_lot.items() if card in wins.by_card), None)
        return CardFigures(
            name=card,
            played=intervals.share_of(played[card], len(games)),
            played_when_offered=intervals.share_of(played[card], offered[card]),
            lot=lot,
            wins=by_lot[lot].by_card[card] if lot else None,
            average=by_lot[lot].average if lot else None,
        )

    return list(map(figures, dict.fromkeys([*own, *sorted({*offered, *by_lot["drawn"].by_card})])))
