"""Switching a procedure on and off in the text. Its settings are kept as comments meanwhile."""

import re
from collections.abc import Iterator
from itertools import takewhile

from printkit.problems import Mistake
from printkit.procedures.registry import PROCEDURES, dungeon_form
from printkit.source.nodes import Scalar
from printkit.studio.longform.parts import Plain
from printkit.studio.splicing.document import Document
from printkit.studio.splicing.operations import set_value
from printkit.studio.splicing.slots import EntrySlot, TextLayout, extent_of

# An editor may trim the space from a line that holds nothing else.
_OFF = re.compile(r"#off(?: |$)")
_PLAIN_COMMENT = re.compile("# ")
_IMPLIED = {procedure.key for procedure in PROCEDURES if procedure.implied}


def switched(document: Document, key: str, on: bool) -> Document:
    now = document.dungeon.child(key)
    if on and now and now.value != "no":
        return document
    if on:
        restored = (document.read_back(text) for text in _uncommented(document, key))
        for after in filter(None, restored):
            has_settings = isinstance(after.dungeon.get(key).value, dict | list)
            if has_settings and _all_but(key, after) == _all_but(key, document):
                return after
    elif now and now.key and not isinstance(now.node, Scalar):
        after_ = document.read_back(_commented_out(document.layout(), now.key, key in _IMPLIED))
        if not after_ or _all_but(key, after_) != _all_but(key, document):
            raise document.unsafe()
        return after_
    set_value(document.dungeon, (key,), {} if on else "no")
    return document.with_its_changes()


def _all_but(key: str, document: Document) -> Plain:
    return {name: one.plain() for name, one in document.dungeon.fields.items() if name != key}


def _slot(layout: TextLayout, key: Scalar) -> EntrySlot:
    slot = layout.slots[extent_of(key)]
    if slot.in_brackets:
        what = "a JSON file has nowhere to keep these settings while they are off"
        raise Mistake(what, "clear them first, if you can do without them")
    return slot


def _commented_out(layout: TextLayout, key: Scalar, is_implied: bool) -> str:
    """An implied procedure would stay on without its key, so it is given a no."""
    slot = _slot(layout, key)
    top = layout.line_start(slot.start)
    lines = [f"#off {line}" if line else "#off" for line in layout.text[top : slot.end].split("\n")]
    if is_implied:
        lines.append(f"{layout.indent_at(slot.start)}{layout.source(key)}: no")
    return layout.text[:top] + "\n".join(lines) + layout.text[slot.end :]


def _uncommented(document: Document, key: str) -> Iterator[str]:
    """Texts with its settings brought back: from our own comments, or else the starter file's."""
    layout, said_no = document.layout(), document.dungeon.get(key).key
    if layout.is_json:
        return
    lines = (_without(layout, _slot(layout, said_no)) if said_no else layout.text).split("\n")
    first = next(iter(document.dungeon.fields.values()), None)
    indent = layout.indent_at(extent_of(first.key).start) if first and first.key else ""
    for mark in (_OFF, _PLAIN_COMMENT):
        bare = [line[found.end() :] if (found := mark.match(line)) else None for line in lines]
        for start, line in enumerate(bare):
            if line and _key_of(line, indent) == key:
                below = _settings(bare[start + 1 :], indent, mark is _OFF)
                yield "\n".join([*lines[:start], line, *below, *lines[start + 1 + len(below) :]])


def _settings(lines: list[str | None], indent: str, are_ours: bool) -> list[str]:
    def goes_on(line: str | None) -> bool:
        if line is None:
            return False
        return not _key_of(line, indent) if are_ours else line.startswith(f"{indent} ")

    return [line or "" for line in takewhile(goes_on, lines)]


def _key_of(line: str, indent: str) -> str | None:
    """The key of the dungeon that the line starts with."""
    found = re.match(rf"""{indent}["']?(\w[\w -]*)["']? *:""", line)
    return dungeon_form().field_for(found[1]) if found else None


def _without(layout: TextLayout, slot: EntrySlot) -> str:
    """Only its comments stay."""
    indent = layout.indent_at(slot.start)
    comments = (layout.comments[one] for one in layout.comments_in(slot.start, slot.end))
    kept = "".join(f"{indent}{comment}\n" for comment in comments)
    return layout.text[: layout.line_start(slot.start)] + kept + layout.text[slot.end + 1 :]
