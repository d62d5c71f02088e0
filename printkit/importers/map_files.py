"""A battle map's file, as a dungeon of one room."""

from pathlib import Path

from printkit.importers.escaping import as_text
from printkit.problems import Place
from printkit.source.nodes import Items, Node, pairs_of

UVTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


def is_uvtt(name: str) -> bool:
    return name.lower().endswith(UVTT_SUFFIXES)


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)


def map_dungeon(
    path: Path, light: bool = False, *, file: str = "", **room_keys: Node | str | None
) -> Node:
    """`file` names a copy of it that is to be read in its place."""
    place, name = Place(str(path)), as_text(path.stem)
    own_map = pairs_of(place, file=file or path.name, light=str(light))
    room = pairs_of(place, name=name, map=own_map, **room_keys)
    return pairs_of(place, title=name, seed="1", rooms=Items((room,), place))
