"""The GM's own picture of a level, with a number at each room's pin."""

from collections.abc import Iterator

from printkit.level.level import LevelPlan
from printkit.maps.lettering.labels import RIM, number_badge, with_rim
from printkit.page.geometry import Box
from printkit.page.marks import Mark
from printkit.typeset.look import Look
from printkit.typeset.prose import image_in

_PIN = 15.0


def pinned_picture(look: Look, level: LevelPlan, box: Box) -> Iterator[Mark]:
    """`box` has the picture's own proportions. A number at its edge moves in to stay whole."""
    assert level.image
    yield image_in(level.image, box)
    for room in level.rooms:
        if room.pin:
            badge = number_badge(look, room.number, _PIN)
            width, height = badge.width + 2 * RIM, badge.height + 2 * RIM
            x = box.x + room.pin[0] * box.width - width / 2
            y = box.y + room.pin[1] * box.height - height / 2
            x, y = max(box.x, min(x, box.right - width)), max(box.y, min(y, box.bottom - height))
            yield from with_rim(badge, Box(x, y, width, height))
