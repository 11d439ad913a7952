"""Reporting a measurement against its goal."""

import sys

_missed: list[str] = []


def report(what: str, measured: str, met: bool) -> None:
    print(f"{'met   ' if met else 'MISSED'}  {what}: {measured}", flush=True)
    if not met:
        _missed.append(what)


def finish() -> None:
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)
