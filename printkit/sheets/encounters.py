"""The encounter tables, on a sheet that may serve several zones."""

from printkit.model.tables import Row, Table
from printkit.parts import roll_tables
from printkit.parts.scene import Scene
from printkit.sheets.panels import Panel, table_panel
from printkit.sheets.tables import table_section
from printkit.text.spans import Rich
from printkit.typeset.columns import column, row
from printkit.typeset.paragraphs import section
from printkit.typeset.strips import Area, Block, Strip

_LONGEST_LIST = 12  # rows
_LONGEST_PANEL = 36
_ZONES_ACROSS = 2


def _zone_title(scene: Scene, zone: Rich, source: Table) -> Rich:
    title = source.title or scene.say("encounters.title")
    return scene.say("encounters.of_zone", title=title, zone=zone)


def _in_brief(source: Table, title: Rich) -> Table:
    rows = tuple(Row(one.rolls, (one.name,)) for one in source.rows)
    return Table(rows, source.dice, title, modified=source.modified, note=source.note)


def _names(scene: Scene, source: Table, title: Rich) -> Block:
    brief = _in_brief(source, title)
    target = roll_tables.encounters_target(scene, source)

    def strips(area: Area) -> list[Strip]:
        if pointer := roll_tables.printed_elsewhere(scene, area, target):
            return section(scene.look, area, title, pointer, gap=scene.look.pad)
        return table_section(scene, area, brief)

    return Block(strips, least=200)


def in_full(scene: Scene) -> Block:
    """A zone's own table gives only names here. Its clues and stats are on the zone's sheet."""
    look = scene.look
    zones = [
        _names(scene, source, _zone_title(scene, zone, source))
        for zone, source in scene.zones_encounters
    ]
    blocks = [roll_tables.encounters(scene)] if scene.encounters or not zones else []
    for first in range(0, len(zones), _ZONES_ACROSS):
        neighbours = zones[first : first + _ZONES_ACROSS]
        blocks.append(row(neighbours, [1] * len(neighbours), look.gutter, look.gap))
    return column(blocks, look.gap)


def names_only(scene: Scene) -> Block | None:
    """The dungeon's table or else the first zone's. A long one stays on its own sheet."""
    if source := scene.encounters:
        title = roll_tables.encounters_title(scene)
    elif scene.zones_encounters:
        zone, source = scene.zones_encounters[0]
        title = _zone_title(scene, zone, source)
    else:
        return None
    return _names(scene, source, title) if len(source.rows) <= _LONGEST_LIST else None


def panels(scene: Scene) -> list[Panel]:
    """The dungeon's own table. A zone's is in that zone's panel."""
    source = scene.dungeon.encounters
    if not source or len(source.rows) > _LONGEST_PANEL:
        return []
    return [table_panel(scene, _in_brief(source, source.title or scene.say("encounters.title")))]
