"""The GM's own picture of a level, with a number at each room's pin."""

from collections.abc import Collection, Iterator

from printkit.level.level import LevelPlan
from printkit.maps.lettering.labels import RIM, number_badge, with_rim
from printkit.page.geometry import Box
from printkit.page.marks import Group, Mark
from printkit.text.targets import room_target
from printkit.typeset.look import Look
from printkit.typeset.pictures import image_in

_PIN, _SMALL_PIN = 15.0, 10.5


def pinned_picture(
    look: Look, level: LevelPlan, box: Box, dark: Collection[int] | None = None
) -> Iterator[Mark]:
    """`box` has the picture's own proportions. A number at its edge moves in to stay whole.

    Given the `dark` rooms' indexes, it is a locator, and the other numbers are light.
    """
    assert level.image
    pin = _PIN if dark is None else _SMALL_PIN
    yield image_in(level.image, box)
    for index, room in zip(level.indexes, level.rooms, strict=True):
        if room.pin:
            badge = number_badge(look, room.number, pin, dark is None or index in dark)
            width, height = badge.width + 2 * RIM, badge.height + 2 * RIM
            x = box.x + room.pin[0] * box.width - width / 2
            y = box.y + room.pin[1] * box.height - height / 2
            x, y = max(box.x, min(x, box.right - width)), max(box.y, min(y, box.bottom - height))
            place = Box(x, y, width, height)
            yield Group(tuple(with_rim(badge, place)), frame=place, link=room_target(index))
