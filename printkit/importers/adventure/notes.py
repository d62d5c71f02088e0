"""One Markdown file, or a folder of notes, read and cleaned."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from printkit.importers.adventure import MARKDOWN_SUFFIXES, front_matter
from printkit.importers.adventure.exit_lines import linked_exits
from printkit.importers.adventure.front_matter import Keys
from printkit.importers.adventure.markup import plain_lines
from printkit.importers.adventure.sections import Section, grow
from printkit.importers.secrets import TextLine, shown_lines
from printkit.problems import Mistake, Place, Problems, quoted
from printkit.source.files import MOST_BYTES, Files
from printkit.text.links import folded

_FRONT_PAGES = ("readme", "index")
_OPENING_NOTES = re.compile(
    r"(?:0+ )?(?:readme|index|overview|home|contents|intro|introduction|moc|übersicht|einleitung"
    r"|sommaire|índice|indice|introducción|introduzione|introdução)"
)
_NOT_NOTES = ("output", "node_modules")
_TEMPLATES = "templates"
_DEEPEST_FOLDER = 8
_MOST_NOTES = 5000
_MOST_FILES_SEEN = 100_000
_MOST_LINES = 30_000


@dataclass
class NoteFile:
    path: Path
    typed: str
    keys: Keys
    lines: list[TextLine]


@dataclass
class NoteFolder:
    """`front_page` is its README, its index, or the note that has its name."""

    path: Path
    front_page: NoteFile | None = None
    notes: list[NoteFile] = field(default_factory=list)
    folders: list["NoteFolder"] = field(default_factory=list)

    def every_note(self) -> list[NoteFile]:
        own = [self.front_page, *self.notes] if self.front_page else self.notes
        return [*own, *(note for folder in self.folders for note in folder.every_note())]


def note_file(path: Path, files: Files, problems: Problems) -> NoteFile:
    typed = re.sub(r"\r\n?", "\n", files.text(path, problems))
    if "\0" in typed:
        raise Mistake(f"'{path.name}' is not text", "save it as plain text", Place(str(path), 1, 1))
    if (lines := typed.count("\n")) > _MOST_LINES:
        what, hint = f"this file has {lines:,} lines", f"the limit is {_MOST_LINES:,}"
        raise Mistake(what, hint, Place(str(path), 1, 1))
    keys, body = front_matter.split_off(typed, str(path), problems)
    return NoteFile(path, typed, keys, plain_lines(shown_lines(body, str(path), problems)))


def _in_natural_order(name: str) -> list[tuple[int, str]]:
    """So that 2 comes before 10."""
    parts = re.findall(r"\d{1,9}|\D+", name.casefold())
    return [(int(part), "") if part.isdecimal() else (_MOST_LINES**2, part) for part in parts]


def paths_under(folder: Path, files: Files, deepest: int = _DEEPEST_FOLDER) -> list[Path]:
    """Every file, but for hidden ones and our own output."""
    paths: list[Path] = []
    waiting, seen = [(folder, 0)], set()
    while waiting:
        current, depth = waiting.pop()
        real = files.store.real(current)
        if real in seen or depth > deepest or len(paths) > _MOST_FILES_SEEN:
            continue
        seen.add(real)
        for path in (current / name for name in files.store.names_in(current)):
            if path.name.startswith(".") or path.name in _NOT_NOTES:
                continue
            if files.store.is_file(path):
                paths.append(path)
            elif files.store.real(path).is_relative_to(files.store.real(folder)):
                waiting.append((path, depth + 1))
    return sorted(paths, key=lambda path: list(map(_in_natural_order, path.with_suffix("").parts)))


def notes_under(folder: Path, files: Files) -> list[Path]:
    return [path for path in paths_under(folder, files) if path.suffix.lower() in MARKDOWN_SUFFIXES]


def note_folder(folder: Path, files: Files, problems: Problems) -> NoteFolder:
    paths = notes_under(folder, files)
    if len(paths) > _MOST_NOTES:
        raise Mistake(f"this folder has {len(paths):,} notes", f"the limit is {_MOST_NOTES:,}")
    folders = {folder: NoteFolder(folder)}
    size = 0
    for path in paths:
        if _TEMPLATES in map(folded, path.relative_to(folder).parts[:-1]):
            what, hint = "this note is a template, and is left out", "to print it, move it"
            problems.warn(Place(str(path), 1, 1), what, hint)
            continue
        files.starting_in(folder).path_of(path.relative_to(folder).as_posix())  # not a link out
        note = note_file(path, files, problems)
        size += len(note.typed)
        if size > MOST_BYTES:
            raise Mistake(f"the notes in {quoted(str(folder))} are too large", "the limit is 20 MB")
        holder = _folder_at(path.parent, folders)
        own_name = folded(files.store.real(path.parent).name)
        if holder.front_page is None and folded(path.stem) in (*_FRONT_PAGES, own_name):
            holder.front_page = note
        else:
            holder.notes.append(note)
    for holder in folders.values():
        _find_front_page(holder)
    files.asked.update(folders)  # so that a new note is noticed
    return folders[folder]


def _find_front_page(folder: NoteFolder) -> None:
    """Without a README, a note such as `00 Overview` does its job."""
    openers = [note for note in folder.notes if _OPENING_NOTES.fullmatch(folded(note.path.stem))]
    if openers and folder.front_page is None:
        folder.front_page = openers[0]
        folder.notes.remove(openers[0])


def _folder_at(path: Path, folders: dict[Path, NoteFolder]) -> NoteFolder:
    if path not in folders:
        folders[path] = NoteFolder(path)
        _folder_at(path.parent, folders).folders.append(folders[path])
    return folders[path]


def spoken(file_name: str) -> str:
    text = " ".join(re.sub(r"_|(?<=[^\d ])-|-(?=[^\d ])", " ", file_name).split())
    return text[:1].upper() + text[1:]


def note_tree(note: NoteFile, may_run_in: Callable[[Place], bool], alone: bool = False) -> Section:
    """A first heading that stands over all the rest is the note's title."""
    keys = dict(note.keys)
    titles, aliases = front_matter.taken(keys, "title"), front_matter.taken(keys, "aliases")
    top = Section("", Place(str(note.path), 1, 1), "note", keys=keys)
    top.aliases = (spoken(note.path.stem), *aliases)
    grow(top, note.lines, may_run_in)
    heading = _title_heading(top, titles)
    if heading and not (alone and _is_a_lone_room(heading)):
        top.title, top.place = heading.title, heading.place
        top.lines += heading.lines
        children, top.children = [*heading.children, *top.children[1:]], []
        for child in children:
            top.add(child)
    top.title = top.title or "".join(titles[:1])
    top.lines += linked_exits(keys)
    return top


def _is_a_lone_room(heading: Section) -> bool:
    numbered = [section for section in heading.walk() if section.mark]
    return heading.depth > 1 and numbered == [heading]


def _title_heading(top: Section, titles: list[str]) -> Section | None:
    if not top.children or top.children[0].kind != "heading":
        return None
    first, *rest = top.children
    if titles:
        return first if folded(first.title) == folded(titles[0]) else None
    if rest:
        is_one_of_several = first.mark is not None or first.depth > 1
        return None if is_one_of_several and first.depth >= rest[0].depth else first
    opens_it = not any(line.text.strip() for line in top.lines)
    return first if first.depth == 1 or opens_it else None


def folder_tree(folder: NoteFolder, name: str, may_run_in: Callable[[Place], bool]) -> Section:
    top = Section("", Place(str(folder.path)))
    if folder.front_page:
        top = note_tree(folder.front_page, may_run_in)
    top.kind, top.title, top.aliases = "folder", top.title or spoken(name), (spoken(name),)
    for note in folder.notes:
        top.add(note_tree(note, may_run_in))
    for inner in folder.folders:
        top.add(folder_tree(inner, inner.path.name, may_run_in))
    return top
