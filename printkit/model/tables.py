"""Roll tables. The encounter table is one whose rows also carry clues and stats."""

from dataclasses import dataclass, field

from printkit.dice.notation import Dice
from printkit.dice.ranges import Range
from printkit.problems import NOWHERE, Place
from printkit.text.prose import Image
from printkit.text.spans import Rich

Icon = str | Image
"""A bundled icon's name, or the user's own picture."""

CLUES = ("spoor", "tracks", "traces")
"""The names of a row's `clues`, in their order."""


@dataclass(frozen=True)
class Row:
    rolls: Range | None
    cells: tuple[Rich, ...]
    spoor: Rich = ()
    tracks: Rich = ()
    traces: Rich = ()
    icon: Icon | None = None
    stats: str = ""
    monster: Rich = ()
    """The name of the monster that it names."""

    @property
    def name(self) -> Rich:
        return self.cells[0]

    @property
    def clues(self) -> tuple[Rich, Rich, Rich]:
        return self.spoor, self.tracks, self.traces


@dataclass(frozen=True)
class Table:
    """Without `dice` it is a reference table. Every row has the same number of cells."""

    rows: tuple[Row, ...]
    dice: Dice | None = None
    title: Rich = ()
    columns: tuple[Rich, ...] = ()
    players: bool = False
    modified: bool = False
    note: Rich = ()
    """Printed under it."""
    how_to_roll: Rich = ()
    """For its heading, where naming the dice is not enough."""
    target: str = field(default="", compare=False)
    """What links to it lead to, once it has a place among a sheet's tables."""
    place: Place = field(default=NOWHERE, compare=False)


def write_in_table(sides: int) -> Table:
    rows = tuple(Row(Range(roll, roll), ((),)) for roll in range(1, sides + 1))
    return Table(rows, Dice(1, sides))
