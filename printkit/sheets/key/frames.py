"""A rounded frame round some strips, and small things that run on like words."""

from collections import deque
from collections.abc import Iterator, Sequence

from printkit.page.geometry import Box, rectangle
from printkit.page.marks import Mark, Path, Stroke
from printkit.typeset.breaks import take
from printkit.typeset.lines import Line
from printkit.typeset.strips import Area, Strip, height_of, holding, stack
from printkit.typeset.tables import Drawn
from printkit.typeset.wrapping import ROUNDING

INSIDE = 4.0
"""Between a frame's side and what it holds."""
_ABOVE = 2.5
_CORNER = 3.0
_WHOLE_SHARE = 0.3  # of a column; only a taller frame breaks
_LEAST_PART = 30.0


def inside(area: Area) -> Area:
    return Area(area.width - 2 * INSIDE, area.height - 2 * _ABOVE)


def framed(strips: list[Strip], area: Area, stroke: Stroke) -> Strip:
    """The strips were set for `inside(area)`. If it breaks, each part has a frame."""
    height = height_of(strips) + 2 * _ABOVE

    def draw(_: float) -> Iterator[Mark]:
        edge = Box(0, 0, area.width, height).inset(stroke.width / 2)
        yield Path(rectangle(edge, _CORNER), stroke=stroke)
        yield from stack(strips, Box(INSIDE, _ABOVE, inside(area).width, height_of(strips)))

    def split(room: float, force: bool) -> tuple[Strip, list[Strip]] | None:
        if not force and (height <= area.height * _WHOLE_SHARE or room < _LEAST_PART):
            return None
        rest = deque(strips)
        if not (first := take(rest, room - 2 * _ABOVE, force)):
            return None
        if rest and len(first) > len(rest[0].heads):  # or it would never get any shorter
            rest.extendleft(reversed(rest[0].heads))
        return framed(first, area, stroke), [framed(list(rest), area, stroke)] if rest else []

    return holding(strips, Strip(height, draw, split=split))


def word(line: Line) -> Drawn:
    return Drawn(line.width, line.style.line, lambda box: line.at(box.x, box.centre[1]))


def running(
    phrases: Sequence[Sequence[Drawn]], width: float, between: float, within: float
) -> list[Strip]:
    """A phrase's parts stand `within` of each other, and on one line if any line can hold them."""
    rows: list[list[tuple[float, Drawn]]] = [[]]
    end = 0.0
    for phrase in filter(None, phrases):
        whole = sum(part.width for part in phrase) + within * (len(phrase) - 1)
        for number, part in enumerate(phrase):
            x = end + (within if number else between) if rows[-1] else 0.0
            needed = whole if number == 0 and whole <= width else part.width
            if rows[-1] and x + needed > width + ROUNDING:
                rows.append([])
                x = 0.0
            rows[-1].append((x, part))
            end = x + part.width
    return [_row(row) for row in rows if row]


def _row(parts: list[tuple[float, Drawn]]) -> Strip:
    height = max(part.height for _, part in parts)

    def draw(_: float) -> Iterator[Mark]:
        for x, part in parts:
            yield from part.draw(Box(x, (height - part.height) / 2, part.width, part.height))

    return Strip(height, draw)
