"""A ring of monsters in a burst of rays, round the level's plan or the faction's face."""

import math
from collections.abc import Iterator

from printkit.page.geometry import Box, circle, combined, line, polygon, rectangle, square_at
from printkit.page.marks import PAPER, Group, Mark, Path
from printkit.zine.designs.chamber import hall, plan_in
from printkit.zine.designs.design import Cover, Design, rolled
from printkit.zine.designs.emblem import DIAL, emblem, ring

_FEWEST_RAYS, _MORE_RAYS = 14, 12
_FINE_RAYS = 5  # between two broad ones
_HALO = 1.045
_PLAN = 0.96  # of the opening's width; its corners may go under the ring
_UNDER_BAND = 4.0


def _rays(cover: Cover, box: Box) -> Iterator[Mark]:
    look, dice, (x, y) = cover.look, cover.dice("rays"), box.centre
    count = 2 * (_FEWEST_RAYS + dice.below(_MORE_RAYS))
    far, near = math.hypot(*cover.paper), min(box.width, box.height) / 2

    def at(ray: float, reach: float) -> tuple[float, float]:
        angle = math.tau * (ray - 0.5) / count
        return x + reach * math.sin(angle), y - reach * math.cos(angle)

    broad = (polygon([(x, y), at(ray, far), at(ray + 1, far)]) for ray in range(0, count, 2))
    between = (ray + n / (_FINE_RAYS - 1) for ray in range(1, count, 2) for n in range(_FINE_RAYS))
    fine = [
        line(*at(ray, near), *at(ray, far if ray % 1 == 0 else near * rolled(dice, 1.15, 1.9)))
        for ray in between
    ]
    marks = (
        Path(combined(broad), look.paint("area")),
        Path(combined(fine), None, look.line("hatch")),
    )
    yield Group(marks, clip=rectangle(cover.whole))


def _disc(cover: Cover, box: Box) -> Iterator[Mark]:
    yield Path(circle(*box.centre, min(box.width, box.height) / 2), PAPER, cover.look.line("hair"))


def _seal(cover: Cover, box: Box) -> Iterator[Mark]:
    yield from _disc(cover, box)
    yield from emblem(cover.scene, square_at(*box.centre, min(box.width, box.height) / _HALO))


def _lens(cover: Cover, box: Box) -> Iterator[Mark]:
    assert cover.level
    (x, y), radius = box.centre, min(box.width, box.height) / 2 / _HALO
    plan = plan_in(cover.look, cover.level, square_at(x, y, 2 * radius * DIAL * _PLAN), rock=True)
    yield from _disc(cover, box)
    yield Group((plan,), clip=circle(x, y, radius * DIAL))
    yield from ring(cover.scene, x, y, radius)


def band(cover: Cover, box: Box) -> Iterator[Mark]:
    """From the words out to the nearer end of the page."""
    look, whole = cover.look, cover.whole
    is_head = box.y - whole.y < whole.bottom - box.bottom
    top, bottom = (whole.y, box.bottom) if is_head else (box.y, whole.bottom)
    field = whole._replace(y=top, height=bottom - top)
    edge = bottom + _UNDER_BAND if is_head else top - _UNDER_BAND
    beyond = field._replace(y=min(top, edge), height=field.height + _UNDER_BAND)
    yield Path(rectangle(beyond), PAPER)
    yield Path(rectangle(field), cover.field)
    yield Path(line(whole.x, edge, whole.right, edge), stroke=look.line("masthead"))
    if cover.field == PAPER:
        inner = bottom if is_head else top
        yield Path(line(whole.x, inner, whole.right, inner), stroke=look.line("hair"))


SEAL = Design(_rays, _seal, hall, band)
LENS = Design(_rays, _lens, hall, band, needs_map=True)
