"""A zine's parts, set in order onto its pages, with the page numbers that are known so far."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from printkit.model.dungeon import ZinePart
from printkit.model.tables import Table
from printkit.page.marks import Bookmark
from printkit.parts import roll_tables
from printkit.parts.scene import Scene
from printkit.sheets import furniture
from printkit.sheets.furniture import Heading
from printkit.sheets.key.flow import KeyFlow
from printkit.sheets.monsters import monsters
from printkit.sheets.rooms import reading_note
from printkit.sheets.sheet import Sheet
from printkit.sheets.tables import tables_block
from printkit.text.prose import Prose
from printkit.text.spans import Rich, plain
from printkit.text.targets import ENCOUNTERS, part_target
from printkit.typeset.levelling import measure_of
from printkit.typeset.paginator import in_columns
from printkit.typeset.paragraphs import heading
from printkit.typeset.prose import set_prose
from printkit.typeset.references import References
from printkit.typeset.settling import Citing, PageNumbers, recalled
from printkit.typeset.strips import Area, Strip, anchored, kept, named, spaced
from printkit.zine.binder import Binder
from printkit.zine.contents import Listing, contents, key_listings

COLOPHON = part_target("(colophon)")
_KEY_SHARES_FROM = 0.5  # of a page; with less left, the key opens the next


class Matter(NamedTuple):
    """What goes in a zine. `sheets` sets each part that is a sheet, by its name."""

    parts: Sequence[ZinePart]
    tables: Sequence[Table]
    sheets: dict[str, Callable[[References], list[Sheet]]]
    trackers: frozenset[str]
    """The sheets that are played on. Each starts a page."""


class Compositor:
    """It keeps what it has set, and sets again only what cites a page that has moved."""

    def __init__(self, scene: Scene, matter: Matter, area: Area) -> None:
        self._bare, self._matter, self._area = replace(scene, memo={}), matter, area
        self._measure = measure_of(scene.look, area, facing=True)
        self._versions: dict[str, list[Citing[list[Sheet]]]] = defaultdict(list)
        self._scene = self._bare
        self._sheets: dict[str, list[Sheet]] = {}

    @property
    def rules(self) -> list[Rich]:
        """The credits for those that it has printed."""
        scene, names = self._scene, [part.name for part in self._matter.parts]
        sheets = (sheet for own in self._sheets.values() for sheet in own)
        rules = [credit for sheet in sheets for credit in sheet.words.credits]
        if scene.dungeon.has_rolled_scatter and "rooms" in names:
            rules.append(scene.say("credits.scatter"))
        return [*rules, scene.say.rulings_key()] if rules else []

    def bound(self, pages: PageNumbers, credits: Callable[[], Prose], spare: int = 0) -> Binder:
        """Up to `spare` ruled pages are spent so that two-page trackers lie open as spreads."""
        self._scene = self._bare.referring(References(pages))
        self._set_sheets(pages)
        parts = self._matter.parts
        binder = Binder(self._area, self._measure)
        self._add_contents(binder, pages)
        for index, part in enumerate(parts):
            if part.name in self._sheets:
                spare = self._add_sheets(binder, part.name, spare)
            elif part.name == "rooms":
                tables_follow = "tables" in (later.name for later in parts[index:])
                self._add_key(binder, tables_follow and "tables" not in self._sheets)
            else:
                self._add_part(binder, part)
        self._add_colophon(binder, credits())
        return binder

    def _set_sheets(self, pages: PageNumbers) -> None:
        names = [part.name for part in self._matter.parts]
        loose = {table.target for table in self._matter.tables}
        printed = frozenset({ENCOUNTERS} if "encounters" in names else ())
        printed |= loose if "tables" in names and "tables" not in self._matter.sheets else set()
        for name in dict.fromkeys(name for name in names if name in self._matter.sheets):

            def make(
                known: PageNumbers, name: str = name, done: frozenset[str] = printed
            ) -> list[Sheet]:
                return self._matter.sheets[name](References(known, printed=done))

            self._sheets[name] = sheets = recalled(self._versions[name], pages, make)
            printed |= {target for sheet in sheets for target in sheet.anchors}

    def _title_of(self, part: ZinePart) -> Rich:
        say = self._scene.say
        if part.article:
            return part.article.title
        if part.name == "encounters":
            return roll_tables.encounters_title(self._scene)
        return say("zine.intro" if part.name == "intro" else f"{part.name}.title")

    def _listings(self, pages: PageNumbers) -> Iterator[Listing]:
        for part in {part.name: part for part in self._matter.parts}.values():
            if part.name in self._sheets:
                for index, sheet in enumerate(self._sheets[part.name]):
                    title = sheet.words.name or sheet.words.title
                    yield Listing(title, _sheet_target(part.name, index))
            # The key may have taken every table.
            elif part.name != "tables" or pages.get(part_target("tables")):
                yield Listing(self._title_of(part), part_target(part.name))
                if part.name == "rooms":
                    yield from key_listings(self._scene)
        yield Listing(self._scene.say("zine.colophon"), COLOPHON)

    def _masthead(self, title: Rich, target: str, width: float) -> list[Strip]:
        strips = furniture.masthead(self._scene.look, width, Heading(title, (), (), bound=True))
        return kept(_opening(title, target, strips))

    def _add_in_columns(
        self, binder: Binder, title: Rich, head: list[Strip], strips: list[Strip]
    ) -> None:
        binder.add_columns(title, head, partial(in_columns, strips, self._measure))

    def _add_contents(self, binder: Binder, pages: PageNumbers) -> None:
        look, title = self._scene.look, self._scene.say("zine.contents")
        head = furniture.masthead(look, self._area.width, Heading(title, (), (), bound=True))
        lines = contents(look, self._measure.width, self._listings(pages))
        self._add_in_columns(binder, title, head, named("contents", lines))

    def _add_part(self, binder: Binder, part: ZinePart) -> None:
        scene, area, column = self._scene, self._area, self._measure.column
        title, target = self._title_of(part), part_target(part.name)
        head = self._masthead(title, target, area.width)
        if part.article or part.name == "intro":
            look = scene.referring(scene.look.references.seen_from(target)).look
            text = part.article.text if part.article else scene.dungeon.intro
            strips = set_prose(look, column, text, look.style("intro"))
            self._add_in_columns(binder, title, head, named("text", strips))
        elif part.name == "monsters":
            self._add_in_columns(binder, title, head, monsters(scene).strips(column))
        elif part.name == "encounters":
            table = roll_tables.creature_table(scene, area, scene.encounters)
            binder.add_strips(title, head + spaced(table, scene.look.pad))
        else:
            printed = binder.page_numbers().keys() | self._printed_later()
            if left := [table for table in self._matter.tables if table.target not in printed]:
                strips = tables_block(scene, left).strips(area)
                binder.add_strips(title, head + spaced(strips, scene.look.gap))

    def _printed_later(self) -> set[str]:
        return {ENCOUNTERS for part in self._matter.parts if part.name == "encounters"}

    def _add_key(self, binder: Binder, takes_tables: bool) -> None:
        scene, measure, title = self._scene, self._measure, self._scene.say("rooms.title")
        if binder.room < self._area.height * _KEY_SHARES_FROM:
            binder.turn()
        # At the top of a page the title stands in the first column, over the locator.
        is_fresh = binder.room == self._area.height
        width = measure.width if is_fresh else self._area.width
        head = self._masthead(title, part_target("rooms"), width)
        lead = head if is_fresh else []
        if note := reading_note(scene):
            lead = lead + spaced(note.strips(measure.column), scene.look.pad * 2)
        flow = KeyFlow(scene, measure, lead, self._matter.tables if takes_tables else ())
        binder.add_columns(title, [] if is_fresh else head, flow.pages)

    def _add_sheets(self, binder: Binder, name: str, spare: int) -> int:
        """Answers with the spare pages that are left."""
        for index, sheet in enumerate(self._sheets[name]):
            if name in self._matter.trackers:
                binder.turn()
                if spare and len(sheet) == 2 and binder.number % 2:
                    binder.add_notes()
                    spare -= 1
                binder.has_closed_spread |= len(sheet) == 2 and binder.number % 2 == 1
            binder.add_sheet(sheet, (_sheet_target(name, index),))
        return spare

    def _add_colophon(self, binder: Binder, ours: Prose) -> None:
        scene, column = self._scene, self._measure.column
        look, title = scene.look, scene.say("zine.colophon")
        strips = set_prose(look, column, scene.dungeon.zine.credits, look.style("prose"))
        strips += set_prose(look, column, ours, look.style("caption"))
        head = _opening(
            title, COLOPHON, heading(look, self._area.width, title, style="room", rank=1)
        )
        self._add_in_columns(binder, title, head, named("colophon", strips))


def _opening(title: Rich, target: str, strips: list[Strip]) -> list[Strip]:
    first, *rest = anchored(target, strips)
    return [replace(first, bookmarks=(Bookmark(plain(title)),)), *rest]


def _sheet_target(name: str, index: int) -> str:
    return part_target(f"{name} {index + 1}" if index else name)
