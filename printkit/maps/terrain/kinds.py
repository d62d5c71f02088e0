"""Every kind of drawing, and the way to ask for one."""

from functools import lru_cache

from printkit.maps.terrain import (
    boats,
    bones,
    camps,
    earthworks,
    furniture,
    greenery,
    masonry,
    monuments,
    roads,
    stones,
    stores,
    waters,
)
from printkit.maps.terrain.motifs import Drawing, symbol_of
from printkit.maps.terrain.pens import Pens, pens_for
from printkit.maps.terrain.sketch import Chance, Sketch
from printkit.page.geometry import Matrix
from printkit.page.marks import Mark, Stamp, Symbol, shifted
from printkit.scatter.footprint import Footprint, compass_step
from printkit.typeset.look import Look

KINDS: dict[str, Drawing] = {
    "wood": greenery.wood,
    "pines": greenery.pines,
    "tree": greenery.tree,
    "pine": greenery.pine,
    "hedge": greenery.hedge,
    "mushrooms": greenery.mushrooms,
    "rocks": stones.rocks,
    "boulder": stones.boulder,
    "rubble": stones.rubble,
    "hill": earthworks.hill,
    "crater": earthworks.crater,
    "pit": earthworks.pit,
    "pond": waters.pond,
    "marsh": waters.marsh,
    "quicksand": waters.quicksand,
    "ruin": masonry.ruin,
    "wall": masonry.wall,
    "column": masonry.column,
    "well": masonry.well,
    "hut": camps.hut,
    "tent": camps.tent,
    "fire": camps.fire,
    "wreck": boats.wreck,
    "boat": boats.boat,
    "cart": roads.cart,
    "bridge": roads.bridge,
    "crate": stores.crate,
    "barrel": stores.barrel,
    "chest": stores.chest,
    "table": furniture.table,
    "bench": furniture.bench,
    "bookshelf": furniture.bookshelf,
    "bed": furniture.bed,
    "altar": monuments.altar,
    "statue": monuments.statue,
    "tomb": monuments.tomb,
    "bones": bones.bones,
}
_LEAST_INCH = 6.0  # points; on a smaller map, a wood has fewer trees and not smaller ones
_SMALL = 2.01  # inches; pieces up to this size share a few drawings, which a PDF stores once
_TAKES = 12


def terrain(look: Look, kind: str, spot: Footprint, inch: float, seed: int) -> Mark:
    """`spot` is in points, and `inch` is how many of them a table inch is drawn at."""
    inch = max(inch, _LEAST_INCH)
    pens, shape = pens_for(look, inch), spot.moved_to(0, 0)
    is_small = max(spot.width, spot.depth) <= _SMALL * inch
    if is_small and spot.facing % 90 == 0:
        return Stamp(_shared(kind, shape, inch, pens, seed % _TAKES), Matrix(e=spot.x, f=spot.y))
    sketch = _sketched(kind, shape, inch, pens, seed % _TAKES if is_small else seed)
    return shifted(sketch.marks, spot.x, spot.y)


@lru_cache(maxsize=512)
def _shared(kind: str, shape: Footprint, inch: float, pens: Pens, take: int) -> Symbol:
    sizes = [float(size) for size in shape]
    return symbol_of(_sketched(kind, shape, inch, pens, take), kind, sizes, take)


def _sketched(kind: str, shape: Footprint, inch: float, pens: Pens, seed: int) -> Sketch:
    """A sketch lies along its x axis, so a deep piece is turned to point that way ahead."""
    is_deep = shape.depth > shape.width
    sin, minus_cos = compass_step(shape.facing - 90 if is_deep else shape.facing)
    matrix = Matrix(-minus_cos, sin, -sin, -minus_cos)
    rx = (max(shape.width, shape.depth) - pens.bold.width) / 2
    ry = (min(shape.width, shape.depth) - pens.bold.width) / 2
    layout, grain = Chance(f"{kind} {seed}"), Chance(seed)
    sketch = Sketch(
        rx, ry, shape.round, inch, pens, layout, grain, matrix, ahead=0 if is_deep else -90
    )
    KINDS[kind](sketch)
    return sketch
