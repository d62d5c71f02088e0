"""An inside page, drawn: its matter, under a running head and over its number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.page.geometry import Box, line
from printkit.page.marks import Mark, Path, authors, marked
from printkit.page.tags import ARTIFACT
from printkit.parts.scene import Scene
from printkit.sheets import furniture
from printkit.text.spans import Rich, literal, plain
from printkit.text.targets import room_target
from printkit.typeset.lines import Align, one_line
from printkit.typeset.strips import Strip, anchors_of, height_of, stack
from printkit.zine.binder import Leaf
from printkit.zine.frame import FOOT, HEAD

_HEAD_RULE = 11.5  # down from the top of the running head
_BETWEEN_HEADS = 12.0
_FOLIO_WIDTH = 20.0


def strips_of(scene: Scene, leaf: Leaf, box: Box) -> list[Strip]:
    """With lines for notes in the room that is left, if they are wanted."""
    look, strips = scene.look, leaf.strips
    if not (leaf.ruled or scene.dungeon.zine.notes) or any(strip.fills for strip in strips):
        return strips
    notes = furniture.notes(look, box.width)
    wanted = sum(strip.stretch for strip in strips)
    return strips + notes if height_of(strips + notes) + wanted <= box.height else strips


def running_titles(scene: Scene, leaves: Sequence[Leaf]) -> Iterator[Rich]:
    """A page of the key names the rooms that start on it."""
    say, rooms = scene.say, scene.dungeon.rooms
    number_of = {room_target(index): room.number for index, room in enumerate(rooms)}
    for leaf in leaves:
        numbers = [number_of[one] for one in anchors_of(leaf.strips) if number_of.get(one)]
        if len(numbers) > 1:
            yield say("zine.rooms", first=numbers[0], last=numbers[-1])
        elif numbers:
            yield say("zine.room", number=numbers[0])
        else:
            yield leaf.title


def leaf_marks(scene: Scene, strips: list[Strip], title: Rich, number: int, box: Box) -> list[Mark]:
    matter = stack([replace(strip, name="") for strip in strips], box)
    is_recto = number % 2 == 1
    # A sheet has its own credits at its foot.
    uncredited = authors(
        own for own, strip in zip(matter, strips, strict=True) if strip.credits is None
    )
    around = [*_head(scene, title, is_recto, box), *_foot(scene, number, uncredited, box)]
    return [*matter, marked(ARTIFACT, around)]


def _head(scene: Scene, title: Rich, is_recto: bool, box: Box) -> Iterator[Mark]:
    """A title that is too long for the line is left out of it."""
    look, top = scene.look, box.y - HEAD
    sides: list[tuple[float, Align]] = [(box.x, "left"), (box.right, "right")]
    room = box.width
    for words, style in ((title, "strong"), (scene.dungeon.title, "note")):
        x, align = sides.pop() if is_recto else sides.pop(0)
        text = one_line(literal(" ".join(plain(words).split())), look.style(style))
        if text.width <= room:
            yield from text.at(x, top + look.style("strong").line / 2, align)
            room -= text.width + _BETWEEN_HEADS
    y = top + max(_HEAD_RULE, look.style("strong").line + 1)
    yield Path(line(box.x, y, box.right, y), stroke=look.line("hair"))


def _foot(scene: Scene, number: int, icon_authors: set[str], box: Box) -> Iterator[Mark]:
    look = scene.look
    style = replace(look.style("strong"), size=look.style("prose").size)
    middle = box.bottom + FOOT - style.line / 2
    folio = one_line(str(number), style)
    yield from folio.at(box.right, middle, "right") if number % 2 else folio.at(box.x, middle)
    credit = one_line(scene.say.icon_credit(icon_authors), look.style("credit"))
    # The colophon names them all, so a line too long to stand by the folio can go.
    if credit.width <= box.width - 2 * _FOLIO_WIDTH:
        yield from credit.at(box.centre[0], middle, "centre")
