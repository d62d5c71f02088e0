"""Saving over a file that other programs may be reading."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from printkit.delivery.staging import new_stage, remove_stage

_OWNER_ONLY = 0o700


def save_over(path: Path, data: bytes, last_check: Callable[[], None]) -> None:
    """Written beside the file and then swapped in, so that no reader meets half of it.

    `last_check` runs just before the swap, and stops it by raising.
    """
    stage = new_stage(path.parent)
    try:
        spare = stage / path.name
        with spare.open("wb") as file:
            if path.exists():
                # Before any text goes in, so that a private file is never open to others.
                shutil.copymode(path, spare)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        last_check()
        spare.replace(path)
    finally:
        remove_stage(stage)


def save_privately(path: Path, data: bytes) -> None:
    """In a folder that is made, if need be, for this user alone."""
    path.parent.mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
    save_over(path, data, lambda: None)


def remove_private(path: Path) -> None:
    """One that was never saved is no fault, even where its folder cannot be made."""
    if path.exists():
        path.unlink(missing_ok=True)
