"""The strips along a room's edges that are kept clear of pieces."""

import math
from collections.abc import Iterator

from printkit.model.floor import Floor
from printkit.model.rooms import EdgeStrip
from printkit.page.geometry import Box, Outline, around, combined, line, rectangle
from printkit.page.marks import Mark, Path, Stroke
from printkit.scatter.ground import strip_area
from printkit.typeset.look import Look

_APART = 6.0  # between hatch lines, along the edge
_HATCH = 0.35
_LIMIT, _DASH, _DASH_GAP = 1.0, 5.0, 3.0


def strip_box(strip: EdgeStrip, floor: Floor, inch: float) -> Box:
    return around((x * inch, y * inch) for x, y in strip_area(strip, floor).corners())


def _inner_edge(box: Box, side: str) -> Outline:
    if side in ("north", "south"):
        y = box.bottom if side == "north" else box.y
        return line(box.x, y, box.right, y)
    x = box.right if side == "west" else box.x
    return line(x, box.y, x, box.bottom)


def _diagonals(box: Box, apart: float) -> Iterator[Outline]:
    """Each is x + y = reach, so that strips which overlap share their lines."""
    first, last = math.floor((box.x + box.y) / apart), math.ceil((box.right + box.bottom) / apart)
    for number in range(first + 1, last):
        reach = number * apart
        left, right = max(box.x, reach - box.bottom), min(box.right, reach - box.y)
        yield line(left, reach - left, right, reach - right)


def hatched(look: Look, box: Box, side: str, enlargement: float = 1) -> Iterator[Mark]:
    """A theme with no hatching tints it."""
    weight = max(1, enlargement)
    if look.theme.hatching:
        pen = Stroke(_HATCH * weight, look.line("grid_major").paint)
        yield Path(combined(_diagonals(box, _APART * enlargement)), stroke=pen)
    else:
        yield Path(rectangle(box), look.paint("band"))
    dash = _DASH * enlargement, _DASH_GAP * enlargement
    limit = Stroke(_LIMIT * enlargement, look.line("track").paint, dash)
    yield Path(_inner_edge(box, side), stroke=limit)
