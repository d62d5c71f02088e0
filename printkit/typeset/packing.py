"""Packing cut-outs onto as few pages as is easily done."""

from collections.abc import Sequence
from typing import NamedTuple

_OPEN_PAGES = 3  # looking further back saves little paper and costs much time


class Spot(NamedTuple):
    item: int
    x: float
    y: float


class _Page:
    """Keeps the free rectangles, which may overlap, and takes the highest that fits."""

    def __init__(self, width: float, height: float) -> None:
        self.spots: list[Spot] = []
        self._free = [(0.0, 0.0, width, height)]

    def add(self, item: int, width: float, height: float) -> bool:
        roomy = (
            free
            for free in self._free
            if free[2] - free[0] >= width and free[3] - free[1] >= height
        )
        best = min(roomy, key=lambda free: (round(free[1], 3), free[0]), default=None)
        if best is None:
            return False
        left, top, right, bottom = best[0], best[1], best[0] + width, best[1] + height
        self.spots.append(Spot(item, left, top))
        parts = set()
        for x0, y0, x1, y1 in self._free:
            if right <= x0 or x1 <= left or bottom <= y0 or y1 <= top:
                parts.add((x0, y0, x1, y1))
            else:
                cuts = (
                    (x0, y0, left, y1),
                    (right, y0, x1, y1),
                    (x0, y0, x1, top),
                    (x0, bottom, x1, y1),
                )
                parts |= {cut for cut in cuts if cut[2] - cut[0] > 1 and cut[3] - cut[1] > 1}
        self._free = [
            a
            for a in sorted(parts)
            if not any(
                a != b and b[0] <= a[0] and b[1] <= a[1] and a[2] <= b[2] and a[3] <= b[3]
                for b in parts
            )
        ]
        return True


def packed(
    sizes: Sequence[tuple[float, float]], width: float, height: float, gap: float
) -> list[list[Spot]]:
    """Each page's spots, the tallest placed first. Every item must fit on an empty page."""
    pages: list[_Page] = []
    for item in sorted(range(len(sizes)), key=lambda n: (-round(sizes[n][1]), -round(sizes[n][0]))):
        size = sizes[item][0] + gap, sizes[item][1] + gap
        if not any(page.add(item, *size) for page in pages[-_OPEN_PAGES:]):
            pages.append(_Page(width + gap + 1e-6, height + gap + 1e-6))
            if not pages[-1].add(item, *size):
                raise ValueError(f"item {item} is larger than the page")
    return [page.spots for page in pages]
