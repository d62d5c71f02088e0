"""Building a kit: sheets into PDF, SVG, PNG and HTML files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain

from printkit.delivery.folder import NamedFile
from printkit.export.pdf import PdfWriter
from printkit.pipeline.aids import PLAYERS_MAP, PLAYERS_SHEETS, ROOM_MAPS, aids_of
from printkit.pipeline.choices import choose_several
from printkit.pipeline.composing import (
    refuse_too_many,
    set_players_sheets,
    set_sheets,
    sheet_names,
    sheets_on_offer,
)
from printkit.pipeline.page_files import (
    KIT_FORMATS,
    SVG_TEXT,
    PageFormats,
    page_files,
    pdf_writer,
)
from printkit.pipeline.project import Project
from printkit.pipeline.results import Results, stopping_on_mistake
from printkit.problems import Mistake, PrintkitError, Problems, quoted
from printkit.readers.layouts import NOT_SHEETS
from printkit.sheets.sheet import Sheet

_FOR_PLAYERS = (*PLAYERS_SHEETS, PLAYERS_MAP)


def build(
    project: Project,
    *,
    only: str | Iterable[str] | None = None,
    formats: str | Iterable[str] = ("pdf", "svg"),
    svg_text: str = "outline",
) -> Results:
    """The whole kit or, with `only`, just those sheets' own files."""
    problems = Problems(project.warnings)
    with stopping_on_mistake(project, problems):
        names = None if only is None else choose_several(only, sheets_on_offer(project), "a sheet")
        kinds = choose_several(formats, KIT_FORMATS, "a format")
        live = choose_several(svg_text, SVG_TEXT, "a way to write SVG text") == ["live"]
        if names is None:
            return whole_kit(project, PageFormats(kinds, live), problems)
        return _some_sheets(project, names, PageFormats(kinds, live), problems)


def whole_kit(project: Project, formats: PageFormats, problems: Problems) -> Results:
    names = sheet_names(project)
    sheets = set_sheets(project, names, problems)
    players = set_players_sheets(project, sheets, problems)
    problems.stop_on_error()
    refuse_too_many(_count_pages(sheets))
    with_pdf = "pdf" in formats.kinds

    def files() -> Iterator[NamedFile]:
        if "html" in formats.kinds:
            from printkit.pipeline.web_files import kit_pages

            yield from kit_pages(project, problems)
        kit = pdf_writer(project, tagged=True) if with_pdf else None
        yield from _sheet_files(project, sheets, formats, kit)
        if kit:
            yield NamedFile("kit.pdf", kit.finish(), "kit")
        yield from _players_file(project, players, with_pdf)

    def replaces(sheet: str, kind: str) -> bool:
        if sheet in sheets:
            return kind in formats.kinds
        if sheet in NOT_SHEETS:
            return sheet == "players" and kind in formats.kinds
        # A sheet that has left the dungeon takes its pages in every format with it. So does a
        # layout that is no longer asked for, once it has left kit.pdf.
        return sheet in names or with_pdf

    return Results(project, problems, files(), replaces)


def for_players(project: Project) -> Results:
    """players.pdf, as the whole kit has it, without the wait for the GM's pages."""
    problems = Problems(project.warnings)
    sheets = set_players_sheets(project, set_sheets(project, PLAYERS_SHEETS, problems), problems)
    problems.stop_on_error()
    files = _players_file(project, sheets, with_pdf=True)
    return Results(
        project, problems, files, lambda sheet, kind: (sheet, kind) == ("players", "pdf")
    )


def _players_file(project: Project, sheets: Sequence[Sheet], with_pdf: bool) -> Iterator[NamedFile]:
    if sheets:
        formats = PageFormats(["pdf"] if with_pdf else [])
        yield from page_files(
            project, "players", chain(*sheets), formats, players=True, tagged=True
        )


def rehearse(project: Project, problems: Problems) -> None:
    """Sets and draws every page of the kit, in no format, for the problems that this finds."""
    with suppress(PrintkitError), stopping_on_mistake(project, problems):
        list(whole_kit(project, PageFormats(kinds=()), problems).files)


def _some_sheets(
    project: Project, names: Sequence[str], formats: PageFormats, problems: Problems
) -> Results:
    sheets = set_sheets(project, names, problems)
    problems.stop_on_error()
    for name in names:
        if name not in sheets:
            hint = _how_to_get(name, project)
            raise Mistake(f"this dungeon has no {quoted(name)} sheet", hint)
    refuse_too_many(_count_pages(sheets))

    def replaces(sheet: str, kind: str) -> bool:
        return sheet in sheets and kind in formats.kinds

    def files() -> Iterator[NamedFile]:
        yield from _sheet_files(project, sheets, formats)
        if "html" in formats.kinds:
            from printkit.pipeline.web_files import sheet_page

            yield from (sheet_page(project, name, own, problems) for name, own in sheets.items())

    return Results(project, problems, files(), replaces)


def _how_to_get(sheet: str, project: Project) -> str:
    if sheet not in aids_of(project.dungeon):
        return "add the procedures whose blocks it holds"
    if sheet in ("level-map", PLAYERS_MAP):
        return "give its rooms 'exits' or a 'position'"
    if sheet == ROOM_MAPS:
        return "give a room a 'size' and some 'scatter'"
    return f"add '{sheet.replace('-', '_')}' to the file"


def _count_pages(sheets: Mapping[str, list[Sheet]]) -> int:
    return sum(len(sheet) for made in sheets.values() for sheet in made)


def _sheet_files(
    project: Project,
    sheets: Mapping[str, list[Sheet]],
    formats: PageFormats,
    kit: PdfWriter | None = None,
) -> Iterator[NamedFile]:
    if list(formats.kinds) == ["html"]:
        return
    for name, made in sheets.items():
        # The players' map is in no tagged file of theirs but its own.
        yield from page_files(
            project,
            name,
            chain(*made),
            formats,
            players=name in _FOR_PLAYERS,
            tagged=name == PLAYERS_MAP,
            also_into=kit,
        )
