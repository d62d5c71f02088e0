"""Adding what was brought to a dungeon's text. It is tried before any file is written."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.importers.recognise import dungeon_nodes, is_markdown
from printkit.pipeline.loading import Overrides, files_beside, load_nodes
from printkit.problems import Mistake, Problems
from printkit.readers.form import Reading
from printkit.source.files import Files
from printkit.source.parsing import read_nodes, text_nodes
from printkit.source.stores import DISK, Memory
from printkit.studio.bringing.arrivals import BroughtDungeon, BroughtPicture
from printkit.studio.bringing.changes import Change, for_dungeon, for_picture
from printkit.studio.bringing.uploads import Copies
from printkit.studio.longform.parts import Steps, TypedPart
from printkit.studio.longform.tree import long_form
from printkit.studio.splicing.edits import edited
from printkit.studio.workbench import FONT_LOCK

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_AS_YAML = Path("front-matter.yaml")
_FIRST_KEY = "printkit: 1\n"


class Added(NamedTuple):
    text: str
    said: str
    path: Steps


class _Trial:
    """Reads a text as if it were saved, with the copies beside it."""

    def __init__(self, path: Path, root: Path | None, copies: Copies) -> None:
        self._path, self._root, self._copies = path, root, copies

    def files(self, text: str) -> Files:
        store = Memory({**self._copies.waiting, self._path: text}, beneath=DISK)
        return replace(files_beside(self._path, self._root), store=store)

    def read(self, text: str) -> tuple[TypedPart, list[str]]:
        """Its long form, and its errors."""
        files, problems = self.files(text), Problems()
        read = dungeon_nodes if is_markdown(self._path) else read_nodes
        nodes = read(self._path, files, problems)
        with FONT_LOCK:
            load_nodes(nodes, Reading(problems, files), self._path.stem, Overrides())
        errors = [one.message for one in problems.in_order() if one.severity == "error"]
        return long_form(nodes), errors


def added(
    brought: BroughtPicture | BroughtDungeon,
    use: str,
    at: Steps,
    text: str,
    path: Path,
    root: Path | None,
) -> Added:
    trial = _Trial(path, root, brought.copies)
    try:
        dungeon, errors = trial.read(text)
    except Mistake as mistake:
        what = "this dungeon's own text cannot be read"
        raise Mistake(what, "mend it in the Text view first") from mistake
    if path.suffix.lower() == ".toml":
        result = _for_toml(brought, text, at)
    elif not is_markdown(path):
        change = _change(brought, use, at, dungeon)
        result = Added(
            edited(text, path, trial.files(text), change.edits).text, change.said, change.path
        )
    elif at:
        result = _under_its_heading(_change(brought, use, at, dungeon), at, text, trial)
    else:
        result = _in_front_matter(brought, use, text, trial.files(text))
    if new := [error for error in trial.read(result.text)[1] if error not in errors]:
        raise Mistake("it would not fit this dungeon", new[0])
    brought.copies.write()
    return result


def _change(
    brought: BroughtPicture | BroughtDungeon, use: str, at: Steps, dungeon: TypedPart
) -> Change:
    if isinstance(brought, BroughtPicture):
        return for_picture(brought, use, at, dungeon)
    return for_dungeon(brought, dungeon)


def _for_toml(brought: BroughtPicture | BroughtDungeon, text: str, at: Steps) -> Added:
    if isinstance(brought, BroughtDungeon):
        raise Mistake("nothing can be added to a TOML file for you", "open it as a new dungeon")
    advice = f'In a TOML file, type its name yourself, as in: image = "{brought.name}"'
    return Added(text, f"Copied {brought.name} beside the dungeon. {advice}", at)


def _in_front_matter(
    brought: BroughtPicture | BroughtDungeon, use: str, text: str, files: Files
) -> Added:
    found = _FRONT_MATTER.match(text)
    keys, body = (found[1] or "", text[found.end() :]) if found else ("", text)
    if not re.search(r"(?m)^[^\s#]", keys):
        keys += _FIRST_KEY
    change = _change(brought, use, (), long_form(text_nodes(keys, _AS_YAML, Problems())))
    keys = edited(keys, _AS_YAML, files, change.edits).text
    return Added(f"---\n{keys}---\n{body}", change.said, change.path)


def _under_its_heading(change: Change, at: Steps, text: str, trial: _Trial) -> Added:
    """As lines like `Image: bell.png`. Where those would not be understood, it says what to do."""
    sets = [edit for edit in change.edits if edit["op"] == "set"]
    typed = [f"{edit['path'][len(at)].capitalize()}: {edit['value']}" for edit in sets]
    lines, place = text.split("\n"), trial.read(text)[0].get(*at).place
    if place and place.line and lines[place.line - 1].startswith("#"):
        tried = "\n".join([*lines[: place.line], *typed, "", *lines[place.line :]])
        dungeon = trial.read(tried)[0]
        if all(dungeon.get(*edit["path"]).text == edit["value"] for edit in sets):
            return Added(tried, change.said, change.path)
    advice = f"Put this among its own keys, in place of any that it has: {typed[0].lower()}"
    return Added(text, f"Copied {sets[0]['value']} beside the dungeon. {advice}", at)
