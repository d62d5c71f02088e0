"""Lists: bullets, numbers and boxes to tick, hung beside their words."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from printkit.page.geometry import Box, line, polygon, rectangle
from printkit.page.marks import PAPER, Mark, Path, marked
from printkit.page.tags import Tag, figure_tag
from printkit.text.prose import Paragraph
from printkit.text.signs import BULLET
from printkit.theme.theme import Style
from printkit.typeset.lines import Words, one_line
from printkit.typeset.links import with_pages
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import decorated, paragraph
from printkit.typeset.stats import with_stats_whole
from printkit.typeset.strips import Strip, spaced, tagged

# As shares of the type size.
_AFTER_MARKER = 0.4
_LEAST_STEP = 1.05
_ITEM_GAP = 0.12
_BULLET_SIDE = 0.46
_TICK_BOX = 0.95
_TICK = ((0.22, 0.52), (0.42, 0.75), (0.8, 0.24))  # in its box
_INNER_BULLET = "–"


def hung(marker: str, words: Words, style: Style, width: float, indent: float) -> list[Strip]:
    """The words start at `indent`, or further in if their marker needs it."""
    label, clear = one_line(marker, style), style.size * _AFTER_MARKER
    indent = max(indent, label.width + clear)
    return _labelled(
        paragraph(words or " ", style, width, indent),
        lambda: label.at(indent - clear, style.line / 2, "right"),
    )


def _labelled(lines: list[Strip], label: Callable[[], Sequence[Mark]]) -> list[Strip]:
    first, *rest = lines
    return [decorated(first, lambda _: [marked(Tag("label"), label())]), *rest]


def set_list(
    look: Look,
    width: float,
    items: Sequence[Paragraph],
    style: Style,
    indent: float,
    depth: int = 1,
) -> list[Strip]:
    """`items` are a list's paragraphs, and those of the lists inside it."""
    own = [one for one in items if one.depth == depth]
    step = max([style.size * _LEAST_STEP, *(_marker_room(one, style) for one in own)])
    inset = min(indent + step, width / 2)
    starts = [n for n, one in enumerate(items) if not n or (one.depth == depth and one.marker)]
    strips: list[Strip] = []
    for start, end in pairwise([*starts, len(items)]):
        strips += tagged(Tag("item"), _item(look, width, items[start:end], style, inset, depth))
    return tagged(Tag("list"), strips)


def _marker_room(item: Paragraph, style: Style) -> float:
    if item.ticked is not None:
        return style.size * (_TICK_BOX + _AFTER_MARKER)
    return one_line(item.marker, style).width + style.size * _AFTER_MARKER


def _item(
    look: Look, width: float, parts: Sequence[Paragraph], style: Style, inset: float, depth: int
) -> list[Strip]:
    strips: list[Strip] = []
    inner: list[Paragraph] = []
    for part, following in pairwise([*parts, None]):
        assert part
        if part.depth == depth:
            strips += spaced(_words(look, width, part, style, inset), style.size * _ITEM_GAP)
            continue
        inner.append(part)
        if following is None or following.depth == depth:
            strips += set_list(look, width, inner, style, inset, depth + 1)
            inner = []
    return strips


def _words(look: Look, width: float, item: Paragraph, style: Style, inset: float) -> list[Strip]:
    words = with_stats_whole(with_pages(look, item.text)) or " "
    is_bullet = item.marker == BULLET
    if item.ticked is None and item.marker and not (is_bullet and item.depth == 1):
        return hung(_INNER_BULLET if is_bullet else item.marker, words, style, width, inset)
    lines = paragraph(words, style, width, inset)
    if item.ticked is not None:
        return _labelled(lines, lambda: _tick_box(look, style, inset, bool(item.ticked)))
    return _labelled(lines, lambda: [_bullet(look, style, inset)]) if item.marker else lines


def _bullet(look: Look, style: Style, inset: float) -> Mark:
    side = style.size * _BULLET_SIDE
    left, middle = inset - style.size * _LEAST_STEP + side / 4, style.line / 2 + side / 8
    corners = [(left, middle - side / 2), (left + side, middle), (left, middle + side / 2)]
    solid = look.paint("solid")
    return Path(polygon(corners), solid if solid.tint else style.paint)


def _tick_box(look: Look, style: Style, inset: float, ticked: bool) -> list[Mark]:
    stroke = look.line("box")
    side = style.size * _TICK_BOX - stroke.width
    box = Box(inset - style.size * _AFTER_MARKER - side, (style.line - side) / 2, side, side)
    marks: list[Mark] = [Path(rectangle(box), PAPER, stroke)]
    if ticked:
        points = [(box.x + x * side, box.y + y * side) for x, y in _TICK]
        tick = sum((line(*one, *two) for one, two in pairwise(points)), ())
        marks.append(Path(tick, stroke=look.line("track")._replace(rounded=True)))
    said = look.say.text("spoken.ticked" if ticked else "spoken.unticked")
    return [marked(figure_tag(said), marks)]
