"""The page that shows how the tiles go together."""

from collections.abc import Iterator

from printkit.maps.badges import BADGE, badge, badge_width
from printkit.maps.measures import size_note
from printkit.maps.pieces import Pieces
from printkit.maps.plan import PATCH, Plan
from printkit.page.geometry import Box, Matrix, rectangle
from printkit.page.marks import Group, Mark, Page, Path
from printkit.parts.scene import Scene
from printkit.scatter.placements import RoomMap
from printkit.sheets.furniture import Heading
from printkit.sheets.rooms import room_title
from printkit.sheets.scatter import name_of, provenance
from printkit.sheets.sheet import flow, text_area
from printkit.text.prose import Paragraph
from printkit.tiles.tiling import Tiling
from printkit.tiles.true_scale import true_plan
from printkit.typeset.dressing import without_page_colour
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import paragraph, section
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Area, Block, Strip, named, spaced

_STEPS = ("print", "cut", "glue")
_HEIGHT_SHARE = 0.62  # of the page, for the overview
_LARGEST_SCALE = 0.6
_CLEARANCE = 1
_HATCH_ENLARGEMENT = 2  # to scale, it would clog
_LARGEST_BADGE = BADGE * 1.6
_BADGE_INSET = 3
_CAPTION_GAP = 3
_HEADING_GAP = 4


def _overview(scene: Scene, rolled: RoomMap, cut: Tiling, creatures: bool, area: Area) -> Strip:
    look = scene.look
    true, seen = true_plan(scene, rolled, creatures)
    fits_across = (area.width - 2 * _CLEARANCE) / true.box.width
    fits_down = area.height * _HEIGHT_SHARE / true.box.height
    scale = min(fits_across, fits_down, _LARGEST_SCALE)
    patch = min(PATCH, true.patch * scale * _HATCH_ENLARGEMENT)
    # The walls do not shrink with the floor, so a trial says how much room they need.
    trial = Plan(look, seen.room, seen.floor, true.inch * scale, patch, labelled=False)
    reach = max(trial.band, true.band * scale) + _CLEARANCE
    scale = min(scale, (area.width - 2 * reach) / true.ground.width)
    plan = Plan(look, seen.room, seen.floor, true.inch * scale, trial.patch, labelled=False)

    def draw(_: float) -> Iterator[Mark]:
        marks: list[Mark] = [plan.stamp(), *Pieces(plan, seen).layers(lettered=False)]
        numbers: list[Mark] = []
        for tile in cut.printed:
            box = Box(*(length * scale for length in tile.box))
            marks.append(Path(rectangle(box), stroke=look.line("seam")))
            numbers += _tile_number(look, str(tile.number), box)
        yield Group((*marks, *numbers), Matrix(e=(area.width - plan.ground.width) / 2, f=reach))

    return Strip(plan.ground.height + 2 * reach, draw)


def _tile_number(look: Look, number: str, tile: Box) -> Iterator[Mark]:
    """Only where it has room; the others follow in reading order."""
    half_tile = min(tile.width, tile.height) / 2
    height = min(_LARGEST_BADGE, max(BADGE, half_tile))
    width = badge_width(look, number, height)
    if width <= tile.width and height <= tile.height:
        inset = min(_BADGE_INSET, (tile.width - width) / 2, (tile.height - height) / 2)
        yield from badge(look, number, Box(tile.x + inset, tile.y + inset, width, height))


def assembly_pages(scene: Scene, rolled: RoomMap, cut: Tiling, creatures: bool) -> Iterator[Page]:
    look, say = without_page_colour(scene.look), scene.say
    words = Heading(
        title=room_title(scene, rolled.room),
        eyebrow=scene.dungeon.title,
        tag=provenance(scene, rolled),
        aside=size_note(scene, rolled.floor),
        name=name_of(scene, rolled),
        dungeon=scene.dungeon.title,
    )

    def strips(area: Area) -> list[Strip]:
        steps = tuple(
            Paragraph(say(f"tiles.{step}"), 1, f"{n}.") for n, step in enumerate(_STEPS, 1)
        )
        body = set_prose(look, area, steps, look.style("body"))
        caption = paragraph(
            say("tiles.overview"), look.style("caption"), area.width, align="centre"
        )
        count = say("tiles.count", number=len(cut.printed))
        made = [_overview(scene, rolled, cut, creatures, area), *spaced(caption, _CAPTION_GAP)]
        made += spaced(
            section(look, area, say("tiles.assembly"), body, count, _HEADING_GAP), look.gap
        )
        return named("assembly", made)

    return iter(flow(look, words, *text_area(scene.dungeon.paper, False), Block(strips)))
