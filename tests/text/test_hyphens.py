from dataclasses import replace

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

import printkit
from printkit.bundle import DEMO
from printkit.page.marks import MM
from printkit.readers.themes import our_theme
from printkit.typeset.lines import set_lines, wrapped
from tests.pages import pages_of, pdf_text, strays, svg_like, unlike

STYLES = our_theme().hyphenating("de").styles
BODY = STYLES["body"][0]
LONG = "Donaudampfschifffahrtsgesellschaft"


def lines(text, width, style=BODY):
    runs = (line.at(0, 0) for line in wrapped(text, style, width))
    return ["".join(mark.text for mark in marks).replace("\xad", "=") for marks in runs]


@pytest.mark.parametrize(
    ("language", "word", "broken"),
    [
        ("de", "Grundstücksverkehr", ["Grundstücks=", "verkehr"]),
        ("en-GB", "incomprehensible", ["incompre=", "hensible"]),
        ("ru", "достопримечательность", ["достоприме=", "чательность"]),
    ],
)
def test_a_word_longer_than_its_line_breaks_by_its_language(language, word, broken):
    assert lines(word, 54, replace(BODY, language=language)) == broken


def test_a_word_that_fits_a_line_stays_whole():
    assert lines("Der Grundstücksverkehr", 85) == ["Der", "Grundstücksverkehr"]


def test_a_word_that_must_break_starts_on_the_line_in_hand():
    assert lines(f"2. {LONG}", 100)[0].startswith("2. Donaudampf")


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("1234567\xad8901234567890", BODY),
        ("10d6+10d8+10d12+1000", BODY),
        ("100Goldstückebeutel", BODY),
        ("www.grundstuecksverkehr.de", BODY),
        (LONG, STYLES["stats"][0]),
        (LONG, replace(BODY, language="tlh")),
    ],
)
def test_what_takes_no_hyphen(text, style):
    broken = lines(text, 50, style)
    assert len(broken) > 1
    assert "".join(broken) == text.replace("\xad", "")


def test_a_soft_hyphen_shows_only_at_a_break():
    text = "\xadDer Wacht\xadturm\xad"
    assert lines(text, 200) == ["Der Wachtturm"]
    assert lines(text, 50) == ["Der Wacht=", "turm"]


@given(
    st.lists(st.sampled_from([LONG, "Tor", " ", "\xad", "\n", "2d6", "★", "a-b"]), max_size=12),
    st.integers(12, 200),
)
def test_hyphenated_lines_fit_and_lose_nothing(parts, width):
    text = "".join(parts)
    broken = wrapped(text, BODY, width)
    marks = set_lines(broken, 0, 0)
    assert all(mark.x + mark.width <= width + 0.02 for mark in marks)
    printed = "".join(mark.text for mark in marks)
    assert printed.replace("\xad", "").replace(" ", "") == "".join(text.replace("\xad", "").split())


@pytest.mark.parametrize("svg_text", ["outline", "live"])
def test_the_hyphen_is_drawn_and_the_word_can_be_found(load, tmp_path, svg_text):
    kit = load({"language": "de", "paper": "a6", "title": LONG, "intro": "Hallo"})
    printkit.build(kit, tmp_path, svg_text=svg_text)
    pdf = tmp_path / "rooms.pdf"
    assert "\xad\n" in pypdf.PdfReader(pdf).pages[0].extract_text()
    assert LONG in pdf_text(pdf)
    assert unlike(*svg_like(tmp_path / "svg/rooms-1.svg", pdf)) == 0


def test_the_demo_fits_a6_but_for_two_tokens(tmp_path):
    kit = printkit.load(DEMO, paper="A6")
    warnings = printkit.build(kit, tmp_path, formats="pdf").warnings
    too_large = [one.message.split(" is larger than the paper")[0] for one in warnings]
    assert too_large == ["'Wreck'", "'Quicksand'"]
    for page in pages_of(kit):
        assert sorted((round(page.width / MM), round(page.height / MM))) == [105, 148]
        assert list(strays(page)) == []


@pytest.mark.parametrize("amount", ["1,500 gp", "1.500 GM", "120 ft", "2d6 hp", "1,5 m"])
def test_a_number_stays_with_its_unit(amount):
    for width in range(50, 110, 4):
        assert any(amount in line for line in lines(f"It is all of {amount} or so", width))
