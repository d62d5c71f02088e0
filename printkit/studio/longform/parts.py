"""The long form as a tree, each part of which remembers the nodes that it was read from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from printkit.problems import Place
from printkit.readers.form import Form
from printkit.source.nodes import Node, Scalar

Steps = tuple[str | int, ...]
"""A part's path, such as ("rooms", 1, "name")."""
Plain = Any
"""Text, or lists and dicts of it."""


@dataclass(eq=False, slots=True)
class TypedPart:
    value: "str | list[TypedPart] | dict[str, TypedPart]"
    node: Node | None = None
    key: Scalar | None = None
    """The key that it stands under, as typed."""
    item: Node | None = None
    """For a row in a list, the item that holds both its roll and its `node`."""
    changed: bool = False
    form: type[Form] | None = None

    @classmethod
    def of(cls, plain: Plain) -> "TypedPart":
        if isinstance(plain, dict):
            return cls({key: cls.of(one) for key, one in plain.items()}, changed=True)
        if isinstance(plain, list):
            return cls([cls.of(one) for one in plain], changed=True)
        if not isinstance(plain, str):
            raise TypeError("every value is text")
        # A block of text cannot show line breaks at its end, and nothing prints them.
        return cls(plain.rstrip("\n"), changed=True)

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def items(self) -> "list[TypedPart]":
        return self.value if isinstance(self.value, list) else []

    @property
    def fields(self) -> "dict[str, TypedPart]":
        return self.value if isinstance(self.value, dict) else {}

    @property
    def place(self) -> Place | None:
        first = self.item or self.key or self.node
        return first.place if first else None

    def get(self, *steps: str | int) -> "TypedPart":
        """An empty part, where there is none."""
        part = self
        for step in steps:
            part = part.child(step) or TypedPart("")
        return part

    def child(self, step: str | int) -> "TypedPart | None":
        if isinstance(step, str):
            return self.fields.get(step)
        return self.items[step] if 0 <= step < len(self.items) else None

    def children(self) -> "Iterable[tuple[str | int, TypedPart]]":
        return self.fields.items() or enumerate(self.items)

    def walk(self, path: Steps = ()) -> "Iterator[tuple[Steps, TypedPart]]":
        yield path, self
        for step, child in self.children():
            yield from child.walk((*path, step))

    def plain(self) -> Plain:
        if isinstance(self.value, dict):
            return {key: one.plain() for key, one in self.value.items()}
        if isinstance(self.value, list):
            return [one.plain() for one in self.value]
        return self.value

    def says(self, meant: "TypedPart") -> bool:
        """A key with no value is as good as none, and text may have been meant as a shorthand."""
        if isinstance(meant.value, str):
            is_short = (
                meant.changed and isinstance(self.node, Scalar) and self.node.text == meant.value
            )
            return self.value == meant.value or is_short
        if isinstance(meant.value, list):
            is_as_long = isinstance(self.value, list) and len(self.value) == len(meant.value)
            return is_as_long and all(map(TypedPart.says, self.items, meant.value))
        keys = self.fields.keys() | meant.value.keys()
        return isinstance(self.value, dict) and all(
            self.get(key).says(meant.get(key)) for key in keys
        )
