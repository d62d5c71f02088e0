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
_SPACINGS = ((BETWEEN, WITHIN), (4.5, WITHIN), (3.4, 0.7))  # the closer ones only to save a line
_SYMBOL, _DOORWAY, _WALL = 11.0, 7.0, 1.5
_LETTERED_DOORWAY = 8.0
_UNDER_RULE = 1.5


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


def _room(look: Look, number: Span, is_last: bool, terse: bool, width: float) -> Iterator[Drawn]:
    references = look.references
    page = references.page_to_turn_to(number.link) if terse else references.page_of(number.link)
    comma = () if is_last else (Span(","),)
    words = bold((number,)) + (comma if page is None else ())
    yield from map(word, wrapped(words, look.style("stats"), width))
    if page is not None:
        yield word(one_line(look.say("key.page", page=page) + comma, look.style("credit")))


def exit_phrases(
    look: Look, exits: Sequence[KeyExit], width: float, terse: bool = False
) -> list[list[Drawn]]:
    """With `terse`, or among several rooms, only those on other spreads are given their pages."""
    say, style = look.say, look.style("caption")
    phrases = []
    for one in exits:
        parts = [word(one_line(say(f"exits.sides.{one.side}"), style))] if one.side else []
        parts.append(door_mark(look, one.kind))
        for count, number in enumerate(one.rooms, 1):
            parts += _room(
                look, number, count == len(one.rooms), terse or len(one.rooms) > 1, width
            )
        parts += map(word, wrapped(exit_remarks(say, one), style, width))
        phrases.append(parts)
    return phrases


def in_fewest_lines(wordings: Sequence[list[list[Drawn]]], width: float) -> list[Strip]:
    """The first wording, and its loosest spacing, of those that take the fewest."""
    settings = (running(one, width, *spacing) for one in wordings for spacing in _SPACINGS)
    fewest = next(settings)
    while len(fewest) > 1 and (other := next(settings, None)):
        fewest = min(fewest, other, key=len)
    return fewest


def exits_line(
    look: Look, exits: Sequence[KeyExit], width: float, ruled: bool = True
) -> list[Strip]:
    """Its label gives way, if that saves a line."""
    if not exits:
        return []
    label = [word(one_line(look.say("exits.label"), replace(look.style("credit"), bold=True)))]
    phrases = exit_phrases(look, exits, width)
    rows = tagged(Tag("paragraph"), in_fewest_lines([[label, *phrases], phrases], width))
    return kept([rule(look, width, "hair")]) + spaced(rows, _UNDER_RULE) if ruled else rows
