"""`printkit zine`: the dungeon as a zine."""

import re
from dataclasses import replace
from typing import Annotated

import typer

from printkit.cli import lengths, options, printers
from printkit.cli.found import show_found
from printkit.cli.terminal import reported, say, show_built
from printkit.problems import Mistake, quoted

EXAMPLES = options.examples(
    "zine dungeon.yaml --fold booklet",
    "zine dungeon.yaml --fold mini",
    "zine dungeon.yaml --fold trifold",
    "zine dungeon.yaml --format html",
    "zine dungeon.yaml --paper half-letter --printer mixam",
    "zine dungeon.yaml --printer lulu --cover stapled --spreads",
    "zine dungeon.yaml --theme two-colour --printer riso --fold booklet",
)
_FOLD_HINTS = {
    "pamphlet": "for a pamphlet, use --fold trifold",
    "onepage": "for one page, use printkit build FILE --only one-page",
}
_MOST_CREEP = 0.24  # inches
_SPINES = (0.02, 3.0)  # the thinnest and the thickest, in inches


def zine(
    file: options.DungeonFile,
    out: options.Out = None,
    paper: options.ZinePaperName = None,
    fold: Annotated[
        str | None,
        typer.Option(metavar="booklet|mini|trifold", help="Add zine-print.pdf, to fold."),
    ] = None,
    printer_name: printers.PrinterName = "home",
    colour: printers.Colour = False,
    crop_marks: Annotated[bool, typer.Option("--crop-marks", help="Add crop marks.")] = False,
    flip: Annotated[
        str | None,
        typer.Option(metavar="short|long", help="The edge your printer flips on (short)."),
    ] = None,
    creep: Annotated[
        str | None, typer.Option(metavar="SIZE", help="Move the middle pages this far in.")
    ] = None,
    back_offset: Annotated[
        str | None, typer.Option(metavar="X,Y", help="As read off the duplex test, in mm.")
    ] = None,
    one_sided: Annotated[
        bool, typer.Option("--one-sided", help="Also write fronts and backs apart.")
    ] = False,
    formats: Annotated[
        str, typer.Option("--format", metavar="LIST", help="pdf, html (a web page), or both.")
    ] = "pdf",
    engine: Annotated[
        str | None,
        typer.Option(metavar="printkit|html", help="html prints through CSS, and needs Pango."),
    ] = None,
    spreads: Annotated[
        bool, typer.Option("--spreads", help="Add zine-spreads.pdf, for screens.")
    ] = False,
    cover: Annotated[
        str | None,
        typer.Option(metavar="stapled|glued", help="Add a wrap-round cover, and its interior."),
    ] = None,
    spine: Annotated[
        str | None, typer.Option(metavar="SIZE", help="A glued spine's width, from your shop.")
    ] = None,
    theme: options.ThemeName = None,
    seed: options.Seed = None,
    root: options.Root = None,
) -> None:
    """Set the dungeon as a zine, for home, a print shop or a Risograph."""
    from printkit.pipeline import publishing
    from printkit.pipeline.choices import choose_several
    from printkit.pipeline.loading import Overrides, load_project
    from printkit.pipeline.results import deliver
    from printkit.pipeline.zine_options import ENGINES, ZINE_FORMATS, ZineOptions
    from printkit.prepress.folding import Duplex
    from printkit.readers.measures import parse_paper

    printer = printers.printer_named(printer_name, colour)
    if hint := _FOLD_HINTS.get((fold or "").lower().replace("-", "")):
        raise typer.BadParameter(f"there is no --fold {fold}; {hint}")
    fold = fold and options.choice("--fold", fold, ("booklet", "mini", "trifold"))
    if fold and (crop_marks or not printer.folds):
        raise typer.BadParameter(
            "--fold is for home and Riso printing, with no --crop-marks; shops impose for you"
        )
    is_two_sided = fold in ("booklet", "trifold")
    if (flip or back_offset or one_sided) and not is_two_sided:
        raise typer.BadParameter(
            "--flip, --back-offset and --one-sided go with --fold booklet or trifold"
        )
    if creep and fold != "booklet":
        raise typer.BadParameter("--creep goes with --fold booklet")
    if cover or spine:
        cover = options.choice("--cover", cover or "glued", ("stapled", "glued"))
    if cover and (fold or printer.plates):
        raise typer.BadParameter("--cover is for a shop that binds, so not with --fold or riso")
    if spine and cover != "glued":
        raise typer.BadParameter("a stapled book has no spine; --spine goes with --cover glued")
    if spreads and fold not in (None, "booklet"):
        raise typer.BadParameter(f"--spreads is for a book's pages, so not with --fold {fold}")
    with options.usage("--spine"):
        thickness = lengths.points(spine, "mm", *_SPINES) if spine else None
    with options.usage("--creep"):
        inward = lengths.points(creep or "0", "mm", 0, _MOST_CREEP)
    edge = options.choice("--flip", (flip or "short").removesuffix("-edge"), ("short", "long"))
    zine_options = ZineOptions(
        printer=printer,
        paper=parse_paper(paper) if paper else None,
        fold=fold,
        colour=colour,
        crop_marks=crop_marks,
        one_sided=one_sided,
        engine=engine and options.choice("--engine", engine, ENGINES),
        spreads=spreads,
        cover=cover,
        spine=thickness,
        duplex=Duplex(edge == "long", inward, _offset(back_offset or "0,0")),
    )
    with options.usage("--format"):
        kinds = tuple(choose_several(formats, ZINE_FORMATS, "a format"))
    if "pdf" not in kinds and zine_options != ZineOptions():
        raise typer.BadParameter("a web page takes no options for printing; use --format pdf,html")
    with reported():
        project = load_project(file, root, Overrides(theme=theme, seed=seed))
        results, findings = publishing.zine(project, replace(zine_options, formats=kinds))
        built = deliver(results, out)
    show_found(file, project)
    show_built(built, at_home=printer.folds)
    if is_two_sided:
        say(f"Print on both sides, flipping on the {edge} edge. Try duplex-test.pdf first.")
        if paper and fold == "booklet":
            say(f"Each page is {paper}, so the sheets are twice that size.")
    if printer.black_only and printer.takes_colour and not colour:
        where = " inside the cover" if cover else ""
        say(f"Any colour{where} is printed as grey. Add --colour to keep it.")
    if "pdf" in kinds:
        printers.show_findings("zine.pdf", printer, findings)


def _offset(text: str) -> tuple[float, float]:
    from printkit.page.marks import MM

    number = r"\s*([-+]?\d{1,2}(?:\.\d+)?)\s*(?:mm)?\s*"
    with options.usage("--back-offset"):
        if not (found := re.fullmatch(f"{number},{number}", text)):
            raise Mistake(
                f"{quoted(text)} is not an offset", "give millimetres across and down, like 1.5,-2"
            )
    return float(found[1]) * MM, float(found[2]) * MM
