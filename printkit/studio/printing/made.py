"""What an order made: files to save, pages to show, and how to print them."""

import io
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

import pypdfium2
from PIL import Image

from printkit.delivery.folder import NamedFile
from printkit.model.dungeon import Paper
from printkit.prepress.preflight import Finding
from printkit.problems import Problem

ACTUAL_SIZE = "Choose “Actual size”, not “Fit to page”."
_LEAST_DRAWN = 1400  # pixels; no line is drawn thinner than one, so small hatching would clog


class MadePage(NamedTuple):
    """A page of a PDF, or a whole PNG."""

    file: NamedFile
    page: int
    size: Paper


class Pile(NamedTuple):
    """Leaves that the preview shows together. `columns` is for tiles that make a whole grid."""

    caption: str
    leaves: Sequence[MadePage]
    numbered: bool = False
    columns: int | None = None


@dataclass(frozen=True)
class Made:
    files: Sequence[NamedFile]
    headline: str
    advice: str
    piles: Sequence[Pile] = ()
    to_print: NamedFile | None = None
    sheets: int = 0
    also: Mapping[str, NamedFile] = field(default_factory=dict)
    """Other things to open, by the words of their links."""
    warnings: Sequence[Problem] = ()
    findings: Sequence[Finding] = ()
    credits: Sequence[str] = ()


def kind_of(file: NamedFile) -> str:
    return file.name.rpartition(".")[2]


def of_kind(files: Iterable[NamedFile], kind: str) -> list[NamedFile]:
    return [file for file in files if kind_of(file) == kind]


def leaves_of(*files: NamedFile) -> list[MadePage]:
    leaves = []
    for file in files:
        if kind_of(file) == "png":
            leaves.append(MadePage(file, 0, Paper(*Image.open(io.BytesIO(file.data)).size)))
            continue
        with pypdfium2.PdfDocument(file.data) as pdf:
            leaves += [MadePage(file, n, Paper(*pdf.get_page_size(n))) for n in range(len(pdf))]
    return leaves


def picture_of(leaf: MadePage, longer_side: int) -> bytes:
    if kind_of(leaf.file) == "png":
        image: Image.Image = Image.open(io.BytesIO(leaf.file.data))
    else:
        with pypdfium2.PdfDocument(leaf.file.data) as pdf:
            scale = max(longer_side, _LEAST_DRAWN) / max(leaf.size)
            image = pdf[leaf.page].render(scale=scale).to_pil()
    image.thumbnail((longer_side, longer_side), Image.Resampling.BOX)
    picture = io.BytesIO()
    image.save(picture, "PNG", compress_level=1)
    return picture.getvalue()


def as_one_pdf(pdfs: Sequence[NamedFile]) -> NamedFile:
    if len(pdfs) == 1:
        return pdfs[0]
    whole = io.BytesIO()
    with pypdfium2.PdfDocument.new() as joined:
        for file in pdfs:
            with pypdfium2.PdfDocument(file.data) as pdf:
                joined.import_pages(pdf)
        joined.save(whole)
    return NamedFile("sheets.pdf", whole.getvalue(), "kit")


def named_after(stem: str, file: NamedFile) -> NamedFile:
    return file._replace(name=f"{stem}-{PurePosixPath(file.name).name}")


def as_one_download(stem: str, files: Sequence[NamedFile]) -> NamedFile:
    named = [named_after(stem, file) for file in files]
    if len(named) == 1:
        return named[0]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in named:
            zipped.writestr(file.name, file.data)
    sheet, *others = {file.sheet for file in files}
    return NamedFile(f"{stem}-{'kit' if others else sheet}.zip", archive.getvalue(), sheet)
