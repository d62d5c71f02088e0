"""Numbers and colours as PDF and SVG both write them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from printkit.page.marks import PAGE_COLOUR, Paint


@lru_cache(maxsize=16_384)
def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


def rgb(paint: Paint, inks: Mapping[str, str]) -> tuple[int, ...]:
    """The paint on the page's paper, from 0 to 255 in each channel."""
    return _tinted(inks.get(paint.ink, paint.ink), paint.tint, inks.get(PAGE_COLOUR, "#ffffff"))


@lru_cache(maxsize=256)
def _tinted(colour: str, tint: float, paper: str) -> tuple[int, ...]:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(paper[1:]), strict=True)
    return tuple(round(bare - (bare - inked) * tint) for inked, bare in channels)
