"""Fold the finished sheets in the mind's eye, and read them."""

import io
import re

import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from printkit.page.marks import MM
from printkit.prepress import folding
from printkit.prepress.folding import Duplex

WIDTH, HEIGHT = 396, 612
TUCK = 6


def numbered(count, narrow=()):
    """Each page says its number near its top left corner."""
    file = io.BytesIO()
    canvas = Canvas(file, (WIDTH, HEIGHT))
    for number in range(1, count + 1):
        canvas.setPageSize((WIDTH - TUCK if number in narrow else WIDTH, HEIGHT))
        canvas.drawString(60, HEIGHT - 60, f"p{number}.")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def sides(pdf):
    """For each side, every page number with where it starts and whether it reads left to right."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            found = []
            for word in re.finditer(r"p(\d+)\.", text.get_text_range()):
                first, last = text.get_charbox(word.start()), text.get_charbox(word.end() - 1)
                found.append((int(word[1]), first[0], first[1], first[0] < last[0]))
            yield found


@pytest.mark.parametrize("long_edge", [False, True])
@pytest.mark.parametrize("count", range(4, 41, 4))
def test_a_booklet_folds_into_order_and_upright(count, long_edge):
    printed = list(sides(folding.booklet(numbered(count), Duplex(long_edge))))
    before_the_staples, after = [], []
    for front, back in zip(printed[::2], printed[1::2], strict=True):
        # Where the back's pages lie on the paper, seen from the front. A long-edge flip turns the
        # sheet head over heels, and a short-edge flip from side to side.
        behind = {
            (x if long_edge else 2 * WIDTH - x) > WIDTH: (number, upright != long_edge)
            for number, x, _, upright in back
        }
        facing = {x > WIDTH: (number, upright) for number, x, _, upright in front}
        before_the_staples += [facing[True], behind[True]]
        after[:0] = [behind[False], facing[False]]
    assert before_the_staples + after == [(number, True) for number in range(1, count + 1)]


def test_creep_grows_toward_the_middle_and_the_offset_moves_only_backs():
    def places(duplex):
        return {
            n: (x, y)
            for side in sides(folding.booklet(numbered(12), duplex))
            for n, x, y, _ in side
        }

    plain, crept, shifted = (
        places(one) for one in (Duplex(), Duplex(creep=4), Duplex(offset=(3, -2)))
    )
    assert [round(crept[n][0] - plain[n][0]) for n in range(1, 13)] == [
        0,
        0,
        -2,
        2,
        -4,
        4,
        -4,
        4,
        -2,
        2,
        0,
        0,
    ]
    moves = {
        n: tuple(round(a - b) for a, b in zip(shifted[n], plain[n], strict=True))
        for n in (1, 2, 11, 12)
    }
    assert moves == {1: (0, 0), 12: (0, 0), 2: (3, -2), 11: (3, -2)}


def test_fronts_and_backs_apart():
    fronts, backs = (
        sides(folding.booklet(numbered(8), Duplex(), slice(n, None, 2))) for n in (0, 1)
    )
    assert [sorted(n for n, *_ in side) for side in (*fronts, *backs)] == [
        [1, 8],
        [3, 6],
        [2, 7],
        [4, 5],
    ]


def test_two_a5_pages_go_on_a4():
    assert folding.booklet_sheet(148 * MM, 210 * MM) == (297 * MM, 210 * MM)


def test_the_pocket_zine_folds_into_order_and_upright():
    (side,) = sides(folding.mini(numbered(8)))
    panels = {(int(x // WIDTH), y > HEIGHT): (number, upright) for number, x, y, upright in side}
    # Folded the long way, the top row hangs down behind, and the panels form a ring.
    ring = [panels[column, False] for column in range(4)]
    ring += [
        (number, not upright)
        for number, upright in (panels[column, True] for column in (3, 2, 1, 0))
    ]
    # The slit leaves the end columns joined back to back, so the cover must be one of those.
    assert ring[3:] + ring[:3] == [(number, True) for number in range(1, 9)]


@pytest.mark.parametrize("long_edge", [False, True])
def test_a_pamphlet_folds_into_order_and_its_narrow_panel_tucks_in(long_edge):
    outside, inside = sides(folding.trifold(numbered(6, narrow=(4, 5)), Duplex(long_edge)))
    sheet = 3 * WIDTH - TUCK

    def panels(side, turned=False):
        """Each page's left and right edges, as that side is read."""
        assert all(upright != turned for *_, upright in side)
        lefts = {number: (sheet - x if turned else x) - 60 for number, x, _, _ in side}
        order = sorted(lefts, key=lefts.get)
        edges = [*(lefts[number] for number in order), sheet]
        return {number: edges[place : place + 2] for place, number in enumerate(order)}

    within, without = panels(inside, long_edge), panels(outside)
    assert list(within) == [2, 3, 4]
    # The right panel folds in and shows 5; the left folds over it and shows the cover.
    for face, reverse in ((4, 5), (2, 1), (3, 6)):
        mirrored = [sheet - edge for edge in reversed(without[reverse])]
        assert within[face] == pytest.approx(mirrored, abs=8 if long_edge else 2)
    hinge, tip = without[5][1], without[5][0]
    assert 2 * hinge - tip == pytest.approx(without[6][1] - TUCK, abs=2)
