"""Changed nodes as they stand on a line, or between brackets, as all of JSON does."""

import re

from printkit.source.nodes import Items, Node, Scalar
from printkit.studio.splicing import habits
from printkit.studio.splicing.claims import Claims
from printkit.studio.splicing.slots import Entry, EntrySlot, entries, extent_of

_FIRST_INDENT = re.compile(r"\n([ \t]+)\S")


class Brackets:
    def __init__(self, claims: Claims) -> None:
        self._claims, self._layout, self._text = claims, claims.layout, claims.layout.text
        found = _FIRST_INDENT.search(self._text) if self._layout.is_json else None
        self._step = found[1] if found else habits.STEP

    def key(self, key: Scalar) -> str:
        if self._layout.is_json and not self._layout.is_kept(key):
            return habits.as_json(key.text, is_key=True)
        return self.scalar(key)

    def scalar(self, node: Scalar, in_brackets: bool = True) -> str:
        source = self._layout.source(node) if self._layout.is_kept(node) else ""
        if source.startswith(tuple("\"'&*")) and "\n" not in source:
            return source
        if self._layout.is_json:
            return habits.as_json(node.text)
        return habits.as_value(node.text.rstrip("\n"), in_brackets)

    def value(self, node: Node, indent: str) -> str:
        """`indent` is that of the line on which it starts."""
        if isinstance(node, Scalar):
            return self.scalar(node)
        layout = self._layout
        if layout.is_kept(node) and (layout.is_alias(node) or layout.opening(node)):
            return layout.source(node)
        old = layout.nodes.get(node.extent) if node.extent else None
        opening = layout.opening(old) if old and type(old) is type(node) else None
        slots = layout.slots_in.get(extent_of(node), []) if opening else []
        if slots and slots == [self._claims.slot_of(entry) for entry in entries(node)]:
            return self._in_place(node, slots)
        opener, closer = "[]" if isinstance(node, Items) else "{}"
        if not entries(node):
            return opener + closer
        if opening and slots:
            opener = self._text[extent_of(node).start : opening]
            before = self._text[opening : slots[0].start]
            if "\n" in before:
                return (
                    opener + self._in_lines(node, indent, layout.indent_at(slots[0].start)) + closer
                )
        else:
            before = ""
        own = filter(None, map(self._claims.slot_of, entries(node)))
        is_spread = layout.is_json and not slots and not habits.suits_one_line(node, "exits")
        if is_spread or any(slot.above or slot.after for slot in own):
            return opener + self._in_lines(node, indent, indent + self._step) + closer
        inside = ", ".join(self._entry(entry, indent) for entry in entries(node))
        return opener + before + inside + before + closer

    def _in_place(self, node: Node, slots: list[EntrySlot]) -> str:
        reached, end = extent_of(node)
        text = ""
        for entry, slot in zip(entries(node), slots, strict=True):
            text += self._text[reached : slot.start] + self._entry(entry, self._margin(slot))
            reached = slot.end
        return text + self._text[reached:end]

    def _margin(self, slot: EntrySlot) -> str:
        line = self._text[self._layout.line_start(slot.start) : slot.start]
        return line.removesuffix(line.lstrip(" \t"))

    def _in_lines(self, node: Node, outer: str, indent: str) -> str:
        lines, own, comments = [], entries(node), self._layout.comments
        for number, entry in enumerate(own, 1):
            slot = self._claims.slot_of(entry)
            line = self._entry(entry, indent) + "," * (number < len(own))
            after = [comments[one] for one in slot.after] if slot else []
            if after and after[0].startswith("#"):
                line += f"  {after.pop(0)}"
            lines += [*(comments[one] for one in (slot.above if slot else ())), line, *after]
        return "".join(f"\n{indent}{line}" for line in lines) + f"\n{outer}"

    def _entry(self, entry: Entry, indent: str) -> str:
        key, value = entry
        slot = self._claims.slot_of(entry)
        if slot and slot.in_brackets and key is slot.key and value is slot.value:
            typed = self._text[slot.start : slot.end]
            return typed.replace("\n" + self._margin(slot), "\n" + indent)
        return (f"{self.key(key)}: " if key else "") + self.value(value, indent)
