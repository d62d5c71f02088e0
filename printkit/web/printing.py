"""Setting the zine: the manuscript through WeasyPrint, then our own marks page by page."""

from collections.abc import Sequence
from pathlib import Path

from printkit.page.marks import Bookmark, Mark, Page
from printkit.prepress.binding import Link, Overlay
from printkit.prepress.plates import MOST_TINT
from printkit.prepress.printers import Printer
from printkit.problems import Mistake, Place
from printkit.sheets import furniture
from printkit.sheets.sheet import Frame
from printkit.typeset.strips import stack
from printkit.web import weasy
from printkit.web.manuscript import Manuscript, TemplateValues
from printkit.web.page_marks import block_marks, cover_marks
from printkit.web.template_values import template_values
from printkit.zine.pages import ZinePages


def _flowed(script: Manuscript, data: TemplateValues) -> tuple[weasy.Flowed, dict[str, int]]:
    """The pages, and the index of the one that each id starts on."""
    scene, files = script.scene, script.scene.look.theme.files
    flowed = weasy.flowed(
        weasy.html(data, files, scene.problems), script.fonts.faces, files, scene.problems
    )
    first_page: dict[str, int] = {}
    for number, boxes in enumerate(flowed.boxes):
        for key in boxes:
            first_page.setdefault(key, number)
    if (script.blocks.keys() | script.sheets.keys()) - first_page.keys():
        hint = "give each block and sheet page its id, as the built-in template does"
        raise Mistake(
            "the zine's template leaves out some of its maps or sheets",
            hint,
            Place(str((files.folder if files else Path()) / "zine" / "zine.html")),
        )
    return flowed, first_page


def _padding(flowed: weasy.Flowed, printer: Printer, multiple: int) -> int:
    """How many pages must be added to reach a multiple."""
    count = len(flowed.boxes)
    if printer.last_blank:
        count += 1
    return -count % multiple


def set_zine(script: Manuscript, frame: Frame, printer: Printer, multiple: int) -> ZinePages:
    scene = script.scene
    data = template_values(script, frame, MOST_TINT if printer.plates else 1)
    flowed, first_page = _flowed(script, data)
    if script.open_spreads(first_page, _padding(flowed, printer, multiple)):
        flowed, first_page = _flowed(script, data)
    back = first_page.get("back", len(flowed.boxes))
    if back < len(flowed.boxes) - 1:
        raise Mistake(
            "the zine's 'back' is too long for the back cover",
            "shorten it, or move it to a .md page",
        )

    def page(marks: Sequence[Mark], bookmarks: Sequence[Bookmark] = ()) -> Page:
        inks = scene.look.theme.inks
        return Page(
            *frame.paper, tuple(marks), inks, bookmarks=tuple(bookmarks), bleed=printer.bleed
        )

    pages = []
    for number, boxes in enumerate(flowed.boxes):
        is_cover = "cover" in boxes or number >= back
        marks = [*cover_marks(script, boxes, frame, printer)] if is_cover else []
        marks += block_marks(script, boxes, frame, is_cover)
        marked = (key for key in boxes if key in script.bookmarks and first_page[key] == number)
        bookmarks = [Bookmark(*script.bookmarks[key], boxes[key].y) for key in marked]
        pages.append(page(marks, bookmarks))
    spare = _padding(flowed, printer, multiple)
    notes = page(stack(furniture.notes(scene.look, frame.box.width), frame.box))
    order: list[int | None] = list(range(len(pages)))
    order[back:back] = [None] * spare
    pages[back:back] = [notes] * spare
    if printer.last_blank:
        order.append(None)
        pages.append(page(()))
    return ZinePages(pages, Overlay(flowed.pdf, order, _links(flowed, first_page, order)))


def _links(flowed: weasy.Flowed, first_page: dict[str, int], order: list[int | None]) -> list[Link]:
    """`order` has WeasyPrint's page for each of ours."""
    return [
        Link(order.index(number), box, order.index(first_page[target]))
        for number, own in enumerate(flowed.links)
        for target, box in own
        if target in first_page
    ]
