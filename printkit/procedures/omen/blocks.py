"""The omen chain tracker."""

from collections.abc import Iterator

from printkit.page.geometry import Box, circle, square_at
from printkit.page.marks import Mark, Path
from printkit.parts.chain import small_chain
from printkit.parts.dice import DIE, die_place
from printkit.parts.legends import legend
from printkit.parts.scene import Maker, Scene
from printkit.parts.shapes import PENCIL
from printkit.procedures.omen import rules
from printkit.procedures.omen.chain import chain
from printkit.procedures.omen.names import result_name, roll_label
from printkit.procedures.omen.settings import omen_of
from printkit.procedures.omen.turns import turns
from printkit.text.spans import bold, joined, plain
from printkit.typeset.lines import depth, set_lines, wrapped
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import paragraph, section
from printkit.typeset.strips import Area, Block, Strip, spaced, together
from printkit.typeset.tables import Column, Drawn, TableRow, table

_HELD_PLACES = ("next", "second", "third")
_WIDEST_PLACE = DIE * 1.5
_CAPTION_TOP = DIE + 3


def _omen_row(scene: Scene, roll: int) -> TableRow:
    """The GM rewords what happens in the dungeon; what happens to the dice stays."""
    say, key = scene.say, f"omen.{rules.NAMES[roll]}"
    own = omen_of(scene.dungeon).results.get(roll)
    story = own.text if own else say(f"{key}.text")
    dice = bold(say(f"{key}.dice")) if roll != rules.CONSUME else ()
    lacks_a_stop = plain(story)[-1:].isalnum()
    text = joined([story, dice], " · " if lacks_a_stop else " ")
    return TableRow([roll_label(roll), result_name(scene, roll), text])


def omens(scene: Scene) -> Block:
    look, say = scene.look, scene.say

    def strips(area: Area) -> list[Strip]:
        strong = look.style("strong")
        columns = [
            Column(strong, align="centre"),
            Column(strong),
            Column(look.style("body"), grows=1),
        ]
        body = table(look, area, columns, [_omen_row(scene, roll) for roll in rules.NAMES])
        names = {key: result_name(scene, roll) for roll, key in rules.NAMES.items()}
        body += spaced(paragraph(say("omen.rulings", **names), look.style("body"), area.width), 4)
        return section(look, area, say("omen.omens"), body)

    return Block(strips, least=220)


def _each_turn(scene: Scene) -> Block:
    look, omen = scene.look, omen_of(scene.dungeon)

    def strips(area: Area) -> list[Strip]:
        words = paragraph(scene.say("omen.each_turn"), look.style("body"), area.width)
        return words + small_chain(look, omen.chain, omen.start, 0, area.width)

    return Block(strips)


def as_a_strip(scene: Scene, area: Area) -> list[Strip]:
    body = _each_turn(scene).strips(area)
    return section(scene.look, area, scene.say("omen.title"), body, gap=2)


def in_brief(scene: Scene) -> Block:
    """The chain and the omens, with nowhere to put real dice."""

    def strips(area: Area) -> list[Strip]:
        return as_a_strip(scene, area) + spaced(omens(scene).strips(area), 4)

    return Block(strips, least=150)


def _held_places(scene: Scene, width: float) -> Strip:
    look = scene.look
    pitch = min(width / len(_HELD_PLACES), _WIDEST_PLACE)
    names = [scene.say(f"omen.{key}") for key in _HELD_PLACES]
    captions = [wrapped(name, look.style("note"), pitch - 2) for name in names]

    def draw(_: float) -> Iterator[Mark]:
        for place, caption in enumerate(captions):
            x = (place + 0.5) * pitch
            yield die_place(look, square_at(x, DIE / 2 + 0.5, DIE))
            yield from set_lines(caption, x, _CAPTION_TOP, "centre")

    return Strip(_CAPTION_TOP + max(map(depth, captions)), draw, keep=True)


def _ring(look: Look) -> Drawn:
    def draw(box: Box) -> list[Mark]:
        return [Path(circle(*box.centre, PENCIL / 2), stroke=look.line("box"))]

    return Drawn(PENCIL + 1, PENCIL + 1, draw)


def waiting(scene: Scene) -> Block:
    look, say = scene.look, scene.say
    flags = [
        (_ring(look), say("omen.delay_waits", name=result_name(scene, rules.DELAY))),
        (_ring(look), say("omen.change_waits", name=result_name(scene, rules.CHANGE))),
    ]

    def strips(area: Area) -> list[Strip]:
        body = [_held_places(scene, area.width)]
        body += spaced(paragraph(say("omen.held"), look.style("body"), area.width), 2)
        body += spaced(legend(look, area.width, flags, least=150), 4)
        body += spaced(paragraph(say("omen.both"), look.style("body"), area.width), 4)
        return together(section(look, area, say("omen.waiting"), body, gap=6), area.height / 2)

    return Block(strips, least=len(_HELD_PLACES) * (DIE + 5))


ON_THE_SCREEN = (_each_turn, omens)
BLOCKS: dict[str, Maker] = {
    "omen.chain": chain,
    "omen.omens": omens,
    "omen.in-brief": in_brief,
    "omen.waiting": waiting,
    "omen.turns": turns,
}
