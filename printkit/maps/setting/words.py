"""What the list says of each group of pieces, and of each copy."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.dice.notation import Dice
from printkit.maps.measures import on_the_tape, tape
from printkit.model.rooms import Piece
from printkit.parts.scene import Scene
from printkit.scatter.placements import Placement, RoomMap
from printkit.text.spans import Rich, bold, italic, joined, literal

_AT_CENTRE = 0.01  # inches; any nearer, and a bearing means nothing
_POINTS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


class PieceGroup(NamedTuple):
    """One line of a room's scatter, with its copies in the order of their letters."""

    piece: Piece
    copies: list[Placement]


def groups_of(rolled: RoomMap) -> list[PieceGroup]:
    groups: dict[int, PieceGroup] = {}
    for one in rolled.by_letter():
        groups.setdefault(id(one.piece), PieceGroup(one.piece, [])).copies.append(one)
    return list(groups.values())


def unbroken(words: Rich) -> Rich:
    return tuple(one._replace(text=one.text.replace(" ", "\xa0")) for one in words)


def name_and_count(scene: Scene, group: PieceGroup) -> Rich:
    name, count = group.piece.name, len(group.copies)
    return bold(scene.say("setting.times", name=name, count=count) if count > 1 else name)


def size(scene: Scene, piece: Piece) -> Rich:
    """Nothing for the usual 1-inch disc."""
    depth = tape(scene, piece.depth)
    if piece.round:
        return () if piece.width == 1 else scene.say("setting.round", length=depth)
    return scene.say("rooms.piece_size", width=on_the_tape(scene, piece.width), height=depth)


def count_rolled(scene: Scene, group: PieceGroup) -> Rich:
    count = group.piece.count
    if not isinstance(count, Dice):
        return ()
    rolled = [one for one in group.copies if not one.twin]
    return scene.say("rooms.count", dice=scene.say.dice(count), rolled=len(rolled))


def group_remarks(scene: Scene, group: PieceGroup) -> Iterator[Rich]:
    piece = group.piece
    yield size(scene, piece)
    if piece.kind == "objective":
        yield scene.say("kinds.objective")
    if piece.hidden:
        yield bold(scene.say("rooms.hidden"))
    yield count_rolled(scene, group)


def from_the_edges(scene: Scene, one: Placement) -> tuple[Rich, Rich]:
    west, north = (on_the_tape(scene, length) for length in one.spot.centre)
    return scene.say("setting.across", length=west), scene.say("setting.down", length=north)


def square(rolled: RoomMap, one: Placement) -> str:
    return rolled.floor.square_at(*one.spot.centre) if rolled.room.grid else ""


def facing(scene: Scene, one: Placement) -> Rich:
    if one.piece.facing is None:
        return ()
    bearing = round(one.spot.facing) % 360
    point = _POINTS[round(bearing * len(_POINTS) / 360) % len(_POINTS)]
    degrees = scene.say("rooms.facing", bearing=bearing)
    return scene.say("setting.facing", facing=degrees, point=scene.say(f"setting.points.{point}"))


def roll(scene: Scene, one: Placement) -> Rich:
    say, die = scene.say, one.piece.die
    if one.twin:
        return say("rooms.twin")
    if one.piece.at is not None:
        return say("rooms.fixed")
    if one.anywhere:
        return say("rooms.anywhere")
    if die is None:
        return say("rooms.edge_roll")
    return say("rooms.roll", die=say.dice(die).upper(), rolled=str(one.rolled))


def from_the_centre(scene: Scene, one: Placement) -> Rich:
    if one.distance < _AT_CENTRE:
        return scene.say("rooms.at_centre")
    bearing = round(one.bearing) % 360
    return scene.say("rooms.measure", length=tape(scene, one.distance), bearing=bearing)


def upset(scene: Scene, one: Placement) -> Rich:
    """Why it is not where its dice would have put it."""
    if one.moved:
        return italic(scene.say("rooms.moved"))
    return italic(scene.say("rooms.at_edge")) if one.at_edge else ()


def figures(scene: Scene, one: Placement) -> Rich:
    """How it came to stand there."""
    where = joined([from_the_centre(scene, one), upset(scene, one)], ", ")
    return joined([roll(scene, one), where], " · ")


def bare_facts(scene: Scene, one: Placement) -> Rich:
    """The same without the numbers."""
    is_unrolled = one.twin or one.piece.at is not None
    return joined([roll(scene, one) if is_unrolled else (), upset(scene, one)], ", ")


def absent(scene: Scene, rolled: RoomMap) -> Rich:
    """Names the pieces whose count came up as none."""
    present = {id(one.piece) for one in rolled.placements}
    names = [with_stats(piece) for piece in rolled.room.scatter if id(piece) not in present]
    return scene.say("rooms.absent", names=joined(names, ", ")) if names else ()


def with_stats(piece: Piece) -> Rich:
    return joined([piece.name, literal(piece.stats and f"({piece.stats})")])
