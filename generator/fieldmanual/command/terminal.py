"""The command's answers as plain text."""

import shlex
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from fieldmanual.players.intervals import show_mean, show_share
from fieldmanual.text.words import listed, nonzero_decimal, percent

_MOST_BARS, _LONGEST_BAR, _LONGEST_FRACTION, _LONGEST_LINE = 100, 36, 28, 60


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join(text.ljust(width) for text, width in zip(row, widths)).rstrip() for row in rows)


def exact_percent(exact: str) -> str:
    return percent(Fraction(exact))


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
        chance = answer["chance"]
        lines = [f"{answer['expression']}: {exact_percent(chance)}{_exactly(chance)}", answer["reading"]]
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
    return "\n\n".join([f"{heading}\n{answer['reading']}", columns(rows), *notes])


def simulation(result: dict[str, Any]) -> str:
    players = result["players"]
    lengths = {"Turns in a game": show_mean(result["turns"]), "Moves in a game": show_mean(result["moves"])}
    rows = [[label, f"over {length}" if result["unfinished"] else length] for label, length in lengths.items()]
    if len(players) == 1:
        rows.append(["Games won", show_share(result["win_rate"])])
    else:
        rows.append(["First player wins", show_share(result["first_player"])])
        rows.append(["A fair share", percent(result["fair_share"])])
    if len(set(players)) > 1:
        rows.append(["Wins", ", ".join(f"{name} {wins:,}" for name, wins in zip(players, result["wins"]))])
    if result["draws"]:
        rows.append(["Nobody won", f"{result['draws']:,}"])
    if result["unfinished"]:
        rows.append(["Unfinished", f"{result['unfinished']:,} at {result['step_limit']:,} steps"])
    heading = (
        f"{result['games']:,} games of {result['title']} ({', '.join(players)}), seed {result['seed']}; 95% intervals."
    )
    lines = [heading, "", columns(rows), "", "A turn lasts until another player moves."]
    if set(players) == {"random"}:
        usage = f"--players{' advisor' * len(players)}"
        lines.append(f"That is play at random. For the site’s computer, add {usage}. Each name is a seat.")
    elif len(set(players)) > 1:
        lines += ["", "The players take turns to go first. Under Wins, a shared win counts for each of them."]
    return "\n".join(lines)


def started(folder: Path, files: Sequence[Path]) -> str:
    return f"Wrote {listed(files)}. To see it as you edit: fieldmanual serve --game {shlex.quote(str(folder))}"


def translated(path: Path, messages: int, untranslated: int, faults: Sequence[str]) -> str:
    lines = [*faults, f"{path}: {messages - untranslated:,} of {messages:,} messages are translated."]
    if untranslated:
        lines.append("Open it in Poedit, Weblate or a text editor. Whatever is left will be shown in English.")
    return "\n".join(lines)


def built(title: str, edition: str, out: Path, playable: bool = True) -> str:
    to_play = f"; to play, serve it: python3 -m http.server -d {shlex.quote(str(out))}" if playable else "."
    return f"Built {title}, edition {edition}. Open {out / 'index.html'} to read it{to_play}"
