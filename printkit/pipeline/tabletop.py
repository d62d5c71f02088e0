"""Maps as pictures for a virtual tabletop."""

import math
import re
from collections.abc import Iterator

from printkit.delivery.folder import NamedFile
from printkit.parts.scene import Scene
from printkit.pipeline.page_files import pdf_of
from printkit.pipeline.project import Project
from printkit.problems import Mistake, quoted
from printkit.scatter.placements import RoomMap
from printkit.text.spans import plain
from printkit.tiles.true_scale import cropped_page, squares_shown

_MOST_PIXELS = 100_000_000
_LONGEST_SLUG = 60


def tabletop_pictures(
    project: Project, scene: Scene, maps: Iterator[RoomMap], pixels: int, creatures: bool
) -> Iterator[NamedFile]:
    """`pixels` is the side of one square."""
    from printkit.export.png import pngs

    dpi = pixels / scene.dungeon.square
    taken: set[str] = set()
    for rolled in maps:
        _refuse_too_large(rolled, pixels)
        page = cropped_page(scene, rolled, creatures)
        (picture,) = pngs(pdf_of(project, [page], players=True), dpi, page.credits)
        name = _picture_name(rolled, pixels)
        while name in taken:
            name = f"_{name}"
        taken.add(name)
        yield NamedFile(f"vtt/{name}.png", picture, "vtt")


def _refuse_too_large(rolled: RoomMap, pixels: int) -> None:
    squares = math.prod(squares_shown(rolled))
    most = math.isqrt(_MOST_PIXELS // squares)
    if pixels > most:
        what = f"a picture of {quoted(plain(rolled.room.name))} would be over 100 million pixels"
        raise Mistake(what, f"use --pixels {most} or fewer", rolled.room.place)


def _picture_name(rolled: RoomMap, pixels: int) -> str:
    (columns, rows), room = squares_shown(rolled), rolled.room
    words = re.findall(r"\w+", f"{room.number} {plain(room.name)}".lower())
    slug = "-".join(words)[:_LONGEST_SLUG]
    return f"{slug}-v{rolled.variant}-{columns}x{rows}-{pixels}px"
