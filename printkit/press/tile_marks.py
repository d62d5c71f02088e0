"""What stands around a true-scale map on its page: cut marks and check rulers."""

from collections.abc import Iterator

from printkit.page.geometry import Box, Outline, combined, line
from printkit.page.marks import INCH, MM, Mark, Path
from printkit.typeset.look import Look

MARGIN = 7.0
"""The band above and left of the map that holds them."""
AFTER = 3.5
"""The least band below and to the right."""
_CLEAR = 1.5
_START = 9.0


def ruler_length(tape: str, room: float) -> float:
    """The longest round length that the page has room for."""
    lengths = (100 * MM, 50 * MM, 20 * MM) if tape == "cm" else (4 * INCH, 2 * INCH, INCH)
    return next((length for length in lengths if length + 2 * _START <= room), lengths[-1])


def _flipped(outline: Outline) -> Outline:
    return tuple((verb, points[::-1]) for verb, points in outline)


def rulers(look: Look, tape: str, length: float) -> Iterator[Mark]:
    """One along each axis, since printers often shrink one way more than the other."""
    step, major = (5 * MM, 2) if tape == "cm" else (INCH / 4, 4)
    count = round(length / step)
    ticks = [line(_START, -MARGIN + 0.3, _START + length, -MARGIN + 0.3)]
    for n in range(count + 1):
        reach = MARGIN - _CLEAR - 0.5 if n in (0, count) else 3.6 if n % major == 0 else 2
        ticks.append(line(_START + n * step, -MARGIN + 0.3, _START + n * step, -MARGIN + reach))
    yield Path(combined(ticks), stroke=look.line("hair"))
    yield Path(_flipped(combined(ticks)), stroke=look.line("hair"))


def cut_marks(look: Look, kept: Box, shown: Box, room: tuple[float, float]) -> Iterator[Mark]:
    """A mark at both ends of each edge of the kept part, clear of the map and its glue strips."""

    def along(edges: tuple[float, float], end: float, most: float) -> Iterator[Outline]:
        for at in edges:
            yield line(at, -MARGIN, at, -_CLEAR)
            yield line(at, end + _CLEAR / 2, at, min(end + 14, most + AFTER))

    down = combined(along((0, kept.width), shown.height, room[1]))
    across = _flipped(combined(along((0, kept.height), shown.width, room[0])))
    yield Path(down + across, stroke=look.line("box"))
