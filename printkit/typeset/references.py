"""Which page each target is on, for text that points to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class References:
    """Text is set with none at first, and again once the pages are known."""

    pages: Mapping[str, int] = field(default_factory=dict)
    in_view: frozenset[int] = frozenset()
    """The pages that lie open with the text that is being set."""
    facing: bool = True
    """Whether pages lie open in pairs, as loose sheets do not."""
    printed: frozenset[str] | None = None
    """In a book, which prints a table only once: the targets that have their place already."""

    def page_of(self, target: str) -> int | None:
        return self.pages.get(target)

    def page_to_turn_to(self, target: str) -> int | None:
        page = self.page_of(target)
        return None if page in self.in_view else page

    def seen_from(self, target: str) -> "References":
        """For text that stands at this target, in a book whose even pages are on the left."""
        if (page := self.page_of(target)) is None:
            return self
        if not self.facing:
            return replace(self, in_view=frozenset({page}))
        left = page - page % 2
        return replace(self, in_view=frozenset({left, left + 1}))
