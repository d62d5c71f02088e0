"""Colour into plates: everything in black, or one greyscale plate for each ink."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from printkit.export.numbers import rgb
from printkit.page.bounds import ink_box
from printkit.page.marks import (
    MM,
    PAGE_COLOUR,
    PAPER,
    Group,
    Mark,
    Page,
    Paint,
    Path,
    Picture,
    Stamp,
    Text,
)
from printkit.theme.theme import brightness

_LARGE = 12 * MM
_THICKEST_RULE = 12.0  # a narrower solid is a line, however long it is
_HIDING_TINT = 0.5
MOST_TINT = 0.85  # a Risograph's large solids stick to the drum


def darkness(red: float, green: float, blue: float) -> float:
    return round(1 - brightness(red, green, blue), 3)


def spot_inks(inks: Mapping[str, str]) -> list[str]:
    """Those that need a drum of their own. A grey is a tint of the key."""
    return [ink for ink, colour in inks.items() if ink != "key" and not _is_grey(colour)]


def _is_grey(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red == green == blue


@dataclass(frozen=True)
class Plate:
    """With no `ink`, every colour becomes its grey."""

    inks: Mapping[str, str]
    ink: str | None = None

    def paint(self, paint: Paint | None) -> Paint | None:
        """Another ink's marks are left out, not knocked out, so that drift shows no white edge."""
        if paint is None:
            return None
        if not paint.tint:
            return PAPER
        if self.ink and paint.ink not in self.inks and spot_inks(self.inks):
            return self._artwork(paint)
        if self.ink:
            drum = paint.ink if paint.ink in spot_inks(self.inks) else "key"
            if drum != self.ink:
                return None
            if paint.ink == drum:
                return Paint("key", paint.tint)
        return Paint("key", darkness(*(channel / 255 for channel in rgb(paint, self.inks))))

    def page(self, page: Page) -> Page:
        """The page's colour is left off: as a grey it would only muddy the text."""
        inked = (one for one in page.marks if getattr(one, "layer", "") != PAGE_COLOUR)
        return replace(page, marks=tuple(self._marks(inked, 1)), inks={"key": "#000000"})

    def _marks(self, marks: Iterable[Mark], scale: float) -> Iterator[Mark]:
        for mark in marks:
            if isinstance(mark, Group):
                yield replace(mark, marks=tuple(self._marks(mark.marks, scale)))
            elif isinstance(mark, Stamp):
                yield self._stamp(mark, scale)
            elif isinstance(mark, Text):
                if paint := self.paint(mark.paint):
                    yield replace(mark, paint=paint)
            elif isinstance(mark, Path):
                yield from self._path(mark, scale)
            else:
                yield self._picture(mark)

    def _drums(self) -> tuple[tuple[str, ...], int]:
        """The spot inks' colours, and this plate's place after black, which is 0."""
        spots = spot_inks(self.inks) if self.ink else []
        return tuple(self.inks[ink] for ink in spots), ["key", *spots].index(self.ink or "key")

    def _artwork(self, paint: Paint) -> Paint | None:
        from printkit.prepress.separating import tints_of

        spots, drum = self._drums()
        tint = tints_of(rgb(paint, self.inks), spots)[drum]
        return Paint("key", tint) if tint else None

    def _picture(self, picture: Picture) -> Picture:
        from printkit.prepress.separating import picture_plate

        spots, drum = self._drums()
        # Line art is mostly black, and a tint would break up its lines.
        most = MOST_TINT if drum else 1
        return replace(picture, data=picture_plate(picture.data, picture.format, spots, drum, most))

    def _stamp(self, stamp: Stamp, outer_scale: float) -> Stamp:
        """Only a large stamp has its solids lightened, so it needs a symbol of its own."""
        symbol, scale = stamp.symbol, outer_scale * abs(stamp.matrix.a)
        large = scale * min(symbol.box.width, symbol.box.height) > _LARGE
        marks = tuple(self._marks(symbol.marks, scale if large else 0))
        return replace(stamp, symbol=replace(symbol, name=f"{symbol.name}-{large}", marks=marks))

    def _path(self, path: Path, scale: float) -> Iterator[Path]:
        fill = self.paint(path.fill)
        if self.ink and fill and fill.tint > MOST_TINT and _is_large(path, scale):
            fill = Paint("key", MOST_TINT)
        # A shape filled in another ink still hides what lies under it, such as a map's grid.
        if not fill and path.fill and path.fill.tint > _HIDING_TINT:
            fill = PAPER
        pen = self.paint(path.stroke.paint) if path.stroke else None
        stroke = path.stroke._replace(paint=pen) if path.stroke and pen else None
        if fill or stroke:
            yield replace(path, fill=fill, stroke=stroke)


def _is_large(path: Path, scale: float) -> bool:
    box = ink_box([path])
    if not box:
        return False
    width, height = box.width * scale, box.height * scale
    return width * height > _LARGE**2 and min(width, height) > _THICKEST_RULE
