"""The user's own folder for what printkit remembers."""

import hashlib
import os
from pathlib import Path

import platformdirs


def data_folder(name: str) -> Path:
    """Only reading it makes nothing. `save_privately` does that."""
    chosen = os.environ.get("PRINTKIT_DATA")
    return Path(chosen or platformdirs.user_data_dir("printkit", appauthor=False)) / name


def key_of(path: Path) -> str:
    """Stands for a file or folder of the user's, however it was named."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:32]
