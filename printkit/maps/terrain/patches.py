"""Natural ground: its wandering edge, and spots strewn over it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.maps.terrain.curves import part_way, polar, sides, steps, sweep
from printkit.maps.terrain.sketch import Chance, Sketch
from printkit.page.geometry import Outline, Point

_MOST_STATIONS = 40  # along a side
_MOST_DOTS = 900
_MOST_DARTS = 2500
_DARTS = 9  # throws for each spot that there might be room for


class Disc(NamedTuple):
    x: float
    y: float
    radius: float


def _corner(sketch: Sketch) -> float:
    """Nature rounds an oblong's corners."""
    return sketch.core if sketch.round else min(0.75 * sketch.core, 3 * sketch.inch)


def clearance(sketch: Sketch, x: float, y: float) -> float:
    """How far a point lies inside the patch."""
    corner = _corner(sketch)
    past_x, past_y = abs(x) - sketch.rx + corner, abs(y) - sketch.ry + corner
    if past_x > 0 and past_y > 0:
        return corner - math.hypot(past_x, past_y)
    return corner - max(past_x, past_y)


def _stations(sketch: Sketch) -> Iterator[tuple[Point, int]]:
    """Points clockwise round the patch, each with its outward direction."""
    corner = _corner(sketch)
    x, y = sketch.rx - corner, sketch.ry - corner
    turns = range(9, 90, 18) if sketch.round else range(0, 91, 30)
    for quarter, (pivot, following) in enumerate(sides([(x, y), (-x, y), (-x, -y), (x, -y)])):
        for turn in turns:
            yield polar(90 * quarter + turn, corner, *pivot), 90 * quarter + turn
        out, length = 90 * quarter + 90, math.dist(pivot, following)
        if length > corner:
            for share in steps(0, 1, max(0.6 * corner / length, 1 / _MOST_STATIONS))[1:-1]:
                yield polar(out, corner, *part_way(pivot, following, share)), out


def edge(sketch: Sketch, wander: float) -> list[Point]:
    """It touches the patch's bounds here and there, and strays in by this share of the core."""
    stations = list(_stations(sketch))
    throws = [sketch.layout.random() for _ in stations]
    swells = [throws[n - 2] + 1.3 * throws[n - 1] + throw for n, throw in enumerate(throws)]
    least, span = min(swells), max(swells) - min(swells)
    reach = wander * sketch.core
    return [
        polar(out, -reach * (swell - least) / span, *point)
        for (point, out), swell in zip(stations, swells, strict=True)
    ]


def inset(sketch: Sketch, points: Iterable[Point], by: float) -> list[Point]:
    across, down = 1 - by / sketch.rx, 1 - by / sketch.ry
    return [(x * across, y * down) for x, y in points]


def along(points: Sequence[Point], apart: float) -> list[Point]:
    """Points about this far apart on the `loop` through some others."""
    found = []
    for n, pull in enumerate(points):
        start = part_way(points[n - 1], pull, 0.5)
        end = part_way(pull, points[(n + 1) % len(points)], 0.5)
        for share in steps(0, 1, max(apart / math.dist(start, end), 1 / _MOST_STATIONS))[:-1]:
            found.append(part_way(part_way(start, pull, share), part_way(pull, end, share), share))
    return found


def broken(points: Sequence[Point], chance: Chance, longest: int = 6) -> Iterator[Outline]:
    """A line through the points, with the pen lifted now and then."""
    start = chance.below(2)
    while start + 3 <= len(points):
        end = start + 3 + chance.below(longest)
        yield sweep(points[start:end])
        start = end + chance.below(2)


def strewn(
    sketch: Sketch,
    radii: Sequence[float],
    spacing: float = 1,
    margin: float = 0,
    among: Sequence[Disc] = (),
    darts: float = _DARTS,
) -> list[Disc]:
    """Discs of each radius in turn, wherever they fit. With a `spacing` under 1, they overlap."""
    placed: list[Disc] = []
    # Each disc is filed under every strip of ground in which it might be in the way.
    strip = max(radii) * spacing
    in_strip: defaultdict[int, list[Disc]] = defaultdict(list)

    def file(disc: Disc) -> None:
        reach = disc.radius * spacing + strip
        for n in range(int((disc.x - reach) // strip), int((disc.x + reach) // strip) + 1):
            in_strip[n].append(disc)

    for disc in among:
        file(disc)
    for radius in radii:
        rx, ry = sketch.rx - radius - margin, sketch.ry - radius - margin
        throws = min(darts * sketch.rx * sketch.ry / radius**2, _MOST_DARTS) / len(radii)
        for _ in range(math.ceil(throws)):
            x, y = sketch.layout.about(rx), sketch.layout.about(ry)
            if clearance(sketch, x, y) < radius + margin:
                continue
            for other_x, other_y, other_radius in in_strip[int(x // strip)]:
                if math.hypot(x - other_x, y - other_y) < (radius + other_radius) * spacing:
                    break
            else:
                placed.append(Disc(x, y, radius))
                file(placed[-1])
    return placed


def speckle(sketch: Sketch, apart: float, margin: float = 0) -> None:
    """Dots all over, about this many points apart at the usual weight."""
    count = min(_MOST_DOTS, 4 * sketch.rx * sketch.ry / (apart * sketch.pens.weight) ** 2)
    grain = sketch.grain
    spots = [(grain.about(sketch.rx), grain.about(sketch.ry)) for _ in range(int(count))]
    sketch.dots(spot for spot in spots if clearance(sketch, *spot) > margin + 0.5)


def stipple(sketch: Sketch, shore: Sequence[Point], depth: float, apart: float) -> None:
    """Dots that thin out from an edge inwards."""
    length = sum(math.dist(a, b) for a, b in sides(shore))
    dots: list[Point] = []
    for point in along(shore, max(apart, 3 * length / _MOST_DOTS)):
        for _ in range(3):
            way_in = sketch.pens.line.width + depth * sketch.grain.random() * sketch.grain.random()
            ((x, y),) = inset(sketch, [point], way_in)
            dots.append((x + sketch.grain.about(apart / 2), y + sketch.grain.about(apart / 2)))
    sketch.dots((dot for dot in dots if clearance(sketch, *dot) > 0.5), size=1.4)
