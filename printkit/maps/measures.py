"""Lengths in words: as a tape shows them on the table, and as they are in the fiction."""

from printkit.model.floor import Floor
from printkit.parts.scene import Scene
from printkit.text.spans import Rich

_CM_TO_THE_INCH = 2.54


def on_the_tape(scene: Scene, inches: float) -> str:
    """A length on the table, as a tape shows it: in quarter inches, or in centimetres."""
    true = inches * scene.dungeon.square
    if scene.dungeon.tape == "cm":
        return scene.say.decimal(true * _CM_TO_THE_INCH, places=1)
    return scene.say.quarters(true)


def tape(scene: Scene, inches: float) -> Rich:
    key = "units.cm" if scene.dungeon.tape == "cm" else "units.inch"
    return scene.say(key, length=on_the_tape(scene, inches))


def size_note(scene: Scene, floor: Floor) -> Rich:
    say, scale = scene.say, scene.dungeon.scale
    key = "rooms.round_size" if floor.round else "rooms.size"
    return say(
        key,
        width=on_the_tape(scene, floor.width),
        height=tape(scene, floor.height),
        fiction_width=say.decimal(floor.width * scale.amount, 1),
        fiction_height=in_fiction(scene, floor.height),
    )


def in_fiction(scene: Scene, inches: float) -> Rich:
    scale = scene.dungeon.scale
    places = 2 if inches == 1 else 1  # the scale itself is given more exactly
    return scene.say(f"units.{scale.unit}", length=scene.say.decimal(inches * scale.amount, places))


def to_the_inch(scene: Scene) -> float:
    """How many of the tape's units a table inch is."""
    dungeon = scene.dungeon
    return dungeon.square * _CM_TO_THE_INCH if dungeon.tape == "cm" else dungeon.square


def tape_unit(scene: Scene) -> str:
    key = "units.cm" if scene.dungeon.tape == "cm" else "units.inch"
    return scene.say.text(key, length="").strip()
