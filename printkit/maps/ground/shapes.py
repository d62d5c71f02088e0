"""Between shapely's shapes, in inches, and the drawing's rings and lines, in points."""

from collections.abc import Callable, Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

from printkit.maps.ground.rings import Ring
from printkit.page.geometry import Box, Outline, Point, combined, polyline

Array = NDArray[np.float64]

_UNSEEN = 0.06  # points; a smaller bend is left out
_FEWEST_SAMPLES = 24
_BLUR_REACH = 3  # standard deviations


def polygons(shape: BaseGeometry) -> Iterator[shapely.Polygon]:
    for part in shapely.get_parts(shapely.get_parts(shape)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            yield orient(part)


def box_of(shape: BaseGeometry, inch: float = 1) -> Box:
    left, top, right, bottom = (edge * inch for edge in shape.bounds)
    return Box(left, top, right - left, bottom - top)


def _in_points(line: BaseGeometry, inch: float) -> list[Point]:
    plain = shapely.simplify(line, _UNSEEN / inch)
    return [(x, y) for x, y in (shapely.get_coordinates(plain) * inch).round(2).tolist()]


def rings_of(shape: BaseGeometry, inch: float) -> list[Ring]:
    edges = (edge for part in polygons(shape) for edge in (part.exterior, *part.interiors))
    return [_in_points(edge, inch)[:-1] for edge in edges]


def lines_of(shape: BaseGeometry, inch: float) -> Outline:
    parts = shapely.get_parts(shapely.line_merge(shape))
    return combined(polyline(_in_points(part, inch)) for part in parts)


def blurred(values: Array, deviation: float) -> Array:
    """A Gaussian blur round a closed line. The deviation is in samples."""
    reach = max(1, round(deviation * _BLUR_REACH))
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / deviation) ** 2)
    if values.ndim > 1:
        return np.column_stack([blurred(column, deviation) for column in values.T])
    return np.convolve(np.pad(values, reach, "wrap"), weights / weights.sum(), "valid")


def redrawn(
    shape: BaseGeometry, step: float, redraw: Callable[[Array, float], Array]
) -> BaseGeometry:
    """Each edge is given to `redraw` as evenly spaced points, with the distance between them."""

    def inside(edge: shapely.LinearRing) -> BaseGeometry:
        corners = shapely.get_coordinates(edge)
        walked = np.concatenate([[0], np.hypot(*np.diff(corners, axis=0).T).cumsum()])
        count = max(_FEWEST_SAMPLES, round(edge.length / step))
        along = np.linspace(0, walked[-1], count, endpoint=False)
        points = np.column_stack([np.interp(along, walked, axis) for axis in corners.T])
        return shapely.Polygon(redraw(points, edge.length / count).round(3)).buffer(0)

    parts = []
    for part in polygons(shape):
        holes = shapely.union_all([inside(edge) for edge in part.interiors])
        parts.append(inside(part.exterior).difference(holes))
    return shapely.union_all(parts)
