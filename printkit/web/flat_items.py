"""Items as one flat run of plain kinds: all that the first templates know how to show."""

from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from printkit.web.passages import Item, Passages

_DEEPEST_LIST = 6


def _words(words: str, bold: bool = False) -> Item:
    return {"text": words, "bold": bold, "italic": False, "struck": False, "link": ""}


def _marked_up(text: Item) -> Item:
    """Such a template looks only for bold and italic, so the rest is in each span's own text."""

    def marked(span: Item) -> Item:
        words = span["text"]
        if span["struck"]:
            words = Markup("<s>{}</s>").format(words)
        if span["link"]:
            paged = Markup(" data-paged" if span["paged"] else "")
            words = Markup('<a href="{}"{}>{}</a>').format(span["link"], paged, words)
        return span | {"text": words}

    return text | {"spans": [marked(span) for span in text["spans"]]}


def _run_together(texts: Iterable[Item], between: str = " ") -> Item:
    """In the font of the last."""
    *_, last = every = list(texts)
    spans: list[Item] = []
    for text in every:
        spans += [_words(between), *text["spans"]] if spans and text["spans"] else text["spans"]
    return last | {"spans": spans}


def _in_bold(text: Item) -> Item:
    return text | {"spans": [span | {"bold": True} for span in text["spans"]]}


class FlatItems:
    """The kinds are paragraph, subheading, divider, table, block, room, together and secret."""

    def __init__(self, passages: Passages) -> None:
        self._new_id = passages.new_id

    def of(self, items: Iterable[Item], depth: int = 0, quoted: bool = False) -> list[Item]:
        return [flat for item in items for flat in self._flat(item, depth, quoted)]

    def _paragraph(self, text: Item, style: str, **more: Any) -> Item:
        plain = {"kind": "paragraph", "depth": 0, "marker": "", "quoted": False, "role": ""}
        return {**plain, "id": self._new_id(), "style": style, "text": _marked_up(text), **more}

    def _flat(self, item: Item, depth: int, quoted: bool) -> Iterator[Item]:
        usual = {"id": self._new_id(), "style": "prose"}
        match item["kind"]:
            case "paragraph":
                depth = min(depth, _DEEPEST_LIST)
                yield self._paragraph(item["text"], item["style"], depth=depth, quoted=quoted)
            case "quote":
                yield from self.of(item["items"], depth, quoted=True)
            case "list":
                for point in item["points"]:
                    first, *rest = self.of(point["items"], depth + 1, quoted)
                    yield from (first | {"marker": first["marker"] or point["marker"]}, *rest)
            case "footnotes":
                for note in item["notes"]:
                    own = {"id": note["id"], "marker": note["mark"], "depth": 1}
                    yield self._paragraph(note["text"], "caption", **own)
            case "subheading":
                yield item | {"text": _marked_up(item["text"])}
            case "figure":
                yield item["box"] | {"keep": bool(item["caption"]["spans"])}
                if item["caption"]["spans"]:
                    yield self._paragraph(item["caption"], "note")
            case "table":
                yield usual | self._table(item)
            case "creatures":
                yield from self._creatures(item)
            case "exits":
                yield self._paragraph(item["line"], "body", role="exits")
            case "secret":
                inner = self.of(item["items"])
                # Our boxes are as wide as the page, and a secret is indented.
                words = [one for one in inner if one["kind"] != "block"]
                yield usual | {"kind": "secret", "label": item["label"], "items": words}
                yield from (one for one in inner if one["kind"] == "block")
            case "entry":
                inner = self.of(item["items"])
                if item["title"]["spans"]:
                    head = {key: item[key] for key in ("id", "title", "note")}
                    inner.insert(0, {"kind": "room", "alone": not inner, **head})
                yield from [{"kind": "together", "items": inner}] if item["short"] else inner
            case _:
                yield usual | item

    def _table(self, table: Item) -> Item:
        rows = [list(map(_marked_up, row)) for row in table["rows"]]
        return table | {"head": list(map(_marked_up, table["head"])), "rows": rows}

    def _creatures(self, block: Item) -> Iterator[Item]:
        name = _in_bold(_run_together([block["name"], block["count"], block["letters"]]))
        stats = _run_together([block["notes"] | {"spans": []}, *block["stats"]])
        lines = _run_together([name, stats, block["notes"]], "\n")
        yield self._paragraph(lines, "body", role="creatures")
