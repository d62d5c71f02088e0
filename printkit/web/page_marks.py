"""Our own marks for a page that WeasyPrint has laid out, in the boxes that it left."""

from collections.abc import Iterator, Mapping

from printkit.page.geometry import Box
from printkit.page.marks import Mark, authors
from printkit.parts.scene import Scene
from printkit.prepress.printers import Printer
from printkit.sheets import furniture
from printkit.sheets.sheet import Frame
from printkit.typeset.lines import depth, set_lines, wrapped
from printkit.typeset.strips import Strip, height_of, stack
from printkit.web.manuscript import Manuscript
from printkit.zine import covers
from printkit.zine.frame import FOOT

_WALL = 0.72  # of the margin, in from the trim
_LEAST_SPARE_FOR_NOTES = 15
_FOLIO_WIDTH = 18
_CREDIT_LIFT = 1.5


def cover_marks(
    script: Manuscript, boxes: Mapping[str, Box], frame: Frame, printer: Printer
) -> Iterator[Mark]:
    scene, box = script.scene, frame.box
    if "cover-top" in boxes and covers.has_full_cover(scene):
        yield covers.full_cover(scene, Box(0, 0, *frame.paper).inset(-printer.bleed))
        return
    yield from covers.border(scene.look, frame.paper, printer.bleed, printer.margin * _WALL)
    if "cover-top" in boxes:
        top = boxes["cover-top"].bottom + covers.INSET
        art = box.inset(covers.INSET)._replace(y=top, height=box.bottom - top)
        yield from covers.cover_art(scene, art)
    if "back-emblem" in boxes:
        yield from covers.emblem(scene, boxes["back-emblem"], ringed=False)


def block_marks(
    script: Manuscript, boxes: Mapping[str, Box], frame: Frame, is_cover: bool
) -> list[Mark]:
    """The page's blocks. Those that end it take up its spare room, and then lines for notes do."""
    look, box = script.scene.look, frame.box
    for key in boxes.keys() & script.sheets.keys():
        sheet, index = script.sheets[key]
        return list(sheet.page(index).marks)
    parts = sorted(
        (key for key in boxes if key.startswith("part-")), key=lambda key: boxes[key].bottom
    )
    closing: list[Strip] = []
    top = boxes[parts[-1]].bottom + look.gap if parts else box.bottom
    while parts and parts[-1] in script.blocks and not is_cover:
        top = boxes[parts[-1]].y
        closing[:0] = script.blocks[parts.pop()]
    marks = [mark for key in parts for mark in stack(script.blocks.get(key, []), boxes[key])]
    rest = Box(box.x, top, box.width, box.bottom - top)
    notes = furniture.notes(look, box.width)
    spare = rest.height - height_of(closing + notes) - sum(strip.stretch for strip in closing)
    if is_cover:
        return [*marks, *stack(closing, rest)]
    if script.scene.dungeon.zine.notes and spare > _LEAST_SPARE_FOR_NOTES:
        closing += notes
    marks += stack(closing, rest)
    return [*marks, *_icon_credit(script.scene, authors(marks), box)]


def _icon_credit(scene: Scene, names: set[str], box: Box) -> Iterator[Mark]:
    credit = scene.say.icon_credit(names)
    lines = wrapped(credit, scene.look.style("credit"), box.width - 2 * _FOLIO_WIDTH)
    # The colophon names them all, so a line too long to stand by the folio can go.
    if len(lines) == 1:
        top = box.bottom + FOOT - depth(lines) - _CREDIT_LIFT
        yield from set_lines(lines, box.centre[0], top, "centre")
