"""Options that several commands share. A wrong value is wrong usage, and exits with 2."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from printkit.bundle import LAYOUTS
from printkit.cli.terminal import harmless
from printkit.problems import Mistake


@contextmanager
def usage(option: str | None = None) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise typer.BadParameter(harmless(str(mistake)), param_hint=option) from None


def _checked(check: Callable[[str], object]) -> Callable[[str | None], str | None]:
    def callback(value: str | None) -> str | None:
        if value is not None:
            with usage():
                check(value)
        return value

    return callback


def _paper(value: str) -> object:
    from printkit.readers.measures import parse_paper

    return parse_paper(value)


def _paper_option(words: str) -> object:
    return typer.Option(metavar="SIZE", callback=_checked(_paper), help=words)


def _kit_formats(value: str) -> object:
    from printkit.pipeline.choices import choose_several
    from printkit.pipeline.page_files import KIT_FORMATS

    return choose_several(value, KIT_FORMATS, "a format")


def _formats(value: str) -> object:
    from printkit.pipeline.choices import choose_several
    from printkit.pipeline.page_files import FORMATS

    return choose_several(value, FORMATS, "a format")


def _svg_text(value: str) -> object:
    from printkit.readers.values import choose

    return choose(value, ("outline", "live"), "a way to write SVG text")


def examples(*lines: str) -> str:
    return "Examples:\n\n\b\n" + "\n".join(f"  printkit {line}" for line in lines)


_SHEETS = ", ".join(sorted(path.stem for path in LAYOUTS.glob("sheets/*.yaml")))

DungeonFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="The dungeon file, or a folder of notes.")
]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Write straight into this folder, not into output/NAME/."),
]
Root = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Allow pictures and fonts from anywhere inside this folder."),
]
PaperName = Annotated[
    str | None,
    _paper_option(
        "a4, letter, a5, a6, half-letter, a3, tabloid, legal, or a size such as '6x9 in'."
    ),
]
ZinePaperName = Annotated[
    str | None,
    _paper_option("The zine's page, such as a5 or half-letter; with --fold mini, the whole sheet."),
]
ThemeName = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="old-school, colour, clear, clear-large, two-colour, parchment, or a folder.",
    ),
]
Seed = Annotated[str | None, typer.Option(metavar="WORD", help="Roll the rooms with this seed.")]
Only = Annotated[
    str | None,
    typer.Option(
        metavar="SHEET,...",
        help=f"Write just these sheets' own files: {_SHEETS}.",
    ),
]
Formats = Annotated[
    str,
    typer.Option(
        "--format", metavar="LIST", callback=_checked(_formats), help="Any of pdf,svg,png."
    ),
]
KitFormats = Annotated[
    str,
    typer.Option(
        "--format", metavar="LIST", callback=_checked(_kit_formats), help="Any of pdf,svg,png,html."
    ),
]
SvgText = Annotated[
    str,
    typer.Option(
        metavar="outline|live",
        callback=_checked(_svg_text),
        help="Outlined text looks the same everywhere; live text can be edited.",
    ),
]
Square = Annotated[
    str | None, typer.Option(metavar="SIZE", help="A square's true size, such as 25mm.")
]
Measured = Annotated[
    str | None,
    typer.Option(
        metavar="SHORTxLONG",
        help="What a printed page's rulers measured, along each side of the paper.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]


def yaml_name(file: Path) -> Path:
    if file.suffix.lower() in (".json", ".toml") or not file.name:
        raise typer.BadParameter("this file is YAML; end its name with .yaml")
    return file if file.suffix else file.with_suffix(".yaml")
