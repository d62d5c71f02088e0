"""The key to a room's map: its doors, and what its other symbols mean."""

from collections.abc import Iterator

from printkit.maps.ground.samples import door_sample
from printkit.maps.measures import tape
from printkit.maps.pieces import footprint
from printkit.maps.rays import centre_mark
from printkit.maps.table.keep_clear import hatched
from printkit.model.rooms import Door, EdgeStrip
from printkit.page.geometry import Box
from printkit.page.marks import Mark
from printkit.parts.legends import LegendEntry, running_legend
from printkit.parts.scene import Scene
from printkit.scatter.footprint import Footprint
from printkit.scatter.placements import RoomMap
from printkit.text.spans import Rich, joined, literal
from printkit.typeset.look import Look
from printkit.typeset.strips import Area, Strip
from printkit.typeset.tables import Drawn

_ENTRY = 11.0  # the height of a symbol in the key


def door_words(scene: Scene, door: Door, grid: bool = True) -> Rich:
    say = scene.say
    where = joined([say(f"sides.{door.side}"), literal(door.square if grid else "")])
    words = say("rooms.door", kind=say(f"doors.{door.kind}"), where=where)
    return say("rooms.door_to", door=words, to=door.to) if door.to else words


def door_picture(look: Look, kind: str) -> Drawn:
    return Drawn(19, _ENTRY, lambda box: door_sample(look, kind, box))


def _hidden_picture(look: Look) -> Drawn:
    def draw(box: Box) -> Iterator[Mark]:
        disc = Footprint(*box.centre, width=10, depth=10, round=True)
        return footprint(look, disc, kind=None, hidden=True)

    return Drawn(_ENTRY, _ENTRY, draw)


def _keep_clear(scene: Scene, strip: EdgeStrip) -> LegendEntry:
    def draw(box: Box) -> Iterator[Mark]:
        return hatched(scene.look, box.inset(0.4), strip.side, enlargement=0.6)

    side, depth = scene.say(f"sides.{strip.side}"), tape(scene, strip.depth)
    phrase = "rooms.named_strip" if strip.name else "rooms.keep_clear"
    return Drawn(_ENTRY, 9, draw), scene.say(phrase, name=strip.name, side=side, depth=depth)


def marking_entries(scene: Scene, rolled: RoomMap, strips: bool = True) -> list[LegendEntry]:
    """Hidden pieces, and the strips to keep clear."""
    entries = []
    if any(one.piece.hidden for one in rolled.placements):
        entries.append((_hidden_picture(scene.look), scene.say("rooms.hidden")))
    if strips:
        entries += [_keep_clear(scene, strip) for strip in rolled.room.keep_clear]
    return entries


def centre_words(scene: Scene, rolled: RoomMap) -> Rich:
    if not (rolled.centre and rolled.placements):
        return ()
    west, north = (tape(scene, length) for length in rolled.centre)
    return scene.say("rooms.centre", west=west, north=north)


def symbols(scene: Scene, area: Area, rolled: RoomMap, short: bool = False) -> list[Strip]:
    """A `short` key leaves the centre and the clear strips for the rest of its page to give."""
    look, room = scene.look, rolled.room
    entries: list[LegendEntry] = [
        (door_picture(look, door.kind), door_words(scene, door, room.grid)) for door in room.doors
    ]
    if not short and (centre := centre_words(scene, rolled)):
        mark = Drawn(_ENTRY, _ENTRY, lambda box: centre_mark(look, *box.centre))
        entries.append((mark, centre))
    entries += marking_entries(scene, rolled, strips=not short)
    return running_legend(look, area.width, entries, look.style("caption"))
