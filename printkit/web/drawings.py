"""Our own marks as figures for HTML: maps, pictures, trackers and the covers' art."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.page.geometry import Box, around
from printkit.page.marks import Group, Mark, walk
from printkit.typeset.strips import Strip, stack


class Drawing(NamedTuple):
    """Without a `description`, it is decoration."""

    box: Box
    marks: tuple[Mark, ...]
    description: str = ""
    overhang: float = 2.0
    """How far a line may stick out of its box, and still show."""

    @property
    def shown(self) -> Box:
        return self.box.inset(-self.overhang)

    def links(self) -> Iterator[tuple[str, Box]]:
        return ((group.link, box) for group, box in self._framed() if group.link)

    def anchors(self) -> Iterator[tuple[str, Box]]:
        return ((target, box) for group, box in self._framed() for target in group.anchors)

    def _framed(self) -> Iterator[tuple[Group, Box]]:
        for mark, matrix in walk(self.marks):
            if isinstance(mark, Group) and (frame := mark.frame) and (mark.link or mark.anchors):
                to_page = mark.matrix.then(matrix)
                corners = (frame.x, frame.y), (frame.right, frame.bottom)
                yield mark, around(to_page.apply(*corner) for corner in corners)


def described(box: Box, marks: Sequence[Mark], name: str) -> Drawing:
    """By its name, and by what the figures in it say of themselves."""
    tags = dict.fromkeys(mark.tag for mark, _ in walk(marks) if isinstance(mark, Group))
    own = dict.fromkeys(tag.described() for tag in tags if tag and tag.role == "figure")
    sentences = (words.rstrip(".") for words in (name, *own) if words)
    return Drawing(box, tuple(marks), ". ".join(dict.fromkeys(sentences)))


def of_strips(strips: Sequence[Strip], box: Box, name: str) -> Drawing:
    return described(box, stack(strips, box), name)
