"""Preflight on files that printkit did not make."""

import io
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printkit.prepress.preflight import preflight
from printkit.prepress.printers import PRINTERS
from printkit.problems import Mistake

CASES = Path(__file__).parents[1] / "cases" / "book" / "preflight"


def foreign():
    """Its font and its colour are used only inside a form."""
    file = io.BytesIO()
    canvas = Canvas(file, (400, 600), invariant=True)
    canvas.beginForm("inner")
    canvas.setFillColorCMYK(1, 0, 0, 0)
    canvas.setFont("Courier", 12)
    canvas.drawString(100, 300, "1 0 0 rg is only text")
    canvas.endForm()
    canvas.doForm("inner")
    canvas.save()
    return file.getvalue()


def encrypted(password):
    pdf, file = pypdf.PdfWriter(clone_from=io.BytesIO(foreign())), io.BytesIO()
    pdf.encrypt(password, "owner", algorithm="RC4-128")
    pdf.write(file)
    return file.getvalue()


def with_garbled_content():
    pdf, file = pypdf.PdfWriter(clone_from=io.BytesIO(foreign())), io.BytesIO()
    pdf.pages[0].compress_content_streams()
    pdf.write(file)
    return file.getvalue().replace(b"stream\nx\x9c", b"stream\n\xff\xff")


def test_fonts_and_colours_are_found_inside_forms():
    findings = {one.topic: one.text for one in preflight(foreign(), PRINTERS["lulu"])}
    assert findings["Fonts"] == "not embedded: Courier, Helvetica"
    assert findings["Colour"] == "CMYK, but black ink only is asked for"


UNOPENABLE = {
    "empty": b"",
    "text": b"title: Not a PDF",
    "cut short": foreign()[:900],
    "no page tree": foreign().replace(b"/Pages", b"/Pagez"),
    "no page size": foreign().replace(b"/MediaBox", b"/MediaBux"),
    "garbled content": with_garbled_content(),
    "password": encrypted("secret"),
    "restrictions": encrypted(""),
}


@pytest.mark.parametrize("kind", UNOPENABLE)
def test_a_damaged_or_encrypted_file_cannot_be_opened(kind):
    with pytest.raises(Mistake, match="not a PDF that can be opened"):
        preflight(UNOPENABLE[kind], PRINTERS["home"])


def test_pypdfs_log_stays_off_the_terminal(write):
    """In a process of its own, since pytest would catch the log."""
    file = write(foreign().replace(b"startxref\n", b"startxref\n1"), "mendable.pdf")
    command = [sys.executable, "-m", "printkit", "preflight", file]
    result = subprocess.run(command, capture_output=True, text=True)
    assert ("not embedded" in result.stdout, result.stderr) == (True, "")


def faults(data, printer="lulu", colour=False):
    findings = preflight(data, PRINTERS[printer], colour)
    return {one.topic: one.text for one in findings if not one.sound}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("k-only", {}),
        ("no-trim-box", {}),
        ("75dpi-in-form", {"Pictures": "75 dpi"}),
        ("bleed-inside-trim", {"Boxes": "should have 3.2 mm bleed"}),
        ("bleed-outside-media", {"Boxes": "should have 3.2 mm bleed"}),
        ("direct-font", {"Fonts": "Helvetica"}),
        ("gradient", {"Colour": "RGB"}),
        ("red-scn", {"Colour": "RGB"}),
        ("spot", {"Colour": "PANTONE 185"}),
        ("ink400-colour", {"Colour": "CMYK", "Ink": "400%; over 270%"}),
    ],
)
def test_each_bad_file_fails_for_its_own_reason(name, expected):
    found = faults((CASES / f"{name}.pdf").read_bytes())
    assert found.keys() == expected.keys()
    assert all(words in found[topic] for topic, words in expected.items())


def test_allowing_colour_allows_neither_spots_nor_too_much_ink():
    found = [
        list(faults((CASES / f"{name}.pdf").read_bytes(), "mixam", colour=True))
        for name in ("red-scn", "spot", "ink400-colour")
    ]
    assert found == [[], ["Colour"], ["Ink"]]


def one_page(content="", resources="", page="/MediaBox [0 0 450 666]", stream=("", "")):
    """Object 5 is a spare stream, with these keys and this content."""
    objects = [
        "<</Type /Catalog /Pages 2 0 R>>",
        "<</Type /Pages /Kids [3 0 R] /Count 1>>",
        f"<</Type /Page /Parent 2 0 R /Contents 4 0 R /Resources <<{resources}>> {page}>>",
        *(
            f"<<{keys} /Length {len(data)}>>\nstream\n{data}\nendstream"
            for keys, data in (("", content), stream)
        ),
    ]
    text, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, one in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{one}\nendobj\n"
    return f"{text}{table}trailer <</Size 6 /Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF".encode()


def blend(space, start, end):
    function = f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 [{start}] /C1 [{end}]>>"
    return f"<</ShadingType 2 /ColorSpace {space} /Coords [0 0 1 1] /Function {function}>>"


def separation(name):
    tint = "<</FunctionType 2 /Domain [0 1] /N 1>>"
    return f"/ColorSpace <</S [/Separation {name} /DeviceGray {tint}]>>"


TILE = "/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 1 1] /XStep 1 /YStep 1"
FORM = "/Subtype /Form /BBox [0 0 9 9]"
PROFILE = "/ColorSpace <</S [/ICCBased 5 0 R]>>"
COLOURED = {
    "stroke": one_page("/DeviceCMYK CS 0 .5 0 0 SC"),
    "no spaces": one_page("/DeviceRGB cs/DeviceGray cs"),
    "restored space": one_page("/DeviceCMYK cs q 0 g Q 1 0 0 0 sc"),
    "profile": one_page("/S cs 1 0 0 scn", PROFILE, stream=("/N 3", "")),
    "palette": one_page("/S cs 0 sc", "/ColorSpace <</S [/Indexed /DeviceRGB 0 <ff0000>]>>"),
    "spot as it starts": one_page("/S cs", separation("/Gold")),
    "tiles": one_page("/Pattern cs /P scn", "/Pattern <</P 5 0 R>>", stream=(TILE, "1 0 0 rg")),
    "blend as a pattern": one_page(
        "/Pattern cs /P scn",
        f"/Pattern <</P <</PatternType 2 /Shading {blend('/DeviceCMYK', '0 0 0 0', '1 0 0 0')}>>>>",
    ),
    "space handed to a form": one_page(
        "/DeviceCMYK cs /F Do", "/XObject <</F 5 0 R>>", stream=(FORM, "0 1 0 0 sc")
    ),
    "inline picture": one_page("BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI Q"),
}
BLACK = {
    "words": one_page("% 1 0 0 rg\n/Span <</Alt (a (b) 1 0 0 rg )>> BDC EMC"),
    "black by name": one_page("/S cs 1 scn", separation("/Black")),
    "black of four": one_page("/DeviceCMYK cs 0 0 0 .5 scn"),
    "grey profile": one_page("/S cs .5 scn", PROFILE, stream=("/N 1", "")),
    "black blend": one_page(
        "/S sh", f"/Shading <</S {blend('/DeviceCMYK', '0 0 0 0', '0 0 0 1')}>>"
    ),
    "form that draws itself": one_page("/F Do", "/XObject <</F 5 0 R>>", stream=(FORM, "/F Do")),
}


@pytest.mark.parametrize("kind", COLOURED | BLACK)
def test_colour_is_found_however_it_is_set(kind):
    assert ("Colour" in faults((COLOURED | BLACK)[kind])) == (kind in COLOURED)


def with_picture(image, width=24, height=24):
    file, picture = io.BytesIO(), io.BytesIO()
    image.save(picture, "JPEG")
    canvas = Canvas(file, (450, 666), invariant=True)
    canvas.drawImage(ImageReader(picture), 100, 100, width, height)
    canvas.save()
    return file.getvalue()


def test_a_cmyk_picture_is_judged_by_its_pixels():
    black, soaked = (Image.new("CMYK", (100, 100), ink) for ink in ((0, 0, 0, 255), (255,) * 4))
    assert faults(with_picture(black)).keys().isdisjoint({"Colour", "Ink"})
    assert "400%" in faults(with_picture(soaked), colour=True)["Ink"]


def test_a_stretched_picture_is_as_coarse_as_its_coarser_side():
    assert "150 dpi" in faults(with_picture(Image.new("L", (100, 100)), 48, 6))["Pictures"]


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("/MediaBox [0 0 432 648]", "should have 3.2 mm bleed"),
        ("/MediaBox [0 0 450 666] /TrimBox [9 9 441 657] /CropBox [9 9 441 657]", "should have"),
        ("/MediaBox [-9 -9 459 675] /TrimBox [9 9 441 657] /BleedBox [0 0 450 666]", "crop marks"),
    ],
)
def test_boxes_that_lulu_would_refuse(page, words):
    assert words in faults(one_page(page=page))["Boxes"]


def test_a_shop_wants_no_links():
    linked = one_page(page="/MediaBox [0 0 450 666] /Annots [<</Subtype /Link /Rect [0 0 9 9]>>]")
    assert (list(faults(linked)), faults(linked, "home")) == (["Links"], {})
