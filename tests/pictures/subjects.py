"""What there is a picture of."""

from pathlib import Path
from typing import NamedTuple

DUNGEON = Path(__file__).with_name("dungeon.yaml")

SHEETS = [
    "attention",
    "countdown",
    "entrance",
    "event-pool",
    "gm-screen",
    "handouts",
    "index-card",
    "level-map",
    "level-map-players",
    "marching-order",
    "monsters",
    "omen",
    "one-page",
    "own-layout",
    "pacing",
    "players",
    "room-maps",
    "rooms",
    "tables",
    "tide",
    "tokens",
    "underclock",
]
DOORS = ["door", "arch", "locked", "trapped", "secret", "portcullis", "stairs", "opening"]


class Symbol(NamedTuple):
    """A part of one sheet, as `close_up` finds it, and the dungeon that puts a symbol there."""

    dungeon: dict
    sheet: str
    words: str
    box: tuple[int, int, int, int]
    scale: int = 2


def in_room(**keys):
    room = {"name": "Cell", "size": "4x4", "map": "yes"} | keys
    return Symbol({"rooms": [room]}, "rooms", "Cell", (36, 6, 166, 138), 2)


def piece(**keys):
    return in_room(scatter=[{"name": "Thing", "at": [2, 2], "size": 2, "icon": "anvil"} | keys])


def on_the_table(**keys):
    return Symbol(
        {"rooms": [{"name": "Cell"} | keys]}, "room-maps", "1. Cell", (-2, 6, 530, 490), 1
    )


def in_room_key(**keys):
    room = {"name": "Cell", "size": "4x4", "text": "Bare."} | keys
    return Symbol({"rooms": [room]}, "rooms", "Cell", (-32, -22, 232, 78), 3)


def on_level(sheet="level-map", corridor=None, **keys):
    room = {"name": "Cell", "size": "4x3", "position": [0, 0]} | keys
    passage = {"outline": [[4, 1], [7, 2]]} | (corridor or {})
    return Symbol({"rooms": [room], "corridors": [passage]}, sheet, "Test", (60, 45, 470, 380), 1)


def joined_level(sheet="level-map", **keys):
    """Five rooms that are all joined, so that two corridors must cross."""
    rooms = [
        {"name": "Porch", "size": "6x5", "exits": ["outside stairs", "2", "3 arch", "4", "5"]},
        {"name": "Cistern", "size": 7, "shape": "round", "exits": ["3 locked", "4", "5"]},
        {"name": "Hall of the Kings", "size": "8x6", "exits": ["4 portcullis", "5"]},
        {"name": "Crypt", "size": "6x6", "exits": [{"to": 5, "one_way": True}, "6 secret"]},
        {"name": "Well", "size": "5x5", "exits": ["Cellar down"]},
        {"name": "Hoard"},
    ]
    levels = [
        {"name": "Abbey", "rooms": rooms},
        {"name": "Below", "rooms": ["Cellar"], "map": "no"},
    ]
    return Symbol({"levels": levels} | keys, sheet, "Test", (-2, 45, 530, 750), scale=1)


def attention_chain(theme):
    return Symbol({"attention": True, "theme": theme}, "attention", "Green", (-9, -14, 524, 105))


SYMBOLS = {
    # On two walls, as most doors turn with the wall and a secret one does not.
    **{f"door-{kind}": in_room(doors=[f"north 2 {kind}", f"east 3 {kind}"]) for kind in DOORS},
    "door-key": in_room_key(
        doors=[
            f"{'north' if n < 4 else 'south'} {n % 4 + 1} {kind}" for n, kind in enumerate(DOORS)
        ],
    ),
    "floor-water": in_room(water=["A1", "B1", "B2"]),
    "floor-columns": in_room(columns=[[1, 1], [3, 2]]),
    "floor-keep-clear": in_room(keep_clear=["south 1"]),
    "floor-round": in_room(shape="round", size=4),
    "floor-cave": in_room(shape="cave", doors=["north 2"], water=["A4", "B4"]),
    "floor-open": in_room(walls=False),
    "floor-no-grid": in_room(grid=False),
    **{f"piece-{kind}": piece(kind=kind) for kind in ("terrain", "creature", "objective", "area")},
    "piece-hidden": piece(kind="terrain", hidden=True),
    "piece-facing": piece(kind="terrain", size="2x1", facing=60),
    "piece-unknown": in_room(scatter=[{"name": "Thing", "at": [2, 2], "size": 2}]),
    "piece-rays": on_the_table(size="4x4", scatter=["2 barrels DD"]),
    "open-table": on_the_table(
        size="36x24", walls=False, keep_clear=["south 4"], scatter=["3 orcs DD D12"]
    ),
    **{
        f"level-{kind}": on_level(
            doors=[f"north 2 {kind}", "east 2 opening"], corridor={"door": kind, "side": "east"}
        )
        for kind in DOORS
    },
    "level-water-and-columns": on_level(water=["A1"], columns=[[3, 2]], corridor={"water": True}),
    "level-players-doors": on_level(
        "level-map-players", doors=["north 1 locked", "north 3 trapped", "south 2 secret", "east 2"]
    ),
    "level-from-exits": joined_level(),
    "level-from-exits-players": joined_level("level-map-players"),
    "level-diagram": joined_level(map="diagram"),
    "arrow-north-of-room": on_the_table(size="4x4", scatter=["Chest DD"])._replace(
        words="north", box=(-16, -12, 20, 6), scale=4
    ),
    "stat-block": in_room_key(text="**Rats (3):** AC 9, HD 1 (7hp), Att bite (1d3), ML 5"),
    "secret": in_room_key(secret="A loose stone."),
    "attention-chain": attention_chain("old-school"),
    "attention-chain-in-colour": attention_chain("colour"),
    "omen-chain": Symbol({"omen": True}, "omen", "The Omen Die", (-2, 36, 530, 144)),
    "underclock-track": Symbol(
        {"underclock": True}, "underclock", "The Underclock", (-2, 16, 530, 170)
    ),
    "underclock-die-faces": Symbol(
        {"underclock": True}, "underclock", "Encounter die", (-2, 4, 58, 170)
    ),
    "event-pool-matches": Symbol(
        {"event_pool": True}, "event-pool", "Disposition", (-2, 4, 66, 80)
    ),
}
