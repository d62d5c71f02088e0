"""Outlines as a pen makes them."""

import math
from collections.abc import Iterator, Sequence

from printkit.page.geometry import Box, Outline, Point, Step, curve_from_quadratic, rectangle

# Whole degrees, rounded to hide the last digits, where systems' sines differ.
_WAYS = [
    (round(math.cos(angle), 9), round(math.sin(angle), 9))
    for angle in map(math.radians, range(360))
]


CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
"""The signs of an oblong's corners, clockwise."""


def polar(degrees: float, reach: float = 1, x: float = 0, y: float = 0) -> Point:
    """Clockwise from the east."""
    dx, dy = _WAYS[round(degrees) % 360]
    return x + dx * reach, y + dy * reach


def part_way(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def sides(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(corners, [*corners[1:], corners[0]], strict=True)


def perimeter(corners: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in sides(corners))


def mirrored(half: Sequence[Point], scale: float = 1) -> list[Point]:
    """A shape that is the same on both sides of the x axis."""
    whole = [*half, *((x, -y) for x, y in reversed(half))]
    return [(x * scale, y * scale) for x, y in whole]


def steps(start: float, end: float, about: float) -> list[float]:
    """Even steps of about this size, with both ends."""
    count = max(1, round(abs(end - start) / about))
    return [start + (end - start) * n / count for n in range(count + 1)]


def slab(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Outline:
    return rectangle(Box(left, top, right - left, bottom - top), corner)


def oblong(rx: float, ry: float, corner: float = 0) -> Outline:
    """About the origin."""
    return slab(-rx, -ry, rx, ry, corner)


def bow(start: Point, pull: Point, end: Point) -> Outline:
    return ("M", start), curve_from_quadratic(start, pull, end)


def loop(points: Sequence[Point]) -> Outline:
    """A smooth closed curve, which stays inside the points."""
    at = part_way(points[-1], points[0], 0.5)
    outline: list[Step] = [("M", at)]
    for pull, following in sides(points):
        end = part_way(pull, following, 0.5)
        outline.append(curve_from_quadratic(at, pull, end))
        at = end
    return (*outline, ("Z", ()))


def sweep(points: Sequence[Point]) -> Outline:
    """A smooth curve from the first of three or more points to the last."""
    at = points[0]
    outline: list[Step] = [("M", at)]
    for n in range(1, len(points) - 1):
        is_last = n == len(points) - 2
        end = points[-1] if is_last else part_way(points[n], points[n + 1], 0.5)
        outline.append(curve_from_quadratic(at, points[n], end))
        at = end
    return tuple(outline)


def bulge(start: Point, end: Point, swell: float) -> Step:
    """A lobe on the left hand. It stands out by three quarters of `swell` times its span."""
    out_x, out_y = (end[1] - start[1]) * swell, (start[0] - end[0]) * swell
    (ax, ay), (bx, by) = part_way(start, end, 0.1), part_way(start, end, 0.9)
    return "C", (ax + out_x, ay + out_y, bx + out_x, by + out_y, *end)


def scalloped(points: Sequence[Point], swell: float) -> Outline:
    """Lobes round points that run clockwise."""
    return (("M", points[0]), *(bulge(a, b, swell) for a, b in sides(points)), ("Z", ()))
