"""Small clocks, one below another: the players' own, and the GM's spares."""

from collections.abc import Iterator

from printkit.page.marks import MM, Mark, shifted
from printkit.procedures.underclock.settings import Clock
from printkit.procedures.underclock.squares import clock_tag, small_squares
from printkit.typeset.look import Look
from printkit.typeset.strips import Area, Strip, tagged
from printkit.typeset.wrapping import ROUNDING, evenly_across, in_rows

_NARROWEST_SQUARE, _WIDEST_SQUARE = 6.5 * MM, 16 * MM
_LOWEST_SQUARE = 7.5 * MM
_TALLEST_SHAPE = 1.25  # a square's height over its width
_ROW_GAP = 1.5
_CLOCK_GAP = 5.5
_WRAPPED_CLOCK_GAP = _CLOCK_GAP * 1.6


def small_clocks(
    look: Look, clock: Clock, area: Area, least_rows: int, liked_height: float = 9 * MM
) -> list[Strip]:
    """Whole clocks in `least_rows` of squares, and as many more as there is room for."""
    most_across = max(1, int(area.width / _NARROWEST_SQUARE))
    across = evenly_across(clock.length, most_across)
    rows = in_rows(clock.squares, across)
    side = min(area.width / across, _WIDEST_SQUARE)
    gap = _WRAPPED_CLOCK_GAP if len(rows) > 1 else _CLOCK_GAP
    gaps_per_clock = (len(rows) - 1) * _ROW_GAP + gap
    lowest = min(side, _LOWEST_SQUARE)
    least_pitch = len(rows) * lowest + gaps_per_clock
    liked_pitch = len(rows) * min(side, liked_height) + gaps_per_clock
    fewest = max(1, least_rows // len(rows))

    def draw(height: float) -> Iterator[Mark]:
        room = height + gap  # the last clock needs no gap below it
        most = int(room / least_pitch + ROUNDING)
        count = max(fewest, min(most, round(room / liked_pitch)))
        pitch = room / count
        row_height = min((pitch - gaps_per_clock) / len(rows), side * _TALLEST_SHAPE)
        for index in range(count):
            for row, numbers in enumerate(rows):
                top = index * pitch + row * (row_height + _ROW_GAP)
                yield shifted(small_squares(look, clock, numbers, side, row_height), 0, top)

    strip = Strip(fewest * least_pitch - gap, draw, stretch=lowest + gap, fills=True)
    return tagged(clock_tag(look, clock), [strip])
