"""Which of a Markdown file's tables and lists are rolled on."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from printkit.importers.arrangements import tables_in
from printkit.importers.html import html_tables
from printkit.importers.markdown.blocks import Candidate, Outline
from printkit.importers.markdown.dialects import BLOCK_ID, FOOTNOTE_TEXT, TABLE_LINK, plain_markdown
from printkit.importers.markdown.document import MarkdownFile
from printkit.importers.roll_columns import column, ranges_of
from printkit.importers.rolls import make_a_die, range_in
from printkit.importers.secrets import TextLine, lines_named, shown_lines
from printkit.importers.table import ImportedTable, told_apart
from printkit.problems import Place, Problems

_FOOTNOTE_CALL = re.compile(r"\[\^([\w-]+)\]")
_BLOCK_ID_REACH = 2  # lines under its table


def markdown_tables(
    text: str, file: str, problems: Problems, among_prose: bool = False
) -> list[ImportedTable]:
    """`among_prose` is for an adventure: even a lone table must name its die, and links stay."""
    typed = shown_lines(text, file, problems)
    if not typed:
        return []
    lines = plain_markdown(typed, keep_links=among_prose)
    document = MarkdownFile(lines, keep_links=among_prose)
    outline = Outline(document, html_tables(lines), problems)
    candidates = _resumed(outline.candidates)
    block_ids = _block_ids(typed)
    linked = {name for line in lines for name in TABLE_LINK.findall(line.text)}
    bare = not among_prose and _is_bare(candidates, outline.paragraphs)
    tables: list[ImportedTable] = []
    index_of: dict[str, int] = {}
    skipped = []
    for candidate in candidates:
        grid, name = candidate.grid, _block_id(candidate, block_ids)
        if name in linked or (bare and _could_be_rolled(candidate)):
            grid = replace(grid, certain=True)
        own = tables_in(grid, problems)
        if own:
            index_of[name] = len(tables)
        elif candidate.kind != "bullets" or grid.named:
            skipped.append(grid.rows[0].place.line or 1)
        tables += own
    _warn_of_skipped(skipped, file, problems)
    if bare and len(candidates) > 1 and tables:
        what = "these lists name no die, and each is read as a table"
        problems.warn(tables[0].place, what, "to pick among them, put a die in a heading")
    tables = told_apart(tables)
    titles = {name: tables[index].title for name, index in index_of.items()}
    matches = (FOOTNOTE_TEXT.match(line.text) for line in typed)
    footnotes = {match[1]: document.words(match[2]) for match in matches if match}
    return [_with_footnotes(_with_links_named(table, titles), footnotes) for table in tables]


def _resumed(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Rows that go on from the numbers above them, after a gap or a remark, are the same table."""
    joined: list[Candidate] = []
    for candidate in candidates:
        if joined and _goes_on(joined[-1], candidate):
            above = joined.pop()
            rows = [*above.grid.rows, *candidate.grid.rows]
            grid = replace(above.grid, rows=rows, notes=above.grid.notes + candidate.grid.notes)
            candidate = Candidate(grid, above.kind, candidate.last_line)
        joined.append(candidate)
    return joined


def _goes_on(above: Candidate, below: Candidate) -> bool:
    if below.kind == "bullets" or below.grid.title != above.grid.title:
        return False
    first, *rest = below.grid.rows
    if rest and first.cells == above.grid.rows[0].cells:  # the header again, after a page break
        first = rest[0]
    last_rolls, first_rolls = range_in(above.grid.rows[-1].cells[0]), range_in(first.cells[0])
    return bool(last_rolls and first_rolls and first_rolls.low - 1 == last_rolls.high)


def _is_bare(candidates: Sequence[Candidate], paragraphs: int) -> bool:
    """Whether the file is only one table, or only lists, so that it need name no die."""
    if len(candidates) == 1:
        return candidates[0].kind in ("table", "loose rows") or paragraphs <= 1
    lists = [one for one in candidates if one.kind in ("numbers", "bullets") and not one.grid.named]
    return paragraphs == 0 and len(lists) == len(candidates)


def _could_be_rolled(candidate: Candidate) -> bool:
    """Numbers that no die gives, as in "2-3 players", count something else."""
    ranges = ranges_of(column(candidate.grid.rows, 0))
    return len(candidate.grid.rows) > 1 and (len(ranges) < 2 or make_a_die(ranges))


def _block_ids(lines: Sequence[TextLine]) -> dict[int, str]:
    """Obsidian's names for blocks, by line."""
    matches = ((line.place.line or 1, BLOCK_ID.search(line.text)) for line in lines)
    return {number: match[1] for number, match in matches if match}


def _block_id(candidate: Candidate, block_ids: Mapping[int, str]) -> str:
    near = range(candidate.last_line, candidate.last_line + _BLOCK_ID_REACH + 1)
    return next((block_ids[line] for line in near if line in block_ids), "")


def _warn_of_skipped(lines: Sequence[int], file: str, problems: Problems) -> None:
    if lines:
        what = f"what starts on {lines_named(lines)} is no roll table, and is left out"
        hint = "to use one, put its die in its heading, and one number or range on each row"
        problems.warn(Place(file, lines[0], 1), what, hint)


def _rewritten(table: ImportedTable, rewrite: Callable[[str], str]) -> ImportedTable:
    return replace(
        table,
        title=rewrite(table.title),
        columns=tuple(map(rewrite, table.columns)),
        rows=tuple(row._replace(cells=tuple(map(rewrite, row.cells))) for row in table.rows),
        note=rewrite(table.note),
    )


def _with_links_named(table: ImportedTable, titles: Mapping[str, str]) -> ImportedTable:
    """A table in another file is known only by its block id."""

    def title(link: re.Match[str]) -> str:
        return titles.get(link[1]) or re.sub(r"[-_]", " ", link[1]).capitalize()

    return _rewritten(table, lambda text: TABLE_LINK.sub(title, text))


def _with_footnotes(table: ImportedTable, footnotes: Mapping[str, str]) -> ImportedTable:
    numbers: dict[str, int] = {}

    def mark(call: re.Match[str]) -> str:
        if call[1] not in footnotes:
            return call[0]
        return f"[{numbers.setdefault(call[1], len(numbers) + 1)}]"

    table = _rewritten(table, lambda text: _FOOTNOTE_CALL.sub(mark, text))
    notes = [f"[{number}] {footnotes[name]}" for name, number in numbers.items()]
    return replace(table, note="\n".join(filter(None, [table.note, *notes])))
