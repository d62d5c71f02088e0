"""A theme, templates, layouts and labels written for the release still show on the page."""

import pypdf
import pytest

import printkit
from tests.pages import pdf_text, squeezed
from tests.released.record import V1


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return printkit.build(V1 / "own-look.yaml", tmp_path_factory.mktemp("own-look")).folder


def missing(pdf, *phrases):
    text = squeezed(pdf_text(pdf))
    return [phrase for phrase in phrases if squeezed(phrase) not in text]


@pytest.mark.parametrize("ink", ["#0078bf", "#b7410e", "#2e8b57"], ids=["style", "line", "paint"])
def test_the_themes_inks(kit, ink):
    assert ink in (kit / "svg" / "screen-1.svg").read_text("utf-8").lower()


def test_the_themes_font(kit):
    fonts = pypdf.PdfReader(kit / "card.pdf").pages[0]["/Resources"]["/Font"]
    assert any("OneRune" in fonts[key]["/BaseFont"] for key in fonts)


def test_the_themes_layout(kit):
    assert missing(kit / "card.pdf", "Pocket card", "Eels", "Gulls") == []


def test_the_themes_templates(pango, run_in_copy, tmp_path):
    result = run_in_copy("zine", "own-look.yaml", "--out", "made")
    assert (result.exit_code, result.stderr) == (0, "")
    # The imprint's first half is in zine.html, and its second in zine.css.
    imprint = "Ferry Press of Saltmarsh"
    assert missing(tmp_path / "made" / "zine.pdf", imprint, "The tide is out.") == []


def test_the_layout(kit):
    first, second = pypdf.PdfReader(kit / "screen.pdf").pages
    assert (round(first.mediabox.width), round(first.mediabox.height)) == (595, 420)
    before, after = (squeezed(page.extract_text()) for page in (first, second))
    assert [word for word in ("Ferryscreen", "Drizzle") if word not in before] == []
    assert [word for word in ("Silence", "Gulls", "Dampcopes") if word not in after] == []


def test_the_labels_file(kit):
    assert missing(kit / "kit.pdf", "Arkusz MG", "ziarno Mennica") == []


def test_the_dungeons_own_labels_and_language(kit):
    assert missing(kit / "kit.pdf", "Kość wróżb", "Zwłoka", "k20") == []
