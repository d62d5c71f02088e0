"""The dungeon behind the write-in sheets."""

from dataclasses import replace
from pathlib import Path

from printkit.dungeon.dungeon import Dungeon
from printkit.dungeon.floor import rectangular
from printkit.dungeon.procedures import (
    Attention,
    Entrance,
    EventPool,
    MarchingOrder,
    Omen,
    Underclock,
    Zone,
)
from printkit.dungeon.rooms import Room
from printkit.dungeon.tables import write_in_table
from printkit.kit.loading import Kit, overridden, rolled_kit
from printkit.problems import NOWHERE, Problems
from printkit.reading import design
from printkit.reading import labels as own_words
from printkit.reading.dungeon import A4
from printkit.reading.form import Reading
from printkit.reading.nodes import Scalar
from printkit.rules import attention, omen, underclock
from printkit.typeset.look import Look


def blank_kit(
    paper: str | None = None, theme: str = "", language: str = "en", labels: Path | None = None
) -> Kit:
    folder = labels.parent if labels else Path()
    reading = Reading(Problems(), folder, folder)
    look = None
    with reading.at(NOWHERE):
        phrases = own_words.labels(Scalar(labels.name, NOWHERE), reading) if labels else {}
        code = own_words.language(Scalar(language, NOWHERE), reading)
        look = Look(design.theme(theme), own_words.wording(phrases, code))
    reading.problems.stop_on_error()
    assert look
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
        entrance=Entrance(),
        event_pool=EventPool(),
        attention=Attention(attention.CHAIN),
        tables=tuple(replace(write_in_table(sides), title=unnamed) for sides in (4, 8, 12, 6, 20)),
        rooms=(Room((), "", floor=rectangular(18, 14), walls=False),),
        tokens=("discs",),
        blank=True,
    )
    kit = rolled_kit(overridden(dungeon, reading, paper, None), look, reading, "blank")
    reading.problems.stop_on_error()
    return kit
