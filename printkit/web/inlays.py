"""Our drawings, as SVG, into the boxes that a zine's template leaves empty for them.

They move nothing, so any template that keeps the ids shows them.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from printkit.export.numbers import number
from printkit.page.geometry import Box
from printkit.web.drawings import Drawing


class Inlay(NamedTuple):
    """`x` and `y` are where the drawing's origin stands, from the top left of the `host` box."""

    host: str
    drawing: Drawing
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    behind: bool = False
    """Under the template's own text."""
    in_flow: bool = False
    """For an empty box among the text. WeasyPrint misplaces what is laid over one in a column."""

    def placed(self, box: Box) -> Box:
        x, y, width, height = (length * self.scale for length in box)
        return Box(self.x + x, self.y + y, width, height)


def fitted(host: str, drawing: Drawing, box: Box) -> Inlay:
    """Centred in a wider box, and reduced for a narrower one, as in a template's own columns."""
    width = drawing.box.width
    scale = min(1.0, box.width / width) if box.width else 1.0
    return Inlay(host, drawing, max(0.0, box.width - width) / 2, scale=scale, in_flow=True)


def elements_by_id(tree: Element) -> dict[str, Element]:
    """The first of each, as that is the one that a link leads to."""
    return {key: one for one in reversed(list(tree.iter())) if (key := one.get("id"))}


def _over(host: Element, tag: str, box: Box, more: str = "", **attributes: str) -> None:
    sides = zip(("left", "top", "width", "height"), box, strict=True)
    style = "".join(f"{side}:{number(length)}pt;" for side, length in sides)
    host.set("data-printkit-box", "")
    SubElement(host, tag, {"data-printkit-inlay": "", "style": style + more, **attributes})


def _in_flow(host: Element, box: Box, **attributes: str) -> None:
    """Laid out at half its size, so that its overhang cannot move a page break."""
    x, y, width, height = (f"{number(length)}pt" for length in (*box[:2], box[2] / 2, box[3] / 2))
    style = f"width:{width};height:{height};transform:translate({x},{y}) scale(2)"
    SubElement(host, "img", {"data-printkit-inlay": "in-flow", "style": style, **attributes})


def add_pictures(
    elements: Mapping[str, Element], inlays: Iterable[Inlay]
) -> Iterator[tuple[str, Drawing]]:
    """Each drawing, with the address at which its SVG will be asked for."""
    for count, inlay in enumerate(inlays):
        address, drawing = f"file:///drawings/{count}.svg", inlay.drawing
        box = inlay.placed(drawing.shown)
        host, depth = elements[inlay.host], "z-index:-1;" if inlay.behind else ""
        if inlay.in_flow:
            _in_flow(host, box, src=address, alt=drawing.description)
        elif drawing.description:
            ground = "background:none !important"
            _over(host, "img", box, depth + ground, src=address, alt=drawing.description)
        else:  # a screen reader passes over a background
            ground = f"background:url({address}) 0 0/100% 100% no-repeat !important"
            _over(host, "span", box, depth + ground)
        yield address, drawing


def add_links(elements: Mapping[str, Element], inlays: Iterable[Inlay]) -> None:
    """WeasyPrint follows no link in an SVG, and finds no id there."""
    known = set(elements)
    for inlay in inlays:
        host = elements[inlay.host]
        for target, box in inlay.drawing.anchors():
            if (key := target.removeprefix("#")) not in known:
                known.add(key)
                _over(host, "span", inlay.placed(box), id=key)
        for link, box in inlay.drawing.links():
            _over(host, "a", inlay.placed(box), href=link)
