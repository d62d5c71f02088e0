"""A JSON Schema made from the forms, so that editors can complete keys and mark mistakes."""

import typing
from typing import Any

from printkit.readers.corridors import CorridorForm
from printkit.readers.form import Form
from printkit.readers.holdings import Holding, keys_of, name_of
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
        name = name_of(form)
        if name not in self.definitions:
            self.definitions[name] = {}
            notes = bundled_phrases("schema")
            fields = {
                key: self.value(holds)
                | {
                    "description": notes.get(f"{name}.{field}")
                    or notes.get(f"any.{field}")
                    or f"Its {field}."
                }
                for field, key, holds, _ in keys_of(form)
            }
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

    def group(self, holds: Holding) -> Schema:
        forms = [self.form(form) for form in holds.forms]
        if options := typing.get_args(holds.read_as):
            return {"anyOf": [*forms, _YES_NO] if bool in options else forms}
        # With a reader of its own, it may also be named.
        return {"anyOf": [*forms, {"type": "string"}]} if holds.has_reader else forms[0]

    def value(self, holds: Holding) -> Schema:
        match holds:
            case Holding(build="choice", choices=choices):
                spelled = {"type": "string", "pattern": "|".join(map(_any_spelling, choices))}
                return {"anyOf": [{"enum": list(choices)}, spelled, {"type": ["boolean", "null"]}]}
            case Holding(build="table"):
                return self.table()
            case Holding(build="switch", inner=Holding() as settings):
                return {"anyOf": [self.value(settings), _YES_NO]}
            case Holding(build="list", inner=Holding() as item):
                entry = {"anyOf": [self.value(item), _FROM_A_FILE]}
                return {"anyOf": [{"type": "array", "items": entry}, entry, _YES_NO]}
            case Holding(build="group"):
                return self.group(holds)
            case Holding(build="mapping"):
                return {"type": ["object", "array", "string"]}
        if holds.read_as is int:
            return {"type": ["integer", "string"], "pattern": "^[-+]?[0-9]+$"}
        return _YES_NO if holds.read_as is bool else {}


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
