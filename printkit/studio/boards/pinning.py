"""Pinning a room's pieces. Each pin is tried on the dice first, to say what else it would move."""

import math
from collections.abc import Mapping
from dataclasses import replace

from printkit.model.dungeon import Dungeon
from printkit.model.floor import HAIR, Point
from printkit.model.rooms import Piece
from printkit.problems import Mistake
from printkit.readers.measures import in_inches, parse_length
from printkit.scatter.footprint import Footprint, fits, overlap
from printkit.scatter.placements import Placement, RoomMap
from printkit.scatter.roll import roll_room
from printkit.studio.boards.drops import Drop, typed_point
from printkit.studio.longform.parts import Plain, Steps
from printkit.text.spans import plain

_ONLY_FOR_ROLLED = ("roll", "within", "apart", "reroll")
_SAME_SPOT = 0.02  # inches


def copies_of(rolled: RoomMap, piece: Piece) -> list[Placement]:
    return [one for one in rolled.placements if one.piece is piece and not one.twin]


class Pinner:
    """For one line of a room's pieces. `typed` is that room in long form, at `path`."""

    def __init__(
        self, dungeon: Dungeon, rolled: RoomMap, index: int, typed: Plain, path: Steps, line: int
    ) -> None:
        self._dungeon, self._rolled, self._line = dungeon, rolled, line
        # The rolled room has the level map's doors too, which the dice never saw.
        self._room = dungeon.rooms[index]
        self._piece = rolled.room.scatter[line]
        self._copies = copies_of(rolled, self._piece)
        self._typed, self._list = typed, (*path, "scatter")

    def where_they_stand(self) -> Drop:
        spots = {copy: self._tidied(one.spot) for copy, one in enumerate(self._copies)}
        return self._pinned(spots) if spots else Drop(refusal="There are none to pin")

    def dropped(self, copy: int, to: Point) -> Drop:
        """Copies are rolled in turn, so those after this one keep their places only by pins."""
        dragged = self._copies[copy]
        spot = dragged.spot.moved_to(*to)
        if not self._rolled.floor.holds(*to):
            return Drop(refusal="That is outside the room")
        if not fits(spot, self._rolled.floor):
            return Drop(refusal="It would reach past the wall")
        if other := next(
            (one for one in self._obstacles(dragged) if overlap(one.spot, spot)), None
        ):
            return Drop(refusal=f"{plain(other.piece.name)} is in the way")
        later = range(copy + 1, len(self._copies))
        drop = self._pinned({copy: spot} | {n: self._tidied(self._copies[n].spot) for n in later})
        if later and not drop.refusal:
            others = "One other is" if len(later) == 1 else f"{len(later)} others are"
            drop.note = f"{others} pinned too, so as not to move. {drop.note}".strip()
        return drop

    def _obstacles(self, dragged: Placement) -> list[Placement]:
        if self._room.overlap or dragged.piece.kind == "area":
            return []
        others = (one for one in self._rolled.placements if one is not dragged)
        solid = (one for one in others if one.piece.kind != "area")
        return [one for one in solid if not (one.twin and one.seed == dragged.seed)]

    def _tidied(self, spot: Footprint) -> Footprint:
        """In hundredths of an inch, if that does not put it into a wall."""
        xs, ys = ((math.floor(at * 100) / 100, math.ceil(at * 100) / 100) for at in spot.centre)
        near = [spot.moved_to(x, y) for x in xs for y in ys]
        near.sort(key=lambda one: math.dist(one.centre, spot.centre))
        return next((one for one in near if fits(one, self._rolled.floor)), spot)

    def _pinned(self, spots: Mapping[int, Footprint]) -> Drop:
        """`spots` are for the last copies. Any before them go on being rolled."""
        still_rolled = min(spots)
        try:
            drop = Drop(note=self._what_moves(still_rolled, list(spots.values())))
        except Mistake:
            return Drop(refusal="That leaves no room for the other pieces")
        if not isinstance(self._piece.count, int):
            drop.note = f"Their number is then fixed at {len(self._copies)}. {drop.note}".strip()
        own, typed = (*self._list, self._line), self._typed["scatter"][self._line]
        pins = [self._pin(spot) for spot in spots.values()]
        drop.selects = own if not still_rolled else (*self._list, self._new_line())
        if still_rolled:
            drop.set((*own, "count"), str(still_rolled))
        else:
            for key, value in pins.pop(0).items():
                drop.set((*own, key), value)
            for key in ("count", *_ONLY_FOR_ROLLED):
                if key in typed and (key, typed[key]) != ("count", "1"):
                    drop.remove((*own, key))
        if pins:
            kept = {key: typed[key] for key in typed if key not in ("count", *_ONLY_FOR_ROLLED)}
            drop.insert((*self._list, self._new_line()), [kept | pin for pin in pins])
        return drop

    def _new_line(self) -> int:
        """After the last rolled namesake, whose dice depend on how many come before it."""
        name = plain(self._piece.name)
        namesakes = [
            line
            for line, piece in enumerate(self._room.scatter)
            if plain(piece.name) == name and piece.at is None
        ]
        return max([self._line, *namesakes]) + 1

    def _pin(self, spot: Footprint) -> dict[str, Plain]:
        floor = self._rolled.floor
        pin: dict[str, Plain] = {"at": floor.square_at(*spot.centre)}
        if math.dist(spot.centre, floor.middle_of(int(spot.x), int(spot.y))) > HAIR:
            left, top = self._origin()
            pin["at"] = typed_point((left + spot.x, top + spot.y))
        if self._piece.facing == "random":
            pin["facing"] = f"{spot.facing:g}"
        return pin

    def _origin(self) -> Point:
        """An outlined room's points are measured as its corners are, which need not start at 0."""
        corners = []
        for corner in self._typed.get("outline") or [["0", "0"]]:
            x, y = map(parse_length, corner.split(",") if isinstance(corner, str) else corner)
            corners.append(in_inches((x, y), self._dungeon.scale))
        return min(x for x, _ in corners), min(y for _, y in corners)

    def _what_moves(self, still_rolled: int, spots: list[Footprint]) -> str:
        pins = [
            replace(self._piece, count=1, at=spot.centre, facing=spot.facing, apart=0)
            for spot in spots
        ]
        pieces = list(self._room.scatter)
        pieces[self._line] = (
            replace(self._piece, count=still_rolled) if still_rolled else pins.pop(0)
        )
        pieces[self._new_line() : self._new_line()] = pins
        after = roll_room(replace(self._room, scatter=tuple(pieces)), self._dungeon.seed)
        before = [one for one in self._rolled.placements if one.piece is not self._piece]
        moved = dict.fromkeys(
            plain(one.piece.name)
            for one in (*before, *self._copies[:still_rolled])
            if not any(_is_alike(one, other) for other in after.placements)
        )
        return f"This changes where the dice put {', '.join(moved)}." if moved else ""


def _is_alike(one: Placement, other: Placement) -> bool:
    is_near = math.dist(one.spot.centre, other.spot.centre) < _SAME_SPOT
    return is_near and one.piece.name == other.piece.name
