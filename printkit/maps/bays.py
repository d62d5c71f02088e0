"""Setting things in the empty corners and bays round a level map."""

from collections.abc import Iterable, Sequence

from printkit.maps.lettered import LetteredLevel
from printkit.maps.vacancy import Vacancy
from printkit.page.geometry import Box, Point, square_at
from printkit.typeset.tables import Drawn

_COARSE = 2.0
_OFF_THE_ROCK = 4.0
_BETWEEN = 10.0
_LOOSE_NUMBER = 15.0  # the room left for a number that is in no room


class Bays:
    """What a level, at `inch` points to the square, leaves empty of `space`."""

    def __init__(self, drawing: LetteredLevel, inch: float, space: Box) -> None:
        self._space = space
        self._vacancy = Vacancy(space, _COARSE)
        for corners in drawing.floors(inch):
            self._vacancy.take_area(corners)
        for box in drawing.sign_boxes(inch):
            self._vacancy.take_box(box)
        for room in drawing.level.rooms:
            if room.position and not room.floor:
                for x, y in (room.position, *room.also_at):
                    self._vacancy.take_box(square_at(x * inch, y * inch, _LOOSE_NUMBER))
        self._vacancy.spread(drawing.margin(inch) + _OFF_THE_ROCK)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        box = self._space
        return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)

    def reserve(self, box: Box) -> None:
        self._vacancy.take_box(box.inset(-_BETWEEN))

    def take(
        self, choices: Iterable[Drawn], corners: Sequence[Point], airs: Sequence[float] = (0,)
    ) -> tuple[Drawn, Box] | None:
        """The first choice that fits, close to a corner, with the most air about it."""
        window = self._vacancy.window(self._space)
        for drawn in choices:
            for air in airs:
                if box := window.nearest(drawn.width + 2 * air, drawn.height + 2 * air, *corners):
                    self.reserve(box.inset(air))
                    return drawn, box.inset(air)
        return None
