"""Changed nodes back into text. All that has not changed is copied from the old text."""

import re
from collections import Counter
from dataclasses import replace

from printkit.source.nodes import Extent, Items, Node, Pairs, Scalar
from printkit.studio.splicing import habits
from printkit.studio.splicing.brackets import Brackets
from printkit.studio.splicing.claims import Claims
from printkit.studio.splicing.habits import STEP
from printkit.studio.splicing.slots import Entry, EntrySlot, TextLayout, entries, extent_of


def reprinted(layout: TextLayout, root: Node) -> str:
    root = _without_aliases(root, layout)
    claims, text = Claims(layout, root), layout.text
    if layout.root.extent and layout.opening(layout.root):
        start, end = layout.root.extent
        return text[:start] + Brackets(claims).value(root, layout.indent_at(start)) + text[end:]
    slots = layout.slots_in.get(root.extent) if root.extent else None
    if not slots:
        return text.lstrip("\n") + _Lines(claims).block(root, "", "") + "\n"
    start = slots[0].start
    block = _Lines(claims).block(root, layout.indent_at(start), "")
    return text[: layout.line_start(start)] + block + text[slots[-1].end :]


def _without_aliases(node: Node, layout: TextLayout, is_copy: bool = False) -> Node:
    """Where a `*name` has been changed, it is written out, and its original is left alone."""
    if layout.is_kept(node) and not is_copy:
        return node
    extent, is_copy = None if is_copy else node.extent, is_copy or layout.is_alias(node)
    if isinstance(node, Scalar):
        return replace(node, extent=extent)
    if isinstance(node, Items):
        items = tuple(_without_aliases(one, layout, is_copy) for one in node.items)
        return Items(items, node.place, extent)
    pairs = tuple(
        (replace(key, extent=None) if is_copy else key, _without_aliases(value, layout, is_copy))
        for key, value in node.as_typed
    )
    return Pairs(pairs, node.place, node.braces, extent)


class _Lines:
    """Lists and groups that are laid out by indenting. Each method gives whole lines."""

    def __init__(self, claims: Claims) -> None:
        self._claims, self._layout = claims, claims.layout
        self._text, self._brackets = claims.layout.text, Brackets(claims)

    def block(self, node: Node, indent: str, under: str) -> str:
        own = entries(node)
        slots = [self._claims.slot_of(entry) for entry in own]
        *gaps, below = self._gaps(node.extent, slots)
        lines = []
        for entry, slot, gap in zip(own, slots, gaps, strict=True):
            above = "".join(self._comment(one, slot, indent) for one in slot.above) if slot else ""
            lines.append(gap + above + self._entry(entry, slot, indent, under) + "\n")
        return ("".join(lines) + below).strip("\n")

    def _comment(self, start: int, slot: EntrySlot, indent: str) -> str:
        """A line of its own, which stands no further in than its entry if it did not before."""
        old = self._layout.indent_at(start)
        stays = not slot.in_brackets and self._layout.indent_at(slot.start) == indent
        is_shallow = len(old) <= len(indent)
        return f"{old if stays and is_shallow else indent}{self._layout.comments[start]}\n"

    def _gaps(self, extent: Extent | None, slots: list[EntrySlot | None]) -> list[str]:
        """What comes before each entry, and after the last. Loose comments do not move."""
        old = self._layout.slots_in.get(extent, []) if extent else []
        if set(old) == set(slots):
            return [*(one.gap for one in old), ""]
        blanks = Counter("\n" * bool(one.gap) for one in old[1:])
        usual = blanks.most_common(1)[0][0] if blanks else ""
        if extent == self._layout.root.extent:
            usual = ""
        gaps: dict[EntrySlot | None, str] = {}
        left, staying = "", set(slots)
        for slot in old:
            if slot in staying:
                gaps[slot], left = left + (usual if slot is old[0] else slot.gap), ""
                continue
            above = [] if slot in self._claims.taken else self._layout.left_behind(slot)
            indent = self._layout.indent_at(slot.start)
            if slot.loose or above:
                left += slot.gap + "".join(self._comment(one, slot, indent) for one in above)
        return [*(gaps.get(slot, usual) for slot in slots), left]

    def _entry(self, entry: Entry, slot: EntrySlot | None, indent: str, under: str) -> str:
        key = entry[0]
        under = key.text if key else under
        if slot and not slot.in_brackets and (key is None) == (slot.key is None):
            old_indent = self._layout.indent_at(slot.start)
            if (text := self._amended(entry, slot, old_indent, under)) is not None:
                if old_indent == indent:
                    return indent + text
                return indent + re.sub(rf"\n{old_indent}(?!\n)", "\n" + indent, text)
        return self._anew(entry, slot, indent, under)

    def _amended(self, entry: Entry, slot: EntrySlot, indent: str, under: str) -> str | None:
        """The slot's own text, with the changes made in it, if they fit its layout."""
        (key, value), text, start, lead = entry, self._text, slot.start, ""
        if key and slot.key and key is not slot.key:
            lead, start = self._brackets.key(key), extent_of(slot.key).end
        if value is slot.value:
            return lead + text[start : slot.end]
        old_start, old_end = extent_of(slot.value)
        inner = self._layout.slots_in.get(extent_of(slot.value), [])
        if inner and not inner[0].in_brackets:
            if type(value) is not type(slot.value) or value.extent != slot.value.extent:
                return None
            return self._with_block(value, slot, lead, start, under) if entries(value) else None
        is_block = isinstance(slot.value, Scalar) and slot.value.is_block
        line = None if is_block else self._on_its_line(value, indent, under, key is None)
        if line is None or self._claims.strays(old_start, old_end):
            return None
        before = lead + text[start:old_start]
        return before + " " * (not before[-1].isspace()) + line + text[old_end : slot.end]

    def _with_block(self, value: Node, slot: EntrySlot, lead: str, start: int, under: str) -> str:
        first, *_ = inner = self._layout.slots_in[extent_of(slot.value)]
        block = self.block(value, self._layout.indent_at(first.start), under)
        top = self._layout.line_start(min([first.start, *first.above]))
        if top <= slot.start:  # it starts on its dash's line
            top, block = first.start, block.lstrip()
        return lead + self._text[start:top] + block + self._text[inner[-1].end : slot.end]

    def _on_its_line(self, value: Node, indent: str, under: str, is_item: bool) -> str | None:
        """The value, unless it wants lines of its own below its key."""
        if self._layout.is_kept(value) and self._layout.is_alias(value):
            return self._layout.source(value)
        old = self._layout.nodes.get(value.extent) if value.extent else None
        if isinstance(value, Scalar):
            was_block = isinstance(old, Scalar) and old.is_block
            is_long = "\n" in value.text or (was_block and len(value.text) > habits.LONG_TEXT)
            if is_long and habits.suits_a_block(value.text):
                return None
            return self._brackets.scalar(value, in_brackets=False)
        if not entries(value):
            return self._brackets.value(value, indent)
        if old and type(old) is type(value) and entries(old) and not self._layout.is_alias(old):
            is_one_line = self._layout.opening(old) is not None
        elif isinstance(value, Items):
            is_one_line = habits.suits_one_line(value, "" if is_item else under)
        else:
            is_one_line = value.braces or (is_item and habits.suits_one_line(value, under))
        fits = is_one_line and not self._claims.needs_lines(value)
        return self._brackets.value(value, indent) if fits else None

    def _anew(self, entry: Entry, slot: EntrySlot | None, indent: str, under: str) -> str:
        key, value = entry
        strays = self._claims.strays(slot.start, slot.end) + slot.after if slot else []
        comments = [self._layout.comments[one] for one in strays]
        head = f"{self._brackets.key(key)}:" if key else "-"
        inner, above = indent + STEP, []
        if (line := self._on_its_line(value, indent, under, key is None)) is not None:
            text = f"{head} {line}"
        elif isinstance(value, Scalar):
            text = f"{head} |\n" + re.sub(r"(?m)^(?=.)", inner, value.text)
        elif key:
            text = f"{head}\n{self.block(value, inner, under)}"
        else:
            lines = self.block(value, inner, under).split("\n")
            while lines[0].lstrip().startswith("#"):
                above.append(lines.pop(0).lstrip())
            text = f"{head} " + "\n".join(lines).lstrip()
        first, newline, rest = text.partition("\n")
        if comments and "#" not in first:
            first += f"  {comments.pop(0)}"
        return "\n".join(indent + one for one in (*comments, *above, first)) + newline + rest
