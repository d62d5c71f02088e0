"""A theme's margins. Lengths are points."""

from typing import NamedTuple

from printkit.page.geometry import Box

_WIDEST = 1 / 7  # of the page's shorter side, so that one theme serves A4 and A6


class Margins(NamedTuple):
    top: float = 0.0
    bottom: float = 0.0
    inner: float = 0.0
    outer: float = 0.0

    def on(self, paper: tuple[float, float], least: float) -> "Margins":
        """As this paper has room for, and never under what its printer needs."""
        return Margins(*(max(least, min(side, min(paper) * _WIDEST)) for side in self))

    def box(self, paper: tuple[float, float]) -> Box:
        """Midway between the sides, so that a page need not know which side of a book it is on."""
        width, height = paper
        sides = self.inner + self.outer
        return Box(sides / 2, self.top, width - sides, height - (self.top + self.bottom))

    def shift(self, recto: bool) -> float:
        """How far to the right that box moves, once its page is bound."""
        return (self.inner - self.outer) / (2 if recto else -2)
