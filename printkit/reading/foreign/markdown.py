"""Roll tables in Markdown: pipe tables, grid tables, HTML tables and numbered lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from printkit.dice.ranges import listed
from printkit.problems import Place, Problems
from printkit.reading.foreign.found import Found, as_text
from printkit.reading.foreign.grids import Grid, Line, numbered, tables_in
from printkit.reading.foreign.html import html_tables
from printkit.reading.foreign.rolls import die_in

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_MARKUP = {"strong": "**", "em": "*"}
_RULE = re.compile(r"\s*\+(?:[-=:]+\+)+\s*")


def _without_obsidian(text: str) -> str:
    """Every line keeps its number."""
    text = re.sub(
        r"\A---\n.*?\n---\n", lambda found: "\n" * found[0].count("\n"), text, flags=re.DOTALL
    )
    text = re.sub(
        r"!?\[\[(?:[^\]|\n]{0,200}\|)?([^\]\n]{0,200})\]\]",
        lambda found: found[1].partition("#^")[0],
        text,
    )
    return re.sub(r"(?m)(?:^|(?<=[ |]))\^[\w-]+(?=[ |]*$)", "", text)


def _without_wrappers(text: str) -> str:
    """CommonMark would take a heading or table right under such a line as more HTML."""
    text = re.sub(r"(?im)^ *(?:<details[^<>\n]*>)?<summary>([^<>\n]*)</summary> *$", r"# \1", text)
    return re.sub(
        r"(?im)^ *(?:</?(?!table|t[rdh]|tbody|pre|script|style)[a-z][^<>\n]*> *)+$", "", text
    )


def _as_pipe_tables(lines: list[str]) -> list[str]:
    """A grid table's rows run over several lines, between rules."""
    lines, index = lines.copy(), 0
    while index < len(lines):
        start = index
        index += 1
        if not _RULE.fullmatch(lines[start]):
            continue
        rows: list[list[list[str]]] = [[]]
        while index < len(lines) and lines[index].lstrip()[:1] in ("|", "+"):
            if _RULE.fullmatch(lines[index]):
                rows.append([])
            else:
                rows[-1].append(
                    [cell.strip() for cell in lines[index].strip().strip("|").split("|")]
                )
            index += 1
        rows = [row for row in rows if row]
        if len(rows) <= 2:  # no rules between the body's rows
            rows = [[part] for row in rows for part in row]
        made = [
            "|"
            + "|".join(" ".join(p[n] for p in row if n < len(p)) for n in range(max(map(len, row))))
            + "|"
            for row in rows
        ]
        made[1:1] = ["|" + "-|" * (made[0].count("|") - 1)] if made else []
        lines[start:index] = ["", *made, *[""] * (index - start - len(made) - 1)]
    return lines


def _words(token: Token) -> str:
    parts = []
    for child in token.children or ():
        if child.type in ("text", "code_inline", "image"):
            parts.append(child.content.replace("*", "\\*"))
        elif child.type == "html_inline":
            parts.append(" " if re.match(r"</?(?:br|p|li)\b", child.content) else "")
        else:
            parts.append(" " if child.type.endswith("break") else _MARKUP.get(child.tag, ""))
    return " ".join("".join(parts).split())


def _title(text: str) -> str:
    return re.sub(r"(?<!\\)\*", "", text).strip(" :")


def _inside(tokens: Sequence[Token], start: int) -> Sequence[Token]:
    end = next(n for n in range(start + 1, len(tokens)) if tokens[n].level == tokens[start].level)
    return tokens[start + 1 : end]


def _table_lines(tokens: Sequence[Token], source: list[str], file: str) -> Iterator[Line]:
    for index, token in enumerate(tokens):
        if token.type == "tr_open" and token.map:
            cells = [_words(one) for one in _inside(tokens, index) if one.type == "inline"]
            # The parser drops any cell beyond the header's.
            typed = re.split(
                r"(?<!\\)\|", source[token.map[0]].lstrip("> ").strip().removeprefix("|")
            )
            cells[-1] = " | ".join(filter(None, [cells[-1], *map(as_text, typed[len(cells) :])]))
            yield Line(tuple(cells), Place(file, token.map[0] + 1, 1))


def _unruled_lines(source: list[str], span: Sequence[int], file: str) -> list[Line]:
    """A pipe table whose rule is missing or miscounted, which Markdown takes for a paragraph."""
    rows = {n: source[n].strip() for n in range(*span) if not re.fullmatch(r"[-:| ]*", source[n])}
    if len(rows) < 3 or not all(row.startswith("|") for row in rows.values()):
        return []
    split = {n: re.split(r"(?<!\\)\|", row[1:]) for n, row in rows.items()}
    return [
        Line(tuple(_words(_PARSER.parseInline(cell)[0]) for cell in cells), Place(file, n + 1, 1))
        for n, cells in split.items()
    ]


def _list_lines(tokens: Sequence[Token], level: int, file: str) -> Iterator[Line]:
    for index, token in enumerate(tokens):
        if token.type == "list_item_open" and token.level == level + 1 and token.map:
            words = (_words(one) for one in _inside(tokens, index) if one.type == "inline")
            yield Line(("\n".join(words),), Place(file, token.map[0] + 1, 1))


def _grids(text: str, file: str) -> Iterator[tuple[Grid, str]]:
    """Each table and list, with which of the two it is."""
    source = _as_pipe_tables(_without_wrappers(_without_obsidian(text)).split("\n"))
    tokens = _PARSER.parse("\n".join(source))
    in_html = sorted(html_tables(text, file), key=lambda grid: grid.lines[0].place.line or 0)
    heading = caption = prose = ""
    list_ends = 0
    for index, token in enumerate(tokens):
        if not token.map:
            continue
        title = caption or heading
        around = Grid((), title, die_in(caption) or die_in(heading), die_in(prose))
        while (
            in_html and (in_html[0].lines[0].place.line or 0) <= token.map[1] and not token.nesting
        ):
            own = in_html.pop(0)
            yield replace(around, lines=own.lines, title=own.title or title), "table"
        if token.type == "heading_open":
            heading, caption, prose = _title(_words(tokens[index + 1])), "", ""
        elif token.type == "paragraph_open" and (lines := _unruled_lines(source, token.map, file)):
            yield replace(around, lines=lines), "table"
            caption = prose = ""
        elif token.type == "paragraph_open" and token.map[0] >= list_ends:
            prose = _words(tokens[index + 1])
            is_caption = re.fullmatch(r"\*\*[^*]{1,80}\*\*:?", prose)
            # "Table: X" under the heading X says nothing more.
            caption = (
                _title(prose)
                if is_caption and not (heading and _title(prose).endswith(heading))
                else ""
            )
        elif token.type == "table_open":
            yield (
                replace(around, lines=list(_table_lines(_inside(tokens, index), source, file))),
                "table",
            )
            caption = prose = ""
        elif token.type.endswith("_list_open") and token.map[0] >= list_ends:
            list_ends = token.map[1]
            items = list(_list_lines(_inside(tokens, index), token.level, file))
            named = around.named
            if around.hinted and len(around.hinted.totals()) == len(items):
                named = around.hinted
            certain = bool(named) and token.tag == "ol"
            # Prose mentions dice for many reasons, so a bulleted list needs one in its heading.
            named = named if token.tag == "ol" else around.named
            lines = list(numbered(items))
            yield (
                replace(around, lines=lines, named=named, certain=certain, headless=True),
                token.tag,
            )
            caption = prose = ""
    yield from ((grid, "table") for grid in in_html)


def markdown_tables(text: str, file: str, problems: Problems) -> list[Found]:
    grids = list(_grids(text, file))
    found: list[Found] = []
    skipped = []
    for grid, kind in grids:
        own = tables_in(replace(grid, certain=grid.certain or len(grids) == 1), problems)
        found += own
        skipped += (
            [grid.lines[0].place.line or 1] if not own and kind != "ul" and grid.lines else []
        )
    if skipped:
        what = f"the tables and lists on lines {listed(skipped)} name no die, and are left out"
        problems.warn(Place(file, skipped[0], 1), what, "to use one, put its die in its heading")
    return found
