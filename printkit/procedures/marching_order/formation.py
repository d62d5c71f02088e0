"""The ranks, with a place for each miniature and the front to the right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.model.party import Member
from printkit.page.geometry import Box, circle, polygon, rectangle
from printkit.page.marks import INCH, Mark, Path
from printkit.page.tags import figure_tag
from printkit.parts.scene import Scene
from printkit.parts.shapes import SMALLEST_TYPE, fitted
from printkit.procedures.marching_order.rules import Formation, form_up
from printkit.procedures.marching_order.settings import MarchingOrder
from printkit.text.spans import joined
from printkit.typeset.lines import depth, set_lines, wrapped
from printkit.typeset.look import Look
from printkit.typeset.strips import Area, Block, Strip, tagged
from printkit.typeset.wrapping import evenly_across, in_rows

_BASE = INCH + 1.5  # a hair over, so that the ring shows around the base
_NAME_WIDTH, _NAME_DEPTH = _BASE * 0.8, _BASE * 0.56
FILE_PITCH = _BASE + 6.5
_RANK_PITCH = _BASE + 10.5
_NARROWEST_RANK = _BASE + 4.5  # with its gap; four then fit across half-size paper
_WIDEST_RANK = _RANK_PITCH * 1.5
_RANK_GAP = 4.0
_RANK_PADDING = 2.0  # above its files and below them
_FRAME_INSET = 0.6
_CORNER_RADIUS = 7.0
_LABEL = 14.0
_ARROW_LENGTH, _ARROW_HEIGHT = 20.0, 60.0
_ARROW_NOTCH = 0.38  # of its length
_MOST_OF_A_PAGE = 0.8


def formation_of(scene: Scene) -> Formation:
    order = scene.dungeon.settings(MarchingOrder) or MarchingOrder()
    return form_up(scene.dungeon.party, order)


def _rank_name(scene: Scene, number: int, ranks: int) -> str:
    if number == 1:
        return scene.say.text("marching.front")
    if number == ranks:
        return scene.say.text("marching.rear")
    return scene.say.text("marching.rank", number=number)


def _name_on_base(scene: Scene, member: Member, x: float, y: float) -> Sequence[Mark]:
    """A name too long for the base is given by its place in the roster."""
    usual = scene.look.style("pencil")
    smallest = replace(usual, size=SMALLEST_TYPE)
    for style in (usual, smallest):
        lines = wrapped(member.name, style, _NAME_WIDTH)
        if depth(lines) <= _NAME_DEPTH:
            return set_lines(lines, x, y - depth(lines) / 2, "centre")
    number = next(n for n, one in enumerate(scene.dungeon.party, 1) if one is member)
    return fitted(scene.say.text("marching.member", number=number), smallest, _NAME_WIDTH, x, y)


def _rank(scene: Scene, name: str, members: Sequence[Member | None], box: Box) -> Iterator[Mark]:
    look, frame = scene.look, box.inset(_FRAME_INSET)
    x, _ = box.centre
    yield from fitted(name, look.style("label"), frame.width, x, _LABEL / 2 - 1)
    yield Path(rectangle(frame, _CORNER_RADIUS), stroke=look.line("track"))
    places = box.inset(_RANK_PADDING)
    pitch = places.height / len(members)
    for file, member in enumerate(members):
        y = places.y + (file + 0.5) * pitch
        yield Path(circle(x, y, _BASE / 2), stroke=look.line("place"))
        if member:
            yield from _name_on_base(scene, member, x, y)


def _arrowhead(look: Look, x: float, y: float, length: float) -> Mark:
    top, bottom = y - _ARROW_HEIGHT / 2, y + _ARROW_HEIGHT / 2
    corners = [(x, top), (x + length, y), (x, bottom), (x + length * _ARROW_NOTCH, y)]
    return Path(polygon(corners), look.paint("icon"))


def _band(
    scene: Scene,
    whole: Formation,
    ranks: Sequence[int],
    files: Sequence[int],
    pitch: float,
    width: float,
) -> Strip:
    """As much of the formation as fits across one page."""
    rank_width = pitch - min(_RANK_GAP, (pitch - _BASE) / 3)
    front = len(ranks) * pitch
    arrow_length = min(_ARROW_LENGTH, width - front)

    def draw(height: float) -> Iterator[Mark]:
        for place, rank in enumerate(reversed(ranks)):
            name = _rank_name(scene, rank + 1, len(whole))
            box = Box(place * pitch, _LABEL, rank_width, height - _LABEL)
            yield from _rank(scene, name, [whole[rank][file] for file in files], box)
        yield _arrowhead(scene.look, front, (_LABEL + height) / 2, arrow_length)

    height = _LABEL + 2 * _RANK_PADDING + len(files) * FILE_PITCH
    return Strip(height, draw, gap=scene.look.gap / 2, give=6 * len(files))


def _description(scene: Scene, whole: Formation) -> str:
    """From the front, though the rear is drawn first."""
    say, sentences = scene.say, []
    for number, members in enumerate(whole, 1):
        names = joined((one.name for one in members if one), ", ") or say("spoken.nobody")
        rank = _rank_name(scene, number, len(whole))
        sentences.append(say.text("spoken.rank", rank=rank, names=names))
    return " ".join(sentences)


def formation(scene: Scene) -> Block:
    whole = formation_of(scene)
    rank_count, file_count = len(whole), len(whole[0])

    def strips(area: Area) -> list[Strip]:
        most_across = max(1, int((area.width - _ARROW_LENGTH / 2) / _NARROWEST_RANK))
        across = evenly_across(rank_count, most_across)
        down = max(1, int((area.height * _MOST_OF_A_PAGE - _LABEL) / FILE_PITCH))
        room_for_each = (area.width - _ARROW_LENGTH) / across
        pitch = max(_NARROWEST_RANK, min(room_for_each, _WIDEST_RANK))
        bands = (
            _band(scene, whole, ranks, files, pitch, area.width)
            for ranks in in_rows(range(rank_count), across)
            for files in in_rows(range(file_count), down)
        )
        return tagged(figure_tag(_description(scene, whole)), bands)

    return Block(strips, least=rank_count * (_RANK_PITCH + _RANK_GAP) + _ARROW_LENGTH)
