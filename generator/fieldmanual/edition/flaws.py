"""What is wrong in a rulebook, but need not stop a build."""

from typing import NamedTuple

from fieldmanual.edition.game_folder import Line


class Flaw(NamedTuple):
    line: Line
    """Its number is 0 if it is about the whole file."""
    complaint: str
    noticeable: bool
    """A reader would notice it, so it fails a strict build."""


class Flaws(list[Flaw]):
    def add(self, line: Line, complaint: str, noticeable: bool = True) -> None:
        self.append(Flaw(line, complaint, noticeable))

    def report(self) -> list[str]:
        """The noticeable ones first. One that comes again in a file is told once, with all its lines."""
        lines: dict[tuple[bool, str, str], list[int]] = {}
        for flaw in sorted(set(self), key=lambda flaw: (not flaw.noticeable, flaw.line, flaw.complaint)):
            lines.setdefault((flaw.noticeable, flaw.line.file, flaw.complaint), []).append(flaw.line.number)
        told = []
        for (noticeable, file, complaint), (first, *others) in lines.items():
            place = f"{file}, line {first}" if first else file
            again = f" The same on line {', '.join(map(str, others))}." if others else ""
            told.append(f"{'Flaw' if noticeable else 'Note'}: {place}: {complaint}{again}")
        return told
