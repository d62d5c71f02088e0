"""Markdown passages and pictures as strips."""

from collections.abc import Iterator

from printkit.page.artwork import artwork
from printkit.page.geometry import Box, Matrix, line
from printkit.page.marks import INCH, Mark, Path, Picture, Stamp, Symbol
from printkit.text.prose import Divider, Figure, Image, Paragraph, Prose, ProseTable, Subheading
from printkit.text.spans import italic
from printkit.theme.theme import Style
from printkit.typeset.dressing import divider
from printkit.typeset.lines import Align, one_line
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import decorated, paragraph
from printkit.typeset.strips import Area, Strip, kept, spaced
from printkit.typeset.tables import Column, TableRow, table

_LEAST_DPI = 100  # a small picture is not blown up until it blurs
_AFTER_MARKER = 4.0


def stamped(symbol: Symbol, box: Box) -> Stamp:
    """The symbol as large as fits, centred in the box."""
    own = symbol.box
    scale = min(box.width / own.width, box.height / own.height)
    (x, y), (own_x, own_y) = box.centre, own.centre
    return Stamp(symbol, Matrix(scale, 0, 0, scale, x - own_x * scale, y - own_y * scale))


def image_in(image: Image, box: Box) -> Mark:
    if image.format == "svg":
        return stamped(artwork(image.data), box)
    scale = min(box.width / image.width, box.height / image.height)
    width, height = image.width * scale, image.height * scale
    x, y = box.centre
    return Picture(Box(x - width / 2, y - height / 2, width, height), image.format, image.data)


def picture(image: Image, area: Area, share: float = 0.4) -> Strip:
    """No taller than `share` of a page."""
    height = min(area.width * image.height / image.width, area.height * share)
    if image.format != "svg":
        height = min(height, image.height * INCH / _LEAST_DPI)
    return Strip(height, lambda _: [image_in(image, Box(0, 0, area.width, height))])


def set_prose(
    look: Look,
    area: Area,
    prose: Prose,
    style: Style,
    indent: float = 0,
    align: Align = "left",
    *,
    heads: Style | None = None,
    picture_share: float = 0.4,
) -> list[Strip]:
    strips: list[Strip] = []
    for passage in prose:
        gap = style.size * 0.45
        match passage:
            case Paragraph(depth=depth):
                part = _paragraph(look, area, passage, style, indent, align)
                if depth:  # the items of a list stand closer
                    gap /= 3
            case Subheading(text):
                part = kept(
                    paragraph(text, heads or look.style("subheading"), area.width, indent, align)
                )
                gap *= 1.8
            case Divider():
                part = [divider(look, area.width)]
            case Figure(image, caption):
                words = paragraph(caption, look.style("note"), area.width, align="centre")
                part = [picture(image, area, picture_share)]
                part = kept(part) + spaced(words, 2) if words else part
            case ProseTable(rows):
                columns = [Column(style, head, grows=1) for head in rows[0]]
                part = table(look, area, columns, [TableRow(row) for row in rows[1:]])
        strips += spaced(part, gap)
    return strips


def _paragraph(
    look: Look, area: Area, passage: Paragraph, style: Style, indent: float, align: Align
) -> list[Strip]:
    marker = one_line(passage.marker, style)
    bar = indent + 1
    if passage.quoted:
        indent += style.size
    indent += min(passage.depth * style.size * 1.4, area.width / 2)
    if passage.marker:
        indent = max(indent, marker.width + _AFTER_MARKER)
    words = italic(passage.text) if passage.quoted else passage.text
    strips = paragraph(words or " ", style, area.width, indent, "left" if passage.depth else align)
    if passage.marker:
        x = indent - _AFTER_MARKER
        strips[0] = decorated(strips[0], lambda _: marker.at(x, style.line / 2, "right"))

    def quote_bar(height: float) -> Iterator[Mark]:
        yield Path(line(bar, 0, bar, height), stroke=look.line("writing"))

    return [decorated(strip, quote_bar) for strip in strips] if passage.quoted else strips
