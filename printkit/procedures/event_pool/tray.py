"""The tray that the pool's dice are put in."""

import math
from collections.abc import Iterator

from printkit.page.geometry import Box, rectangle, square_at
from printkit.page.marks import Mark, Path
from printkit.page.tags import figure_tag
from printkit.parts.dice import DIE, die_place
from printkit.parts.scene import Scene
from printkit.procedures.event_pool import rules
from printkit.typeset.lines import one_line
from printkit.typeset.paragraphs import paragraph, section
from printkit.typeset.strips import Area, Block, Strip, kept, spaced, tagged

_PITCH = DIE + 4
_RIM = 3.0
_FRAME_INSET = 0.6
_CORNER_RADIUS = 9.0
_CHANCE_INSET = 8.0  # from the foot of a place
_EVEN_ROWS = (8, 4, 3, 2)


def _length_of(places: int) -> float:
    return places * _PITCH + 2 * _RIM


def _place(scene: Scene, dice: int, x: float, y: float) -> Iterator[Mark]:
    look = scene.look
    place = square_at(x, y, DIE)
    yield die_place(look, place)
    yield from one_line(str(dice), look.style("pencil")).at(x, y, "centre")
    if scene.dungeon.odds:
        chance = one_line(scene.say.percent(rules.any_event(dice)), look.style("odds"))
        yield from chance.at(x, place.bottom - _CHANCE_INSET, "centre")


def _tray(scene: Scene, width: float) -> Strip:
    across = next((count for count in _EVEN_ROWS if _length_of(count) <= width), 1)
    down = math.ceil(len(rules.POOLS) / across)

    def draw(height: float) -> Iterator[Mark]:
        whole = Box(0, 0, width, height)
        frame = rectangle(whole.inset(_FRAME_INSET), _CORNER_RADIUS)
        yield Path(frame, stroke=scene.look.line("track"))
        floor = whole.inset(_RIM)
        for index, dice in enumerate(rules.POOLS):
            row, column = divmod(index, across)
            x = floor.x + (column + 0.5) * floor.width / across
            y = floor.y + (row + 0.5) * floor.height / down
            yield from _place(scene, dice, x, y)

    return Strip(_length_of(down), draw, give=30)


def _description(scene: Scene) -> str:
    say = scene.say
    words = say.text("spoken.tray", count=rules.POOLS[-1])
    if scene.dungeon.odds:
        chances = (f"{dice}: {say.percent(rules.any_event(dice))}" for dice in rules.POOLS)
        words += f" {', '.join(chances)}."
    return words


def tray(scene: Scene) -> Block:
    look, say = scene.look, scene.say

    def strips(area: Area) -> list[Strip]:
        body = tagged(figure_tag(_description(scene)), [_tray(scene, area.width)])
        if scene.dungeon.odds:
            caption = paragraph(say("odds.pool"), look.style("tiny"), area.width)
            body = kept(body) + spaced(caption, 2)
        return section(look, area, say("pool.tray"), body, say("pool.tray_note"), gap=5)

    return Block(strips, least=_length_of(4))
