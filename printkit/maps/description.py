"""A room's map in words, for a reader who cannot see it.

It is made from just what the map is drawn from, so the players' map tells no more than it shows.
"""

from collections.abc import Iterator

from printkit.maps.key import door_words
from printkit.maps.measures import size_note, tape
from printkit.maps.setting import words
from printkit.page.tags import Tag, figure_tag
from printkit.parts.scene import Scene
from printkit.scatter.placements import Placement, RoomMap
from printkit.text.spans import Rich, joined, literal, plain


def room_map_tag(scene: Scene, rolled: RoomMap) -> Tag:
    return figure_tag(lambda: plain(joined(_sentences(scene, rolled))))


def _sentences(scene: Scene, rolled: RoomMap) -> Iterator[Rich]:
    say, room = scene.say, rolled.room
    name = room.name or say("spoken.room.unnamed")
    yield say("spoken.room.map", room=name, size=size_note(scene, rolled.floor))
    if not room.walls:
        yield say("spoken.room.open")
    elif room.cave is not None:
        yield say("spoken.room.cave")
    if room.water:
        yield say("spoken.room.water")
    if room.columns:
        yield say("spoken.room.columns", count=len(room.columns))
    if doors := [door_words(scene, door, room.grid) for door in room.doors]:
        yield say("spoken.room.doors", doors=joined(doors, "; "))
    if pieces := [_piece(scene, rolled, one) for one in rolled.by_letter()]:
        yield say("spoken.room.pieces", pieces=joined(pieces, "; "))


def _piece(scene: Scene, rolled: RoomMap, one: Placement) -> Rich:
    say, piece = scene.say, one.piece
    name = piece.name or (say(f"kinds.{piece.kind}") if piece.kind else ())
    hidden = say("rooms.hidden") if piece.hidden else ()
    what = joined([literal(one.letter), name, hidden], ", ")
    if square := words.square(rolled, one):
        return say("spoken.room.at_square", piece=what, square=square)
    west, north = (tape(scene, length) for length in one.spot.centre)
    return say("spoken.room.at_lengths", piece=what, west=west, north=north)
