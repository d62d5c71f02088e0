"""A few of the dungeon's own pages for each card's picture."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from printkit.delivery.folder import NamedFile
from printkit.model.rooms import Room
from printkit.page.marks import MM, Page
from printkit.pipeline.aids import PLAYERS_MAP
from printkit.pipeline.composing import gm_scene, set_sheets, sheet_names
from printkit.pipeline.exporting import block_pages
from printkit.pipeline.page_files import pdf_of
from printkit.pipeline.project import Project
from printkit.pipeline.publishing import zine_frame
from printkit.pipeline.zine_matter import zine_scene
from printkit.pipeline.zine_options import ZineOptions
from printkit.problems import Mistake, Problems
from printkit.sheets.sheet import Sheet
from printkit.studio.printing.made import MadePage, leaves_of
from printkit.studio.printing.offer import players_sheets
from printkit.tiles.true_scale import cropped_page
from printkit.zine.covers import back_cover, front_cover

_MOST_SHOWN = 3
_BLOCK_WIDTH = 110 * MM


class Sample(NamedTuple):
    leaves: Sequence[MadePage]
    pages: int
    """Of the whole thing, or 0 where that depends on its options."""


class Sampler:
    def __init__(self, project: Project, room: Room | None, block: str) -> None:
        self._project, self._room = project, room
        self._scene = gm_scene(project, Problems())
        # The quickest first.
        self.cards: dict[str, Callable[[], Sample]] = {
            "players": lambda: self._of(players_sheets(project) or self._set(PLAYERS_MAP)),
            "map": self._map,
            "zine": self._covers,
            "block": lambda: self._drawn(block_pages(self._scene, block, _BLOCK_WIDTH)[:1]),
            "tokens": lambda: self._of(self._set("tokens")),
            "kit": lambda: self._of(self._set(*sheet_names(project))),
            "one-page": lambda: self._of(self._set("one-page"))._replace(pages=0),
        }

    def sample(self, card: str) -> Sample:
        with suppress(Mistake):  # choosing the card reports it
            return self.cards[card]()
        return Sample([], 0)

    def _drawn(self, pages: Sequence[Page], count: int = 0) -> Sample:
        if not pages:
            return Sample([], 0)
        return Sample(leaves_of(NamedFile("sample.pdf", pdf_of(self._project, pages), "")), count)

    def _set(self, *names: str) -> list[Sheet]:
        sheets = set_sheets(self._project, names, Problems())
        return [sheet for made in sheets.values() for sheet in made]

    def _of(self, sheets: Sequence[Sheet]) -> Sample:
        every = [(sheet, index) for sheet in sheets for index in range(len(sheet))]
        spaced = every[:: max(1, len(every) // _MOST_SHOWN)][:_MOST_SHOWN]
        return self._drawn([sheet.page(index) for sheet, index in spaced], len(every))

    def _map(self) -> Sample:
        rooms, maps = self._project.dungeon.rooms, self._project.maps
        chosen = (one for index, one in maps.items() if rooms[index] is self._room)
        rolled = next(chosen, None) or next(iter(maps.values()))
        return self._drawn([cropped_page(self._scene, rolled, creatures=True)])

    def _covers(self) -> Sample:
        options = ZineOptions()
        frame = zine_frame(self._project, options)
        scene = zine_scene(self._project, frame, Problems())
        covers = (draw(scene, frame.paper, options.printer) for draw in (front_cover, back_cover))
        return self._drawn(
            [Page(*frame.paper, tuple(one), scene.look.theme.inks) for one in covers]
        )
