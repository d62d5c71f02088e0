"""A JSON Schema made from the forms, so that editors can complete keys and mark mistakes."""

import typing
from collections.abc import Mapping
from typing import Any

from pydantic import PlainValidator

from printkit.model.tables import Table
from printkit.readers.corridors import CorridorForm
from printkit.readers.form import Form, is_switch
from printkit.readers.labels import bundled_phrases
from printkit.readers.tables import CreatureForm, TableForm

Schema = dict[str, Any]
_SCALAR = ["string", "number", "boolean", "null"]
_YES_NO: Schema = {
    "anyOf": [
        {"type": ["boolean", "null"]},
        {"enum": ["yes", "no"]},
        {"pattern": "^([Yy][Ee][Ss]|[Nn][Oo]|on|off)$", "type": "string"},
    ]
}
_FROM_A_FILE: Schema = {"type": "object", "required": ["from"]}


def _any_spelling(word: str) -> str:
    return "^" + "".join("[ _-]?" if c in "_-" else f"[{c}{c.upper()}]" for c in word) + "$"


class _Maker:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def form(self, form: type[Form]) -> Schema:
        name = form.__name__.removesuffix("Form").lower()
        if name not in self.definitions:
            self.definitions[name] = {}
            notes = bundled_phrases("schema")
            fields = {
                field.alias or key: self.value(field.annotation, field.metadata)
                | {
                    "description": notes.get(f"{name}.{key}")
                    or notes.get(f"any.{key}")
                    or f"Its {key}."
                }
                for key, field in form.model_fields.items()
                if key != "source"
            }
            fields = {key.rstrip("_"): value for key, value in fields.items()}
            spellings: Schema = {_any_spelling(key): {} for key in (*fields, *form.spellings)}
            self.definitions[name] = {
                "type": "object",
                "properties": fields,
                "patternProperties": spellings,
                "additionalProperties": False,
            }
        reference: Schema = {"$ref": f"#/definitions/{name}"}
        shorthand: list[Schema] = []
        if "long_form" in vars(form):
            shorthand.append({"type": "array" if form is CorridorForm else ["string", "number"]})
        if form.headed:
            named = {"pattern": "^[^a-z]"}
            shorthand.append({"type": "object", "maxProperties": 1, "propertyNames": named})
        return {"anyOf": [reference, *shorthand]} if shorthand else reference

    def table(self) -> Schema:
        ranged = {"type": "object", "propertyNames": {"pattern": "^[-+≤≥]?[0-9]"}}
        row = {
            "anyOf": [self.form(CreatureForm), {"type": [*_SCALAR, "array"]}, {"maxProperties": 1}]
        }
        keyed = self.form(TableForm)["anyOf"][0]
        return {"anyOf": [keyed, {"type": "array", "items": row}, ranged, _YES_NO]}

    def value(self, kind: Any, notes: typing.Sequence[Any] = ()) -> Schema:
        origin, parts = typing.get_origin(kind), typing.get_args(kind)
        if origin is typing.Annotated:
            return self.value(parts[0], [*notes, *parts[1:]])
        reader = next((note for note in notes if isinstance(note, PlainValidator)), None)
        if choices := getattr(reader and reader.func, "choices", None):
            spelled = {"type": "string", "pattern": "|".join(map(_any_spelling, choices))}
            return {"anyOf": [{"enum": list(choices)}, spelled, {"type": ["boolean", "null"]}]}
        if Table in (kind, *parts):
            return self.table()
        if any(map(is_switch, notes)):
            return {"anyOf": [self.value(parts[0]), _YES_NO]}
        if origin is tuple and not reader:
            item = self.value(parts[0])
            entry = {"anyOf": [item, _FROM_A_FILE]}
            return {"anyOf": [{"type": "array", "items": entry}, entry, _YES_NO]}
        if forms := [one for one in parts if isinstance(one, type) and issubclass(one, Form)]:
            flag = [_YES_NO] if bool in parts else []
            return {"anyOf": [*map(self.form, forms), *flag]}
        if isinstance(kind, type) and not origin and issubclass(kind, Form):
            # With a reader of its own, it may also be named.
            return {"anyOf": [self.form(kind), {"type": "string"}]} if reader else self.form(kind)
        if kind is int:
            return {"type": ["integer", "string"], "pattern": "^[-+]?[0-9]+$"}
        if origin is Mapping:
            return {"type": ["object", "array", "string"]}
        return _YES_NO if kind is bool else {}


def schema(dungeon_form: type[Form]) -> Schema:
    maker = _Maker()
    maker.form(dungeon_form)
    top = maker.definitions.pop("dungeon")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A printkit dungeon",
        **top,
        "definitions": maker.definitions,
    }
