"""Lengths on the table, as typed in options. `unit` is for a bare number; limits are inches."""

from collections.abc import Sequence

from printkit.model.dungeon import FIVE_FEET
from printkit.page.marks import INCH, MM
from printkit.problems import Mistake, quoted
from printkit.readers.measures import Length, parse_length, parse_size


def is_zero(text: str) -> bool:
    return not text.strip("0 .incm")


def inches(text: str, unit: str, least: float, most: float) -> float:
    if len(_parsed(text)) > 1:
        raise Mistake(f"{quoted(text)} is two lengths", "give one")
    length, _ = pair_of_inches(text, unit, least, most)
    return length


def points(text: str, unit: str, least: float, most: float) -> float:
    return inches(text, unit, least, most) * INCH


def pair_of_inches(text: str, unit: str, least: float, most: float) -> tuple[float, float]:
    """One length stands for both."""
    lengths = _parsed(text)
    if any(one.unit not in ("", "in", "cm", "mm") for one in lengths):
        raise Mistake(f"{quoted(text)} is not a length on the table", "use in, cm or mm")
    sizes = [one._replace(unit=one.unit or unit).inches(FIVE_FEET) for one in lengths]
    if min(sizes) < least or max(sizes) > most:
        raise Mistake(f"{quoted(text)} is out of range", _range_hint(least, most))
    return sizes[0], sizes[-1]


def _parsed(text: str) -> Sequence[Length]:
    # A size cannot be zero, though a length can.
    return [parse_length(text)] if is_zero(text) else parse_size(text)


def _range_hint(least: float, most: float) -> str:
    metric = f"{least * INCH / MM:.0f} to {most * INCH / MM:.0f} mm"
    return f"give {metric}, or {least:.3g} to {most:.3g} in, with its unit, like 25mm"
