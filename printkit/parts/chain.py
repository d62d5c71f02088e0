"""A chain of dice: large enough to rest the real ones on, or small, to circle in pencil."""

from collections.abc import Iterator, Sequence

from printkit.page.geometry import Box, polygon
from printkit.page.marks import KEY, MM, Mark, Path
from printkit.page.tags import figure_tag
from printkit.parts.dice import named_die
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.strips import Strip, tagged
from printkit.typeset.wrapping import ROUNDING, evenly_across, in_rows

LEAST_LINK = 26 * MM
_LEAST_SMALL_LINK = 21.0
_START_MARK = 11.0  # the room above a small die for its pointer
_POINTER = ((-3, 3), (3, 3), (0, 8.5))
_WORD_BESIDE, _WORD_MIDDLE = 5, 5


def chain_rows(
    chain: Sequence[int], width: float, least: float = LEAST_LINK
) -> tuple[list[Sequence[int]], float]:
    """The chain in even rows, and the width of each link."""
    across = evenly_across(len(chain), max(1, int(width / least + ROUNDING)))
    return in_rows(chain, across), width / across


def chain_words(look: Look, chain: Sequence[int], start: int) -> str:
    """For a reader who cannot see it."""
    say = look.say
    return say.text("spoken.chain", dice=", ".join(map(say.die, chain)), start=say.die(start))


def big_die(look: Look, sides: int, box: Box, chosen: bool) -> Iterator[Mark]:
    stroke = look.line("chosen" if chosen else "track")
    yield from named_die(look, sides, box, stroke, look.style("die"), look.line("facet"))


def small_chain(
    look: Look, chain: Sequence[int], start: int, left: float, width: float, largest: float = 27
) -> list[Strip]:
    """Dice to circle in pencil, from `left` to `width`, with the starting one marked."""
    rows, pitch = chain_rows(chain, width - left, _LEAST_SMALL_LINK)
    side = min(pitch - 2, largest)

    def row(dice: Sequence[int]) -> Strip:
        def draw(_: float) -> Iterator[Mark]:
            for index, sides in enumerate(dice):
                x = left + (index + 0.5) * pitch
                stroke = look.line("chosen" if sides == start else "box")
                box = Box(x - side / 2, _START_MARK, side, side)
                yield from named_die(look, sides, box, stroke, look.style("label"))
                if sides == start:
                    yield from _start_mark(look, x, width)

        return Strip(_START_MARK + side, draw)

    return tagged(figure_tag(chain_words(look, chain, start)), map(row, rows))


def _start_mark(look: Look, x: float, right_edge: float) -> Iterator[Mark]:
    """A pointer, with its word on whichever side has room."""
    label = one_line(look.say("page.start"), look.style("tiny"))
    yield Path(polygon((x + across, down) for across, down in _POINTER), KEY)
    if x + _WORD_BESIDE + label.width <= right_edge:
        yield from label.at(x + _WORD_BESIDE, _WORD_MIDDLE, "left")
    else:
        yield from label.at(x - _WORD_BESIDE, _WORD_MIDDLE, "right")
