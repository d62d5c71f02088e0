"""How to fold a pocket zine or a pamphlet, in four pictures. Each one's box is the whole sheet."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from printkit.model.dungeon import Paper
from printkit.page.geometry import (
    Box,
    Matrix,
    Point,
    around,
    combined,
    line,
    polygon,
    rectangle,
)
from printkit.page.marks import PAPER, Group, Mark, Page, Path
from printkit.parts.shapes import arrow
from printkit.prepress.folding import MINI_PANELS, TRIFOLD_PANELS
from printkit.sheets.furniture import Heading
from printkit.sheets.sheet import flow, text_area
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.strips import Area, Block, Strip
from printkit.typeset.tables import Column, Drawn, TableRow, table

_SHEET_ASPECT = 1.41
_PICTURE_SHARE = 0.42  # of the page's width
_PICTURES_TO_A_PAGE = 5.2  # the four, and room around them
_ROW_PADDING = 16
_PEN_CLEARANCE = 0.6  # keeps an outline inside its picture
_LEAVES = 4
_HIDDEN = 0  # a page whose number another leaf would cover
_LEAF_SPREAD, _LEAF_LIFT = 2, 3.5
# A pamphlet's panel that is half way over, as shares of its width and of the sheet's height.
_SWUNG_REACH, _SWUNG_DROP = 0.7, 0.14


def fold_diagram(look: Look, paper: Paper, words: Heading, fold: str) -> list[Page]:
    block = Block(partial(_steps, look, fold))
    return list(flow(look, words, *text_area(paper, False), block, bare=True))


def _steps(look: Look, fold: str, area: Area) -> list[Strip]:
    width = min(area.width * _PICTURE_SHARE, area.height / _PICTURES_TO_A_PAGE * _SHEET_ASPECT)
    height = width / _SHEET_ASPECT
    rows = []
    for step, draw in enumerate(_PICTURES[fold], 1):
        picture = Drawn(width, height, partial(draw, look))
        words = look.say(f"folding.{fold}_{step}")
        rows.append(TableRow([str(step), picture, words], least=height + _ROW_PADDING))
    columns = [
        Column(look.style("heading")),
        Column(look.style("body")),
        Column(look.style("intro"), grows=1),
    ]
    return table(look, area, columns, rows, ruled=True)


def _panel_size(sheet: Box) -> tuple[float, float]:
    return sheet.width / 4, sheet.height / 2


def _leaf(look: Look, corners: list[Point]) -> Mark:
    return Path(polygon(corners), PAPER, look.line("track")._replace(rounded=True))


def _creased(look: Look, sheet: Box) -> Iterator[Mark]:
    width, height = _panel_size(sheet)
    _, middle = sheet.centre
    yield Path(rectangle(sheet.inset(_PEN_CLEARANCE)), stroke=look.line("track"))
    folds = [sheet.x + column * width for column in (1, 2, 3)]
    creases = [line(x, sheet.y, x, sheet.bottom) for x in folds]
    creases.append(line(sheet.x, middle, sheet.right, middle))
    yield Path(combined(creases), stroke=look.line("ray"))
    for row, pages in enumerate(MINI_PANELS):
        turn = Matrix(a=-1, d=-1) if row == 0 else Matrix()
        for column, page in enumerate(pages):
            x, y = sheet.x + (column + 0.5) * width, sheet.y + (row + 0.5) * height
            figure = one_line(str(page), look.style("die")).at(0, 0, "centre")
            yield Group(tuple(figure), turn._replace(e=x, f=y))


def _slit(look: Look, sheet: Box) -> Iterator[Mark]:
    width, _ = _panel_size(sheet)
    x, y = sheet.centre
    arrow_gap = 4
    halved = Box(x - width, sheet.y, 2 * width, sheet.height).inset(_PEN_CLEARANCE)
    creases = line(x, halved.y, x, halved.bottom) + line(x, y, halved.right, y)
    fold = line(halved.x, halved.y, halved.x, halved.bottom)
    cut = line(halved.x, y, x, y)
    yield Path(rectangle(halved), stroke=look.line("track"))
    yield Path(creases, stroke=look.line("ray"))
    yield Path(fold, stroke=look.line("chosen"))
    yield Path(cut, stroke=look.line("seam"))
    yield from arrow((sheet.x + arrow_gap, y), (halved.x - arrow_gap, y), look.line("track"))


def _pushed_open(look: Look, sheet: Box) -> Iterator[Mark]:
    """Seen from above and in front, the slit opens into a diamond between two wings."""
    width, height = _panel_size(sheet)
    x, y = sheet.centre
    top, wall_height = y - height * 0.55, height * 0.9
    half_width, half_depth = width * 0.6, height * 0.35
    wing_reach, arrow_reach = width * 1.4, width * 1.5
    left, right = (x - half_width, top), (x + half_width, top)
    far, near = (x, top - half_depth), (x, top + half_depth)
    left_end, right_end = (x - wing_reach, top), (x + wing_reach, top)
    back_to_front = [
        (left, far),
        (far, right),
        (left_end, left),
        (right, right_end),
        (left, near),
        (near, right),
    ]
    for (x1, y1), (x2, y2) in back_to_front:
        yield _leaf(look, [(x1, y1), (x2, y2), (x2, y2 + wall_height), (x1, y1 + wall_height)])
    yield from arrow((sheet.x + 1, y), (x - arrow_reach, y), look.line("track"))
    yield from arrow((sheet.right - 1, y), (x + arrow_reach, y), look.line("track"))


def _closed(look: Look, sheet: Box) -> Iterator[Mark]:
    width, height = _panel_size(sheet)
    x, y = sheet.centre
    cover = Box(x - width * 0.65, y - height * 0.7, width * 1.2, height * 1.45)
    spine_top, spine_foot = (cover.x, cover.y), (cover.x, cover.bottom)
    for leaf in reversed(range(_LEAVES)):
        edge, lift = cover.right + leaf * _LEAF_SPREAD, leaf * _LEAF_LIFT
        yield _leaf(
            look, [spine_top, (edge, cover.y - lift), (edge, cover.bottom - lift), spine_foot]
        )
    yield from one_line("1", look.style("die")).at(cover.centre[0], y, "centre")


def _numbered_leaf(look: Look, corners: list[Point], page: int) -> Iterator[Mark]:
    yield _leaf(look, corners)
    if page != _HIDDEN:
        yield from one_line(str(page), look.style("die")).at(*around(corners).centre, "centre")


def _flat_panels(look: Look, sheet: Box, pages: Sequence[int | None]) -> Iterator[Mark]:
    width, top, foot = sheet.width / len(pages), sheet.y, sheet.bottom
    for column, page in enumerate(pages):
        left, right = sheet.x + column * width, sheet.x + (column + 1) * width
        if page is not None:
            corners = [(left, top), (right, top), (right, foot), (left, foot)]
            yield from _numbered_leaf(look, corners, page)


def _outside(look: Look, sheet: Box) -> Iterator[Mark]:
    return _flat_panels(look, sheet.inset(_PEN_CLEARANCE), TRIFOLD_PANELS[0])


def _inside(look: Look, sheet: Box) -> Iterator[Mark]:
    return _flat_panels(look, sheet.inset(_PEN_CLEARANCE), TRIFOLD_PANELS[1])


def _swung_over(look: Look, sheet: Box, flat: Sequence[int | None], page: int) -> Iterator[Mark]:
    """The panel that is not among the `flat` ones comes over the middle, showing this page."""
    sheet = sheet.inset(_PEN_CLEARANCE)
    width, drop = sheet.width / len(flat), sheet.height * _SWUNG_DROP
    sheet = sheet._replace(height=sheet.height - drop)
    middle, y = sheet.centre
    way = 1 if flat[0] is None else -1
    hinge = middle - way * width / 2
    edge = hinge + way * width * _SWUNG_REACH
    yield from _flat_panels(look, sheet, flat)
    corners = [(hinge, sheet.y), (edge, sheet.y + drop), (edge, sheet.bottom + drop)]
    yield from _numbered_leaf(look, [*corners, (hinge, sheet.bottom)], page)
    tail, tip = hinge - way * width * _SWUNG_REACH, hinge - way * width * (1 - _SWUNG_REACH) / 2
    yield from arrow((tail, y), (tip, y), look.line("track"))


def _tucked_in(look: Look, sheet: Box) -> Iterator[Mark]:
    return _swung_over(look, sheet, (2, _HIDDEN, None), 5)


def _covered(look: Look, sheet: Box) -> Iterator[Mark]:
    return _swung_over(look, sheet, (None, _HIDDEN, None), 1)


_PICTURES: dict[str, Sequence[Callable[[Look, Box], Iterator[Mark]]]] = {
    "mini": (_creased, _slit, _pushed_open, _closed),
    "trifold": (_outside, _inside, _tucked_in, _covered),
}
