"""A zine's options."""

import re
from dataclasses import dataclass, replace

from printkit.page.marks import MM
from printkit.pipeline.choices import choose_several
from printkit.pipeline.typed import lengths
from printkit.pipeline.typed.misuse import blaming, one_of
from printkit.pipeline.zine_options import ENGINES, ZINE_FORMATS, ZineOptions
from printkit.prepress.folding import Duplex
from printkit.prepress.printers import PRINTERS, Printer
from printkit.problems import Mistake, Misuse, quoted
from printkit.readers.measures import parse_paper

TWO_SIDED = ("booklet", "trifold")
_FOLD_HINTS = {
    "pamphlet": "for a pamphlet, use --fold trifold",
    "onepage": "for one page, use printkit build FILE --only one-page",
}
_MOST_CREEP = 0.24  # inches
_SPINES = (0.02, 3.0)  # the thinnest and the thickest, in inches


def printer_named(name: str, colour: bool) -> Printer:
    printer = PRINTERS[one_of("--printer", name, list(PRINTERS))]
    if colour and not printer.takes_colour:
        raise Misuse(f"the {printer.name} preset is black only", "--colour")
    return printer


@dataclass(frozen=True)
class TypedZine:
    printer: str = "home"
    paper: str | None = None
    fold: str | None = None
    colour: bool = False
    crop_marks: bool = False
    flip: str | None = None
    creep: str | None = None
    back_offset: str | None = None
    one_sided: bool = False
    formats: str = "pdf"
    engine: str | None = None
    spreads: bool = False
    cover: str | None = None
    spine: str | None = None

    def checked(self) -> ZineOptions:
        printer = printer_named(self.printer, self.colour)
        fold, cover = self._fold(printer), self._cover(printer)
        if self.spreads and fold not in (None, "booklet"):
            raise Misuse(f"--spreads is for a book's pages, so not with --fold {fold}")
        with blaming("--spine"):
            spine = lengths.points(self.spine, "mm", *_SPINES) if self.spine else None
        with blaming("--paper"):
            paper = parse_paper(self.paper) if self.paper else None
        options = ZineOptions(
            printer=printer,
            paper=paper,
            fold=fold,
            colour=self.colour,
            crop_marks=self.crop_marks,
            one_sided=self.one_sided,
            engine=one_of("--engine", self.engine, ENGINES) if self.engine else None,
            spreads=self.spreads,
            cover=cover,
            spine=spine,
            duplex=self._duplex(),
        )
        with blaming("--format"):
            kinds = tuple(choose_several(self.formats, ZINE_FORMATS, "a format"))
        if "pdf" not in kinds and options != ZineOptions():
            raise Misuse("a web page takes no options for printing; use --format pdf,html")
        return replace(options, formats=kinds)

    def _fold(self, printer: Printer) -> str | None:
        if hint := _FOLD_HINTS.get((self.fold or "").lower().replace("-", "")):
            raise Misuse(f"there is no --fold {self.fold}; {hint}")
        fold = one_of("--fold", self.fold, ("booklet", "mini", "trifold")) if self.fold else None
        if fold and (self.crop_marks or not printer.folds):
            raise Misuse(
                "--fold is for home and Riso printing, with no --crop-marks; shops impose for you"
            )
        if (self.flip or self.back_offset or self.one_sided) and fold not in TWO_SIDED:
            raise Misuse("--flip, --back-offset and --one-sided go with --fold booklet or trifold")
        if self.creep and fold != "booklet":
            raise Misuse("--creep goes with --fold booklet")
        return fold

    def _cover(self, printer: Printer) -> str | None:
        if not (self.cover or self.spine):
            return None
        cover = one_of("--cover", self.cover or "glued", ("stapled", "glued"))
        if self.fold or printer.plates:
            raise Misuse("--cover is for a shop that binds, so not with --fold or riso")
        if self.spine and cover != "glued":
            raise Misuse("a stapled book has no spine; --spine goes with --cover glued")
        return cover

    def _duplex(self) -> Duplex:
        with blaming("--creep"):
            creep = lengths.points(self.creep or "0", "mm", 0, _MOST_CREEP)
        edge = one_of("--flip", (self.flip or "short").removesuffix("-edge"), ("short", "long"))
        with blaming("--back-offset"):
            return Duplex(edge == "long", creep, _offset(self.back_offset or "0,0"))


def _offset(text: str) -> tuple[float, float]:
    number = r"\s*([-+]?\d{1,2}(?:\.\d+)?)\s*(?:mm)?\s*"
    if not (found := re.fullmatch(f"{number},{number}", text)):
        hint = "give millimetres across and down, like 1.5,-2"
        raise Mistake(f"{quoted(text)} is not an offset", hint)
    return float(found[1]) * MM, float(found[2]) * MM
