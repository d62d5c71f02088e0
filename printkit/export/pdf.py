"""Pages as a PDF, through ReportLab's canvas."""

import io
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFString
from reportlab.pdfgen.canvas import Canvas

from printkit.export.numbers import number, numbers, rgb
from printkit.export.pdf_fonts import pdf_font
from printkit.page.font_face import FontFace
from printkit.page.geometry import IDENTITY, Matrix, Outline
from printkit.page.marks import Group, Mark, Page, Paint, Path, Picture, Stamp, Symbol, Text

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}

# PDF's operators, by whether a path is filled and whether it is stroked.
_PAINTING = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


class About(NamedTuple):
    """What a viewer shows under the document's properties."""

    title: str
    author: str = ""
    subject: str = ""
    language: str = "en"


class PdfWriter:
    """Takes pages one at a time, so that a long run never holds all their marks at once."""

    def __init__(self, about: About, first_face: FontFace, *, links: bool = True) -> None:
        """Without `links`, nothing can be clicked, as a print shop asks."""
        self._links = links
        rl_config.useA85 = 0  # binary streams are a fifth smaller, and far quicker to write
        self._file = io.BytesIO()
        # Naming our own first font keeps ReportLab from listing an unembedded Helvetica.
        self._canvas: Any = Canvas(
            self._file, invariant=1, initialFontName=pdf_font(first_face).fontName
        )
        self._canvas.setTitle(about.title)
        self._canvas.setAuthor(about.author)
        self._canvas.setSubject(about.subject)
        self._canvas.setCreator("printkit")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        self._canvas.setCatalogEntry("Lang", PDFString(about.language))
        self._inks: Mapping[str, str] = {}
        self._forms: dict[str, str] = {}
        self._undrawn: list[Symbol] = []
        self._runs: dict[tuple[FontFace, float, str, tuple[int, ...]], str] = {}
        self._bookmarks = 0
        self._level = -1

    def add(self, page: Page) -> None:
        canvas, bleed = self._canvas, page.bleed
        self._inks = page.inks
        canvas.setPageSize((page.width + 2 * bleed, page.height + 2 * bleed))
        if bleed:
            canvas.setTrimBox((bleed, bleed, page.width + bleed, page.height + bleed))
            canvas.setBleedBox((0, 0, page.width + 2 * bleed, page.height + 2 * bleed))
        for bookmark in page.bookmarks:
            self._bookmarks += 1
            self._level = min(bookmark.level, self._level + 1)
            key = f"b{self._bookmarks}"
            canvas.bookmarkPage(key, fit="XYZ", top=page.height + bleed - bookmark.y)
            canvas.addOutlineEntry(bookmark.title, key, self._level)
        canvas.addLiteral(f"q 1 0 0 -1 {numbers((bleed, page.height + bleed), 4)} cm")
        self._draw(page.marks)
        canvas.addLiteral("Q")
        canvas.showPage()
        while self._undrawn:
            symbol = self._undrawn.pop()
            box = symbol.box
            canvas.beginForm(self._forms[symbol.name], box.x, box.y, box.right, box.bottom)
            self._draw(symbol.marks)
            canvas.endForm()

    def finish(self) -> bytes:
        if self._bookmarks > 1:
            self._canvas.showOutline()
        self._canvas.save()
        return self._file.getvalue()

    def _draw(self, marks: Iterable[Mark]) -> None:
        write = self._canvas.addLiteral
        for mark in marks:
            if isinstance(mark, Text):
                write(self._text(mark))
            elif isinstance(mark, Path):
                write(self._path(mark))
            elif isinstance(mark, Group):
                write(_entering(mark.matrix))
                if mark.clip:
                    write(f"{_outline(mark.clip)} W n")
                self._draw(mark.marks)
                write("Q")
            elif isinstance(mark, Stamp):
                if mark.symbol.name not in self._forms:
                    self._forms[mark.symbol.name] = f"s{len(self._forms)}"
                    self._undrawn.append(mark.symbol)
                write(_entering(mark.matrix))
                self._canvas.doForm(self._forms[mark.symbol.name])
                write("Q")
            else:
                self._picture(mark)

    def _colour(self, paint: Paint) -> str:
        return _fill(*rgb(paint, self._inks))

    def _path(self, path: Path) -> str:
        if not path.outline:
            return ""
        parts = [self._colour(path.fill)] if path.fill else []
        if stroke := path.stroke:
            ends = int(stroke.rounded)
            parts.append(self._colour(stroke.paint).upper())
            parts.append(f"{number(stroke.width)} w {ends} J {ends} j [{numbers(stroke.dash)}] 0 d")
        verb = _PAINTING[bool(path.fill), bool(stroke)]
        parts.append(f"{_outline(path.outline)} {verb}{'*' if path.even_odd and path.fill else ''}")
        return " ".join(parts)

    def _text(self, text: Text) -> str:
        key = (text.face, text.size, text.text, text.steps)
        if key not in self._runs:
            self._runs[key] = self._run(text)
        place = f"{number(text.x)} {number(text.y)}"
        return f"BT {self._colour(text.paint)} 1 0 0 -1 {place} Tm {self._runs[key]} ET"

    def _run(self, text: Text) -> str:
        """Characters, each nudged from the font's own advance to the measured one."""
        font, document = pdf_font(text.face), self._canvas._doc
        widths = font.face.charWidths
        nudges = (
            round(widths.get(ord(character), font.face.defaultWidth) - step)
            for character, step in zip(text.text, text.steps, strict=True)
        )
        parts = []
        for subset, codes in font.splitString(text.text, document):
            cells = [(f"{code:02x}", next(nudges)) for code in codes]
            shown = "".join(
                "".join(f"{code}>{nudge}<" if nudge else code for code, _ in run)
                for nudge, run in groupby(cells, key=lambda cell: cell[1])
            )
            name = font.getSubsetInternalName(subset, document)
            parts.append(f"{name} {number(text.size)} Tf [{f'<{shown}>'.removesuffix('<>')}] TJ")
        return " ".join(parts)

    def _picture(self, picture: Picture) -> None:
        from printkit.export.pdf_pictures import reader_of

        box = picture.box
        self._canvas.addLiteral(f"q 1 0 0 -1 {numbers((box.x, box.bottom))} cm")
        self._canvas.drawImage(reader_of(picture), 0, 0, box.width, box.height, mask="auto")
        self._canvas.addLiteral("Q")


@lru_cache(maxsize=256)
def _fill(red: int, green: int, blue: int) -> str:
    """Greys stay greys, so that a printer uses black ink alone for them."""
    if red == green == blue:
        return f"{number(red / 255)} g"
    return f"{numbers((red / 255, green / 255, blue / 255))} rg"


@lru_cache(maxsize=512)
def _outline(outline: Outline) -> str:
    return " ".join([f"{numbers(points)} {_VERBS[verb]}" for verb, points in outline])


@lru_cache(maxsize=512)
def _entering(matrix: Matrix) -> str:
    return "q" if matrix == IDENTITY else f"q {numbers(matrix, 5)} cm"
