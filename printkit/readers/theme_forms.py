"""The keys of a theme.yaml."""

from collections.abc import Callable, Mapping
from typing import Annotated, ClassVar, Self

from printkit.bundle import LAYOUTS
from printkit.page.marks import Paint
from printkit.problems import Mistake
from printkit.readers import theme_page
from printkit.readers.files import AnIcon, IconName
from printkit.readers.form import Form, Many, Reading, described, reads
from printkit.readers.form_files import Version, between
from printkit.readers.values import Flag, Word, choose, one_of, word
from printkit.source.nodes import Node, Pairs, Scalar, pairs_of
from printkit.text.prose import Image
from printkit.theme.margins import Margins

USUAL = "old-school"
THEMES = LAYOUTS / "themes"
_SPELLINGS = {"color": "colour", "twocolor": "two-colour", "default": USUAL}


def built_in() -> list[str]:
    return sorted(path.parent.name for path in THEMES.glob("*/theme.yaml"))


def named_theme(name: str) -> str:
    return choose(name, built_in(), "a built-in theme", _SPELLINGS)


def _by_name(parse: Callable[[Node, Reading], object]) -> object:
    def each(node: Node, reading: Reading) -> dict[str, object]:
        if not isinstance(node, Pairs):
            raise Mistake(f"{described(node)} has no names", "write 'name: value' for each")
        values = {}
        for key, value in node.pairs:
            with reading.at(value.place):
                values[key.text] = parse(value, reading)
        return values

    return reads(each)


class PartForm(Form):
    spellings: ClassVar = {"colour": "ink", "color": "ink"}

    def over(self, base: Self | None) -> Self:
        """The base, with only the keys given here changed."""
        changes = {key: getattr(self, key) for key in (*self.source.nodes, "source")}
        return base.model_copy(update=changes) if base else self


class FamilyForm(Form):
    noun = "a font family"
    file_kind = "theme"
    needs = ("regular",)

    regular: Word = ""
    bold: Word = ""
    italic: Word = ""
    bold_italic: Word = ""
    fallback: Word = ""
    whole: Flag = False
    capitals: Flag = True

    @classmethod
    def long_form(cls, node: Node) -> Node:
        return pairs_of(node.place, regular=node) if isinstance(node, Scalar) else node


class PaintForm(PartForm):
    noun = "a paint"
    file_kind = "theme"

    ink: Word = "key"
    tint: Annotated[float, reads(between(0, 1, "a tint"))] = 1.0

    @property
    def paint(self) -> Paint:
        return Paint(self.ink, self.tint)


class LineForm(PaintForm):
    noun = "a line"

    width: Annotated[float, reads(between(0.3, 6, "a line's width in points"))] = 0.5
    dash: Many[Annotated[float, reads(between(0.1, 30, "a dash in points"))]] = ()


class StyleForm(PaintForm):
    noun = "a type style"

    font: Word = ""
    size: Many[Annotated[float, reads(between(7, 72, "a type size in points"))]] = ()
    bold: Flag = False
    italic: Flag = False
    leading: Annotated[float, reads(between(1, 2.5, "leading"))] = 1.2


class ThemeForm(Form):
    noun = "a theme"
    file_kind = "theme"
    spellings: ClassVar = {
        "colours": "inks",
        "colors": "inks",
        "pagecolor": "page_colour",
        "margin": "margins",
    }

    printkit: Version = 1
    based_on: Annotated[str, reads(lambda node, _: named_theme(word(node)))] = ""
    inks: Annotated[Mapping[str, str], _by_name(theme_page.colour)] = {}
    fonts: Annotated[Mapping[str, FamilyForm], _by_name(FamilyForm.read)] = {}
    styles: Annotated[Mapping[str, StyleForm], _by_name(StyleForm.read)] = {}
    lines: Annotated[Mapping[str, LineForm], _by_name(LineForm.read)] = {}
    paints: Annotated[Mapping[str, PaintForm], _by_name(PaintForm.read)] = {}
    faces: Many[AnIcon] = ()
    faction: IconName = None
    masthead: Annotated[str, reads(one_of(("double", "line", "band"), "a masthead"))] = "double"
    banded: Flag = True
    hatching: Flag = True
    dotted: Flag = True
    margins: Annotated[Margins, reads(theme_page.margins)] = Margins()
    page_colour: Annotated[str, reads(theme_page.page_colour)] = ""
    ornament: Annotated[Image | None, reads(theme_page.ornament)] = None
