"""The command's answers as plain text."""

import shlex
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from fieldmanual.players.intervals import show_mean, show_share
from fieldmanual.text.words import listed, nonzero_decimal, percent, standing

_OPTIONS_SHOWN = 6
_MOST_BARS, _LONGEST_BAR, _LONGEST_FRACTION, _LONGEST_LINE = 100, 36, 28, 60


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join(text.ljust(width) for text, width in zip(row, widths)).rstrip() for row in rows)


def _percent(exact: str) -> str:
    return percent(Fraction(exact))


def odds(answer: dict[str, Any]) -> str:
    about = f"target {answer['target']}" if "target" in answer else f"one of {answer['unseen']} unseen cards"
    lines = [f"{answer['card']}: {about}"]
    if total := answer.get("total"):
        lines.append(f"A total of {total['sum']} removes it: {_percent(total['remove'])} ({total['remove']})")
    rows = [["Dice", "Removed", "Exactly", "Win", "Roll-off", "Loss"]] + [
        [count, _percent(chance), chance, *map(_percent, answer["outcomes"][count].values())]
        for count, chance in answer["remove"].items()
    ]
    # With no roll-off, the last three columns would say nothing new.
    rolled_off = any(outcomes["roll_off"] != "0" for outcomes in answer["outcomes"].values())
    return "\n".join([*lines, "", _columns([row if rolled_off else row[:3] for row in rows])])


def _exactly(figure: str) -> str:
    if _is_approximate(figure):
        return f" (about {figure})"
    return f" ({figure})" if len(figure) <= _LONGEST_LINE else f"\nExactly {figure}"


def _is_approximate(figure: str) -> bool:
    return "." in figure


def dice(answer: dict[str, Any]) -> str:
    from fieldmanual.rolls.bins import binned

    within = f"{float(Fraction(answer.get('within', 0))):.0e}".replace("e-0", "e-")
    inexact = f"Dice explode on both sides, so this is not exact. Each chance is right to within {within}."
    if "chance" in answer:
        lines = [f"{answer['expression']}: {_percent(answer['chance'])}{_exactly(answer['chance'])}", answer["reading"]]
        return "\n".join([*lines, inexact] if "within" in answer else lines)
    chances = {int(total): Fraction(chance) for total, chance in answer["distribution"].items()}
    bars = {
        label: Fraction(sum(map(chances.__getitem__, totals))) for label, totals in binned(chances, _MOST_BARS).items()
    }
    tallest, width = max(bars.values()), max(map(len, ["Total", *bars]))
    rows = [["Total".rjust(width), "Chance", "", "Exactly"]]
    for label, chance in bars.items():
        bar = "█" * round(_LONGEST_BAR * chance / tallest)
        rows.append([label.rjust(width), percent(chance).rjust(6), bar, str(chance)])
    notes = []
    if any(map(_is_approximate, answer["distribution"].values())):
        rows, notes = [row[:3] for row in rows], [inexact]
    else:
        if any(len(exact) > _LONGEST_FRACTION for *_, exact in rows):
            rows, notes = [row[:3] for row in rows], ["The fractions are long; --json gives every one."]
        if "within" in answer:
            notes.append(f"The totals have no end. Those not listed have a chance of at most {within} in all.")
    heading = f"{answer['expression']}: mean {nonzero_decimal(Fraction(answer['mean']))}{_exactly(answer['mean'])}"
    return "\n\n".join([f"{heading}\n{answer['reading']}", _columns(rows), *notes])


def advice(answer: dict[str, Any]) -> str:
    solved, chances = answer["method"] == "solved", answer.get("chances", [])
    measured = answer.get("measured", not answer.get("rough"))
    method = "solved" if solved else "rough" if answer.get("rough") or (chances and not measured) else "estimated"

    def chance(win: float) -> str:
        return percent(win, int(solved)) if measured or win in (0, 1) else standing(win, chances or [0.5])

    lines = [answer["explanation"]]
    if "win" in answer:
        lines.append(f"Chance of winning: {chance(answer['win'])} ({method}).")
    if len(chances) > 2:
        names = ["you", *(f"opponent {number}" for number in range(1, len(chances)))]
        lines.append(f"Each player: {', '.join(f'{name} {chance(each)}' for name, each in zip(names, chances))}.")
    if options := answer.get("options"):
        rows = [
            {
                **({"Opponent": str(option["opponent"])} if "opponent" in option else {}),
                "Placement": option["summary"],
                **({f"Win ({method})": chance(option["win"])} if "win" in option else {}),
                "Cost": option["cost"],
                **{f"Kill {kills}": _percent(chance) for kills, chance in enumerate(option.get("kills", ()))},
            }
            for option in options[:_OPTIONS_SHOWN]
        ]
        lines += ["", _columns([list(rows[0]), *(list(row.values()) for row in rows)]), ""]
        if answer["searched"]:
            lines.append("There are too many placements to list, so these come from a search for the best.")
        if len(rows) < len(options):
            lines.append(f"Showing {len(rows)} of {len(options):,} placements; --json lists the rest.")
        in_turns = solved and answer.get("cost_method") == "estimate"
        lines.append(f"The costs {'in turns are estimated' if in_turns else f'are {method}'}.")
    return "\n".join(lines)


def simulation(result: dict[str, Any]) -> str:
    players, turns = result["players"], show_mean(result["turns"])
    rows = [["Wins", ", ".join(f"{name} {wins:,}" for name, wins in zip(players, result["wins"]))]]
    if len(players) == 2:
        rows.append([f"{players[0]} wins", show_share(result["win_rate"])])
    else:
        shares = enumerate(zip(players, result["win_rates"]), 1)
        rows += [[f"Player {number} ({name}) wins", show_share(share)] for number, (name, share) in shares]
        rows.append(["A fair share", percent(result["fair_share"])])
    rows += [
        ["First player wins" if len(players) == 2 else "Whoever starts wins", show_share(result["first_player"])],
        ["Turns in a game", f"over {turns}" if result["unfinished"] else turns],
        ["Unfinished", f"{result['unfinished']:,} at {result['turn_limit']:,} turns"],
    ]
    seats = "seats alternating" if len(players) == 2 else "seats rotating"
    return f"{result['games']:,} games, seed {result['seed']}, {seats}; 95% intervals.\n\n{_columns(rows)}"


def own_simulation(result: dict[str, Any]) -> str:
    players = result["players"]
    lengths = {"Turns in a game": show_mean(result["turns"]), "Moves in a game": show_mean(result["moves"])}
    rows = [[label, f"over {length}" if result["unfinished"] else length] for label, length in lengths.items()]
    if len(players) == 1:
        rows.append(["Games won", show_share(result["win_rate"])])
    else:
        rows += [
            ["First player wins", show_share(result["first_player"])],
            ["A fair share", percent(result["fair_share"])],
        ]
    if len(set(players)) > 1:
        rows.append(["Wins", ", ".join(f"{name} {wins:,}" for name, wins in zip(players, result["wins"]))])
    if result["draws"]:
        rows.append(["Nobody won", f"{result['draws']:,}"])
    if result["unfinished"]:
        rows.append(["Unfinished", f"{result['unfinished']:,} at {result['step_limit']:,} steps"])
    heading = (
        f"{result['games']:,} games of {result['title']} ({', '.join(players)}), seed {result['seed']}; 95% intervals."
    )
    lines = [heading, "", _columns(rows), "", "A turn lasts until another player moves."]
    if set(players) == {"random"}:
        usage = f"--players{' advisor' * len(players)}"
        lines.append(f"That is play at random. For the site’s computer, add {usage}. Each name is a seat.")
    elif len(set(players)) > 1:
        lines += ["", "The players take turns to go first. Under Wins, a shared win counts for each of them."]
    return "\n".join(lines)


def comparison(answer: dict[str, Any]) -> str:
    from fieldmanual.builtin.generals_gamble.studies.balance_report import report_rows

    entries = answer["files"]
    names = [entry["file"] for entry in entries] if entries[1:] else ["House rules"]
    rows = report_rows([answer["original"], *(entry["house"] for entry in entries)])
    others = [dict(zip(entry["other_measures"], entry["other_games"])) for entry in entries]
    every_measure = {measure: row for each in others for measure, row in each.items()}
    for measure, (label, how, (original, _)) in every_measure.items():
        cells = [original]
        for each in others:
            _, _, (_, changed) = each.get(measure, (label, how, (original, original)))
            cells.append(changed)
        rows.append((label, how, cells))
    table = _columns([["", "Original", *names, "Method"], *([label, *cells, how] for label, how, cells in rows)])
    about = [
        line
        for entry in entries
        for line in (
            f"{entry['file']}: {entry['title']}" if entries[1:] else entry["title"],
            *(f"  {change}" for change in entry["changes"] or ["No rule differs from the original."]),
        )
    ]
    return "\n".join([*about, "", table, "", "Intervals are 95%. Shares of wins leave out unfinished games."])


def started(folder: Path, files: Sequence[Path]) -> str:
    return f"Wrote {listed(files)}. To see it as you edit: fieldmanual serve --game {shlex.quote(str(folder))}"


def translated(path: Path, messages: int, untranslated: int, faults: Sequence[str]) -> str:
    lines = [*faults, f"{path}: {messages - untranslated:,} of {messages:,} messages are translated."]
    if untranslated:
        lines.append("Open it in Poedit, Weblate or a text editor. Whatever is left will be shown in English.")
    return "\n".join(lines)


def built(title: str, edition: str, out: Path, playable: bool = True) -> str:
    if not playable:
        return f"Built {title}, edition {edition}. Open {out / 'index.html'} to read it."
    return (
        f"Built {title}, edition {edition}. Open {out / 'index.html'} to read it; to play, serve it: "
        f"python3 -m http.server -d {shlex.quote(str(out))}"
    )
