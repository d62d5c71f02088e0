"""Setting a document again and again, until the page numbers that it prints are true."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from printkit.text.targets import end_of

Made = TypeVar("Made")
PageNumbers = Mapping[str, int]
"""By target."""

_FREE_SETTINGS = 7
_MOST_SETTINGS = 14
_FAR_PAGE = -1  # it lies open with no real one


class _Consulted(Mapping[str, int]):
    """Page numbers that note which of them are looked up."""

    def __init__(self, pages: PageNumbers) -> None:
        self._pages = pages
        self.answers: dict[str, int | None] = {}

    def close(self) -> None:
        """What is set may be kept, so a number that it asked for only later could be stale."""
        self._pages = {target: page for target, page in self.answers.items() if page is not None}
        self.answers = {}

    def __getitem__(self, target: str) -> int:
        self.answers[target] = self._pages.get(target)
        return self._pages[target]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pages)

    def __len__(self) -> int:
        return len(self._pages)

    # It is part of a look, which is compared, and that must not count as looking pages up.
    __eq__ = object.__eq__
    __hash__ = object.__hash__


@dataclass(frozen=True)
class Citing(Generic[Made]):
    """Something that has been set, and the pages that it took its targets to be on."""

    made: Made
    cited: Mapping[str, int | None]

    def holds_for(self, pages: PageNumbers) -> bool:
        return all(pages.get(target) == page for target, page in self.cited.items())


def citing(pages: PageNumbers, make: Callable[[PageNumbers], Made]) -> Citing[Made]:
    consulted = _Consulted(pages)
    made = make(consulted)
    cited = consulted.answers
    consulted.close()
    return Citing(made, cited)


def recalled(
    versions: list[Citing[Made]], pages: PageNumbers, make: Callable[[PageNumbers], Made]
) -> Made:
    """An earlier version if no page that it cites has moved, or else a new one, which is kept."""
    version = next((one for one in reversed(versions) if one.holds_for(pages)), None)
    if version is None:
        versions.append(version := citing(pages, make))
        del versions[:-_FREE_SETTINGS]
    return version.made


def settled(
    make: Callable[[PageNumbers], Made],
    find: Callable[[Made], PageNumbers],
    guess: PageNumbers | None = None,
) -> Made:
    """A target that will not keep still loses its number, so that none is ever wrong.

    Before that, it is taken to end on another spread, so that its own links all give their pages
    wherever it stands. Their coming and going is what usually moves it.
    """
    pages = guess or {}
    tried: list[PageNumbers] = []
    far_ends: dict[str, int] = {}
    for setting in range(1, _MOST_SETTINGS):
        version = citing(pages, make)
        found = {**find(version.made), **far_ends}
        if version.holds_for(found):
            return version.made
        if found in tried:
            moved = {target for target, page in found.items() if pages.get(target) != page}
            far_ends |= {end_of(one): _FAR_PAGE for one in found if {one, end_of(one)} & moved}
            found |= far_ends
        tried.append(pages)
        if setting < _FREE_SETTINGS:
            pages = found
        elif all(page in (None, found.get(target)) for target, page in version.cited.items()):
            return version.made
        else:
            pages = {target: page for target, page in pages.items() if found.get(target) == page}
    return make({})
