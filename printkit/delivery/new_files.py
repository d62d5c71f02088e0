"""Files for the user to edit. One that is there already is left as it is."""

from collections.abc import Mapping
from pathlib import Path

from printkit.problems import PrintkitError, Problem

_TAKEN = "exists, and is left as it is"


def write_new(file: Path, content: str | bytes, replace: bool = False) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        kind, encoding = ("b", None) if isinstance(content, bytes) else ("t", "utf-8")
        with file.open(("w" if replace else "x") + kind, encoding=encoding) as opened:
            opened.write(content)
    except OSError as error:
        why = _TAKEN if file.exists() else f"cannot be written ({error.strerror})"
        raise _refusal(file, why) from error


def write_all_new(contents: Mapping[Path, str | bytes]) -> None:
    """None is written if any of them exists."""
    for file in contents:
        if file.exists():
            raise _refusal(file, _TAKEN)
    for file, content in contents.items():
        write_new(file, content)


def _refusal(file: Path, why: str) -> PrintkitError:
    message = f"this file {why}; choose another name"
    return PrintkitError([Problem("error", str(file), None, None, message)])
