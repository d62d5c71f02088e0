"""Measuring text and breaking it into lines. Both exporters draw what is measured here."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple

from printkit.page.font_face import SOFT_HYPHEN, FontFace
from printkit.page.geometry import Box, rectangle
from printkit.page.marks import Group, Mark, Path, Text
from printkit.text.punctuation import NO_BREAK, typographic
from printkit.text.spans import Rich, Span
from printkit.theme.theme import Family, Style
from printkit.typeset.glyphs import STAND_INS, face_for, visible
from printkit.typeset.hyphens import soft_hyphens, syllable_ends

Align = Literal["left", "centre", "right"]
Words = Rich | str

_BREAK = re.compile(
    r"[ \t\u3000]+|\n|—"
    r"|(?<=[^\W\d]{2})[-–/](?=[^\W\d]{2})"  # between words, but not in 1-3 or d6/d8
    r"|(?<=\w/)(?=\w{4})"  # in a web address
)
_UNSPACED = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]")
_LEAST_LINE = 0.7  # of its width, in a style that fills lines
_WORD_SPACE = 205  # in thousandths of the size; any less, and small type runs together
# As shares of the type size; the first two are measured down from the baseline.
_UNDERLINE, _STRIKE, _THICKNESS = 0.13, -0.27, 0.055
_TIED = re.compile(r"(?<=\w) (?=#?[^\W\d]?\d)")  # in a link, as in room 7
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(?i:[cegps]p|[gks]m|xp|hp|ft|yd|lbs?|kg|[cm]?m)\b)")
CAP_MIDDLE = 0.3
"""The middle of a capital, as a share of the type size above the baseline."""
ANCHOR = {"left": 0, "centre": 0.5, "right": 1}
"""How far along its width a line is held."""


class _Ruled(NamedTuple):
    """A stretch of text that is a link, or is struck out."""

    start: int
    end: int
    link: str
    struck: bool


class _Measured(NamedTuple):
    """`pens` holds where each character starts, in thousandths of the type size."""

    text: str
    faces: tuple[FontFace, ...]
    steps: tuple[int, ...]
    pens: tuple[int, ...]
    breaks: tuple[int, ...]
    forced: frozenset[int]
    soft: tuple[int, ...]
    """Where the writer allows a hyphen."""
    ruled: tuple[_Ruled, ...]

    def trimmed(self, start: int, end: int) -> int:
        while end > start and self.text[end - 1] == " ":
            end -= 1
        return end

    def span(self, start: int, end: int) -> int:
        return self.pens[self.trimmed(start, end)] - self.pens[start]

    def hyphen(self, end: int) -> int:
        """The width of a hyphen in the face of the letter before it."""
        return self.faces[end - 1].steps("-")[0]

    def last_hyphen(self, places: Sequence[int], start: int, end: int, room: float) -> int | None:
        """The last of these places in the word before `end` that leaves room for its hyphen."""
        beyond = min(end, bisect_right(self.pens, self.pens[start] + room, start))
        on_the_line = places[bisect_right(places, start) : bisect_left(places, beyond)]
        able = (at for at in on_the_line if "-" in self.faces[at - 1].characters)
        fitting = (at for at in able if self.span(start, at) + self.hyphen(at) <= room)
        return max(fitting, default=None)


class Line(NamedTuple):
    source: _Measured
    start: int
    end: int
    style: Style
    hyphenated: bool = False

    @property
    def width(self) -> float:
        hyphen = self.source.hyphen(self.end) if self.hyphenated else 0
        return (self.source.span(self.start, self.end) + hyphen) * self.style.size / 1000

    def at(self, x: float, middle: float, align: Align = "left") -> list[Mark]:
        """The line with its capitals centred on `middle`."""
        x -= ANCHOR[align] * self.width
        y = middle + CAP_MIDDLE * self.style.size
        marks: list[Mark] = []
        done, last = self.start, self.source.trimmed(self.start, self.end)
        for ruled in self.source.ruled:
            start, end = max(ruled.start, done), min(ruled.end, last)
            if start < end:
                marks += self._texts(x, y, done, start)
                marks += self._ruled(x, y, ruled._replace(start=start, end=end))
                done = end
        return [*marks, *self._texts(x, y, done, last)]

    def _texts(self, x: float, y: float, start: int, last: int) -> list[Text]:
        source, style = self.source, self.style
        marks = []
        for face, run in groupby(source.faces[start:last]):
            end = start + len(list(run))
            left = x + (source.pens[start] - source.pens[self.start]) * style.size / 1000
            text, steps = source.text[start:end], source.steps[start:end]
            if self.hyphenated and end == self.end:
                text, steps = text + SOFT_HYPHEN, (*steps, source.hyphen(end))
            marks.append(Text(left, y, text, steps, face, style.size, style.paint))
            start = end
        return marks

    def _ruled(self, x: float, y: float, ruled: _Ruled) -> list[Mark]:
        style, texts = self.style, self._texts(x, y, ruled.start, ruled.end)
        left, width = texts[0].x, sum(text.width for text in texts)
        marks: list[Mark] = [*texts]
        for drop in [_UNDERLINE] * bool(ruled.link) + [_STRIKE] * ruled.struck:
            bar = Box(left, y + drop * style.size, width, _THICKNESS * style.size)
            marks.append(Path(rectangle(bar), style.paint))
        if not ruled.link:
            return marks
        frame = Box(left, y - CAP_MIDDLE * style.size - style.line / 2, width, style.line)
        return [Group(tuple(marks), frame=frame, link=ruled.link)]


class _Type(NamedTuple):
    """All of a style that measuring depends on."""

    family: Family
    link_family: Family | None
    bold: bool
    italic: bool
    language: str


def _type_of(style: Style) -> _Type:
    return _Type(style.family, style.link_family, style.bold, style.italic, style.language)


@lru_cache(maxsize=50_000)
def _measure(words: Words, kind: _Type) -> _Measured:
    printed = typographic((Span(words),) if isinstance(words, str) else words, kind.language)
    spans = [span._replace(text=visible(span.text)) for span in printed]
    soft = soft_hyphens("".join(span.text for span in spans))
    spans = [span._replace(text=span.text.replace(SOFT_HYPHEN, "")) for span in spans]
    typed = "".join(_TIED.sub(NO_BREAK, span.text) if span.link else span.text for span in spans)
    typed = _BEFORE_A_UNIT.sub(NO_BREAK, typed)
    text = typed.translate(STAND_INS)
    family = kind.family.for_text(text)
    faces: list[FontFace] = []
    steps: list[int] = []
    for span in spans:
        if span.link:
            runs = _runs(span.text, kind.link_family or family, bold=True, italic=False)
        else:  # emphasis inside italic type is upright
            runs = _runs(span.text, family, kind.bold or span.bold, kind.italic != span.italic)
        for face, run in runs:
            faces += [face] * len(run)
            for word in re.findall("[^ ]+| ", run):
                steps += face.steps(word) if word != " " else [max(*face.steps(" "), _WORD_SPACE)]
    forced = frozenset(found.end() for found in re.finditer("\n", typed))
    breaks = tuple(sorted({*_breaks(typed), *forced, len(text)}))
    pens = (0, *accumulate(steps))
    return _Measured(text, tuple(faces), tuple(steps), pens, breaks, forced, soft, _ruled(spans))


def _ruled(spans: Sequence[Span]) -> tuple[_Ruled, ...]:
    stretches, start = [], 0
    for (link, struck), run in groupby(spans, lambda span: (span.link, span.struck)):
        end = start + sum(len(span.text) for span in run)
        if link or struck:
            stretches.append(_Ruled(start, end, link, struck))
        start = end
    return tuple(stretches)


def _runs(typed: str, family: Family, bold: bool, italic: bool) -> list[tuple[FontFace, str]]:
    """The text, cut wherever it needs another face."""
    text, usual = typed.translate(STAND_INS), family.cut(bold, italic)
    if usual.characters.issuperset(text):
        return [(usual, text)]
    grouped = groupby(text, lambda character: face_for(character, family, bold, italic))
    return [(face, "".join(run)) for face, run in grouped]


def _breaks(text: str) -> list[int]:
    if _UNSPACED.search(text):
        from icu4py.breakers import LineBreaker

        return list(accumulate(map(len, LineBreaker(text, "en"))))
    return [found.end() for found in _BREAK.finditer(text)]


def _measured(words: Words, style: Style) -> _Measured:
    return _measure(words, _type_of(style))


def one_line(words: Words, style: Style) -> Line:
    source = _measured(words, style)
    return Line(source, 0, len(source.text), style)


def widths(words: Words, style: Style) -> tuple[float, float]:
    """The width of the longest word, and of the text unbroken."""
    word, whole = _widest(words, _type_of(style))
    return word * style.size / 1000, whole * style.size / 1000


@lru_cache(maxsize=50_000)
def _widest(words: Words, kind: _Type) -> tuple[int, ...]:
    source = _measure(words, kind)
    return tuple(
        max((source.span(a, b) for a, b in pairwise((0, *ends))), default=0)
        for ends in (source.breaks, sorted({*source.forced, len(source.text)}))
    )


def wrapped(words: Words, style: Style, width: float) -> list[Line]:
    """Lines no wider than `width`. A word stays whole unless it has soft hyphens or is longer."""
    source = _measured(words, style)
    room = (width + 0.01) * 1000 / style.size
    if source.text and not source.forced and source.pens[-1] <= room:
        return [Line(source, 0, len(source.text), style)]
    lines: list[Line] = []
    start = end = 0
    for after in source.breaks:
        while source.span(start, after) > room and after - start > 1:
            lines.append(_full_line(source, style, start, end, after, room))
            start = lines[-1].end
        end = after
        if after in source.forced:
            lines.append(Line(source, start, end, style))
            start = end
    return [*lines, Line(source, start, end, style)] if end > start else lines


def _full_line(
    source: _Measured, style: Style, start: int, word_start: int, word_end: int, room: float
) -> Line:
    """The line from `start`, which has no room for all of this word."""
    soft = source.soft[bisect_right(source.soft, word_start) : bisect_right(source.soft, word_end)]
    if cut := source.last_hyphen(soft, start, word_end, room):
        return Line(source, start, cut, style, hyphenated=True)
    waits_for_next_line = word_start > start and (soft or source.span(word_start, word_end) <= room)
    fills = style.fills_lines and not soft and source.span(start, word_start) < room * _LEAST_LINE
    if style.hyphenates and (fills or not waits_for_next_line):
        syllables = syllable_ends(source.text, word_start, word_end, style.language)
        if cut := source.last_hyphen(syllables, start, word_end, room):
            return Line(source, start, cut, style, hyphenated=True)
    if word_start > start:
        return Line(source, start, word_start, style)
    return Line(source, start, _cut_in_word(source, start, word_end, room), style)


def _cut_in_word(source: _Measured, start: int, end: int, room: float) -> int:
    """After as many letters as fit, but at least one, and never between a letter and its accent."""
    fitting = bisect_right(source.pens, source.pens[start] + room, start) - 1
    cut = max(start + 1, fitting)
    while start + 1 < cut < end and unicodedata.combining(source.text[cut]):
        cut -= 1
    return cut


def set_lines(lines: list[Line], x: float, top: float, align: Align = "left") -> list[Mark]:
    marks = []
    for line in lines:
        marks += line.at(x, top + line.style.line / 2, align)
        top += line.style.line
    return marks


def depth(lines: list[Line]) -> float:
    return sum(line.style.line for line in lines)
