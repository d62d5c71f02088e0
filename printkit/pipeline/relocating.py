"""A dungeon's names for its pictures and other files, as they read from another folder."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from printkit.readers.form import Reading
from printkit.source.nodes import Items, Node, Scalar

_PICTURE_IN_TEXT = re.compile(r"(!\[[^\]\n]*\]\()(?:<([^<>\n]+)>|([^\s()]+))(?=\)| +[\"'])")
_WIKI_PICTURE = re.compile(r"(?<=!\[\[)[^\[\]|\n]+")
_NAME_FILES = (
    *("image", "icon", "face_icons", "cover", "map", "file", "players", "from"),
    *("fonts", "theme", "layouts", "labels", "procedures", "contents"),
)


def relocated(node: Node, reading: Reading, folder: Path) -> Node:
    return renamed(node, reading, lambda path: Path(os.path.relpath(path, folder)).as_posix())


def renamed(node: Node, reading: Reading, name_of: Callable[[Path], str], key: str = "") -> Node:
    """`name_of` gives the new name of each file that it names."""
    if isinstance(node, Items):
        return replace(node, items=tuple(renamed(one, reading, name_of, key) for one in node.items))
    if not isinstance(node, Scalar):
        pairs = ((name, renamed(one, reading, name_of, name.text)) for name, one in node.pairs)
        return replace(node, pairs=tuple(pairs))

    files = reading.of_file(node.place).files

    def new_name(name: str) -> str:
        path = files.folder / name
        is_there = files.store.is_file(path) or (key == "theme" and files.store.names_in(path))
        return name_of(path) if is_there else name

    if key.lower() in _NAME_FILES and node.text:
        return replace(node, text=new_name(node.text))
    text = _PICTURE_IN_TEXT.sub(lambda one: f"{one[1]}<{new_name(one[2] or one[3])}>", node.text)
    text = _WIKI_PICTURE.sub(lambda one: new_name(one[0]), text)
    return replace(node, text=text)
