"""ReportLab's canvas, with what it has no documented way to do. Nothing else reaches inside it."""

import io
import zlib
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.export.pdf_fonts import pdf_font
from printkit.page.font_face import FontFace


class PdfObject(pdfdoc.PDFObject):
    """An object that we write ourselves. Its `source` may be given after it is referred to."""

    def __init__(self, source: str = "null") -> None:
        self.source = source

    def format(self, _document: Any) -> bytes:
        return self.source.encode("ascii")


class PdfDocument:
    def __init__(self, first_face: FontFace, version: tuple[int, int] | None = None) -> None:
        rl_config.useA85 = 0  # binary streams are a fifth smaller, and far quicker to write
        self._file = io.BytesIO()
        # Naming our own first font keeps ReportLab from listing an unembedded Helvetica.
        font = pdf_font(first_face).fontName
        canvas: Any = Canvas(self._file, invariant=1, initialFontName=font, pdfVersion=version)
        self.canvas, self._doc = canvas, canvas._doc

    @property
    def operators(self) -> list[str]:
        """Those of the page or form that is being drawn."""
        written: list[str] = self.canvas._code
        return written

    def encoded(self, face: FontFace, text: str) -> list[tuple[str, bytes]]:
        """The text in runs, each with the name of the subset of the font that holds it."""
        font = pdf_font(face)
        runs = font.splitString(text, self._doc)
        return [(font.getSubsetInternalName(subset, self._doc), codes) for subset, codes in runs]

    def end_page(self) -> None:
        """ReportLab would hold every page uncompressed until the file is saved."""
        self.canvas.showPage()
        page = self._doc.Pages.pages[-1]
        packing = pdfdoc.PDFDictionary({"Filter": "/FlateDecode"})
        page.Contents = pdfdoc.PDFStream(packing, zlib.compress(page.stream.encode()))
        page.stream = None

    def reference(self, target: object) -> str:
        """How one object names another. The first call puts it in the file."""
        written: bytes = self._doc.Reference(target).format(self._doc)
        return written.decode()

    def page_reference(self, index: int) -> str:
        return self.reference(self._doc.Pages.pages[index])

    def string(self, text: str) -> str:
        written: bytes = pdfdoc.PDFString(text).format(self._doc)
        return written.decode("ascii")

    def add_to_page(self, index: int, **entries: str) -> None:
        page = self._doc.Pages.pages[index]
        # ReportLab writes those attributes of a page that it has a default for.
        page.__Defaults__ = page.__Defaults__ | dict.fromkeys(entries)
        vars(page).update({key: PdfObject(source) for key, source in entries.items()})

    def set_metadata(self, xml: bytes) -> None:
        kind = pdfdoc.PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
        self.canvas.setCatalogEntry("Metadata", pdfdoc.PDFStream(kind, xml, filters=()))

    def saved(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()
