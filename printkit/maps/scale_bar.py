"""A chequered bar that shows a map's scale, in the dungeon's own units."""

from collections.abc import Iterator
from itertools import count, pairwise

from printkit.page.geometry import Box, rectangle
from printkit.page.marks import KEY, PAPER, Mark, Path
from printkit.parts.scene import Scene
from printkit.typeset.lines import one_line
from printkit.typeset.tables import Drawn

_BAR, _UNDER = 3.6, 2.0
_LEAST_STEP = 17.0  # between figures
_ROUND_NUMBERS = (1, 2, 4, 5)  # of squares, or ten times as many, and so on


def scale_bar(scene: Scene, inch: float, steps: int = 3) -> Drawn:
    """For a map at `inch` points to the square. The first of its `steps` is halved."""
    look, say, scale = scene.look, scene.say, scene.dungeon.scale
    style, pen = look.style("caption"), look.line("box")

    def figure(squares: int) -> str:
        return say.decimal(squares * scale.amount)

    def has_room(squares: int) -> bool:
        return squares * inch >= max(
            _LEAST_STEP, one_line(figure(squares * steps), style).width + 5
        )

    rounded = (number * 10**power for power in count() for number in _ROUND_NUMBERS)
    squares = next(filter(has_room, rounded))
    step = squares * inch
    figures = [one_line(figure(squares * n), style) for n in range(steps + 1)]
    last = one_line(say(f"units.{scale.unit}", length=figure(squares * steps)), style)
    before, after = figures[0].width / 2, last.width - figures[-1].width / 2
    edges = [0, step / 2, *(step * (n + 1) for n in range(steps))]

    def draw(box: Box) -> Iterator[Mark]:
        left, top = box.x + before, box.y + pen.width / 2
        for number, (start, end) in enumerate(pairwise(edges)):
            fill = PAPER if number % 2 else KEY
            yield Path(rectangle(Box(left + start, top, end - start, _BAR)), fill, pen)
        middle = box.bottom - style.size / 2
        for number, one in enumerate(figures[:-1]):
            yield from one.at(left + number * step, middle, "centre")
        yield from last.at(left + steps * step - figures[-1].width / 2, middle)

    return Drawn(before + steps * step + after, _BAR + _UNDER + style.size, draw)
