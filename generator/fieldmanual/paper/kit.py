"""The print kit: every piece and every pack as a PDF in each paper size, with a preview."""

import json
import zipfile
from collections import Counter
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import NamedTuple

from tqdm import tqdm

from fieldmanual.edition.edition import Edition
from fieldmanual.files.cache import prune
from fieldmanual.games.contract import require
from fieldmanual.graphics import workers
from fieldmanual.graphics.lettering import lettering
from fieldmanual.loading.loaded_game import FiguresById, Games
from fieldmanual.paper import pdf as typeset
from fieldmanual.paper.pieces import catalogue, is_leading, of_a_variant, packs
from fieldmanual.paper.printing import Data, Piece
from fieldmanual.paper.sheets import Material
from fieldmanual.site.downloads import as_zip
from fieldmanual.text.language import N_, speaking, spoken

# Translators: The paper size of the United States.
_LETTER = N_("Letter")
PAPERS = {"a4": "A4", "letter": _LETTER}
_PACK_PREVIEWS = 4


class Kit(NamedTuple):
    files: dict[str, bytes]
    groups: dict[str, list[Data]]
    """For the print page."""


def booklet_order(pages: int) -> list[list[int | None]]:
    """The left and right page of each side of each sheet; None is a blank."""
    last = -(-pages // 4) * 4
    sides = [(last - side, side + 1) if side % 2 == 0 else (side + 1, last - side) for side in range(last // 2)]
    return [[page if page <= pages else None for page in side] for side in sides]


def make_piece(piece: Piece, paper: str, heading: Data) -> bytes:
    parts = [
        (each.template, each.data | {"half": each.imposed}, copies) for each, copies in piece.parts or [(piece, 1)]
    ]
    # A club's own words are printed as they are, or refused. A designer's may have a symbol spelled out.
    has_designed = heading.get("has_designed")
    title = "" if has_designed else heading["title"]
    club_needs_fonts = [typeset.needs_system_fonts(title), typeset.needs_system_fonts(heading["notes"], "a note")]
    # A translation may be in any script, too.
    designed = [piece.name, heading["title"], heading["game"], parts] if has_designed or spoken().messages else []
    own = lettering(json.dumps(designed, default=dict, ensure_ascii=False))
    stand_ins = {code: text for code, text in own.stand_ins.items() if chr(code) not in title + heading["notes"]}
    system_fonts = own.system_fonts or any(club_needs_fonts)
    frame = {"name": piece.name, "paper": paper, "edition": heading, "pictures": piece.pictures, "stand_ins": stand_ins}
    pdf = typeset.make_pack(parts, frame, system_fonts)
    pages = typeset.count_pages(pdf)
    if piece.most_pages and pages > piece.most_pages:
        raise ValueError(f"{piece.name}: the content overflows to {pages} pages, and must fit {piece.most_pages}.")
    if piece.imposed:
        return typeset.make_pack([("booklet.typ", {"sides": booklet_order(pages)}, 1)], frame, inner=pdf)
    return typeset.with_bleed_box(pdf) if piece.any_paper else pdf


def _borrowed(entry: Data, piece: Piece) -> Data:
    previews = [f"../{path}" for path in entry["previews"]]
    links = [link | {"path": f"../{link['path']}"} for link in entry["links"]]
    return {"piece": piece, "links": links, "preview": previews[0], "previews": previews, "borrowed": True}


def make_kit(
    edition: Edition,
    books: Games,
    figures: FiguresById | None = None,
    give_up: Event | None = None,
    lender: Kit | None = None,
) -> Kit:
    """Once `give_up` is set, it begins no further PDF.

    The `lender` is the kit at the site's root, in another language. Only the leading pieces are then made anew.
    """
    language = spoken()
    lent = {entry["piece"].id: entry for entries in lender.groups.values() for entry in entries} if lender else {}
    material = Material(edition, books, figures)
    singles, headings = list(catalogue(material)), {game: material.heading(game) for game in material.books}
    jobs = [(piece, headings[piece.game]) for piece in (*packs(material, singles), *singles)]
    for variant, own in material.variants():
        jobs += [(piece, own.heading()) for piece in of_a_variant(own, variant)]
    pieces = [piece for piece, _ in jobs if not piece.parts]
    for name, uses in Counter(piece.id for piece, _ in jobs).items():
        require(uses == 1, f"Two pieces of the print kit would be called {name}. Rename a game’s folder.")

    def make_or_borrow(piece: Piece, heading: Data) -> tuple[dict[str, bytes], Data]:
        with speaking(language):
            return ({}, _borrowed(lent[piece.id], piece)) if lent and not is_leading(piece) else make(piece, heading)

    def make(piece: Piece, heading: Data) -> tuple[dict[str, bytes], Data]:
        versions = {"": "PDF"} if piece.any_paper else {f"-{paper}": label for paper, label in PAPERS.items()}
        files: dict[str, bytes] = {}
        links: list[Data] = []
        for (suffix, label), paper in zip(versions.items(), PAPERS):
            if give_up and give_up.is_set():
                raise CancelledError
            path = f"print/{piece.id}{suffix}.pdf"
            files[path] = make_piece(piece.same_as or piece, paper, heading)
            pages = typeset.count_pages(files[path])
            sheets = -(-pages // 2) if piece.two_sided else pages
            links.append({"path": path, "label": label, "paper": suffix[1:], "pages": pages, "sheets": sheets})
        first, featured = next(iter(files.values())), bool(piece.parts) or piece.featured
        if piece.shown_as:
            first, featured = make_piece(piece.shown_as, "a4", heading), True
        shown = min(links[0]["pages"], _PACK_PREVIEWS) if featured else 1
        names = [piece.id, *(f"{piece.id}-{page}" for page in range(2, shown + 1))]
        previews = [f"print/previews/{name}.png" for name in names]
        files |= {path: typeset.preview_png(first, page, large=featured) for page, path in enumerate(previews, 1)}
        return files, {"piece": piece, "links": links, "preview": previews[0], "previews": previews, "borrowed": False}

    kit = Kit({}, {})
    with ThreadPoolExecutor(workers.count()) as pool:
        made = tqdm(
            pool.map(make_or_borrow, *zip(*jobs)),
            total=len(jobs),
            desc="Typesetting",
            unit="piece",
            leave=False,
            delay=1,
            disable=None,
        )
        for files, entry in made:
            kit.files.update(files)
            kit.groups.setdefault(entry["piece"].group, []).append(entry)
    for paper in () if lender else PAPERS:
        wanted = (f"print/{piece.id}{'' if piece.any_paper else '-' + paper}.pdf" for piece in pieces)
        contents = {path.removeprefix("print/"): kit.files[path] for path in wanted}
        kit.files[f"print/kit-{paper}.zip"] = as_zip(contents, zipfile.ZIP_STORED)
    prune(typeset.KEPT_AS)
    return kit
