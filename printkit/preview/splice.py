"""Changing one value in a dungeon file's text, so that its comments and order survive."""

import json
import re
from collections.abc import Sequence
from typing import Any

import yaml

from printkit.problems import Mistake, Place, Problems
from printkit.reading.form import NO, YES, squashed
from printkit.reading.nodes import Pairs, Scalar
from printkit.reading.pieces import PieceForm
from printkit.reading.yaml_nodes import yaml_nodes

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_OFF = "#off "

Step = str | int


def _offset(text: str, mark: Any) -> int:
    lines = re.split("[\n\x85\u2028\u2029]", text)
    return min(len(text), sum(len(line) + 1 for line in lines[: mark.line]) + int(mark.column))


def _written(value: str | int, text: str) -> str:
    bare = re.fullmatch(r"\w[\w.-]*", str(value)) and not text.lstrip().startswith("{")
    return str(value) if bare or isinstance(value, int) else json.dumps(value, ensure_ascii=False)


def _entry(node: Any, step: Step) -> tuple[Any, Any] | None:
    if isinstance(step, int):
        items = node.value if isinstance(node, yaml.SequenceNode) else []
        return (None, items[step]) if 0 <= step < len(items) else None
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return next((pair for pair in pairs if squashed(str(pair[0].value)) == squashed(step)), None)


def _replaced(text: str, node: Any, new: str) -> str:
    start, end = _offset(text, node.start_mark), _offset(text, node.end_mark)
    return text[:start] + (" " if text[start - 1 : start] == ":" else "") + new + text[end:]


def _spelled_out(node: Any, within: Step | None) -> dict[str, str]:
    """A shorthand value's own keys, so that another can join them."""
    if within == "scatter":
        long = PieceForm.long_form(Scalar(node.value, Place("")))
        assert isinstance(long, Pairs)
        return {key.text: value.text for key, value in long.pairs if isinstance(value, Scalar)}
    return {} if squashed(node.value) in ("", *YES, *NO) else {"name": node.value}


def with_value(text: str, path: Sequence[Step], value: str | int) -> str:
    """`path` leads through keys and list positions, and must exist up to its last key."""
    *parents, key = path
    node = yaml.compose(text, _LOADER)
    unclear = Mistake(
        "this control cannot find its place in the file", "make the change in the editor"
    )
    for step in parents:
        if not (entry := _entry(node, step)):
            raise unclear
        node = entry[1]
    pair = f"{_written(key, text)}: {_written(value, text)}"
    if isinstance(node, yaml.ScalarNode) and parents:
        own = _spelled_out(node, parents[-2] if len(parents) > 1 else None)
        pairs = [
            f"{_written(name, text)}: {json.dumps(word, ensure_ascii=False)}"
            for name, word in own.items()
        ]
        return _replaced(text, node, "{" + ", ".join([*pairs, pair]) + "}")
    if not isinstance(node, yaml.MappingNode) or not node.value:
        raise unclear
    if entry := _entry(node, key):
        if not isinstance(entry[1], yaml.ScalarNode):
            raise unclear
        return _replaced(text, entry[1], _written(value, text))
    first, first_value = node.value[0]
    if node.flow_style:
        start = _offset(text, first.start_mark)
        return f"{text[:start]}{pair}, {text[start:]}"
    indent = " " * first.start_mark.column
    if not parents:
        return text.removesuffix("\n") + f"\n{indent}{pair}\n"
    if (
        isinstance(first_value, yaml.ScalarNode)
        and first_value.end_mark.line == first.start_mark.line
    ):
        end = (text + "\n").index("\n", _offset(text, first_value.end_mark))
        return f"{text[:end]}\n{indent}{pair}{text[end:]}"
    start = _offset(text, first.start_mark)
    return f"{text[:start]}{pair}\n{indent}{text[start:]}"


def switched(text: str, key: str, on: bool) -> str:
    """A procedure's settings are kept as comments while it is off."""
    root: Any = yaml.compose(text, _LOADER)
    entry, lines = _entry(root, key), text.split("\n")
    if on and not entry:
        starts = (
            n
            for n, line in enumerate(lines)
            if line.startswith(_OFF) and line[len(_OFF) :][:1].isalpha()
        )
        start = next(
            (
                n
                for n in starts
                if squashed(lines[n][len(_OFF) :].partition(":")[0]) == squashed(key)
            ),
            None,
        )
        if start is not None:
            end = next(
                (
                    n
                    for n in range(start + 1, len(lines))
                    if not re.match(rf"{_OFF}(?:[\s#-]|$)", lines[n])
                ),
                len(lines),
            )
            lines[start:end] = [line.removeprefix(_OFF) for line in lines[start:end]]
            return "\n".join(lines)
    if on or not entry or isinstance(entry[1], yaml.ScalarNode) or root.flow_style:
        return with_value(text, [key], "yes" if on else "no")
    start, end = entry[0].start_mark.line, entry[1].end_mark.line + bool(entry[1].end_mark.column)
    while not lines[end - 1].strip() or lines[end - 1].startswith("#"):
        end -= 1
    lines[start:end] = [_OFF + line for line in lines[start:end]]
    return "\n".join(lines)


def vet(text: str) -> None:
    """Our own reader goes first, because it refuses what would overwhelm PyYAML's."""
    yaml_nodes(text, "", Problems())
