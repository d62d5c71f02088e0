"""The theme as plain data for the zine's stylesheet."""

from typing import Any

from printkit.export.numbers import rgb
from printkit.page.font_face import FontFace
from printkit.page.marks import Paint
from printkit.theme.theme import Family
from printkit.typeset.glyphs import plain_emoji, symbols_in
from printkit.typeset.look import Look

_AS_TEXT = "\ufe0e"


class Fonts:
    """Names each family as it comes into use, so that WeasyPrint loads no others."""

    def __init__(self) -> None:
        self._names: dict[tuple[FontFace, ...], str] = {}
        self._symbols: dict[FontFace, Family] = {}
        self.faces: list[FontFace] = []
        self.rules: list[dict[str, Any]] = []

    def _name(self, family: Family) -> str:
        cuts = [(bold, italic) for bold in (False, True) for italic in (False, True)]
        faces = tuple(family.cut(*cut) for cut in cuts)
        if faces not in self._names:
            self._names[faces] = name = f"printkit{len(self._names)}"
            for (bold, italic), face in zip(cuts, faces, strict=True):
                if face not in self.faces:
                    self.faces.append(face)
                url = f"file:///fonts/{self.faces.index(face)}"
                self.rules.append({"family": name, "bold": bold, "italic": italic, "url": url})
        return self._names[faces]

    def settable(self, text: str, family: Family) -> str:
        """The text as WeasyPrint needs it. The fonts of its symbols join every later stack."""
        text = plain_emoji(text)
        for symbol, face in symbols_in(text, family).items():
            self._symbols.setdefault(face, Family(face, face, face, face))
            # Or Pango would take an emoji from the computer's colour font.
            text = text.replace(symbol, symbol + _AS_TEXT)
        return text

    def stack(self, family: Family) -> str:
        """With every fallback, so that WeasyPrint never turns to the computer's own fonts."""
        families = [*family.chain(), *self._symbols.values()]
        return ", ".join(dict.fromkeys(map(self._name, families)))


def theme_data(look: Look, fonts: Fonts, most_tint: float) -> dict[str, Any]:
    theme = look.theme

    def colour(paint: Paint) -> str:
        return "#" + bytes(rgb(paint, theme.inks)).hex()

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
