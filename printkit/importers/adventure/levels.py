"""Which sections open levels, and the keys that a level's own lines set."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from printkit.importers.adventure.front_matter import LEVEL_KEYS
from printkit.importers.adventure.room_keys import FILE
from printkit.importers.adventure.sections import Section
from printkit.importers.adventure.settings import Setting, is_yaml, settings_in
from printkit.text.links import folded

_MAP = re.compile(rf"(?i)plan|diagram|none|no|{FILE}")
_LONGEST_FACTION = 6  # words


def level_settings(section: Section, tables: Collection[str], has_clock: bool) -> list[Setting]:
    """`tables` are the folded titles that `Encounters:` may name."""

    def is_ours(setting: Setting) -> bool:
        key, value = setting.key(LEVEL_KEYS), setting.value
        if key in ("map", "corridors", "encounters") and is_yaml(value.removeprefix("- ")):
            return True
        if key == "encounters":
            return folded(value) in tables or (setting.is_list and has_clock)
        if key == "faction":
            return has_clock and 0 < len(value.split()) <= _LONGEST_FACTION
        return key == "map" and bool(_MAP.fullmatch(value))

    return [setting for setting in settings_in(section.lines) if is_ours(setting)]


def level_heads(
    top: Section, runs: Sequence[Sequence[Section]], declared: Collection[Section]
) -> set[Section]:
    """Subfolders, numbered parts and `declared` sections; and wherever the numbers start again.

    A level that has no heading is opened by its first room.
    """
    rooms = {room for run in runs for room in run}
    holders = {above for room in rooms for above in room.ancestors()} - rooms - {top}
    heads = {one for one in holders if one.kind == "folder" or one in declared}
    parts = {one for one in holders if one.mark and one.mark.label}
    heads |= {one for one in parts if len(parts.intersection(_siblings(one))) > 1}
    if _has_repeats(top, rooms, heads):
        heads |= {_head_of(run, rooms, top) for run in runs if run[0].mark}
    openers = [one for one in top.walk() if one in heads or one in rooms]
    empty = {one for one, after in pairwise(openers) if one not in rooms and after in heads}
    return heads - empty


def _siblings(section: Section) -> list[Section]:
    return section.parent.children if section.parent else []


def _has_repeats(top: Section, rooms: Collection[Section], heads: Collection[Section]) -> bool:
    first_numbers: set[str] = set()
    for section in top.walk():
        if section in heads:
            first_numbers = set()
        if section in rooms and section.mark and section.mark.counts[0] <= 1:
            if section.mark.number in first_numbers:
                return True
            first_numbers.add(section.mark.number)
    return False


def _head_of(run: Sequence[Section], rooms: set[Section], top: Section) -> Section:
    """The highest heading that stands over these rooms and no others, or else the one before."""
    others, head = rooms - set(run), run[0]
    for above in run[0].ancestors():
        if above is top or not others.isdisjoint(above.walk()):
            break
        head = above
    if head is not run[0]:
        return head
    siblings = _siblings(head)
    before = siblings[: siblings.index(head)]
    return before[-1] if before and rooms.isdisjoint(before[-1].walk()) else head
