"""The pocket zine's front and back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.page.geometry import Box
from printkit.page.marks import Mark
from printkit.parts.scene import Scene
from printkit.problems import Mistake
from printkit.sheets import furniture
from printkit.text.spans import Rich, joined
from printkit.typeset.paragraphs import paragraph
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Area, Strip, height_of, spaced, stack
from printkit.zine import covers
from printkit.zine.covers import cover_size

_LARGEST_TITLE = 28
_ABOVE_SUBTITLE = 2
_AROUND_ART = 8
_BACK_GAP = 6


def front_cover(scene: Scene, box: Box) -> list[Mark]:
    look, dungeon = scene.look, scene.dungeon
    title = replace(look.style("title"), size=cover_size(scene, box.width, _LARGEST_TITLE))
    subtitle = paragraph(dungeon.subtitle, look.style("note"), box.width, align="centre")
    top = paragraph(dungeon.title, title, box.width, align="centre")
    top += spaced(subtitle, _ABOVE_SUBTITLE)
    byline = scene.say("page.by", author=dungeon.author) if dungeon.author else ()
    foot = paragraph(byline, look.style("eyebrow"), box.width, align="centre")
    art_height = box.height - height_of(top + foot) - 2 * _AROUND_ART
    if art_height < 0:
        what = "the title and subtitle are too long for a pocket zine's cover"
        raise Mistake(what, "shorten them")

    def draw_art(height: float) -> Iterator[Mark]:
        return covers.cover_art(scene, Box(0, 0, box.width, height))

    return stack([*top, Strip(art_height, draw_art, _AROUND_ART), *spaced(foot, _AROUND_ART)], box)


def back_cover(scene: Scene, box: Box, credits: Sequence[Rich]) -> list[Mark]:
    look, zine = scene.look, scene.dungeon.zine
    area = Area(box.width, box.height)
    foot = paragraph(joined([*credits, scene.say("zine.made")]), look.style("credit"), box.width)
    strips: list[Strip] = []
    for name, prose in (("credits", zine.credits), ("back", zine.back)):
        own = set_prose(look, area, prose, look.style("prose"))
        if height_of(own + strips + foot) + 2 * _BACK_GAP <= box.height:
            strips = own + spaced(strips, _BACK_GAP)
        else:
            what = f"the pocket zine's back has no room for the zine's '{name}'"
            scene.problems.warn(scene.dungeon.place, what, "shorten it")
    filler = furniture.notes(look, box.width)
    if height_of(strips + filler + foot) + _BACK_GAP > box.height:
        filler = [Strip(0, lambda _: (), fills=True)]
    return stack([*strips, *filler, *spaced(foot, _BACK_GAP)], box)
