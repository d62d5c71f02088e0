"""What a procedure offers to a short form."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from printkit.parts.scene import Scene
from printkit.sheets.panels import Panel, inside
from printkit.text.spans import Rich
from printkit.typeset.columns import column
from printkit.typeset.paragraphs import section
from printkit.typeset.strips import Area, Strip

Setter = Callable[[Scene, Area], list[Strip]]


class BriefProcedure(NamedTuple):
    """One that has no way to be set is named among the things left out."""

    title: Rich
    rules: Setter | None = None
    """What is read in play, for a column."""
    strip: Setter | None = None
    """What is marked in play, for the foot of a page."""
    both: Setter | None = None
    """The two together in a narrow column, for one that has a strip."""
    strip_suffices: bool = False
    """Its strip says enough to play by."""
    zone: Rich = ()
    credit: Rich = ()


def of_panel(panel: Panel) -> BriefProcedure:
    """Its rules as the GM screen has them, without the frame."""
    return BriefProcedure(panel.title, partial(_unframed, panel))


def _unframed(panel: Panel, scene: Scene, area: Area) -> list[Strip]:
    look, within = scene.look, inside(scene, panel.zone)
    blocks = [block for make in panel.parts if (block := make(within))]
    body = column(blocks, look.gap).strips(area)
    return section(look, area, panel.title, body, panel.note, gap=look.pad)
