"""What stands where in a room: as a full table, or as a short list."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from printkit.dice.notation import Dice
from printkit.maps.badges import BADGE, badge_width, piece_badge
from printkit.maps.pieces import target_of
from printkit.maps.setting import words
from printkit.model.rooms import Piece
from printkit.page.geometry import Box
from printkit.page.marks import spot_of
from printkit.parts.legends import LegendEntry, running_legend
from printkit.parts.scene import Scene
from printkit.parts.shapes import icon_cell
from printkit.scatter.placements import Placement, RoomMap
from printkit.text.spans import Rich, bold, italic, joined, literal
from printkit.typeset.columns import column_width, flowed
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import paragraph
from printkit.typeset.strips import Area, Strip, spaced
from printkit.typeset.tables import WRITE_IN_ROW, Cell, Column, Drawn, TableRow, table

_WRITE_IN_ROWS = 7
_LONG = 20  # rows; more than this run in two columns
_HALF_TABLE = 250.0  # the narrowest that each of those may be
_NAME_COLUMN = 2

_Where = Callable[[Placement], Rich]


def _measurement(scene: Scene, one: Placement) -> Rich:
    return joined([words.from_the_centre(scene, one), words.upset(scene, one)], ", ")


def _remarks(scene: Scene, one: Placement, copies: int, first: bool) -> Rich:
    """What holds for all of a piece's copies is said with the first one alone."""
    say, piece = scene.say, one.piece
    remarks = []
    if first and piece.kind:
        remarks.append(say(f"kinds.{piece.kind}"))
    if piece.hidden:
        remarks.append(say("rooms.hidden"))
    if first and isinstance(piece.count, Dice):
        remarks.append(say("rooms.count", dice=say.dice(piece.count), rolled=copies))
    if first:
        remarks.append(words.size(scene, piece))
    return italic(joined([*remarks, words.facing(scene, one)], ", "))


def _columns(scene: Scene, grid: bool) -> list[Column]:
    look, say, blank = scene.look, scene.say, scene.dungeon.blank
    body = look.style("table")
    letter = icon = Column(body)
    square = Column(look.style("strong"), write_in=blank)
    if grid:
        square = replace(square, head=say("rooms.square"), grows=1)
    return [
        letter,
        icon,
        Column(body, say("rooms.piece"), grows=3, write_in=blank),
        square,
        Column(body, say("rooms.roll_head"), grows=1, write_in=blank),
        Column(body, say("rooms.from_centre"), grows=1, write_in=blank),
    ]


def _rows(scene: Scene, rolled: RoomMap) -> Iterator[TableRow]:
    copies = Counter(id(one.piece) for one in rolled.placements if not one.twin)
    described = set()
    for one in rolled.by_letter():
        piece = one.piece
        first = id(piece) not in described
        described.add(id(piece))
        cells: list[Cell] = [
            _letter_cell(scene.look, one.letter, piece),
            icon_cell(scene.look, piece.icon, 12),
            joined([bold(piece.name), _remarks(scene, one, copies[id(piece)], first)], "  "),
            words.square(rolled, one),
            words.roll(scene, one),
            _measurement(scene, one),
        ]
        yield TableRow(cells, below=literal(piece.stats if first else ""), below_from=_NAME_COLUMN)


def placement_table(scene: Scene, area: Area, rolled: RoomMap) -> list[Strip]:
    look, blank = scene.look, scene.dungeon.blank
    columns = _columns(scene, rolled.room.grid)
    rows = list(_rows(scene, rolled))
    if blank:
        rows = [TableRow([""] * len(columns), least=WRITE_IN_ROW)] * _WRITE_IN_ROWS + rows
    half = area.narrowed(column_width(area.width, 2, look.gutter))
    if len(rows) > _LONG and half.width >= _HALF_TABLE:
        strips = flowed(table(look, half, columns, rows), 2, area, look.gutter)
    else:
        strips = table(look, area, columns, rows) if rows else []
    if blank:
        rules = paragraph(scene.say("rooms.rules"), look.style("table"), area.width)
        strips = rules + spaced(strips, 4)
    absent = paragraph(words.absent(scene, rolled), look.style("table"), area.width)
    return strips + spaced(absent, 3)


def _entry(scene: Scene, copies: list[Placement], name: Rich, where: _Where) -> LegendEntry:
    first, last = copies[0], copies[-1]
    piece = first.piece
    letters = first.letter if first is last else f"{first.letter}–{last.letter}"
    hidden = scene.say("rooms.hidden") if piece.hidden else ()
    remarks = joined([words.size(scene, piece), hidden], ", ")
    places = []
    for one in copies:
        moved = words.upset(scene, one) if one.moved else ()
        places.append(joined([where(one), italic(words.facing(scene, one)), moved]))
    text = joined([name, italic(remarks), joined(places, " · ")])
    return _letter_cell(scene.look, letters, piece), text


def placement_list(scene: Scene, area: Area, rolled: RoomMap) -> list[Strip]:
    """The table's gist, where room is short: what stands where. It leaves out the rolls."""

    def where(one: Placement) -> Rich:
        return bold(literal(words.square(rolled, one))) or words.from_the_centre(scene, one)

    entries = [
        _entry(scene, copies, piece.name, where) for piece, copies in words.groups_of(rolled)
    ]
    return running_legend(scene.look, area.width, entries, scene.look.style("caption"))


def _pointing(target: str, entry: LegendEntry) -> LegendEntry:
    letter, words = entry
    return replace(letter, draw=lambda box: [*letter.draw(box), spot_of(target, box)]), words


def letter_entries(scene: Scene, rolled: RoomMap, explained: Collection[str]) -> list[LegendEntry]:
    """What the other letters stand for."""
    return [
        _pointing(target_of(rolled, piece), _entry(scene, copies, piece.name, lambda _: ()))
        for piece, copies in words.groups_of(rolled)
        if copies[0].letter not in explained
    ]


def card_list(scene: Scene, area: Area, rolled: RoomMap, crowded: bool = False) -> list[Strip]:
    """A `crowded` one gives squares or lengths, whichever its map shows best, but not both."""
    room = rolled.room

    def where(one: Placement) -> Rich:
        lengths = words.unbroken(joined(words.from_the_edges(scene, one)))
        square = literal(words.square(rolled, one))
        if not crowded:
            return joined([lengths, square], "\xa0\xa0")
        return bold(square) if room.grid and room.walls else lengths

    entries = [
        _entry(scene, copies, piece.name, where) for piece, copies in words.groups_of(rolled)
    ]
    return running_legend(scene.look, area.width, entries, scene.look.style("caption"))


def _letter_cell(look: Look, letter: str, piece: Piece) -> Drawn:
    width = badge_width(look, letter)
    return Drawn(
        width,
        BADGE,
        lambda box: piece_badge(look, letter, piece.kind, Box(box.x, box.y, width, BADGE)),
    )
