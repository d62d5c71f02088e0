"""donjon's descriptions as names and prose."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from printkit.importers.escaping import as_line, as_prose
from printkit.text.stats import reads_as_stats

_LONGEST_NAME = 48  # characters
_LABELLED = re.compile(r"(?P<label>[^:;]{1,60}): (?P<rest>.+)")
_HOW_MANY = re.compile(r"(\d+) x ")


def paragraphs(value: Any) -> Iterator[str]:
    """All the text in it, however it nests, without the `--` dividers."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from paragraphs(inner)
    elif value and str(value).strip("- \n"):
        yield as_prose(value)


def prose(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def _monster_lines(lines: list[str]) -> Iterator[str]:
    """The first says who is there. Stats under a name in bold are printed as a stat block."""
    yield from lines[:1]
    counts = _HOW_MANY.findall(lines[0]) if lines else []
    for line in lines[1:]:
        if not (found := _LABELLED.fullmatch(line)):
            yield line
            continue
        is_counted = len(counts) == 1 and reads_as_stats(found["rest"])
        count = f" ({counts.pop()})" if is_counted else ""
        yield f"**{found['label']}{count}:** {found['rest']}"


def labelled(key: str, value: Any) -> str:
    lines = list(paragraphs(value))
    text = prose(_monster_lines(lines) if key == "monster" else lines)
    label = key.removeprefix("room_").replace("_", " ").capitalize()
    return f"**{as_prose(label)}.** {text}" if text else ""


def short_name(summary: Any) -> str:
    """The whole of it is in the room's text."""
    name = as_line(summary or "Empty")
    if len(name) <= _LONGEST_NAME:
        return name
    return re.sub(r"\W*\s\S*$", "", name[:_LONGEST_NAME]) + "…"
