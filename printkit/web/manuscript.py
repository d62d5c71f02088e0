"""The zine as plain data for its template. Each of our own blocks is an empty box with a height."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from printkit.maps.measures import size_note
from printkit.model.dungeon import ZinePart
from printkit.model.levels import Chapter
from printkit.model.rooms import Room
from printkit.parts.roll_tables import encounters, encounters_title
from printkit.parts.scene import Scene
from printkit.sheets.room_words import chapter_text, exits_line, main_text
from printkit.sheets.rooms import RoomEntry, other_doors, reading_note, room_title
from printkit.sheets.sheet import Frame, Sheet
from printkit.text.prose import Divider, Figure, Footnote, Paragraph, Prose, ProseTable, Subheading
from printkit.text.spans import Rich, joined, plain
from printkit.typeset.breaks import paginate
from printkit.typeset.lines import widths
from printkit.typeset.paragraphs import heading
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Area, Strip, height_of, spaced, together, under
from printkit.web.stylesheet import Fonts

TemplateValues = dict[str, Any]
_LISTED_ROOMS = 24
_ROOM_HEAD, _KEY_HEAD = 42.0, 125.0  # kept for a room's heading, and for the key's above it
_ABOVE_CONTINUED = 8
_PAGE_SLACK = 1  # a box is kept this much shorter than its page
_RUNNING_SLACK = 4
_DEEPEST_LIST = 6
_NOT_TRACKERS = ("tables", "monsters", "handouts", "tokens")


@dataclass
class Manuscript:
    """`blocks` and `sheets` say what goes in each empty box and on each empty page, by its id."""

    scene: Scene
    area: Area
    fonts: Fonts
    sections: list[TemplateValues] = field(default_factory=list)
    contents: list[TemplateValues] = field(default_factory=list)
    blocks: dict[str, list[Strip]] = field(default_factory=dict)
    sheets: dict[str, tuple[Sheet, int]] = field(default_factory=dict)
    bookmarks: dict[str, tuple[str, int]] = field(default_factory=dict)
    _ids: Iterator[int] = field(default_factory=count)

    def new_id(self) -> str:
        return f"part-{next(self._ids)}"

    def text(self, words: Rich, style: str) -> TemplateValues:
        family = self.scene.look.style(style).family.for_text(plain(words))
        spans = [span._replace(text=self.fonts.settable(span.text, family)) for span in words]
        return {"spans": [span._asdict() for span in spans], "font": self.fonts.stack(family)}

    def running(self, words: Rich) -> str:
        """A title too long for a running head is left out of it."""
        style = self.scene.look.style("note")
        _, unbroken = widths(words, style)
        fits = unbroken < self.area.width - _RUNNING_SLACK
        return self.fonts.settable(" ".join(plain(words).split()), style.family) if fits else ""

    def _listed(self, target: str, title: Rich, level: int, shown: bool = True) -> None:
        self.bookmarks[target] = plain(title), level
        if shown:
            self.contents.append({"id": target, "level": level, "title": self.text(title, "prose")})

    def boxes(self, strips: Sequence[Strip]) -> list[TemplateValues]:
        """A box for each run of strips that stay together, cut to a page where one is taller."""
        runs: list[list[Strip]] = []
        for strip in strips:
            if runs and (runs[-1][-1].keep or strip.heads):
                runs[-1].append(strip)
            else:
                runs.append([strip])
        items, tallest = [], self.area.height - _PAGE_SLACK
        for run in runs:
            for part in paginate(run, tallest, tallest):
                key = self.new_id()
                self.blocks[key] = part
                size = {"height": height_of(part), "gap": run[0].gap}
                items.append({"kind": "block", "keep": False, "id": key, **size})
        return items

    def passages(self, prose: Prose, style: str = "prose") -> list[TemplateValues]:
        items: list[TemplateValues] = []
        for passage in prose:
            item: TemplateValues = {"id": self.new_id(), "style": style}
            match passage:
                case Paragraph(text, depth, marker, quoted):
                    item |= {"kind": "paragraph", "text": self.text(text, style), "quoted": quoted}
                    items.append(item | {"depth": min(depth, _DEEPEST_LIST), "marker": marker})
                case Subheading(text):
                    items.append(
                        item | {"kind": "subheading", "text": self.text(text, "subheading")}
                    )
                case Divider():
                    items.append(item | {"kind": "divider"})
                case ProseTable(rows):
                    cells = [[self.text(cell, "body") for cell in row] for row in rows]
                    items.append(item | {"kind": "table", "head": cells[0], "rows": cells[1:]})
                case Figure() | Footnote():
                    look = self.scene.look
                    items += self.boxes(set_prose(look, self.area, (passage,), look.style(style)))
        return items

    def add_prose(self, title: Rich, items: list[TemplateValues]) -> None:
        key = self.new_id()
        self._listed(key, title, 0)
        head = {"id": key, "title": self.text(title, "title"), "running": self.running(title)}
        self.sections.append({"kind": "prose", "items": items, **head})

    def add_rooms(self) -> None:
        scene, items = self.scene, list[TemplateValues]()
        self.add_prose(scene.say("rooms.title"), items)
        if note := reading_note(scene):
            items += [box | {"keep": True} for box in self.boxes(note.strips(self.area))]
        for entry in scene.dungeon.key_order():
            items += self._chapter(entry) if isinstance(entry, Chapter) else self._room(entry)

    def _room(self, index: int) -> list[TemplateValues]:
        room = self.scene.dungeon.rooms[index]
        # The first room shares its page with the key's own heading.
        height = self.area.height - (_KEY_HEAD if index == 0 else _ROOM_HEAD)
        mapped, fits_a_page = self._mapped(room, index, height)
        items = [*self._room_words(room, index), *mapped]
        return [{"kind": "together", "items": items}] if fits_a_page else items

    def _chapter(self, chapter: Chapter) -> Iterator[TemplateValues]:
        text = chapter_text(self.scene.say, chapter)
        if chapter.title:
            key, no_note = self.new_id(), self.text((), "note")
            self._listed(key, chapter.title, 1, shown=chapter.opens is not None)
            title = self.text(chapter.title, "room")
            yield {"kind": "room", "id": key, "title": title, "note": no_note, "alone": not text}
        yield from self.passages(text)

    def _room_words(self, room: Room, index: int) -> Iterator[TemplateValues]:
        scene, rolled, key = self.scene, self.scene.maps.get(index), self.new_id()
        title = room_title(scene, room)
        self._listed(key, title, 1, len(scene.dungeon.rooms) <= _LISTED_ROOMS)
        notes = [scene.say("rooms.zone", name=room.zone) if room.zone else ()]
        if rolled:
            notes.append(size_note(scene, rolled.floor))
        note = self.text(joined(notes, " · "), "note")
        text, exits = main_text(scene.say, room), exits_line(scene.say, room)
        alone = not (text or exits or room.secret or room.image or room.doors or rolled)
        yield {
            "kind": "room",
            "id": key,
            "title": self.text(title, "room"),
            "note": note,
            "alone": alone,
        }
        yield from self.passages(text)
        if room.secret:
            label = self.text(scene.say("rooms.secret"), "label")
            figures = tuple(one for one in room.secret if isinstance(one, Figure))
            inner = self.passages(tuple(one for one in room.secret if one not in figures))
            yield {"kind": "secret", "id": self.new_id(), "label": label, "items": inner}
            yield from self.passages(figures)
        if room.image:
            yield from self.passages((Figure(room.image),))
        if not rolled and (doors := other_doors(scene, room)):
            yield from self.passages((Paragraph(doors),), "caption")
        yield from self.passages(exits, "body")

    def _mapped(self, room: Room, index: int, height: float) -> tuple[list[TemplateValues], bool]:
        """A room's map and table, and whether they fit on a page with its text."""
        scene, area, rolled = self.scene, self.area, self.scene.maps.get(index)
        entry = RoomEntry(scene, room, rolled)
        if not rolled:
            return [], bool(room.image) and height_of(entry.words(area)) <= height
        drawn, table = entry.map_and_table(area, rolled, height)
        if height_of(entry.words(area) + drawn + table) <= height:
            return self.boxes(together(drawn + table, area.height)), True
        # They may land overleaf, so each says whose it is.
        again = scene.say("page.continued", title=room_title(scene, room))
        head = spaced(heading(scene.look, area.width, again, style="subheading"), _ABOVE_CONTINUED)
        fit_together = height_of(head + drawn + table) < area.height - _PAGE_SLACK
        parts = [drawn + table] if fit_together else [drawn, table]
        runs = (together(head + under(head, part), area.height) for part in parts if part)
        return [box for run in runs for box in self.boxes(run)], False

    def add_sheet(self, sheet: Sheet, in_play: bool) -> None:
        sheet = replace(sheet, notes=self.scene.dungeon.zine.notes)
        title = sheet.words.name or sheet.words.title
        pages = [self.new_id() for _ in range(len(sheet))]
        self.sheets |= {key: (sheet, index) for index, key in enumerate(pages)}
        self._listed(pages[0], title, 0)
        section = {"kind": "sheet", "pages": pages, "running": self.running(title)}
        self.sections.append(section | {"spread": in_play and len(pages) == 2})

    def open_spreads(self, numbers: Mapping[str, int], spare: int) -> bool:
        """Spend spare pages, ruled for notes, so that two-page trackers lie open as spreads."""
        added = 0
        for section in [one for one in self.sections if one.get("spread")]:
            if added < spare and (numbers[section["pages"][0]] + added) % 2 == 0:
                notes = {"kind": "sheet", "pages": [self.new_id()], "running": ""}
                self.sections.insert(self.sections.index(section), notes)
                added += 1
        return added > 0

    def add(self, part: ZinePart, sheets: Mapping[str, list[Sheet]]) -> None:
        if part.article:
            self.add_prose(part.article.title, self.passages(part.article.text))
        elif part.name == "intro":
            self.add_prose(
                self.scene.say("zine.intro"), self.passages(self.scene.dungeon.intro, "intro")
            )
        elif part.name == "encounters":
            strips = encounters(self.scene).strips(self.area)
            items, title = self.boxes(strips), encounters_title(self.scene)
            self._listed(items[0]["id"], title, 0)
            self.sections.append({"kind": "blocks", "items": items, "running": self.running(title)})
        elif part.name == "rooms":
            self.add_rooms()
        else:
            for sheet in sheets[part.name]:
                self.add_sheet(sheet, in_play=part.name not in _NOT_TRACKERS)


def manuscript(
    scene: Scene, parts: Sequence[ZinePart], sheets: Mapping[str, list[Sheet]], frame: Frame
) -> Manuscript:
    script = Manuscript(scene, Area(frame.box.width, frame.box.height), Fonts())
    for part in parts:
        script.add(part, sheets)
    return script
