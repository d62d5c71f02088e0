"""The key under a level map: each room's number and name, and who is there."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.level.level import LevelPlan
from printkit.maps.lettering.labels import link_to, number_badge
from printkit.model.monsters import Monster
from printkit.model.rooms import Piece, Room
from printkit.model.tables import Icon
from printkit.page.geometry import Box
from printkit.page.marks import Group, Mark
from printkit.parts.scene import Scene
from printkit.parts.shapes import icon_cell
from printkit.sheets.key.creatures import icon_of
from printkit.sheets.room_words import names_tell_apart
from printkit.text.prose import Paragraph
from printkit.text.spans import Rich, bold, joined, literal, plain
from printkit.text.targets import ROOM_KEY
from printkit.typeset.columns import column_width, flowed
from printkit.typeset.paragraphs import section
from printkit.typeset.strips import Area, Strip
from printkit.typeset.tables import Cell, Column, TableRow, table

_FEW_ROOMS = 30  # the key to more than this is set small, and has no summaries
_KEY_COLUMN, _NAMES_COLUMN, _WHO_WITH_GISTS = 18, 13, 8  # type sizes
_WHO_AND_PAGES = 46  # likewise, across the page
_STOCK = 3  # a lead-in that opens so many rooms tells none of them apart
_FRAGMENT = 15  # characters; a sentence no longer than this says too little alone
_SHORT_SENTENCE = 110
_BADGE, _SMALL_BADGE = 13.0, 10.5
_PAD, _PAD_WITH_GISTS, _SMALL_PAD = 2.6, 2.0, 0.9


class _Who(NamedTuple):
    words: Rich
    icon: Icon | None


def _first_paragraph(room: Room) -> Rich:
    return next((one.text for one in room.text if isinstance(one, Paragraph)), ())


def _lead_in(words: Rich) -> str:
    return words[0].text if len(words) > 1 and words[0].bold else ""


def _gist(room: Room, lead_ins: Counter[str]) -> Rich:
    """Its summary, or else how its text opens. The room key has the rest."""
    if room.summary:
        return room.summary
    words = _first_paragraph(room)
    first = plain(words)
    if lead_ins[_lead_in(words)] >= _STOCK:
        first = first.removeprefix(_lead_in(words)).lstrip(".: ")
    opening = ""
    for sentence in re.split(r"(?<=[.!?]) ", first):
        opening = f"{opening} {sentence}"
        if len(opening) > _FRAGMENT:
            break
    return literal(textwrap.shorten(opening, _SHORT_SENTENCE, placeholder=" …"))


def gists(rooms: Sequence[Room]) -> list[Rich]:
    lead_ins = Counter(_lead_in(_first_paragraph(room)) for room in rooms)
    return [_gist(room, lead_ins) for room in rooms]


def _counted(scene: Scene, piece: Piece) -> Rich:
    if piece.count == 1:
        return piece.name
    count = piece.count if isinstance(piece.count, int) else scene.say.dice(piece.count)
    return scene.say("level.several", count=count, name=piece.name)


def _occupants(scene: Scene, room: Room) -> Iterator[_Who]:
    """Its `monsters`, and any other creatures that are scattered in it."""
    for one in room.occupants:
        yield _Who(one.words, icon_of(one.monster or Monster(one.name)))
    names = {plain(one.name).casefold() for one in room.occupants}
    monsters = [one.monster for one in room.occupants if one.monster]
    for piece in room.scatter:
        is_listed = piece.monster in monsters or plain(piece.name).casefold() in names
        if piece.kind == "creature" and not is_listed:
            yield _Who(_counted(scene, piece), piece.icon)


def is_in_a_book(scene: Scene) -> bool:
    """Whether the rooms themselves are a page or two away."""
    return ROOM_KEY in (scene.look.references.printed or ())


class LevelKey:
    def __init__(self, scene: Scene, level: LevelPlan, area: Area) -> None:
        self._scene, self._area = scene, area
        self._rooms = [room for room in level.rooms if room.number]
        self._links = [
            link_to(level, place) for place, room in enumerate(level.rooms) if room.number
        ]
        references = scene.look.references
        self._is_in_a_book = is_in_a_book(scene)
        self._has_pages = self._is_in_a_book or any(map(references.page_of, self._links))
        self._is_long = len(self._rooms) > _FEW_ROOMS
        self._style = scene.look.style("caption" if self._is_long else "table")
        # On a small page, the rooms' pages take the place of their people.
        is_full = self._is_in_a_book and area.width < _WHO_AND_PAGES * self._style.size
        self._who = [[] if is_full else list(_occupants(scene, room)) for room in self._rooms]

    def settings(self) -> list[list[Strip]]:
        """The fullest first. Where people are listed, the rooms' opening words may be left out."""
        if not self._rooms:
            return [[]]
        if self._is_in_a_book and self._would_only_repeat():
            return [[]]
        if self._is_long:
            return [self._set([() for _ in self._rooms])]
        fullest = gists(self._rooms)
        pairs = zip(self._rooms, fullest, strict=True)
        needed = [room.summary if room.name else gist for room, gist in pairs]
        if self._is_in_a_book:
            return [self._set(needed)]
        if any(self._who) and needed != fullest:
            return [self._set(fullest), self._set(needed)]
        return [self._set(fullest)]

    def _would_only_repeat(self) -> bool:
        has_only_names = all(room.name and not room.summary for room in self._rooms)
        return has_only_names and not any(self._who) and not names_tell_apart(self._rooms)

    def _set(self, openings: list[Rich]) -> list[Strip]:
        look, area = self._scene.look, self._area
        has_only_names = not (any(self._who) or any(openings))
        most_columns = 3 if has_only_names and (self._is_long or self._is_in_a_book) else 2
        least = _NAMES_COLUMN if has_only_names and self._is_in_a_book else _KEY_COLUMN
        if any(self._who) and any(openings):
            least += _WHO_WITH_GISTS
        fitting = int(area.width / (least * self._style.size))
        count = max(1, min(most_columns, len(self._rooms) // 2, fitting))
        narrow = area.narrowed(column_width(area.width, count, look.gutter))
        usual = _PAD_WITH_GISTS if any(openings) else _PAD
        pad = min(look.pad, _SMALL_PAD if self._is_long else usual)
        compact = replace(look, density=look.density._replace(pad=pad))
        rows = [
            self._row(*one)
            for one in zip(self._rooms, self._links, self._who, openings, strict=True)
        ]
        body = flowed(table(compact, narrow, self._columns(), rows), count, area, look.gutter)
        return section(look, area, self._scene.say("level.key"), body, self._note())

    def _columns(self) -> list[Column]:
        say, style = self._scene.say, self._style
        number = Column(style, align="centre")
        page = [Column(style, say("key.page_head"), align="right")] if self._has_pages else []
        name = Column(style, say("level.room") if page or any(self._who) else (), grows=1)
        who = [Column(style), Column(style, say("level.who"), grows=1)] if any(self._who) else []
        return [number, name, *who, *page]

    def _row(self, room: Room, link: str, who: list[_Who], gist: Rich) -> TableRow:
        look, height = self._scene.look, _SMALL_BADGE if self._is_long else _BADGE
        badge = number_badge(look, room.number, height, dark=not _is_a_spot(room))

        def linked(box: Box) -> list[Mark]:
            return [Group(tuple(badge.draw(box)), frame=box.inset(-0.5), link=link)]

        cells: list[Cell] = [replace(badge, draw=linked), joined([bold(room.name), gist], "  ")]
        if any(self._who):
            cells.append(icon_cell(look, next((one.icon for one in who if one.icon), None), height))
            cells.append(
                joined((one.words for one in who), "; ") or self._scene.say("level.nobody")
            )
        if self._has_pages:
            cells.append(str(look.references.page_of(link) or ""))
        return TableRow(cells)

    def _note(self) -> Rich:
        """Numbers that start again on each level are given in full from the others."""
        shared = (room for room in self._rooms if room.full_number not in ("", room.number))
        if room := next(shared, None):
            return self._scene.say("level.in_full", number=room.number, full=room.full_number)
        return ()


def _is_a_spot(room: Room) -> bool:
    return bool(room.position) and not room.floor
