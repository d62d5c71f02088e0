"""Rows that carry their rolls in their text: "3-4. Crows"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.dice.notation import Dice
from printkit.dice.ranges import OR_LESS, OR_MORE, Range
from printkit.importers.grid import GridRow
from printkit.importers.margins import FOOTNOTE
from printkit.importers.roll_columns import MOST
from printkit.importers.rolls import follows, in_order, range_in, share_in_step
from printkit.importers.secrets import TextLine, lines_named
from printkit.problems import Place, Problems

_ROLL = rf"\d+(?:\s*(?:[-–—]|to)\s*\d+|\+|(?:,\d\d?)+| {OR_LESS}\b| {OR_MORE}\b)?"
_SIGNED_ROLL = r"[-−+]?\d(?:\s*(?:–|to|\.\.)\s*[-−+]?\d|\+)?"
_AFTER_ROLL = r"(?P<stop>[*.:)\]]+\s*|\s+)(?P<dash>[-–—:|=]\s+)?(?P<text>\S.*)"
_NUMBERED = re.compile(rf"(?P<lead>\W{{0,2}}?)(?P<roll>[≤≥]?{_ROLL}){_AFTER_ROLL}", re.DOTALL)
_SIGNED = re.compile(rf"(?P<lead>\**)(?P<roll>{_SIGNED_ROLL}){_AFTER_ROLL}", re.DOTALL)
HIGHEST_START = 11  # of a d66
_FEWEST_UNNAMED = 4  # rows in step that make a table, among more lines that have no number
_FEWEST_OF_TWO_DICE = 5  # the rows of 2d3
_LOOK_AHEAD = 4  # numbered lines


class Numbered(NamedTuple):
    """`punctuated` is "3. Crows", where "3 crows" may be the middle of a sentence."""

    rolls: Range
    text: str
    punctuated: bool

    def row(self, place: Place) -> GridRow:
        return GridRow((self.rolls.typed(), self.text), place)


def numbered(text: str, dice: Dice | None = None) -> Numbered | None:
    match = (_SIGNED if dice and dice.fate else _NUMBERED).fullmatch(text)
    rolls = match and range_in(match["roll"].removeprefix("+"))
    if not (match and rolls):
        return None
    still_bold = match["lead"] == "**" and "**" not in match["stop"]
    words = f"**{match['text']}" if still_bold else match["text"]
    return Numbered(rolls, words, bool(match["stop"].strip() or match["dash"]))


def _counts_up(ranges: Sequence[Range]) -> bool:
    return len(ranges) > 1 and ranges[0].low <= HIGHEST_START and _in_step(ranges) >= MOST


def _in_step(ranges: Sequence[Range]) -> float:
    """A table may be typed from the top down."""
    return max(share_in_step(ranges), share_in_step(ranges[::-1]))


def _are_counts(parts: Sequence[Numbered], dice: Dice | None) -> bool:
    """As in "2 rats" and "3 bats": too few for a table that does not start at 1."""
    if dice or len(parts) >= _FEWEST_OF_TWO_DICE or any(part.punctuated for part in parts):
        return False
    return all(1 < part.rolls.low == part.rolls.high for part in parts)


def item_rows(items: Sequence[TextLine], dice: Dice | None) -> list[GridRow]:
    """A list's items, with each one's own range split off if most of them start with one."""
    parts = [numbered(item.text, dice) for item in items]
    found = [part for part in parts if part]
    ranges = [part.rolls for part in found]
    if len(ranges) < len(items) * MOST or not _counts_up(ranges) or _are_counts(found, dice):
        return [GridRow((item.text,), item.place) for item in items]
    return [
        part.row(item.place) if part else GridRow(("", item.text), item.place)
        for item, part in zip(items, parts, strict=True)
    ]


def with_rolls_beside_text(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """A table pasted from a PDF may have each roll on a line of its own, above its text."""
    lone = {n: rolls for n, line in enumerate(lines) if (rolls := range_in(line.text))}
    has_text = all(n + 1 < len(lines) and n + 1 not in lone and lines[n + 1].text for n in lone)
    if not (has_text and _counts_up(list(lone.values()))):
        return lines
    return [
        TextLine(f"{lone[n].typed()}: {lines[n + 1].text}", line.place) if n in lone else line
        for n, line in enumerate(lines)
        if n - 1 not in lone
    ]


class Unwrapped(NamedTuple):
    """`joined` are the lines that were taken to go on from the line above."""

    before: list[TextLine]
    rows: list[GridRow]
    notes: tuple[str, ...]
    joined: list[TextLine]

    def warn(self, problems: Problems) -> None:
        if self.joined:
            lines = lines_named([line.place.line or 1 for line in self.joined])
            what = f"the text on {lines} is added to the row above"
            problems.warn(self.joined[0].place, what, "to make a row of it, give it the next roll")


def unwrapped(lines: Sequence[TextLine], dice: Dice | None) -> Unwrapped | None:
    """Numbered rows that may each run over several lines. None, if the lines are not numbered."""
    filled = [line for line in lines if line.text]
    starts = _row_starts(filled, dice)
    ranges = [part.rolls for part in starts.values()]
    if not _counts_up(in_order(ranges)) or _are_counts(list(starts.values()), dice):
        return None
    plainly_rows = dice or all(part.punctuated for part in starts.values())
    unbroken = share_in_step(ranges) == 1 and (plainly_rows or len(ranges) >= _FEWEST_UNNAMED)
    first, end = min(starts), _end_of_rows(lines, filled, max(starts))
    if not unbroken and len(starts) < (end - first) * MOST:
        return None
    if not dice and first > len(starts):
        return None
    rows: list[GridRow] = []
    joined = []
    for index, line in enumerate(filled[first:end], first):
        if index in starts:
            rows.append(starts[index].row(line.place))
        else:
            roll, text = rows[-1].cells
            rows[-1] = GridRow((roll, f"{text} {line.text}"), rows[-1].place)
            joined.append(line)
    return Unwrapped(filled[:first], rows, tuple(line.text for line in filled[end:]), joined)


def _end_of_rows(lines: Sequence[TextLine], filled: Sequence[TextLine], last_start: int) -> int:
    """The last row ends at a blank line or a footnote."""
    end = last_start + 1
    for line in lines[lines.index(filled[last_start]) + 1 :]:
        if not line.text or FOOTNOTE.match(line.text):
            break
        end += 1
    return end


def _row_starts(lines: Sequence[TextLine], dice: Dice | None) -> dict[int, Numbered]:
    """By line. A wrapped line may start with a number too, but it is out of step."""
    found = [(n, part) for n, line in enumerate(lines) if (part := numbered(line.text, dice))]
    if len(found) == len(lines) and share_in_step(in_order([p.rolls for _, p in found])) == 1:
        return dict(found)
    starts = dict(found[:1])
    for position, (index, part) in enumerate(found[1:], 1):
        last = next(reversed(starts.values()))
        coming = [later for _, later in found[position + 1 : position + 1 + _LOOK_AHEAD]]
        if not _is_wrapped(part, last, coming):
            starts[index] = part
    return starts


def _is_wrapped(part: Numbered, last: Numbered, coming: Sequence[Numbered]) -> bool:
    if part.punctuated:
        return False
    mid_sentence = last.punctuated or (part.text[0].islower() and not last.text[0].islower())
    next_row_is_to_come = any(follows(last.rolls, later.rolls) for later in coming)
    if follows(last.rolls, part.rolls):
        return mid_sentence and next_row_is_to_come
    return mid_sentence or next_row_is_to_come
