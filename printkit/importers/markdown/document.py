"""A Markdown file as a run of blocks, and the words and cells in them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.importers.grid import GridRow
from printkit.importers.rolls import range_in
from printkit.importers.secrets import TextLine
from printkit.text.links import link_in_a_line

Block = SyntaxTreeNode

_BLOCKS = MarkdownIt("commonmark").enable("table").disable("inline")
_INLINE = MarkdownIt("commonmark").enable("strikethrough")
_MARKUP = {"strong": "**", "em": "*"}
_CELL_WALL = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[-:| ]*")
_FENCE = ("```", "~~~")


class MarkdownFile:
    def __init__(self, lines: Sequence[TextLine], keep_links: bool = False) -> None:
        self._lines, self._keep_links = lines, keep_links
        self._link_targets: dict[str, Any] = {}
        tokens = _BLOCKS.parse("\n".join(line.text for line in lines), self._link_targets)
        self.blocks = list(_flattened(SyntaxTreeNode(tokens)))

    def words(self, markdown: str) -> str:
        """On one line, keeping only bold and italics."""
        return " ".join("".join(map(_piece, self._tokens(markdown))).split())

    def entry(self, markdown: str) -> str:
        """A row's words, with its links if those are kept. A roll stays a bare number."""
        words = self.words(markdown)
        if not self._keep_links or range_in(words):
            return words
        return " ".join("".join(_pieces_with_links(self._tokens(markdown))).split())

    def _tokens(self, markdown: str) -> list[Token]:
        return _INLINE.parseInline(markdown, self._link_targets)[0].children or []

    def text(self, block: Block) -> str:
        """A line for each paragraph in it."""
        paragraphs = (node for node in block.walk() if node.type == "inline")
        read = self.entry if block.type == "list_item" else self.words
        return "\n".join(read(node.content) for node in paragraphs)

    def source(self, block: Block) -> list[TextLine]:
        """Its lines as they were typed, but for indents, quotation marks and fences."""
        start, end = block.map or (0, 0)
        lines = (
            TextLine(text.lstrip("> \t").rstrip(), place) for text, place in self._lines[start:end]
        )
        return [line for line in lines if not line.text.startswith(_FENCE)]

    def pipe_rows(self, block: Block) -> list[GridRow]:
        """A table's rows, even if its rule is missing or miscounted, or it is indented as code."""
        lines = [line for line in self.source(block) if not _RULE.fullmatch(line.text)]
        if block.type != "table" and not all(line.text.startswith("|") for line in lines):
            return []
        width = len(block.children[0].children[0].children) if block.type == "table" else None
        rows: list[GridRow] = []
        for text, place in lines:
            typed = _CELL_WALL.split(text.removeprefix("|"))
            read = self.words if width and not rows else self.entry  # a header may be a title
            cells = [read(cell.replace("\\|", "|")) for cell in typed]
            if width:
                cells[width - 1 :] = [" | ".join(filter(None, cells[width - 1 :]))]
            rows.append(GridRow(_unspanned(cells, rows[-1].cells if rows else ()), place))
        return rows


def _flattened(parent: Block) -> Iterator[Block]:
    for block in parent.children:
        if block.type == "blockquote":
            yield from _flattened(block)
            continue
        yield block
        if block.type.endswith("_list"):
            yield from (inner for inner in block.walk() if inner.type == "table")


def _piece(token: Token) -> str:
    if token.type in ("text", "text_special", "code_inline", "image"):
        return token.content.replace("*", "\\*")
    if token.type == "html_inline":
        return " " if re.match(r"</?(?:br|p|li)\b", token.content) else ""
    return " " if token.type.endswith("break") else _MARKUP.get(token.tag, "")


def _pieces_with_links(tokens: Sequence[Token]) -> list[str]:
    """Links and struck words too, as a dungeon file's cell has them."""
    pieces: list[str] = []
    address, start = "", 0
    for token in tokens:
        if token.type == "link_open":
            address, start = unquote(str(token.attrs["href"])), len(pieces)
        elif token.type == "link_close":
            pieces[start:] = [link_in_a_line(address, "".join(pieces[start:]))]
        else:
            pieces.append("~~" if token.tag == "s" else _piece(token))
    return pieces


def _unspanned(cells: Sequence[str], above: Sequence[str]) -> tuple[str, ...]:
    """In Homebrewery and MultiMarkdown, a closing ^ merges a cell with the one above."""
    own = []
    for index, cell in enumerate(cells):
        is_merged = cell in ("^", "^^") and 0 < index < len(above)
        own.append(above[index] if is_merged else re.sub(r"(?:^| )\^\^?$", "", cell))
    return tuple(own)
