"""Batches of maps, cards, tiles, plotter pages and tabletop pictures."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from printkit.delivery.folder import NamedFile
from printkit.model.rooms import Room
from printkit.parts.scene import Scene
from printkit.pipeline.batches import mapped_rooms, rolled_batch
from printkit.pipeline.composing import gm_scene, refuse_too_many
from printkit.pipeline.page_files import PageFormats, page_files
from printkit.pipeline.placements_report import map_json
from printkit.pipeline.project import Project
from printkit.pipeline.results import Results, stopping_on_mistake
from printkit.pipeline.tabletop import tabletop_pictures
from printkit.problems import Mistake, Problems
from printkit.scatter.placements import RoomMap
from printkit.sheets.scatter import card_pages, map_pages
from printkit.tiles.pages import Printing, full_size_page, tile_count, tile_pages

FORMATS = ("pdf", "svg", "png", "json")

Progress = Callable[[int, int], None]
"""Told how many maps are done, and of how many."""

_Maker = Callable[[Iterator[RoomMap]], Iterator[NamedFile]]
"""One pass over the maps, which makes one kind of file."""


@dataclass(frozen=True)
class Batch:
    """Which maps to roll, and what to make of them. `pixels` asks for tabletop pictures."""

    room: str | None = None
    variants: int | None = None
    first: int | None = None
    formats: Sequence[str] = ("pdf",)
    live_text: bool = False
    cards: int | None = None
    rays: bool = True
    """False leaves them out, whatever the file says."""
    tiles: bool = False
    plotter: bool = False
    pixels: int | None = None
    printing: Printing = field(default_factory=Printing)

    @property
    def map_formats(self) -> PageFormats:
        return PageFormats([kind for kind in self.formats if kind != "json"], self.live_text)

    @property
    def true_scale_formats(self) -> PageFormats:
        """Tiles and plotter pages are asked for by name, so they are made even with no format."""
        return PageFormats(self.map_formats.kinds or ["pdf"], self.live_text)

    def replaces(self, sheet: str, kind: str) -> bool:
        match sheet:
            case "scatter":
                return kind in self.map_formats.kinds
            case "tiles":
                return self.tiles and kind in self.true_scale_formats.kinds
            case "full-size":
                return self.plotter and kind in self.true_scale_formats.kinds
            case "vtt":
                return self.pixels is not None
        return False


def scatter(project: Project, batch: Batch, progress: Progress | None = None) -> Results:
    problems = Problems(project.warnings)
    scene = gm_scene(project, problems)
    makers = _makers(project, scene, batch)
    with stopping_on_mistake(project, problems):
        rooms = mapped_rooms(project, batch.room)
        if not rooms:
            raise Mistake("this dungeon has no room with a map", "give a room a 'size', like 14x10")
        pages = _count_pages(scene, rooms, batch)
        refuse_too_many(pages, "ask for fewer variants, or one --room")
    total = len(rooms) * (batch.variants or 1) * len(makers)
    done = 0

    def maps() -> Iterator[RoomMap]:
        """Rolled again for each pass, which is cheaper than keeping thousands."""
        nonlocal done
        for rolled in rolled_batch(project, batch.room, batch.variants, batch.first):
            yield rolled
            done += 1
            if progress:
                progress(done, total)

    files = (file for make in makers for file in make(maps()))
    return Results(project, problems, files, batch.replaces)


def _makers(project: Project, scene: Scene, batch: Batch) -> list[_Maker]:
    def pictures(maps: Iterator[RoomMap]) -> Iterator[NamedFile]:
        assert batch.pixels
        return tabletop_pictures(project, scene, maps, batch.pixels, batch.printing.creatures)

    def full_size(maps: Iterator[RoomMap]) -> Iterator[NamedFile]:
        pages = (full_size_page(scene, rolled, batch.printing) for rolled in maps)
        return page_files(project, "full-size", pages, batch.true_scale_formats, players=True)

    def reduced(maps: Iterator[RoomMap]) -> Iterator[NamedFile]:
        if not batch.rays:
            maps = (replace(one, room=replace(one.room, rays=False)) for one in maps)
        pages = card_pages(scene, maps, batch.cards) if batch.cards else map_pages(scene, maps)
        return page_files(project, "scatter", pages, batch.map_formats)

    def tiles(maps: Iterator[RoomMap]) -> Iterator[NamedFile]:
        pages = (page for rolled in maps for page in tile_pages(scene, rolled, batch.printing))
        return page_files(project, "tiles", pages, batch.true_scale_formats, players=True)

    def placements(maps: Iterator[RoomMap]) -> Iterator[NamedFile]:
        report = {"seed": project.dungeon.seed, "rooms": [map_json(rolled) for rolled in maps]}
        yield NamedFile("scatter.json", json.dumps(report, indent=1).encode(), "scatter")

    wanted = [
        (pictures, batch.pixels),
        (full_size, batch.plotter),
        (reduced, batch.map_formats.kinds),
        (tiles, batch.tiles),
        (placements, "json" in batch.formats),
    ]
    return [make for make, asked_for in wanted if asked_for]


def _count_pages(scene: Scene, rooms: Sequence[Room], batch: Batch) -> int:
    """Counted first, so that a run that is too long is refused before any of it is done."""
    variants = batch.variants or 1
    maps = len(rooms) * variants
    pages = math.ceil(Fraction(maps, batch.cards or 1))
    if batch.plotter:
        pages += maps
    if batch.pixels:
        pages += maps
    if batch.tiles:
        for rolled in scene.maps.values():
            if any(rolled.room is room for room in rooms):
                pages += variants * tile_count(scene, rolled, batch.printing)
    return pages
