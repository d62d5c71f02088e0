"""All that the zine's template is given: the manuscript, its covers and its colophon."""

from collections.abc import Sequence

from printkit.page.geometry import Box
from printkit.page.marks import authors
from printkit.parts.scene import Scene
from printkit.sheets.sheet import Frame
from printkit.text.prose import Paragraph
from printkit.text.spans import Rich, joined, verbatim
from printkit.typeset.strips import stack
from printkit.web.manuscript import Manuscript, TemplateValues
from printkit.web.stylesheet import theme_data
from printkit.zine import covers
from printkit.zine.covers import cover_size
from printkit.zine.frame import FOOT, HEAD

_TITLE_EMS = 8  # at its largest, across the page


def _credits(scene: Scene, rules: Sequence[Rich], icon_authors: set[str]) -> list[Rich]:
    say, look = scene.say, scene.look
    styles = ("title", "heading", "intro", "prose", "body")
    faces = [look.style(style).family.regular for style in styles]
    faces += [one.regular for one in look.style("body").family.chain() if one.regular.added]
    families = ", ".join(dict.fromkeys(face.family for face in faces))
    rolled = scene.dungeon.has_rolled_scatter
    lines = [
        *dict.fromkeys(rules),
        say.icon_credit(icon_authors),
        say("zine.fonts", names=families),
        joined(
            [
                say("zine.made"),
                say("zine.seed", seed=verbatim(scene.dungeon.seed)) if rolled else (),
            ]
        ),
    ]
    return [line for line in lines if line]


def _icon_authors(script: Manuscript, box: Box) -> set[str]:
    marks = [*covers.cover_art(script.scene, box), *covers.emblem(script.scene, box, ringed=False)]
    for sheet, index in script.sheets.values():
        marks += sheet.page(index).marks
    for strips in script.blocks.values():
        marks += stack(strips, box._replace(height=0))
    return authors(marks)


def _add_colophon(script: Manuscript, box: Box) -> None:
    scene = script.scene
    rules = [credit for sheet, _ in script.sheets.values() for credit in sheet.words.credits]
    if script.blocks and scene.dungeon.has_rolled_scatter:
        rules += [scene.say("credits.scatter"), scene.say.rulings_key()]
    ours = tuple(map(Paragraph, _credits(scene, rules, _icon_authors(script, box))))
    colophon = script.passages(scene.dungeon.zine.credits) + script.passages(ours, "body")
    script.add_prose(scene.say("zine.colophon"), colophon)
    script.sections[-1]["kind"] = "colophon"


def template_values(script: Manuscript, frame: Frame, most_tint: float = 1) -> TemplateValues:
    """This also ends the manuscript with its colophon."""
    scene, dungeon, say = script.scene, script.scene.dungeon, script.scene.say
    _add_colophon(script, frame.box)
    byline = say("page.by", author=dungeon.author) if dungeon.author else ()
    box, (width, height) = frame.box, frame.paper
    data = {
        "language": say.language,
        "title": script.text(dungeon.title, "title"),
        "title_size": cover_size(scene, box.width - 2 * covers.INSET, width / _TITLE_EMS),
        "full_cover": covers.has_full_cover(scene),
        "running": script.running(dungeon.title),
        "subtitle": script.text(dungeon.subtitle, "intro"),
        "byline": script.text(byline, "eyebrow"),
        "contents_title": script.text(say("zine.contents"), "title"),
        "contents": script.contents,
        "sections": script.sections,
        "back_title": script.text(dungeon.title, "room"),
        "back": script.passages(dungeon.zine.back or (Paragraph(dungeon.subtitle),), "intro"),
        "page": {
            "width": width,
            "height": height,
            "side": box.x,
            "head": HEAD,
            "foot": FOOT,
            "top": box.y,
            "bottom": height - box.bottom,
        },
    }
    return data | {"theme": theme_data(scene.look, script.fonts, most_tint)}
