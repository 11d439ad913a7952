"""The print kit: every piece and every pack as a PDF in each paper size."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import NamedTuple

from tqdm import tqdm

from fieldmanual.files.archives import as_zip
from fieldmanual.games.contract import require
from fieldmanual.graphics import workers
from fieldmanual.graphics.png import preview_png
from fieldmanual.paper.data import Heading
from fieldmanual.paper.pdf import count_pages, make_pdf
from fieldmanual.paper.pieces import catalogue, is_leading, of_a_variant, packs
from fieldmanual.paper.printing import Piece, Printing
from fieldmanual.paper.sheets import Sheets
from fieldmanual.text.language import N_, speaking, spoken

# Translators: The paper size of the United States.
_LETTER = N_("Letter")
PAPERS = {"a4": "A4", "letter": _LETTER}


class PdfLink(NamedTuple):
    path: str
    label: str
    paper: str
    """Empty if it suits any."""
    pages: int


class Entry(NamedTuple):
    """A piece, as the print page lists it."""

    piece: Piece
    links: list[PdfLink]
    preview: str = ""
    """The path of its picture, if it has one."""
    borrowed: bool = False
    """Its files are those at the site's root, in another language."""


class Kit(NamedTuple):
    files: dict[str, bytes]
    entries: list[Entry]


class _Job(NamedTuple):
    piece: Piece
    heading: Heading


def make_kit(
    papers: Sequence[Printing],
    variants: Sequence[tuple[str, Printing]] = (),
    give_up: Event | None = None,
    root_kit: Kit | None = None,
) -> Kit:
    """`variants` come each with its id. Once `give_up` is set, no further piece is begun.

    The `root_kit` is in another language. Only the leading pieces are then made anew, and the rest are borrowed.
    """
    language = spoken()
    at_the_root = {entry.piece.id: entry for entry in root_kit.entries} if root_kit else {}

    def work(job: _Job) -> tuple[Entry, dict[str, bytes]]:
        if give_up and give_up.is_set():
            raise CancelledError
        if root_kit and not is_leading(job.piece):
            return _borrowed(at_the_root[job.piece.id], job.piece), {}
        with speaking(language):
            return _made(*job)

    kit, jobs = Kit({}, []), _jobs(papers, variants)
    with ThreadPoolExecutor(workers.count()) as pool:
        made = pool.map(work, jobs)
        for entry, files in tqdm(made, "Typesetting", len(jobs), unit="piece", leave=False, delay=1, disable=None):
            kit.entries.append(entry)
            kit.files.update(files)
    kit.entries.sort(key=lambda entry: bool(entry.piece.to_zip))
    if not root_kit:
        kit.files.update({f"print/kit-{paper}.zip": _zipped(kit, paper) for paper in PAPERS})
    return kit


def _jobs(papers: Sequence[Printing], variants: Sequence[tuple[str, Printing]]) -> list[_Job]:
    sheets = Sheets(papers)
    singles, headings = list(catalogue(sheets)), {game: sheets.heading(game) for game in sheets.papers}
    jobs = [_Job(piece, headings[piece.game]) for piece in (*packs(sheets, singles), *singles)]
    for variant, paper in variants:
        own = Sheets([paper])
        jobs += [_Job(piece, own.heading()) for piece in of_a_variant(own, variant)]
    # The longest begins first, and is listed last.
    jobs.sort(key=lambda job: not job.piece.to_zip)
    for name, uses in Counter(job.piece.id for job in jobs).items():
        require(uses == 1, f"Two pieces of the print kit would be called {name}. Rename a game’s folder.")
    return jobs


def _made(piece: Piece, heading: Heading) -> tuple[Entry, dict[str, bytes]]:
    if piece.to_zip:
        path = f"print/{piece.id}.zip"
        return Entry(piece, [PdfLink(path, "ZIP", "", 0)]), {path: piece.to_zip(make_pdf(piece, "a4", heading))}
    files, links = {}, []
    for paper, label in {"": "PDF"}.items() if piece.any_paper else PAPERS.items():
        path = f"print/{piece.id}-{paper}.pdf" if paper else f"print/{piece.id}.pdf"
        files[path] = make_pdf(piece.same_as or piece, paper or "a4", heading)
        links.append(PdfLink(path, label, paper, count_pages(files[path])))
    if not piece.shown_as:
        return Entry(piece, links), files
    preview = f"print/previews/{piece.id}.png"
    is_the_same = piece.shown_as.data is (piece.same_as or piece).data
    pdf = files[links[0].path] if is_the_same else make_pdf(piece.shown_as, "a4", heading)
    return Entry(piece, links, preview), files | {preview: preview_png(pdf)}


def _borrowed(entry: Entry, piece: Piece) -> Entry:
    return Entry(piece, [link._replace(path=f"../{link.path}") for link in entry.links], borrowed=True)


def _zipped(kit: Kit, paper: str) -> bytes:
    """Without the packs, which only repeat other pieces."""
    singles = (entry for entry in kit.entries if not entry.piece.parts and entry.piece.in_the_whole_kit)
    paths = (link.path for entry in singles for link in entry.links if link.paper in (paper, ""))
    return as_zip({path.removeprefix("print/"): kit.files[path] for path in paths})
