"""What is the same on every variant of a room is drawn once."""

import hashlib
from collections.abc import Callable, Iterable

from printkit.page.geometry import Box
from printkit.page.marks import Mark, Stamp, Symbol

_MOST_KEPT = 128
_symbols: dict[str, Symbol] = {}


def drawn_once(kind: str, facts: object, box: Box, draw: Callable[[], Iterable[Mark]]) -> Stamp:
    """`facts` is everything that the drawing depends on."""
    digest = hashlib.sha256(repr((facts, box)).encode()).hexdigest()
    name = f"{kind}-{digest[:16]}"
    if name not in _symbols:
        if len(_symbols) > _MOST_KEPT:
            _symbols.clear()
        _symbols[name] = Symbol(name, box, tuple(draw()))
    return Stamp(_symbols[name])
