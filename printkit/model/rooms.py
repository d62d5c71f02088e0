"""Rooms, their doors, and the pieces to scatter in them."""

import math
from dataclasses import dataclass, field
from typing import Literal

from printkit.dice.notation import Dice
from printkit.model.exits import Exit
from printkit.model.floor import Floor, Point, Wall
from printkit.model.monsters import Monster, Occupant
from printkit.model.tables import Icon
from printkit.problems import NOWHERE, Place
from printkit.text.prose import Image, Prose
from printkit.text.spans import Rich

DOOR_KINDS = ("door", "arch", "locked", "trapped", "secret", "portcullis", "stairs", "opening")
COLUMN = 0.4
"""A column's diameter."""
PIECE_KINDS = ("terrain", "area", "creature", "objective")


@dataclass(frozen=True)
class Door:
    """`at` is the middle of the doorway, on the wall; `out` points away from the room."""

    side: str
    square: str
    at: Point
    out: Point
    kind: str = "door"
    to: Rich = ()


@dataclass(frozen=True)
class EdgeStrip:
    side: str
    depth: float
    name: Rich = ()


@dataclass(frozen=True)
class Piece:
    """One line of a room's scatter. It is rolled unless `at` fixes it; no `die` is a plain DD."""

    name: Rich
    count: int | Dice = 1
    die: Dice | None = None
    at: Point | Literal["centre"] | None = None
    width: float = 1.0
    depth: float = 1.0
    round: bool = True
    kind: str | None = None
    icon: Icon | None = None
    drawing: str | None = None
    """The kind of terrain that a map shows in place of its icon."""
    stats: str = ""
    hidden: bool = False
    facing: float | Literal["random"] | None = None
    apart: float = 0.0
    within: EdgeStrip | None = None
    anywhere: bool = False
    """Every spot is as likely as any other, whatever its `die`."""
    reroll: int = 0
    monster: Monster | None = None
    doubtful: bool = False
    """Its kind is too weak a guess to show it to players, though it is placed and drawn by it."""
    place: Place = field(default=NOWHERE, compare=False)

    @property
    def area(self) -> float:
        return self.width * self.depth * (math.pi / 4 if self.round else 1)

    @property
    def public(self) -> bool:
        """Whether the players' view shows it. What we cannot classify might be a secret."""
        return not (self.hidden or self.unclassified) and self.kind != "creature"

    @property
    def unclassified(self) -> bool:
        return self.kind is None or self.doubtful


@dataclass(frozen=True)
class Backdrop:
    """A map made elsewhere, which covers the floor. With no `image`, its walls are drawn."""

    image: Image | None
    walls: tuple[Wall, ...] = ()
    doorways: tuple[Wall, ...] = ()
    ruled: bool = False
    """Our grid is drawn over it."""


@dataclass(frozen=True)
class Corridor:
    """An outline on the level map. A `door` stands in its middle, facing `side`."""

    outline: tuple[Point, ...]
    secret: bool = False
    water: bool = False
    door: str | None = None
    side: str = "north"
    way_in: bool = False
    cave: bool = False


@dataclass(frozen=True)
class Room:
    """`occurrence` counts earlier rooms of the same name. Without a floor it has no map."""

    name: Rich
    number: str
    occurrence: int = 0
    floor: Floor | None = None
    backdrop: Backdrop | None = None
    centre: Point | None = None
    walls: bool = True
    cave: int | None = None
    """The seed of its rough walls, which are only drawn so. A built room has none."""
    grid: bool = True
    doors: tuple[Door, ...] = ()
    text: Prose = ()
    secret: Prose = ()
    image: Image | None = None
    zone: Rich = ()
    players: bool = False
    scatter: tuple[Piece, ...] = ()
    overlap: bool = False
    snap: bool = False
    mirror: bool = False
    """Each piece has a twin, half a turn round the middle of the floor."""
    rays: bool | None = None
    """None leaves it to the dungeon."""
    keep_clear: tuple[EdgeStrip, ...] = ()
    reroll: int = 0
    variant: int = 1
    position: Point | None = None
    also_at: tuple[Point, ...] = ()
    """Further spots on the level map that carry its number."""
    columns: tuple[Point, ...] = ()
    water: tuple[tuple[int, int], ...] = ()
    level: int = 0
    """Its index among the dungeon's levels."""
    full_number: str = ""
    """With its level's number before it, if another level has a room of the same."""
    exits: tuple[Exit, ...] = ()
    pin: Point | None = None
    """Where it is on the GM's own picture, in shares of its width and height."""
    summary: Rich = ()
    occupants: tuple[Occupant, ...] = ()
    treasure: Prose = ()
    mapped: bool | None = None
    """Whether its entry in the key has a small map. With None, it has one if there are pieces."""
    sealed: bool = False
    """On the players' level map: it is walled, though the only doors that it has are secret."""
    place: Place = field(default=NOWHERE, compare=False)
