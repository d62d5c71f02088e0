"""The ways between rooms, as each room sees its own."""

from dataclasses import dataclass, field
from typing import Literal

from printkit.problems import NOWHERE, Place
from printkit.text.spans import Rich

OPPOSITE = {
    "north": "south",
    "east": "west",
    "south": "north",
    "west": "east",
    "up": "down",
    "down": "up",
}
OUTSIDE = "outside"


@dataclass(frozen=True)
class Destination:
    """The room at an exit's other end."""

    index: int
    number: str
    """Its `full_number`."""
    name: Rich
    level_name: Rich = ()
    """Given only if that is another level."""
    label: str = ""
    """Its number as it is printed: in full only if it is on another level."""


@dataclass(frozen=True)
class Exit:
    """One end of a way. The other room has an exit with the same `link`."""

    link: int
    to: Destination | None
    """None leads outside."""
    side: str = ""
    side_is_given: bool = False
    """If not, `side` is just the opposite of the other end's."""
    kind: str = "door"
    secret: bool = False
    """At either end."""
    way: Literal["both", "out", "in"] = "both"
    note: Rich = ()
    door: int | None = None
    """Which of the room's own doors it is, if it was typed as one."""
    place: Place = field(default=NOWHERE, compare=False)
