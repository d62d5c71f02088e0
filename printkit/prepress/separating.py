"""A maker's artwork, shared out between black and a theme's spot inks."""

import io
from collections.abc import Sequence
from functools import lru_cache

import numpy
from numpy.typing import NDArray
from PIL import Image

from printkit.theme.theme import brightness

Levels = NDArray[numpy.float32]

_FULL = 255
_JPEG_QUALITY = 95
# The cosine of the angle between two hues. In between, the ink fades in, so a blend has no edge.
_UNLIKE, _ALIKE = 0.75, 0.95
_NOTHING = 1e-6


def _shared_out(colours: Levels, spots: Sequence[str]) -> list[Levels]:
    """Tints of black and then of each spot, for colours whose channels run from 0 to 1.

    A colour takes the spot nearest its hue, if any is near, and black makes up its darkness.
    """
    mean = colours.mean(axis=-1)
    hues = colours - mean[..., None]
    strength = numpy.linalg.norm(hues, axis=-1) + _NOTHING
    inks = [numpy.array(list(bytes.fromhex(spot[1:])), "float32") / _FULL for spot in spots]
    tints, likenesses = [], []
    for ink in inks:
        hue = ink - ink.mean()
        along = hues @ hue
        likeness = along / (strength * numpy.linalg.norm(hue))
        amount = along / (hue @ hue)
        # What black leaves of the paper's white, which dims the spot as much.
        undimmed = numpy.maximum(mean + amount * (1 - ink.mean()), _NOTHING)
        fade = numpy.clip((likeness - _UNLIKE) / (_ALIKE - _UNLIKE), 0, 1)
        tints.append(numpy.clip(amount / undimmed, 0, 1) * fade)
        likenesses.append(likeness)
    nearest = numpy.argmax(likenesses, axis=0)
    tints = [tint * (nearest == index) for index, tint in enumerate(tints)]
    left = 1 - sum(tint * (1 - brightness(*ink)) for tint, ink in zip(tints, inks, strict=True))
    black = 1 - brightness(*numpy.moveaxis(colours, -1, 0)) / numpy.maximum(left, _NOTHING)
    return [numpy.clip(black, 0, 1), *tints]


@lru_cache(maxsize=256)
def tints_of(colour: tuple[int, ...], spots: tuple[str, ...]) -> list[float]:
    """Of black, and then of each spot."""
    shares = _shared_out(numpy.array([colour], "float32") / _FULL, spots)
    return [round(float(share[0]), 2) for share in shares]


@lru_cache(maxsize=16)
def picture_plate(data: bytes, kind: str, spots: tuple[str, ...], drum: int, most: float) -> bytes:
    """In greyscale. Drum 0 is black, which with no `spots` takes every colour as its grey."""
    with Image.open(io.BytesIO(data)) as image:
        if spots:
            tint = _shared_out(numpy.asarray(image.convert("RGB"), "float32") / _FULL, spots)[drum]
            plate = Image.fromarray((_FULL * (1 - tint.clip(0, most))).round().astype("uint8"))
        else:
            plate = image.convert("L")
    file = io.BytesIO()
    plate.save(file, kind.upper(), quality=_JPEG_QUALITY)
    return file.getvalue()
