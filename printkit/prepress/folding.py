"""Imposition: pages in reading order onto sheets that fold into that order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from printkit.export.numbers import numbers
from printkit.page.geometry import Box, Matrix
from printkit.page.marks import MM
from printkit.prepress.pdf_objects import (
    add_form,
    content_of,
    dictionary,
    name_form,
    opened,
    saved,
    set_content,
)

MINI_PANELS = ((5, 4, 3, 2), (6, 7, 8, 1))
"""From the left. The top row stands on its head."""
TRIFOLD_PANELS = ((5, 6, 1), (2, 3, 4))
"""From the left: the outside, and then the inside."""
_SHEETS = ((297 * MM, 210 * MM), (420 * MM, 297 * MM))  # A4 and A3
_MOST_SPARE_WIDTH = 2 * MM
_HEIGHT_TOLERANCE = 0.5 * MM
_PAGES_TO_A_SHEET = 4
_SLIT_PEN = "0.4 G 0.4 w [4 3] 0 d"  # grey, thin and dashed
_FOLD_PEN = "0.4 G 0.3 w [] 0 d"
_FOLD_MARK_START, _FOLD_MARK_END = 2 * MM, 7 * MM  # in from the edge, past what printers miss


@dataclass(frozen=True)
class Duplex:
    """`creep` is how far the middle sheet's pages move toward the fold.

    `offset` is where the back lands, right and down as seen through the front. Lengths are points.
    """

    long_edge: bool = False
    creep: float = 0.0
    offset: tuple[float, float] = (0.0, 0.0)


class _Placed(NamedTuple):
    """In PDF space, with y running up."""

    page: int
    matrix: Matrix
    clip: Box


def _half_turn(width: float, height: float) -> Matrix:
    return Matrix(-1, 0, 0, -1, width, height)


def booklet_sheet(width: float, height: float) -> tuple[float, float]:
    """Two A5 pages are a millimetre short of A4, which a printer would otherwise rescale."""
    for sheet_width, sheet_height in _SHEETS:
        spare = sheet_width - 2 * width
        if 0 <= spare < _MOST_SPARE_WIDTH and abs(sheet_height - height) < _HEIGHT_TOLERANCE:
            return sheet_width, sheet_height
    return 2 * width, height


def _as_back(duplex: Duplex, sheet: tuple[float, float]) -> Matrix:
    """The back is mirrored from its own side, so a drift to the right is undone by moving right."""
    matrix = Matrix(e=duplex.offset[0], f=duplex.offset[1])
    return matrix.then(_half_turn(*sheet)) if duplex.long_edge else matrix


def _imposed(
    source: PdfReader,
    sides: Iterable[Sequence[_Placed]],
    sheet: tuple[float, float],
    extra: str = "",
) -> bytes:
    """`extra` is drawn on the first side."""
    pdf = PdfWriter()
    pdf.pdf_header = source.pdf_header
    pdf.metadata = source.metadata
    pdf.root_object.update(
        dictionary(ViewerPreferences=dictionary(PrintScaling=NameObject("/None")))
    )
    for side in sides:
        printed = pdf.add_blank_page(*sheet)
        steps = []
        for placed in side:
            page, name = source.pages[placed.page], f"/Page{placed.page + 1}"
            name_form(printed, name, add_form(pdf, page, content_of(page)))
            steps.append(
                f"q {numbers(placed.matrix, 4)} cm {numbers(placed.clip)} re W n {name} Do Q"
            )
        if len(pdf.pages) == 1:
            steps.append(extra)
        set_content(printed, "\n".join(steps).encode())
    return saved(pdf)


def _page_size(pdf: PdfReader) -> tuple[float, float]:
    box = pdf.pages[0].mediabox
    return float(box.width), float(box.height)


def booklet(source: bytes, duplex: Duplex, sides: slice = slice(None)) -> bytes:
    """Sides come front, back, front, from the outermost sheet. The pages must be in fours."""
    pdf = opened(source)
    count = len(pdf.pages)
    width, height = _page_size(pdf)
    sheet = booklet_sheet(width, height)
    sheet_count = count // _PAGES_TO_A_SHEET
    fold = sheet[0] / 2

    def side(left: int, right: int, creep: float, matrix: Matrix) -> list[_Placed]:
        """Both pages move toward the fold by `creep`, and lose what crosses it."""
        kept = Box(0, 0, width - creep, height)
        return [
            _Placed(left, Matrix(e=fold - width + creep).then(matrix), kept),
            _Placed(right, Matrix(e=fold - creep).then(matrix), kept._replace(x=creep)),
        ]

    every_side = []
    for depth in range(sheet_count):
        creep = duplex.creep * depth / max(1, sheet_count - 1)
        first, last = 2 * depth, count - 1 - 2 * depth
        every_side.append(side(last, first, creep, Matrix()))
        every_side.append(side(first + 1, last - 1, creep, _as_back(duplex, sheet)))
    return _imposed(pdf, every_side[sides], sheet)


def duplexed(source: bytes, duplex: Duplex) -> bytes:
    """A front and a back, treated as a booklet's are."""
    pdf = opened(source)
    sheet = _page_size(pdf)
    whole = Box(0, 0, *sheet)
    sides = [[_Placed(0, Matrix(), whole)], [_Placed(1, _as_back(duplex, sheet), whole)]]
    return _imposed(pdf, sides, sheet)


def mini(source: bytes) -> bytes:
    pdf = opened(source)
    width, height = _page_size(pdf)
    whole = Box(0, 0, width, height)
    top_row, bottom_row = MINI_PANELS
    on_its_head = _half_turn(width, height).then(Matrix(f=height))
    panels = [
        _Placed(page - 1, matrix.then(Matrix(e=column * width)), whole)
        for row, matrix in ((top_row, on_its_head), (bottom_row, Matrix()))
        for column, page in enumerate(row)
    ]
    slit = f"{_SLIT_PEN} {numbers((width, height))} m {numbers((3 * width, height))} l S"
    return _imposed(pdf, [panels], (4 * width, 2 * height), slit)


def trifold(source: bytes, duplex: Duplex, sides: slice = slice(None)) -> bytes:
    """Six pages, of which the fourth and fifth are the narrow panel that is tucked in."""
    pdf = opened(source)
    _, height = _page_size(pdf)
    width_of = {number: float(page.mediabox.width) for number, page in enumerate(pdf.pages, 1)}
    outside, inside = TRIFOLD_PANELS
    *folds, width = accumulate(width_of[page] for page in outside)

    def side(pages: Sequence[int], matrix: Matrix) -> list[_Placed]:
        lefts = accumulate((width_of[page] for page in pages), initial=0.0)
        return [
            _Placed(page - 1, Matrix(e=left).then(matrix), Box(0, 0, width_of[page], height))
            for page, left in zip(pages, lefts, strict=False)
        ]

    both = [side(outside, Matrix()), side(inside, _as_back(duplex, (width, height)))]
    printed = both[sides]
    # The inside has no marks: a back that prints a little off would set them against these.
    marks = _fold_marks(folds, height) if printed[0] is both[0] else ""
    return _imposed(pdf, printed, (width, height), marks)


def _fold_marks(folds: Iterable[float], height: float) -> str:
    ends = (_FOLD_MARK_START, _FOLD_MARK_END), (height - _FOLD_MARK_START, height - _FOLD_MARK_END)
    ticks = (f"{numbers((x, a))} m {numbers((x, b))} l" for x in folds for a, b in ends)
    return f"{_FOLD_PEN} {' '.join(ticks)} S"
