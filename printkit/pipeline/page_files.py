"""Pages into the bytes of PDF, SVG and PNG files."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.delivery.folder import NamedFile
from printkit.export.pdf import About, PdfWriter
from printkit.page.marks import Page
from printkit.pipeline.project import Project
from printkit.text.spans import plain

FORMATS = ("pdf", "svg", "png")
KIT_FORMATS = (*FORMATS, "html")
SVG_TEXT = ("outline", "live")


class PageFormats(NamedTuple):
    kinds: Sequence[str]
    live_text: bool = False


def about(project: Project, players: bool = False) -> About:
    dungeon = project.dungeon
    return About(
        title=project.title or "printkit",
        author=plain(dungeon.author),
        subject="" if players else plain(dungeon.subtitle),
        language=project.look.say.language,
    )


def pdf_writer(
    project: Project, players: bool = False, *, links: bool = True, tagged: bool = False
) -> PdfWriter:
    face = project.look.style("body").family.regular
    return PdfWriter(about(project, players), face, links=links, tagged=tagged)


def pdf_of(
    project: Project,
    pages: Iterable[Page],
    players: bool = False,
    *,
    links: bool = True,
    tagged: bool = False,
) -> bytes:
    writer = pdf_writer(project, players, links=links, tagged=tagged)
    for page in pages:
        writer.add(page)
    return writer.finish()


def page_files(
    project: Project,
    sheet: str,
    pages: Iterable[Page],
    formats: PageFormats,
    *,
    players: bool = False,
    tagged: bool = False,
    also_into: PdfWriter | None = None,
) -> Iterator[NamedFile]:
    """Each page is drawn once, and handed to every file that wants it."""
    kinds = formats.kinds
    needs_pdf = "pdf" in kinds or "png" in kinds
    writer = pdf_writer(project, players, tagged=tagged) if needs_pdf else None
    for number, page in enumerate(pages, 1):
        if writer:
            writer.add(page)
        if also_into:
            also_into.add(page)
        if "svg" in kinds:
            from printkit.export.svg import svg

            yield NamedFile(f"svg/{sheet}-{number}.svg", svg(page, formats.live_text), sheet)
    if writer is None:
        return
    pdf = writer.finish()
    if "pdf" in kinds:
        yield NamedFile(f"{sheet}.pdf", pdf, sheet)
    if "png" in kinds:
        from printkit.export.png import pngs

        for number, picture in enumerate(pngs(pdf), 1):
            yield NamedFile(f"png/{sheet}-{number}.png", picture, sheet)
