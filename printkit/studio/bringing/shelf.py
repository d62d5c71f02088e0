"""The dungeons in a folder, as the start screen lists them."""

import re
from pathlib import Path

from printkit.importers.adventure.notes import paths_under
from printkit.importers.recognise import (
    dungeon_nodes,
    has_a_dungeons_suffix,
    is_foreign,
    is_markdown,
)
from printkit.pipeline.importing import has_rooms
from printkit.pipeline.loading import stem_of
from printkit.problems import Mistake, PrintkitError, Problems
from printkit.procedures.registry import dungeon_form
from printkit.readers.foreign import refuse_foreign
from printkit.readers.form import squashed
from printkit.source.files import Files
from printkit.source.nodes import Node, Pairs, Scalar
from printkit.studio.workbench import Json
from printkit.text.markdown import inline
from printkit.text.spans import plain

_ABOUT_THE_FOLDER = ("readme", "license", "licence", "changelog", "contributing")
# A layout, a house rule, a table and the schema have a title too.
_KEYS_OF_OTHER_FILES = {"blocks", "trackers", "moves", "rows", "definitions"}
_TITLE_LINE = re.compile(r"""(?im)^\W{0,4}title["']?\s*[:=]\s*["']?([^"\n]*)""")
_DEEPEST = 1  # folders
_MOST_READ = 200  # files, the newest first
_LARGEST_READ = 2_000_000  # bytes


def dungeons_in(folder: Path) -> list[Json]:
    """The one that was changed last comes first."""
    files = Files(folder)
    paths = [path for path in paths_under(folder, files, _DEEPEST) if _may_be_one(path, files)]
    paths.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    return [
        headings | {"file": path.relative_to(folder).as_posix(), "changed": path.stat().st_mtime}
        for path in paths[:_MOST_READ]
        if (headings := _headings(path, files.starting_in(path.parent)))
    ]


def with_named(dungeons: list[Json], named: Path) -> list[Json]:
    """What the command named can always be gone back to. The page calls it by no name."""
    if any(one["file"] == named.name for one in dungeons):
        return dungeons
    own = {"title": stem_of(named), "subtitle": "", "file": "", "changed": named.stat().st_mtime}
    return [own, *dungeons]


def _may_be_one(path: Path, files: Files) -> bool:
    if not has_a_dungeons_suffix(path):
        return False
    is_inside = files.found(path.relative_to(files.folder).as_posix()) is not None
    is_about_the_folder = path.stem.lower() in _ABOUT_THE_FOLDER
    return is_inside and not is_about_the_folder and path.stat().st_size <= _LARGEST_READ


def _headings(path: Path, files: Files) -> Json | None:
    try:
        if is_foreign(path, files):
            return None
        nodes = dungeon_nodes(path, files, Problems())
    except (Mistake, PrintkitError):
        return _headings_despite_errors(path, files)
    if not _is_a_dungeon(nodes) or (is_markdown(path) and not has_rooms(nodes)):
        return None
    return {"title": words_at(nodes, "title") or path.stem, "subtitle": words_at(nodes, "subtitle")}


def _headings_despite_errors(path: Path, files: Files) -> Json | None:
    """A dungeon with a slip in it must still be found, to be mended."""
    try:
        title = _TITLE_LINE.search(files.text(path, Problems()))
    except Mistake:
        return None
    return {"title": title[1].strip() or path.stem, "subtitle": ""} if title else None


def _is_a_dungeon(nodes: Node) -> bool:
    try:
        refuse_foreign(nodes, dungeon_form())
    except Mistake:
        return False
    keys = {squashed(key.text) for key, _ in nodes.pairs} if isinstance(nodes, Pairs) else set()
    return "title" in keys and not keys & _KEYS_OF_OTHER_FILES


def words_at(group: Node, key: str) -> str:
    pairs = group.pairs if isinstance(group, Pairs) else ()
    found = next((value for name, value in pairs if squashed(name.text) == key), None)
    return plain(inline(found.text)) if isinstance(found, Scalar) else ""
