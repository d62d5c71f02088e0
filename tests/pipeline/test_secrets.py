from pathlib import Path

import pypdf
import pytest

import printkit
from printkit.scatter.placements import players_view
from tests.pages import pdf_text

CASES = Path(__file__).parents[1] / "cases" / "secrets"
PUBLIC_ROOM = {
    "name": "Hall",
    "size": "12x12",
    "players": True,
    "doors": ["north", "east"],
    "scatter": [{"name": "Barrel", "at": "B2"}, {"name": "Chest", "at": "K9"}],
}
PUBLIC = {
    "seed": "sesame",  # it shapes the drawings, but is never printed
    "party": ["Ann"],
    "fleeing": True,
    "underclock": {"faction": "Kings"},
    "tables": [{"title": "Prices", "players": True, "rows": ["Rope"]}],
    "rooms": [PUBLIC_ROOM],
}
SECRETS = [
    {"name": "Mimic", "roll": "DD D4", "stats": "HD 7"},
    {"name": "Pit", "roll": "DD D4", "hidden": True},
    "Whatsit DD",
]
WITH_SECRETS = PUBLIC | {
    "subtitle": "The butler did it",
    "intro": "It is all a dream.",
    "encounters": [{"name": "Lich", "spoor": "Cold", "icon": "oni"}],
    "underclock": {"faction": "Kings", "stats": "HD 9", "patrol": ["Two"], "specials": ["A", "B"]},
    "event_pool": {"tyrant": "Queen"},
    "handouts": [{"text": "Burn this"}],
    "tables": [["Poison"], *PUBLIC["tables"]],
    "rooms": [
        PUBLIC_ROOM
        | {
            "text": "Quiet",
            "secret": "Too quiet",
            "doors": [
                "north locked",
                "west secret",
                {"side": "east", "kind": "trapped", "to": "Lair"},
            ],
            "scatter": SECRETS + PUBLIC_ROOM["scatter"],
        },
        {"name": "Lair", "size": "5x5"},
    ],
}


def test_secrets_change_no_byte_of_the_players_file(load, tmp_path):
    for name, dungeon in (("public", PUBLIC), ("secret", WITH_SECRETS)):
        printkit.build(load(dungeon), tmp_path / name)
    for file in ("players.pdf", "marching-order.pdf", "svg/marching-order-1.svg"):
        assert (tmp_path / "secret" / file).read_bytes() == (
            tmp_path / "public" / file
        ).read_bytes()
    text = pdf_text(tmp_path / "secret" / "players.pdf")
    assert all(words in text for words in ("Ann", "Kings", "Fleeing", "Rope", "Hall"))
    assert "sesame" not in text


def test_the_demos_players_get_only_their_sheet(demo_folder):
    assert [mark.title for mark in pypdf.PdfReader(demo_folder / "players.pdf").outline] == [
        "Marching Order"
    ]


def shown_and_warned(kit):
    warnings = [one for one in kit._project.warnings if "leaves it out" in one.message]
    return len(players_view(kit._project.maps[0]).placements), len(warnings)


def test_a_kind_is_not_guessed_for_players_outside_english():
    assert shown_and_warned(printkit.load(CASES / "german-names.yaml")) == (0, 2)


@pytest.mark.parametrize(
    ("language", "piece", "expected"),
    [
        ("en-GB", {"name": "Altar"}, (1, 0)),
        ("de", {"name": "Altar", "kind": "terrain"}, (1, 0)),
        ("en", {"name": "Whatsit", "icon": "chest"}, (0, 1)),
        ("en", {"name": "Whatsit", "icon": "chest", "kind": "terrain"}, (1, 0)),
        ("en", {"name": "Barrel", "icon": "chest"}, (1, 0)),
    ],
)
def test_only_an_english_name_or_a_kind_makes_a_piece_public(load, language, piece, expected):
    room = PUBLIC_ROOM | {"scatter": [piece | {"at": "B2"}]}
    assert shown_and_warned(load({"language": language, "rooms": [room]})) == expected


def test_a_doubted_area_is_still_placed_as_an_area(load):
    pool = {"name": "Pool", "at": "centre", "size": 8}
    rooms = [PUBLIC_ROOM | {"scatter": [pool, "6 barrels DD D4"]}]
    english, german = (
        printkit.placements(load({"language": language, "rooms": rooms}))
        for language in ("en", "de")
    )
    assert english["rooms"][0]["placements"][0]["kind"] == "area"
    assert german == english
