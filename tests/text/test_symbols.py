import io
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pypdf
import pypdfium2
import pytest

import printkit
from printkit.bundle import DEMO, FONTS
from printkit.pipeline.publishing import zine
from printkit.pipeline.zine_options import ZineOptions
from printkit.readers.themes import our_theme
from printkit.typeset.glyphs import SYMBOL_FACES
from printkit.typeset.lines import one_line
from tests.pages import pdf_text, squeezed, svg_like, unlike

CASES = Path(__file__).parent / "cases"
SYMBOLS = "★☆☐☑☒✓✗♠♥►●☠⚔⚀⚅⇒↩⟶➜①♀☾⚠🂡🎲💀🗝🐉"
DUNGEON = {"title": "☠ Vault 🎲", "intro": f"**{SYMBOLS}** and *{SYMBOLS}* end"}


def marks(text, style="body"):
    return one_line(text, our_theme().styles[style][0]).at(0, 0)


def test_the_case(tmp_path):
    assert printkit.build(CASES / "symbols.yaml", tmp_path).warnings == ()
    assert "★ Boss room. ☐ Key found ✓. Draw a ♠." in pdf_text(tmp_path / "rooms.pdf")


@pytest.mark.parametrize("theme", ["old-school", "clear", "two-colour"])
def test_every_style_has_a_shape_for_every_symbol(theme):
    for style, _, _ in our_theme(theme).styles.values():
        runs = one_line(SYMBOLS, style).at(0, 0)
        assert "".join(run.text for run in runs) == SYMBOLS
        assert all(
            c in run.face.characters and run.face.outline(c) for run in runs for c in run.text
        )


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("⚔\ufe0f ☠\ufe0e", "⚔ ☠"),
        ("👍🏽", "👍"),
        ("🧝🏿\u200d♀\ufe0f ♀", "🧝 ♀"),
        ("🧑\u200d🦰", "🧑"),
        ("🏴\u200d☠\ufe0f", "🏴☠"),
        ("3\ufe0f\u20e3", "3"),
        ("🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f", "🏴"),
    ],
)
def test_an_emoji_prints_in_its_plain_form(write, typed, printed):
    assert printkit.check(write({"intro": typed}))["problems"] == []
    assert "".join(mark.text for mark in marks(typed)) == printed


def test_a_symbol_does_not_change_a_headings_face():
    assert {mark.face.family for mark in marks("Room Ж★", "title")[:-1]} == {"Alegreya"}
    assert marks("Room ★", "title")[0].face is marks("Room", "title")[0].face


def test_every_reader_extracts_them(load, tmp_path):
    printkit.build(load(DUNGEON), tmp_path, formats="pdf")
    path = tmp_path / "rooms.pdf"
    with pypdfium2.PdfDocument(path) as one, pdfplumber.open(path) as other:
        texts = [one[0].get_textpage().get_text_bounded(), other.pages[0].extract_text()]
    assert [squeezed(text).count(SYMBOLS) for text in (*texts, pdf_text(path))] == [2, 2, 2]


@pytest.mark.parametrize("svg_text", ["outline", "live"])
def test_svg_draws_what_pdf_does(load, tmp_path, svg_text):
    printkit.build(load(DUNGEON), tmp_path, svg_text=svg_text)
    path = tmp_path / "svg/rooms-1.svg"
    assert unlike(*svg_like(path, tmp_path / "rooms.pdf")) == 0
    live = "".join(ElementTree.parse(path).getroot().itertext())
    assert (SYMBOLS in live) == (svg_text == "live")


@pytest.mark.parametrize("fold", ["none", "mini"])
def test_the_zine_takes_them_from_our_fonts(load, fold):
    results, _ = zine(load(DUNGEON | {"intro": f"{SYMBOLS}👍🏽"})._project, ZineOptions(fold=fold))
    data = next(iter(results.files)).data
    assert f"{SYMBOLS}👍" in squeezed(pdf_text(io.BytesIO(data)))
    pages = pypdf.PdfReader(io.BytesIO(data)).pages
    assert "🎲" in pages[0].extract_text()
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        fonts = {c["fontname"] for page in pdf.pages for c in page.chars if c["text"] == "🎲"}
    assert fonts
    assert all("NotoEmoji" in name or "printkit" in name for name in fonts)


def test_a_plain_dungeon_opens_no_symbol_font_and_no_dictionary(tmp_path):
    program = f"""
import sys, printkit
opened = []
sys.addaudithook(lambda event, facts: event == "open" and opened.append(str(facts[0])))
printkit.build({str(DEMO)!r}, {str(tmp_path)!r}, formats="pdf")
print(any("Alegreya" in one for one in opened), any("Noto" in one for one in opened))
print("pyphen" in sys.modules)
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["True", "False", "False"]


def test_each_symbol_is_bundled_once_and_under_a_licence():
    assert not any(one.characters & two.characters for one, two in combinations(SYMBOL_FACES, 2))
    for face in SYMBOL_FACES:
        licence = FONTS / f"{face.family.replace(' ', '')}-OFL.txt"
        assert "SIL Open Font License" in licence.read_text("utf-8")
