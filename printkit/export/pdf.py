"""Pages as a PDF, through ReportLab's canvas."""

from printkit.export.links import Links
from printkit.export.numbers import numbers
from printkit.export.pdf_document import PdfDocument
from printkit.export.pdf_links import write_links
from printkit.export.pdf_marks import PdfPainter
from printkit.export.pdf_metadata import About, write_about, write_ua_claim
from printkit.export.pdf_structure import write_structure
from printkit.export.pdf_tagging import PdfTagger
from printkit.page.font_face import FontFace
from printkit.page.marks import Page

__all__ = ["About", "PdfWriter"]

_TAGGED_VERSION = (1, 7)


class PdfWriter:
    """Takes pages one at a time, so that a long run never holds all their marks at once."""

    def __init__(
        self, about: About, first_face: FontFace, *, links: bool = True, tagged: bool = False
    ) -> None:
        """Without `links`, nothing can be clicked, as a print shop asks.

        A `tagged` file claims to meet PDF/UA-1. So ask for one only where a test has veraPDF
        check that kind of file, and where nothing is drawn on it afterwards.
        """
        self._about = about
        self._document = PdfDocument(first_face, _TAGGED_VERSION if tagged else None)
        self._links = Links()
        self._painter = PdfPainter(self._document, self._links if links else None)
        self._tagger = PdfTagger(self._document, self._painter, self._links) if tagged else None
        self._bookmarks = 0
        self._level = -1
        write_about(self._document, about)

    def add(self, page: Page) -> None:
        canvas, bleed = self._document.canvas, page.bleed
        canvas.setPageSize((page.width + 2 * bleed, page.height + 2 * bleed))
        if bleed:
            canvas.setTrimBox((bleed, bleed, page.width + bleed, page.height + bleed))
            canvas.setBleedBox((0, 0, page.width + 2 * bleed, page.height + 2 * bleed))
        self._add_bookmarks(page)
        self._painter.inks = page.inks
        self._links.turn_to(page)
        canvas.addLiteral(f"q 1 0 0 -1 {numbers((bleed, page.height + bleed), 4)} cm")
        if self._tagger:
            self._tagger.draw_page(page.marks)
        else:
            self._painter.draw(page.marks)
        canvas.addLiteral("Q")
        self._document.end_page()
        self._painter.draw_new_symbols()

    def _add_bookmarks(self, page: Page) -> None:
        canvas = self._document.canvas
        for bookmark in page.bookmarks:
            self._bookmarks += 1
            self._level = min(bookmark.level, self._level + 1)
            key = f"b{self._bookmarks}"
            canvas.bookmarkPage(key, fit="XYZ", top=page.height + page.bleed - bookmark.y)
            canvas.addOutlineEntry(bookmark.title, key, self._level)

    def finish(self) -> bytes:
        if self._bookmarks > 1:
            self._document.canvas.showOutline()
        if self._tagger:
            structure = self._tagger.structure
            annotations = write_links(self._document, self._links, first_key=structure.pages)
            write_structure(self._document, structure, annotations)
            write_ua_claim(self._document, self._about)
        else:
            write_links(self._document, self._links)
        return self._document.saved()
