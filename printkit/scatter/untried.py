"""The grid points where a piece might still stand, for finding the nearest one that is free.

A room only ever fills, so a point that fails once is struck off, with any that must fail alike.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple

from printkit.model.floor import HAIR, Floor, Point

_DOUBT = 1e-4  # inches; a point this near the rim of a barred disc is still tried


class Barred(NamedTuple):
    """A disc in which the piece's centre cannot stand."""

    centre: Point
    radius: float


class _Row(NamedTuple):
    """From west to east."""

    y: float
    xs: list[float]


class _Candidate(NamedTuple):
    """The nearest sorts first; ties go north, then west."""

    distance_squared: float
    y: float
    x: float


class Untried:
    """`barred_near` need not know every obstacle: it only spares asking `is_free`."""

    def __init__(
        self,
        floor: Floor,
        xs: list[float],
        ys: list[float],
        is_free: Callable[[Point], bool],
        barred_near: Callable[[Point], Iterable[Barred]],
    ) -> None:
        self._rows = [_Row(y, _on_the_floor(floor, xs, y)) for y in ys]
        self._is_free, self._barred_near = is_free, barred_near

    def nearest_free(self, wanted: Point) -> Point | None:
        best = None
        for row in sorted(self._rows, key=lambda row: abs(row.y - wanted[1])):
            if best and (row.y - wanted[1]) ** 2 > best.distance_squared + HAIR:
                break
            best = self._better_in(row, wanted, best) or best
        return (best.x, best.y) if best else None

    def _better_in(self, row: _Row, wanted: Point, best: _Candidate | None) -> _Candidate | None:
        (y, xs), (wanted_x, wanted_y) = row, wanted
        while xs:
            index = _nearest_index(xs, wanted_x)
            x = xs[index]
            candidate = _Candidate(round((x - wanted_x) ** 2 + (y - wanted_y) ** 2, 9), y, x)
            if best and candidate > best:
                return None
            if self._is_free((x, y)):
                return candidate
            del xs[index]
            for disc in self._barred_near((x, y)):
                _strike_off(row, disc)
        return None


def _on_the_floor(floor: Floor, xs: list[float], y: float) -> list[float]:
    walls = [x for x, _ in floor.crossings(1, y)]
    inside: list[float] = []
    for west, east in zip(walls[::2], walls[1::2], strict=True):
        inside += xs[bisect_right(xs, west) : bisect_left(xs, east)]
    return inside


def _nearest_index(xs: list[float], x: float) -> int:
    after = bisect_left(xs, x)
    either_side = (index for index in (after - 1, after) if 0 <= index < len(xs))
    return min(either_side, key=lambda index: round(abs(xs[index] - x), 9))


def _strike_off(row: _Row, disc: Barred) -> None:
    (x, y), radius = disc.centre, disc.radius - _DOUBT
    if abs(row.y - y) < radius:
        half_chord = math.sqrt(radius**2 - (row.y - y) ** 2)
        del row.xs[bisect_right(row.xs, x - half_chord) : bisect_left(row.xs, x + half_chord)]
