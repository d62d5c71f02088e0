"""The pocket zine: a cover, six small pages and a back, with whatever fits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from printkit.maps.placements import placement_list
from printkit.maps.reduced import ReducedMap
from printkit.model.dungeon import Dungeon, Paper, ZinePart
from printkit.model.levels import Chapter
from printkit.model.rooms import Room
from printkit.model.tables import Row, Table
from printkit.page.geometry import Box
from printkit.page.marks import MM, Mark, Page, authors
from printkit.parts.roll_tables import encounters_title
from printkit.parts.scene import Scene
from printkit.problems import Mistake, quoted
from printkit.procedures.contract import PocketItem
from printkit.procedures.registry import procedures_of, used_by
from printkit.scatter.placements import RoomMap
from printkit.sheets import furniture
from printkit.sheets.room_words import chapter_text
from printkit.sheets.rooms import RoomEntry, room_title
from printkit.sheets.tables import table_section
from printkit.text.spans import Rich, plain
from printkit.typeset.breaks import paginate
from printkit.typeset.lines import one_line
from printkit.typeset.look import SMALLEST, Look
from printkit.typeset.paragraphs import section
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Area, Strip, height_of, spaced, stack, together
from printkit.zine.pages import ZinePages
from printkit.zine.pocket_covers import back_cover, front_cover

MARGIN = 6.3 * MM
_INSIDE_PAGES = 6
_FIRST_INSIDE = 2  # its page number
_FOLIO = 9.0  # the band that holds it
_FOLIO_RISE = 3.5
_GAP = 2
_LEAST_MAP_SHARE, _MOST_MAP_SHARE = 0.42, 0.72  # of a page's height
# Scales, in points to the table inch. A map may always shrink to the second.
_LEGIBLE_SCALE, _AMPLE_SCALE, _LARGEST_SCALE = 3.2, 11, 16


def usual_order(dungeon: Dungeon) -> list[str]:
    """All that has a pocket form."""
    procedures = (one.sheet for one in procedures_of(dungeon) if one.has_pocket_form)
    return ["intro", "rooms", "encounters", *procedures, "tables"]


def panel_for(sheet: Paper) -> Paper:
    return Paper(max(sheet) / 4, min(sheet) / 2)


def _map(scene: Scene, area: Area, rolled: RoomMap) -> Strip:
    reduced = ReducedMap(scene, rolled, terse=True)
    most = min(reduced.largest(area.width, area.height * _MOST_MAP_SHARE), _LARGEST_SCALE)
    least = max(_LEGIBLE_SCALE, reduced.largest(area.width, area.height * _LEAST_MAP_SHARE))
    return reduced.strip(area.width, min(least, _AMPLE_SCALE), most)


def _room(scene: Scene, area: Area, room: Room, rolled: RoomMap | None) -> list[Strip]:
    body = RoomEntry(scene, room, rolled).words(area)
    if rolled:
        body += spaced([_map(scene, area, rolled)], _GAP)
        body += spaced(placement_list(scene, area, rolled), _GAP)
    strips = section(scene.look, area, room_title(scene, room), body, gap=_GAP)
    if body:
        return together(strips, area.height)
    return [*strips[:-1], replace(strips[-1], keep=False)]


def _chapter(scene: Scene, area: Area, chapter: Chapter) -> list[Strip]:
    look = scene.look
    text = set_prose(look, area, chapter_text(scene.say, chapter), look.style("prose"))
    return section(look, area, chapter.title, text, gap=_GAP) if chapter.title else text


def _key_items(scene: Scene, area: Area) -> Iterator[PocketItem]:
    for entry in scene.dungeon.key_order():
        if isinstance(entry, Chapter):
            name = entry.title or scene.say("zine.intro")
            yield PocketItem(name, partial(_chapter, scene, area, entry))
        else:
            room, rolled = scene.dungeon.rooms[entry], scene.maps.get(entry)
            credit = scene.say("credits.scatter") if room.scatter else ()
            yield PocketItem(room.name, partial(_room, scene, area, room, rolled), credit)


def _items(scene: Scene, area: Area, part: ZinePart) -> Iterator[PocketItem]:
    look, dungeon, say = scene.look, scene.dungeon, scene.say
    if article := part.article:
        text = set_prose(look, area, article.text, look.style("prose"))
        yield PocketItem(article.title, partial(section, look, area, article.title, text, gap=_GAP))
    elif part.name == "intro" and dungeon.intro:
        intro = partial(set_prose, look, area, dungeon.intro, look.style("prose"))
        yield PocketItem(say("zine.intro"), intro)
    elif part.name == "rooms":
        yield from _key_items(scene, area)
    elif part.name == "encounters" and (source := dungeon.encounters):
        rows = tuple(Row(row.rolls, row.cells, stats=row.stats) for row in source.rows)
        brief = Table(rows, source.dice, encounters_title(scene), note=source.note)
        yield PocketItem(brief.title, partial(table_section, scene, area, brief))
    elif part.name == "tables":
        for number, table in enumerate(dungeon.tables, 1):
            titled = replace(table, title=table.title or say("tables.untitled", number=number))
            yield PocketItem(titled.title, partial(table_section, scene, area, titled))
    for procedure, settings in used_by(dungeon):
        if procedure.sheet == part.name:
            yield from procedure.pocket(settings, scene, area)


def _warn_of_formless(scene: Scene, parts: Sequence[ZinePart]) -> None:
    with_a_form = usual_order(scene.dungeon)
    if formless := [one.name for one in parts if not (one.article or one.name in with_a_form)]:
        what = f"{', '.join(map(quoted, formless))} cannot be set as small as a pocket zine"
        scene.problems.warn(scene.dungeon.place, what, "print those from the kit")


def _what_fits(
    scene: Scene, area: Area, items: Iterable[PocketItem]
) -> tuple[list[list[Strip]], list[Rich]]:
    """Each page's strips, and the credits for their rules."""
    strips: list[Strip] = []
    pages: list[list[Strip]] = []
    credits, left_out = [], []
    for item in items:
        try:
            tried = strips + spaced(item.strips(), scene.look.gap)
            tried_pages = list(paginate(tried, area.height, area.height))
            fits = len(tried_pages) <= _INSIDE_PAGES
        except Mistake:
            fits = False
        if fits:
            strips, pages = tried, tried_pages
            credits.append(item.credit)
        else:
            left_out.append(plain(item.name))
    if left_out:
        what = f"the pocket zine has no room for {', '.join(map(quoted, left_out))}"
        hint = "choose what goes in with 'contents' under 'zine'"
        scene.problems.warn(scene.dungeon.place, what, hint)
    return pages, list(dict.fromkeys(filter(None, credits)))


def _inside_page(look: Look, strips: list[Strip], box: Box, number: int) -> list[Mark]:
    """Spare room is ruled for notes."""
    with_notes = strips + furniture.notes(look, box.width)
    if box.height - height_of(with_notes) > sum(strip.stretch for strip in strips):
        strips = with_notes
    x, y = box.centre[0], box.bottom + _FOLIO - _FOLIO_RISE
    return [*stack(strips, box), *one_line(str(number), look.style("credit")).at(x, y, "centre")]


def pocket_zine(scene: Scene, parts: Sequence[ZinePart], sheet: Paper) -> ZinePages:
    """Parts go in in order. What does not fit, or has no pocket form, is named in a warning."""
    look = replace(scene.look, density=SMALLEST)
    scene = replace(scene, look=look, dungeon=replace(scene.dungeon, odds=False))
    panel = panel_for(sheet)
    whole = Box(0, 0, *panel).inset(MARGIN)
    box = whole._replace(height=whole.height - _FOLIO)
    area = Area(box.width, box.height)
    _warn_of_formless(scene, parts)
    items = (item for part in parts for item in _items(scene, area, part))
    pages, credits = _what_fits(scene, area, items)
    pages += [[] for _ in range(_INSIDE_PAGES - len(pages))]
    inside = [
        _inside_page(look, strips, box, number)
        for number, strips in enumerate(pages, _FIRST_INSIDE)
    ]
    front = front_cover(scene, whole)
    if credits:
        credits += furniture.rulings_key(look, chain(*inside))
    credits.append(scene.say.icon_credit(authors(chain(front, *inside))))
    every = [front, *inside, back_cover(scene, whole, credits)]
    return ZinePages([Page(*panel, tuple(marks), look.theme.inks) for marks in every])
