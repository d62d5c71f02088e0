"""The forms as the page draws them: each key's kind from its annotation, and its words."""

import typing
from typing import Any

from printkit.dice.notation import Dice
from printkit.model.effects import Effect
from printkit.model.tables import Icon, Table
from printkit.problems import Problems
from printkit.procedures.contract import Preset
from printkit.procedures.registry import PROCEDURES, presets
from printkit.readers.form import Form
from printkit.readers.holdings import FormKey, Holding, keys_of, name_of
from printkit.readers.labels import english
from printkit.readers.measures import Length
from printkit.readers.tables import CreatureForm, TableForm
from printkit.source.files import Files
from printkit.source.nodes import Items, pairs_of
from printkit.source.parsing import read_nodes
from printkit.studio.form_words import forms_wording, plain_label, words_for
from printkit.studio.longform.tree import long_form
from printkit.studio.workbench import Json
from printkit.text.prose import Image, Prose
from printkit.theme import icons

_KINDS: dict[object, str] = {
    Prose: "markdown",
    bool: "flag",
    int: "number",
    int | None: "number",
    Icon: "icon",
    Icon | None: "icon",
    Image | None: "picture",
    Dice | None: "dice",
    int | Dice: "dice",
    tuple[Length, ...]: "size",
    tuple[Length, Length]: "point",
    tuple[Length, Length] | None: "point",
    tuple[int, ...]: "words",
}


def _typed_default(default: object) -> str:
    if isinstance(default, bool):
        return "yes" if default else "no"
    return str(default) if default and isinstance(default, int | str) else ""


def _forms_within(kind: Any) -> list[type[Form]]:
    if isinstance(kind, type) and issubclass(kind, Form):
        return [kind]
    return [form for part in typing.get_args(kind) for form in _forms_within(part)]


class _Describer:
    def __init__(self) -> None:
        self.forms: dict[str, Json] = {}

    def form(self, form: type[Form]) -> str:
        name = name_of(form)
        if name not in self.forms:
            self.forms[name] = {}  # a form may hold itself
            words = forms_wording().get(name, {})
            fields = [self._field(form, key) for key in keys_of(form)]
            every_key = [field["key"] for field in fields]
            self.forms[name] = {
                "name": name,
                "noun": words.get("noun", form.noun),
                "fields": fields,
                "common": words.get("common", every_key),
                "blank": words.get("blank", {key: plain_label(name) for key in form.needs}),
            }
        return name

    def _field(self, form: type[Form], key: FormKey) -> Json:
        plain = {"label": plain_label(key.key), "default": _typed_default(key.default)}
        words = plain | words_for(form, key.key)
        return {"key": key.key} | self._value(key.holds, words)

    def _value(self, holds: Holding, words: Json) -> Json:
        value = {"help": "", "example": "", "default": ""} | self._build(holds, words) | words
        labels = words.get("choices", {})
        if choices := holds.choices or labels:
            value["choices"] = [[one, labels.get(one, plain_label(one))] for one in choices]
        if holds.build == "list" and holds.inner:
            item_words = {"label": words["label"]} | words.get("item", {})
            value["item"] = {"key": ""} | self._value(holds.inner, item_words)
        return value

    def _build(self, holds: Holding, words: Json) -> Json:
        if holds.build == "table":
            self.form(CreatureForm)
            creatures = holds.read_as == Table | None
            return {"kind": "table", "forms": [self.form(TableForm)], "creatures": creatures}
        if holds.build == "list":
            return {"kind": "list"}
        forms = [self.form(form) for form in _forms_within(holds.read_as)]
        if holds.build in ("group", "switch"):
            return {"kind": holds.build, "forms": forms}
        if forms:
            return {"kind": "outcomes", "forms": forms}
        if holds.build == "mapping":
            return {"kind": "keyed", "named": Effect in typing.get_args(holds.read_as)}
        if holds.choices or "choices" in words:
            return {"kind": "choice"}
        return {"kind": _KINDS.get(holds.read_as, "line")}


def _procedures(dungeon_form: type[Form]) -> list[Json]:
    return [
        {
            "key": one.key,
            "title": english().get(one.title) or plain_label(one.key),
            "summary": one.summary or words_for(dungeon_form, one.key).get("help", ""),
            "implied": one.implied,
        }
        for one in PROCEDURES
        if one.switched
    ]


def _preset(name: str, key: str, preset: Preset) -> Json:
    nodes = read_nodes(preset.file, Files(), Problems())
    listed = pairs_of(nodes.place, **{key: Items((nodes,), nodes.place)})
    typed = long_form(listed).get(key, 0).plain()
    typed.pop("printkit", None)
    return {"name": name, "title": typed["title"], "summary": preset.summary, "typed": typed}


def description(dungeon_form: type[Form]) -> Json:
    describer = _Describer()
    describer.form(dungeon_form)
    return {
        "forms": describer.forms,
        "procedures": _procedures(dungeon_form),
        "presets": [_preset(name, *found) for name, found in presets().items()],
        "icons": [{"name": one.name, "words": one.words} for one in icons.catalogue().values()],
    }
