"""Unsaved changes, in a file for each dungeon and tab. The page decides what they hold."""

import contextlib
import json
import os
import uuid
from pathlib import Path
from typing import Any

from printkit.delivery.saving import save_privately
from printkit.problems import Mistake
from printkit.studio.keeping.data_folder import data_folder, key_of

Draft = dict[str, Any]


def _file(dungeon: Path, tab: str) -> Path:
    # As a UUID, a tab's name cannot lead to another folder.
    return data_folder("drafts") / f"{key_of(dungeon)}.{uuid.UUID(tab)}.json"


def _files(dungeon: Path) -> list[Path]:
    return sorted(data_folder("drafts").glob(f"{key_of(dungeon)}.*.json"))


def _tab_of(file: Path) -> str:
    return file.stem.partition(".")[2]


def _read(file: Path) -> Draft | None:
    try:
        draft: Draft = json.loads(file.read_bytes())
    except (OSError, ValueError):
        return None
    return draft


def tabs_with_drafts(dungeon: Path) -> list[str]:
    return [_tab_of(file) for file in _files(dungeon)]


def drafts_of(dungeon: Path) -> dict[str, Draft]:
    return {_tab_of(file): draft for file in _files(dungeon) if (draft := _read(file))}


def keep(dungeon: Path, tab: str, draft: Draft | None) -> None:
    """None forgets it."""
    file = _file(dungeon, tab)
    try:
        if draft is None:
            file.unlink(missing_ok=True)
        else:
            save_privately(file, json.dumps({**draft, "path": str(dungeon.resolve())}).encode())
    except OSError as error:
        raise Mistake(
            f"drafts cannot be kept in {file.parent} ({error.strerror})", "save often"
        ) from error


def follow_move(dungeon: Path, version: str) -> None:
    """Claims the drafts of any file that had these very bytes, and is gone."""
    for file in sorted(data_folder("drafts").glob("*.json")):
        draft = _read(file)
        if draft and draft["base"]["version"] == version and not os.path.lexists(draft["path"]):
            with contextlib.suppress(Mistake):
                keep(dungeon, _tab_of(file), draft)
                file.unlink(missing_ok=True)
