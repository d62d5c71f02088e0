"""The dungeon behind the write-in sheets."""

from dataclasses import replace
from pathlib import Path

from printkit.design.wording import Wording
from printkit.dungeon.dungeon import Dungeon
from printkit.dungeon.floor import rectangular
from printkit.dungeon.procedures import EventPool, MarchingOrder, Omen, Underclock, Zone
from printkit.dungeon.rooms import Room
from printkit.dungeon.tables import write_in_table
from printkit.kit.loading import Kit, overridden, rolled_kit
from printkit.problems import Problems
from printkit.reading import design
from printkit.reading.dungeon import A4
from printkit.reading.form import Reading
from printkit.rules import omen, underclock
from printkit.typeset.look import Look


def blank_kit(paper: str | None = None) -> Kit:
    look = Look(design.theme(""), Wording(design.english()))
    zone = Zone(underclock.LENGTH, underclock.usual_faces(underclock.LENGTH))
    unnamed = look.say("tables.unnamed")
    dungeon = Dungeon(
        title=(),
        seed="",
        paper=A4,
        marching_order=MarchingOrder(),
        underclock=Underclock(zone, (zone,)),
        fleeing="ours",
        omen=Omen(omen.CHAIN, omen.CHAIN[0]),
        event_pool=EventPool(),
        tables=tuple(replace(write_in_table(sides), title=unnamed) for sides in (4, 8, 12, 6, 20)),
        rooms=(Room((), "", floor=rectangular(18, 14), walls=False),),
        blank=True,
    )
    reading = Reading(Problems(), Path(), Path())
    kit = rolled_kit(overridden(dungeon, reading, paper, None), look, reading, "blank")
    reading.problems.stop_on_error()
    return kit
