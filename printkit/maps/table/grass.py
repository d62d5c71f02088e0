"""Tufts and grit on open ground.

They depend on the empty room alone, so a bare patch never betrays a hidden piece.
"""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

from printkit.maps.once import drawn_once
from printkit.maps.plan import Plan
from printkit.model.rooms import Room
from printkit.page.geometry import (
    Box,
    Matrix,
    Outline,
    circle,
    combined,
    curve_from_quadratic,
    line,
)
from printkit.page.marks import Mark, Paint, Path, Stamp, Stroke, Symbol
from printkit.scatter.ground import strip_area
from printkit.text.spans import plain

_ACROSS = 16  # cells along the longer side, each with a tuft or some grit at most
_LEAST_CELL = 1.4  # inches
_LEAST_DRAWN_CELL = 14.0  # points; any smaller, and the ground would only look dirty
_SHARE_OF_CELL = 0.4
_WIDEST = 1.0  # inches, unless that is too small to see
_VISIBLE = 13.0  # points
_BARE_SHARE = 0.22
_VARIETIES = 4
_TINT = 0.55
_USUAL_LINE = 0.35
_BOX = Box(-0.55, -0.36, 1.1, 0.62)  # around either drawing, in its own widths
_NAME_WIDTH, _NAME_HEIGHT = 0.42, 0.24  # of a square; tiles name every other one in its corner


def is_open(room: Room) -> bool:
    return not (room.walls or room.backdrop)


def grass(plan: Plan) -> Iterator[Mark]:
    floor = plan.floor
    cell = max(_LEAST_CELL, max(floor.width, floor.height) / _ACROSS)
    wanted = is_open(plan.room) and plan.look.theme.hatching
    if wanted and cell * plan.inch >= _LEAST_DRAWN_CELL:
        room = plan.room
        facts = plain(room.name), floor, room.keep_clear, room.water, room.columns, plan.inch
        yield drawn_once("grass", facts, plan.ground, lambda: _sown(plan, cell))


def _sown(plan: Plan, cell: float) -> Iterator[Mark]:
    floor, inch = plan.floor, plan.inch
    dice = Random(f"{plain(plan.room.name)} {floor.width} {floor.height}")
    usual = cell * _SHARE_OF_CELL
    width = round(min(usual * inch, max(_WIDEST * inch, _VISIBLE)), 1)
    symbols = [make(number, width) for make in (_tuft, _grit) for number in range(_VARIETIES)]
    columns, rows = math.ceil(floor.width / cell), math.ceil(floor.height / cell)
    for column, row in product(range(columns), range(rows)):
        x = (column + _within_cell(dice)) * cell
        y = (row + _within_cell(dice)) * cell
        symbol = symbols[int(dice.random() * len(symbols))]
        is_sown = dice.random() > _BARE_SHARE
        if is_sown and _is_free(plan, x, y, usual) and not _meets_a_name(x, y, min(usual, _WIDEST)):
            yield Stamp(symbol, Matrix(e=x * inch, f=y * inch))


def _within_cell(dice: Random) -> float:
    return dice.uniform(0.15, 0.85)


def _is_free(plan: Plan, x: float, y: float, width: float) -> bool:
    room, reach = plan.room, width * 0.7
    strips = (strip_area(strip, plan.floor) for strip in room.keep_clear)
    pools = ((column + 0.5, row + 0.5) for column, row in room.water)
    return (
        plan.floor.clearance(x, y) > reach
        and all(strip.distance_to(x, y) > reach for strip in strips)
        and all(math.dist(spot, (x, y)) > reach + 1 for spot in (*pools, *room.columns))
    )


def _meets_a_name(x: float, y: float, width: float) -> bool:
    box = Box(x + _BOX.x * width, y + _BOX.y * width, _BOX.width * width, _BOX.height * width)
    column, row = 2 * (box.right // 2), 2 * (box.bottom // 2)
    return box.meets(Box(column, row, _NAME_WIDTH, _NAME_HEIGHT))


def _symbol(name: str, width: float, mark: Mark) -> Symbol:
    return Symbol(f"{name}-{round(width * 10)}", Box(*(side * width for side in _BOX)), (mark,))


def _line_width(width: float) -> float:
    """Lines thicken more slowly than the drawing grows."""
    return _USUAL_LINE * math.sqrt(max(1, width / _VISIBLE))


def _tuft(number: int, width: float) -> Symbol:
    """A fan of blades, with a stroke of ground on either side."""
    dice = Random(f"tuft {number}")
    blades = 5 + number % 3
    strokes: list[Outline] = []
    for blade in range(blades):
        side = 2 * blade / (blades - 1) - 1
        height = width * (0.33 - 0.15 * side**2) * dice.uniform(0.75, 1)
        root = side * width * 0.17
        lean = side * width * dice.uniform(0.09, 0.15)
        bend, tip = (root + lean * 0.2, -height * 0.6), (root + lean, -height)
        strokes.append((("M", (root, 0)), curve_from_quadratic((root, 0), bend, tip)))
    for side in (-1, 1):
        strokes.append(line(side * width * 0.26, 0, side * width * dice.uniform(0.4, 0.52), 0))
    pen = Stroke(_line_width(width), Paint(tint=_TINT), rounded=True)
    return _symbol(f"tuft{number}", width, Path(combined(strokes), stroke=pen))


def _grit(number: int, width: float) -> Symbol:
    dice = Random(f"grit {number}")
    grains = []
    for _ in range(6 + number):
        x, y = dice.uniform(-0.48, 0.48) * width, dice.uniform(-0.26, 0.2) * width
        grains.append(circle(x, y, _line_width(width) * dice.uniform(0.7, 1.4)))
    return _symbol(f"grit{number}", width, Path(combined(grains), Paint(tint=_TINT)))
