"""The quiet grid of an open table."""

import math
from collections.abc import Iterator

from printkit.maps.ground.pens import THINNEST
from printkit.maps.once import drawn_once
from printkit.maps.plan import Plan
from printkit.model.floor import HAIR
from printkit.page.geometry import Outline, combined, line
from printkit.page.marks import Mark, Path

_LEAST_SQUARE = 7.0  # points
_FAINTEST, _FAINT = 0.3, 0.6  # of the usual grid's tint
_LARGE_SQUARE = 24.0  # points; from here the squares are few enough to be the main grid


def table_grid(plan: Plan, major: float, squares: bool) -> Mark:
    """A line every `major` inches, over much fainter squares."""
    pen = plan.look.line("grid")._replace(dash=())

    def draw() -> Iterator[Mark]:
        if squares and plan.inch >= _LEAST_SQUARE:
            share = _FAINT if plan.inch >= _LARGE_SQUARE else _FAINTEST
            paint = pen.paint._replace(tint=pen.paint.tint * share)
            yield Path(combined(_lines(plan, 1)), stroke=pen._replace(width=THINNEST, paint=paint))
        yield Path(combined(_lines(plan, major)), stroke=pen._replace(width=0.45))

    return drawn_once("grid", (plan.floor, plan.inch, major, squares, pen), plan.ground, draw)


def _lines(plan: Plan, apart: float) -> Iterator[Outline]:
    """They stop short of the table's edge, which is drawn already."""
    floor, inch = plan.floor, plan.inch
    short = plan.look.line("track").width / 2
    for axis, length in enumerate((floor.width, floor.height)):
        for number in range(1, math.ceil(length / apart - HAIR)):
            at = number * apart * inch
            ends = [along * inch for along, _ in floor.crossings(axis, number * apart)]
            for start, end in zip(ends[::2], ends[1::2], strict=True):
                first, last = start + short, end - short
                yield line(at, first, at, last) if axis == 0 else line(first, at, last, at)
