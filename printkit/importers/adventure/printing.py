"""Lines of an adventure as the Markdown of one value, fit for print."""

import re
from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.importers.adventure.links import without_links_to_files
from printkit.importers.adventure.markup import stretches
from printkit.importers.adventure.mermaid import in_words
from printkit.importers.adventure.pictures import PictureFinder
from printkit.importers.adventure.sections import blocks_of, span
from printkit.importers.secrets import TextLine
from printkit.source.nodes import Scalar
from printkit.text.links import with_bars_escaped

_CELL_WALL = re.compile(r"(?<!\\)\|")
_STARTS_WITH_AN_AMOUNT = re.compile(r"[>\s]*- +[dD]?\d")
_STARTS_WITH_A_LABEL = re.compile(r"[>\s]*\**[A-ZÀ-ÞА-Я]\w*(?: \w+)?\**:\** ")
_RULE = re.compile(r" *(?:[-_*] *){3,}")


def printed(lines: Sequence[TextLine], pictures: PictureFinder) -> Scalar | None:
    own: list[TextLine] = []
    for language, run in stretches(lines):
        if language is None:
            mended = (_for_print(line, pictures) for line in run)
            own += _as_markdown_shows_them(_without_gaps(list(mended)))
        else:
            own += in_words(run) if language == "mermaid" else run
    filled = [
        n for n, line in enumerate(own) if line.text.strip() and not _RULE.fullmatch(line.text)
    ]
    if not filled:
        return None
    own = own[filled[0] : filled[-1] + 1]
    return Scalar("\n".join(line.text for line in own).rstrip("\\ "), own[0].place)


def _for_print(line: TextLine, pictures: PictureFinder) -> TextLine:
    text = with_bars_escaped(without_links_to_files(pictures.mended(line)))
    return line._replace(text=text if text.strip() else "")


def _without_gaps(lines: Sequence[TextLine]) -> list[TextLine]:
    """One blank line where there were several, and no line break before it."""
    kept: list[TextLine] = []
    for line in lines:
        if line.text or not kept:
            kept.append(line)
        elif kept[-1].text:
            kept[-1:] = [kept[-1]._replace(text=kept[-1].text.rstrip("\\ ")), line]
    return kept


def _cells(row: str) -> int:
    return len(_CELL_WALL.split(row.lstrip("> ").strip().removeprefix("|").rstrip("| ")))


def _as_markdown_shows_them(lines: list[TextLine]) -> list[TextLine]:
    """A dungeon file's text doubts some lists and tables that are plain in a Markdown file."""
    texts = [line.text for line in lines]
    for block in (inner for outer in blocks_of(lines) for inner in outer.walk()):
        if block.type == "table":
            _widen_header(block, texts)
        elif block.type == "bullet_list":
            _star_bullets(block, texts)
        elif block.type == "ordered_list":
            _count_items(block, texts)
        elif block.type == "paragraph":
            _break_before_labels(block, texts)
    return [line._replace(text=text) for line, text in zip(lines, texts, strict=True)]


def _break_before_labels(paragraph: SyntaxTreeNode, texts: list[str]) -> None:
    """Lines such as `Light: none` and `Smell: tar` would run together."""
    for index in span(paragraph)[1:]:
        is_broken = texts[index - 1].endswith(("\\", "  "))
        if _STARTS_WITH_A_LABEL.match(texts[index]) and not is_broken:
            texts[index - 1] = texts[index - 1].rstrip() + "\\"


def _widen_header(table: SyntaxTreeNode, texts: list[str]) -> None:
    """Any cell beyond the header's would be dropped."""
    head, rule, *body = span(table)
    spare = max((_cells(texts[row]) for row in body), default=0) - _cells(texts[rule])
    if spare > 0:
        texts[head] = texts[head].rstrip().removesuffix("|") + "|" + " |" * spare
        texts[rule] = texts[rule].rstrip().removesuffix("|") + "|" + "---|" * spare


def _star_bullets(bullets: SyntaxTreeNode, texts: list[str]) -> None:
    """So that the dash of "- 2 HP" is not taken for a minus."""
    starts = [span(item).start for item in bullets.children]
    if all(_STARTS_WITH_AN_AMOUNT.match(texts[start]) for start in starts):
        for start in starts:
            texts[start] = texts[start].replace("-", "*", 1)


def _count_items(numbered: SyntaxTreeNode, texts: list[str]) -> None:
    if all(item.info == "1" for item in numbered.children):
        for number, item in enumerate(numbered.children, 1):
            start = span(item).start
            texts[start] = texts[start].replace("1", str(number), 1)
