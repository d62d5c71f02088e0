"""A grid of turns to write each omen in, an hour to a row."""

from collections.abc import Iterator
from functools import partial

from printkit.page.geometry import Box, combined, line, rectangle
from printkit.page.marks import MM, Mark, Path
from printkit.page.tags import figure_tag
from printkit.parts.scene import Scene
from printkit.parts.shapes import fitted
from printkit.procedures.omen import rules
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import section
from printkit.typeset.strips import Area, Block, Strip, tagged

_HOUR_HEIGHT = 9 * MM
_LEAST_HOURS = 2
_HOUR_NUMBERS = 17.0  # the margin that they stand in
_FRAME_INSET = 0.5
_TIME_ACROSS, _TIME_DOWN = 3.0, 6.0  # from a cell's corner


def _time_after(turns: int) -> str:
    hours, minutes = divmod(turns * rules.TURN_MINUTES, 60)
    return f"{hours}:{minutes:02}"


def _grid(look: Look, width: float, height: float) -> Iterator[Mark]:
    hours = max(_LEAST_HOURS, int(height / _HOUR_HEIGHT))
    grid_width, grid_height = width - _HOUR_NUMBERS - _FRAME_INSET, height - 2 * _FRAME_INSET
    grid = Box(_HOUR_NUMBERS, _FRAME_INSET, grid_width, grid_height)
    turn_width, hour_height = grid.width / rules.TURNS_PER_HOUR, grid.height / hours
    lefts = [grid.x + turn * turn_width for turn in range(rules.TURNS_PER_HOUR)]
    tops = [grid.y + hour * hour_height for hour in range(hours)]
    between_turns = (line(x, grid.y, x, grid.bottom) for x in lefts[1:])
    between_hours = (line(grid.x, y, grid.right, y) for y in tops[1:])
    yield Path(rectangle(grid), stroke=look.line("box"))
    yield Path(combined(between_turns), stroke=look.line("hair"))
    yield Path(combined(between_hours), stroke=look.line("box"))
    number_width, number_x = _HOUR_NUMBERS - 3, _HOUR_NUMBERS / 2 - 1
    for hour, top in enumerate(tops):
        middle = top + hour_height / 2
        yield from fitted(str(hour + 1), look.style("strong"), number_width, number_x, middle)
        for turn, left in enumerate(lefts, hour * rules.TURNS_PER_HOUR + 1):
            time = one_line(_time_after(turn), look.style("faint"))
            yield from time.at(left + _TIME_ACROSS, top + _TIME_DOWN)


def turns(scene: Scene) -> Block:
    look, say = scene.look, scene.say
    height = _LEAST_HOURS * _HOUR_HEIGHT

    def strips(area: Area) -> list[Strip]:
        grid = Strip(height, partial(_grid, look, area.width), stretch=height, fills=True)
        body = tagged(figure_tag(say.text("spoken.turns")), [grid])
        return section(look, area, say("omen.turns"), body, say("omen.turns_note"), gap=5)

    return Block(strips, least=180)
