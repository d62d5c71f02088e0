"""The dungeon as the players may know it."""

from dataclasses import replace

from printkit.model.dungeon import Dungeon
from printkit.model.tables import Row, Table
from printkit.text.links import unlinked
from printkit.text.rewriting import rewritten


def for_players(dungeon: Dungeon) -> Dungeon:
    """Built up from what they may see, so that a field added later stays secret by default.

    Rooms are not here, since their maps are stripped after they are rolled; nor are procedures,
    which each say for themselves what players may see.
    """
    encounters = [dungeon.encounters] if dungeon.encounters else []
    for zone in dungeon.zones:
        patrol = zone.patrol if zone.revealed else None
        encounters += [table for table in (zone.encounters, patrol) if table]
    handed_out = dict.fromkeys(_without_stats(table) for table in encounters if table.players)
    seen = Dungeon(
        title=dungeon.title,
        seed="",
        paper=dungeon.paper,
        scale=dungeon.scale,
        tape=dungeon.tape,
        odds=dungeon.odds,
        party=dungeon.party,
        tables=(*handed_out, *(table for table in dungeon.tables if table.players)),
        blank=dungeon.blank,
        place=dungeon.place,
    )
    return rewritten(seen, unlinked)


def _without_stats(table: Table) -> Table:
    rows = (Row(row.rolls, row.cells, *row.clues, row.icon) for row in table.rows)
    return replace(table, rows=tuple(rows))
