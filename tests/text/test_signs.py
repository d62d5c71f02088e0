import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import printkit
from printkit.pipeline.publishing import zine
from printkit.pipeline.zine_options import ZineOptions
from printkit.text.markdown import inline, prose
from printkit.text.prose import Paragraph
from printkit.text.spans import plain
from tests.pages import pages_of, pdf_text, squeezed, words_of

CASE = Path(__file__).parent / "cases" / "numbers.yaml"
AS_TYPED = ["1. Rats 3. Bats 6. Ghoul", "2*d6 gems and 3*d10", "+ 1 sword - 2 cursed ring"]


def read(text):
    """Each passage as it prints, and the line of each warning."""
    doubts = []
    passages = prose(text, None, doubts.append)
    shown = [f"{getattr(one, 'marker', '')} {plain(one.text)}".strip() for one in passages]
    return shown, [doubt.line for doubt in doubts]


def test_the_case():
    words = words_of(pages_of(printkit.load(CASE), "rooms"))
    assert all(squeezed(typed) in squeezed(words) for typed in AS_TYPED)
    plus, minus = (problem["message"] for problem in printkit.check(CASE)["problems"])
    assert "'+ 1 sword' could be a sign or a bullet" in plus
    assert "'- 2 cursed ring' could be a sign or a bullet" in minus


@pytest.mark.parametrize("fold", ["none", "mini"])
def test_the_case_in_a_zine(fold):
    results, _ = zine(printkit.load(CASE)._project, ZineOptions(fold=fold))
    text = squeezed(pdf_text(io.BytesIO(next(iter(results.files)).data)))
    assert [typed for typed in AS_TYPED if squeezed(typed) not in text] == []


@pytest.mark.parametrize(
    "text",
    [
        "2*d6 gems and 3*d10 coins",
        "2*W6 oder 3*k10",
        "d6*d6 or d8*d8",
        "(1d4+1)*10 gp and 2*(d6+1) sp",
        "level*10 xp or HD*5 xp",
        "STR*CON or DEX*WIS",
        "2**3 and 4**2",
        "2 * 3 and 4 * 5",
        "HD 2*, or HD 3**, or HD 4*",
    ],
)
def test_a_times_sign_is_not_emphasis(text):
    assert plain(inline(text)) == text
    assert read(text) == ([text], [])
    (table,) = prose(f"| a |\n|---|\n| {text} |", None, None)
    assert plain(table.rows[1][0]) == text


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("*roll 2*d6 gems*", "roll 2*d6 gems"),
        ("**2d6** rats", "2d6"),
        ("**HP**5", "HP"),
        ("un*believ*able", "believ"),
        ("two *magic missile*s", "magic missile"),
        ("第*3*章", "3"),
    ],
)
def test_emphasis_still_works(text, marked):
    assert "".join(span.text for span in inline(text) if span.bold or span.italic) == marked


@pytest.mark.parametrize(
    ("text", "shown", "warned"),
    [
        ("01) a\n00) b", ["01) a", "00) b"], []),
        ("6. a\n5. b", ["6. a", "5. b"], []),
        ("\n1. a\n1. b", ["1. a", "1. b"], [3]),
        ("3. 4. a", ["3.", "4. a"], []),
        ("3. # Head", ["3.", "Head"], []),
        ("12.", ["12."], []),
        ("Roll 2d6:\n2. Frost\n3. Fog", ["Roll 2d6:", "2. Frost", "3. Fog"], []),
        ("Go to room\n12. It is dark.", ["Go to room 12. It is dark."], []),
        ("-", ["-"], []),
        ("+ d4 damage", ["+ d4 damage"], []),
        ("Takes 1d6\n+ 2 damage", ["Takes 1d6", "+ 2 damage"], [2]),
        ("+ rope\n+ 1 sword", ["• rope", "+ 1 sword"], [2]),
        ("- 1 to hit\n- 2 to saves", ["- 1 to hit", "- 2 to saves"], []),
        ("Cursed:\n- 1 to hit", ["Cursed:", "- 1 to hit"], [2]),
        ("- 2 goblins\n- a rat", ["• 2 goblins", "• a rat"], []),
        ("- 1-3: rats\n- 4-6: bats", ["• 1-3: rats", "• 4-6: bats"], []),
        ("* 2 goblins\n* -1 to hit", ["• 2 goblins", "• -1 to hit"], []),
        (">10 gp", [">10 gp"], []),
        ("Roll:\n>= 5 hits", ["Roll: >= 5 hits"], []),
        ("> 15: a hit", ["> 15: a hit"], []),
        ("> 3 doors open", ["3 doors open"], [1]),
        ("> Three doors", ["Three doors"], []),
        ("# Appearing: 2d6", ["# Appearing: 2d6"], []),
        ("`2*3` and `2\\*3`", ["2*3 and 2\\*3"], []),
    ],
)
def test_a_lines_first_number_or_sign(text, shown, warned):
    assert read(text) == (shown, warned)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "", "  ", "   "]),
            st.sampled_from(["", "1. ", "7. ", "20) ", "+ ", "+", "-", ">", "3. 4. "]),
            st.sampled_from(["2*d6", "1d6*10 gp", "3 or 4*HD", "5 + 1", "8 - 2", "9*(d4)*2"]),
        ),
        min_size=1,
        max_size=6,
    )
)
def test_no_number_or_sign_changes(parts):
    text = "\n".join(map("".join, parts))
    passages = prose(text, None, lambda _: None)
    assert all(isinstance(one, Paragraph) for one in passages)
    assert squeezed("".join(one.marker + plain(one.text) for one in passages)) == squeezed(text)


def test_an_articles_warning_has_its_own_line(write):
    write("# Loot\n\nIt holds:\n\n+ 1 sword\n", "loot.md")
    (problem,) = printkit.check(write({"zine": {"contents": ["loot.md"]}}))["problems"]
    assert problem["file"].endswith("loot.md")
    assert problem["line"] == 5
