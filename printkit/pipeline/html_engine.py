"""The zine that is printed from its templates, through WeasyPrint."""

from functools import partial

from printkit.page.marks import Page
from printkit.pipeline.page_files import about
from printkit.pipeline.project import Project
from printkit.pipeline.zine_matter import (
    NOT_TRACKERS,
    already_set,
    as_written,
    bound_sheets,
    present_parts,
    wanted_sheets,
    zine_scene,
)
from printkit.prepress.printers import Printer
from printkit.problems import Problems
from printkit.sheets.sheet import Frame
from printkit.typeset.references import References
from printkit.typeset.strips import Area
from printkit.web.manuscript import Manuscript
from printkit.zine.pages import ZinePages


def zine_manuscript(project: Project, frame: Frame, problems: Problems) -> Manuscript:
    """A zine's template leaves whole pages for every sheet, even the tables and the monsters."""
    dungeon, area = project.dungeon, Area(frame.box.width, frame.box.height)
    made = {
        name: own
        for name in wanted_sheets(project)
        if (own := bound_sheets(project, frame, problems, name, References()))
    }
    sheets = {name: partial(already_set, own) for name, own in made.items()}
    matter = as_written(dungeon, present_parts(dungeon, made, problems), sheets)
    matter = matter._replace(trackers=frozenset(made).difference(NOT_TRACKERS))
    return Manuscript(zine_scene(project, frame, problems), matter, area, area)


def through_html(
    project: Project, frame: Frame, printer: Printer, multiple: int, problems: Problems
) -> ZinePages:
    from printkit.web.printing import HtmlZine
    from printkit.web.weasy import weasyprint

    weasyprint()
    script = zine_manuscript(project, frame, problems)
    zine = HtmlZine(script, frame, printer, multiple, about(project))
    blank = Page(*frame.paper, (), project.look.theme.inks, bleed=printer.bleed)
    return ZinePages([blank] * zine.length, zine.pdf)
