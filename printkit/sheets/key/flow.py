"""The key in columns, with a locator map for each spread, and cited tables where they fill gaps."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from printkit.level.level import LevelPlan
from printkit.model.levels import Chapter
from printkit.model.tables import Table
from printkit.parts.scene import Scene
from printkit.sheets.key.entries import KeyEntries
from printkit.sheets.key.locator import locator
from printkit.sheets.rooms import key
from printkit.sheets.tables import in_one_column, own_tables
from printkit.text.prose import Paragraph
from printkit.text.targets import room_target
from printkit.typeset.levelling import ColumnPage, Measure, levelled, measure_of, opens_entry
from printkit.typeset.paginator import Opening, in_columns
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import (
    Area,
    Block,
    Strip,
    anchors_of,
    height_of,
    named,
    spaced,
    together,
)

_SHORT_ROOM = 0.36  # of a column; such a room is never split
_FEWEST_TO_LOCATE = 2  # rooms on a level
_LOCATOR = "locator"


class KeyFlow:
    """`lead` goes first, in the same columns. `tables` are those that may be set among rooms."""

    def __init__(
        self, scene: Scene, measure: Measure, lead: list[Strip], tables: Iterable[Table] = ()
    ) -> None:
        self._scene, self._measure = scene, measure
        self._tables = {table.target: table for table in tables}
        self._index_of = {room_target(index): index for index in range(len(scene.dungeon.rooms))}
        plans = (plan for plan in scene.levels if len(plan.rooms) >= _FEWEST_TO_LOCATE)
        self._plans = {plan.index: plan for plan in plans}
        self._stand_ins: dict[int, Strip] = {}
        self._strips = list(lead)
        self._starts: list[int] = []
        self._add_entries()

    def _add_entries(self) -> None:
        scene, area, gap = self._scene, self._measure.column, self._measure.gap
        entries = KeyEntries(scene)
        if plan := self._plan_of(0):
            _, *legend = locator(scene, plan, (), area, legend=True)
            first = replace(self._stand_in(plan), keep=bool(legend))
            self._strips += [*spaced([first], gap), *legend]
        for part in scene.dungeon.key_order():
            if isinstance(part, Chapter):
                self._strips += entries.chapter(part, area)
            else:
                self._starts.append(len(self._strips))
                self._strips += together(entries.room(part, area), area.height * _SHORT_ROOM)

    def _plan_of(self, room: int) -> LevelPlan | None:
        rooms = self._scene.dungeon.rooms
        return self._plans.get(rooms[room].level) if room < len(rooms) else None

    def _stand_in(self, plan: LevelPlan) -> Strip:
        """It holds a locator's place until the spread's rooms are known."""
        if plan.index not in self._stand_ins:
            strip, *_ = locator(self._scene, plan, (), self._measure.column)
            self._stand_ins[plan.index] = replace(strip, name=f"{_LOCATOR} {plan.index}")
        return self._stand_ins[plan.index]

    def _inset(self, strip: int) -> Strip | None:
        plan = self._plan_of(max(0, bisect_right(self._starts, strip) - 1))
        return self._stand_in(plan) if plan else None

    def pages(self, opening: Opening) -> list[ColumnPage]:
        # With one column to a page, a map on each would crowd out the rooms.
        is_tiny = self._measure.across == 1 and not self._measure.facing
        pages = in_columns(self._strips, self._measure, opening, None if is_tiny else self._inset)
        spreads: dict[int, list[ColumnPage]] = defaultdict(list)
        for page in pages:
            spreads[page.number // 2 if self._measure.facing else page.number].append(page)
        waiting = dict(self._tables)
        for spread in spreads.values():
            columns = [column for page in spread for column in page.columns]
            starting = anchors_of(strip for column in columns for strip in column)
            rooms = [self._index_of[target] for target in starting if target in self._index_of]
            for column in columns:
                self._locate(column, rooms)
            for target in self._cited_by(rooms):
                if target in waiting and self._fill_gap(spread, pages[-1], waiting[target]):
                    del waiting[target]
        return pages

    def _locate(self, column: list[Strip], rooms: list[int]) -> None:
        for level, stand_in in self._stand_ins.items():
            for index, strip in enumerate(column):
                if strip.name == stand_in.name:
                    real, *_ = locator(self._scene, self._plans[level], rooms, self._measure.column)
                    stretch = max(0, real.height + real.stretch - strip.height)
                    column[index] = replace(strip, draw=real.draw, stretch=stretch, name=_LOCATOR)

    def _cited_by(self, rooms: Sequence[int]) -> Iterator[str]:
        for index in rooms:
            room = self._scene.dungeon.rooms[index]
            paragraphs = (one for one in (*room.text, *room.secret) if isinstance(one, Paragraph))
            yield from (span.link for one in paragraphs for span in one.text if span.link)

    def _fill_gap(self, spread: list[ColumnPage], last: ColumnPage, table: Table) -> bool:
        """It goes after the last whole entry of the emptiest column, if it fits there."""
        measure = self._measure
        strips = spaced(in_one_column(self._scene, measure.column, table), measure.gap)

        def slack(page: ColumnPage, column: list[Strip]) -> float:
            foot = max(map(height_of, page.columns)) if page is last else page.room
            return foot - height_of(column)

        gaps = [(slack(page, one), one) for page in spread for one in page.columns if one]
        following = [column[0] for _, column in gaps[1:]]
        for index in sorted(range(len(gaps)), key=lambda index: -gaps[index][0]):
            room, column = gaps[index]
            ends_whole = index == len(following) or opens_entry(following[index], measure)
            if ends_whole and height_of(strips) + measure.gap <= room:
                column += strips
                return True
        return False


def key_in_columns(scene: Scene) -> Block:
    """The intro and the key, for a loose sheet. Maps to draw on need the whole width."""
    if scene.dungeon.blank:
        return key(scene)

    def strips(area: Area) -> list[Strip]:
        look = scene.look
        measure = measure_of(look, area, facing=False)
        intro = set_prose(look, measure.column, scene.dungeon.intro, look.style("prose"))
        flow = KeyFlow(scene, measure, named("intro", intro), own_tables(scene))

        def split(room: float, force: bool) -> tuple[Strip, list[Strip]] | None:
            pages = levelled(flow.pages(Opening(1, room)), measure) if force else []
            return (pages[0], pages[1:]) if pages else None

        # Too tall for any page, so that it is told how much room its first page has.
        is_empty = not (intro or scene.dungeon.rooms or scene.dungeon.chapters)
        return [] if is_empty else [Strip(area.height * 2, lambda _: (), split=split)]

    return Block(strips, least=200)
