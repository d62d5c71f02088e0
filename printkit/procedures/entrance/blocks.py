"""The sheet for finding the entrance."""

from collections.abc import Iterator

from printkit.page.geometry import Box, polygon, polyline, rectangle, square_at
from printkit.page.marks import KEY, Mark, Path
from printkit.parts.chain import small_chain
from printkit.parts.scene import Maker, Scene
from printkit.parts.shapes import PENCIL, read_as
from printkit.procedures.entrance import rules
from printkit.procedures.entrance.ladder import ladder, navigators_roll
from printkit.procedures.entrance.settings import entrance_of
from printkit.procedures.omen.settings import omen_of
from printkit.text.spans import Rich, bold, joined
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import paragraph, section
from printkit.typeset.strips import Area, Block, Strip, kept, spaced
from printkit.typeset.tables import WRITE_IN_ROW, Column, Drawn, TableRow, table

_AID_LINES = 3
_TICK = ((-4.5, 0), (-1.5, 3.8), (4.8, -4.5))
_POINTER = ((-3.5, -4), (3.5, 0), (-3.5, 4))
_LARGEST_OMEN_DIE = 34.0


def aside(scene: Scene) -> Rich:
    difficulty = entrance_of(scene.dungeon).difficulty
    if not difficulty:
        return ()
    band = scene.say(f"entrance.bands.{rules.band_of(difficulty).name}")
    return scene.say("entrance.this_one", difficulty=difficulty, band=band)


def lead(scene: Scene) -> Block:
    look, say, entrance = scene.look, scene.say, entrance_of(scene.dungeon)
    goal = say("entrance.meet" if entrance.ties_succeed else "entrance.beat")

    def strips(area: Area) -> list[Strip]:
        first = paragraph(joined([say("entrance.lead"), goal]), look.style("lead"), area.width)
        return first + spaced(paragraph(say("entrance.rules"), look.style("body"), area.width), 2)

    return Block(strips)


def _draw_pointer(box: Box) -> list[Mark]:
    x, y = box.centre
    return [Path(polygon((x + across, y + down) for across, down in _POINTER), KEY)]


def bands(scene: Scene) -> Block:
    look, say, difficulty = scene.look, scene.say, entrance_of(scene.dungeon).difficulty

    def row(band: rules.Band) -> TableRow:
        words = [say(f"entrance.bands.{band.name}"), navigators_roll(scene, band)]
        if difficulty and difficulty in band.difficulties:
            pointer = read_as(say.text("spoken.this_one"), Drawn(7, 8, _draw_pointer))
            return TableRow([pointer, str(band.difficulties), *map(bold, words)])
        return TableRow(["", str(band.difficulties), *words])

    def strips(area: Area) -> list[Strip]:
        body = look.style("body")
        columns = [
            Column(body),
            Column(look.style("strong"), align="centre"),
            Column(body, say("entrance.band"), grows=1),
            Column(body, say("entrance.navigator"), grows=1),
        ]
        rows = table(look, area, columns, [row(band) for band in rules.BANDS])
        return section(look, area, say("entrance.difficulty"), rows)

    return Block(strips, least=220)


def _tick_box(look: Look, ticked: bool) -> Drawn:
    def draw(box: Box) -> Iterator[Mark]:
        x, y = box.centre
        yield Path(rectangle(square_at(x, y, PENCIL), radius=2), stroke=look.line("hair"))
        if ticked:
            tick = polyline((x + across, y + down) for across, down in _TICK)
            yield Path(tick, stroke=look.line("track")._replace(rounded=True))

    drawn = Drawn(PENCIL + 1, PENCIL, draw)
    return read_as(look.say.text("spoken.ticked"), drawn) if ticked else drawn


def aids(scene: Scene) -> Block:
    look, say, own = scene.look, scene.say, entrance_of(scene.dungeon).aids
    body = look.style("body")
    columns = [Column(body), Column(body, grows=1, write_in=True), Column(look.style("strong"))]
    rows = [TableRow([_tick_box(look, ticked=True), aid, "+1"]) for aid in own]
    spare = TableRow([_tick_box(look, ticked=False), "", "+1"], least=WRITE_IN_ROW)
    rows += [spare] * max(1, _AID_LINES - len(own))

    def strips(area: Area) -> list[Strip]:
        listed = table(look, area, columns, rows)
        listed += spaced(paragraph(say("entrance.new_aid"), body, area.width), 2)
        return section(look, area, say("entrance.aids"), listed, say("entrance.aids_note"))

    return Block(strips, least=180)


def omen_die(scene: Scene) -> Block:
    look, say, omen = scene.look, scene.say, omen_of(scene.dungeon)

    def strips(area: Area) -> list[Strip]:
        chain = small_chain(look, omen.chain, omen.start, 0, area.width, _LARGEST_OMEN_DIE)
        body = [*kept(chain[:-1]), *chain[-1:]]
        return section(look, area, say("omen.title"), body, say("entrance.omen_note"), gap=1)

    return Block(strips, least=200)


ON_THE_SCREEN = (lead, bands)
BLOCKS: dict[str, Maker] = {
    "entrance.lead": lead,
    "entrance.bands": bands,
    "entrance.aids": aids,
    "entrance.ladder": ladder,
    "entrance.omen-die": omen_die,
}
