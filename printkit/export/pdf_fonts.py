"""Our faces as ReportLab's fonts, such that their text can be searched and copied."""

import hashlib
import io
import re
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit.page.font_face import SOFT_HYPHEN, FontFace

_BEYOND_16_BITS = re.compile(r"(?<=> <)[0-9A-F]{5,6}(?=>)")
_COUNT_OF_ADVANCES = slice(34, 36)  # in a font's `hhea` table


class _Font(TTFont):
    def addObjects(self, doc: Any) -> None:
        """ReportLab maps an emoji to its bare code point, where PDF asks for UTF-16."""
        earlier = set(doc.idToObject)
        super().addObjects(doc)
        for name in doc.idToObject.keys() - earlier:
            if name.startswith("toUnicodeCMap:"):
                stream = doc.idToObject[name]
                stream.content = _BEYOND_16_BITS.sub(_as_utf16, stream.content)


def _as_utf16(code_point: re.Match[str]) -> str:
    return chr(int(code_point[0], 16)).encode("utf-16-be").hex().upper()


def _mend_shared_advances(face: Any) -> None:
    """A font's last glyphs may share one advance, which ReportLab would embed in the wrong unit."""
    with_their_own = int.from_bytes(face.get_table("hhea")[_COUNT_OF_ADVANCES], "big")
    shared, _ = face.hmetrics[with_their_own - 1]
    face.hmetrics[with_their_own:] = [(shared, left) for _, left in face.hmetrics[with_their_own:]]


@lru_cache(maxsize=64)
def pdf_font(face: FontFace) -> Any:
    digest = hashlib.sha256(face.data).hexdigest()[:8]
    font: Any = _Font(f"f{digest}", io.BytesIO(face.data))
    # ReportLab takes two fonts of one name to be the same font.
    font.face.name += f"-{digest}".encode()
    _mend_shared_advances(font.face)
    if "-" in face.characters:
        for by_character in (font.face.charToGlyph, font.face.charWidths):
            by_character[ord(SOFT_HYPHEN)] = by_character[ord("-")]
    pdfmetrics.registerFont(font)
    return pdfmetrics.getFont(font.fontName)
