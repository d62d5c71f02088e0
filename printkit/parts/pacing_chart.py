"""A chart of how soon things come: one rising curve each, beside the classic 1 in 6."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from printkit.dice.pacing import TURNS, Pacing, steady_pacing
from printkit.page.geometry import Box, Point, circle, combined, line, polyline, rectangle
from printkit.page.marks import PAPER, Mark, Path, Stroke
from printkit.page.tags import figure_tag
from printkit.parts.curve_labels import free_box
from printkit.text.spans import Rich, joined
from printkit.typeset.lines import Line, depth, one_line, set_lines, wrapped
from printkit.typeset.look import Look
from printkit.typeset.strips import Strip, tagged

CLASSIC = Fraction(1, 6)
MEAN_DOT = 2.7
_SPANS = (12, 18, 24, 36, 48, 72, 96, 144)  # turns
_NUMBERED_TURNS = 6  # each span divides into this many steps
_LONG_TICK, _SHORT_TICK = 3, 1.6
_BESIDE_AXIS, _BELOW_AXIS = 3, 8  # where its figures stand
_BEFORE_FIRST_TURN = 8
_ABOVE_PLOT = 4
_PAST_THE_MEAN = 1.2
_USUAL_SPAN = 18
_FAR_SLOWER = 4  # times the middle curve's mean
_AXIS_DEPTH = 13.0
_SAMPLE = 13.0  # the stretch of its line that a label begins with
_LABEL_INDENT = _SAMPLE + 3
_LABEL_LEADING = 1.05
_WIDEST_LABEL = 88.0
_MOST_LABEL_LINES = 2
_FAINTEST = 0.25  # a theme's shadow may be too pale for a line
_PENS: tuple[tuple[float, tuple[float, ...]], ...] = (
    (2.2, ()),
    (1.3, (4, 2)),
    (0.7, ()),
    (1.5, (1.2, 1.8)),
    (1.1, (6, 1.6, 1.2, 1.6)),
    (0.7, (2, 2)),
)
"""Widths and dashes, so that no curve relies on colour."""
MOST_CURVES = len(_PENS)


class Curve(NamedTuple):
    name: Rich
    pacing: Pacing


def mean_words(look: Look, pacing: Pacing) -> Rich:
    if pacing.mean_turns is None:
        return look.say("pacing.uncertain")
    return look.say("pacing.mean", turns=look.say.mean(pacing.mean_turns))


def are_alike(one: Pacing, other: Pacing) -> bool:
    return one.mean_turns == other.mean_turns and one.by_turn() == other.by_turn()


def merged(curves: Sequence[Curve]) -> list[Curve]:
    """Curves that would lie on each other become one, with all their names."""
    distinct: list[Curve] = []
    for curve in curves:
        twin = next(
            (n for n, one in enumerate(distinct) if are_alike(one.pacing, curve.pacing)), None
        )
        if twin is None:
            distinct.append(curve)
        else:
            distinct[twin] = Curve(joined([distinct[twin].name, curve.name], ", "), curve.pacing)
    return distinct


def _span(curves: Sequence[Curve]) -> int:
    """Enough turns to show each mean, where that is soon worked out and does not crowd the rest."""
    means = [curve.pacing.mean_turns or TURNS / _PAST_THE_MEAN for curve in curves]
    wanted = max(mean for mean in means if mean <= median_high(means) * _FAR_SLOWER)
    # A quick curve is shown levelling off.
    wanted = max(wanted * _PAST_THE_MEAN, min(2 * wanted, _USUAL_SPAN))
    most = min(curve.pacing.affordable_turns for curve in curves)
    spans = [span for span in _SPANS if span <= most]
    return next((span for span in spans if span >= wanted), spans[-1])


class _Plot:
    def __init__(self, look: Look, box: Box, span: int) -> None:
        self._look, self._box, self._span = look, box, span

    def at(self, turn: float, chance: float) -> Point:
        box = self._box
        return box.x + box.width * turn / self._span, box.bottom - box.height * chance

    def axes(self) -> Iterator[Mark]:
        look, box, style = self._look, self._box, self._look.style("grid")
        for chance in (Fraction(0), Fraction(1, 2), Fraction(1)):
            _, y = self.at(0, float(chance))
            yield Path(line(box.x, y, box.right, y), stroke=look.line("grid" if chance else "box"))
            yield from one_line(look.say.percent(chance), style).at(
                box.x - _BESIDE_AXIS, y, "right"
            )
        numbered = self._span // _NUMBERED_TURNS
        ticks = []
        for turn in range(1, self._span + 1):
            x, y = self.at(turn, 0)
            if turn % numbered == 0:
                ticks.append(line(x, y, x, y + _LONG_TICK))
                yield from one_line(str(turn), style).at(x, y + _BELOW_AXIS, "centre")
            elif self._span <= 2 * TURNS:
                ticks.append(line(x, y, x, y + _SHORT_TICK))
        yield Path(combined(ticks), stroke=look.line("hair"))
        caption = one_line(look.say("pacing.turn"), look.style("tiny"))
        # A long word for "turn" starts under the percentages, to stay clear of the first number.
        spare = box.width / _NUMBERED_TURNS - _BEFORE_FIRST_TURN - caption.width
        yield from caption.at(max(0, box.x + min(0, spare)), box.bottom + _BELOW_AXIS)

    def points(self, pacing: Pacing) -> list[Point]:
        chances = [0.0, *map(float, pacing.by_turn(self._span))]
        return [self.at(turn, chance) for turn, chance in enumerate(chances)]

    def mean_point(self, pacing: Pacing) -> Point | None:
        if pacing.mean_turns is None or pacing.mean_turns > self._span:
            return None
        turn = min(math.floor(pacing.mean_turns), self._span - 1)
        (x, y), (next_x, next_y) = list(pairwise(self.points(pacing)))[turn]
        share = pacing.mean_turns - turn
        return x + (next_x - x) * share, y + (next_y - y) * share


def mean_dot(look: Look, x: float, y: float, pen: Stroke | None = None) -> Mark:
    ring = look.line("arrow")
    return Path(circle(x, y, MEAN_DOT), PAPER, ring._replace(paint=(pen or ring).paint))


def _label(look: Look, curve: Curve, width: float, quiet: bool) -> list[Line]:
    style = look.style("tiny" if quiet else "label")
    name = wrapped(curve.name, replace(style, leading=_LABEL_LEADING), width)
    if len(name) > _MOST_LABEL_LINES:
        name = wrapped(curve.name, replace(look.style("badge"), leading=_LABEL_LEADING), 2 * width)
    return name + wrapped(mean_words(look, curve.pacing), look.style("grid"), width)


def _description(look: Look, curves: Sequence[Curve], span: int) -> str:
    say, turn, told = look.say, span // 2, []
    for name, pacing in curves:
        chance = say.percent(Fraction(pacing.by_turn(span)[turn - 1]))
        told.append(
            say("spoken.curve", name=name, mean=mean_words(look, pacing), chance=chance, turn=turn)
        )
    return say.text("spoken.chart", curves=joined(told, "; "))


def pacing_chart(
    look: Look, width: float, curves: Sequence[Curve], least: float, liked: float
) -> Strip:
    """The first curve is the heaviest."""
    span = _span(curves)
    classic = Curve(look.say("pacing.classic"), steady_pacing(CLASSIC))
    ink = look.line("track").paint
    pens = [Stroke(weight, ink, dash, rounded=not dash) for weight, dash in _PENS[: len(curves)]]
    drawn = list(zip(curves, pens, strict=True))
    if not any(are_alike(curve.pacing, classic.pacing) for curve in curves):
        shadow = look.paint("shadow")
        drawn.append((classic, Stroke(1.5, shadow._replace(tint=max(shadow.tint, _FAINTEST)))))
    left = one_line(look.say.percent(Fraction(1)), look.style("grid")).width + 4
    right = one_line(str(span), look.style("grid")).width / 2 + 1
    label_width = min(_WIDEST_LABEL, width / 3)

    def draw(height: float) -> Iterator[Mark]:
        box = Box(left, _ABOVE_PLOT, width - left - right, height - _ABOVE_PLOT - _AXIS_DEPTH)
        plot = _Plot(look, box, span)
        paths = [plot.points(curve.pacing) for curve, _ in drawn]
        means = [plot.mean_point(curve.pacing) for curve, _ in drawn]
        yield from plot.axes()
        for points, (_, pen) in reversed(list(zip(paths, drawn, strict=True))):
            yield Path(polyline(points), stroke=pen)
        taken: list[Box] = []
        for index, (curve, pen) in enumerate(drawn):
            lines = _label(look, curve, label_width, quiet=curve is classic)
            size = _LABEL_INDENT + max(one.width for one in lines), depth(lines)
            spot = free_box(size, box, paths, index, means[index], taken)
            taken.append(spot)
            y = spot.y + lines[0].style.line / 2
            yield Path(rectangle(spot), PAPER)
            yield Path(line(spot.x + 1, y, spot.x + _SAMPLE, y), stroke=pen)
            yield from set_lines(lines, spot.x + _LABEL_INDENT, spot.y)
        for mean, (_, pen) in zip(means, drawn, strict=True):
            if mean:
                yield mean_dot(look, *mean, pen)

    tag = figure_tag(lambda: _description(look, [curve for curve, _ in drawn], span))
    return tagged(tag, [Strip(least, draw, stretch=liked - least, give=liked / 2, keep=True)])[0]
