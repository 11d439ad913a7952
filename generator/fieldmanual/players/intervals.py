"""Simulated figures, each with its 95% interval."""

from collections.abc import Sequence
from math import ceil, hypot, sqrt
from statistics import NormalDist, fmean, stdev
from typing import TypedDict

from fieldmanual.text.language import _
from fieldmanual.text.words import decimal, percent

Z = NormalDist().inv_cdf(0.975)


class Estimate(TypedDict):
    value: float
    low: float
    high: float
    samples: int


def mean(samples: Sequence[float]) -> Estimate | None:
    """None when there are too few samples to say anything."""
    if len(samples) < 2:
        return None
    middle, margin = fmean(samples), Z * stdev(samples) / sqrt(len(samples))
    return {"value": middle, "low": middle - margin, "high": middle + margin, "samples": len(samples)}


def proportion(samples: Sequence[float]) -> Estimate | None:
    """Wilson's interval, which stays honest near 0 and 1. Samples between 0 and 1 only make it cautious."""
    if not samples:
        return None
    count, share = len(samples), fmean(samples)
    scale = 1 + Z**2 / count
    middle = (share + Z**2 / (2 * count)) / scale
    margin = Z * sqrt(share * (1 - share) / count + (Z / (2 * count)) ** 2) / scale
    return {"value": share, "low": max(middle - margin, 0.0), "high": min(middle + margin, 1.0), "samples": count}


def share_of(some: int, every: int) -> Estimate | None:
    return proportion([1.0] * some + [0.0] * (every - some))


def paired_share(samples: Sequence[float]) -> Estimate | None:
    """For the averages of mirrored pairs of games, whose luck mostly cancels."""
    found = mean(samples) if len(samples) >= 100 and len(set(samples)) > 1 else proportion(samples)
    return found and {**found, "low": max(found["low"], 0.0), "high": min(found["high"], 1.0)}


def ratio(samples: Sequence[tuple[int, int]]) -> Estimate | None:
    """All the parts over all the wholes. The interval counts samples, whose parts need not be independent."""
    wholes = sum(whole for __, whole in samples)
    share = sum(part for part, __ in samples) / (wholes or 1)
    found = mean([share + (part - share * whole) * len(samples) / wholes for part, whole in samples])
    return found and {**found, "value": share, "low": max(found["low"], 0.0), "high": min(found["high"], 1.0)}


def show_mean(estimate: Estimate | None, places: int = 1) -> str:
    if estimate is None:
        return _("too few games")
    # The margin rounds up, so that a simulated figure never looks exact.
    margin = ceil((estimate["high"] - estimate["value"]) * 10**places - 1e-9) / 10**places
    return f"{decimal(estimate['value'], places)} ± {decimal(margin, places)}"


def show_share(estimate: Estimate | None) -> str:
    if estimate is None:
        return _("too few games")
    return f"{percent(estimate['value'])} ({decimal(100 * estimate['low'])}–{decimal(100 * estimate['high'])})"


def exactly(value: float) -> Estimate:
    return {"value": value, "low": value, "high": value, "samples": 0}


def difference(one: Estimate | None, other: Estimate | None, claims: int) -> int:
    """1 if the first is clearly the greater, -1 if the second is, and otherwise 0.

    The more `claims` are tried at once, the clearer each must be, so that a false one still comes only one time in 20.
    """
    if not one or not other:
        return 0
    sign = 1 if one["value"] > other["value"] else -1
    higher, lower = (one, other)[::sign]
    margin = hypot(higher["value"] - higher["low"], lower["high"] - lower["value"])
    stricter = NormalDist().inv_cdf(1 - 0.025 / max(claims, 1)) / Z
    return sign if higher["value"] - lower["value"] > stricter * margin + 1e-9 else 0
