"""The whole dungeon."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from printkit.model.levels import Chapter, Level
from printkit.model.monsters import Monster
from printkit.model.party import Member
from printkit.model.rooms import Room
from printkit.model.tables import Table
from printkit.model.zones import Zone
from printkit.problems import NOWHERE, Place
from printkit.text.prose import Image, Prose
from printkit.text.spans import Rich

S = TypeVar("S")


class Paper(NamedTuple):
    """In points."""

    width: float
    height: float


class Scale(NamedTuple):
    """What one table inch stands for in the fiction."""

    amount: float = 5.0
    unit: str = "ft"


FIVE_FEET = Scale()


@dataclass(frozen=True)
class Handout:
    title: Rich = ()
    text: Prose = ()
    image: Image | None = None
    style: str = "letter"
    copies: int = 1
    place: Place = field(default=NOWHERE, compare=False)


class Article(NamedTuple):
    title: Rich
    text: Prose


class ZinePart(NamedTuple):
    """`intro`, a sheet's name, or a file of the author's own Markdown."""

    name: str
    article: Article | None = None
    place: Place = NOWHERE


@dataclass(frozen=True)
class Zine:
    cover: Image | None = None
    back: Prose = ()
    credits: Prose = ()
    contents: tuple[ZinePart, ...] = ()
    full_cover: bool = False
    notes: bool = False
    cover_style: str = ""


@dataclass(frozen=True)
class Dungeon:
    """`blank` marks the dungeon behind write-in sheets."""

    title: Rich
    seed: str
    paper: Paper
    subtitle: Rich = ()
    author: Rich = ()
    intro: Prose = ()
    scale: Scale = FIVE_FEET
    tape: str = "in"
    square: float = 1.0
    """How many real inches a table inch is printed at."""
    stretch: tuple[float, float] = (1.0, 1.0)
    """What makes up for a printer that shrinks, along the paper's short side and its long."""
    odds: bool = True
    rays: bool = True
    tokens: tuple[str, ...] = ()
    creature_tokens_only: bool = False
    encounters: Table | None = None
    party: tuple[Member, ...] = ()
    procedures: tuple[object, ...] = ()
    """The settings of each procedure that it uses, in types that belong to those procedures."""
    zones: tuple[Zone, ...] = ()
    tables: tuple[Table, ...] = ()
    rooms: tuple[Room, ...] = ()
    levels: tuple[Level, ...] = (Level(),)
    chapters: tuple[Chapter, ...] = ()
    monsters: tuple[Monster, ...] = ()
    handouts: tuple[Handout, ...] = ()
    zine: Zine = field(default_factory=Zine)
    blank: bool = False
    place: Place = NOWHERE

    @property
    def has_rolled_scatter(self) -> bool:
        return any(piece.at is None for room in self.rooms for piece in room.scatter)

    def stretch_on(self, paper: Paper) -> tuple[float, float]:
        """Across the page and down it."""
        short, long = self.stretch
        return (long, short) if paper.width > paper.height else (short, long)

    def settings(self, kind: type[S]) -> S | None:
        """A procedure's settings, or None if this dungeon does not use it."""
        return next((one for one in self.procedures if isinstance(one, kind)), None)

    def key_order(self) -> Iterator[Chapter | int]:
        """The chapters and the rooms' indexes, as the key has them."""
        chapters = deque(self.chapters)
        for index in range(len(self.rooms)):
            while chapters and chapters[0].before <= index:
                yield chapters.popleft()
            yield index
        yield from chapters
