"""Themes and layouts, from the files in layouts/."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

from printkit.bundle import FONTS, LAYOUTS
from printkit.design.layout import Layout, Slot
from printkit.design.theme import Family, Style, Theme
from printkit.page.face import Face
from printkit.page.marks import Paint, Stroke
from printkit.problems import Mistake, Problems
from printkit.reading.dungeon import format_version
from printkit.reading.form import Form, Many, Reading, described, reads
from printkit.reading.measures import parse_length
from printkit.reading.nodes import Node, Pairs, Scalar, pairs_of
from printkit.reading.source import read_nodes
from printkit.reading.values import Flag, Word, choose, word

F = TypeVar("F", bound=Form)
USUAL_THEME = "old-school"

Number = Annotated[float, reads(lambda node, _: parse_length(word(node)).amount)]
Version = Annotated[int, reads(format_version)]


def _named(parse: Callable[[Node, Reading], object]) -> object:
    def each(node: Node, reading: Reading) -> dict[str, object]:
        if not isinstance(node, Pairs):
            raise Mistake(f"{described(node)} has no names", "write 'name: value' for each")
        return {key.text: parse(value, reading) for key, value in node.pairs}

    return reads(each)


class FamilyForm(Form):
    noun = "a font family"
    needs = ("regular",)

    regular: Word = ""
    bold: Word = ""
    italic: Word = ""
    bold_italic: Word = ""
    fallback: Word = ""
    whole: Flag = False


class PaintForm(Form):
    noun = "a paint"

    ink: Word = "key"
    tint: Number = 1.0

    @property
    def paint(self) -> Paint:
        return Paint(self.ink, self.tint)


class LineForm(PaintForm):
    noun = "a line"

    width: Number = 0.5
    dash: Many[Number] = ()


class StyleForm(PaintForm):
    noun = "a type style"
    needs = ("font", "size")

    font: Word = ""
    size: Many[Number] = ()
    bold: Flag = False
    italic: Flag = False
    leading: Number = 1.2


class ThemeForm(Form):
    noun = "a theme"

    printkit: Version = 1
    based_on: Word = ""
    inks: Annotated[Mapping[str, str], _named(lambda node, _: word(node))] = {}
    fonts: Annotated[Mapping[str, FamilyForm], _named(FamilyForm.read)] = {}
    styles: Annotated[Mapping[str, StyleForm], _named(StyleForm.read)] = {}
    lines: Annotated[Mapping[str, LineForm], _named(LineForm.read)] = {}
    paints: Annotated[Mapping[str, PaintForm], _named(PaintForm.read)] = {}
    faces: Many[Word] = ()
    faction: Word = ""


def _slot(node: Node, reading: Reading) -> Slot:
    form = SlotForm.read(node, reading)
    return Slot(form.block, form.row, form.column, form.share, node.place)


Slots = Many[Annotated[Slot, reads(_slot)]]


class SlotForm(Form):
    noun = "a block, a row or a column"

    block: Word = ""
    row: Slots = ()
    column: Slots = ()
    share: Number = 1.0

    @classmethod
    def long_form(cls, node: Node) -> Node:
        return pairs_of(node.place, block=node) if isinstance(node, Scalar) else node


class LayoutForm(Form):
    noun = "a layout"
    needs = ("blocks",)

    printkit: Version = 1
    landscape: Flag = False
    tighten: Flag = False
    bare: Flag = False
    blocks: Slots = ()


def _bundled(form: type[F], path: Path) -> F:
    problems = Problems()
    read = form.read(read_nodes(path, problems), Reading(problems, path.parent, path.parent))
    problems.stop_on_error()
    return read


@cache
def layout(name: str) -> Layout:
    form = _bundled(LayoutForm, LAYOUTS / "sheets" / f"{name}.yaml")
    return Layout(form.blocks, form.landscape, form.tighten, form.bare)


@cache
def _face(file: str) -> Face:
    return Face(FONTS / file)


@cache
def _theme_form(name: str) -> ThemeForm:
    """A theme that is based on another says only what differs."""
    form = _bundled(ThemeForm, LAYOUTS / "themes" / name / "theme.yaml")
    if not form.based_on:
        return form
    base = _theme_form(form.based_on)
    changes = {key: getattr(form, key) for key in form.source.nodes}
    merged = {
        key: getattr(base, key) | own for key, own in changes.items() if isinstance(own, dict)
    }
    return base.model_copy(update=changes | merged)


def theme(name: str, extra_faces: Sequence[Face] = ()) -> Theme:
    """`extra_faces` are the user's own fonts, tried for any letter that the theme's lack."""
    built_in = sorted(path.parent.name for path in LAYOUTS.glob("themes/*/theme.yaml"))
    form = _theme_form(
        choose(name or USUAL_THEME, built_in, "a built-in theme", {"color": "colour"})
    )
    last = None
    for face in reversed(extra_faces):
        last = Family(face, face, face, face, last)

    @cache
    def family(key: str) -> Family:
        one = form.fonts[key]
        bold, italic = one.bold or one.regular, one.italic or one.regular
        faces = map(_face, (one.regular, bold, italic, one.bold_italic or bold))
        regular, *others = faces
        fallback = family(one.fallback) if one.fallback else last
        return Family(regular, others[0], others[1], others[2], fallback, one.whole)

    def sized(one: StyleForm) -> tuple[Style, Style, Style]:
        roomy, tight, small = (
            Style(family(one.font), size, one.bold, one.italic, one.paint, one.leading)
            for size in (one.size + one.size[-1:] * 2)[:3]
        )
        return roomy, tight, small

    return Theme(
        inks=form.inks,
        styles={key: sized(one) for key, one in form.styles.items()},
        lines={key: Stroke(one.width, one.paint, one.dash) for key, one in form.lines.items()},
        paints={key: one.paint for key, one in form.paints.items()},
        faces=form.faces,
        faction=form.faction,
    )
