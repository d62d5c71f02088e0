"""Where the parts of the dungeon stand on a drawn page."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.page.geometry import IDENTITY, Box, Matrix, around
from printkit.page.marks import Group, Mark, Page
from printkit.problems import Place
from printkit.studio.longform.parts import Steps
from printkit.studio.paging.subjects import Subjects

_SAME_EDGE = 1.0  # points


class Hotspot(NamedTuple):
    path: Steps
    box: Box
    is_link: bool = False
    """It only names what stands elsewhere."""


def _on_the_page(box: Box, matrix: Matrix) -> Box:
    return around(matrix.apply(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))


def _joined(one: Box, other: Box) -> Box:
    return around(at for box in (one, other) for at in ((box.x, box.y), (box.right, box.bottom)))


def _is_below(box: Box, above: Box) -> bool:
    return abs(box.x - above.x) < _SAME_EDGE and box.y >= above.y


class _Finder:
    def __init__(self, subjects: Subjects) -> None:
        self._subjects = subjects
        self.entries: list[Hotspot] = []
        self.details: list[Hotspot] = []

    def search(self, marks: Iterable[Mark], outer: Matrix, within: Place | None) -> None:
        for group in (mark for mark in marks if isinstance(mark, Group)):
            matrix, origin = group.matrix.then(outer), group.origin or within
            if group.frame and (origin != within or group.shows or group.link):
                box = _on_the_page(group.frame, matrix)
                if origin != within and (path := self._subjects.at(origin)):
                    self._add_slice(Hotspot(path, box))
                elif path := self._subjects.of_target(group.shows or group.link, origin):
                    self.details.append(Hotspot(path, box, is_link=not group.shows))
            self.search(group.marks, matrix, origin)

    def _add_slice(self, spot: Hotspot) -> None:
        """An entry's strips make one box in each column."""
        last = self.entries[-1] if self.entries else None
        if last and last.path == spot.path and _is_below(spot.box, last.box):
            self.entries[-1] = last._replace(box=_joined(last.box, spot.box))
        else:
            self.entries.append(spot)


def spots_on(page: Page, subjects: Subjects) -> Iterator[Hotspot]:
    """The largest first, so that a small one lies over what holds it."""
    finder = _Finder(subjects)
    finder.search(page.marks, IDENTITY, None)
    yield from sorted(
        finder.entries + finder.details, key=lambda one: -one.box.width * one.box.height
    )
