"""The dungeon as web pages."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from printkit.delivery.folder import NamedFile
from printkit.model.dungeon import Paper, ZinePart
from printkit.page.geometry import Box
from printkit.page.marks import MM
from printkit.parts.scene import Scene
from printkit.pipeline.aids import PLAYERS_MAP, PLAYERS_SHEETS, every_table
from printkit.pipeline.composing import players_scene, set_players_sheets, set_sheets
from printkit.pipeline.project import Project
from printkit.pipeline.zine_matter import (
    already_set,
    as_written,
    matter_of,
    zine_scene,
)
from printkit.prepress.printers import PRINTERS
from printkit.problems import Mistake, Problems
from printkit.sheets.sheet import Frame, Sheet
from printkit.text.targets import ENCOUNTERS
from printkit.typeset.strips import Area
from printkit.web.drawings import Drawing
from printkit.web.manuscript import Manuscript
from printkit.web.page import WebPage
from printkit.zine.covers import front_cover
from printkit.zine.matter import Matter

# Sheets are drawn as for a zine, so that a phone can show them at about their printed size.
_SCREEN = Frame(Paper(148 * MM, 210 * MM), Box(24, 24, 372, 540))
_AREA, _COLUMN = Area(_SCREEN.box.width, _SCREEN.box.height), Area(260, _SCREEN.box.height)
_IN_HTML = ("rooms", "tables", "monsters")


def adventure_page(project: Project, problems: Problems) -> bytes:
    """It has the parts that the zine has."""
    say = project.look.say
    say = replace(say, phrases={**say.phrases, "zine.photocopy": ""})  # nobody cuts up a screen
    project = replace(project, look=replace(project.look, say=say))
    scene = zine_scene(project, _SCREEN, problems)
    matter = _with_encounters(matter_of(project, _SCREEN, problems))
    return WebPage(Manuscript(scene, matter, _AREA, _COLUMN), _cover(scene)).html()


def _with_encounters(matter: Matter) -> Matter:
    """As words, ahead of the trackers. A phone shows those too small to roll on at a glance."""
    dungeon, parts = matter.dungeon, list(matter.parts)
    if dungeon.zine.contents or not dungeon.encounters or ENCOUNTERS in matter.printed:
        return matter
    trackers = (index for index, part in enumerate(parts) if part.name in matter.trackers)
    parts.insert(next(trackers, len(parts)), ZinePart("encounters"))
    return matter._replace(parts=parts)


def _cover(scene: Scene) -> Drawing | None:
    with suppress(Mistake):  # the page has every word that is too long for a cover
        marks = front_cover(scene, _SCREEN.paper, PRINTERS["home"])
        return Drawing(Box(0, 0, *_SCREEN.paper), tuple(marks), overhang=0)
    return None


def kit_pages(project: Project, problems: Problems) -> Iterator[NamedFile]:
    """The kit leaves out nothing that the zine's `contents` does."""
    dungeon = project.dungeon
    whole = replace(project, dungeon=replace(dungeon, zine=replace(dungeon.zine, contents=())))
    yield NamedFile("kit.html", adventure_page(whole, problems), "kit")
    shared = set_sheets(project, PLAYERS_SHEETS, problems, _SCREEN)
    if sheets := set_players_sheets(project, shared, problems, _SCREEN):
        page = _sheets_page(players_scene(project, problems), "players", sheets)
        yield NamedFile("players.html", page, "players")


def sheet_page(
    project: Project, name: str, sheets: Sequence[Sheet], problems: Problems
) -> NamedFile:
    scene = zine_scene(project, _SCREEN, problems)
    if name in _IN_HTML and name not in project.layouts:
        has_intro = name == "rooms" and project.dungeon.intro
        parts = [ZinePart(one) for one in (["intro", name] if has_intro else [name])]
        matter = as_written(scene.dungeon, parts, {})._replace(tables=every_table(scene))
        page = WebPage(Manuscript(scene, matter, _AREA, _COLUMN)).html()
    else:
        if name in (*PLAYERS_SHEETS, PLAYERS_MAP):
            scene = players_scene(project, problems)
        page = _sheets_page(scene, name, sheets)
    return NamedFile(f"{name}.html", page, name)


def _sheets_page(scene: Scene, name: str, sheets: Sequence[Sheet]) -> bytes:
    matter = as_written(scene.dungeon, [ZinePart(name)], {name: partial(already_set, sheets)})
    return WebPage(Manuscript(scene, matter, _AREA, _COLUMN)).html()
