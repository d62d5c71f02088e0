"""How the events shift as the pool grows: the darker a square, the likelier that event."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from printkit.dice.notation import Dice
from printkit.page.geometry import Box, rectangle
from printkit.page.marks import Mark, Path, marked
from printkit.page.tags import Tag
from printkit.parts.chain import chain_rows
from printkit.parts.scene import Scene
from printkit.procedures.event_pool import rules
from printkit.theme.wording import rounded_percent
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import section
from printkit.typeset.strips import Area, Block, Strip

_POOL_NAMES = 22.0  # the margin that they stand in
_NARROWEST_SQUARE = 12.0
_SQUARE_INSET = 0.4
_PALEST = 0.03


def _square(look: Look, box: Box, chance: Fraction, likeliest: Fraction) -> Iterator[Mark]:
    heat = look.paint("heat")
    tint = _PALEST + heat.tint * float(chance / likeliest)
    yield Path(rectangle(box), heat._replace(tint=round(tint, 2)))
    sign, number = rounded_percent(chance)
    yield from one_line(f"{sign}{number:.0f}", look.style("grid")).at(*box.centre, "centre")


def _grid(scene: Scene, totals: Sequence[int], width: float) -> Strip:
    """A row of totals, then a row for each size of pool."""
    look, label = scene.look, scene.look.style("label")
    pools = [pool for pool in rules.POOLS if rules.any_event(pool)]
    likeliest = max(max(rules.event_chances(pool).values()) for pool in pools)
    row_height = look.style("grid").line + look.pad / 2
    pitch = (width - _POOL_NAMES) / len(totals)

    def heads() -> Iterator[Mark]:
        yield marked(Tag("cell"), ())
        for column, total in enumerate(totals):
            x = _POOL_NAMES + column * pitch + pitch / 2
            yield marked(
                Tag("column head"), one_line(str(total), label).at(x, row_height / 2, "centre")
            )

    def cells(row: int, pool: int) -> Iterator[Mark]:
        name = one_line(scene.say.dice(Dice(pool, rules.SIDES)), label)
        yield marked(Tag("row head"), name.at(0, (row + 0.5) * row_height))
        for column, total in enumerate(totals):
            box = Box(_POOL_NAMES + column * pitch, row * row_height, pitch, row_height)
            chance = rules.event_chances(pool)[total]
            square = _square(look, box.inset(_SQUARE_INSET), chance, likeliest) if chance else ()
            yield marked(Tag("cell"), square)

    def draw(_: float) -> Iterator[Mark]:
        rows = [heads(), *(cells(row, pool) for row, pool in enumerate(pools, 1))]
        yield marked(Tag("table"), (marked(Tag("row"), one) for one in rows))

    return Strip((len(pools) + 1) * row_height, draw, gap=2)


def shift(scene: Scene) -> Block | None:
    look, say = scene.look, scene.say

    def strips(area: Area) -> list[Strip]:
        rows, _ = chain_rows(rules.TOTALS, area.width - _POOL_NAMES, _NARROWEST_SQUARE)
        body = [_grid(scene, totals, area.width) for totals in rows]
        return section(look, area, say("odds.shift"), body, say("odds.shift_note"), gap=2)

    return Block(strips, least=300) if scene.dungeon.odds else None
