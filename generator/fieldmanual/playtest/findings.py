"""A playtest's figures in sentences. Each claim of a difference goes through `difference`, which may refuse it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, combinations

from fieldmanual.play.showing import in_words
from fieldmanual.players.intervals import Estimate, difference, exactly
from fieldmanual.players.levels import EASY, MEDIUM
from fieldmanual.players.simulation import DENIED_SHARE
from fieldmanual.playtest.cards import CardFigures, Lot
from fieldmanual.playtest.charts import Finding, Row, in_percent, with_bars, with_dots
from fieldmanual.playtest.figures import Opponent, Studied, Weaker
from fieldmanual.text.language import capitalised
from fieldmanual.text.words import decimal, listed, percent

_Sets = Sequence[Studied]
_LEVELS = {MEDIUM: "Medium", EASY: "random play"}
_WHEN = {MEDIUM: "with Medium play", EASY: "at random"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_MOST_NAMED, _MOST_PAIRS, _SELDOM = 6, 3, 0.1


def label_of(values: Mapping[str, int | str]) -> str:
    typed = {name: str(value).lower() if isinstance(value, bool) else value for name, value in values.items()}
    return " and ".join(f"{name} {value}" for name, value in typed.items())


def _with(own: Studied, sentence: str) -> str:
    return f"With {label_of(own['values'])}, {sentence}" if own["values"] else capitalised(sentence)


def _row_label(own: Studied, what: str = "") -> str:
    return capitalised(": ".join(filter(None, [label_of(own["values"]), what])))


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{rest} more"] if rest > 1 else names)


def _are(names: Sequence[str]) -> str:
    return f"{_some(names)} {'is' if len(names) == 1 else 'are'}"


def _points(share: float) -> str:
    points = max(round(abs(100 * share)), 1)
    return "one point" if points == 1 else f"{points} points"


def _value(estimate: Estimate | None) -> float:
    return estimate["value"] if estimate else 0.0


def _allowing_for(claims: int) -> list[str]:
    said = f"Of {claims:,} such ranges, one may miss the mark by luck, so only a clearer gap is named."
    return [said] if claims > 1 else []


def _between_settings(sets: _Sets, figure: Callable[[Studied], Estimate | None], more: str) -> list[str]:
    """The widest gaps. `more` is a sentence with holes for two settings."""
    pairs = list(combinations(sets, 2))
    signs = [(difference(figure(one), figure(other), len(pairs)), (one, other)) for one, other in pairs]
    clear = [pair[::sign] for sign, pair in signs if sign]
    clear.sort(key=lambda pair: _value(figure(pair[1])) - _value(figure(pair[0])))
    said = [more.format(*(label_of(each["values"]) for each in pair)) for pair in clear]
    return said[:_MOST_PAIRS] or ["These games show no difference between the settings."] if pairs else []


def _seat_shares(own: Studied) -> list[Estimate | None]:
    """Of two seats, the first says it all."""
    if own["solved"]:
        return [exactly(own["solved"]["first_player"])]
    return own["seats"] if len(own["seats"]) > 2 else own["seats"][:1]


def _alone(sets: _Sets) -> Finding:
    rows = [Row(_row_label(own) or "Best play", _seat_shares(own)[0]) for own in sets]
    shares = [in_percent(row.estimate["value"]) for row in rows if row.estimate]
    title = f"A lone player wins {listed(dict.fromkeys(shares), 'or')} of games" if shares else "No game came to an end"
    said = _between_settings(sets, lambda own: _seat_shares(own)[0], "It is won more often with {} than with {}.")
    return with_dots(Finding(title, said, "Wins of the best player."), rows)


def _seats(sets: _Sets) -> Finding:
    seats = [(own, seat, share) for own in sets for seat, share in enumerate(_seat_shares(own))]
    said, leads, rows = [], list[float](), []
    for own, seat, share in seats:
        fair, who = own["fair_share"], f"the {_ORDINALS[seat]} player"
        rows.append(Row(_row_label(own, "" if own["values"] and fair == 0.5 else _ORDINALS[seat]), share, fair))
        if share and (sign := difference(share, exactly(fair), len(seats))):
            gap = f"{_points(share['value'] - fair)} {'above' if sign > 0 else 'below'}"
            said.append(_with(own, f"{who} is about {gap} a fair share."))
            leads += [] if seat else [share["value"] - fair]
    if len(leads) == len(sets) and min(leads) * max(leads) > 0:
        least, most = _points(min(leads, key=abs)), _points(max(leads, key=abs))
        size = most if least == most else f"{least.split()[0]} to {most}"
        title = f"Going first {'is worth' if leads[0] > 0 else 'costs'} about {size}"
    elif said:
        title = "The seats are not all equal"
    else:
        title = "The seats are equal" if all(own["solved"] for own in sets) else "No seat is shown to have an edge"
    if len({own["fair_share"] for own in sets}) == 1:
        more = "The first player does better with {} than with {}."
        said += _between_settings(sets, lambda own: _seat_shares(own)[0], more)
    if len(sets) > 1 and all(own["solved"] for own in sets):
        fairest = min(sets, key=lambda own: abs(_value(_seat_shares(own)[0]) - 0.5))
        said.insert(0, f"None of these is nearer to even than {label_of(fairest['values'])}.")
    for own in (own for own in sets if own["draws"]):
        counted = "A draw counts as half a win." if own["solved"] else "Those games are left out here."
        said.append(_with(own, f"nobody won {own['draws']:,} of {own['games']:,} games. {counted}"))
    whose = "the first player" if len(rows) == len(sets) else "each player, in order of play"
    return with_dots(Finding(title, said, f"Wins of {whose}. The dashed line is a fair share."), rows)


def _name(opponent: Opponent) -> str:
    return f"“{opponent['name']}”" if opponent["is_own"] else _LEVELS[opponent["name"]]


def _skill(sets: _Sets) -> Finding:
    claims, rows, said, rewarded = sum(len(own["opponents"]) for own in sets), [], [], 0
    for own in sets:
        even, by_sign = own["even_share"], {1: list[str](), 0: [], -1: []}
        for opponent in own["opponents"]:
            label = _name(opponent) if len(own["players"]) == 1 else f"against {_name(opponent)}"
            rows.append(Row(_row_label(own, label), opponent["wins"], even and even["value"]))
            wins = opponent["wins"]
            sign = difference(wins, even, claims) if len(own["players"]) > 1 else difference(even, wins, claims)
            by_sign[sign].append(_name(opponent))
        rewarded += bool(by_sign[1])
        forms = {1: "beats {}", 0: "is not shown to differ from {}", -1: "loses to {}, so read the rest with care"}
        clauses = [forms[sign].format(listed(names)) for sign, names in by_sign.items() if names]
        said.append(_with(own, f"the best player {'; it '.join(clauses)}."))
    title = "Better play is rewarded" if rewarded else "Better play is not shown to be rewarded"
    title += " with some settings" if 0 < rewarded < len(sets) else ""
    caption = "Wins of one best player. The dashed line is a fair share."
    if len(sets[0]["players"]) == 1:
        caption = "Wins of each, alone. The dashed line is the best player’s."
    return with_dots(Finding(title, said, caption), rows)


def _lengths(sets: _Sets) -> Finding:
    said = _between_settings(sets, lambda own: own["turns"], "A game is longer with {} than with {}.")
    means = sorted(round(own["turns"]["value"]) for own in sets if own["turns"])
    title = f"The average game takes {_turns(means[0], means[-1])}" if means else "The length of a game"
    rows = [Row(_row_label(own), own["turns"]) for own in sets]
    return with_dots(Finding(title, said, "Turns in the average game."), rows, are_shares=False)


def _turns(fewest: int, most: int) -> str:
    return f"{fewest} to {most} turns" if fewest < most else "one turn" if most == 1 else f"{most} turns"


def _length(own: Studied) -> Finding:
    so_far = list(zip(accumulate(count for _, count in own["lengths"]), own["lengths"]))
    ends = [next(turns for games, (turns, _) in so_far if games >= share * own["games"]) for share in (0.1, 0.9)]
    said = []
    if turns := own["turns"]:
        said.append(f"The average is {decimal(turns['value'])} ({decimal(turns['low'])}–{decimal(turns['high'])}).")
    if own["unfinished"]:
        said.append(f"{own['unfinished']:,} games had not ended after {own['step_limit']:,} steps, and were stopped.")
    turn = "Each move is a turn." if len(own["players"]) == 1 else "A turn lasts until another player moves."
    title = _with(own, f"most games take {_turns(*ends)}")
    return with_bars(Finding(title, said, f"The share of games of each length. {turn}"), own["lengths"])


def _worth(card: CardFigures) -> Estimate | None:
    """Against the average card."""
    wins, average, sign = card["wins"], card["average"] or 0, -1 if card["lot"] == "denied" else 1
    if not wins:
        return None
    low, value, high = sorted(sign * (figure - average) for figure in (wins["low"], wins["value"], wins["high"]))
    return {"value": value, "low": low, "high": high, "samples": wins["samples"]}


def _use(card: CardFigures) -> str:
    played = card["played"]
    return f"played in {in_percent(played['value'])} of games" if played and card["played_when_offered"] else ""


def _cards(own: Studied, lot: Lot, claims: int) -> Finding:
    cards = [card for card in own["cards"] if card["lot"] == lot]
    cards.sort(key=lambda card: -_value(_worth(card)))
    strong, weak = (
        [card for card in cards if difference(_worth(card), exactly(0), claims) == sign] for sign in (1, -1)
    )
    said, title = list[str](), "no card is shown to be stronger or weaker than the average"
    for some, more in ((weak[::-1], "weaker"), (strong, "stronger")):
        if some:
            gaps = [f"{card['name']} (by {_points(_value(_worth(card)))})" for card in some]
            said.insert(0, f"{_are(gaps)} {more} than the average card.")
            title = f"{_are([card['name'] for card in some])} {more} than the average card"
    if strong and all(difference(_worth(strong[0]), _worth(other), claims) == 1 for other in cards[1:]):
        title = f"{strong[0]['name']} is the strongest card"
    said += _allowing_for(claims)
    how = "is dealt it or draws it"
    if lot == "denied":
        how = f"must do without it, and without {in_percent(DENIED_SHARE)} of the others. Lower means a stronger card"
    caption = f"Wins of a player who {how}. The dashed line is the average card."
    rows = [Row(card["name"], card["wins"], card["average"], _use(card)) for card in cards]
    return with_dots(Finding(_with(own, title), said, caption), rows)


def _little_used(own: Studied) -> Iterator[Finding]:
    said = []
    for card in own["cards"]:
        if (when := card["played_when_offered"]) and when["high"] < _SELDOM:
            said.append(f"{card['name']} is played in {in_percent(when['value'])} of the games in which it could be.")
    if unrated := [card["name"] for card in own["cards"] if not card["lot"]]:
        advice = "That needs it to be drawn into a hand, or named by a move, in more of the games."
        said.append(f"What {_are(unrated)} worth could not be measured. {advice}")
    if said:
        yield Finding(_with(own, "some cards see little play"), said)


def _kinds(own: Studied, claims: int) -> Finding:
    even, rows, helps, harms = own["even_share"], [], list[tuple[str, str]](), list[tuple[str, str]]()
    for kind in own["kinds"]:
        name, made, without = in_words(kind["name"]), kind["per_game"], kind["wins_without"]
        note = f"made {decimal(made['value'])} times a game" if made else ""
        if without and even:
            rows.append(Row(name, without, even["value"], note))
            if sign := difference(even, without, claims):
                (helps if sign > 0 else harms).append((f"“{name}”", _points(even["value"] - without["value"])))
    said = [f"Doing without {name} costs about {points}." for name, points in helps]
    said += [f"Doing without {name} gains about {points}, so the computer uses it badly." for name, points in harms]
    for kind in own["kinds"]:
        if not kind["wins_without"] and (made := kind["per_game"]):
            often = f"is made {decimal(made['value'])} times a game" if made["value"] else "is never chosen"
            said.append(f"“{in_words(kind['name'])}” {often}.")
    names, said = [name for name, _ in helps], [*said, *(_allowing_for(claims) if rows else [])]
    title = f"{_are(names)} worth having" if helps else "no kind of move is shown to be worth having"
    caption = "Wins of a player who makes that move only when it must. The dashed line is what it wins otherwise."
    return (
        with_dots(Finding(_with(own, title), said, caption), rows) if rows else Finding(_with(own, "the moves"), said)
    )


def _changes(own: Studied, weaker: Weaker, sets: int) -> Iterator[str]:
    cards = {card["name"]: _worth(card) for card in weaker["cards"] if card["lot"]}
    drawn = [card for card in own["cards"] if card["lot"] == "drawn" and card["name"] in cards]
    claims, when = sets * len(own["weaker"]) * (2 + len(drawn)), _WHEN[weaker["name"]]
    best, other = own["first_player"], weaker["first_player"]
    if best and other and difference(best, other, claims):
        who = "the first player" if len(own["players"]) > 1 else "the player"
        yield f"{who} wins {in_percent(other['value'])} {when}, and {in_percent(best['value'])} with the best play."
    best, other = own["turns"], weaker["turns"]
    if best and other and difference(best, other, claims):
        length = f"{'over ' if weaker['unfinished'] else ''}{decimal(other['value'])}"
        yield f"a game takes {length} turns {when}, and {decimal(best['value'])} with the best play."
    for sign, more in ((1, "more"), (-1, "less")):
        if names := [each["name"] for each in drawn if difference(cards[each["name"]], _worth(each), claims) == sign]:
            yield f"{_are(names)} worth {more} {when} than with the best play."


def _strength(sets: _Sets) -> Finding:
    said = [_with(own, each) for own in sets for weaker in own["weaker"] for each in _changes(own, weaker, len(sets))]
    title = "Some findings change with the players’ strength" if said else "Weaker players are not shown to change this"
    has_cards = any(card["lot"] == "drawn" for own in sets for card in own["cards"])
    compared = listed(["the share of wins", "the length", *(["the worth of each card"] if has_cards else [])])
    return Finding(
        title, [*said, f"The games were played again by Medium and by random players, to compare {compared}."]
    )


def _how_strong(own: Studied) -> str:
    if own["solved"]:
        exact = f"all {own['solved']['states']:,} states were solved, so the players are perfect"
        whose = "The first player’s" if own["players"][1:] else "The"
        return f"{exact}. {whose} chance is {percent(own['solved']['first_player'], 4)}."
    contest, error = own["roll_outs"], own["error"]
    assert contest
    rival = f"a player that tries {contest['steps']:,} random steps for each choice"
    result = f"won {in_percent(contest['share'])} of {contest['games']} games against"
    if own["method"] == "roll-outs":
        return f"the players are each {rival}, since that {result} a learned one. They make no long plans."
    off = "" if error is None else f" Their forecasts of who would win were off by about {_points(error)} on average."
    checked = f"As a rough check, {rival} {result} them; a fair share is {in_percent(1 / max(len(own['players']), 2))}."
    return f"the players learned the game by playing it, so they are not perfect.{off} {checked}"


def _players(sets: _Sets) -> Finding:
    said = [_with(own, _how_strong(own)) for own in sets]
    if any(own["players"][1:] for own in sets):
        said.append("They do not bluff, bargain or gang up, and they go only by what is in their view at the time.")
    if not all(own["has_luck"] or own["solved"] for own in sets):
        said.append("With no luck in it, many of their games are alike. People will find lines that they did not.")
    figures = [(own["lengths"], own["seats"], own["opponents"]) for own in sets]
    if len(sets) > 1 and figures.count(figures[0]) == len(sets):
        said.insert(0, "Every setting gave the very same games. Does game.py read it?")
    methods = listed(dict.fromkeys(own["method"].replace("roll-outs", "by roll-outs") for own in sets), "or")
    return Finding(f"The best play here is {methods}", said)


def findings(sets: _Sets) -> list[Finding]:
    alone, together = ([own for own in sets if (len(own["players"]) == 1) is wanted] for wanted in (True, False))
    found = [
        *([_alone(alone)] if alone else []),
        *([_seats(together)] if together else []),
        *map(_skill, filter(None, (alone, together))),
    ]
    found += [*([_lengths(sets)] if len(sets) > 1 else []), *map(_length, sets)]
    cards = sum(bool(card["lot"]) for own in sets for card in own["cards"])
    kinds = sum(bool(kind["wins_without"]) for own in sets for kind in own["kinds"])
    for own in sets:
        lots = dict.fromkeys(card["lot"] for card in own["cards"] if card["lot"])
        found += [*(_cards(own, lot, cards) for lot in lots), *_little_used(own), _kinds(own, kinds)]
    return [*found, _strength(sets), _players(sets)]


def introduction(sets: _Sets) -> str:
    games = listed(dict.fromkeys(f"{own['games']:,}" for own in sets), "or")
    sizes = sorted({len(own["players"]) for own in sets})
    table = (
        "by the best player, alone" if sizes == [1] else f"between the best players, {listed(sizes, 'or')} at a table"
    )
    each = " for each setting" if len(sets) > 1 else ""
    return (
        f"{games} games{each}, {table}, from seed {sets[0]['seed']}. Each range is a 95% interval. "
        "A point is one win in 100 games, and has nothing to do with the score."
    )
