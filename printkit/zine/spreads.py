"""A zine as it lies open, for a screen: its covers alone, and facing pages side by side."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.page.geometry import Box, Matrix, rectangle
from printkit.page.marks import Group, Page


def spreads(pages: Sequence[Page]) -> list[Page]:
    """The first and last are the covers."""
    front, *inside, back = pages
    facing = [inside[left : left + 2] for left in range(0, len(inside), 2)]
    return [_side_by_side(open_at) for open_at in ([front], *facing, [back])]


def _side_by_side(pages: Sequence[Page]) -> Page:
    first = pages[0]
    trim = rectangle(Box(0, 0, first.width, first.height))
    halves = (
        Group(page.marks, Matrix(e=index * first.width), clip=trim)
        for index, page in enumerate(pages)
    )
    return replace(
        first,
        width=first.width * len(pages),
        marks=tuple(halves),
        bookmarks=tuple(bookmark for page in pages for bookmark in page.bookmarks),
        bleed=0,
    )
