"""The HTML that people put in Markdown, as the Markdown that means the same."""

import html
import re
from collections.abc import Iterator, Sequence

from printkit.importers.html import html_tables
from printkit.importers.secrets import TextLine

_WHOLE_ELEMENT = re.compile(r"(?i)<(style|script|table)\b")
_ATTRIBUTES = r"(?:\s[^<>]*)?/?"
_PICTURE = re.compile(rf"(?i)<img{_ATTRIBUTES}>")
_HEADING = re.compile(rf"(?i)<h([1-6]){_ATTRIBUTES}>(.*?)</h\1>")
_BREAK = re.compile(r"(?i)\s*</?br\s*/?>\s*")
_BLOCKS = "div|p|center|section|article|aside|details|figure|figcaption|blockquote|[uod]l|d[td]|hr"
_STARTS_WITH_TAG = re.compile(rf"(?i)^\s+(?=</?(?:{_BLOCKS}|li|h[1-6]|img|summary)\b)")
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"</summary>(?=[^\s<])", "** "),
        (rf"</?(?:b|strong|summary){_ATTRIBUTES}>", "**"),
        (rf"<(i|em){_ATTRIBUTES}>([^<>]+)</\1>", r"*\2*"),
        (r"""<a\s[^<>]*href=["']([^"'\s]+)["'][^<>]*>([^<>]+)</a>""", r"[\2](\1)"),
        (rf"<li{_ATTRIBUTES}>", "\n- "),
        (rf"</?(?:{_BLOCKS}){_ATTRIBUTES}>", "\n"),
        (
            rf"</?(?:[aius]|em|li|span|font|small|big|su[bp]|mark|kbd|code|ins|abbr){_ATTRIBUTES}>",
            "",
        ),
    )
]
_ENTITY = re.compile(r"&(?:[a-zA-Z]+\d?|#\d+|#x[0-9a-fA-F]+);")


def without_html(lines: Sequence[TextLine]) -> list[TextLine]:
    plain = []
    for text, place in _without_whole_elements(lines):
        plain += [TextLine(part, place) for part in _untagged(text).split("\n")]
    return plain


def _without_whole_elements(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    index = 0
    while index < len(lines):
        opening = _WHOLE_ELEMENT.match(lines[index].text.lstrip())
        end = opening and _closing_line(lines, index, opening[1].lower())
        if not opening or end is None:
            yield lines[index]
            index += 1
            continue
        if opening[1].lower() == "table":
            yield from _pipe_tables(lines[index : end + 1])
        index = end + 1


def _closing_line(lines: Sequence[TextLine], start: int, tag: str) -> int | None:
    ends = (n for n in range(start, len(lines)) if f"</{tag}>" in lines[n].text.lower())
    return next(ends, None)


def _pipe_tables(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    for grid in html_tables(lines):
        first = grid.rows[0]
        yield from (TextLine(text, first.place) for text in ("", grid.title, ""))
        for row in grid.rows:
            cells = (" ".join(cell.split()).replace("|", "\\|") for cell in row.cells)
            yield TextLine(f"| {' | '.join(cells)} |", row.place)
            if row is first:
                yield TextLine("|" + "---|" * len(row.cells), row.place)
    yield lines[-1]._replace(text="")


def _untagged(text: str) -> str:
    if "<" in text:
        is_one_line = text.lstrip("> ").startswith(("|", "#"))
        text = _STARTS_WITH_TAG.sub("", text)
        text = _HEADING.sub(lambda match: f"{'#' * int(match[1])} {match[2]}", text)
        text = _PICTURE.sub(_picture, text)
        for pattern, replacement in _REWRITES:
            text = pattern.sub(replacement, text)
        text = _BREAK.sub("  \n", text).removesuffix("\n")
        if is_one_line:
            text = " ".join(text.split())
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text)


def _picture(tag: re.Match[str]) -> str:
    values = dict(re.findall(r"""(\w+)=["']([^"']*)""", tag[0]))
    width = f"{{width={values['width']}}}" if "width" in values else ""
    return f"![{values.get('alt', '')}](<{values['src']}>){width}" if values.get("src") else ""
