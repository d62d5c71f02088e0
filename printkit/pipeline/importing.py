"""Other tools' files, written out as a dungeon file that builds the same kit."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.importers.plain_values import JsonObject, node_from
from printkit.importers.recognise import adventure_nodes, dungeon_nodes, read_any_file
from printkit.importers.table import ImportedTable
from printkit.pipeline.fixing import has_a_map_to_fix, with_map_fixed
from printkit.pipeline.imported_text import imported_text
from printkit.pipeline.loading import Overrides, load_nodes, stem_of
from printkit.pipeline.project import Project
from printkit.pipeline.relocating import relocated
from printkit.problems import Mistake, Place, Problem, Problems
from printkit.procedures.registry import dungeon_form
from printkit.readers.foreign import refuse_foreign
from printkit.readers.form import Reading
from printkit.source.files import Files
from printkit.source.nodes import Items, Node, Pairs
from printkit.source.stores import DISK, Store


def _combined(paths: Sequence[Path], files: Files, problems: Problems) -> tuple[Node, Path]:
    """One dungeon at most, with the tables of all the rest; and the folder of what it names."""
    dungeon: dict[str, object] = {}
    tables: list[Node] = []
    home = Path()
    for path in paths:
        try:
            folder = path if files.store.names_in(path) else path.parent
            found = _read(path, files.starting_in(folder), problems, is_alone=len(paths) == 1)
            if isinstance(found, list):
                tables += [table.node() for table in found]
            elif dungeon:
                raise Mistake("this is a second dungeon", "import each into a file of its own")
            elif isinstance(found, Pairs):
                dungeon, home = {key.text: value for key, value in found.pairs}, folder
            else:
                dungeon = found
        except Mistake as mistake:
            problems.record(mistake, Place(str(path), 1, 1))
    problems.stop_on_error()
    if len(paths) == 1:
        return dungeon_nodes(paths[0], files.starting_in(home), problems), home
    if isinstance(own := dungeon.get("tables"), Items):
        tables = [*own.items, *tables]
    return node_from({"title": "Tables", **dungeon, "tables": tables}, Place(str(paths[0]))), home


def _read(
    path: Path, files: Files, problems: Problems, is_alone: bool
) -> list[ImportedTable] | JsonObject | Pairs:
    """Beside other files, Markdown with no rooms gives only its tables."""
    is_dungeon = is_alone or has_rooms(adventure_nodes(path, files, Problems()))
    if is_dungeon and (adventure := adventure_nodes(path, files, problems)):
        return adventure
    found = read_any_file(path, files, problems)
    if not isinstance(found, list | dict):
        refuse_foreign(found, dungeon_form())
        if is_alone and isinstance(found, Pairs):
            project = load_nodes(found, Reading(Problems(), files), "", Overrides())
            if has_a_map_to_fix(project):
                return found
        raise Mistake("this is a printkit file already", "use it with 'printkit build'")
    return found


def has_rooms(node: Node | None) -> bool:
    if isinstance(node, Items):
        return any(map(has_rooms, node.items))
    pairs = node.pairs if isinstance(node, Pairs) else ()
    return any(key.text == "number" or has_rooms(value) for key, value in pairs)


class ImportedFile(NamedTuple):
    """`problems` are what it leaves out or still needs. It must be written even with errors."""

    text: str
    problems: tuple[Problem, ...]
    project: Project


def imported(paths: Sequence[Path], store: Store = DISK, into: Path = Path()) -> ImportedFile:
    """`into` is the folder of the new file."""
    problems, files = Problems(), Files(store=store)
    nodes, home = _combined(paths, files, problems)
    reading = Reading(problems, files.starting_in(home))
    project = load_nodes(nodes, reading, "", Overrides())
    if has_a_map_to_fix(project) and not problems.errors:
        nodes = with_map_fixed(nodes, reading.files, project)
    moved = relocated(nodes, reading, into)
    assert isinstance(moved, Pairs)
    if moved != nodes and not store.real(home).is_relative_to(store.real(into)):
        what = "the new file names pictures or other files outside its own folder"
        problems.warn(nodes.place, what, "write it beside them with -o, or build it with --root")
    text = imported_text(moved, [stem_of(path) + path.suffix for path in paths])
    return ImportedFile(text, problems.in_order(), project)
