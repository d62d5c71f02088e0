"""A form's edits, made in the text. Each new text is read back, to see that it says just that."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from printkit.problems import Mistake
from printkit.studio.longform.parts import Part, Steps
from printkit.studio.splicing import operations
from printkit.studio.splicing.document import IN_THE_TEXT_VIEW, Document
from printkit.studio.splicing.switches import switched

Edit = Mapping[str, Any]
"""As in frontend/src/state/edits.ts."""


class Edited(NamedTuple):
    text: str
    notes: list[str]
    """What else was changed to suit, or should be."""


def edited(text: str, path: Path, edits: Sequence[Edit]) -> Edited:
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise Mistake("the forms cannot make a change in this kind of file", IN_THE_TEXT_VIEW)
    if path.suffix.lower() == ".json" and not text.strip():
        text = "{}\n"
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    document = Document(lines.removesuffix("\n") + "\n", path)
    notes: list[str] = []
    for edit in edits:
        if edit["op"] == "switch":
            (key,) = edit["path"]
            document = switched(document.with_its_changes(), key, bool(edit["on"]))
        else:
            _make(edit, document.dungeon)
    after = document.with_its_changes().text
    if lines and not lines.endswith("\n"):
        after = after.removesuffix("\n")
    return Edited(after.replace("\n", "\r\n") if "\r\n" in text else after, notes)


def _make(edit: Edit, dungeon: Part) -> None:
    path: Steps = tuple(edit["path"])
    match edit["op"]:
        case "set":
            operations.set_value(dungeon, path, edit["value"])
        case "remove":
            operations.removed(dungeon, path)
        case "insert":
            operations.insert(dungeon, path, [Part.of(value) for value in edit["values"]])
        case "move":
            operations.move(dungeon, path, tuple(edit["to"]))
        case unknown:
            raise ValueError(f"there is no edit called {unknown}")
