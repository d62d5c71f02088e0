"""Which of the old text's slots each entry of the changed nodes takes over."""

from printkit.source.nodes import Node, Pairs, Scalar
from printkit.studio.splicing.slots import Entry, EntrySlot, TextLayout, entries


class Claims:
    def __init__(self, layout: TextLayout, root: Node) -> None:
        self.layout = layout
        self.taken: set[EntrySlot] = set()
        self._slots: dict[tuple[int, int], EntrySlot] = {}
        self._filled: list[Node] = []
        self._claim(root)

    def _claim(self, node: Node) -> None:
        """A value may go on inside what now stands in its place, which then has the slot."""
        if self.layout.is_kept(node) and self.layout.is_alias(node):
            return
        if own := entries(node):
            self._filled.append(node)
        for key, value in own:
            extent = (key or value).extent
            slot = self.layout.slots.get(extent) if extent else None
            if slot and slot not in self.taken:
                self.taken.add(slot)
                self._slots[id(key), id(value)] = slot
            self._claim(value)

    def slot_of(self, entry: Entry) -> EntrySlot | None:
        return self._slots.get((id(entry[0]), id(entry[1])))

    def strays(self, start: int, end: int) -> list[int]:
        """The comments in a stretch that no entry inside it will take along."""
        comments = self.layout.comments_in(start, end)
        if not comments:
            return []
        housed: set[int] = set()
        for slot in self.taken:
            if start < slot.start < end:
                housed.update(slot.above, slot.after, self.layout.comments_in(slot.start, slot.end))
        for node in self._filled:
            if node.extent and start <= node.extent.start < end:
                for slot in self.layout.slots_in.get(node.extent, ()):
                    housed.update(slot.loose)
                    if start < slot.start and not slot.in_brackets:
                        housed.update(self.layout.left_behind(slot))
        return [one for one in comments if one not in housed]

    def needs_lines(self, node: Node) -> bool:
        """Between brackets there is no good place for paragraphs, or for comments from outside."""
        if isinstance(node, Scalar):
            return "\n" in node.text and (node.is_block or not self.layout.is_kept(node))
        if self.layout.is_kept(node) and self.layout.is_alias(node):
            return False
        old = self.layout.slots_in.get(node.extent, []) if node.extent else []
        slots = [*old, *filter(None, map(self.slot_of, entries(node)))]
        return any(map(self._wants_lines, slots)) or any(
            self.needs_lines(value) for _, value in entries(node)
        )

    def _wants_lines(self, slot: EntrySlot) -> bool:
        inside = self.layout.comments_in(slot.start, slot.end)
        is_spread = isinstance(slot.value, Pairs) and not slot.value.braces
        return not slot.in_brackets and bool(is_spread or slot.loose or slot.above or inside)
