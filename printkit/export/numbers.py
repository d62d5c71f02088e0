"""Numbers and colours as PDF and SVG both write them."""

from collections.abc import Iterable, Mapping

from printkit.page.marks import Paint


def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


def rgb(paint: Paint, inks: Mapping[str, str]) -> tuple[int, ...]:
    """The paint on white paper, from 0 to 255 in each channel."""
    solid = bytes.fromhex(inks.get(paint.ink, paint.ink)[1:])
    return tuple(round(255 - (255 - channel) * paint.tint) for channel in solid)
