"""Every line of text inside a value, however deep it lies."""

from collections.abc import Callable, Collection
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from printkit.text.spans import Rich, Span

T = TypeVar("T")


def rewritten(
    value: T,
    rewrite: Callable[[Rich], Rich],
    sparing: Collection[str] = (),
    done: dict[int, Any] | None = None,
) -> T:
    """A copy with its text rewritten, but for the fields that are named in `sparing`.

    What was one object stays one. `done` carries that over from one call to the next.
    """
    copies = {} if done is None else done

    def copy(one: Any) -> Any:
        if not isinstance(one, tuple) and not _fields_of(type(one)):  # type: ignore[arg-type]
            return one
        if id(one) not in copies:
            copies[id(one)] = (one, fresh(one))  # it is held, so that no other can take its id
        return copies[id(one)][1]

    def fresh(one: Any) -> Any:
        if names := _fields_of(type(one)):  # type: ignore[arg-type]
            parts = ((name, getattr(one, name)) for name in names if name not in sparing)
            changes = {name: new for name, old in parts if (new := copy(old)) is not old}
            if not changes:
                return one
            return one._replace(**changes) if hasattr(one, "_fields") else replace(one, **changes)
        if not one or isinstance(one[0], float):
            return one
        items = rewrite(one) if isinstance(one[0], Span) else tuple(map(copy, one))
        is_same = len(items) == len(one) and all(a is b for a, b in zip(items, one, strict=True))
        return one if is_same else items

    result: T = copy(value)
    return result


@cache
def _fields_of(kind: type) -> tuple[str, ...]:
    if is_dataclass(kind):
        return tuple(field.name for field in fields(kind) if field.init)
    return getattr(kind, "_fields", ())


def lines_in(value: object) -> list[Rich]:
    lines: list[Rich] = []

    def noted(line: Rich) -> Rich:
        lines.append(line)
        return line

    rewritten(value, noted)
    return lines
