"""The dungeon file on disk, and saving over it only when nobody else has."""

import hashlib
import os
import stat
import threading
from pathlib import Path
from typing import NamedTuple

from printkit.delivery.saving import save_over
from printkit.problems import Mistake, Problems
from printkit.source.encodings import decoded
from printkit.source.files import Files

# Two tabs must not both find the file unchanged, and then both save. Nor may one read it
# while another swaps it, which Windows refuses.
_SAVING = threading.RLock()


class OnDisk(NamedTuple):
    """`version` names its bytes, and is empty when there is no file."""

    text: str
    version: str


class Conflict(Exception):
    """The file has changed since the editor's copy was read."""


def version_of(path: Path) -> str:
    with _SAVING:
        return hashlib.sha256(Files().data(path)).hexdigest() if path.is_file() else ""


def on_disk(path: Path, problems: Problems) -> OnDisk:
    if not path.exists():
        return OnDisk("", "")
    data = Files().data(path)
    text = decoded(data, str(path), problems).replace("\r\n", "\n").replace("\r", "\n")
    return OnDisk(text, hashlib.sha256(data).hexdigest())


def save(path: Path, text: str, version: str) -> str:
    """Keeps the file's line ends, and answers with its new version."""
    path = path.resolve()

    def refuse_if_changed() -> None:
        if version_of(path) != version:
            raise Conflict
        # A swap asks only the folder's leave, so it would replace a read-only file.
        if version and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
            raise Mistake(f"{path.name} is read-only", "allow changes to it, and save again")

    try:
        ends = "\r\n" if path.exists() and b"\r\n" in Files().data(path) else "\n"
        data = text.replace("\n", ends).encode("utf-8", "replace")
        with _SAVING:
            refuse_if_changed()  # first too, as Windows could not remove a read-only spare
            save_over(path, data, refuse_if_changed)
    except OSError as error:
        raise Mistake(
            f"{path.name} cannot be saved ({error.strerror})", "check its folder"
        ) from error
    return hashlib.sha256(data).hexdigest()


def save_copy(path: Path, text: str, words: str) -> Path:
    """Beside the file, with `words` in its name, and over no other."""
    copy, number = path.with_stem(f"{path.stem} ({words})"), 1
    while os.path.lexists(copy):
        number += 1
        copy = path.with_stem(f"{path.stem} ({words} {number})")
    save(copy, text, "")
    return copy
