"""Pictures leave their metadata behind, and come down to what print needs."""

import base64
import io
import re
from pathlib import Path

import pypdf
import pytest
from PIL import Image, PngImagePlugin

from printkit.bundle import LAYOUTS
from printkit.readers.bitmaps import bitmap

CASES = Path(__file__).parents[1] / "cases" / "secrets"
MARK = "Zanzibar"
ARTIST, ORIENTATION = 0x013B, 0x0112


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def marked(kind, orientation=1):
    """Red on its left, and the mark wherever the format has room for words."""
    if kind == "svg":
        about = f"<!-- {MARK} --><title>{MARK}</title><metadata>{MARK}</metadata>"
        shape = f'<rect id="{MARK}" width="9" height="9"/>'
        return f'<svg width="9" height="9">{about}{shape}</svg>'.encode()
    image, mark = Image.new("RGB", (60, 40), "blue"), MARK.encode()
    image.paste("red", (0, 0, 30, 40))
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif.update({ARTIST: MARK, ORIENTATION: orientation})
    notes.add_text("Comment", MARK)
    about = {"exif": exif, "comment": mark, "xmp": mark, "icc_profile": mark, "pnginfo": notes}
    return saved(image, kind, **about) + mark


def unpacked(path):
    """A file's bytes, with those of each stream or picture inside it."""
    data = path.read_bytes()
    if path.suffix in (".svg", ".html"):
        return data + b"".join(map(base64.b64decode, re.findall(rb'base64,([^")]+)', data)))
    pdf = pypdf.PdfReader(path)
    objects = (pdf.get_object(number) for number in pdf.xref[0] if number)
    return data + b"".join(one.get_data() for one in objects if hasattr(one, "get_data"))


@pytest.mark.parametrize("kind", ["jpeg", "png", "svg"])
def test_no_file_holds_a_pictures_metadata(run, write, kind):
    name = write(marked(kind), f"{MARK}.{kind}").name
    room = {"name": "A", "image": name, "text": f"![]({name})"}
    path = write({"rooms": [room], "handouts": [{"image": name}], "zine": {"cover": name}})
    for command in ("build", "zine"):
        assert run(command, path, "--out", "o").exit_code == 0
    assert run("zine", path, "--format", "html", "--out", "o").exit_code == 0
    files = [*Path("o").glob("*.pdf"), *Path("o").glob("svg/*"), Path("o/zine.html")]
    assert {"kit.pdf", "zine.pdf", "rooms-1.svg"} <= {file.name for file in files}
    assert [file for file in files if re.search(f"{MARK}|iCCP".encode(), unpacked(file))] == []


def test_a_photo_loses_its_gps_block(run):
    assert b"Exif" in (CASES / "gps.jpg").read_bytes()
    for command, file in (("build", "kit.pdf"), ("zine", "zine.pdf")):
        run(command, CASES / "photo.yaml", "--out", "o")
        data = unpacked(Path("o", file))
        assert (b"JFIF" in data, b"Exif" in data) == (True, False)


def test_nor_does_a_picture_in_a_themes_stylesheet_keep_it(pango, run, write):
    write(marked("jpeg"), "mine/zine/paper.jpg")
    write("based_on: clear", "mine/theme.yaml")
    css = (LAYOUTS / "zine" / "zine.css").read_text("utf-8")
    write(css + "\nbody { background: url(paper.jpg) }", "mine/zine/zine.css")
    result = run("zine", write({"theme": "mine", "intro": "Hello"}), "--out", "o")
    assert result.exit_code == 0, result.stderr
    data = unpacked(Path("o/zine.pdf"))
    assert (b"JFIF" in data, MARK.encode() in data) == (True, False)


@pytest.mark.parametrize("kind", ["jpeg", "png"])
def test_a_picture_is_turned_upright_first(kind):
    made = Image.open(io.BytesIO(bitmap("a", marked(kind, orientation=6)).data))
    assert (made.size, dict(made.getexif())) == ((40, 60), {})
    assert made.getpixel((20, 5)) == pytest.approx((255, 0, 0), abs=5)


@pytest.mark.parametrize("kind", ["jpeg", "png"])
def test_a_huge_picture_is_reduced_once(kind):
    data = saved(Image.linear_gradient("L").resize((8000, 6000), Image.Resampling.NEAREST), kind)
    made = bitmap("a", data)
    assert (made.width, made.height) == (3503, 2627)
    assert Image.open(io.BytesIO(made.data)).getpixel((9, 1970)) == pytest.approx(192, abs=2)
    assert bitmap("a", data) is made


@pytest.mark.parametrize(
    ("mode", "colour", "options", "expected"),
    [
        ("RGBA", (0, 0, 0, 0), {}, (255, 255, 255)),
        ("P", 0, {"transparency": 0}, (255, 255, 255)),
        ("I;16", 32768, {}, 128),
        ("1", 1, {}, 255),
    ],
)
def test_any_png_is_laid_on_white(mode, colour, options, expected):
    made = bitmap("a", saved(Image.new(mode, (3, 300), colour), "png", **options))
    assert Image.open(io.BytesIO(made.data)).getpixel((1, 299)) == expected
