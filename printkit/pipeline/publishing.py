"""Making a zine: what goes in it, on which paper, and whether a printer would take it."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.delivery.folder import NamedFile
from printkit.model.dungeon import Dungeon, Paper, ZinePart
from printkit.pipeline.composing import gm_scene, refuse_too_many, set_sheets, sheet_names
from printkit.pipeline.project import Project
from printkit.pipeline.results import Results, stopping_on_mistake
from printkit.pipeline.zine_files import zine_pdfs
from printkit.pipeline.zine_options import ZineOptions
from printkit.prepress.preflight import Finding, preflight
from printkit.problems import Problems, quoted
from printkit.procedures.registry import used_by
from printkit.readers.measures import parse_paper
from printkit.sheets.sheet import Frame, densities_for
from printkit.web import weasy
from printkit.web.manuscript import Manuscript, manuscript
from printkit.web.printing import set_zine
from printkit.zine import pocket
from printkit.zine.frame import frame_for
from printkit.zine.pages import ZinePages

_OPENING_CONTENTS = ("intro", "level-map", "rooms", "monsters", "tables")
_HALVES = {
    "a4": "a5",
    "a3": "a5",
    "letter": "half-letter",
    "legal": "half-letter",
    "tabloid": "half-letter",
}
_DOUBLES = {"a5": "a4", "half-letter": "letter"}
_PAGES_ON_A_FOLDED_SHEET = 4
_POCKET_LEEWAY = 0.8  # points by which ink may stray into the pocket zine's margin


def _swapped(paper: Paper, swaps: dict[str, str]) -> Paper:
    for name, other in swaps.items():
        if parse_paper(name) == paper:
            return parse_paper(other)
    return paper


def _parts(project: Project, usual: Iterable[str]) -> list[ZinePart]:
    return list(project.dungeon.zine.contents) or [ZinePart(name) for name in usual]


def manuscript_and_frame(
    project: Project, options: ZineOptions, problems: Problems
) -> tuple[Manuscript, Frame]:
    dungeon = project.dungeon
    paper = options.paper or _swapped(dungeon.paper, _HALVES)
    frame = frame_for(paper, options.printer, project.look.theme.margins)
    parts = _parts(project, [*_OPENING_CONTENTS, *_play_aids(dungeon)])
    names = [
        part.name for part in parts if part.name in sheet_names(project) and part.name != "rooms"
    ]
    # In a zine, a handout has another page on its back.
    say = project.look.say
    say = replace(say, phrases={**say.phrases, "handouts.cut": say.phrases["zine.photocopy"]})
    sheets = set_sheets(
        replace(project, look=replace(project.look, say=say)), names, problems, frame
    )
    problems.stop_on_error()
    there = {
        "intro": dungeon.intro,
        "rooms": dungeon.rooms or dungeon.chapters,
        "encounters": dungeon.encounters,
        **sheets,
    }
    for part in dungeon.zine.contents:
        if not (part.article or there.get(part.name)):
            what = f"this dungeon has no {quoted(part.name)} to put in the zine"
            problems.warn(part.place, what, "add it to the dungeon, or take it out of 'contents'")
    scene = gm_scene(project, problems)
    scene = replace(scene, look=replace(scene.look, density=densities_for(frame.paper)[0]))
    present = [part for part in parts if part.article or there.get(part.name)]
    return manuscript(scene, present, sheets, frame), frame


def _typeset(project: Project, options: ZineOptions, problems: Problems) -> ZinePages:
    if options.fold == "mini":
        parts = _parts(
            project, [*pocket.usual_order(project.dungeon), *_play_aids(project.dungeon)]
        )
        parts = list({part.name: part for part in parts}.values())
        sheet = _swapped(options.paper or project.dungeon.paper, _DOUBLES)
        return pocket.pocket_zine(gm_scene(project, problems), parts, sheet)
    weasy.weasyprint()
    script, frame = manuscript_and_frame(project, options, problems)
    refuse_too_many(len(script.sheets), "choose less with 'contents' under 'zine'")
    multiple = _PAGES_ON_A_FOLDED_SHEET if options.fold else options.printer.multiple
    return set_zine(script, frame, options.printer, multiple)


def _play_aids(dungeon: Dungeon) -> list[str]:
    sheets = [procedure.sheet for procedure, _ in used_by(dungeon) if procedure.sheet]
    return [*sheets, "handouts"] if dungeon.handouts else sheets


def zine(project: Project, options: ZineOptions) -> tuple[Results, list[Finding]]:
    problems, dungeon = Problems(project.warnings), project.dungeon
    with stopping_on_mistake(project, problems):
        pdfs = dict(zine_pdfs(project, _typeset(project, options, problems), options))
        if dungeon.zine.full_cover and not dungeon.zine.cover:
            problems.warn(dungeon.place, "'full_cover' has no picture", "add 'cover' beside it")
        margin = pocket.MARGIN - _POCKET_LEEWAY if options.fold == "mini" else None
        findings = preflight(pdfs["zine"], options.printer, options.colour, margin)
    files = (NamedFile(f"{stem}.pdf", pdf, "zine") for stem, pdf in pdfs.items())
    return Results(project, problems, files, replaces=lambda sheet, _: sheet == "zine"), findings
