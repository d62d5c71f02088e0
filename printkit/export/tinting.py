"""A picture on a coloured page."""

import io
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from printkit.page.marks import PAGE_COLOUR, Picture

_WHITE = 245  # or lighter, of 255
_WHITE_EDGE = 0.5  # of the way round
_JPEG_QUALITY = 95


def on_the_page(picture: Picture, inks: Mapping[str, str]) -> Picture:
    """Art on white takes the page's colour, or it would stand in a white box. Other art is kept."""
    if PAGE_COLOUR not in inks:
        return picture
    return replace(picture, data=_tinted(picture.data, picture.format, inks[PAGE_COLOUR]))


@lru_cache(maxsize=16)
def _tinted(data: bytes, kind: str, colour: str) -> bytes:
    from PIL import Image, ImageChops

    with Image.open(io.BytesIO(data)) as image:
        grey, (width, height) = image.convert("L"), image.size
        edges = [(0, y, width, y + 1) for y in (0, height - 1)]
        edges += [(x, 0, x + 1, height) for x in (0, width - 1)]
        white = sum(sum(grey.crop(edge).histogram()[_WHITE:]) for edge in edges)
        if white < _WHITE_EDGE * 2 * (width + height):
            return data
        tinted = ImageChops.multiply(image.convert("RGB"), Image.new("RGB", image.size, colour))
    file = io.BytesIO()
    tinted.save(file, kind, quality=_JPEG_QUALITY, subsampling="4:4:4")
    return file.getvalue()
