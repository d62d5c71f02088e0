"""The one list of procedures, and what is asked of them all at once."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from printkit.model.dungeon import Dungeon
from printkit.model.zones import Zone
from printkit.parts.scene import Scene
from printkit.procedures.attention.procedure import AttentionProcedure
from printkit.procedures.contract import Preset, Procedure
from printkit.procedures.entrance.procedure import EntranceProcedure
from printkit.procedures.event_pool.procedure import EventPoolProcedure
from printkit.procedures.fleeing.procedure import FleeingProcedure
from printkit.procedures.house_rules.procedure import HouseRulesProcedure
from printkit.procedures.marching_order.procedure import MarchingOrderProcedure
from printkit.procedures.omen.procedure import OmenProcedure
from printkit.procedures.underclock.procedure import UnderclockProcedure
from printkit.readers.dungeon import DungeonForm, dungeon, with_procedures
from printkit.readers.form import Reading
from printkit.sheets.short.trackers import BriefProcedure

PROCEDURES: tuple[Procedure[Any], ...] = (
    UnderclockProcedure(),
    MarchingOrderProcedure(),
    FleeingProcedure(),
    OmenProcedure(),
    EntranceProcedure(),
    EventPoolProcedure(),
    AttentionProcedure(),
    HouseRulesProcedure(),
)
"""In the order of the kit."""


@cache
def dungeon_form() -> type[DungeonForm]:
    forms = {one.key: one.form for one in PROCEDURES}
    return with_procedures(forms, [one.key for one in PROCEDURES if one.switched])


def settled_dungeon(form: DungeonForm, reading: Reading) -> Dungeon:
    """Procedures come first, since rooms name their zones."""
    every_settings = []
    zones: list[Zone] = []
    for procedure in PROCEDURES:
        settings = procedure.settle(getattr(form, procedure.key), form, reading)
        if settings is not None:
            every_settings.append(settings)
            zones += procedure.zones(settings)
    zones_failed = any(one.has_zones and one.key in form.source.failed for one in PROCEDURES)
    rest = dungeon(form, None if zones_failed else zones, reading)
    return replace(rest, procedures=tuple(every_settings))


def procedures_of(dungeon: Dungeon) -> Iterator[Procedure[Any]]:
    """All of ours, used or not, and those that the dungeon defines."""
    for procedure in PROCEDURES:
        yield procedure
        if (settings := procedure.of(dungeon)) is not None:
            yield from procedure.members(settings)


def presets() -> dict[str, tuple[str, Preset]]:
    """By name, each with the key that it is listed under."""
    return {name: (one.key, preset) for one in PROCEDURES for name, preset in one.presets().items()}


def used_by(dungeon: Dungeon) -> Iterator[tuple[Procedure[Any], Any]]:
    """Each procedure that the dungeon switches on, with its settings."""
    for procedure in procedures_of(dungeon):
        if (settings := procedure.of(dungeon)) is not None:
            yield procedure, settings


def in_play(dungeon: Dungeon) -> list[Procedure[Any]]:
    """Those whose blocks and markers this dungeon can use."""
    borrowed = {key for procedure, _ in used_by(dungeon) for key in procedure.borrows}
    every = procedures_of(dungeon)
    return [one for one in every if one.key in borrowed or one.offers_blocks(dungeon)]


def in_brief(scene: Scene) -> dict[str, list[BriefProcedure]]:
    """For the short forms, by the names of their sheets. What the players keep is not there."""
    return {
        one.sheet: [
            brief._replace(credit=one.credit_line(scene.say))
            for brief in one.in_brief(settings, scene)
        ]
        for one, settings in used_by(scene.dungeon)
        if one.sheet and not one.players_sheet
    }
