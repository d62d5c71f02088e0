"""The options of a block for a layout program."""

from printkit.pipeline.typed import lengths
from printkit.pipeline.typed.misuse import blaming

_NARROWEST, _WIDEST = 1.5, 100  # inches


def block_width(width: str) -> float:
    with blaming("--width"):
        return lengths.points(width, "mm", _NARROWEST, _WIDEST)
