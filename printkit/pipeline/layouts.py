"""A layout's named blocks, arranged and flowed into a sheet."""

from dataclasses import replace

from printkit.model.dungeon import Paper
from printkit.parts.scene import Scene
from printkit.pipeline import catalogue
from printkit.sheets.headings import Headed
from printkit.sheets.sheet import Frame, Sheet, densities_for, flow, text_area
from printkit.text.prose import Figure, Prose
from printkit.theme.layout import Layout, Slot
from printkit.typeset.columns import column, row, running_on
from printkit.typeset.look import ROOMY, SNUG, Look
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Area, Block, Strip, named

_LEAST_TEXT, _LEAST_PICTURE = 110.0, 40.0
_TALLEST_PICTURE = 0.75  # of a page, which leaves room for a masthead


def _prose(look: Look, prose: Prose) -> Block:
    is_picture = all(isinstance(passage, Figure) for passage in prose)
    body, heads = look.style("body"), look.style("heading")

    def strips(area: Area) -> list[Strip]:
        made = set_prose(look, area, prose, body, heads=heads, picture_share=_TALLEST_PICTURE)
        return named("image" if is_picture else "text", made)

    return Block(strips, _LEAST_PICTURE if is_picture else _LEAST_TEXT)


def _block_for(slot: Slot, scene: Scene) -> Block | None:
    look = scene.look
    if slot.prose:
        return _prose(look, slot.prose)
    if slot.block:
        block = catalogue.block_named(slot.block, scene)
        name = slot.block.partition(":")[0]
        return block and Block(lambda area: named(name, block.strips(area)), block.least)
    made = [(_block_for(inner, scene), inner.share) for inner in slot.row or slot.column]
    blocks = [block for block, _ in made if block]
    if not blocks:
        return None
    if slot.row:
        return row(blocks, [share for block, share in made if block], look.gutter, look.gap)
    if slot.across > 1:
        return running_on(blocks, slot.across, look.gutter, look.gap)
    return column(blocks, look.gap)


def compose(layout: Layout, headed: Headed, frame: Frame | None = None) -> Sheet:
    """The roomiest density among those that take the fewest pages."""
    scene, heading = headed
    own_paper = Paper(*layout.paper) if layout.paper else scene.dungeon.paper
    # A bare sheet is cut up or stood up, and needs its room for things at their true size.
    margins = None if layout.bare else scene.look.theme.margins
    paper, box = frame or text_area(own_paper, layout.landscape, margins=margins)
    heading = replace(heading, title=layout.title or heading.title, bound=bool(frame))
    densities = densities_for(paper)
    best = None
    allowed = densities if layout.tighten else densities[:1]
    for density in allowed:
        look = replace(scene.look, density=density)
        block = _block_for(Slot(column=layout.blocks), replace(scene, look=look))
        sheet = flow(look, heading, paper, box, block or Block(lambda _: []), layout.bare)
        if best is None or len(sheet) < len(best) or (density is SNUG and best.cramped):
            best = sheet
        if len(best) == 1 and not (density is ROOMY and best.cramped):
            break
    assert best
    is_key = layout.name in ("rooms", "monsters") and not scene.dungeon.blank
    return replace(best, notes=False) if is_key else best
