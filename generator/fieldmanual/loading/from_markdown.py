"""A game whose rules are in Markdown, with perhaps a game.py."""

import hashlib
import re
from collections import Counter
from functools import partial
from os import PathLike
from pathlib import PurePath

from fieldmanual.edition.game_folder import Folder, Text, title_from
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.game_code.process import code_in
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.games import cards
from fieldmanual.games.referee import Design
from fieldmanual.graphics import art
from fieldmanual.graphics.lettering import unprintable
from fieldmanual.loading.loaded_game import LoadedGame
from fieldmanual.play.engines import design_files
from fieldmanual.rolls.expression import pools_in
from fieldmanual.rulebook.figures import Extras, Figures
from fieldmanual.rulebook.markdown import front_matter
from fieldmanual.rulebook.markdown.blocks import Reader
from fieldmanual.rulebook.markdown.colours import usual_colour
from fieldmanual.rulebook.markdown.formulas import Formulas
from fieldmanual.rulebook.markdown.odds_tables import OddsTables
from fieldmanual.rulebook.markdown.outline import Outline, free_anchor, words_of
from fieldmanual.rulebook.markdown.pictures import Pictures
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.prose import Block, Spans, all_text, in_one_run, only_links
from fieldmanual.text.language import ENGLISH, Language, _, ngettext, pgettext, spoken
from fieldmanual.text.words import quoted
from fieldmanual.translation.catalogue import code_for, load

_LONGEST = {"title": 100, "tagline": 200, "players": 40, "time": 40, "needs": 500, "credit": 500}


def from_markdown(path: str | PathLike[str], rules: HouseRules) -> LoadedGame:
    folder = Folder(path)
    source = folder.rules()
    _check_letters(source)
    front, body = front_matter.split(source)
    written_in = _written_in(front.language or next(iter(rules.languages), ENGLISH.code), folder)
    with code_in(folder) as code:
        formulas = Formulas(front.settings, front.deck, code, written_in)
        texts = {
            key: ", ".join(dict.fromkeys(formulas.fill(value.text(_LONGEST[key]), value.line) for value in values))
            for key, values in front.texts.items()
        }
        tables, pictures = OddsTables(formulas), Pictures(folder)
        reader = Reader(formulas, tables, pictures, body, PurePath(source.top.file).name)
        if not reader.blocks:
            raise body.top.mistake("there are no rules yet. Write some; `fieldmanual new NAME` shows how.")
        outline = Outline(reader, texts.get("title", ""))
        seats = front_matter.seats(texts.get("players", ""))
        tried = code.tried(Design(folder.id, code.source.text, front.settings, *seats)) if code else None

    pages = {"rules": pgettext("tab", "Rules")}
    if tables.tables:
        pages["odds"] = pgettext("tab", "Odds")
    if tried:
        pages["play"] = pgettext("tab", "Play")
    before, minute, after = _opening(outline.opening)
    rulebook = Rulebook(
        id=folder.id,
        title=texts.get("title") or _title(outline, folder),
        sections=outline.sections(),
        pages=pages,
        tabs=pages,
        colour=front.colour or usual_colour(folder.id),
        tagline=texts.get("tagline", ""),
        premise=all_text([*before, *after]),
        credit=texts.get("credit", ""),
        needs=texts.get("needs", ""),
        facts=[fact for fact in (_players(texts.get("players", "")), _time(texts.get("time", ""))) if fact],
        minute=minute,
        minute_pictures=[None] * len(minute),
        free_form=True,
        lead=texts.get("tagline", ""),
        before_minute=before,
        after_minute=after,
        pictures=pictures.files,
        language="" if written_in.code == spoken().code else written_in.code,
    )
    files = {f"{folder.id}/pictures/{name}": data for name, data in pictures.files.items()}
    sources = [source.text, code.source.text if code else "", *pictures.files]
    return LoadedGame(
        rulebook=rulebook,
        make_figures=partial(_figures, tables, formulas, rulebook.colour),
        make_extras=partial(Extras, files=files, engine_files=design_files(tried.design) if tried else {}),
        playable=bool(tried),
        engine=TriedEngine(code.source, tried) if code and tried else None,
        front_matter=front.settings,
        language=front.language,
        digest=hashlib.sha256("\0".join(sources).encode()).hexdigest(),
    )


def _written_in(typed: str, folder: Folder) -> Language:
    """The figures in a designer's sentences go with those sentences, whatever the language of the page."""
    code = code_for(typed)
    loaded = None if code == spoken().code else load(code, [folder.path])
    return loaded.language if loaded else spoken()


def _check_letters(source: Text) -> None:
    for letter in unprintable(source.text)[:1]:
        raise source.line_at(source.text.index(letter)).mistake(
            f"no font on this computer can print {quoted(letter)} in the PDFs. Install one that can, such as Noto."
        )


def _title(outline: Outline, folder: Folder) -> str:
    if outline.title is None:
        return title_from(folder.path.name)
    if len(title := words_of(outline.title)) > _LONGEST["title"]:
        raise outline.title.line.mistake(f"a title may have {_LONGEST['title']} characters. Shorten it.")
    return title


def _players(typed: str) -> str:
    """A bare number or a run of them gets its noun. Anything else stands as it was typed."""
    if run := re.fullmatch(r"(\d+) *(?:-|–|\.\.|to) *(\d+)", typed):
        return ngettext("{fewest}–{count} player", "{fewest}–{count} players", int(run[2]), fewest=run[1])
    if least := re.fullmatch(r"(\d+)\+", typed):
        return _("{fewest}+ players", fewest=least[1])
    return ngettext("{count} player", "{count} players", int(typed)) if typed.isdecimal() else typed


def _time(typed: str) -> str:
    if run := re.fullmatch(r"(\d+) *[-–] *(\d+)", typed):
        return ngettext("{fewest}–{count} minute", "{fewest}–{count} minutes", int(run[2]), fewest=run[1])
    return ngettext("{count} minute", "{count} minutes", int(typed)) if typed.isdecimal() else typed


def _opening(blocks: list[Block]) -> tuple[list[Block], list[Spans], list[Block]]:
    """The first numbered list is the game in a minute, with what stands before and after it."""
    for at, block in enumerate(blocks):
        if block["kind"] == "list" and block["start"] == 1 and all(map(_is_a_step, block["items"])):
            return blocks[:at], list(map(in_one_run, block["items"])), blocks[at + 1 :]
    return blocks, [], []


def _is_a_step(item: list[Block]) -> bool:
    """Not so an entry in a table of contents, nor one that holds a table."""
    points = [inner for block in item for each in block.get("items", ()) for inner in each]
    is_simple = all(block["kind"] in ("paragraph", "list") for block in item)
    return is_simple and all(block["kind"] == "paragraph" for block in points) and bool(item) and not only_links(item)


def _figures(odds: OddsTables, formulas: Formulas, colour: str) -> Figures:
    worked = [table.worked_out() for table in odds.tables.values()]
    tables = [table for table, __ in worked]
    taken = {"the-odds"}
    hand, toss = _hand(formulas), _toss(formulas)
    if not hand and not toss:
        hand, toss = [art.card(cards.UNKNOWN)], [art.die(face, 6) for face in (5, 3)]
    return Figures(
        tables=tables,
        cheat_tables=tables,
        emblem=[*hand[-1:], *toss, *hand[:1]][:2],
        hand=hand or toss,
        toss=toss if hand else [],
        back_colour=colour,
        worked=True,
        data={f"working-{table.id}": workings for table, workings in worked},
        names={"anchors": {table.id: free_anchor(table.id, taken) for table in tables}},
    )


def _hand(formulas: Formulas) -> list[art.Art]:
    """A game with no art of its own shows the cards and dice that its rules speak of."""
    ranks = [str(value) for value in sorted(formulas.deck) if str(value) in cards.RANKS]
    shown = dict.fromkeys(ranks[len(ranks) // 2 :][:1] + ranks[-1:])
    return [art.card(rank) for rank in (cards.UNKNOWN, *shown)] if formulas.deck else []


def _toss(formulas: Formulas) -> list[art.Art]:
    pools = [pool for expression in formulas.dice_read.values() for pool in pools_in(expression)]
    sizes = Counter(max(pool.faces) for pool in pools if 2 <= max(pool.faces) <= 100)
    if not sizes:
        return []
    ((sides, __),) = sizes.most_common(1)
    return [art.die(face, sides) for face in (sides, (2 * sides + 2) // 3, (sides + 2) // 3)]
