"""What is wrong in a rulebook, but need not stop a build."""

from typing import NamedTuple

from fieldmanual.edition.game_folder import Line


class Flaw(NamedTuple):
    line: Line
    complaint: str
    noticeable: bool
    """A reader would notice it, so it fails a strict build."""


class Flaws(list[Flaw]):
    def add(self, line: Line, complaint: str, noticeable: bool = True) -> None:
        self.append(Flaw(line, complaint, noticeable))

    def report(self) -> list[str]:
        """The noticeable ones first. One that comes again in a file is told once, with all its lines."""
        lines: dict[tuple[bool, str, str, str], list[Line]] = {}
        for flaw in sorted(set(self), key=lambda flaw: (not flaw.noticeable, flaw.line, flaw.complaint)):
            lines.setdefault((flaw.noticeable, flaw.line.file, flaw.line.column, flaw.complaint), []).append(flaw.line)
        told = []
        for (noticeable, _file, column, complaint), (first, *others) in lines.items():
            numbers = ", ".join(str(line.number) for line in others)
            again = f" The same {'in row' if column else 'on line'} {numbers}." if others else ""
            told.append(f"{'Flaw' if noticeable else 'Note'}: {first.place}: {complaint}{again}")
        return told
