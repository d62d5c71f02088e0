"""The adventure as one web page, which holds its own fonts and pictures."""

import base64
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from printkit.export.numbers import number
from printkit.export.svg_figure import SvgFigure
from printkit.page.marks import Mark
from printkit.sheets import furniture
from printkit.sheets.sheet import Sheet
from printkit.text.spans import plain
from printkit.web.drawings import Drawing
from printkit.web.manuscript import HtmlSection, Manuscript
from printkit.web.passages import Item
from printkit.web.stylesheet import inks_on_page, theme_data
from printkit.web.templates import web_page_html

_MAP = "level-map"


class WebPage:
    def __init__(self, script: Manuscript, cover: Drawing | None = None) -> None:
        self._script, self._scene, self._passages = script, script.scene, script.passages
        self._cover = cover
        self._drawn: list[Mark] = []
        self._figures: dict[str, Item] = {}
        self._unplaced = set(script.targets - script.targets_in_html)

    def html(self) -> bytes:
        scene, dungeon, text = self._scene, self._scene.dungeon, self._passages.text
        sections = [self._section(one) for one in self._script.sections]
        self._figures = {
            key: self._figure(key, draw()) for key, draw in self._passages.drawings.items()
        }
        cover = self._cover and self._figure("cover", self._cover)
        colophon = self._script.colophon(self._drawn)
        byline = scene.say("page.by", author=dungeon.author) if dungeon.author else ()
        maps = (one for one in sections if one["name"] == _MAP)
        data: dict[str, Any] = {
            "language": scene.say.language,
            "name": plain(dungeon.title),
            "description": plain(dungeon.subtitle),
            "title": text(dungeon.title, "title"),
            "subtitle": text(dungeon.subtitle, "intro"),
            "byline": text(byline, "eyebrow"),
            "blurb": self._script.back,
            "cover": cover,
            "contents_title": text(scene.say("zine.contents"), "label"),
            "sections": sections,
            "map": next(maps, None),
            "colophon_title": text(scene.say("zine.colophon"), "heading"),
            "colophon": colophon,
            "figures": self._figures,
            "paper": scene.look.theme.page_colour or "#ffffff",
            "theme": theme_data(scene.look, self._passages.fonts),
        }
        return web_page_html(data | {"fonts": list(self._fonts())}).encode()

    def _section(self, section: HtmlSection) -> Item:
        text, sheet = self._passages.text, section.sheet
        return {
            "id": section.id,
            "name": section.name,
            "title": text(section.title, "title"),
            "label": text(section.title, "body"),
            "note": text(sheet.words.aside if sheet else (), "note"),
            "entries": [one | {"label": text(one["plain"], "body")} for one in section.entries],
            "items": list(self._galleys(sheet, plain(section.title))) if sheet else section.content,
        }

    def _galleys(self, sheet: Sheet, name: str) -> Iterator[Item]:
        """Without its masthead, as the section has a heading."""
        width = sheet.box.width
        masthead = [] if sheet.bare else furniture.masthead(sheet.look, width, sheet.words)
        first, *rest = sheet.galleys
        for galley in (first[len(masthead) :], *rest):
            if galley:
                yield self._passages.grown_box(galley, width, name, sheet.box.height)

    def _figure(self, key: str, drawing: Drawing) -> Item:
        self._drawn += drawing.marks
        own = self._unplaced & {target for target, _ in drawing.anchors()}
        self._unplaced -= own
        box, inks = drawing.shown, inks_on_page(self._scene.look.theme)
        figure = SvgFigure(key, box, inks, self._passages.fonts.choosing, self._script.targets, own)
        # svgwrite has escaped every word in it.
        return {
            "svg": Markup(figure.of(drawing.marks, drawing.description)),
            "width": number(box.width),
        }

    def _fonts(self) -> Iterator[Item]:
        """A face that serves several cuts of a family is embedded for the first alone."""
        fonts = self._passages.fonts
        for rule, face in fonts.distinct():
            if characters := fonts.characters & face.characters:
                data = base64.b64encode(face.subset(characters)).decode()
                yield rule | {"url": f"data:font/ttf;base64,{data}"}
