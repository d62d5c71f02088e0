"""Longer text as a flat run of passages."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printkit.text.spans import Rich, plain

_DIE = re.compile(r"(?i)\d*[dwktк](?:\d+|%)|roll|die|dice")
_ROLL = re.compile(r"[<>≤≥]?\d+(?: ?[-–] ?\d+|\+)?\.?")


class Width(NamedTuple):
    """In points, or as a share of the column."""

    amount: float
    is_share: bool = False

    def within(self, column: float) -> float:
        return min(column, self.amount * column if self.is_share else self.amount)


@dataclass(frozen=True)
class Image:
    """A user's picture, already checked: the bytes of a PNG, a JPEG or an SVG."""

    name: str
    format: Literal["png", "jpeg", "svg"]
    width: float
    height: float
    data: bytes = field(repr=False)
    shown: Width | None = None
    """How wide it is to be printed."""
    caption: Rich = ()
    description: str = ""
    """For a reader who cannot see it."""


@dataclass(frozen=True)
class Paragraph:
    """`depth` counts the lists around it; `marker` is its bullet or number."""

    text: Rich
    depth: int = 0
    marker: str = ""
    quoted: bool = False
    ticked: bool | None = None
    """If it is not None, a box to tick stands in place of the marker."""
    target: str = ""
    """That of the roll table whose rows it starts to list."""


@dataclass(frozen=True)
class Subheading:
    """`level` is 1, 2 or 3."""

    text: Rich
    level: int = 3
    target: str = ""


@dataclass(frozen=True)
class Footnote:
    """It follows the passage that cites it. Its later paragraphs have no `mark`."""

    mark: str
    text: Rich


@dataclass(frozen=True)
class Divider:
    pass


@dataclass(frozen=True)
class ProseTable:
    """A Markdown table; the first row is its header."""

    rows: tuple[tuple[Rich, ...], ...]
    aligns: tuple[Literal["left", "centre", "right"], ...] = ()
    target: str = ""

    @property
    def is_rolled(self) -> bool:
        head, *rolls = (plain(row[0]).strip() for row in self.rows)
        is_numbered = bool(rolls) and all(map(_ROLL.fullmatch, rolls))
        return len(self.rows[0]) > 1 and is_numbered and bool(_DIE.fullmatch(head))


@dataclass(frozen=True)
class Figure:
    image: Image
    caption: Rich = ()


Passage = Paragraph | Subheading | Divider | ProseTable | Figure | Footnote
Prose = tuple[Passage, ...]


def is_read_aloud(passage: object) -> bool:
    return isinstance(passage, Paragraph) and passage.quoted


def kind_of_run(passage: Passage) -> Literal["quote", "paragraphs", "footnotes", ""]:
    """Neighbours of one kind are set together. A passage of no kind stands alone."""
    if isinstance(passage, Paragraph):
        return "quote" if passage.quoted else "paragraphs"
    return "footnotes" if isinstance(passage, Footnote) else ""
