"""Field Manual: rules, exact odds and advice for tabletop games."""

from os import PathLike
from typing import TYPE_CHECKING, Any

from fieldmanual.builtin.generals_gamble.commands import advise, odds

if TYPE_CHECKING:
    from fieldmanual.command.questions import compare, simulate

__all__ = ["advise", "compare", "dice", "odds", "simulate"]


def dice(
    expression: str, *, rules: str | PathLike[str] | None = None, game: str | PathLike[str] | None = None
) -> dict[str, Any]:
    """The exact `chance` of a comparison such as "4d6kh3 >= 15", or else the `distribution` and `mean` of a roll."""
    from fieldmanual.command import questions  # Late: the browser can import this name, though it cannot call it.

    return questions.dice(expression, rules=rules, game=game)


def __getattr__(name: str) -> object:
    """Late, so that `odds` and `advise` start at once, and the browser needs no simulations."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from fieldmanual.command import questions

    return getattr(questions, name)
