"""A user's SVG as marks. Only plain shapes are read, so nothing outside the file is ever loaded."""

import hashlib
import io
import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

from printkit.page.geometry import Box, Step, curve_from_quadratic
from printkit.page.marks import Paint, Path, Stroke, Symbol
from printkit.problems import Mistake

_HINT = "save it as a plain SVG with text and effects turned to paths, or as a PNG"
_UNDRAWN = {"text", "image", "foreignObject"}
_MOST_SHAPES = 50_000


@lru_cache(maxsize=64)
def artwork(data: bytes) -> Symbol:
    import svgelements

    _vet(data)
    try:
        svg = svgelements.SVG.parse(io.BytesIO(data), on_error="raise")
        shapes = [shape for shape in svg.elements() if isinstance(shape, svgelements.Shape)]
        marks = tuple(mark for shape in shapes for mark in _marks(shape))
        box = Box(0, 0, float(svg.width), float(svg.height))
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError) as error:
        raise Mistake("this SVG cannot be read", _HINT) from error
    if not marks or min(box.width, box.height) <= 0:
        raise Mistake("this SVG draws nothing", _HINT)
    return Symbol(f"art-{hashlib.sha256(data).hexdigest()[:16]}", box, marks)


def _vet(data: bytes) -> None:
    """Refuse what we would draw wrongly, and what could expand without bound."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Mistake(f"this SVG is damaged ({error})", _HINT) from error
    named = {f"#{element.get('id')}": element for element in root.iter()}
    pending, shapes = [(root, 0)], 0
    while pending:
        element, depth = pending.pop()
        tag = element.tag.rpartition("}")[2]
        shapes += 1
        if shapes > _MOST_SHAPES or depth > 100:
            raise Mistake("this SVG is too intricate to draw", "save it as a PNG")
        if tag in _UNDRAWN:
            raise Mistake(f"this SVG holds <{tag}>, which printkit does not draw", _HINT)
        if "url(" in " ".join([*element.attrib.values(), element.text or ""]):
            raise Mistake("this SVG uses a gradient, pattern, mask, clip or filter", _HINT)
        pending.extend((child, depth + 1) for child in element)
        for key, target in element.attrib.items():
            if tag == "use" and key.endswith("href"):
                if target not in named:
                    raise Mistake("this SVG refers to a shape that it does not hold", _HINT)
                pending.append((named[target], depth + 1))


def _marks(shape: Any) -> Iterator[Path]:
    import svgelements

    if shape.values.get("visibility") == "hidden":
        return
    path = abs(svgelements.Path(shape))
    path.approximate_arcs_with_cubics()
    steps: list[Step] = []
    for segment in path:
        end = (segment.end.x, segment.end.y)
        if isinstance(segment, svgelements.Close):
            steps.append(("Z", ()))
        elif isinstance(segment, svgelements.CubicBezier):
            steps.append(("C", (*segment.control1, *segment.control2, *end)))
        elif isinstance(segment, svgelements.QuadraticBezier):
            steps.append(curve_from_quadratic(segment.start, segment.control, end))
        else:
            steps.append(("M" if isinstance(segment, svgelements.Move) else "L", end))
    if not all(math.isfinite(n) for _, numbers in steps for n in numbers):
        raise ValueError("a coordinate is not a number")
    opacity = float(shape.values.get("opacity", 1))
    fill, pen = _paint(shape.fill, opacity), _paint(shape.stroke, opacity)
    rounded = shape.values.get("stroke-linecap") == "round"
    stroke = Stroke(shape.implicit_stroke_width, pen, rounded=rounded) if pen else None
    if steps and (fill or stroke):
        yield Path(tuple(steps), fill, stroke, shape.values.get("fill-rule") == "evenodd")


def _paint(colour: Any, opacity: float) -> Paint | None:
    """Greys are tints of the key ink. Print has no transparency, so opacity becomes a tint too."""
    if colour is None or colour.value is None or not colour.opacity * opacity:
        return None
    tint = round(colour.opacity * opacity, 2)
    if colour.red == colour.green == colour.blue:
        return Paint("key", round(tint * (1 - colour.red / 255), 3))
    return Paint(colour.hexrgb, tint)
