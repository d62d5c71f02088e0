"""A set zine."""

from typing import NamedTuple

from printkit.page.marks import Page
from printkit.prepress.binding import Overlay


class ZinePages(NamedTuple):
    pages: list[Page]
    prose: Overlay | None = None
