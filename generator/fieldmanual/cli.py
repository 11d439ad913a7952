"""The `fieldmanual` command."""

import argparse
import atexit
import codecs
import gc
import io
import json
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

import fieldmanual
from fieldmanual.command.stopping import stoppable
from fieldmanual.edition.notice import Notice

_STAND_INS = {"−": "-", "–": "-", "—": "-", "±": "+/-", "’": "'", "“": '"', "”": '"', "…": "...", "∞": "endless"}
_STAND_INS["█"] = "#"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if "EXPRESSION" in message:
            message += '. If it begins with a minus, put -- before it: fieldmanual dice -- "-1 + d4"'
        if "argument --players" in message:
            message += ". Name one for each seat, as in --players random random"
        raise ValueError(f"{self.prog}: {message}")


def _joined(words: list[str] | None) -> str | None:
    """Cards and dice may be typed with or without quotes round them."""
    return None if words is None else " ".join(words)


def _show(arguments: argparse.Namespace, answer: dict[str, Any], as_text: Callable[[dict[str, Any]], str]) -> None:
    print(json.dumps(answer) if arguments.json else as_text(answer))


# Each command imports late, so that it waits for nothing that only another needs.


def _odds(given: argparse.Namespace) -> None:
    from fieldmanual.builtin.generals_gamble.commands.terminal import odds

    gone, mine, card = _joined(given.gone), _joined(given.mine), " ".join(given.card)
    _show(given, fieldmanual.odds(card, total=given.total, gone=gone, mine=mine, rules=given.rules), odds)


def _advise(given: argparse.Namespace) -> None:
    from fieldmanual.builtin.generals_gamble.commands.terminal import advice

    enemies = [" ".join(line) for line in given.enemy]
    typed = {name: _joined(getattr(given, name)) for name in ("roll", "defend", "mine", "gone")}
    _show(given, fieldmanual.advise(enemies, rules=given.rules, short=given.short, **typed), advice)


def _dice(given: argparse.Namespace) -> None:
    from fieldmanual.command.dice_text import dice_text

    answer = fieldmanual.dice(
        " ".join(given.expression), rules=given.rules, game=given.game, rolled=_joined(given.rolled)
    )
    _show(given, answer, dice_text)


def _simulate(given: argparse.Namespace) -> None:
    from fieldmanual.command import terminal

    options = {name: getattr(given, name) for name in ("games", "seed", "rules", "cores", "game")}
    answer = fieldmanual.simulate(given.players, progress=True, **options)
    if given.game:
        _show(given, answer, terminal.simulation)
    else:
        from fieldmanual.builtin.generals_gamble.commands.terminal import simulation

        _show(given, answer, simulation)


def _compare(given: argparse.Namespace) -> None:
    from fieldmanual.command import terminal
    from fieldmanual.command.checks import varied_in

    options = {name: getattr(given, name) for name in ("games", "seed", "cores", "game", "report")}
    answer = fieldmanual.compare(*given.files, vary=varied_in(given.vary), progress=True, **options)
    if given.game:
        _show(given, answer, lambda found: terminal.playtest(found, given.report))
    else:
        from fieldmanual.builtin.generals_gamble.commands.terminal import comparison

        _show(given, answer, comparison)


def _new(given: argparse.Namespace) -> None:
    from fieldmanual.command import terminal
    from fieldmanual.command.starter import write_starter

    print(terminal.started(given.folder, write_starter(given.folder, given.playable, given.cards)))


def _build(given: argparse.Namespace) -> None:
    from fieldmanual.command import terminal
    from fieldmanual.edition.rules_file import load_rules
    from fieldmanual.site.commands import build_edition

    # Python would spend a third of a second on freeing memory as it leaves.
    atexit.register(gc.freeze)
    load_rules(given.rules)
    edition = build_edition(given.out, given.rules, given.strict, given.back_offset, given.game)
    playable, has_ask = any(given.out.glob("*/play.html")), any(given.out.glob("*/ask.html"))
    print(terminal.built(edition.rules.title, edition.id, given.out, playable, has_ask))


def _serve(given: argparse.Namespace) -> None:
    from fieldmanual.edition.rules_file import load_rules
    from fieldmanual.site.commands import serve_site

    load_rules(given.rules)
    serve_site(given.rules, given.port, given.game)


def _translate(given: argparse.Namespace) -> None:
    from fieldmanual.command import terminal
    from fieldmanual.translation.updating import update

    for progress in update(given.languages, given.out):
        print(terminal.translated(*progress))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="fieldmanual", description="Rules, exact odds and print kits for tabletop games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], None], purpose: str, *shared: str) -> Callable[..., object]:
        sub = commands.add_parser(run.__name__.lstrip("_"), help=purpose, description=purpose)
        sub.set_defaults(run=run)
        if "cards" in shared:
            sub.add_argument("--mine", nargs="+", action="extend", metavar="CARDS", help="your line; (K) is face down")
            sub.add_argument("--gone", nargs="+", action="extend", metavar="CARDS", help="every other card seen")
        if "rules" in shared:
            sub.add_argument("--rules", type=Path, metavar="FILE", help="house rules, as TOML")
        if "folders" in shared:
            about = "a game of your own, as its folder or its Markdown file; repeat for more"
            sub.add_argument("--game", type=Path, action="append", default=[], metavar="FOLDER", help=about)
        if "cores" in shared:
            sub.add_argument("--cores", type=int, metavar="N", help="default: all; the answer is the same")
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub.add_argument

    option = command(_new, "Start a game of your own.")
    option("folder", type=Path, metavar="FOLDER", help="a new one, named after the game")
    option("--cards", action="store_true", help="a card game, with its cards in a spreadsheet")
    option("--playable", action="store_true", help="with a game.py, so that it can be played on the site")
    option = command(_build, "Build the site.", "rules", "folders")
    option("--out", type=Path, default=Path("site"), metavar="DIR", help="where to put it (default: site)")
    option("--strict", action="store_true", help="fail on any warning, or any flaw that a reader would notice")
    option("--back-offset", default="0,0", metavar="X,Y", help="move card backs right and down, in mm")
    option = command(_serve, "Preview the site, rebuilding it after each edit.", "rules", "folders")
    option("--port", type=int, default=8000, help="default: 8000")
    option = command(_translate, "Start a language’s catalogue, or bring it up to date.")
    option("languages", nargs="*", metavar="LANGUAGE", help="such as de or pt-BR (default: each that is in DIR)")
    option("--out", type=Path, default=Path(), metavar="DIR", help="where its PO file goes (default: here)")
    option = command(_dice, "The exact odds of any dice or cards.", "rules", "json")
    option("expression", nargs="+", metavar="EXPRESSION", help='in quotes, such as "4d6kh3 >= 15" or "5d6 has 3 alike"')
    option("--game", type=Path, metavar="FOLDER", help="ask about this game's own cards and dice")
    option("--rolled", nargs="+", metavar="DICE", help='with "in 3 rolls": the first roll, to be told what to keep')
    option = command(_odds, "The chance to remove one card.", "cards", "rules", "json")
    option("card", nargs="+", metavar="CARD", help="K, 9+4, or x for a face-down card")
    option("--total", metavar="N", help="a total already rolled")
    option = command(_advise, "Where to put the dice, or whether to attack.", "cards", "rules", "json")
    about = "a line; repeat for each opponent, in order of play after you"
    option("--enemy", nargs="+", action="append", required=True, metavar="CARDS", help=about)
    option("--short", action="store_true", help="the game stops when the first player is out")
    option("--roll", nargs="+", metavar="DICE", help="a rolled attack")
    option("--defend", nargs="+", metavar="DICE", help="a rolled defense")
    option = command(_simulate, "Play computer players against each other.", "rules", "cores", "json")
    option("--game", type=Path, metavar="FOLDER", help="a playable game of your own")
    about = "two to six of random, most-kills and advisor (default: advisor most-kills); with --game, one for each seat"
    option(
        "--players",
        nargs="+",
        metavar="NAME",
        help=f"{about} of random (the default), medium, advisor and its own PLAYERS",
    )
    option("--games", type=int, metavar="N", help="default: 1000, or 40 by roll-outs")
    option("--seed", type=int, default=0, metavar="N", help="default: 0")
    option = command(_compare, "Show what house rules do, or whether a game of your own is balanced.", "cores", "json")
    option("files", type=Path, nargs="*", metavar="FILE", help="house rules, as TOML")
    option("--game", type=Path, metavar="FOLDER", help="a playable game of your own")
    about = "with --game: values to try, such as goal=8,10,12 or players=2,3; repeat for more"
    option("--vary", nargs="+", action="append", default=[], metavar="NAME=VALUES", help=about)
    option("--report", type=Path, metavar="FILE", help="with --game: a page to write, with charts, such as report.html")
    option("--seed", type=int, metavar="N", help="with --game (default: 0)")
    option(
        "--games",
        type=int,
        metavar="N",
        help="for each figure (default: as many as take 40,000 turns; with --game, 1000)",
    )
    return parser


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    """Older Windows consoles lack characters such as the minus sign."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(char, "?") for char in error.object[error.start : error.end]), error.end


def _drop_output() -> None:
    """Keeps Python from complaining again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def _plain_notices() -> Iterator[None]:
    """Says a notice about a user's file once, and without the line of code that gave it."""
    usual, said = warnings.showwarning, set()

    def show(message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: object) -> None:
        if not issubclass(category, Notice):
            usual(message, category, filename, lineno)
        elif str(message) not in said:
            said.add(str(message))
            print(message, file=sys.stderr)

    with warnings.catch_warnings():
        warnings.simplefilter("always", Notice)
        warnings.showwarning = show  # type: ignore[assignment]
        yield


def main(argv: Sequence[str] | None = None) -> int:
    codecs.register_error("stand-ins", _stand_ins)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-ins")
    try:
        arguments = _parser().parse_args(argv)
        with stoppable(), _plain_notices():
            arguments.run(arguments)
        sys.stdout.flush()
    except ValueError as error:
        print(*str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        _drop_output()
    except OSError as error:
        _drop_output()
        print(f"Cannot write {error.filename or 'the answer'}: {error.strerror}.", file=sys.stderr)
        return 2
    return 0
