"""The room key's blocks, for a layout: the intro, the note on rolls, and the rooms."""

from printkit.model.rooms import Room
from printkit.parts.scene import Scene
from printkit.sheets.key.entries import KeyEntries
from printkit.sheets.room_words import number_and_name
from printkit.text.spans import Rich
from printkit.typeset.paragraphs import paragraph
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Block


def intro(scene: Scene) -> Block | None:
    look, prose = scene.look, scene.dungeon.intro
    return Block(lambda area: set_prose(look, area, prose, look.style("intro"))) if prose else None


def reading_note(scene: Scene) -> Block | None:
    rolled = scene.dungeon.has_rolled_scatter
    words, style = scene.say("rooms.how_to_read"), scene.look.style("caption")
    return Block(lambda area: paragraph(words, style, area.width)) if rolled else None


def room_title(scene: Scene, room: Room) -> Rich:
    if scene.dungeon.blank and not room.name:
        return scene.say("rooms.unnamed")
    return number_and_name(scene.say, room.number, room.name)


def key(scene: Scene) -> Block:
    return Block(KeyEntries(scene).in_order, least=200)
