"""Marks as SVG for an HTML document, which has the fonts and may hold many such figures."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from printkit.export.numbers import number, numbers
from printkit.export.svg import SvgWriter
from printkit.page.font_face import SOFT_HYPHEN, FontFace
from printkit.page.geometry import Box
from printkit.page.marks import Group, Mark, Page, Text, walk

_FIRST_SYMBOL = "\u2300"  # from here on, a computer may put in a colour emoji of its own

FaceNames = Callable[[FontFace, str], Mapping[str, str]]
"""Given a face and some text in it: the attributes that choose that face in the document."""


class SvgFigure(SvgWriter):
    """Every id in it starts with its `name`. Of the links to `#targets`, it keeps those given.

    `anchors` are the targets that have their place in it, and so their id.
    """

    def __init__(
        self,
        name: str,
        box: Box,
        inks: Mapping[str, str],
        faces: FaceNames,
        targets: Collection[str] = (),
        anchors: Collection[str] = (),
    ) -> None:
        super().__init__(Page(box.width, box.height, (), inks), live_text=True)
        self._name, self._faces, self._linkable = name, faces, targets
        self._targets = {target: target.removeprefix("#") for target in anchors}
        self._svg["viewBox"] = numbers(box)
        self._svg["xml:space"] = "preserve"
        del self._svg.attribs["xmlns:inkscape"]

    def of(self, marks: Sequence[Mark], description: str = "") -> str:
        if description:
            self._svg["aria-label"] = description
            has_words = any(isinstance(mark, Text) for mark, _ in walk(marks))
            self._svg["role"] = "group" if has_words else "img"  # an image's are not read out
        else:
            self._svg["aria-hidden"] = "true"
        self._draw(self._svg, marks)
        return str(self._svg.tostring())

    def _id(self, name: str) -> str:
        return super()._id(f"{self._name}-{name}")

    def _group(self, parent: Any, group: Group) -> Any:
        """The whole figure has one description, and no layers."""
        return super()._group(parent, replace(group, layer="", tag=None))

    def _address(self, link: str) -> str:
        return link if link in self._linkable else super()._address(link)

    def _live_text(self, text: Text) -> Any:
        shown = text.text.replace(SOFT_HYPHEN, "-")
        # An accent that is placed on its own would be set on a dotted circle.
        if max(shown) >= _FIRST_SYMBOL or not all(text.steps):
            return self._outlined_text(text)
        pens = accumulate(text.steps[:-1], initial=0)
        element = self._svg.text(shown, fill=self._colour(text.paint))
        element["x"] = numbers((text.x + pen * text.size / 1000 for pen in pens), 2)
        element["y"], element["font-size"] = number(text.y), number(text.size)
        element.update(self._faces(text.face, shown))
        return element
