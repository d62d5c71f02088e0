"""Small things that recur, such as a tree's crown. Each is drawn once and stamped."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from printkit.maps.once import symbol_name
from printkit.maps.terrain.pens import Pens
from printkit.maps.terrain.sketch import Chance, Sketch
from printkit.maps.terrain.strewing import Disc
from printkit.page.bounds import ink_box
from printkit.page.geometry import Box
from printkit.page.marks import Symbol

Drawing = Callable[[Sketch], None]
_TAKES = 7  # of each motif at each size
_BULGE = 0.03  # a PDF clips a symbol to its box, and a curve may pass its ink box by this share


def symbol_of(sketch: Sketch, *facts: object) -> Symbol:
    """`facts` are all else that the marks depend on."""
    name = symbol_name("terrain", (sketch.inch, sketch.pens, facts))
    inked = ink_box(sketch.marks) or Box(0, 0, 0, 0)
    return Symbol(name, inked.inset(-_BULGE * sketch.rx), tuple(sketch.marks))


@lru_cache(maxsize=1024)
def _motif(drawing: Drawing, take: int, radius: float, inch: float, pens: Pens) -> Symbol:
    sketch = Sketch(radius, radius, True, inch, pens, Chance(take), Chance(take + _TAKES))
    drawing(sketch)
    return symbol_of(sketch, drawing.__name__, take, radius)


def stamp_all(sketch: Sketch, drawing: Drawing, discs: Iterable[Disc]) -> None:
    for x, y, radius in discs:
        take = sketch.layout.below(_TAKES)
        sketch.stamp(_motif(drawing, take, round(radius, 2), sketch.inch, sketch.pens), x, y)
