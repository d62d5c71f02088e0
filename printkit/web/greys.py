"""How dark each colour of an HTML page prints on a plate."""

from printkit.export.numbers import rgb
from printkit.page.marks import Paint
from printkit.prepress.plates import MOST_TINT, Plate, darkness
from printkit.theme.theme import Theme
from printkit.web.weasy import Grey

_FULL_CHANNEL = 255


def greys(theme: Theme, plate: Plate | None) -> Grey:
    """With no plate, only what is grey already prints in grey."""
    paints = [Paint(ink, percent / 100) for ink in theme.inks for percent in range(101)]
    paints += [*theme.paints.values(), *(pen.paint for pen in theme.lines.values())]
    paints += [style.paint for styles in theme.styles.values() for style in styles]
    paints += [paint._replace(tint=MOST_TINT) for paint in theme.paints.values()]
    known = {rgb(paint, theme.inks): paint for paint in paints}

    def grey(red: float, green: float, blue: float) -> float | None:
        if plate is None:
            return darkness(red, green, blue) if red == green == blue else None
        channels = tuple(round(_FULL_CHANNEL * channel) for channel in (red, green, blue))
        paint = plate.paint(known.get(channels) or Paint("#" + bytes(channels).hex()))
        return paint.tint if paint else 0

    return grey
