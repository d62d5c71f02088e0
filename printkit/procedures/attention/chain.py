"""The attention chain: a place for each die, in a panel of its colour."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.page.geometry import Box, circle, combined, rectangle, square_at
from printkit.page.marks import MM, PAPER, Mark, Path
from printkit.page.tags import figure_tag
from printkit.parts.chain import LEAST_LINK, big_die, chain_rows
from printkit.parts.scene import Scene
from printkit.parts.shapes import arrow
from printkit.procedures.attention import rules
from printkit.procedures.attention.settings import attention_of
from printkit.text.spans import Rich, plain
from printkit.typeset.lines import Line, depth, set_lines, wrapped
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import paragraph
from printkit.typeset.strips import Area, Block, Strip, kept, tagged

_PIPS = {"green": 1, "yellow": 2, "red": 3}
_PIP_RADIUS = 2.2
_PIP_PITCH = _PIP_RADIUS * 2.8
_PIP_INSET = 7.0
_NAME_INSET = 6.0
_BESIDE_NAME = 40.0  # for the pips and both insets
_BESIDE_CAPTION = 12.0
_TEXT_PADDING = 4.0
_PANEL_GAP = 4.0
_FRAME_INSET = 0.6
_DIE = 24 * MM
_ABOVE_AND_BELOW_DIE = 5.0
_BESIDE_DIE = 14.0
_WIDEST_LINK = 60 * MM
_SHORTEST_ARROW, _LONGEST_ARROW = 10.0, 30.0
_ARROW_CLEARANCE = 2.0
_ARROW_HEAD = 7.0
_DIE_OVERHANG = 1.05  # some shapes are wider than their box
_DOORWAY_WIDTH, _DOORWAY_HEIGHT = 8.0, 12.0


class _Panel(NamedTuple):
    colour: str
    name: list[Line]
    left: float
    right: float


def _panels(scene: Scene, dice: Sequence[int], pitch: float) -> list[_Panel]:
    """One for each colour among these dice, with a gap between neighbours."""
    look = scene.look
    colours = rules.colours(attention_of(scene.dungeon).chain)
    panels = []
    for colour, own_dice in colours.items():
        places = [place for place, die in enumerate(dice) if die in own_dice]
        if not places:
            continue
        left, right = places[0] * pitch, (places[-1] + 1) * pitch
        style = replace(look.style("subheading"), paint=look.on(colour))
        name = wrapped(scene.say(f"attention.{colour}"), style, right - left - _BESIDE_NAME)
        if dice[0] not in own_dice:
            left += _PANEL_GAP / 2
        if dice[-1] not in own_dice:
            right -= _PANEL_GAP / 2
        panels.append(_Panel(colour, name, left, right))
    return panels


def _draw_panel(look: Look, panel: _Panel, head_height: float, height: float) -> Iterator[Mark]:
    """Each colour has its name, its pips and its own darkness, so that none relies on hue."""
    frame = Box(panel.left, 0, panel.right - panel.left, height).inset(_FRAME_INSET)
    head = frame._replace(height=head_height)
    yield Path(rectangle(head), look.paint(panel.colour), look.line("track"))
    yield Path(rectangle(frame), stroke=look.line("track"))
    _, middle = head.centre
    yield from set_lines(panel.name, head.x + _NAME_INSET, middle - depth(panel.name) / 2)
    pip_xs = [head.right - _PIP_INSET - pip * _PIP_PITCH for pip in range(_PIPS[panel.colour])]
    yield Path(combined(circle(x, middle, _PIP_RADIUS) for x in pip_xs), look.on(panel.colour))


def _step_arrow(look: Look, x: float, y: float, between_dice: float) -> Iterator[Mark]:
    """It passes through a doorway in the panels' frames."""
    length = between_dice - 2 * _ARROW_CLEARANCE
    reach = min(_LONGEST_ARROW, max(_SHORTEST_ARROW, length)) / 2
    doorway = Box(x - _DOORWAY_WIDTH / 2, y - _DOORWAY_HEIGHT / 2, _DOORWAY_WIDTH, _DOORWAY_HEIGHT)
    yield Path(rectangle(doorway), PAPER)
    yield from arrow((x - reach, y), (x + reach, y), look.line("track"), _ARROW_HEAD)


def caption(scene: Scene, die: int) -> Rich:
    if die == attention_of(scene.dungeon).chain[-1]:
        return scene.say("attention.top")
    return scene.say("attention.step", roll=rules.steps_up_on(die))


def _description(scene: Scene) -> str:
    say, colours = scene.say, rules.colours(attention_of(scene.dungeon).chain)
    return " ".join(
        f"{say.text(f'attention.{colour}')}, {say.die(die)}: {plain(caption(scene, die))}."
        for colour, dice in colours.items()
        for die in dice
    )


def _row(scene: Scene, dice: Sequence[int], pitch: float) -> Strip:
    look, start = scene.look, attention_of(scene.dungeon).chain[0]
    panels = _panels(scene, dice, pitch)
    caption_width = pitch - _BESIDE_CAPTION
    captions = [wrapped(caption(scene, die), look.style("label"), caption_width) for die in dice]
    head_height = max(depth(panel.name) for panel in panels) + _TEXT_PADDING
    foot_height = max(map(depth, captions)) + _TEXT_PADDING

    def draw(height: float) -> Iterator[Mark]:
        for panel in panels:
            yield from _draw_panel(look, panel, head_height, height)
        foot = height - foot_height
        y = (head_height + foot) / 2 + 1
        side = min(foot - head_height - _ABOVE_AND_BELOW_DIE, pitch - _BESIDE_DIE)
        for place, (die, lines) in enumerate(zip(dice, captions, strict=True)):
            x = (place + 0.5) * pitch
            yield from big_die(look, die, square_at(x, y, side), chosen=die == start)
            yield from set_lines(lines, x, foot, "centre")
            if place > 0:
                yield from _step_arrow(look, place * pitch, y, pitch - side * _DIE_OVERHANG)

    height = head_height + foot_height + _DIE + _ABOVE_AND_BELOW_DIE
    return Strip(height, draw, gap=_PANEL_GAP, stretch=3 * MM)


def chain(scene: Scene) -> Block:
    look, say, dice = scene.look, scene.say, attention_of(scene.dungeon).chain
    lead = say("attention.lead", die=say.die(dice[0]))

    def strips(area: Area) -> list[Strip]:
        rows, pitch = chain_rows(dice, area.width, LEAST_LINK + _PANEL_GAP)
        links = [_row(scene, row, min(pitch, _WIDEST_LINK)) for row in rows]
        links = tagged(figure_tag(_description(scene)), links)
        return kept(paragraph(lead, look.style("lead"), area.width)) + links

    return Block(strips, least=2 * LEAST_LINK)
