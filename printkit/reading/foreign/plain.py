"""Roll tables in CSV, TSV and plain lists."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from printkit.problems import Mistake, Place, Problems
from printkit.reading.foreign.found import Found, as_text
from printkit.reading.foreign.grids import Grid, Line, numbered, tables_in
from printkit.reading.foreign.rolls import die_in, is_die_label, range_in, ranges_behind_date

_COMMENT = re.compile(r"(?m)^[ \t]*(?:#(?![,;|\t\d])|//).*")
_TITLE = re.compile(r"(?i)\d{0,2}[dkwк](?:\d+|%):?(?:\s+\S.*)?|.*\(\d{0,2}[dkwк](?:\d+|%)\):?")
_SEPARATORS = "\t;|,"


def _split(text: str, separator: str, file: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if reader.line_num - start > 20:
                raise csv.Error
            yield Line(tuple(map(as_text, cells)), Place(file, start, 1))
            start = reader.line_num + 1
    except csv.Error:
        raise Mistake(
            "a quotation mark here is never closed", "close it, or remove it", Place(file, start, 1)
        ) from None


def _separator(text: str, file: str, delimited: bool) -> str | None:
    """The one that puts rolls in the first column, or else that gives every row the same width."""
    sample = "\n".join(text.split("\n")[:200])
    best: tuple[float, str | None] = (0, None)
    for separator in _SEPARATORS:
        try:
            rows = [line.cells for line in _split(sample, separator, file) if any(line.cells)]
        except Mistake:
            continue
        firsts = (next(filter(None, row)) for row in rows if len(row) > 1)
        rolled = sum(bool(range_in(first) or ranges_behind_date(first)) for first in firsts) / max(
            len(rows), 1
        )
        width, alike = next(iter(Counter(map(len, rows)).most_common(1)), (0, 0))
        even = width > 1 and alike >= len(rows) * 0.75 and (delimited or separator == "\t")
        score = (rolled if rolled >= 0.5 else 0) + even * 0.5
        best = (score, separator) if score > best[0] else best
    return best[1]


def sections(lines: list[Line]) -> Iterator[list[Line]]:
    """One sheet may hold several tables, each starting at a header that names a die."""
    filled = [n for n, line in enumerate(lines) if any(line.cells)]
    starts = [0]
    for position, index in enumerate(filled):
        cells = [cell for cell in lines[index].cells if cell]
        following = (
            next(filter(None, lines[filled[position + 1]].cells))
            if position + 1 < len(filled)
            else ""
        )
        rolls = range_in(following)
        if position > 2 and is_die_label(cells[0]) and rolls and rolls.low <= 3:
            above = [cell for cell in lines[filled[position - 1]].cells if cell]
            starts.append(
                filled[position - 1] if len(above) == 1 and not range_in(above[0]) else index
            )
    return (lines[a:b] for a, b in zip(starts, [*starts[1:], len(lines)], strict=True))


def _lists(text: str, file: str) -> Iterator[Grid]:
    items = [
        Line((as_text(re.sub(r"^[-*•]\s+", "", line.strip())),), Place(file, number, 1))
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    ]
    starts = [0]
    for index, (item, following) in enumerate(pairwise(items)):
        if index and _TITLE.fullmatch(item.cells[0]) and re.match(r"0*[12]\b", following.cells[0]):
            starts.append(index)
    for start, end in zip(starts, [*starts[1:], len(items)], strict=True):
        own = items[start:end]
        first = own[0].cells[0] if own else ""
        dice = die_in(first) if _TITLE.fullmatch(first) else None
        rest = list(numbered(own[1:]))
        # "2d6 goblins" is a row, unless what follows is that die's table.
        if (
            dice
            and rest
            and (len(rest[0].cells) > 1 or len(dice.totals()) == len(rest) or first[0].isalpha())
        ):
            title = re.sub(r"(?i)^\d*[dkwк][\d%]+:?\s*", "", first)
            yield Grid(rest, title, dice, certain=True, headless=True)
        else:
            lines = list(numbered(own))
            if len(lines) > 1 and len(lines[0].cells) > 1 and not lines[0].cells[0]:
                yield Grid(lines[1:], first, die_in(first), certain=True, headless=True)
            else:
                yield Grid(lines, certain=True, headless=True)


def plain_tables(text: str, file: str, delimited: bool, problems: Problems) -> list[Found]:
    """`delimited` says that its name ends as a CSV's or a TSV's does."""
    declared = re.match(r"(?i)sep=(.)\n", text)
    text = _COMMENT.sub("", text[declared.end() - 1 :] if declared else text)
    separator = (
        declared[1]
        if declared and declared[1] in _SEPARATORS
        else _separator(text, file, delimited)
    )
    if separator:
        grids = [
            Grid(lines, certain=True) for lines in sections(list(_split(text, separator, file)))
        ]
    else:
        if delimited:  # a single column, with quotes around any cell that has a comma
            text = re.sub(r'(?m)^"(.*)"$', lambda found: found[1].replace('""', '"'), text)
        grids = list(_lists(text, file))
    return [found for grid in grids for found in tables_in(grid, problems)]
