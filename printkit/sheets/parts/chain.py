"""A chain of dice, large enough to rest the real ones on."""

import math
from collections.abc import Iterator, Sequence

from printkit.page.geometry import Box
from printkit.page.marks import MM, Mark
from printkit.sheets.parts.shapes import named_die
from printkit.typeset.look import Look

LEAST_LINK = 26 * MM


def chain_rows(chain: Sequence[int], width: float) -> tuple[list[Sequence[int]], float]:
    """The chain in even rows, and the width of each link."""
    rows = math.ceil(len(chain) / max(1, int(width / LEAST_LINK)))
    across = math.ceil(len(chain) / rows)
    return [chain[n : n + across] for n in range(0, len(chain), across)], width / across


def big_die(look: Look, sides: int, box: Box, chosen: bool) -> Iterator[Mark]:
    stroke = look.line("chosen" if chosen else "track")
    yield from named_die(look, sides, box, stroke, look.style("die"), look.line("facet"))
