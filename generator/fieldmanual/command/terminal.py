"""The command's answers as plain text."""

import shlex
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from textwrap import fill, indent
from typing import Any

from fieldmanual.command.columns import columns
from fieldmanual.players.intervals import show_mean, show_share
from fieldmanual.text.words import listed, percent

_WIDTH = 100


def exact_percent(exact: str) -> str:
    return percent(Fraction(exact))


def _method(result: dict[str, Any]) -> str:
    if not result["solved"]:
        return (
            "The advisor has learned the game." if result["method"] == "learned" else "The advisor plays by roll-outs."
        )
    chance = percent(result["solved"]["first_player"], 4)
    if len(result["players"]) == 1:
        return f"It is solved. Under best play, the chance is {chance}."
    return f"It is solved. Under best play, the first player’s chance is {chance}, with a draw as half."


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
    turn = "Each move is a turn." if len(players) == 1 else "A turn lasts until another player moves."
    lines = [heading, "", columns(rows), "", turn]
    if result["solved"] or "advisor" in players:
        lines.append(_method(result))
    if set(players) == {"random"}:
        usage = f"--players{' advisor' * len(players)}"
        lines.append(f"That is play at random. For the site’s computer, add {usage}. Each name is a seat.")
    elif len(set(players)) > 1:
        lines += ["", "The players take turns to go first. Under Wins, a shared win counts for each of them."]
    return "\n".join(lines)


def playtest(result: dict[str, Any], report: Path | None) -> str:
    from fieldmanual.playtest.findings import findings, introduction  # Late: no other command needs them.

    parts = [fill(f"{result['title']}: {introduction(result['settings'])}", _WIDTH)]
    for title, sentences, caption, dots, *_ in findings(result["settings"]):
        lines = [fill(sentence, _WIDTH) for sentence in sentences]
        if dots:
            # A caption's first sentence says what the figures are, and the rest is about the drawing.
            heading = caption.partition(". ")[0].rstrip(".")
            rows = columns([[dot.label, dot.figure, f"({dot.interval})", dot.note] for dot in dots])
            lines += [fill(f"{heading}:", _WIDTH), indent(rows, "  ")]
        parts.append("\n".join([title, indent("\n".join(lines), "  ")]))
    parts.append(f"The charts are in {report}." if report else "For charts, add --report report.html.")
    return "\n\n".join(parts)


def started(folder: Path, files: Sequence[Path]) -> str:
    return f"Wrote {listed(files)}. To see it as you edit: fieldmanual serve --game {shlex.quote(str(folder))}"


def translated(path: Path, messages: int, untranslated: int, faults: Sequence[str]) -> str:
    lines = [*faults, f"{path}: {messages - untranslated:,} of {messages:,} messages are translated."]
    if untranslated:
        lines.append("Open it in Poedit, Weblate or a text editor. Whatever is left will be shown in English.")
    return "\n".join(lines)


def built(title: str, edition: str, out: Path, playable: bool = True, has_ask: bool = False) -> str:
    serving = (
        f"; to {'play' if playable else 'ask the odds'}, serve it: python3 -m http.server -d {shlex.quote(str(out))}"
    )
    to_play = serving if playable or has_ask else "."
    return f"Built {title}, edition {edition}. Open {out / 'index.html'} to read it{to_play}"
