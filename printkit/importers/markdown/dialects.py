"""Obsidian's, Homebrewery's and Pandoc's additions, rewritten as plain Markdown line for line."""

import re
from collections.abc import Sequence
from itertools import groupby, zip_longest

from printkit.importers.secrets import TextLine
from printkit.text.links import WIKI, is_a_name, wiki_words

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_ROLLER = re.compile(r"`dice(?:[-+]|-mod)?: *([^`\n]*)`(?: \(`[^`\n]*`\))?")
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\]|\n]{0,200}\|)?([^\]\n]{0,200})\]\]")
_HIGHLIGHT = re.compile(r"(?<![=\w])==(?=[^\s=+:])([^=\n|]+)==")
BLOCK_ID = re.compile(r"(?m)(?:^|(?<=[ |]))\^([\w-]+)(?=[ |]*$)")
TABLE_LINK = re.compile("\ue000([\\w-]+)\ue000")
"""Stands for the title of the table with this block id, until all titles are known."""
FOOTNOTE_TEXT = re.compile(r"(?m)^\[\^([\w-]+)\]: *(.*)$")

_IS_HOMEBREWERY = re.compile(r"(?m)^ *(?:\}\}|\\page|\\column) *$|\{\{[\w-]+(?:[:,]| [^{}\n]+\}\})")
BREW_STYLES = r"""(?:"[^"\n]*"|[^\s{}"])*+"""
_BREW_SPAN = re.compile(rf"\{{\{{{BREW_STYLES} *([^{{}}\n]*)\}}\}}")
_BREW_LAYOUT = re.compile(rf"(?m)^ *(?:\{{\{{{BREW_STYLES}|\}}\}}|\\page\w*|\\column\w*|:+) *$")
_BREW_INJECTION = re.compile(r"\{[\w-]+:[^\s{}]+\}")
DEEPEST_SPAN = 3

_HTML_HEADING = re.compile(
    r"(?im)^[ \t]*(?:<details[^<>\n]*>)?<(summary|h[1-6])\b[^<>\n]*>(.*)</\1> *$"
)
_WRAPPER = re.compile(r"(?im)^ *(?:</?(?!table|t[rdh]|tbody|pre|script|style)[a-z][^<>\n]*> *)+$")
_GRID_RULE = re.compile(r"\s*\+(?:[-=:]+\+)+\s*")


def plain_markdown(lines: Sequence[TextLine], keep_links: bool = False) -> list[TextLine]:
    text = "\n".join(line.text for line in lines)
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    text = FOOTNOTE_TEXT.sub("", text)
    text = _without_obsidian(text, keep_links)
    if _IS_HOMEBREWERY.search(text):
        text = _without_homebrewery(text)
    # CommonMark would take a heading or table right under an HTML tag as more HTML.
    text = _WRAPPER.sub("", _HTML_HEADING.sub(r"# \2", text))
    texts = _without_grid_tables(text.split("\n"))
    return [TextLine(text, line.place) for text, line in zip(texts, lines, strict=True)]


def _roller(match: re.Match[str]) -> str:
    """What the Dice Roller plugin would roll: dice, another note, or a table in a note."""
    if block := re.search(r"\^([\w-]+)", match[1]):
        return f"\ue000{block[1]}\ue000"
    return match[1] if "[[" in match[1] else re.split(r"\\?\|", match[1])[0]


def _wiki_link(match: re.Match[str]) -> str:
    note, _, block = match[1].partition("#^")
    return f"\ue000{block}\ue000" if re.fullmatch(r"[\w-]+", block) else note


def _as_markdown_link(link: re.Match[str]) -> str:
    if not is_a_name(link["note"]) or re.search(r"#\^|[<>]", link["note"]):
        return link[0]
    return f"[{wiki_words(link)}](<{link['note']}>)"


def _without_obsidian(text: str, keep_links: bool) -> str:
    text = _ROLLER.sub(_roller, text)
    if keep_links:
        text = re.sub(f"(?<!!){WIKI}", _as_markdown_link, text)
    text = _WIKI_LINK.sub(_wiki_link, text)
    text = _HIGHLIGHT.sub(r"\1", text)
    return BLOCK_ID.sub("", text)


def _without_homebrewery(text: str) -> str:
    for _ in range(DEEPEST_SPAN):
        text = _BREW_SPAN.sub(r"\1", text)
    text = _BREW_INJECTION.sub("", _BREW_LAYOUT.sub("", text))
    return re.sub(r":?(\**) *:: +", r"\1: ", text)


def _without_grid_tables(lines: Sequence[str]) -> list[str]:
    plain = []
    for _, group in groupby(lines, lambda line: line.lstrip().startswith(("|", "+"))):
        run = list(group)
        plain += _as_pipe_table(run) if _GRID_RULE.fullmatch(run[0]) else run
    return plain


def _as_pipe_table(lines: Sequence[str]) -> list[str]:
    """A grid table's rows run over several lines, between rules."""
    runs = groupby(lines, lambda line: bool(_GRID_RULE.fullmatch(line)))
    rows = [list(run) for is_rule, run in runs if not is_rule]
    if len(rows) <= 2:  # no rules between the body's rows
        rows = [[line] for row in rows for line in row]
    table = [""]
    for row in rows:
        pieces = [line.strip().strip("|").split("|") for line in row]
        cells = [" ".join(map(str.strip, cell)) for cell in zip_longest(*pieces, fillvalue="")]
        table.append(f"|{'|'.join(cells)}|")
        if len(table) == 2 and len(rows) + 2 <= len(lines):
            table.append("|" + "-|" * len(cells))
    return table + [""] * (len(lines) - len(table))
