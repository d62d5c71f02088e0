"""What is the same on every variant of a room is drawn once."""

import hashlib
from collections.abc import Callable, Iterable

from printkit.page.geometry import Box
from printkit.page.marks import Mark, Stamp, Symbol

_MOST_KEPT = 64
_symbols: dict[str, Symbol] = {}


def symbol_name(kind: str, facts: object) -> str:
    """An exporter stores one drawing for each name, so `facts` is all that it depends on."""
    return f"{kind}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}"


def drawn_once(kind: str, facts: object, box: Box, draw: Callable[[], Iterable[Mark]]) -> Stamp:
    name = symbol_name(kind, (facts, box))
    symbol = _symbols.get(name)
    if symbol is None:
        if len(_symbols) > _MOST_KEPT:
            _symbols.clear()
        symbol = _symbols[name] = Symbol(name, box, tuple(draw()))
    return Stamp(symbol)
