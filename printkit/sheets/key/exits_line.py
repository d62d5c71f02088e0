"""The line that ends an entry: each exit's side, its door's symbol, its room and its page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.maps.doors import door_symbol, treads
from printkit.page.geometry import line
from printkit.page.marks import Mark, Path, marked, shifted
from printkit.page.tags import Tag
from printkit.sheets.key.exits import KeyExit, exit_remarks
from printkit.sheets.key.frames import running, word
from printkit.text.spans import Span, bold
from printkit.typeset.lines import one_line, wrapped
from printkit.typeset.look import Look
from printkit.typeset.paragraphs import rule
from printkit.typeset.strips import Strip, kept, spaced, tagged
from printkit.typeset.tables import Drawn

BETWEEN, WITHIN = 7.0, 1.6
_CLOSER = 4.5  # between exits, where that saves a line
_SYMBOL, _DOORWAY, _WALL = 12.0, 7.4, 1.5
_LETTERED_DOORWAY = 8.2


def door_mark(look: Look, kind: str) -> Drawn:
    pen = look.line("box")._replace(width=min(0.6, look.line("box").width))
    doorway = _LETTERED_DOORWAY if kind in ("secret", "trapped") else _DOORWAY
    width = _DOORWAY + 1 if kind == "stairs" else _SYMBOL
    tag = Tag("figure", description=look.say.text(f"doors.{kind}"))

    def marks() -> Iterator[Mark]:
        if kind == "stairs":
            yield shifted([treads(_DOORWAY, 6, pen)], 0, 3)
        else:
            yield Path(line(-width / 2, 0, width / 2, 0), stroke=pen._replace(width=_WALL))
            yield from door_symbol(kind, doorway, _WALL, doorway, pen)

    return Drawn(width, doorway + 1, lambda box: [marked(tag, [shifted(marks(), *box.centre)])])


def _room(look: Look, number: Span, is_last: bool, is_alone: bool, width: float) -> Iterator[Drawn]:
    """Among several rooms, only those on other pages are given theirs."""
    references = look.references
    page = references.page_of(number.link) if is_alone else references.page_to_turn_to(number.link)
    comma = () if is_last else (Span(","),)
    words = bold((number,)) + (comma if page is None else ())
    yield from map(word, wrapped(words, look.style("stats"), width))
    if page is not None:
        yield word(one_line(look.say("key.page", page=page) + comma, look.style("credit")))


def exit_phrases(look: Look, exits: Sequence[KeyExit], width: float) -> list[list[Drawn]]:
    say, style = look.say, look.style("caption")
    phrases = []
    for one in exits:
        parts = [word(one_line(say(f"exits.sides.{one.side}"), style))] if one.side else []
        parts.append(door_mark(look, one.kind))
        for count, number in enumerate(one.rooms, 1):
            parts += _room(look, number, count == len(one.rooms), len(one.rooms) == 1, width)
        parts += map(word, wrapped(exit_remarks(say, one), style, width))
        phrases.append(parts)
    return phrases


def exits_line(look: Look, exits: Sequence[KeyExit], width: float) -> list[Strip]:
    """Its label gives way, if that saves a line."""
    if not exits:
        return []
    style = look.style("credit")
    label = [word(one_line(look.say("exits.label"), replace(style, bold=True)))]
    phrases = exit_phrases(look, exits, width)
    settings = (
        running([label, *phrases], width, BETWEEN, WITHIN),
        running([label, *phrases], width, _CLOSER, WITHIN),
        running(phrases, width, BETWEEN, WITHIN),
        running(phrases, width, _CLOSER, WITHIN),
    )
    shortest = min(settings, key=len)
    rows = tagged(Tag("paragraph"), shortest)
    return kept([rule(look, width, "hair")]) + spaced(rows, 1.5)
