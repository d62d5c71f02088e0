"""Pieces on a plan: true footprints, with a drawing or an icon in each."""

from collections.abc import Iterable, Iterator, Mapping

from printkit.maps.badges import BADGE, least_badge
from printkit.maps.ground.pens import THINNEST
from printkit.maps.piece_letters import Letters
from printkit.maps.plan import Plan
from printkit.maps.rays import CENTRE, centre_mark
from printkit.maps.shown import Shown, shown_at
from printkit.model.rooms import Piece
from printkit.page.geometry import Box, Outline, around, circle, polygon, rectangle, square_at
from printkit.page.marks import KEY, PAPER, Group, Mark, Path, Stroke, spot_of
from printkit.parts.shapes import icon_in
from printkit.scatter.footprint import Footprint, compass_step, fits
from printkit.scatter.placements import Placement, RoomMap
from printkit.text.targets import piece_target
from printkit.typeset.look import Look

_FULL_WEIGHT = 24.0  # points to the inch; on a smaller map, lines are lighter
_SMALLEST_ICON = 4.0  # points; any less is a blot, and its neighbours' letters would touch it
_LIGHTEST = 0.65
_DOUBLE_LINE_NEEDS = 9.0  # points across; in any less, an objective's two lines run together
_DOUBLE_LINE_GAP = 2.1
_MOST_MARGIN = 0.12  # of a drawing's breadth, between it and an edge that must show
_LONGEST_THUMBNAIL = 3  # times its breadth


def _edge(spot: Footprint, inset: float = 0) -> Outline:
    if spot.round:
        return circle(spot.x, spot.y, max(0.1, spot.width / 2 - inset))
    return polygon(spot.corners(inset))


def footprint(
    look: Look, spot: Footprint, kind: str | None, hidden: bool, weight: float = 1
) -> Iterator[Mark]:
    """Kinds differ by their line, so that they survive a photocopier. `spot` is in points."""
    stroke = look.line(kind if kind in ("area", "creature") else "piece")
    stroke = stroke._replace(width=max(THINNEST, stroke.width * weight))
    if hidden:
        stroke = stroke._replace(dash=tuple(n * weight for n in look.line("hidden").dash))
    fill = look.paint("area") if kind == "area" else PAPER
    yield Path(_edge(spot, stroke.width / 2), fill, stroke)
    if kind == "objective" and min(spot.width, spot.depth) > _DOUBLE_LINE_NEEDS:
        inner = stroke._replace(width=max(THINNEST, stroke.width / 2))
        yield Path(_edge(spot, _DOUBLE_LINE_GAP * weight), stroke=inner)


def _facing_mark(one: Shown, weight: float) -> Iterator[Mark]:
    """An arrowhead, with its tip on the rim."""
    fx, fy = compass_step(one.spot.facing)
    x, y = one.rim((fx, fy))
    size = min(one.breadth * (0.2 if one.drawing else 0.15), 4.5 * weight)
    wings = [(x - (fx + fy * side) * size, y - (fy - fx * side) * size) for side in (-1, 1)]
    head = polygon([(x, y), *wings])
    if one.drawing:
        yield Path(head, PAPER, Stroke(max(THINNEST, size * 0.4), PAPER, rounded=True))
    yield Path(head, KEY)


def _drawing(look: Look, one: Shown, margin: float = 0) -> Mark:
    from printkit.maps.terrain.kinds import terrain

    assert one.drawing
    spot = one.spot._replace(width=one.spot.width - 2 * margin, depth=one.spot.depth - 2 * margin)
    return terrain(look, one.drawing, spot, one.inch, one.placement.seed)


def _terrain(look: Look, one: Shown, weight: float) -> Iterator[Mark]:
    """Its true edge is faintly dotted, unless that edge says that it is hidden or an objective."""
    piece = one.piece
    if piece.hidden or piece.kind == "objective":
        yield from footprint(look, one.spot, piece.kind, piece.hidden, weight)
        yield _drawing(look, one, min((_DOUBLE_LINE_GAP + 1) * weight, one.breadth * _MOST_MARGIN))
        return
    pen = look.line("footprint")
    dash = tuple(length * weight for length in pen.dash)
    pen = pen._replace(width=max(THINNEST, pen.width * weight), dash=dash, rounded=True)
    yield Path(_edge(one.spot, pen.width / 2), stroke=pen)
    yield _drawing(look, one)


def _icon(look: Look, one: Shown) -> Iterator[Mark]:
    if one.piece.icon and one.icon_box.width >= _SMALLEST_ICON:
        yield icon_in(one.piece.icon, one.icon_box, look.paint("icon"))


def drawn_piece(look: Look, placement: Placement, spot: Footprint, inch: float) -> Iterator[Mark]:
    """A piece alone, with no letter. `spot` is in points, at `inch` points to the table inch."""
    one, piece = Shown(placement, spot, inch), placement.piece
    if not one.drawing:
        yield from footprint(look, spot, piece.kind, piece.hidden, _LIGHTEST)
        yield from _icon(look, one)
    elif piece.hidden:
        yield from _terrain(look, one, _LIGHTEST)
    else:
        yield _drawing(look, one)


def thumbnail(look: Look, placement: Placement, box: Box) -> Iterator[Mark]:
    """A piece as large as a box holds it, for a list."""
    true, room = placement.spot, box.inset(1)
    length, breadth = max(true.width, true.depth), min(true.width, true.depth)
    breadth = max(breadth, length / _LONGEST_THUMBNAIL)
    inch = min(room.width / length, room.height / breadth)
    spot = Footprint(*box.centre, length * inch, breadth * inch, true.round)
    return drawn_piece(look, placement, spot, inch)


def target_of(rolled: RoomMap, piece: Piece) -> str:
    """Two lines of a room may say the very same."""
    own = (index for index, one in enumerate(rolled.room.scatter) if one is piece)
    return next(map(piece_target, own), "")


class Pieces:
    """`unlettered` names the pieces whose letter found no clear spot on the map."""

    def __init__(
        self,
        plan: Plan,
        rolled: RoomMap,
        names: Mapping[str, Box] | None = None,
        small: bool = False,
    ) -> None:
        """`names` holds, by their letters, where some pieces have their names in place of those.

        Nothing is measured from a `small` map, so a creature's letter may stand for its base.
        """
        self._plan, self._look, self._names, self._small = plan, plan.look, names or {}, small
        self._rolled = rolled
        enlargement = max(1, plan.enlargement)
        lightening = min(1.0, max(_LIGHTEST, plan.inch / _FULL_WEIGHT))
        # Lines and letters grow more slowly than the map does.
        self._weight = lightening * enlargement**0.6
        self._badge_height = least_badge(self._look) if small else BADGE * enlargement**0.5
        # Areas lie under everything, and a small piece over a large one.
        largest_first = sorted(rolled.placements, key=lambda one: -one.spot.reach)
        shown = [shown_at(one, plan.inch) for one in largest_first]
        self._areas = [one for one in shown if one.piece.kind == "area"]
        self._solid = [one for one in shown if one.piece.kind != "area"]
        self._shown = self._areas + self._solid
        self._centre = None
        if rolled.centre and shown:
            self._centre = rolled.centre[0] * plan.inch, rolled.centre[1] * plan.inch
        self._centre_covered = any(one.piece.at == "centre" for one in shown)
        self.unlettered: list[str] = []

    def layers(self, lettered: bool = True, rays: Iterable[Mark] = ()) -> Iterator[Mark]:
        """`rays` go over the areas, and under the other pieces."""
        letters = self._letters() if lettered else None
        worn = letters.worn if letters else set()
        layers = {
            "areas": [mark for one in self._areas for mark in self._piece(one, worn)],
            "rays": list(rays),
            "pieces": [mark for one in self._solid for mark in self._piece(one, worn)],
            "letters": list(letters.marks()) if letters else [],
        }
        if self._centre:
            # A piece fixed at the centre marks it well enough, and keeps its icon clear.
            layer = "rays" if self._centre_covered else "pieces"
            layers[layer] += centre_mark(self._look, *self._centre)
        clip = self._clip()
        for name, marks in layers.items():
            if marks:
                yield Group(tuple(marks), layer=name, clip=clip)
        for one in self._shown:
            yield spot_of(target_of(self._rolled, one.piece), around(one.spot.corners()))

    def _clip(self) -> Outline:
        """Only a fixed piece can reach past the walls, and it must not run on over the page."""
        plan = self._plan
        fixed = [one.placement.spot for one in self._shown if one.piece.at is not None]
        if all(fits(spot, plan.floor) for spot in fixed):
            return ()
        return rectangle(plan.ground.inset(-plan.band))

    def _letters(self) -> Letters:
        kept = list(self._names.values())
        if self._centre and not self._centre_covered:
            kept.append(square_at(*self._centre, 2 * CENTRE + 2))
        unnamed = [one for one in self._shown if one.placement.letter not in self._names]
        letters = Letters(self._plan, unnamed, self._badge_height, kept)
        self.unlettered = letters.missing
        return letters

    def _needs_no_base(self, one: Shown) -> bool:
        piece = one.piece
        is_plain = piece.kind == "creature" and piece.facing is None and not piece.hidden
        return self._small and is_plain and max(one.spot.width, one.spot.depth) <= one.inch

    def _piece(self, one: Shown, worn: set[str]) -> Iterator[Mark]:
        look, piece = self._look, one.piece
        if one.drawing:
            yield from _terrain(look, one, self._weight)
        elif one.placement.letter in worn:
            if self._needs_no_base(one):
                return
            # A creature's solid letter marks it out, so its ring need not be heavy.
            kind = None if piece.kind == "creature" else piece.kind
            yield from footprint(look, one.spot, kind, piece.hidden, self._weight)
        else:
            yield from footprint(look, one.spot, piece.kind, piece.hidden, self._weight)
            yield from _icon(look, one)
        if piece.facing is not None:
            yield from _facing_mark(one, self._weight)
