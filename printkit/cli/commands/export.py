"""`printkit export`: single blocks, for a layout program."""

from typing import Annotated

import typer

from printkit.cli import options
from printkit.cli.terminal import reported, say, show_built

EXAMPLES = options.examples(
    "export dungeon.yaml --list",
    "export dungeon.yaml underclock.track --width 120mm",
    'export dungeon.yaml "map:Counting Hall" table:1 --format svg,png --svg-text live',
)


def export(
    file: options.DungeonFile,
    blocks: Annotated[
        list[str] | None, typer.Argument(metavar="[BLOCK]...", help="Which blocks.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Name this dungeon's blocks.")] = False,
    width: Annotated[str, typer.Option(metavar="SIZE", help="Such as 90mm or 4in.")] = "160mm",
    formats: options.Formats = "svg",
    svg_text: options.SvgText = "outline",
    dpi: Annotated[int, typer.Option(metavar="N", min=30, max=2400, help="For PNG.")] = 300,
    players: Annotated[bool, typer.Option("--players", help="A map as players see it.")] = False,
    out: options.Out = None,
    theme: options.ThemeName = None,
    seed: options.Seed = None,
    root: options.Root = None,
) -> None:
    """Export single blocks, tightly cropped, for a layout program."""
    from printkit.pipeline import exporting
    from printkit.pipeline.choices import choose_several
    from printkit.pipeline.loading import Overrides, load_project
    from printkit.pipeline.page_files import FORMATS, PageFormats
    from printkit.pipeline.results import deliver
    from printkit.pipeline.typed.blocks import block_width

    if bool(blocks) == listing:
        raise typer.BadParameter("name a block, or see them all with --list")
    with reported():
        points = block_width(width)
        project = load_project(file, root, Overrides(theme=theme, seed=seed))
        if not blocks:
            for name in exporting.block_names(project):
                say(name)
            return
        kinds = choose_several(formats, FORMATS, "a format")
        page_formats = PageFormats(kinds, live_text=svg_text.lower() == "live")
        results, credits = exporting.export(project, blocks, points, page_formats, dpi, players)
        built = deliver(results, out)
    show_built(built)
    if credits:
        say("If you publish these, credit:")
        for credit in credits:
            say(f"  {credit}")
