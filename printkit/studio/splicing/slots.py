"""Where each entry of a list or a group stands in the text, with the comments that are its own."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from printkit.source.nodes import Extent, Items, Node, Pairs, Scalar
from printkit.source.tidying import is_json

Entry = tuple[Scalar | None, Node]
"""A pair, or an item, which has no key."""

_COMMENT = re.compile(r"(?:#|//).*")
_COMMENT_BELOW = re.compile(r"(?:\n[ \t]*)*\n([ \t]*)#.*")
_DASH = re.compile(r"(?:\s|#.*|[&!]\S+)*+(?=-)")
_BRACKET = re.compile(r"(?:[&!]\S+\s+)*[\[{]")
_COMMENT_LINES_AT_END = re.compile(r"(?m)(?:^[ \t]*#.*\n)*\Z")


def entries(node: Node) -> list[Entry]:
    if isinstance(node, Items):
        return [(None, item) for item in node.items]
    return list(node.as_typed) if isinstance(node, Pairs) else []


def extent_of(node: Node) -> Extent:
    assert node.extent is not None
    return node.extent


@dataclass(eq=False)
class EntrySlot:
    """It runs from its dash or key to the end of its last line; in brackets, of its value."""

    key: Scalar | None
    value: Node
    start: int
    end: int
    in_brackets: bool
    gap: str = ""
    """Whole lines before it, as far as the last blank one."""
    loose: list[int] = field(default_factory=list)
    """The comments in the gap. Each comment is known by where it starts."""
    above: list[int] = field(default_factory=list)
    after: list[int] = field(default_factory=list)
    """In brackets, the comment at the end of its line, and any below the last entry."""


class TextLayout:
    def __init__(self, text: str, root: Node) -> None:
        """The text ends in a line break, and has no other kind than a line feed."""
        self.text, self.root, self.is_json = text, root, is_json(text)
        self.nodes: dict[Extent, Node] = {}
        self.slots: dict[Extent, EntrySlot] = {}
        """By the extent of a pair's key, or of an item."""
        self.slots_in: dict[Extent, list[EntrySlot]] = {}
        self.comments: dict[int, str] = {}
        if root.extent:
            self._find_comments(self._values(root))
        self._comment_starts = list(self.comments)
        for node in self.nodes.values():
            if not self.is_alias(node) and entries(node):
                self._lay_out(node)

    def source(self, node: Node) -> str:
        start, end = extent_of(node)
        return self.text[start:end]

    def is_kept(self, node: Node) -> bool:
        return node.extent is not None and self.nodes.get(node.extent) is node

    def is_alias(self, node: Node) -> bool:
        return node.extent is not None and self.text.startswith("*", node.extent.start)

    def opening(self, node: Node) -> int | None:
        """Just after its bracket, if it has one."""
        found = _BRACKET.match(self.text, *extent_of(node))
        return found.end() if found and not isinstance(node, Scalar) else None

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return self.text.index("\n", offset)

    def indent_at(self, offset: int) -> str:
        """What lines something up below it, in a file indented with spaces or with tabs."""
        return re.sub(r"[^\t]", " ", self.text[self.line_start(offset) : offset])

    def comments_in(self, start: int, end: int) -> list[int]:
        starts = self._comment_starts
        return starts[bisect_left(starts, start) : bisect_left(starts, end)]

    def left_behind(self, slot: EntrySlot) -> list[int]:
        """A removed item takes its own comments along. A field that is cleared does not."""
        is_field = slot.key and isinstance(slot.value, Scalar)
        return slot.above + (self.comments_in(slot.start, slot.end) if is_field else [])

    def _values(self, node: Node) -> list[Extent]:
        """The stretches in which a # starts no comment."""
        start, end = extent = extent_of(node)
        self.nodes[extent] = node
        if isinstance(node, Scalar) and node.is_block and not self.is_alias(node):
            return [Extent(min(self.line_end(start), end), end)]
        if isinstance(node, Scalar) or self.is_alias(node):
            return [extent]
        parts = (part for entry in entries(node) for part in entry if part)
        return [one for part in parts for one in self._values(part)]

    def _find_comments(self, values: list[Extent]) -> None:
        reached = 0
        for start, end in (*values, (len(self.text), 0)):
            for found in _COMMENT.finditer(self.text, reached, start):
                self.comments[found.start()] = found[0]
            reached = end

    def _lay_out(self, node: Node) -> None:
        opening = self.opening(node)
        if opening is not None:
            slots = self._in_brackets(node, opening)
        elif isinstance(node, Pairs) and node.braces:
            return  # as in [a: b]
        else:
            slots = self._in_lines(node)
        self.slots_in[extent_of(node)] = slots
        self.slots |= {extent_of(slot.key or slot.value): slot for slot in slots}

    def _in_brackets(self, node: Node, reached: int) -> list[EntrySlot]:
        slots: list[EntrySlot] = []
        for key, value in entries(node):
            slot = EntrySlot(key, value, extent_of(key or value).start, extent_of(value).end, True)
            slot.above = self.comments_in(reached, slot.start)
            if slots and slot.above and slot.above[0] < self.line_end(reached):
                slots[-1].after.append(slot.above.pop(0))
            slots.append(slot)
            reached = slot.end
        slots[-1].after = self.comments_in(reached, extent_of(node).end)
        return slots

    def _in_lines(self, node: Node) -> list[EntrySlot]:
        slots: list[EntrySlot] = []
        for key, value in entries(node):
            reached = slots[-1].end if slots else extent_of(node).start
            dash = None if key else _DASH.match(self.text, reached)
            start = dash.end() if dash else extent_of(key or value).start
            slot = EntrySlot(key, value, start, self._end(start, value), False)
            top = self.line_start(start)
            if slots:
                between = self.text[reached + 1 : top]
                slot.gap = _COMMENT_LINES_AT_END.sub("", between)
                slot.loose = self.comments_in(reached, reached + 1 + len(slot.gap))
                slot.above = self.comments_in(reached + 1 + len(slot.gap), top)
            elif node is not self.root and not self.text[top:start].strip():
                slot.above = self._directly_above(top)
            slots.append(slot)
        return slots

    def _directly_above(self, top: int) -> list[int]:
        above: list[int] = []
        while top and (found := self.comments_in(self.line_start(top - 1), top)):
            top = self.line_start(top - 1)
            if self.text[top : found[0]].strip():
                break
            above.insert(0, found[0])
        return above

    def _end(self, start: int, value: Node) -> int:
        """Comments below it are its own, if they stand further in than it does."""
        typed = self.text[start : extent_of(value).end]
        end = self.line_end(start + len(typed.rstrip("\n")))
        depth = start - self.line_start(start)
        while (below := _COMMENT_BELOW.match(self.text, end)) and len(below[1]) > depth:
            end = below.end()
        return end
