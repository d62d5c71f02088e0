"""The shapes of what is listed by rolls: a table's rows, and a house rule's marks and results."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.problems import Mistake
from printkit.readers.form import squashed
from printkit.readers.tables import listed_rows
from printkit.source.nodes import Items, Node, Pair, Pairs, Scalar, is_empty
from printkit.studio.longform.groups import FormGroup
from printkit.studio.longform.parts import TypedPart
from printkit.studio.longform.shapes import (
    AS_TYPED,
    WORDS,
    Shape,
    grouped,
    listed,
    lone_pair,
    scalar,
)

ROLL = "roll"


@dataclass
class RowCells(Shape):
    """A row, without its roll. In a table of encounters, `creature` reads a row of keys."""

    columns: list[str]
    creature: FormGroup | None

    def read(self, node: Node) -> TypedPart:
        if isinstance(node, Items):
            return TypedPart(
                {"cells": TypedPart([WORDS.read(one) for one in node.items], node)}, node
            )
        if isinstance(node, Pairs) and (cells := self._by_column(node)):
            return TypedPart({"cells": TypedPart(cells)}, node)
        words = WORDS.read(node)
        keys = [squashed(key.text) for key, _ in node.pairs] if isinstance(node, Pairs) else []
        if self.creature and (words.fields or keys == ["name"]):
            return self.creature.read(node)
        if self.creature and not self.columns:
            return TypedPart({"name": words}, node)
        return words if words.fields else TypedPart({"cells": TypedPart([words])}, node)

    def _by_column(self, node: Pairs) -> list[TypedPart]:
        given = AS_TYPED.read(node).fields
        cells = {squashed(key): part for key, part in given.items()}
        names = [squashed(column) for column in self.columns]
        if not cells or len(cells) < len(given) or not cells.keys() <= set(names):
            return []
        return [cells.get(name) or TypedPart("") for name in names]

    def write(self, part: TypedPart) -> Node:
        """Even a row that is not changed may be, by a change to the columns."""
        return self.fitting(part, self.spellings(part)) or self.in_full(part)

    def spellings(self, part: TypedPart) -> Iterator[Node]:
        cells = part.get("cells").items
        if part.node:
            yield part.node
        if isinstance(part.node, Pairs) and len(cells) == len(self.columns):
            named = zip(self.columns, cells, strict=True)
            pairs = [(scalar(name, one.key), WORDS.write(one)) for name, one in named if one.text]
            yield grouped(pairs, part.node)
        if not isinstance(part.node, Pairs) or lone_pair(part.node):
            yield scalar((cells[0] if cells else part.get("name")).text, part.node)

    def in_full(self, part: TypedPart) -> Node:
        if "cells" in part.fields:
            return listed(map(WORDS.write, part.get("cells").items), part.node)
        if self.creature and isinstance(part.value, dict):
            return self.creature.in_full(replace(part, value={"name": TypedPart("")} | part.fields))
        return super().in_full(part)


@dataclass
class Rolled(Shape):
    """A list of entries of one shape, each of which has a `roll` beside its own keys."""

    entry: Shape

    def read(self, node: Node) -> TypedPart:
        if isinstance(node, Scalar):
            return TypedPart([] if is_empty(node) else [self._entry(None, node)], node)
        if isinstance(node, Pairs):
            return TypedPart([self._entry(key, value) for key, value in node.pairs], node)
        return TypedPart(list(self.in_a_list(node)), node)

    def in_a_list(self, node: Items) -> Iterator[TypedPart]:
        for item in node.items:
            if not isinstance(item, Pairs):
                yield self._entry(None, item)
                continue
            for key, value in item.pairs:
                yield self._entry(key, value, item if lone_pair(item) else None)

    def _entry(self, roll: Scalar | None, node: Node, item: Node | None = None) -> TypedPart:
        part = self.entry.read(node)
        if roll and isinstance(part.value, dict):
            part.value = {ROLL: TypedPart(roll.text, roll)} | part.value
        part.key, part.item = roll, item
        return part

    def content(self, part: TypedPart) -> Node:
        own = {key: one for key, one in part.fields.items() if key != ROLL}
        return self.entry.write(replace(part, value=own) if part.fields else part)

    def _pair(self, part: TypedPart) -> Pair:
        return scalar(part.get(ROLL).text, part.key or part.node), self.content(part)

    def spellings(self, part: TypedPart) -> Iterator[Node]:
        rolls = [one.get(ROLL).text for one in part.items]
        was_listed = isinstance(part.node, Items) and any(one.item for one in part.items)
        # Other programs refuse a key that is given twice.
        if all(rolls) and (was_listed or len(set(rolls)) < len(rolls)):
            yield listed(map(self._item, part.items), part.node)

    def _item(self, part: TypedPart) -> Node:
        key, value = self._pair(part)
        if part.item and not part.changed and value is part.node:
            return part.item
        if isinstance(part.item, Scalar) and isinstance(value, Scalar) and part.key:
            after_roll = part.item.text.removeprefix(part.key.text)
            joint = after_roll.removesuffix(part.node.text if isinstance(part.node, Scalar) else "")
            return scalar(key.text + joint + value.text, part.item)
        return grouped([(key, value)], part.item)

    def in_full(self, part: TypedPart) -> Node:
        if not part.items:
            return super().in_full(part)
        return grouped(map(self._pair, part.items), part.node)


@dataclass
class RowsOfTable(Rolled):
    """Unlike outcomes, rows may do without their rolls."""

    signed: bool = False

    def in_a_list(self, node: Items) -> Iterator[TypedPart]:
        try:
            entries = listed_rows(node.items, self.signed)
        except Mistake:
            entries = [listed_rows((item,), self.signed)[0] for item in node.items]
        for item, (roll, value) in zip(node.items, entries, strict=True):
            yield self._entry(roll, value, item if roll else None)

    def write(self, part: TypedPart) -> Node:
        kept = [part.node] if part.node and not part.changed else []
        return self.fitting(part, kept) or super().write(replace(part, changed=True))

    def spellings(self, part: TypedPart) -> Iterator[Node]:
        if any(one.get(ROLL).text for one in part.items):
            yield from super().spellings(part)
            return
        rows = [self._unrolled(one) for one in part.items]
        yield listed(rows, part.node)
        # Text that starts with a number would pass for a roll.
        yield listed((self._unrolled(one, in_full=True) for one in part.items), part.node)

    def _unrolled(self, part: TypedPart, in_full: bool = False) -> Node:
        own = replace(part, value={key: one for key, one in part.fields.items() if key != ROLL})
        node = self.entry.in_full(own) if in_full else self.content(part)
        was = part.item or part.key
        return replace(node, extent=was.extent) if was else node


@dataclass
class TableGroup(FormGroup):
    creature: FormGroup | None = None

    def _rows(self, table: TypedPart) -> RowsOfTable:
        columns = [one.text for one in table.get("columns").items]
        dice = table.get("dice").text or "".join(columns[:1])
        return RowsOfTable(RowCells(columns, self.creature), signed="df" in dice.lower())

    def read(self, node: Node) -> TypedPart:
        if isinstance(node, Scalar):
            return TypedPart(node.text or {}, node)
        table = super().read(node)
        if (rows := table.child("rows")) and rows.node:
            rows.value = self._rows(table).read(rows.node).value
        return table

    def write(self, part: TypedPart) -> Node:
        if not (part.changed and (rows := part.child("rows"))):
            return super().write(part)
        written = TypedPart(rows.value, self._rows(part).write(rows), rows.key)
        table = replace(part, value=part.fields | {"rows": written})
        is_bare = rows.node is part.node and list(part.fields) == ["rows"]
        spellings = [written.node] if is_bare and written.node else self._titled(table)
        return self.fitting(part, spellings) or self.in_full(table)

    def _titled(self, table: TypedPart) -> Iterator[Node]:
        pair, rows = lone_pair(table.node), table.get("rows").node
        if pair and rows and self._is_headed(table) and rows.extent == pair[1].extent:
            yield grouped([(scalar(table.get("title").text, pair[0]), rows)], table.node)
        if self._is_headed(table):
            yield from self._headed(table, "title", "rows")
