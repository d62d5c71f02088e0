"""A level's map fitted to a box, with its legend, compass and scale in what it leaves empty."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printkit.maps.bays import Bays
from printkit.maps.compass import compass
from printkit.maps.lettered import LetteredLevel
from printkit.maps.level_legend import entries_of, legend_panel
from printkit.maps.measures import in_fiction
from printkit.maps.scale_bar import scale_bar
from printkit.page.geometry import Box, Point
from printkit.page.marks import INCH, Group, Mark, shifted
from printkit.parts.legends import LegendEntry, running_legend
from printkit.parts.scene import Scene
from printkit.typeset.paragraphs import paragraph
from printkit.typeset.strips import Area, Strip, height_of, spaced, stack
from printkit.typeset.tables import Drawn

_LARGEST_SQUARE, _LARGEST_NODE_SQUARE = INCH / 2, 17.0
_WORTH_TURNING = 1.12  # times the size
_ROSE, _LARGEST_ROSE, _SMALL_ROSE = 0.105, 54.0, 26.0  # a share of the width, and then points
_UNDER_ROSE = 0.25  # of its width
_WORTH_MOVING, _MORE_BENEATH = 12.0, (50, 100)
_ROSE_AIRS = (22, 12, 4, 0)
_UPPER_HALF = 0.5
_OVER_STRIP, _BESIDE_ROSE = 5.0, 8.0


@dataclass(frozen=True)
class Extras:
    """What a map has, beside its ground and its numbers."""

    names: bool = True
    legend: bool = True
    legend_title: bool = True
    compact: bool = False
    """Legend and compass are small, and leave the upper corners free if they can."""
    compass: bool = True
    scale: bool = True
    may_turn: bool = True
    """It never does without a compass."""


EVERYTHING = Extras()


class _LegendStyle(NamedTuple):
    pitch: float
    titled: bool = True
    noted: bool = True


_LEGEND_STYLES = (
    _LegendStyle(18.5),
    _LegendStyle(15),
    _LegendStyle(15, noted=False),
    _LegendStyle(13.5, titled=False),
)


_COMPACT_LEGEND = _LegendStyle(12, titled=False, noted=False)


class _Setting(NamedTuple):
    """`space` is the map's part of the figure, measured from the level's origin."""

    inch: float
    space: Box
    in_bays: list[tuple[Drawn, Box]]
    below: list[Strip]


class LevelFigure:
    """A floor plan or a diagram. It is as wide as the area, and no taller."""

    def __init__(
        self, scene: Scene, drawing: LetteredLevel, area: Area, extras: Extras = EVERYTHING
    ) -> None:
        self._scene, self._area, self._extras = scene, area, extras
        self._is_plan = drawing.level.style != "diagram"
        may_turn = self._is_plan and extras.may_turn and extras.compass
        self._drawing = drawing.turned if may_turn and self._is_larger_turned(drawing) else drawing
        self._entries = entries_of(scene.look, drawing.level) if extras.legend else []
        low = self._all_in_bays(keep_clear=_UPPER_HALF) if extras.compact else None
        self._setting = low or self._all_in_bays() or self._with_strip()

    @property
    def turned(self) -> bool:
        return self._drawing.level.turned

    @property
    def inch(self) -> float:
        """Points to the square."""
        return self._setting.inch

    @property
    def height(self) -> float:
        return self._setting.space.height + _depth(self._setting.below)

    def free_bay(self, shapes: Iterable[Drawn]) -> tuple[Drawn, Box] | None:
        """The first of them that finds an empty corner, and its place in the figure."""
        inch, space, in_bays, _ = self._setting
        bays = Bays(self._drawing, inch, space)
        for _, box in in_bays:
            bays.reserve(box)
        if not (found := bays.take(shapes, bays.corners[:2])):
            return None
        drawn, box = found
        return drawn, box._replace(x=box.x - space.x, y=box.y - space.y)

    def marks(self) -> Iterator[Mark]:
        inch, space, in_bays, below = self._setting
        yield shifted(self._drawing.marks(inch, self._extras.names), -space.x, -space.y)
        beside = (mark for drawn, box in in_bays for mark in drawn.draw(box))
        under = stack(below, Box(0, space.height + _OVER_STRIP, space.width, height_of(below)))
        yield Group((shifted(beside, -space.x, -space.y), *under), layer="legend")

    def _scale(self, drawing: LetteredLevel, height: float) -> float:
        largest = _LARGEST_SQUARE if self._is_plan else _LARGEST_NODE_SQUARE
        return drawing.scale_for(self._area.width, height, largest)

    def _is_larger_turned(self, drawing: LetteredLevel) -> bool:
        width, height = self._area
        is_wide, has_wide_area = drawing.extent.width > drawing.extent.height, width > height
        if is_wide == has_wide_area:
            return False
        return self._scale(drawing.turned, height) > self._scale(drawing, height) * _WORTH_TURNING

    def _centred(self, inch: float) -> Box:
        frame, width = self._drawing.frame(inch), self._area.width
        return frame._replace(x=frame.centre[0] - width / 2, width=width)

    def _spaces(self, inch: float, tallest: float) -> Iterator[Box]:
        """With the map in the middle; then to either side, or with more room beneath it."""
        space = self._centred(inch)
        yield space
        aside = (space.width - self._drawing.frame(inch).width) / 2
        if aside > _WORTH_MOVING:
            yield space._replace(x=space.x + aside)
            yield space._replace(x=space.x - aside)
        if tallest - space.height > _WORTH_MOVING:
            heights = (min(tallest, space.height + more) for more in _MORE_BENEATH)
            yield from (space._replace(height=height) for height in dict.fromkeys(heights))

    def _all_in_bays(self, keep_clear: float = 0.0) -> _Setting | None:
        """`keep_clear` is a share of its height, from the top."""
        note = self._note()
        tallest = self._area.height - _depth(note)
        inch = self._scale(self._drawing, tallest)
        for space in self._spaces(inch, tallest):
            bays = Bays(self._drawing, inch, space)
            if keep_clear:
                bays.reserve(space._replace(height=space.height * keep_clear))
            top_left, top_right, bottom_right, bottom_left = bays.corners
            found = []
            if self._entries:
                corners: tuple[Point, ...] = top_right, top_left, bottom_right, bottom_left
                if self._extras.compact:
                    corners = bottom_right, bottom_left
                found.append(bays.take(self._legends(), corners))
            if roses := self._roses(inch):
                corners = bottom_left, bottom_right, top_left, top_right
                found.append(bays.take(roses, corners, _ROSE_AIRS))
            if all(found):
                return _Setting(inch, space, list(filter(None, found)), note)
        return None

    def _with_strip(self) -> _Setting:
        """The legend runs under the map, and so do compass and scale if they find no bay."""
        below = self._running(self._entries, self._area.width) + self._note()
        inch = self._scale(self._drawing, self._area.height - _depth(below))
        space = self._centred(inch)
        if not (roses := self._roses(inch)):
            return _Setting(inch, space, [], below)
        bays = Bays(self._drawing, inch, space)
        if rose := bays.take(roses, bays.corners[::-1], _ROSE_AIRS):
            return _Setting(inch, space, [rose], below)
        # The bar's length depends on the scale, and the scale on how tall the strip is.
        room = _depth(self._whole_strip(inch))
        while True:
            inch = self._scale(self._drawing, self._area.height - room)
            below = self._whole_strip(inch)
            if _depth(below) <= room:
                return _Setting(inch, self._centred(inch), [], below)
            room = _depth(below)

    def _note(self) -> list[Strip]:
        if self._is_plan or not self._extras.legend:
            return []
        words, style = self._scene.say("level.diagram"), self._scene.look.style("note")
        return spaced(paragraph(words, style, self._area.width), 2)

    def _legends(self) -> Iterator[Drawn]:
        """The handsomest first."""
        scene, count = self._scene, len(self._entries)
        note = scene.say("level.square", length=in_fiction(scene, 1)) if self._is_plan else ()
        usual = min(3, 1 + (count - 1) // 3)
        shapes = dict.fromkeys((usual, 2, 1, 3, 4))
        for style in (_COMPACT_LEGEND,) if self._extras.compact else _LEGEND_STYLES:
            title = scene.say("level.legend") if style.titled and self._extras.legend_title else ()
            for across in shapes:
                aside = note if style.noted else ()
                yield legend_panel(scene.look, self._entries, title, aside, across, style.pitch)

    def _roses(self, inch: float) -> list[Drawn]:
        """The compass over the scale bar, the largest first."""
        if not self._is_plan or not (self._extras.compass or self._extras.scale):
            return []
        largest = min(_LARGEST_ROSE, max(_SMALL_ROSE, self._area.width * _ROSE))
        sizes = (largest, 3), ((largest + _SMALL_ROSE) / 2, 2), (_SMALL_ROSE, 2)
        return [
            _stacked(self._bearings(inch, width, steps), width * _UNDER_ROSE)
            for width, steps in (sizes[-1:] if self._extras.compact else sizes)
        ]

    def _bearings(self, inch: float, width: float, steps: int) -> list[Drawn]:
        parts = []
        if self._extras.compass:
            parts.append(compass(self._scene.look, width, self.turned))
        if self._extras.scale:
            parts.append(scale_bar(self._scene, inch, steps))
        return parts

    def _running(self, entries: list[LegendEntry], width: float) -> list[Strip]:
        look = self._scene.look
        return running_legend(look, width, entries, look.style("caption"))

    def _whole_strip(self, inch: float) -> list[Strip]:
        """Compass, scale and legend side by side; on narrow paper, the legend is beneath."""
        parts, width = self._bearings(inch, _SMALL_ROSE, steps=2), self._area.width
        used = sum(part.width + 2 * _BESIDE_ROSE for part in parts)
        is_beside = used < width / 2
        legend = self._running(self._entries, width - used if is_beside else width)
        beside = legend if is_beside else []
        height = max(height_of(beside), *(part.height for part in parts))

        def draw(_: float) -> Iterator[Mark]:
            left = 0.0
            for part in parts:
                yield from part.draw(Box(left, (height - part.height) / 2, part.width, part.height))
                left += part.width + 2 * _BESIDE_ROSE
            top = (height - height_of(beside)) / 2
            yield from stack(beside, Box(used, top, width - used, height_of(beside)))

        return [Strip(height, draw), *([] if is_beside else legend)]


def _depth(below: list[Strip]) -> float:
    return _OVER_STRIP + height_of(below) if below else 0


def _stacked(parts: list[Drawn], gap: float) -> Drawn:
    def draw(box: Box) -> Iterator[Mark]:
        top = box.y
        for part in parts:
            yield from part.draw(Box(box.centre[0] - part.width / 2, top, part.width, part.height))
            top += part.height + gap

    height = sum(part.height for part in parts) + gap * (len(parts) - 1)
    return Drawn(max(part.width for part in parts), height, draw)
