"""A dungeon's names for its pictures and other files, as they read from another folder."""

import os
import re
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


def relocated(node: Node, reading: Reading, folder: Path, key: str = "") -> Node:
    if isinstance(node, Items):
        return replace(
            node, items=tuple(relocated(one, reading, folder, key) for one in node.items)
        )
    if not isinstance(node, Scalar):
        pairs = ((name, relocated(one, reading, folder, name.text)) for name, one in node.pairs)
        return replace(node, pairs=tuple(pairs))

    files = reading.of_file(node.place).files

    def renamed(name: str) -> str:
        path = files.folder / name
        is_there = files.store.is_file(path) or (key == "theme" and files.store.names_in(path))
        return Path(os.path.relpath(path, folder)).as_posix() if is_there else name

    if key.lower() in _NAME_FILES and node.text:
        return replace(node, text=renamed(node.text))
    text = _PICTURE_IN_TEXT.sub(lambda one: f"{one[1]}<{renamed(one[2] or one[3])}>", node.text)
    text = _WIKI_PICTURE.sub(lambda one: renamed(one[0]), text)
    return replace(node, text=text)
