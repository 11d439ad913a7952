"""Field Manual: rules, exact odds and advice for three tabletop games."""

from fieldmanual.api import advise, odds

__all__ = ["advise", "odds"]
