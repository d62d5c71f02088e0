"""Arrows in one-way corridors, and signs that say where ways off the map lead."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.level.level import LANDING, Passage
from printkit.maps.passages import heading_of, longest_stretch
from printkit.page.geometry import Box, rectangle
from printkit.page.marks import PAPER, Mark, Path
from printkit.parts.shapes import arrow
from printkit.text.spans import Rich, bold, italic
from printkit.typeset.lines import Line, depth, one_line, set_lines
from printkit.typeset.look import Look

_LEAST_ARROW = 8.0
_LABEL_GAP = 2.5


def one_way_arrow(look: Look, passage: Passage, inch: float) -> Iterator[Mark]:
    if passage.exit.way != "both":
        (x, y), (dx, dy) = longest_stretch(passage)
        reach = 0.55 if passage.exit.way == "out" else -0.55
        tail = (x - dx * reach) * inch, (y - dy * reach) * inch
        tip = (x + dx * reach) * inch, (y + dy * reach) * inch
        yield from arrow(tail, tip, look.line("hair"), head=inch * 0.6)


def _words(look: Look, passage: Passage) -> list[Rich]:
    one, say = passage.exit, look.say
    if not passage.numbers[1]:
        return []
    if one.to is None:
        return [bold(say("level.way_out" if one.way == "out" else "level.way_in"))]
    key = f"level.{one.side}_to" if one.side in ("up", "down") else "level.to"
    return [bold(say(key, room=one.to.number)), italic(one.to.level_name)]


def signpost(look: Look, passage: Passage, inch: float, frame: Box) -> Iterator[Mark]:
    """At the end of a way off the map: an arrow if it comes from outside, and where it leads."""
    (dx, dy), (x, y) = heading_of(passage), (part * inch for part in passage.path[-1])
    x, y = x + dx * _LABEL_GAP, y + dy * _LABEL_GAP
    if passage.exit.to is None:
        length = max(_LEAST_ARROW, inch * 1.1)
        ends = [(x + dx * length, y + dy * length), (x, y)]
        start, end = ends[::-1] if passage.exit.way == "out" else ends
        yield from arrow(start, end, look.line("box")._replace(width=length / 5), length * 0.6)
        x, y = x + dx * (length + _LABEL_GAP), y + dy * (length + _LABEL_GAP)
    style = look.style("badge")
    style = replace(style, bold=False, size=max(style.size, min(inch * 0.7, style.size * 1.25)))
    lines: list[Line] = [one_line(words, style) for words in _words(look, passage) if words]
    # The level's name is in the key too, so it gives way where it would cover the map.
    lines[1:] = [one for one in lines[1:] if one.width <= (LANDING[0] + 1) * inch]
    if not lines:
        return
    width, height = max(one.width for one in lines) + 2, depth(lines)
    left, top = x + (dx - 1) * width / 2, y + (dy - 1) * height / 2
    if dx and passage.exit.to is None:
        left, top = left - dx * (length + _LABEL_GAP), y + max(inch * 0.6, length * 0.35)
    left = max(frame.x, min(left, frame.right - width))
    top = max(frame.y, min(top, frame.bottom - height))
    yield Path(rectangle(Box(left, top, width, height), 2), PAPER)
    yield from set_lines(lines, left + width / 2, top, "centre")
