"""Every block by name, for layouts and for export."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from printkit.level.level import LevelPlan
from printkit.maps.reduced import ReducedMap
from printkit.model.tables import Table
from printkit.parts.scene import Maker, Scene
from printkit.problems import Mistake, quoted, suggest
from printkit.procedures.contract import Procedure
from printkit.procedures.registry import in_brief, in_play, procedures_of
from printkit.sheets import (
    encounters,
    handouts,
    level_map,
    monsters,
    pacing,
    room_maps,
    rooms,
    tables,
    tokens,
)
from printkit.sheets.key.entries import KeyEntries
from printkit.sheets.key.flow import key_in_columns
from printkit.sheets.panels import Panel
from printkit.sheets.screen import screen
from printkit.text.spans import Rich, plain
from printkit.typeset.strips import Area, Block, Strip, anchored

PAGE_BREAK = "page-break"
KEY_IN_COLUMNS = "rooms.columns"
SETTING_OUT = "rooms.setting-out"
_LEAST_MAP_SHARE = 0.6  # of its largest size


class NamedBlock(NamedTuple):
    make: Maker
    credits: tuple[Rich, ...] = ()
    """Whose rules it prints."""
    owner: Procedure[Any] | None = None
    has_masthead: bool = False


class _OwnBlock(NamedTuple):
    """A table, room, map or level of this dungeon, picked as `kind:title` or `kind:number`."""

    kind: str
    title: str
    number: str
    block: NamedBlock

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.title}"


def _page_break(_: Scene) -> Block:
    return Block(lambda _: [Strip(0, lambda _: (), breaks=True)])


def _tokens(scene: Scene) -> Block:
    markers = [marker for one in in_play(scene.dungeon) for marker in one.markers(scene)]
    return tokens.tokens(scene, markers)


def _distinct(credits: Iterable[Rich]) -> tuple[Rich, ...]:
    return tuple(dict.fromkeys(credit for credit in credits if credit))


def _screen(panels: Sequence[Panel]) -> NamedBlock | None:
    credits = _distinct(panel.credit for panel in panels)
    return NamedBlock(partial(screen, panels), credits) if panels else None


def _panels(scene: Scene) -> dict[str, NamedBlock | None]:
    playing = {procedure.key for procedure in in_play(scene.dungeon)}
    blocks: dict[str, NamedBlock | None] = {}
    every: list[Panel] = []
    for procedure in procedures_of(scene.dungeon):
        panels = list(procedure.panels(scene)) if procedure.key in playing else []
        panels = [panel._replace(credit=procedure.credit_line(scene.say)) for panel in panels]
        if procedure.blocks and not procedure.players_sheet:
            blocks[f"{procedure.sheet or procedure.key}.panel"] = _screen(panels)
        every += panels
    who = encounters.panels(scene)
    return blocks | {"encounters.panel": _screen(who), "panels.all": _screen(every + who)}


def _pacing(scene: Scene) -> dict[str, NamedBlock | None]:
    played = [one for one in in_play(scene.dungeon) if one.sheet and not one.players_sheet]
    credits = _distinct(one.credit_line(scene.say) for one in played)

    def solve() -> list[pacing.FirstEncounter]:
        return [first for one in played for first in one.first_encounters(scene)]

    return {
        name: NamedBlock(partial(make, solve), credits) if played else None
        for name, make in (("pacing.chart", pacing.charts), ("pacing.table", pacing.figures))
    }


def _one_page(scene: Scene) -> NamedBlock | None:
    dungeon = scene.dungeon
    briefs = [one for own in in_brief(scene).values() for one in own]
    credits = _distinct(one.credit for one in briefs)

    def make(own: Scene) -> Block | None:
        from printkit.sheets.short.one_page import one_page  # few kits ask for it

        return one_page(briefs, own)

    block = NamedBlock(make, credits, has_masthead=True)
    has_key = dungeon.rooms or dungeon.intro or dungeon.chapters
    return block if has_key or briefs or dungeon.tables or dungeon.encounters else None


def _fixed(scene: Scene) -> dict[str, NamedBlock | None]:
    """Those with no colon in their names. None stands for one that this dungeon has no use for."""
    dungeon, scatter = scene.dungeon, (scene.say("credits.scatter"),)
    playing = {procedure.key for procedure in in_play(dungeon)}
    blocks: dict[str, NamedBlock | None] = {
        "encounters": NamedBlock(encounters.in_full),
        "encounters.names": NamedBlock(encounters.names_only),
        PAGE_BREAK: NamedBlock(_page_break),
    }
    for procedure in procedures_of(dungeon):
        for name, make in procedure.blocks.items():
            block = NamedBlock(make, _distinct([procedure.credit_for(name, scene.say)]), procedure)
            blocks[name] = block if procedure.key in playing else None
    blocks |= _panels(scene) | _pacing(scene)
    return blocks | {
        "tables.all": NamedBlock(tables.all_tables) if dungeon.tables else None,
        "dungeon.one-page": _one_page(scene),
        "level.map": NamedBlock(level_map.level_map),
        "rooms.intro": NamedBlock(rooms.intro),
        "rooms.how-to-read": NamedBlock(rooms.reading_note, scatter),
        "rooms.key": NamedBlock(rooms.key, scatter),
        KEY_IN_COLUMNS: NamedBlock(key_in_columns, scatter),
        SETTING_OUT: NamedBlock(room_maps.page_block, scatter),
        "monsters.all": NamedBlock(monsters.monsters) if dungeon.monsters else None,
        "handouts.all": NamedBlock(handouts.handouts) if dungeon.handouts else None,
        "tokens.all": NamedBlock(_tokens) if dungeon.tokens else None,
    }


def _table(source: Table, scene: Scene) -> Block:
    return Block(
        lambda area: anchored(source.target, tables.table_section(scene, area, source)), 130
    )


def _room(index: int, scene: Scene) -> Block:
    return Block(partial(KeyEntries(scene).room, index), 200)


def _map(index: int, scene: Scene) -> Block:
    drawn = ReducedMap(scene, scene.maps[index])

    def strips(area: Area) -> list[Strip]:
        inch = drawn.largest(*area)
        return [drawn.strip(area.width, inch * _LEAST_MAP_SHARE, inch, any_scale=True)]

    return Block(strips, 130)


def _room_map(index: int, scene: Scene) -> Block:
    return Block(partial(room_maps.titled, scene, scene.maps[index]), 260)


def _level(level: LevelPlan, scene: Scene) -> Block | None:
    return level_map.level_map(replace(scene, levels=(level,)))


def _own(scene: Scene) -> Iterator[_OwnBlock]:
    scatter = (scene.say("credits.scatter"),)
    for number, titled in enumerate(tables.own_tables(scene), 1):
        block = NamedBlock(partial(_table, titled))
        yield _OwnBlock("table", plain(titled.title), str(number), block)
    for index, room in enumerate(scene.dungeon.rooms):
        name = plain(room.name)
        yield _OwnBlock("room", name, room.number, NamedBlock(partial(_room, index), scatter))
        if index in scene.maps:
            yield _OwnBlock("map", name, room.number, NamedBlock(partial(_map, index), scatter))
        if index in scene.maps and room.scatter:
            block = NamedBlock(partial(_room_map, index), scatter)
            yield _OwnBlock("room-map", name, room.number, block)
    named = [index for index, level in enumerate(scene.dungeon.levels) if level.name]
    for plan in scene.levels:
        if plan.name:
            number = named.index(plan.index) + 1
            yield _OwnBlock(
                "level", plain(plan.name), str(number), NamedBlock(partial(_level, plan))
            )


def _typable(title: str) -> str:
    """As a terminal shows it, and as it comes back when copied from there."""
    shown = "".join(letter for letter in title if letter.isprintable() or letter.isspace())
    return unicodedata.normalize("NFC", " ".join(shown.split()))


def _own_by_name(scene: Scene) -> dict[str, _OwnBlock]:
    """Under its name in lower case. A title that is taken gains a number, as in 'Cell (2)'."""
    every = [one._replace(title=_typable(one.title) or one.number) for one in _own(scene)]
    titled = {one.name.lower() for one in every}
    by_name: dict[str, _OwnBlock] = {}
    copy_numbers: dict[str, Iterator[int]] = {}
    for one in every:
        unique = one
        if one.name.lower() in by_name:
            numbers = copy_numbers.setdefault(one.name.lower(), count(2))
            copies = (one._replace(title=f"{one.title} ({number})") for number in numbers)
            unique = next(copy for copy in copies if copy.name.lower() not in titled)
        by_name[unique.name.lower()] = unique
    return by_name


def as_listed(name: str) -> str:
    """A typed name, as `every_name` spells it but in lower case."""
    kind, colon, wanted = (_typable(part).lower() for part in name.partition(":"))
    return f"{kind}:{wanted}" if colon else kind.replace("_", "-").replace(" ", "-")


def find(name: str, scene: Scene) -> NamedBlock | None:
    """None if the name is good, but this dungeon lacks what the block belongs to."""
    key = as_listed(name)
    if ":" in key:
        own = _own_by_name(scene)
        by_number = (one for one in own.values() if f"{one.kind}:{one.number}".lower() == key)
        if match := own.get(key) or next(by_number, None):
            return match.block
    elif key in (fixed := _fixed(scene)):
        return fixed[key]
    hint = "'printkit export FILE --list' names them all"
    raise Mistake(f"there is no block {quoted(name)}", suggest(name, every_name(scene), hint))


def block_named(name: str, scene: Scene) -> Block | None:
    found = find(name, scene)
    return found.make(scene) if found else None


def every_name(scene: Scene) -> list[str]:
    return [*_fixed(scene), *(one.name for one in _own_by_name(scene).values())]
