"""Making a zine: what goes in it, on which paper, and whether a printer would take it."""

from functools import partial
from typing import TYPE_CHECKING

from printkit.delivery.folder import NamedFile
from printkit.pipeline.composing import gm_scene
from printkit.pipeline.project import Project
from printkit.pipeline.results import Results, stopping_on_mistake
from printkit.pipeline.selling import Editions
from printkit.pipeline.zine_files import zine_pdfs
from printkit.pipeline.zine_matter import (
    bound_sheets,
    chosen_parts,
    doubled,
    halved,
    matter_of,
    present_parts,
    wanted_sheets,
    zine_scene,
)
from printkit.pipeline.zine_options import ZineOptions
from printkit.prepress.preflight import Finding, preflight
from printkit.problems import Problems
from printkit.sheets.sheet import Frame
from printkit.typeset.references import References
from printkit.zine import pocket, pocket_matter
from printkit.zine.book import Book
from printkit.zine.frame import frame_for
from printkit.zine.pages import ZinePages

if TYPE_CHECKING:
    from printkit.web.manuscript import Manuscript

_PAGES_ON_A_FOLDED_SHEET = 4
_POCKET_LEEWAY = 0.8  # points by which ink may stray into the pocket zine's margin
_OWN_TEMPLATES = ("zine/zine.html", "zine/zine.css")


def _frame(project: Project, options: ZineOptions) -> Frame:
    paper = options.paper or halved(project.dungeon.paper)
    return frame_for(paper, options.printer, project.look.theme.margins)


def manuscript_and_frame(
    project: Project, options: ZineOptions, problems: Problems
) -> "tuple[Manuscript, Frame]":
    from printkit.web.manuscript import manuscript

    frame = _frame(project, options)
    set_one = partial(bound_sheets, project, frame, problems, references=References())
    sheets = {name: own for name in wanted_sheets(project) if (own := set_one(name))}
    parts = present_parts(project.dungeon, sheets, problems)
    return manuscript(zine_scene(project, frame, problems), parts, sheets, frame), frame


def _through_html(
    project: Project, options: ZineOptions, multiple: int, problems: Problems
) -> ZinePages:
    from printkit.web import weasy
    from printkit.web.printing import set_zine

    weasy.weasyprint()
    script, frame = manuscript_and_frame(project, options, problems)
    return set_zine(script, frame, options.printer, multiple)


def _engine(project: Project, options: ZineOptions) -> str:
    files = project.look.theme.files
    has_templates = files and any(map(files.found, _OWN_TEMPLATES))
    return options.engine or ("html" if has_templates else "printkit")


def _typeset(project: Project, options: ZineOptions, problems: Problems) -> ZinePages:
    if options.fold in pocket.FOLDS:
        scene = gm_scene(project, problems)
        parts = chosen_parts(project.dungeon, pocket_matter.usual_order(scene))
        parts = list({part.name: part for part in parts}.values())
        sheet = doubled(options.paper or project.dungeon.paper)
        return pocket.folded_sheet(scene, parts, sheet, options.fold)
    multiple = _PAGES_ON_A_FOLDED_SHEET if options.fold else options.printer.multiple
    if _engine(project, options) == "html":
        return _through_html(project, options, multiple, problems)
    frame = _frame(project, options)
    scene, matter = zine_scene(project, frame, problems), matter_of(project, frame, problems)
    pages = Book(scene, matter, frame, options.printer, multiple).pages()
    problems.stop_on_error()
    return ZinePages(pages)


def zine(project: Project, options: ZineOptions) -> tuple[Results, list[Finding]]:
    problems, dungeon = Problems(project.warnings), project.dungeon
    with stopping_on_mistake(project, problems):
        typeset = _typeset(project, options, problems)
        editions = Editions(project, options, problems)
        editions.make(typeset)
        pdfs = dict(zine_pdfs(project, typeset, options)) | editions.pdfs
        if dungeon.zine.full_cover and not dungeon.zine.cover:
            problems.warn(dungeon.place, "'full_cover' has no picture", "add 'cover' beside it")
        short = pocket.FOLDS.get(options.fold or "")
        margin = short.margin - _POCKET_LEEWAY if short else None
        findings = editions.findings or preflight(
            pdfs["zine"], options.printer, options.colour, margin, tucked=options.fold == "trifold"
        )
    files = (NamedFile(f"{stem}.pdf", pdf, "zine") for stem, pdf in pdfs.items())
    return Results(project, problems, files, replaces=lambda sheet, _: sheet == "zine"), findings
