"""What each key of a form holds, as far as its annotation tells."""

import typing
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import PlainValidator

from printkit.model.tables import Table
from printkit.readers.form import Form, is_switch

Build = Literal["choice", "table", "switch", "list", "group", "mapping", "single"]


class Holding(NamedTuple):
    build: Build
    read_as: Any
    """The type that it is read into."""
    has_reader: bool = False
    choices: tuple[str, ...] = ()
    forms: tuple[type[Form], ...] = ()
    """A group is read by one of these."""
    inner: "Holding | None" = None
    """A list's item, or a switch's settings."""


def holding(kind: Any, notes: Sequence[Any] = ()) -> Holding:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Annotated:
        return holding(parts[0], [*notes, *parts[1:]])
    reader = next((note for note in notes if isinstance(note, PlainValidator)), None)
    single = Holding("single", kind, reader is not None)
    if choices := getattr(reader and reader.func, "choices", None):
        return single._replace(build="choice", choices=choices)
    if Table in (kind, *parts):
        return single._replace(build="table")
    if any(map(is_switch, notes)):
        return single._replace(build="switch", inner=holding(parts[0]))
    if origin is tuple and not reader:
        return single._replace(build="list", inner=holding(parts[0]))
    options = parts if origin else (kind,)
    if forms := tuple(one for one in options if isinstance(one, type) and issubclass(one, Form)):
        return single._replace(build="group", forms=forms)
    return single._replace(build="mapping") if origin is Mapping else single


class FormKey(NamedTuple):
    field: str
    key: str
    """As it is typed: the field `from_` has the key `from`."""
    holds: Holding
    default: object


def keys_of(form: type[Form]) -> Iterator[FormKey]:
    for name, field in form.model_fields.items():
        if name != "source":
            holds = holding(field.annotation, field.metadata)
            yield FormKey(name, name.rstrip("_"), holds, field.default)


def name_of(form: type[Form]) -> str:
    return form.__name__.removesuffix("Form").lower()
