"""Links, in Markdown's form and in Obsidian's."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from printkit.source.nodes import Items, Node, Scalar
from printkit.text.links import (
    WIKI,
    folded,
    is_inner,
    is_on_the_web,
    link_in_a_line,
    note_and_heading,
    wiki_words,
)

ADDRESS = (
    r"""\( *(?:<(?P<angled>[^<>]*)>|(?P<bare>(?:[^()]|\([^()]*\))*?))(?: +["'][^"]*["'])? *\)"""
)
_LINK = re.compile(rf"!?{WIKI}|(?<![!\\])\[(?P<words>(?:[^\[\]]|\[[^\[\]]*\])*)\]{ADDRESS}")
_PROSE_KEYS = ("intro", "text", "secret", "treasure")
_ROWS = "rows"


class InnerLink(NamedTuple):
    """`names` are what it may lead to, the most exact first."""

    words: str
    names: tuple[str, ...]
    is_bold: bool


def address_in(match: re.Match[str]) -> str:
    return unquote(match["angled"] or match["bare"] or "")


def _words(match: re.Match[str]) -> str:
    return match["words"] if match["note"] is None else wiki_words(match)


def links_in(text: str) -> Iterator[InnerLink]:
    """Those that stay inside the adventure."""
    for match in _LINK.finditer(text):
        if match["note"] or not is_on_the_web(address_in(match)):
            names = (*reversed(note_and_heading(match["note"] or address_in(match))), _words(match))
            is_bold = text.endswith("**", 0, match.start()) and text.startswith("**", match.end())
            yield InnerLink(_words(match), names, is_bold)


def without_links(text: str) -> str:
    return _LINK.sub("", text)


def as_words(text: str) -> str:
    return _LINK.sub(_words, text)


def without_links_to_files(text: str) -> str:
    """A reader has no use for the path of a file that lay beside the notes."""

    def kept(match: re.Match[str]) -> str:
        address = address_in(match)
        if match["note"] or is_on_the_web(address):
            return match[0]
        if not (is_inner(address) and note_and_heading(address)):
            return _words(match)
        return _markdown_link(match["words"], address) if " " in address else match[0]

    return _LINK.sub(kept, text)


def _markdown_link(words: str, address: str) -> str:
    return f"[{words}](<{re.sub('[<>|]', ' ', address)}>)"


def redirected(node: Node, titles: Mapping[str, str], key: str = "") -> Node:
    """A file's name and its aliases are gone from the dungeon, so links to them take its title."""
    if isinstance(node, Items):
        return replace(node, items=tuple(redirected(one, titles, key) for one in node.items))
    if not isinstance(node, Scalar):
        pairs = (
            (name, redirected(one, titles, key if key == _ROWS else name.text))
            for name, one in node.pairs
        )
        return replace(node, pairs=tuple(pairs))

    def renamed(match: re.Match[str]) -> str:
        address = match["note"] or address_in(match)
        names = note_and_heading(address) if is_inner(address) else []
        known = [titles.get(folded(name), name) for name in names]
        if known == names:
            return match[0]
        if key == _ROWS:
            return link_in_a_line("#".join(known), _words(match))
        return _markdown_link(_words(match), "#".join(known))

    has_links = key in (*_PROSE_KEYS, _ROWS)
    return replace(node, text=_LINK.sub(renamed, node.text)) if has_links else node
