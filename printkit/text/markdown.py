"""Markdown into spans and passages. HTML is never markup here: it prints as typed."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import unquote

from printkit.problems import Mistake, quoted
from printkit.text.figures import PICTURE_SUFFIX, SIZE_AFTER_WORDS, WIDTH_IN_BRACES, parse_width
from printkit.text.footnotes import NOTE_CLOSE, NOTE_OPEN, Footnotes
from printkit.text.links import (
    WIKI,
    is_a_name,
    leading_to,
    wiki_words,
    with_bars_escaped,
    with_marks_read,
)
from printkit.text.prose import (
    Divider,
    Figure,
    Footnote,
    Image,
    Paragraph,
    Passage,
    Prose,
    ProseTable,
    Subheading,
)
from printkit.text.signs import BULLET, Doubt, doubtful_quotations, keep_signs, mark_items
from printkit.text.spans import Rich, Span, literal, plain, sliced, verbatim

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_DEEPEST = 40
_LOWEST_HEADING = 3
_LONGEST_SIZE = 5  # digits
_WIKI = re.compile(f"!?{WIKI}")
_PICTURES = ("image", "wiki_picture")
_TICK_BOX = re.compile(r"\[([ xX])\](?: +|$)")
_ALIGNS: dict[str, Literal["left", "centre", "right"]] = {
    "text-align:center": "centre",
    "text-align:right": "right",
}
_LONE_SIGN = re.compile(r"[-+](?: ?[dD]?\d.*)?")
_TAKES_NO_MARKER = (
    "list_item_close",
    "bullet_list_open",
    "ordered_list_open",
    "heading_open",
    "hr",
    "table_open",
)


@cache
def _parser(whole: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    if whole:
        from mdit_py_plugins.footnote import footnote_plugin

        parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _DEEPEST})
        # A line like "[Note]: secret" would be taken for a link's definition, and vanish.
        parser.enable(["table", "strikethrough"]).disable(["reference", "entity"])
        parser.use(footnote_plugin, move_to_end=False, always_match_refs=True)
        parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    else:
        parser = MarkdownIt("zero").enable(["emphasis", "escape"])
    return parser.use(keep_signs)


def _wiki_link(state: "StateInline", silent: bool) -> bool:
    found = _WIKI.match(state.src, state.pos, state.posMax)
    if not found or not is_a_name(found["note"]) or state.src.startswith("(", found.end()):
        return False
    if not silent:
        is_picture = found[0].startswith("!") and PICTURE_SUFFIX.search(found["note"])
        token = state.push("wiki_picture" if is_picture else "wiki_link", "", 0)
        token.meta = {"link": found}
    state.pos = found.end()
    return True


@lru_cache(maxsize=4096)
def inline(text: str) -> Rich:
    """One line's emphasis, struck words and links. Underscores and backslashes stay as they are."""
    line = _emphasised(text)
    return with_marks_read(line) if "[" in text or "~~" in text else line


def _emphasised(text: str) -> Rich:
    if "*" not in text:
        return literal(text)
    escaped = re.sub(r"_|\\(?!\*)", r"\\\g<0>", unicodedata.normalize("NFC", text))
    (token,) = _parser(False).parseInline(escaped)
    return _spans(token.children or ())


def _spans(tokens: "Sequence[Token]") -> Rich:
    spans: list[Span] = []
    within = {"strong": 0, "em": 0, "s": 0}
    address, link_start = "", 0
    for token in tokens:
        if token.tag in within:
            within[token.tag] += token.nesting
        elif token.type == "link_open":
            address, link_start = str(token.attrs["href"]), len(spans)
        elif token.type == "link_close":
            spans[link_start:] = leading_to(address, tuple(spans[link_start:]))
        else:
            strong, emphasis, struck = (count > 0 for count in within.values())
            spans += (
                one._replace(bold=strong or one.bold, italic=emphasis or one.italic, struck=struck)
                for one in _words(token)
            )
    return tuple(spans)


def _words(token: "Token") -> Rich:
    if token.type in _PICTURES:
        return ()
    if token.type == "wiki_link":
        link = token.meta["link"]
        return tuple(span._replace(wanted=link["note"]) for span in _emphasised(wiki_words(link)))
    text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
    return verbatim(text) if token.type == "code_inline" else literal(text)


def prose(text: str, picture: Callable[[str], Image], warn: Callable[[Doubt], None]) -> Prose:
    """`picture` fetches an image by the path that the text gives."""
    typed = unicodedata.normalize("NFC", text)
    text = typed.strip()
    if not text:
        return ()
    blank_lines = typed[: typed.index(text)].count("\n")
    if _LONE_SIGN.fullmatch(text):
        text = "\\" + text  # "+ 1 sword" is no list
    text = with_bars_escaped(text)
    env: dict[str, Any] = {}
    tokens = _parser(True).parse(text, env)
    _refuse_spare_cells(tokens, text.split("\n"))
    doubts = [*mark_items(tokens), *doubtful_quotations(tokens)]
    notes = Footnotes(tokens, env)
    passages = tuple(_passages(notes.tokens(), lambda words: _figures(words, picture, doubts)))
    for doubt in sorted([*doubts, *notes.doubts]):
        warn(doubt._replace(line=doubt.line + blank_lines))
    return passages


def _refuse_spare_cells(tokens: "Sequence[Token]", lines: list[str]) -> None:
    """Markdown would drop any cell beyond the header's."""
    width = 0
    for token in tokens:
        if token.type == "table_open":
            width = 0
        elif token.type == "th_open":
            width += 1
        elif token.type == "tr_open" and token.map:
            row = lines[token.map[0]].lstrip("> ").strip().removeprefix("|").rstrip("| ")
            cells = len(re.split(r"(?<!\\)\|", row))
            if width and cells > width:
                what = f"the table row {quoted(row)} has more cells than its header"
                raise Mistake(what, "add a column, or write a | in text as \\|")


def _passages(
    tokens: "Iterator[Token]", figures: "Callable[[Token], list[Figure]]"
) -> Iterator[Passage]:
    marker = sign = ""
    lists = quotes = heading = 0
    note: str | None = None  # inside a footnote, the mark that has yet to be printed
    for token in tokens:
        if token.level >= _DEEPEST - 2:
            raise Mistake("these lists or quotations nest too deep to print", "use fewer levels")
        if marker and token.type in _TAKES_NO_MARKER:
            # An item's number is printed even when no words follow it.
            if marker != BULLET or token.type == "list_item_close":
                yield Paragraph((), lists, marker, quotes > 0)
            marker = ""
        if note and token.type not in ("paragraph_open", "inline"):
            yield Footnote(note, ())
            note = ""
        if token.tag in ("ul", "ol"):
            lists += token.nesting
        elif token.type == "list_item_open":
            marker, sign = token.meta.get("marker", ""), token.meta.get("sign", "")
        elif token.tag == "blockquote":
            quotes += token.nesting
        elif token.type in ("heading_open", "heading_close"):
            heading = min(int(token.tag[1]), _LOWEST_HEADING) if token.nesting > 0 else 0
        elif token.type in (NOTE_OPEN, NOTE_CLOSE):
            note = token.content if token.nesting > 0 else None
        elif token.type == "hr":
            yield Divider()
        elif token.type == "table_open":
            yield _table(tokens)
        elif token.type in ("fence", "code_block"):
            yield Paragraph(verbatim(token.content.rstrip()), lists + 1, marker, quotes > 0)
            marker = ""
        elif token.type == "inline":
            pictures = figures(token)
            spans, sign = literal(sign) + _spans(token.children or ()), ""
            if marker and (box := _TICK_BOX.match(token.content)):
                yield Paragraph(sliced(spans, box.end()), lists, marker, quotes > 0, box[1] != " ")
                marker = ""
            elif plain(spans).strip():
                if heading:
                    yield Subheading(spans, heading)
                elif note is not None and not lists:
                    yield Footnote(note, spans)
                    note = ""
                else:
                    yield Paragraph(spans, lists, marker, quotes > 0)
                marker = ""
            yield from pictures


def _figures(words: "Token", picture: Callable[[str], Image], doubts: list[Doubt]) -> list[Figure]:
    """What looks like a picture but makes none stays among the words, with a doubt."""
    figures = []
    line = words.map[0] + 1 if words.map else 1
    for token, after in pairwise([*(words.children or ()), None]):
        assert token
        if token.type == "image":
            image = picture(unquote(str(token.attrs["src"])))
            image = replace(image, description=str(token.attrs.get("title", "")))
            figures.append(_figure(image, _spans(token.children or ())))
        try:
            if token.type == "wiki_picture":
                link = token.meta["link"]
                figures.append(_figure(picture(link["note"]), _emphasised(link["alias"] or "")))
            if (
                token.type in _PICTURES
                and after
                and (given := WIDTH_IN_BRACES.match(after.content))
            ):
                image = replace(figures[-1].image, shown=parse_width(given["width"]))
                figures[-1] = replace(figures[-1], image=image)
                after.content = after.content[given.end() :]
        except Mistake as mistake:
            doubts.append(Doubt(line, mistake.what, mistake.hint))
            if token.type == "wiki_picture":
                token.type, token.content = "text", token.meta["link"][0]
    return figures


def _figure(image: Image, caption: Rich) -> Figure:
    if size := SIZE_AFTER_WORDS.search(plain(caption)):
        image = replace(image, shown=parse_width(size["pixels"][:_LONGEST_SIZE]))
        caption = sliced(caption, 0, size.start())
    return Figure(image, caption)


def _table(tokens: "Iterator[Token]") -> ProseTable:
    rows: list[list[Rich]] = []
    aligns = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            aligns.append(_ALIGNS.get(str(token.attrs.get("style")), "left"))
        elif token.type == "inline":
            for child in token.children or ():
                if child.type == "image":
                    raise Mistake("a table's cell cannot hold a picture", "put it below the table")
                if child.type == "wiki_picture":
                    child.type, child.content = "text", child.meta["link"][0]
            rows[-1].append(_spans(token.children or ()))
    return ProseTable(tuple(map(tuple, rows)), tuple(aligns))
