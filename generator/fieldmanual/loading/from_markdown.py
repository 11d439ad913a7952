"""A game whose rules are in Markdown, with perhaps a game.py."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import PurePosixPath

from fieldmanual.decks.sheets import read_sheets
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import LARGEST_WITH_PICTURES, RULES_FILE, Folder, Line, Text, title_from
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.rule_files import rule_files
from fieldmanual.game_code.judges import NOT_WAITING, Waiting
from fieldmanual.game_code.process import Code
from fieldmanual.game_code.sources import sources_from
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.games.components import Components
from fieldmanual.games.own_modules import CODE_FILE
from fieldmanual.games.referee import Design
from fieldmanual.games.settings import USUAL_QUESTION
from fieldmanual.loading.emblems import emblems
from fieldmanual.loading.loaded_game import LoadedGame
from fieldmanual.loading.own_pieces import OwnPieces
from fieldmanual.loading.play_figures import PlayFigures
from fieldmanual.loading.report import report_on
from fieldmanual.play.engines import component_files
from fieldmanual.rolls.asking import own_questions
from fieldmanual.rolls.own import Own
from fieldmanual.rulebook.figures import Extras, Figures
from fieldmanual.rulebook.markdown import front_matter
from fieldmanual.rulebook.markdown.anchors import free_anchor
from fieldmanual.rulebook.markdown.blocks import Shared
from fieldmanual.rulebook.markdown.book import assembled
from fieldmanual.rulebook.markdown.chapters import ODDS_BLOCK, Chapters, source_of
from fieldmanual.rulebook.markdown.colours import usual_colour
from fieldmanual.rulebook.markdown.formulas import Formulas
from fieldmanual.rulebook.markdown.front_matter import FrontMatter
from fieldmanual.rulebook.markdown.odds_tables import OddsTables
from fieldmanual.rulebook.markdown.pictures import Pictures
from fieldmanual.rulebook.markdown.tables import Tables
from fieldmanual.rulebook.markdown.text_language import language_in
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.prose import all_text
from fieldmanual.text.language import ENGLISH, Language, _, ngettext, pgettext, spoken
from fieldmanual.translation.catalogue import code_for, load

_DICE_IN_TEXT = re.compile(r"(?i)\b[1-9]?d(?:4|6|8|10|12|20|66|100)\b")


def from_markdown(
    path: str | PathLike[str], rules: HouseRules, with_drafts: bool = False, varied: Mapping[str, int | str] = {}
) -> LoadedGame:
    """`varied` stand in for some of its settings."""
    folder, flaws = Folder(path), Flaws()
    (main, known_chapters), pictures = rule_files(folder), Pictures(folder)
    source = source_of(folder, main, pictures) if main else Text("", Line(str(folder.shown), 1))
    front, body = front_matter.split(source, flaws)
    front = replace(front, settings={**front.settings, **varied})
    written_in = _written_in(front.language or next(iter(rules.languages), ENGLISH.code), folder)
    sheets = read_sheets(folder, main, front.cards, flaws)
    with _code_beside(folder, main, source, flaws) as code:
        formulas = Formulas(front.settings, front.deck, code, written_in)
        pieces = OwnPieces(folder, main, front, sheets, formulas, flaws)
        programs = [each.text for each in code.source.all] if code else []
        # A figure from play needs the engine before the rules have all been read.
        engine_of = cache(partial(_engine, folder, front, code, formulas, pieces.components(programs)))
        formulas.from_play = from_play = PlayFigures(engine_of, NOT_WAITING if with_drafts else Waiting())
        tables = OddsTables(formulas, with_drafts)
        shared = Shared(tables, Tables(), pictures, pieces.icons, flaws)
        chapters = Chapters(folder, formulas, shared, has_formulas=bool(front.settings or front.deck or code))
        if main:
            chapters.add(main, body)
        if front.chapters is None:
            chapters.add_linked(known_chapters)
        else:
            chapters.add_listed(front.chapters, main)
        if not any(document.blocks for document in chapters.documents):
            raise body.top.mistake("there are no rules yet. Write some; `fieldmanual new NAME` shows how.")
        texts = {
            key: ", ".join(dict.fromkeys(chapters.filled(value.text(), value.line) for value in values))
            for key, values in front.texts.items()
        }
        components = pieces.components([*programs, *formulas.dice_read])
        engine = engine_of()

    pages = {"rules": pgettext("tab", "Rules")}
    if sheets or front.dice:
        pages["cards"] = pgettext("tab", "Cards") if sheets else pgettext("tab", "Dice")
    if tables.tables:
        pages["odds"] = pgettext("tab", "Odds")
    if engine:
        pages["play"] = pgettext("tab", "Play")
    text = assembled(folder, chapters, bool(main), texts.get("title", ""), flaws)
    words = all_text(text.blocks())
    own_language = code_for(front.language) or language_in(words) or written_in.code
    is_the_sites = own_language.partition("-")[0] == spoken().code.partition("-")[0]
    rulebook = replace(
        text,
        title=text.title or title_from(folder.name),
        pages=pages,
        tabs=pages,
        colour=front.colour or usual_colour(folder.id),
        tagline=texts.get("tagline", ""),
        credit=texts.get("credit", ""),
        needs=texts.get("needs", ""),
        facts=[fact for fact in (_players(texts.get("players", "")), _time(texts.get("time", ""))) if fact],
        lead=texts.get("tagline", ""),
        pictures=pictures.files,
        language="" if is_the_sites else own_language,
    )
    rulebook = pieces.added_to(rulebook)
    files = {f"{folder.id}/pictures/{name}": data for name, data in rulebook.pictures.items()}
    sources = [source.text, *chapters.texts, folder.id, *programs, *rulebook.pictures, pieces.digest]
    engine_files = component_files(folder.id, components) if formulas.own and (engine or front.ask) else {}
    report = report_on(folder, [document.name for document in chapters.documents], flaws, front.chapters is not None)
    return LoadedGame(
        rulebook=rulebook,
        make_figures=partial(_figures, tables, formulas, rulebook),
        make_extras=partial(Extras, files=files, engine_files=engine_files),
        playable=bool(engine),
        engine=engine,
        awaits_games=from_play.awaits_games,
        question=_first_question(tables, formulas, words) if front.ask else "",
        deck=front.deck,
        components=components,
        front_matter=front.settings,
        language=front.language,
        digest=hashlib.sha256("\0".join(sources).encode()).hexdigest(),
        report=[*report, *(f"{rulebook.title}: {line}" for line in from_play.report.values())],
        flaws=sum(flaw.noticeable for flaw in set(flaws)),
    )


def _engine(
    folder: Folder, front: FrontMatter, code: Code | None, formulas: Formulas, components: Components
) -> TriedEngine | None:
    if not code:
        return None
    players = ", ".join(formulas.fill(value.text(), value.line) for value in front.texts.get("players", ()))
    design = Design(folder.id, code.source.main.text, front.settings, *front_matter.seats(players))
    tried = code.tried(design._replace(modules=code.source.modules, components=components))
    return tried and TriedEngine(code.source, tried, code.strategies())


def _code_beside(folder: Folder, main: str, source: Text, flaws: Flaws) -> AbstractContextManager[Code | None]:
    """Beside the rulebook, or at the top of a folder that was given."""
    places = [str(PurePosixPath(main).parent / CODE_FILE), *([] if folder.named_file else [CODE_FILE])]
    if not (name := next((name for name in places if (folder.path / name).exists()), "")):
        return nullcontext()
    sources = sources_from(folder, name)
    code = sources.main
    # A project that was not written for us may have a program of its own by that name.
    is_called_on = "{{" in source.text or ODDS_BLOCK.search(source.text) or "fieldmanual" in code.text
    if main.lower() != RULES_FILE and not is_called_on:
        flaws.add(code.top._replace(number=0), "it is not run, since it has no engine and no formula uses it.", False)
        return nullcontext()
    return Code(folder.id, sources)


def _written_in(typed: str, folder: Folder) -> Language:
    """The figures in a designer's sentences go with those sentences, whatever the language of the page."""
    code = code_for(typed)
    loaded = None if code == spoken().code else load(code, [folder.path])
    return loaded.language if loaded else spoken()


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


def _first_question(odds: OddsTables, formulas: Formulas, text: str) -> str:
    """From its tables, its formulas, its own dice or cards, or else the dice that its rules name most."""
    named = Counter(dice.lower() for dice in _DICE_IN_TEXT.findall(text))
    found = [*(table.question for table in odds.tables.values()), *formulas.dice_read]
    found += [*own_questions(formulas.own).values(), *dict(named.most_common(1))]
    return next(filter(None, found), USUAL_QUESTION)


def _figures(odds: OddsTables, formulas: Formulas, rulebook: Rulebook) -> Figures:
    worked = [table.worked_out() for table in odds.tables.values()]
    tables = [table for table, __ in worked]
    taken = {"the-odds"}
    hand, toss = emblems(rulebook, formulas)
    return Figures(
        tables=tables,
        cheat_tables=tables,
        emblem=[*hand[-1:], *toss, *hand[:1]][:2],
        hand=hand or toss,
        toss=toss if hand else [],
        worked=True,
        data={f"working-{table.id}": workings for table, workings in worked},
        names={"anchors": {table.id: free_anchor(table.id, taken) for table in tables}},
    )


def pieces_to_ask_about(path: str | PathLike[str]) -> tuple[Mapping[int, int], Own]:
    """A folder's deck of values, and its own cards and dice, without reading its rules."""
    folder, flaws = Folder(path), Flaws()
    main = rule_files(folder).main
    source = folder.text(main, LARGEST_WITH_PICTURES) if main else Text("", Line(str(folder.shown), 1))
    front = front_matter.split(source, flaws)[0]
    sheets = read_sheets(folder, main, front.cards, flaws)
    has_formulas = any("{{" in cell for sheet in sheets for row in sheet.rows for cell in row.cells.values())
    with _code_beside(folder, main, source, flaws) if has_formulas else nullcontext() as code:
        formulas = Formulas(front.settings, front.deck, code)
        OwnPieces(folder, main, front, sheets, formulas, flaws)
    return front.deck, formulas.own
