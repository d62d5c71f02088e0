"""Stats as Markdown has them: in a line, or in a table."""

import re
from functools import lru_cache

from printkit.importers.adventure.sections import plain_title
from printkit.text.stats import has_labels, opens_with_label, opens_with_stats, reads_as_stats


def bare(line: str) -> str:
    """Without its bullet, quotation mark, links or emphasis."""
    return plain_title(re.sub(r"^[>\s]*(?:[-*+] +)?", "", line).rstrip("\\ "))


@lru_cache(maxsize=4096)
def is_stats(line: str) -> bool:
    # Most lines have no label, and are spared the cost of parsing.
    return has_labels(re.sub(r"[*_`]", "", line)) and reads_as_stats(bare(line))


def starts_with_stats(line: str) -> bool:
    return is_stats(line) and opens_with_stats(bare(line))


def starts_with_label(line: str) -> bool:
    return opens_with_label(bare(line))


def table_stats(rows: list[str]) -> str:
    """A table of stats on one line: labels beside their numbers, or over them."""
    cells = [[bare(cell) for cell in row.strip("> ").strip("|").split("|")] for row in rows]
    head, _, *body = cells
    is_over = len(body) == 1 and not any(cell[:1].isdigit() for cell in head)
    if is_over:
        pairs = list(zip(head, body[0], strict=False))
    else:
        pairs = [pair for row in (head, *body) for pair in zip(row[::2], row[1::2], strict=False)]
    line = ", ".join(" ".join(pair).strip() for pair in pairs if any(pair))
    is_whole = is_over or all(len(row) % 2 == 0 for row in cells)
    return line if is_whole and is_stats(line) else ""
