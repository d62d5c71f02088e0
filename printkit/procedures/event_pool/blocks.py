"""The event dice pool sheet."""

from printkit.parts.dice import pips_cell
from printkit.parts.legends import rule_text
from printkit.parts.scene import Maker, Scene
from printkit.parts.shapes import icon_cell, read_as
from printkit.procedures.event_pool import rules
from printkit.procedures.event_pool.carried import carried
from printkit.procedures.event_pool.events import encounters, events
from printkit.procedures.event_pool.shift import shift
from printkit.procedures.event_pool.tray import tray
from printkit.typeset.paragraphs import paragraph, section
from printkit.typeset.strips import Area, Block, Strip, spaced
from printkit.typeset.tables import Column, TableRow, table

_ICONS = {
    "search": "magnifying-glass",
    "scout": "spyglass",
    "barricade": "wooden-door",
    "unlock": "padlock-open",
    "eat": "meat",
    "other": "hourglass",
    "helpers": "donkey",
}
_ACTION_ICON = 13.0
_MATCHING_DIE = 12.0


def actions(scene: Scene) -> Block:
    look, say = scene.look, scene.say

    def strips(area: Area) -> list[Strip]:
        body = look.style("body")
        rows = [
            TableRow([icon_cell(look, _ICONS[name], _ACTION_ICON), say(f"pool.actions.{name}")])
            for name in rules.ACTIONS
        ]
        listed = table(look, area, [Column(body), Column(body, grows=1)], rows)
        listed += spaced(paragraph(say("pool.succeeds"), body, area.width), 2)
        return section(look, area, say("pool.actions.title"), listed, say("pool.actions.note"))

    return Block(strips, least=200)


def rolling(scene: Scene) -> Block:
    look, say = scene.look, scene.say
    values = {"kept": rules.KEPT, "battle": rules.BATTLE_DICE, "camp": rules.CAMP_DICE}

    def strips(area: Area) -> list[Strip]:
        body: list[Strip] = []
        for key in ("match", "many", "battle", "camp"):
            text = rule_text(look, f"pool.{key}", **values)
            body += spaced(paragraph(text, look.style("body"), area.width), look.pad * 0.8)
        return section(look, area, say("pool.rolling"), body, gap=3)

    return Block(strips, least=220)


def disposition(scene: Scene) -> Block:
    look, say = scene.look, scene.say

    def strips(area: Area) -> list[Strip]:
        body = look.style("body")
        rows = []
        for alike, mood in rules.DISPOSITIONS.items():
            any_face = alike + 1
            dice = pips_cell(look, *[any_face] * alike, side=_MATCHING_DIE)
            dice = read_as(say.text("spoken.alike", count=alike), dice)
            rows.append(TableRow([dice, rule_text(look, f"pool.{mood}")]))
        listed = table(look, area, [Column(body), Column(body, grows=1)], rows)
        return section(look, area, say("pool.disposition"), listed, say("pool.disposition_note"))

    return Block(strips, least=170)


ON_THE_SCREEN = (rolling, disposition, events)
BLOCKS: dict[str, Maker] = {
    "pool.actions": actions,
    "pool.tray": tray,
    "pool.carried": carried,
    "pool.rolling": rolling,
    "pool.disposition": disposition,
    "pool.events": events,
    "pool.shift": shift,
    "pool.encounters": encounters,
}
