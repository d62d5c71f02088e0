"""A cave's rough walls. They only ever stand back from its floor, so nothing on it meets rock.

Lengths are in inches.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printkit.maps.ground.noise import noise
from printkit.maps.ground.rings import corners_of
from printkit.maps.ground.shapes import Array, blurred, polygons, redrawn
from printkit.model.floor import Floor, Point

OVERHANG = 1.5
"""The furthest that a wall is drawn from the floor."""
_STEP = 0.12
_SMOOTHING = 0.8  # enough for steps of two squares
_ROUNDEST = 12  # a small island is smoothed over no more than this share of its edge
_BETWEEN_STEPS = 1.5  # the wall runs straight on past corners this near
# Each kind of roughness is so high, every so often.
_BAYS, _LUMPS, _CHIPS = (1.0, 2.3), (0.5, 0.95), (0.24, 0.34)
_BENT = 0.2  # a wall that smoothing moves this far has bends enough, and gets no bays
_MOST_TAKEN = 0.42  # of the rock between two floors, by either of them
_SOLID = 5.0  # thinner rock is roughened less
_PROBES = np.arange(0.05, _SOLID, 0.25)
_DOORWAY, _DOOR_REACH = 0.6, 1.7  # the wall is true this near a door, and free this far from it
_EASING = 0.25
_LEAST_ISLAND = 0.1  # square inches


@lru_cache(maxsize=64)
def cave_of(floor: Floor, doors: tuple[Point, ...], seed: int) -> BaseGeometry:
    """A room on its own."""
    shape = shapely.Polygon(corners_of(floor))
    return roughened(shape, doors, seed, shape)


@lru_cache(maxsize=256)  # a level is measured before it is drawn
def roughened(
    cave: BaseGeometry, doors: tuple[Point, ...], seed: int, floors: BaseGeometry
) -> BaseGeometry:
    """Rock is left between it and the other `floors`, which include its own."""
    shapely.prepare(floors)

    def rough(points: Array, step: float) -> Array:
        thickness = _thickness(points, step, floors)
        moves = _moves(points, step, seed, thickness)
        lengths = np.maximum(np.hypot(*moves.T), 1e-9)
        allowed = np.minimum(thickness * _MOST_TAKEN, _room_by_doors(points, doors))
        moved: Array = points + moves * np.minimum(1, allowed / lengths)[:, None]
        return moved

    # Each edge then starts at the same corner, however the cave was pieced together.
    grown = redrawn(cave.simplify(0).normalize(), _STEP, rough).union(cave)
    return shapely.MultiPolygon([_without_crumbs(part) for part in polygons(grown)])


def _without_crumbs(part: shapely.Polygon) -> shapely.Polygon:
    islands = [edge for edge in part.interiors if shapely.Polygon(edge).area > _LEAST_ISLAND]
    return shapely.Polygon(part.exterior, islands)


def _outward(points: Array) -> Array:
    along = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)
    along /= np.maximum(np.hypot(*along.T), 1e-9)[:, None]
    return np.column_stack([along[:, 1], -along[:, 0]])


def _nearby(values: Array, reach: int) -> Array:
    """For each sample, a row of those within `reach` of it."""
    return np.lib.stride_tricks.sliding_window_view(np.pad(values, reach, "wrap"), 2 * reach + 1)


def _ups_and_downs(count: int, step: float, kind: tuple[float, float], seed: int) -> Array:
    height, every = kind
    knots = max(3, round(count * step / every))
    heights = [height * noise(knot, knots, seed) for knot in range(knots)]
    places = [(knot + 0.6 * noise(knot, knots, seed + 1)) * count / knots for knot in range(knots)]
    return np.interp(np.arange(count), places, heights, period=count)


def _moves(points: Array, step: float, seed: int, thickness: Array) -> Array:
    """From each point of the true wall to the rough one."""
    count = len(points)
    smooth = blurred(points, min(_SMOOTHING / step, count / _ROUNDEST))
    outward = _outward(smooth)
    cut_off = ((points - smooth) * outward).sum(axis=1)
    clearing = _nearby(np.maximum(cut_off, 0), round(_BETWEEN_STEPS / step)).max(axis=1)
    clearing = blurred(clearing, _SMOOTHING / 2 / step)
    straightness = np.clip(1 - blurred(np.abs(cut_off), _SMOOTHING / step) / _BENT, 0, 1)
    bays = blurred(_ups_and_downs(count, step, _BAYS, seed), _EASING / step) * straightness
    lumps, chips = (_ups_and_downs(count, step, kind, seed) for kind in (_LUMPS, _CHIPS))
    height = np.maximum(clearing, bays + clearing / 2) + lumps
    height = height * thickness / _SOLID + chips - _CHIPS[0]
    moves: Array = smooth + outward * height[:, None] - points
    return moves


def _thickness(points: Array, step: float, floors: BaseGeometry) -> Array:
    """Of the rock behind each point."""
    outward = _outward(points)
    thickness = np.full(len(points), _SOLID)
    for distance in _PROBES[::-1]:
        probes = points + outward * distance
        thickness[shapely.contains_xy(floors, probes[:, 0], probes[:, 1])] = distance
    least = _nearby(thickness, round(2 * _EASING / step)).min(axis=1)
    return blurred(least, _EASING / step)


def _room_by_doors(points: Array, doors: Sequence[Point]) -> Array:
    nearest = np.full(len(points), _DOOR_REACH)
    for door in doors:
        nearest = np.minimum(nearest, np.hypot(*(points - door).T))
    room: Array = np.interp(nearest, (_DOORWAY, _DOOR_REACH), (0, OVERHANG))
    return room
