"""A layout: which named blocks a sheet holds, in rows and columns."""

from dataclasses import dataclass

from printkit.problems import NOWHERE, Place


@dataclass(frozen=True)
class Slot:
    """A named block, or a row of slots, or a column of them. `share` is its part of a row."""

    block: str = ""
    row: "tuple[Slot, ...]" = ()
    column: "tuple[Slot, ...]" = ()
    share: float = 1.0
    place: Place = NOWHERE


@dataclass(frozen=True)
class Layout:
    """With `tighten`, the type shrinks toward its floor where that saves a page.

    A `bare` sheet has only a running head: no masthead, and no lines for notes.
    """

    blocks: tuple[Slot, ...]
    landscape: bool = False
    tighten: bool = False
    bare: bool = False
