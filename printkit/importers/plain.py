"""Roll tables in plain text: CSV, TSV, and lists with a row on each line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from printkit.dice.notation import Dice
from printkit.importers.arrangements import tables_in
from printkit.importers.delimited import SEPARATORS, delimited_rows, separator_of
from printkit.importers.escaping import as_text, as_title
from printkit.importers.grid import Grid, GridRow
from printkit.importers.lists import numbered, unwrapped, with_rolls_beside_text
from printkit.importers.rolls import dice_in, die_in
from printkit.importers.secrets import TextLine, shown_lines
from printkit.importers.table import ImportedTable
from printkit.problems import Problems, quoted

_COMMENT = re.compile(r"[ \t]*(?:#(?![,;|\t\d])|//|```\w*$)")
_HASH_HEADER = re.compile(r"#[\w ]{0,12}[,;\t]\S.*")
_DIE = r"(?:\d{0,2}[dkwк](?:\d+|%)|\ddf)(?:\+\d+)?"
_DIE_FIRST = re.compile(rf"(?i){_DIE}:?(?:\s+|$)")
_DIE_LAST = re.compile(rf"(?i).*\({_DIE}\):?")
_TABLE_LABEL = re.compile(r"(?i)^table:\s*")
_NOTE_LABEL = re.compile(r"(?i)^description:\s*")
_UNDERLINE = re.compile(r"[-=_~*]{3,}")
_MOST_HEADING_LINES = 3
_SHORTEST_GROUP = 3  # lines


def plain_tables(text: str, file: str, is_csv: bool, problems: Problems) -> list[ImportedTable]:
    """`is_csv` says that its name ends as a CSV's or a TSV's does."""
    declared = re.match(rf"(?i)sep=([{SEPARATORS}])\n", text)
    lines = shown_lines(text, file, problems)
    lines = list(_uncommented(lines[1:] if declared else lines))
    separator = declared[1] if declared else separator_of(lines, is_csv)
    if separator:
        return tables_in(Grid(delimited_rows(lines, separator, problems), certain=True), problems)
    starred = [line for line in lines if line.text.lstrip().startswith("* ")]
    # A star on one line alone marks a footnote.
    bullets = "-•*" if len(starred) > 1 else "-•"
    items = [TextLine(_item(line.text, bullets, is_csv), line.place) for line in lines]
    grids = [_grid(section, problems) for section in _sections(with_rolls_beside_text(items))]
    if is_csv and grids:
        _warn_of_first_line(grids[0], problems)
    return [table for grid in grids for table in tables_in(grid, problems)]


def _uncommented(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """A # within a quoted cell is text, and so is one that heads a column of rolls."""
    in_quotes = False
    for index, line in enumerate(lines):
        is_header = index == 0 and _HASH_HEADER.fullmatch(line.text)
        if _COMMENT.match(line.text) and not (in_quotes or is_header):
            yield TextLine("", line.place)
            continue
        if line.text.count('"') % 2:
            in_quotes = not in_quotes and bool(re.search(r'(?:^|[,;|\t])"', line.text))
        yield line


def _item(text: str, bullets: str, is_csv: bool) -> str:
    if is_csv and re.fullmatch(r'".*"', text):  # a single column quotes any cell with a comma
        text = text[1:-1].replace('""', '"')
    if _UNDERLINE.fullmatch(text.strip()):
        return ""
    return as_text(re.sub(rf"^[{bullets}]\s+", "", text.strip()))


def _warn_of_first_line(grid: Grid, problems: Problems) -> None:
    first = grid.rows[0]
    if len(first.cells) == 1 and not (grid.title or grid.named):
        what = f"the first line, {quoted(first.cells[0])}, is taken for a result"
        problems.warn(first.place, what, "if it is a heading, put a blank line under it")


def _title_die(text: str) -> Dice | None:
    """The die of a line such as "d6 Loot" or "Loot (d6)"."""
    return die_in(text) if _DIE_FIRST.match(text) or _DIE_LAST.fullmatch(text) else None


def _groups(lines: Sequence[TextLine]) -> list[list[TextLine]]:
    """Runs of lines between blank ones."""
    return [list(run) for filled, run in groupby(lines, lambda line: bool(line.text)) if filled]


def _sections(lines: Sequence[TextLine]) -> Iterator[Sequence[TextLine]]:
    """The lines of each table, from its title on."""
    starts = sorted({0, *_titles_over_rolls(lines), *_titles_over_lists(lines)})
    for start, end in pairwise([*starts, len(lines)]):
        if any(line.text for line in lines[start:end]):
            yield lines[start:end]


def _titles_over_rolls(lines: Sequence[TextLine]) -> Iterator[int]:
    """Where the rolls start again, the lines just above are the next table's title."""
    since_last_row: list[int] = []
    seen_rows = False
    for index, line in enumerate(lines):
        part = numbered(line.text)
        if not part:
            if line.text:
                since_last_row.append(index)
            continue
        above = since_last_row[-_MOST_HEADING_LINES:]
        dice = {n: die for n in above if (die := _title_die(lines[n].text))}
        opening = [n for n, die in dice.items() if part.rolls.low <= die.lowest]
        if seen_rows and above and (opening or part.rolls.low == 1):
            after_blank = [n for n in above if not lines[n - 1].text]
            is_plainly_first = part.punctuated or not part.text[0].islower()
            if after_blank or opening:
                no_sentence = [n for n in after_blank if not lines[n].text.endswith(".")]
                likely_titles = opening + no_sentence[-1:]
                yield min(likely_titles or after_blank)
            elif is_plainly_first:
                yield above[-1]
        seen_rows, since_last_row = True, []


def _titles_over_lists(lines: Sequence[TextLine]) -> Iterator[int]:
    """The first lines of unnumbered groups, where they say that they are titles."""
    index_of = {line.place: index for index, line in enumerate(lines)}
    for first, *rest in _groups(lines):
        if rest and not any(numbered(line.text) for line in rest[:2]) and _heads(first, len(rest)):
            yield index_of[first.place]


def _heads(line: TextLine, count: int) -> bool:
    """Whether it is the title of so many unnumbered rows. "2d6 goblins" is a row, as a rule."""
    if numbered(line.text):
        return False
    if line.text.endswith(":") or _TABLE_LABEL.match(line.text):
        return True
    dice = _title_die(line.text)
    return dice is not None and (len(dice.totals()) == count or line.text[0].isalpha())


def _title(text: str) -> str:
    die = _DIE_FIRST.match(text)
    return as_title(_TABLE_LABEL.sub("", text[die.end() :] if die else text))


def _grid(lines: Sequence[TextLine], problems: Problems) -> Grid:
    filled = [line for line in lines if line.text]
    heading = takewhile(lambda line: not numbered(line.text), filled[:_MOST_HEADING_LINES])
    dice = next((die for line in heading if (die := _title_die(line.text))), None)
    ranged = unwrapped(lines, dice)
    if not ranged:
        return _bare_list(lines, problems)
    ranged.warn(problems)
    grid = Grid(ranged.rows, certain=True, notes=ranged.notes)
    return _with_heading(grid, ranged.before) if ranged.before else grid


def _with_heading(grid: Grid, above: Sequence[TextLine]) -> Grid:
    """The first line is the title, "d6 Loot" under it is the header, and the rest are notes."""
    title, *rest = above
    rows, named = grid.rows, die_in(title.text)
    if rest and (die := _DIE_FIRST.match(rest[-1].text)):
        header = rest.pop()
        rows = [GridRow((die[0].strip(": "), header.text[die.end() :]), header.place), *rows]
    notes = [_NOTE_LABEL.sub("", line.text) for line in rest]
    return replace(
        grid,
        rows=rows,
        title=_title(title.text),
        named=named,
        mentioned=dice_in(" ".join(notes)),
        notes=(*notes, *grid.notes),
    )


def _bare_list(lines: Sequence[TextLine], problems: Problems) -> Grid:
    groups = _groups(lines)
    first, *rest = (line for group in groups for line in group)
    set_apart = len(groups) == 2 and len(groups[0]) == 1 and len(rest) >= _SHORTEST_GROUP
    titled = bool(rest) and (set_apart or _heads(first, len(rest)))
    long_groups = [group for group in groups if len(group) >= _SHORTEST_GROUP]
    if len(long_groups) > 1:
        what = "the lines after this gap are read as more rows of the same table"
        hint = "to start another table, put its title here, ending in a colon"
        problems.warn(long_groups[1][0].place, what, hint)
    rows = [GridRow((line.text,), line.place) for line in (first, *rest)]
    if not titled:
        return Grid(rows, certain=True, header="no")
    return Grid(rows[1:], _title(first.text), _title_die(first.text), certain=True, header="no")
