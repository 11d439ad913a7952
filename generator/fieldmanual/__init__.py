"""Field Manual: rules, exact odds and advice for three tabletop games."""

from typing import TYPE_CHECKING

from fieldmanual.api import advise, odds

if TYPE_CHECKING:
    from fieldmanual.workbench import compare, simulate

__all__ = ["advise", "compare", "odds", "simulate"]


def __getattr__(name: str) -> object:
    """Late, so that `odds` and `advise` start at once, and the browser needs no simulations."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from fieldmanual import workbench

    return getattr(workbench, name)
