"""The omen chain: a place for each die, the rolls that move it, and its odds."""

from collections.abc import Iterator, Sequence

from printkit.page.geometry import square_at
from printkit.page.marks import MM, Mark
from printkit.page.tags import figure_tag
from printkit.parts.chain import LEAST_LINK, big_die, chain_rows, chain_words
from printkit.parts.odds import bars_under
from printkit.parts.scene import Scene
from printkit.parts.shapes import arrow, fitted
from printkit.procedures.omen import rules
from printkit.procedures.omen.names import result_name, roll_label
from printkit.procedures.omen.settings import omen_of
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import paragraph
from printkit.typeset.strips import Area, Block, Strip, kept, spaced, tagged, together

_ARROW_BAND = 11.0  # above the dice and below them
_ARROW_INSET = _ARROW_BAND + 0.5
_ARROW_REACH = 12.0  # to each side
_ARROW_TO_LABEL = 6.5
_OFF_THE_HEAD = 2.0  # centres a label on an arrow's shaft
_LAST_ARROW_INSET = 15.0
_DIE, _LARGEST_DIE = 24.5 * MM, 27 * MM
_BETWEEN_DICE = 6.0
_BESIDE_START = 40.0  # kept for the arrows


def _steps(look: Look, x: float, height: float) -> Iterator[Mark]:
    """Up the chain along the top, and down it along the bottom."""
    stroke, label = look.line("arrow"), look.style("label")
    left, right = x - _ARROW_REACH, x + _ARROW_REACH
    top, bottom = _ARROW_INSET, height - _ARROW_INSET
    up, down = (one_line(roll_label(roll), label) for roll in (rules.SILENCE, rules.ENCOUNTER))
    yield from arrow((left, top), (right, top), stroke)
    yield from up.at(x - _OFF_THE_HEAD, top - _ARROW_TO_LABEL, "centre")
    yield from arrow((right, bottom), (left, bottom), stroke)
    yield from down.at(x + _OFF_THE_HEAD, bottom + _ARROW_TO_LABEL, "centre")


def _links(scene: Scene, dice: Sequence[int], pitch: float, width: float) -> Strip:
    look, omen = scene.look, omen_of(scene.dungeon)
    start, label = scene.say.text("page.start"), look.style("label")

    def draw(height: float) -> Iterator[Mark]:
        side = height - 2 * _ARROW_BAND
        last_line = height - label.size * 0.55
        for place, die in enumerate(dice):
            x = (place + 0.5) * pitch
            yield from big_die(look, die, square_at(x, height / 2, side), chosen=die == omen.start)
            if die == omen.start:
                yield from fitted(start, label, pitch - _BESIDE_START, x, last_line)
            if die != omen.chain[-1]:
                yield from _steps(look, min(x + pitch / 2, width - _LAST_ARROW_INSET), height)

    room = pitch - _BETWEEN_DICE
    least, most = min(room, _DIE), min(room, _LARGEST_DIE)
    return Strip(least + 2 * _ARROW_BAND, draw, gap=2, stretch=most - least)


def _odds(scene: Scene, dice: Sequence[int], pitch: float, width: float) -> list[Strip]:
    if not scene.dungeon.odds:
        return []
    look, say, chain = scene.look, scene.say, omen_of(scene.dungeon).chain
    once = {sides: rules.encounter_chance(sides) for sides in dice}
    hour = {sides: rules.encounter_within(chain)[chain.index(sides)] for sides in dice}
    name = result_name(scene, rules.ENCOUNTER)
    strips = bars_under(look, say("odds.one_roll", name=name), once, pitch, width)
    return strips + spaced(bars_under(look, say("odds.hour", name=name), hour, pitch, width), 1)


def _description(scene: Scene) -> str:
    omen, up, down = omen_of(scene.dungeon), roll_label(rules.SILENCE), roll_label(rules.ENCOUNTER)
    steps = scene.say.text("spoken.omen_steps", up=up, down=down)
    return f"{chain_words(scene.look, omen.chain, omen.start)} {steps}"


def chain(scene: Scene) -> Block:
    def strips(area: Area) -> list[Strip]:
        rows, pitch = chain_rows(omen_of(scene.dungeon).chain, area.width)
        lead = paragraph(scene.say("omen.lead"), scene.look.style("lead"), area.width)
        made = kept(lead)
        tag = figure_tag(_description(scene))
        for dice in rows:
            links = tagged(tag, [_links(scene, dice, pitch, area.width)])
            links += _odds(scene, dice, pitch, area.width)
            made += together(links, area.height / 2)
        return made

    return Block(strips, least=2 * LEAST_LINK)
