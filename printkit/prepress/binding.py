"""A PDF's pages with the boxes and marks that a printer asks for."""

from typing import NamedTuple

from pypdf import PageObject, PdfWriter

from printkit.export.numbers import numbers
from printkit.page.geometry import Box
from printkit.prepress.pdf_objects import (
    content_of,
    corners,
    opened,
    saved,
    set_content,
)
from printkit.prepress.printers import Printer

_SLUG = 21.0  # beyond the bleed, for crop marks
_CROP_MARK_START, _CROP_MARK_END = 4.0, 18.0  # out from the bleed
_CROP_MARK_PEN = "0 G 0.3 w [] 0 d"


class _PageBoxes(NamedTuple):
    """In PDF space, with y running up."""

    media: Box
    bleed: Box
    trim: Box


def bound(pages: bytes, printer: Printer, crop_marks: bool, add_blank: bool = False) -> bytes:
    """The pages come with the printer's bleed on all four edges."""
    source = opened(pages)
    pdf = PdfWriter(clone_from=source)
    pdf.pdf_header = source.pdf_header
    if add_blank:
        pdf.add_blank_page()
    for index, page in enumerate(pdf.pages):
        boxes = _page_boxes(page, printer, recto=index % 2 == 0, slug=_SLUG if crop_marks else 0)
        content = _within(boxes, page, printer.bleed)
        if crop_marks:
            content += _crop_marks(boxes)
        set_content(page, content)
        page.mediabox, page.bleedbox, page.trimbox = map(corners, boxes)
    return saved(pdf)


def _page_boxes(page: PageObject, printer: Printer, recto: bool, slug: float) -> _PageBoxes:
    bleed = printer.bleed
    width, height = page.mediabox.width - 2 * bleed, page.mediabox.height - 2 * bleed
    left, right = printer.side_bleeds(recto)
    bled = Box(slug, slug, left + width + right, height + 2 * bleed)
    return _PageBoxes(bled.inset(-slug), bled, Box(slug + left, slug + bleed, width, height))


def _within(boxes: _PageBoxes, page: PageObject, bleed: float) -> bytes:
    """The content moved onto the trim box, and clipped to the bleed box."""
    left, foot = page.mediabox.lower_left
    shift = numbers((boxes.trim.x - bleed - left, boxes.bleed.y - foot))
    opening = f"q {numbers(boxes.bleed)} re W n 1 0 0 1 {shift} cm\n"
    return opening.encode() + content_of(page) + b"\nQ\n"


def _crop_marks(boxes: _PageBoxes) -> bytes:
    trim = boxes.trim
    inner, outer = boxes.bleed.inset(-_CROP_MARK_START), boxes.bleed.inset(-_CROP_MARK_END)
    marks = []
    for x in (trim.x, trim.right):
        marks += [((x, outer.y), (x, inner.y)), ((x, inner.bottom), (x, outer.bottom))]
    for y in (trim.y, trim.bottom):
        marks += [((outer.x, y), (inner.x, y)), ((inner.right, y), (outer.right, y))]
    lines = " ".join(f"{numbers(start)} m {numbers(end)} l" for start, end in marks)
    return f"{_CROP_MARK_PEN} {lines} S".encode()
