"""What was dropped or chosen: told by what it holds, and read, with nothing written yet."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from printkit.importers.map_files import is_uvtt, map_dungeon
from printkit.importers.recognise import (
    adventure_nodes,
    dungeon_nodes,
    is_foreign,
    is_markdown,
    read_any_file,
)
from printkit.pipeline.loading import Overrides, load_nodes
from printkit.pipeline.relocating import renamed
from printkit.problems import Mistake, Problems, quoted
from printkit.readers.form import Reading
from printkit.source.files import Files
from printkit.source.nodes import Node, Pairs
from printkit.source.stores import DISK, Memory
from printkit.studio.bringing.pictures import (
    check_picture,
    floor_in,
    is_only_a_floor,
    looks_like_a_picture,
)
from printkit.studio.bringing.uploads import Copies, Upload
from printkit.studio.workbench import FONT_LOCK


@dataclass(frozen=True)
class BroughtPicture:
    upload: Upload
    name: str
    """That of its copy."""
    copies: Copies


@dataclass(frozen=True)
class BroughtDungeon:
    """Anything but a picture, as a dungeon that names the copies of its files."""

    kind: Literal["tables", "map", "dungeon"]
    upload: Upload
    nodes: Pairs
    copies: Copies
    notes: tuple[str, ...] = ()
    rooms: int = 0
    tables: int = 0
    is_ours: bool = False
    """It is a dungeon file of printkit's that can be copied as it is, with its comments."""


def arrival(uploads: Sequence[Upload], folder: Path) -> BroughtPicture | BroughtDungeon:
    """The first file is the one that is brought. Any others are its pictures."""
    first, *pictures = uploads
    copies = Copies(folder)
    if not first.data:
        raise Mistake(f"{quoted(first.name)} is empty", "save or export it again")
    if looks_like_a_picture(first):
        (floor_in if is_only_a_floor(first) else check_picture)(first)
        return BroughtPicture(first, copies.add(first), copies)
    if is_uvtt(first.name):
        return _battle_map(first, copies)
    return _as_a_dungeon(first, pictures, folder, copies)


def _battle_map(upload: Upload, copies: Copies) -> BroughtDungeon:
    floor_in(upload)
    nodes = map_dungeon(Path(upload.name), file=copies.add(upload))
    assert isinstance(nodes, Pairs)
    return BroughtDungeon("map", upload, nodes, copies, rooms=1)


def _as_a_dungeon(
    upload: Upload, pictures: Sequence[Upload], folder: Path, copies: Copies
) -> BroughtDungeon:
    path, problems = folder / upload.name, Problems()
    unused = {folder / one.name: one for one in pictures}
    held = {path: upload.data} | {where: one.data for where, one in unused.items()}
    files = Files(folder, store=Memory(held, beneath=DISK))
    reading = Reading(problems, files)
    nodes = _nodes_in(path, files, problems)
    with FONT_LOCK:
        dungeon = load_nodes(nodes, reading, path.stem, Overrides()).dungeon
    names: dict[Path, str] = {}

    def name_of(named: Path) -> str:
        if named in unused:
            names[named] = copies.add(unused.pop(named))
        return names.get(named) or Path(os.path.relpath(named, folder)).as_posix()

    moved = renamed(nodes, reading, name_of)
    assert isinstance(moved, Pairs)
    notes = [problem.message for problem in problems.in_order()]
    notes += [f"{quoted(one.name)} is not used in it, and is left out" for one in unused.values()]
    return BroughtDungeon(
        "tables" if _holds_only_tables(path, files) else "dungeon",
        upload,
        moved,
        copies,
        tuple(notes),
        len(dungeon.rooms),
        len(dungeon.tables),
        is_ours=moved == nodes and not (is_markdown(path) or is_foreign(path, files)),
    )


def _nodes_in(path: Path, files: Files, problems: Problems) -> Node:
    """A refusal gives the line, and not a path that the file never had."""
    try:
        nodes = dungeon_nodes(path, files, problems)
    except Mistake as mistake:
        problems.record(mistake)
    for problem in problems.in_order():
        if problem.severity == "error":
            what, _, hint = problem.message.partition("; ")
            is_placed = problem.line and problem.line > 1
            raise Mistake(f"on line {problem.line}, {what}" if is_placed else what, hint)
    return nodes


def _holds_only_tables(path: Path, files: Files) -> bool:
    if adventure_nodes(path, files, Problems()):
        return False
    return isinstance(read_any_file(path, files, Problems()), list)
