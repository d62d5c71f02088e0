"""The printer's options and findings, which `zine` and `preflight` share."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from printkit.cli.terminal import say

if TYPE_CHECKING:
    from printkit.prepress.preflight import Finding
    from printkit.prepress.printers import Printer

PrinterName = Annotated[
    str, typer.Option("--printer", metavar="NAME", help="home, lulu, mixam, dtrpg or riso.")
]
Colour = Annotated[bool, typer.Option("--colour", "--color", help="Allow colour at lulu or mixam.")]


def show_findings(name: str, printer: "Printer", findings: Sequence["Finding"]) -> None:
    """`name` is that of the file, for the findings that name none."""
    for stem, own in groupby(findings, lambda finding: finding.file):
        say(f"Preflight of {f'{stem}.pdf' if stem else name}, for {printer.name}:")
        for finding in own:
            verdict = "ok" if finding.sound else "CHECK"
            say(f"  {verdict:<7}{finding.topic:<11}{finding.text}")
