"""What is to be fitted, and how far that has come. Nothing here needs NumPy."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

_Result = TypeVar("_Result")


class Task(NamedTuple):
    tables: range
    """The numbers of players."""
    may_solve: bool = True
    effort: float = 1.0
    """A share of the usual number of steps."""


class Progress(NamedTuple):
    stage: str
    share: float


Work = Generator[Progress, None, _Result]
"""Long work says often how far it has come. Its caller can then show that, or stop it."""
