import re
from pathlib import Path

import pypdf
import pytest

import printkit
from printkit.bundle import DEMO
from printkit.page.marks import MM
from printkit.pipeline.publishing import zine
from printkit.pipeline.results import deliver
from printkit.pipeline.zine_options import ZineOptions
from printkit.prepress.printers import PRINTERS
from tests.pages import squeezed

SMALL = {"intro": "Hello.", "underclock": True, "rooms": [{"name": "Hall", "size": "5x5"}]}
MARKUP = "<b>{{ 7*7 }}</b> &amp; {% x %} </style><svg>"


def texts(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


@pytest.fixture
def make(load, tmp_path):
    def make(dungeon, printer="home", out="out", **options):
        results, findings = zine(load(dungeon)._project, ZineOptions(PRINTERS[printer], **options))
        return deliver(results, tmp_path / out).folder, {
            finding.topic: finding for finding in findings
        }

    return make


@pytest.mark.parametrize("theme", ["old-school", "clear", "two-colour"])
def test_the_demos_zine(tmp_path, theme):
    project = printkit.load(DEMO, theme=theme)._project
    results, findings = zine(project, ZineOptions(fold="booklet"))
    built = deliver(results, tmp_path)
    assert (built.warnings, [one for one in findings if not one.sound]) == ((), [])
    pages = texts(tmp_path / "zine.pdf")
    assert len(pages) % 4 == 0
    assert "keeping the books" in pages[-1]
    for title in ("Counting Hall", "The Underclock", "The Attention Die", "Handouts"):
        number = int(re.search(rf"{title} (\d+)", pages[1])[1])
        assert title in pages[number - 1]
    assert "Locked chest" in " ".join(page for page in pages if "Counting Hall" in page)
    colophon = next(page for page in pages if "Made with" in page)
    assert all(
        name in colophon for name in ("Ten Foot", "Grinning", "Barbosa", "Chaos", "Lorc", "Set in")
    )
    assert all(len(page) > 150 or "Notes" in page for page in pages[1:-1])
    if theme == "old-school":
        starts = (re.search(rf"{title} (\d+)", pages[1]) for title in ("Underclock", "Omen Die"))
        assert [int(found[1]) % 2 for found in starts] == [0, 0]


def test_the_contents_link_to_their_pages_and_the_folded_copy_keeps_the_title(make):
    folder, _ = make(SMALL, fold="booklet")
    pdf, folded = (pypdf.PdfReader(folder / name) for name in ("zine.pdf", "zine-print.pdf"))
    links = [link.get_object() for link in pdf.pages[1].annotations]
    targets = {pdf.get_page_number(link["/Dest"][0].get_object()) + 1 for link in links}
    printed = re.findall(r"[a-z] (\d+)", texts(folder / "zine.pdf")[1].partition("Hello")[0])
    assert targets == set(map(int, printed)) != set()
    assert (folded.metadata, folded.metadata.title) == (pdf.metadata, "Test")
    assert folded.viewer_preferences.print_scaling == "/None"


def test_no_font_or_page_is_left_uncompressed(make):
    folder, _ = make(SMALL, fold="booklet")
    for name in ("zine.pdf", "zine-print.pdf"):
        pdf = pypdf.PdfReader(folder / name)
        objects = (pdf.get_object(number) for number in pdf.xref[0] if number)
        streams = [one for one in objects if isinstance(one, pypdf.generic.StreamObject)]
        assert {"/Filter" in stream for stream in streams} == {True}


def test_padding_lets_a_two_page_tracker_lie_open(make):
    folder, _ = make({"underclock": True, "encounters": ["Rats", "Bats"]}, fold="booklet")
    pages = texts(folder / "zine.pdf")
    assert (len(pages), "Notes" in pages[2], "Who is coming" in pages[3]) == (8, True, True)
    assert re.search(r"Underclock 4", pages[1])


def test_contents_choose_and_order_and_text_stays_text(make, write):
    write(f"# Afterword\n\nLast words. {MARKUP}\n", "notes/after.md")
    contents = {"contents": ["rooms", "notes/after.md", "intro"], "credits": "Thanks, Mum."}
    folder, _ = make(SMALL | {"title": MARKUP, "zine": contents})
    pages = texts(folder / "zine.pdf")
    titles = [
        mark.title
        for mark in pypdf.PdfReader(folder / "zine.pdf").outline
        if not isinstance(mark, list)
    ]
    assert titles == ["Room Key", "Afterword", "Introduction", "Colophon"]
    assert squeezed(MARKUP) in squeezed(pages[0])
    assert squeezed(f"Last words. {MARKUP}") in squeezed("".join(pages))
    assert "Thanks, Mum." in "".join(pages)


def test_no_heading_is_stranded_and_words_hyphenate_by_language(make):
    text = "Donauwasser und die alten Wasserversorgungsunternehmen. "
    rooms = [{"name": f"Raum{n}", "text": text * (n % 7 + 1)} for n in range(40)]
    folder, _ = make({"language": "de", "rooms": rooms})
    pages = texts(folder / "zine.pdf")
    assert len(re.findall(r"\w\xad ", " ".join(pages))) > 10
    for page in map(squeezed, pages[2:]):
        assert all("Donau" in after for after in re.split(r"Raum\d+(?![\d(])", page)[1:])


def test_two_zines_are_the_same_bytes(make):
    one, other = (make(SMALL, out=out, fold="booklet")[0] for out in ("a", "b"))
    for name in ("zine.pdf", "zine-print.pdf", "duplex-test.pdf"):
        assert (one / name).read_bytes() == (other / name).read_bytes()


def test_the_pocket_zine_is_eight_panels_of_one_sheet(run):
    result = run("zine", DEMO, "--fold", "mini", "--out", "m")
    assert re.search(
        "(?s)'handouts' cannot be set.*no room for .*'The Attention Die'", result.stderr
    )
    pages = pypdf.PdfReader("m/zine.pdf").pages
    (sheet,) = pypdf.PdfReader("m/zine-print.pdf").pages
    assert (sheet.mediabox.width / MM, sheet.mediabox.height / MM) == pytest.approx(
        (297, 210), abs=0.01
    )
    assert [page.mediabox.width * 4 for page in pages] == pytest.approx(
        [sheet.mediabox.width] * 8, abs=0.01
    )
    assert "Counting Hall" in sheet.extract_text()
    assert Path("m/fold-diagram.pdf").exists()


@pytest.mark.parametrize(
    "words",
    [
        ["--fold", "z"],
        ["--printer", "lulu", "--fold", "booklet"],
        ["--creep", "1mm"],
        ["--printer", "dtrpg", "--colour"],
    ],
)
def test_wrong_usage(run, words):
    assert run("zine", DEMO, *words).exit_code == 2
