"""`printkit preflight`: a finished PDF, against what a printer asks for."""

from pathlib import Path
from typing import Annotated

import typer

from printkit.cli import options, printers
from printkit.cli.terminal import reported
from printkit.problems import Mistake, Place, Problems

EXAMPLES = options.examples("preflight output/dungeon/zine.pdf --printer lulu")


def preflight(
    file: Annotated[Path, typer.Argument(metavar="PDF", help="The finished file.")],
    printer_name: printers.PrinterName = "home",
    colour: printers.Colour = False,
    cover: Annotated[bool, typer.Option("--cover", help="It is a wrap-round cover.")] = False,
) -> None:
    """Check a PDF against what a printer asks for. Exits with 1 if anything needs a look."""
    from printkit.pipeline.typed.zine import printer_named
    from printkit.prepress.preflight import preflight as check

    with reported():
        printer, problems = printer_named(printer_name, colour), Problems()
        if cover:
            printer, colour = printer.for_cover(), True
        try:
            findings = check(file.read_bytes(), printer, colour)
        except OSError as error:
            problems.error(
                Place(str(file)), f"this cannot be read ({error.strerror})", "check its name"
            )
        except Mistake as mistake:
            problems.record(mistake, Place(str(file)))
        problems.stop_on_error()
    printers.show_findings(file.name, printer, findings)
    raise typer.Exit(0 if all(finding.sound for finding in findings) else 1)
