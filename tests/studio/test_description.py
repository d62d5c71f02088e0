import re

import pytest
from pydantic import create_model

from printkit.procedures.attention.rules import BANDS
from printkit.procedures.attention.rules import CHAIN as ATTENTION_CHAIN
from printkit.procedures.event_pool.rules import TOTALS
from printkit.procedures.omen.rules import CHAIN as OMEN_CHAIN
from printkit.procedures.registry import dungeon_form
from printkit.readers.files import IconName, Markdown
from printkit.readers.form import Form, Many
from printkit.readers.measures import PAPERS
from printkit.readers.schema import schema
from printkit.readers.values import Flag, RichText
from printkit.source.files import Files
from printkit.studio.description import description
from printkit.studio.rolls import table_rolls
from printkit.studio.splicing.edits import edited
from printkit.studio.workbench import Workbench

DESCRIBED = description(dungeon_form())
FORMS = DESCRIBED["forms"]
START = "title: Pit\nrooms:\n  - {name: Hall, size: 8x8}\n  - {name: Cave, size: 8x8}\n"


def field(form, key, forms=FORMS):
    return next(one for one in forms[form]["fields"] if one["key"] == key)


def errors_after(tmp_path, *edits):
    path = tmp_path / "dungeon.yaml"
    reading = Workbench(path).show(edited(START, path, Files(), edits).text)
    return [one["message"] for one in reading["problems"] if one["severity"] == "error"]


def test_every_key_that_the_schema_knows_has_a_field():
    whole = schema(dungeon_form())
    for name, form in (whole["definitions"] | {"dungeon": whole}).items():
        assert [one["key"] for one in FORMS[name]["fields"]] == list(form["properties"])
        assert set(FORMS[name]["common"]) <= set(form["properties"])


def test_a_new_key_is_described_by_its_annotation_alone():
    class TrapForm(Form):
        noun = "a trap"
        needs = ("name",)
        name: RichText = ()
        icon: IconName = None
        self_resetting: Flag = True

    keys = {"traps": (Many[TrapForm], ()), "weather": (Markdown, ())}
    forms = description(create_model("DungeonForm", __base__=dungeon_form(), **keys))["forms"]
    assert field("dungeon", "weather", forms)["kind"] == "markdown"
    assert field("dungeon", "traps", forms)["item"]["forms"] == ["trap"]
    assert [(one["label"], one["kind"], one["default"]) for one in forms["trap"]["fields"]] == [
        ("Name", "line", ""),
        ("Icon", "icon", ""),
        ("Self resetting", "flag", "yes"),
    ]
    assert forms["trap"]["blank"] == {"name": "Trap"}


def test_the_words_are_a_gms():
    for form in FORMS.values():
        for one in form["fields"]:
            words = [one["label"], one["help"], *(label for _, label in one.get("choices", ()))]
            assert not re.search(r"[`_{\[]|YAML|Markdown", " ".join(words))
            # A comma in an unquoted phrase would cut it short, and leave the rest as a key.
            assert not any(" " in key for key in one)


def test_the_wording_agrees_with_the_rules():
    def offered(form, key):
        return [value for value, _ in field(form, key)["choices"]]

    assert set(offered("dungeon", "paper")) == set(PAPERS)
    assert offered("attention", "results") == [band.typed() for band in BANDS.values()]
    assert offered("eventpool", "events") == [str(total) for total in TOTALS]
    for form, chain in (("omen", OMEN_CHAIN), ("attention", ATTENTION_CHAIN)):
        assert field(form, "chain")["default"] == ", ".join(f"d{sides}" for sides in chain)


def places(name="dungeon", path=(), lead=()):
    """Each field, with its path and the edits that make the entries on the way to it."""
    for one in FORMS[name]["fields"]:
        own = (*path, one["key"])
        yield own, one, lead
        if one["kind"] in ("switch", "group") and "file" not in FORMS[one["forms"][0]]["common"]:
            yield from places(one["forms"][0], own, lead)
        if one["kind"] == "list" and one["item"]["kind"] == "group" and name != "level":
            inner = one["item"]["forms"][0]
            added = {"op": "insert", "path": [*own, 0], "values": [FORMS[inner]["blank"]]}
            yield from places(inner, (*own, 0), (*lead, added))


def blanks():
    """Most lists within a room or a corridor make sense only beside its other keys."""
    for path, one, lead in places():
        if len(path) > 1 and path[0] in ("rooms", "corridors"):
            continue
        item = one.get("item", {})
        values = [FORMS[name]["blank"] for name in item.get("forms", ())]
        for value in values or ([item["blank"]] if "blank" in item else []):
            added = {"op": "insert", "path": [*path, 0], "values": [value]}
            yield pytest.param([*lead, added], id=".".join(map(str, path)))


@pytest.mark.parametrize("edits", list(blanks()))
def test_a_new_item_starts_valid(edits, tmp_path):
    assert errors_after(tmp_path, *edits) == []


@pytest.mark.parametrize("key", ["paper", "theme", "tape", "tokens"])
def test_every_choice_of_the_look_is_taken(key, tmp_path):
    for value, _ in field("dungeon", key)["choices"]:
        assert errors_after(tmp_path, {"op": "set", "path": [key], "value": value}) == []


@pytest.mark.parametrize("preset", DESCRIBED["presets"], ids=lambda preset: preset["name"])
def test_a_preset_can_be_copied_in_to_edit(preset, tmp_path):
    added = {"op": "insert", "path": ["procedures", 0], "values": [preset["typed"]]}
    assert errors_after(tmp_path, added) == []


@pytest.mark.parametrize(
    ("dice", "rolls", "die", "totals"),
    [
        ("", ["", "", ""], "d3", []),
        ("2d6", ["", "", ""], "2d6", [2, 3, 4]),
        ("d66", [""] * 7, "d66", [11, 12, 13, 14, 15, 16, 21]),
        ("", ["2-6", "7", "8-12"], "2d6", []),
        ("", ["1-", "3"], "", []),
        ("2d", ["", ""], "", []),
    ],
)
def test_a_grid_is_told_its_die_and_its_rolls(dice, rolls, die, totals):
    assert table_rolls(dice, rolls) == {"dice": die, "totals": totals}
