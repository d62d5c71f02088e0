"""Marks as PDF's drawing operators."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby

from printkit.export.links import Links
from printkit.export.numbers import number, numbers, rgb
from printkit.export.pdf_document import PdfDocument
from printkit.export.pdf_fonts import pdf_font
from printkit.export.tinting import on_the_page
from printkit.page.font_face import FontFace
from printkit.page.geometry import IDENTITY, Matrix, Outline
from printkit.page.marks import Group, Mark, Paint, Path, Picture, Stamp, Symbol, Text

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}

# PDF's operators, by whether a path is filled and whether it is stroked.
_PAINTING = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}

_MOST_RUNS = 20_000  # of text, remembered in case they recur


class PdfPainter:
    """Each mark sets all the state that it needs, so only a matrix or a clip has to be undone."""

    def __init__(self, document: PdfDocument, links: Links | None) -> None:
        self.inks: Mapping[str, str] = {}
        self._document, self._links = document, links
        self._canvas = document.canvas
        self._within: list[Group] = []
        self._forms: dict[str, str] = {}
        self._undrawn: list[Symbol] = []
        self._runs: dict[tuple[FontFace, float, str, tuple[int, ...]], str] = {}

    def draw(self, marks: Iterable[Mark]) -> None:
        write = self._document.operators.append
        for mark in marks:
            if isinstance(mark, Text):
                write(self.text(mark))
            elif isinstance(mark, Path):
                write(self._path(mark))
            elif isinstance(mark, Group):
                self.enter(mark)
                self.draw(mark.marks)
                self.leave()
            elif isinstance(mark, Stamp):
                self._stamp(mark)
            else:
                self._picture(mark)

    def enter(self, group: Group) -> None:
        self._within.append(group)
        if group.clip:
            self._canvas.addLiteral(f"{_entering(group.matrix)} {_outline(group.clip)} W n")
        elif group.matrix != IDENTITY:
            self._canvas.addLiteral(_entering(group.matrix))
        if self._links and (group.link or group.anchors):
            self._links.note(self._within)

    def leave(self) -> None:
        group = self._within.pop()
        if group.clip or group.matrix != IDENTITY:
            self._canvas.addLiteral("Q")

    def draw_new_symbols(self) -> None:
        """Between pages, as ReportLab cannot draw a form in the middle of one."""
        links, self._links = self._links, None  # a form stands on no page of its own
        while self._undrawn:
            symbol = self._undrawn.pop()
            box = symbol.box
            self._canvas.beginForm(self._forms[symbol.name], box.x, box.y, box.right, box.bottom)
            self.draw(symbol.marks)
            self._canvas.endForm()
        self._links = links
        if len(self._runs) > _MOST_RUNS:
            self._runs.clear()

    def _stamp(self, stamp: Stamp) -> None:
        name = stamp.symbol.name
        if name not in self._forms:
            self._forms[name] = f"s{len(self._forms)}"
            self._undrawn.append(stamp.symbol)
        self._canvas.addLiteral(_entering(stamp.matrix))
        self._canvas.doForm(self._forms[name])
        self._canvas.addLiteral("Q")

    def _colour(self, paint: Paint) -> str:
        return _fill(*rgb(paint, self.inks))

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

    def text(self, text: Text, spaced: bool = False) -> str:
        """With `spaced`, a space follows it, which no one sees."""
        run = self._run(text.face, text.size, text.text, text.steps)
        if spaced and " " in text.face.characters:
            run += " " + self._run(text.face, text.size, " ", (0,))
        place = f"{number(text.x)} {number(text.y)}"
        return f"BT {self._colour(text.paint)} 1 0 0 -1 {place} Tm {run} ET"

    def _run(self, face: FontFace, size: float, text: str, steps: tuple[int, ...]) -> str:
        """Characters, each nudged from the font's own advance to the measured one."""
        if known := self._runs.get((face, size, text, steps)):
            return known
        metrics = pdf_font(face).face
        nudges = (
            round(metrics.charWidths.get(ord(character), metrics.defaultWidth) - step)
            for character, step in zip(text, steps, strict=True)
        )
        parts = []
        for subset, codes in self._document.encoded(face, text):
            cells = [(f"{code:02x}", next(nudges)) for code in codes]
            shown = "".join(
                "".join(f"{code}>{nudge}<" if nudge else code for code, _ in run)
                for nudge, run in groupby(cells, key=lambda cell: cell[1])
            )
            parts.append(f"{subset} {number(size)} Tf [{f'<{shown}>'.removesuffix('<>')}] TJ")
        return self._runs.setdefault((face, size, text, steps), " ".join(parts))

    def _picture(self, picture: Picture) -> None:
        from printkit.export.pdf_pictures import reader_of

        box, picture = picture.box, on_the_page(picture, self.inks)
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
