"""Looking at finished pages."""

import io
import re
from itertools import pairwise
from xml.etree import ElementTree

import pypdf
import pypdfium2
import resvg_py
from PIL import ImageChops, ImageFilter

from printkit.bundle import FONTS
from printkit.page.geometry import IDENTITY, around
from printkit.page.marks import Group, Path, Picture, Stamp, Text, walk
from printkit.pipeline.composing import set_sheets, sheet_names
from printkit.problems import Problems


def sheets_of(kit, *names):
    problems = Problems()
    sheets = set_sheets(kit._project, names or sheet_names(kit._project), problems)
    problems.stop_on_error()
    return sheets


def pages_of(kit, *names):
    return [page for made in sheets_of(kit, *names).values() for sheet in made for page in sheet]


def words_of(pages):
    texts = (mark for page in pages for mark, _ in walk(page.marks) if isinstance(mark, Text))
    return " ".join(rejoined(" ".join(text.text for text in texts)).split())


def rejoined(text):
    """With each hyphenated word whole again."""
    return re.sub(r"\xad\s*", "", text)


def pdf_text(path):
    return rejoined("\n".join(page.extract_text() for page in pypdf.PdfReader(path).pages))


def squeezed(text):
    return "".join(rejoined(text).split())


def _on_curve(outline):
    here = (0, 0)
    for verb, numbers in outline:
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == "C":
            middle = [here, *points]
            while len(middle) > 1:
                middle = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(middle)]
            yield middle[0]
        if points:
            here = points[-1]
            yield here


def bounds(mark, matrix):
    """The box around one mark, through a matrix; None if it draws nothing."""
    if isinstance(mark, Path):
        points = list(_on_curve(mark.outline))
    elif isinstance(mark, Text):
        top, bottom = mark.y - 0.66 * mark.size, mark.y + 0.18 * mark.size
        points = [(mark.x, top), (mark.x + mark.width, bottom)] if mark.text.strip() else []
    elif isinstance(mark, Stamp | Picture):
        box = mark.symbol.box if isinstance(mark, Stamp) else mark.box
        matrix = mark.matrix.then(matrix) if isinstance(mark, Stamp) else matrix
        points = [(box.x, box.y), (box.right, box.bottom)]
    else:
        points = []
    return around(matrix.apply(*point) for point in points) if points else None


def within(inner, outer, slack=0.3):
    outer = outer.inset(-slack)
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


def _unclipped(marks, outer=IDENTITY):
    """With each clip's outline in place of the drawing that it cuts. Text must never be cut."""
    for mark in marks:
        if not isinstance(mark, Group):
            yield mark, outer
            continue
        matrix = mark.matrix.then(outer)
        inner = _unclipped(mark.marks, matrix)
        if mark.clip:
            yield Path(mark.clip), matrix
            inner = (pair for pair in inner if isinstance(pair[0], Text))
        yield from inner


def strays(page):
    """Marks that leave the block that drew them."""
    for group, _ in walk(page.marks):
        if isinstance(group, Group) and group.frame:
            for mark, matrix in _unclipped(group.marks):
                if (box := bounds(mark, matrix)) and not within(box, group.frame):
                    yield type(mark).__name__, getattr(mark, "text", ""), box, group.frame


def labels_and_icons(page):
    labels, icons = [], []
    for mark, matrix in walk(page.marks):
        if isinstance(mark, Text) and mark.text.strip():
            labels.append((mark.text, bounds(mark, matrix)))
        elif isinstance(mark, Stamp) and mark.symbol.author:
            icons.append((mark.symbol.name, bounds(mark, matrix)))
    return labels, icons


def raster(pdf, index=0, scale=2):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[index].render(scale=scale).to_pil().convert("L")


def in_colour(pdf, index=0):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[index].render().to_pil().convert("RGB")


def opened(data):
    from PIL import Image

    return Image.open(io.BytesIO(bytes(data))).convert("L")


def svg_like(path, pdf, index=0):
    """A page of the PDF and its SVG, as pictures of one size."""
    expected = raster(pdf, index, 3)
    text = path.read_text("utf-8")
    root = ElementTree.fromstring(text)
    # PDFium stretches a page to a whole number of pixels, so the SVG must be stretched alike.
    sized = f'width="{expected.width}" preserveAspectRatio="none"'
    text = text.replace(f'width="{root.get("width")}"', sized, 1)
    text = text.replace(f'height="{root.get("height")}"', f'height="{expected.height}"', 1)
    drawn = resvg_py.svg_to_bytes(
        svg_string=text, background="white", font_dirs=[str(FONTS)], skip_system_fonts=True
    )
    return expected, opened(drawn)


def unlike(one, other, blur=1.5, level=70):
    """How many pixels differ by more than two renderers' smoothing can explain."""
    one, other = (image.filter(ImageFilter.GaussianBlur(blur)) for image in (one, other))
    return sum(ImageChops.difference(one, other).histogram()[level:])
