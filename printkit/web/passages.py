"""Prose, tables and drawings as plain data for templates. Each item has a `kind`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import count, groupby
from typing import Any

from printkit.model.tables import Table
from printkit.page.geometry import Box
from printkit.parts.roll_tables import columns_and_rows
from printkit.parts.scene import Scene
from printkit.text.links import is_safe_to_open
from printkit.text.prose import (
    Divider,
    Figure,
    Footnote,
    Paragraph,
    Passage,
    ProseTable,
    Subheading,
    kind_of_run,
)
from printkit.text.punctuation import NO_BREAK, typographic
from printkit.text.spans import Rich, Span, literal, plain
from printkit.text.targets import is_target
from printkit.typeset.breaks import paginate
from printkit.typeset.dressing import divider
from printkit.typeset.lines import Words
from printkit.typeset.pictures import picture
from printkit.typeset.prose import HEADING_STYLES
from printkit.typeset.strips import Area, Strip, height_of
from printkit.typeset.tables import Cell, Drawn, WriteIn
from printkit.web.drawings import Drawing, described, of_strips
from printkit.web.stylesheet import Fonts

Item = dict[str, Any]
_PAGE_SLACK = 1  # a box is kept this much shorter than its page
_TICK_BOXES = {False: "☐", True: "☑"}


def id_of(target: str) -> str:
    return target.removeprefix("#")


def every_item(items: Iterable[Item]) -> Iterator[Item]:
    """With all those inside them."""
    for item in items:
        yield item
        yield from every_item([*item.get("items", ()), *item.get("points", ())])


class Passages:
    """`drawings` says what goes in each box that the items leave empty, by its id."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.fonts = scene, Fonts()
        self.drawings: dict[str, Callable[[], Drawing]] = {}
        self._ids = count()
        self._links: list[Item] = []
        self._levels: list[int] = []  # of the headings in the text that is being set
        self._footnotes: dict[str, str] = {}  # the id of each that may now be cited, by its mark

    def new_id(self) -> str:
        return f"box-{next(self._ids)}"

    def text(self, words: Words, style: str) -> Item:
        usual = self.scene.look.style(style).family
        rich = literal(words) if isinstance(words, str) else words
        printed = typographic(rich, self.scene.say.language)
        family = usual.for_text(plain(printed))
        last_to = {span.link: index for index, span in enumerate(printed)}
        spans = [
            self._span(span, self.fonts.settable(span.text, family), index == last_to[span.link])
            for index, span in enumerate(printed)
        ]
        return {"spans": spans, "font": self.fonts.stack(family), "fallback": family is not usual}

    def _span(self, span: Span, text: str, is_last_to_its_target: bool) -> Item:
        cited = self._footnotes.get(span.text.lstrip(NO_BREAK))
        link = span.link if is_target(span.link) or is_safe_to_open(span.link) else ""
        item = {
            "text": text,
            "bold": span.bold,
            "italic": span.italic,
            "struck": span.struck,
            "link": f"#{cited}" if cited else link,
            "cites": bool(cited),
            "paged": is_target(link) and is_last_to_its_target and not cited,
        }
        if is_target(link) and not cited:
            self._links.append(item)
        return item

    def keep_links_to(self, targets: Collection[str]) -> None:
        """A link to a part that `contents` leaves out is only words."""
        for span in self._links:
            if span["link"] not in targets:
                span["link"] = ""

    def box(self, width: float, height: float, draw: Callable[[], Drawing], gap: float = 0) -> Item:
        key = self.new_id()
        self.drawings[key] = cache(draw)
        size = {"width": width, "height": height, "gap": gap}
        return {"kind": "block", "id": key, "keep": False, **size}

    def boxes(self, strips: Sequence[Strip], area: Area, name: str) -> list[Item]:
        """A box for each run of strips that stay together, cut to a page where one is taller."""
        runs: list[list[Strip]] = []
        for strip in strips:
            if runs and (runs[-1][-1].keep or strip.heads):
                runs[-1].append(strip)
            else:
                runs.append([strip])
        tallest = area.height - _PAGE_SLACK
        parts = (part for run in runs for part in paginate(run, tallest, tallest))
        return [self._box_of(part, area.width, name) for part in parts]

    def _box_of(self, strips: Sequence[Strip], width: float, name: str) -> Item:
        return self.grown_box(strips, width, name, tallest=0)

    def grown_box(self, strips: Sequence[Strip], width: float, name: str, tallest: float) -> Item:
        """With the room that its strips would like, up to the `tallest`."""
        least = height_of(strips)
        height = max(least, min(tallest, least + sum(strip.stretch for strip in strips)))
        box = Box(0, 0, width, height)
        return self.box(width, height, lambda: of_strips(strips, box, name), strips[0].gap)

    def drawn(self, cell: Drawn, silent: bool = False) -> Item:
        box = Box(0, 0, cell.width, cell.height)

        def draw() -> Drawing:
            marks = tuple(cell.draw(box))
            return Drawing(box, marks) if silent else described(box, marks, "")

        return self.box(cell.width, cell.height, draw)

    def paragraph(self, words: Rich, style: str) -> Item:
        return {"kind": "paragraph", "style": style, "text": self.text(words, style)}

    def begin(self, prose: Sequence[object]) -> None:
        """Before any of a text is set, which may be in parts."""
        self._levels = sorted({one.level for one in prose if isinstance(one, Subheading)})
        notes = (one for one in prose if isinstance(one, Footnote) and one.mark)
        self._footnotes = {one.mark: self.new_id() for one in notes}

    def of(self, prose: Sequence[Passage], area: Area, style: str = "prose") -> list[Item]:
        self.begin(prose)
        return self.of_part(prose, area, style)

    def of_part(self, prose: Sequence[Passage], area: Area, style: str = "prose") -> list[Item]:
        """Of the text that was last begun."""
        items: list[Item] = []
        for kind, grouped in groupby(prose, kind_of_run):
            run = list(grouped)
            paragraphs = [one for one in run if isinstance(one, Paragraph)]
            if kind == "quote":
                items.append({"kind": "quote", "items": self._nested(paragraphs, style)})
            elif kind == "paragraphs":
                items += self._nested(paragraphs, style)
            elif kind == "footnotes":
                notes = [self._footnote(one) for one in run if isinstance(one, Footnote)]
                items.append({"kind": "footnotes", "notes": notes})
            else:
                items += (item for one in run for item in self._lone(one, area))
        return items

    def _nested(self, paragraphs: Sequence[Paragraph], style: str, depth: int = 0) -> list[Item]:
        """The paragraphs at this depth, and the lists that the deeper ones make."""
        items: list[Item] = []
        for is_deeper, run in groupby(paragraphs, lambda one: one.depth > depth):
            if is_deeper:
                items.append(self._list(list(run), style, depth + 1))
            else:
                items += (self.paragraph(one.text, style) for one in run)
        return items

    def _list(self, paragraphs: Sequence[Paragraph], style: str, depth: int) -> Item:
        points: list[list[Paragraph]] = []
        for one in paragraphs:
            if not points or (one.depth == depth and one.marker):
                points.append([])
            points[-1].append(one)
        family = self.scene.look.style(style).family

        def point(own: list[Paragraph]) -> Item:
            first = own[0] if own[0].depth == depth else Paragraph(())
            sign = first.marker if first.ticked is None else _TICK_BOXES[first.ticked]
            return {
                "kind": "point",
                "marker": self.fonts.settable(sign, family),
                "ticked": first.ticked,
                "numbered": any(map(str.isalnum, sign)),
                "items": self._nested(own, style, depth),
                "id": id_of(first.target) or self.new_id(),
            }

        return {"kind": "list", "points": [point(own) for own in points]}

    def _footnote(self, note: Footnote) -> Item:
        key = self._footnotes.pop(note.mark, "") or self.new_id()
        mark = self.fonts.settable(note.mark, self.scene.look.style("stats").family)
        return {"id": key, "mark": mark, "text": self.text(note.text, "stats")}

    def _lone(self, passage: Passage, area: Area) -> Iterator[Item]:
        look = self.scene.look
        match passage:
            case Subheading(text, level, target):
                style = HEADING_STYLES[level - 1]
                head = {"id": id_of(target) or self.new_id(), "level": level, "style": style}
                step = self._levels.index(level) + 1  # so that no rank of heading is skipped
                yield {"kind": "subheading", "text": self.text(text, style), "step": step, **head}
            case Divider() if look.theme.ornament:
                yield self._box_of([divider(look, area.width)], area.width, "") | {"gap": look.gap}
            case Divider():
                yield {"kind": "divider"}
            case Figure(image, caption):
                caption = caption or image.caption
                name = image.description or plain(caption) or look.say.text("spoken.picture")
                box = self._box_of([picture(image, area)], area.width, name)
                yield {"kind": "figure", "box": box, "caption": self.text(caption, "note")}
            case ProseTable((heads, *rows)):
                aligns = list(passage.aligns or ["left"] * len(heads))
                cells = [(row, ()) for row in rows]
                table = self._table(heads, aligns, cells, is_rolled=passage.is_rolled)
                yield table | {"id": id_of(passage.target) or table["id"]}

    def roll_table(self, source: Table, creatures: bool) -> list[Item]:
        columns, rows = columns_and_rows(self.scene, source, creatures)
        heads, aligns = [one.head for one in columns], [one.align for one in columns]
        cells = [(row.cells, row.below) for row in rows]
        table = self._table(heads, aligns, cells, is_rolled=bool(source.dice))
        table["below_from"] = rows[0].below_from
        return [table, self.paragraph(source.note, "caption")] if source.note else [table]

    def _table(
        self,
        heads: Sequence[Words],
        aligns: Sequence[str],
        rows: Sequence[tuple[Sequence[Cell], Words]],
        is_rolled: bool,
    ) -> Item:
        """Each row is its cells, and what runs on below them."""
        return {
            "kind": "table",
            "id": self.new_id(),
            "rolled": is_rolled,
            "aligns": aligns,
            "head": [self.text(head or (), "label") for head in heads],
            "rows": [[self._cell(cell) for cell in cells] for cells, _ in rows],
            "below": [self.text(below or (), "stats") for _, below in rows],
            "below_from": 0,
        }

    def _cell(self, cell: Cell) -> Item:
        if isinstance(cell, Drawn):
            return self.text((), "body") | {"box": self.drawn(cell)}
        words = cell.prompt if isinstance(cell, WriteIn) else cell
        return self.text(words, "body")
