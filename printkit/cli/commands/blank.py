"""`printkit blank`: write-in sheets."""

from pathlib import Path
from typing import Annotated

import typer

from printkit.cli import options
from printkit.cli.terminal import reported, show_built

EXAMPLES = options.examples(
    "blank", "blank underclock marching-order --paper letter", "blank tension-pool"
)
_NEED_A_DUNGEON = {"handouts", "monsters", "level-map", "level-map-players", "room-maps"}


def blank(
    sheets: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SHEET]...",
            help="A preset, or any of build's sheets but handouts, monsters and maps.",
        ),
    ] = None,
    out: options.Out = None,
    paper: options.PaperName = None,
    formats: options.Formats = "pdf,svg",
    theme: options.ThemeName = None,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="Sets the die letter and decimal mark.")
    ] = "en",
    labels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A file of translated phrases.")
    ] = None,
) -> None:
    """Make write-in sheets, with no dungeon file."""
    from printkit.pipeline import building
    from printkit.pipeline.aids import USUAL_SHEETS
    from printkit.pipeline.blank import blank_project
    from printkit.pipeline.choices import choose_several
    from printkit.pipeline.results import deliver
    from printkit.procedures.registry import presets

    with options.usage("SHEET"):
        only = choose_several(sheets, [*USUAL_SHEETS, *presets()], "a sheet") if sheets else None
    if only and _NEED_A_DUNGEON.intersection(only):
        raise typer.BadParameter("handouts, monsters, level maps and room maps need a dungeon file")
    with reported():
        chosen_presets = [name for name in only or () if name in presets()]
        project = blank_project(paper, theme, language, labels, chosen_presets)
        show_built(deliver(building.build(project, only=only, formats=formats), out))
