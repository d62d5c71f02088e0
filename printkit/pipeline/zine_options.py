"""How a zine is to be printed and folded."""

from dataclasses import dataclass, field

from printkit.model.dungeon import Paper
from printkit.prepress.folding import Duplex
from printkit.prepress.printers import PRINTERS, Printer

ZINE_FORMATS = ("pdf", "html")
ENGINES = ("printkit", "html")


@dataclass(frozen=True)
class ZineOptions:
    """`paper` is the zine's page, or the whole sheet of a pocket zine or a pamphlet."""

    printer: Printer = PRINTERS["home"]
    paper: Paper | None = None
    fold: str | None = None
    colour: bool = False
    crop_marks: bool = False
    one_sided: bool = False
    duplex: Duplex = field(default_factory=Duplex)
    engine: str | None = None
    """One of `ENGINES`. Without it, a theme that has its own templates takes `html`."""
    formats: tuple[str, ...] = ("pdf",)
    spreads: bool = False
    cover: str | None = None
    """`stapled` or `glued`, for a separate cover and interior."""
    spine: float | None = None
    """The shop's own figure, in points."""
