"""Which parts of a drawing are still empty, and where a box will go in them."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

from printkit.page.geometry import Box, Point

_MOST_CELLS = 1500  # along either side


class Vacancy:
    """A coarse picture of `frame`, in which all is free until it is taken."""

    def __init__(self, frame: Box, cell: float) -> None:
        self._frame = frame
        self._cell = max(cell, frame.width / _MOST_CELLS, frame.height / _MOST_CELLS)
        size = max(1, int(frame.width / self._cell)), max(1, int(frame.height / self._cell))
        self._picture = Image.new("L", size)
        self._pen = ImageDraw.Draw(self._picture)

    def _cells(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        left, top, cell = self._frame.x, self._frame.y, self._cell
        return [(math.floor((x - left) / cell), math.floor((y - top) / cell)) for x, y in points]

    def take_box(self, box: Box) -> None:
        self._pen.rectangle(self._cells([(box.x, box.y), (box.right, box.bottom)]), 1)

    def take_area(self, corners: Iterable[Point]) -> None:
        self._pen.polygon(self._cells(corners), 1, 1)

    def take_line(self, points: Iterable[Point], width: float) -> None:
        self._pen.line(self._cells(points), 1, max(1, round(width / self._cell)))

    def take_all(self, other: "Vacancy") -> None:
        """`other` has the same frame and cell."""
        self._picture.paste(ImageChops.lighter(self._picture, other._picture))

    def spread(self, by: float) -> None:
        """What is taken grows on all sides."""
        side = 2 * math.ceil(by / self._cell) + 1
        taken = np.pad(np.asarray(self._picture), side // 2)
        for axis in (0, 1):
            taken = sliding_window_view(taken, side, axis).max(-1)
        self._picture.paste(Image.fromarray(taken))

    def copy(self) -> "Vacancy":
        other = Vacancy(self._frame, self._cell)
        other.take_all(self)
        return other

    def is_free(self, box: Box) -> bool:
        (left, top), (right, bottom) = self._cells([(box.x, box.y), (box.right, box.bottom)])
        return not self._picture.crop((left, top, right + 1, bottom + 1)).getbbox()

    def window(
        self, box: Box, inside: Sequence[Point] = (), off: Iterable[Sequence[Point]] = ()
    ) -> "Window":
        """The part of it in `box` that is `inside` one shape and `off` the edges of others."""
        (left, top), (right, bottom) = self._cells([(box.x, box.y), (box.right, box.bottom)])
        width, height = self._picture.size
        left, top = max(0, left), max(0, top)
        right, bottom = max(left, min(width, right + 1)), max(top, min(height, bottom + 1))
        part = self._picture.crop((left, top, right, bottom))

        def within(corners: Sequence[Point]) -> list[tuple[int, int]]:
            return [(x - left, y - top) for x, y in self._cells(corners)]

        if inside:
            outside = Image.new("L", part.size, 1)
            ImageDraw.Draw(outside).polygon(within(inside), 0)
            part = ImageChops.lighter(part, outside)
        for corners in off:
            ImageDraw.Draw(part).polygon(within(corners), outline=1)
        taken = np.asarray(part).reshape(bottom - top, right - left)
        origin = self._frame.x + left * self._cell, self._frame.y + top * self._cell
        return Window(taken, origin, self._cell)


class Window:
    """Part of a `Vacancy`, as it was when this was made."""

    def __init__(self, taken: NDArray[np.uint8], origin: Point, cell: float) -> None:
        self._origin, self._cell = origin, cell
        # Running totals give the count in any box by four look-ups.
        self._totals = np.pad(taken.astype(np.int32).cumsum(0).cumsum(1), ((1, 0), (1, 0)))

    def nearest(self, width: float, height: float, *targets: Point) -> Box | None:
        """The free box whose middle is nearest to any of the targets. The first wins a tie."""
        cell, totals = self._cell, self._totals
        across, down = math.ceil(width / cell), math.ceil(height / cell)
        if across >= totals.shape[1] or down >= totals.shape[0]:
            return None
        to_the_right = totals[down:, across:] - totals[:-down, across:]
        to_the_left = totals[down:, :-across] - totals[:-down, :-across]
        rows, columns = np.nonzero(to_the_right == to_the_left)
        if not rows.size:
            return None
        xs = self._origin[0] + (columns + across / 2) * cell
        ys = self._origin[1] + (rows + down / 2) * cell
        distances = np.array([(xs - x) ** 2 + (ys - y) ** 2 for x, y in targets]).round(3)
        best = int(distances.argmin()) % rows.size
        return Box(float(xs[best]) - width / 2, float(ys[best]) - height / 2, width, height)
