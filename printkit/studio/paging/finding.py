"""Which page to show."""

from typing import NamedTuple

from printkit.pipeline.aids import ROOM_MAPS
from printkit.studio.longform.parts import Steps
from printkit.studio.paging.proofs import Proofs
from printkit.studio.paging.subjects import is_within


class PageInView(NamedTuple):
    sheet: str
    number: int


def _pages_with(proofs: Proofs, sheet: str, path: Steps) -> list[int]:
    """Those that show the most of it: a tracker's own, and not all of its rule's."""
    depths = []
    for leaf in proofs.leaves(sheet):
        own = [*proofs.entries_on(leaf), leaf.subject or ()]
        depths.append(max((len(one) for one in own if is_within(path, one)), default=0))
    deepest = max(depths, default=0)
    return [number for number, depth in enumerate(depths) if depth and depth == deepest]


def _with_a_spot(proofs: Proofs, sheet: str, numbers: list[int], path: Steps) -> list[int]:
    """A long room's piece is on just one of its pages."""
    for number in numbers if "scatter" in path[:-1] else ():
        proof = proofs.proof(sheet, number)
        if proof and any(
            "scatter" in one.path and is_within(path, one.path) for one in proof.spots
        ):
            return [number]
    return numbers


def page_of(proofs: Proofs, path: Steps, now: PageInView) -> PageInView | None:
    """The page in view is kept while it will do."""
    titles = proofs.titles(players=False)
    likely = [name for name in proofs.subjects.sheets_for(path) if name in titles]
    is_a_table_of_creatures = "encounters" in path
    if now.sheet in likely and (now.sheet == ROOM_MAPS or is_a_table_of_creatures):
        likely.insert(0, now.sheet)
    for sheet in likely:
        if numbers := _with_a_spot(proofs, sheet, _pages_with(proofs, sheet, path), path):
            is_in_view = sheet == now.sheet and now.number in numbers
            return now if is_in_view else PageInView(sheet, numbers[0])
    return PageInView(likely[0], 0) if likely else None


def nearest_to(proofs: Proofs, wanted: PageInView, players: bool) -> PageInView | None:
    """An edit may take away a page, or a whole sheet."""
    titles = proofs.titles(players)
    for sheet in sorted(titles, key=lambda name: name != wanted.sheet):
        if count := len(proofs.leaves(sheet)):
            number = wanted.number if sheet == wanted.sheet else 0
            return PageInView(sheet, max(0, min(number, count - 1)))
    return None
