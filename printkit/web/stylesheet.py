"""The theme as plain data for the zine's stylesheet."""

from collections.abc import Iterator, Mapping
from typing import Any

from printkit.export.numbers import rgb
from printkit.page.font_face import FontFace
from printkit.page.marks import PAGE_COLOUR, Paint
from printkit.theme.theme import Family, Theme
from printkit.typeset.glyphs import plain_emoji, symbols_in
from printkit.typeset.look import Look

_AS_TEXT = "\ufe0e"
_ALWAYS = " -0123456789"  # for what a reader types, and a browser adds


def font_address(number: int) -> str:
    return f"file:///fonts/{number}"


class Fonts:
    """Names each family as it comes into use, so that WeasyPrint loads no others."""

    def __init__(self) -> None:
        self._names: dict[tuple[FontFace, ...], str] = {}
        self._symbols: dict[FontFace, Family] = {}
        self.faces: list[FontFace] = []
        self.rules: list[dict[str, Any]] = []
        self.characters = set(_ALWAYS)
        """Every one that has been set."""
        self._first_rules: dict[tuple[str, FontFace], dict[str, Any]] = {}

    def _name(self, family: Family) -> str:
        cuts = [(bold, italic) for bold in (False, True) for italic in (False, True)]
        faces = tuple(family.cut(*cut) for cut in cuts)
        if faces not in self._names:
            self._names[faces] = name = f"printkit{len(self._names)}"
            for (bold, italic), face in zip(cuts, faces, strict=True):
                if face not in self.faces:
                    self.faces.append(face)
                url = font_address(self.faces.index(face))
                self.rules.append({"family": name, "bold": bold, "italic": italic, "url": url})
                self._first_rules.setdefault((name, face), self.rules[-1])
        return self._names[faces]

    def settable(self, text: str, family: Family) -> str:
        """The text as WeasyPrint needs it. The fonts of its symbols join every later stack."""
        text = plain_emoji(text)
        for symbol, face in symbols_in(text, family).items():
            self._symbols.setdefault(face, Family(face, face, face, face))
            # Or Pango would take an emoji from the computer's colour font.
            text = text.replace(symbol, symbol + _AS_TEXT)
        self.characters.update(text, text.upper())  # a stylesheet may ask for capitals
        return text

    def distinct(self) -> Iterator[tuple[dict[str, Any], FontFace]]:
        """The first rule for each face of each family."""
        return ((rule, face) for (_, face), rule in self._first_rules.items())

    def choosing(self, face: FontFace, text: str) -> dict[str, str]:
        """The attributes that set some of an SVG's text in this face."""
        self.characters.update(text)
        if face not in self.faces:
            self._name(Family(face, face, face, face))
        rule = next(rule for rule, own in self.distinct() if own == face)
        return {
            "font-family": rule["family"],
            "font-weight": "bold" if rule["bold"] else "normal",
            "font-style": "italic" if rule["italic"] else "normal",
        }

    def stack(self, family: Family) -> str:
        """With every fallback, so that WeasyPrint never turns to the computer's own fonts."""
        families = [*family.chain(), *self._symbols.values()]
        return ", ".join(dict.fromkeys(map(self._name, families)))


def inks_on_page(theme: Theme) -> Mapping[str, str]:
    return {**theme.inks, PAGE_COLOUR: theme.page_colour} if theme.page_colour else theme.inks


def theme_data(
    look: Look, fonts: Fonts, most_tint: float = 1, on_page_colour: bool = True
) -> dict[str, Any]:
    theme = look.theme
    inks = inks_on_page(theme) if on_page_colour else theme.inks

    def colour(paint: Paint) -> str:
        return "#" + bytes(rgb(paint, inks)).hex()

    text_styles = {name: look.style(name) for name in theme.styles}
    styles = {
        name: {
            "font": fonts.stack(style.family),
            "size": style.size,
            "leading": style.leading,
            "bold": style.bold,
            "italic": style.italic,
            "colour": colour(style.paint),
        }
        for name, style in text_styles.items()
    }
    lines = {
        name: {"width": pen.width, "colour": colour(pen.paint)} for name, pen in theme.lines.items()
    }
    paints = {
        name: colour(paint._replace(tint=min(paint.tint, most_tint)))
        for name, paint in theme.paints.items()
    }
    return {
        "styles": styles,
        "lines": lines,
        "paints": paints | {"on_solid": colour(look.on("solid"))},
        "masthead": theme.masthead,
        "banded": theme.banded,
        "fonts": fonts.rules,
    }
