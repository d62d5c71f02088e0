"""What a picture in Markdown may say of its width."""

import re

from printkit.problems import Mistake, quoted
from printkit.text.prose import Width

PICTURE_SUFFIX = re.compile(r"(?i)\.(?:png|jpe?g|svg)$")
SIZE_AFTER_WORDS = re.compile(r"(?:^|\|) *(?P<pixels>[1-9]\d*)(?:x\d+)? *$")
"""Obsidian's, as in ![[eel.png|200]]."""
WIDTH_IN_BRACES = re.compile(r"""\{[^{}]*?\bwidth *= *["']?(?P<width>[^\s{}"']+)[^{}]*\}""")
"""Pandoc's, as in ![](eel.png){width=50%}."""
_WIDTH = re.compile(r"(?i)(\d{1,5}(?:[.,]\d+)?) *(%|px|pt|mm|cm|in|)")
_POINTS = {"": 0.75, "px": 0.75, "pt": 1, "mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72}


def parse_width(text: str) -> Width:
    """A bare number is in a screen's pixels."""
    found = _WIDTH.fullmatch(text.strip())
    amount = float(found[1].replace(",", ".")) if found else 0
    if not (found and amount):
        hint = "give a share of the column, like 50%, or a length, like 4cm or 2in"
        raise Mistake(f"{quoted(text)} is not a picture's width", hint)
    if found[2] == "%":
        return Width(amount / 100, is_share=True)
    return Width(amount * _POINTS[found[2].lower()])
