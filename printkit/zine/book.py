"""Setting a zine: its parts until their page numbers settle, then its pages and its covers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import starmap

from printkit.model.dungeon import ZinePart
from printkit.page.marks import Mark, Page
from printkit.parts.scene import Scene
from printkit.prepress.printers import Printer
from printkit.sheets.sheet import Frame
from printkit.text.spans import plain
from printkit.typeset.dressing import dressed
from printkit.typeset.settling import PageNumbers, settled
from printkit.typeset.strips import Area, bookmarks_in
from printkit.zine.binder import FIRST_PAGE, Binder, Leaf
from printkit.zine.colophon import Borrowed, borrowed_by
from printkit.zine.covers import back_cover, front_cover
from printkit.zine.leaves import leaf_marks, strips_of
from printkit.zine.matter import Matter
from printkit.zine.parts import COLOPHON, Compositor

_COVERS = 2


class Book:
    """`multiple` is what its count of pages must divide by."""

    def __init__(
        self, scene: Scene, matter: Matter, frame: Frame, printer: Printer, multiple: int
    ) -> None:
        self._scene, self._frame, self._printer, self._multiple = scene, frame, printer, multiple
        self._compositor = Compositor(scene, matter, Area(frame.box.width, frame.box.height))
        self._orders = matter.orders()
        self._borrowed = Borrowed()

    def _padding(self, binder: Binder) -> int:
        count = len(binder.leaves) + _COVERS + self._printer.last_blank
        return -count % self._multiple

    def _bound(self, pages: PageNumbers) -> Binder:
        """In whichever order takes the fewest pages, and then lays the most trackers open."""
        bindings = (self._in_order(parts, pages) for parts in self._orders)
        return min(bindings, key=lambda one: (len(self._padded(one)), one.closed_spreads))

    def _in_order(self, parts: Sequence[ZinePart], pages: PageNumbers) -> Binder:
        binder = self._compositor.bound(parts, pages, self._borrowed)
        if (spare := self._padding(binder)) and binder.closed_spreads:
            binder = self._compositor.bound(parts, pages, self._borrowed, spare)
        return binder

    def pages(self) -> list[Page]:
        scene, frame, printer = self._scene, self._frame, self._printer
        front, back = (
            front_cover(scene, frame.paper, printer),
            back_cover(scene, frame.paper, printer),
        )
        binder = settled(self._bound, Binder.page_numbers)
        inside = list(starmap(self._drawn, enumerate(self._padded(binder))))
        # Only once the pages are drawn is it known whose icons and fonts they have.
        self._borrowed = borrowed_by([*front, *back, *(m for page in inside for m in page.marks)])
        inside = self._with_credits(binder, inside)
        blank = [self._page([])] if printer.last_blank else []
        return [self._page(front), *inside, self._page(back), *blank]

    def _with_credits(self, binder: Binder, inside: list[Page]) -> list[Page]:
        """Only the colophon's page is drawn again, unless its length has moved anything."""
        before = binder.page_numbers()
        credited = settled(self._bound, Binder.page_numbers, before)
        leaves = self._padded(credited)
        has_moved = credited.page_numbers() != before or len(leaves) != len(inside)
        if has_moved or not leaves[before[COLOPHON] - FIRST_PAGE].foot:
            return list(starmap(self._drawn, enumerate(leaves)))
        return [self._drawn(n, leaf) if leaf.foot else inside[n] for n, leaf in enumerate(leaves)]

    def _padded(self, binder: Binder) -> list[Leaf]:
        return binder.leaves + [Leaf(ruled=True)] * self._padding(binder)

    def _page(self, marks: list[Mark]) -> Page:
        look = self._scene.look
        page = Page(*self._frame.paper, tuple(marks), look.theme.inks, bleed=self._printer.bleed)
        return dressed(page, look)

    def _drawn(self, index: int, leaf: Leaf) -> Page:
        scene, box, number = self._scene, self._frame.box, index + FIRST_PAGE
        margins = scene.look.theme.margins.on(self._frame.paper, self._printer.margin)
        strips = strips_of(scene, leaf, box)
        own = box._replace(x=box.x + margins.shift(recto=number % 2 == 1))
        page = self._page(leaf_marks(scene, strips, leaf.title, number, own))
        bookmarks = tuple(bookmarks_in(strips, box.height, box.y))
        return replace(page, title=plain(leaf.title), bookmarks=bookmarks)
