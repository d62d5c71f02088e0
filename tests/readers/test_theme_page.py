"""A theme's margins, page colour and ornament, in the kit and in the zine."""

import pytest
from PIL import Image, ImageChops

import printkit
from printkit.page.marks import MM
from tests.pages import in_colour, raster, svg_like, unlike
from tests.zine.shopping import LINKED, faults, published

CREAM = (246, 239, 220)
TINTED = 'page_colour: "#f6efdc"'


@pytest.fixture
def themed(write, load):
    def themed(theme, dungeon=LINKED):
        write(f"printkit: 1\n{theme}\n", "mine/theme.yaml")
        return load(dungeon | {"theme": "mine"})

    return themed


def margins(pdf, index):
    """Left, top and right, in millimetres."""
    page = raster(pdf, index, 4)
    left, top, right, _ = ImageChops.invert(page).getbbox()
    return [one / 4 / MM for one in (left, top, page.width - right)]


def test_margins_mirror_in_a_zine_and_are_even_on_a_sheet(themed, tmp_path):
    kit = themed("margins: {all: 15 mm, inner: 21 mm}", LINKED | {"underclock": True})
    zine = published(kit, tmp_path / "zine")[0].folder / "zine.pdf"
    sheet = printkit.build(kit, tmp_path / "kit", formats="pdf").folder / "underclock.pdf"
    assert margins(zine, 1) == pytest.approx([15, 15.5, 21], abs=1)
    assert margins(zine, 2) == pytest.approx([21, 15.5, 15], abs=1)
    assert margins(sheet, 0)[::2] == pytest.approx([18, 18], abs=1)


def test_a_printers_own_margin_wins_over_a_narrower_one(themed, tmp_path):
    assert faults(published(themed("margins: 12 mm"), tmp_path / "out", "lulu")[1]) == []


@pytest.mark.parametrize("base", ["old-school", "clear"])
def test_a_page_colour_hides_no_map_and_leaves_no_white(themed, load, tmp_path, base):
    kits = themed(f"based_on: {base}\n{TINTED}"), load(LINKED | {"theme": base})
    tinted, bare = (
        printkit.build(kit, tmp_path / f"kit-{n}", only="level-map").folder
        for n, kit in enumerate(kits)
    )
    page = in_colour(tinted / "level-map.pdf")
    assert page.getpixel((1, 1)) == CREAM and page.getextrema()[2][1] <= CREAM[2]
    assert unlike(*(raster(one / "level-map.pdf") for one in (tinted, bare)), level=30) == 0
    assert unlike(*svg_like(tinted / "svg" / "level-map-1.svg", tinted / "level-map.pdf")) == 0


@pytest.mark.parametrize(
    ("printer", "options", "name", "corner"),
    [
        ("lulu", {"colour": True}, "zine", CREAM),
        ("lulu", {}, "zine", (255, 255, 255)),
        ("riso", {}, "zine-black", (255, 255, 255)),
    ],
)
def test_a_page_colour_reaches_the_bleed_unless_the_ink_is_black(
    themed, tmp_path, printer, options, name, corner
):
    built, _ = published(themed(TINTED), tmp_path / "out", printer, **options)
    for index in (1, 2):
        page = in_colour(built.folder / f"{name}.pdf", index)
        assert {page.getpixel(at) for at in ((0, 1), (page.width - 2, page.height - 2))} == {corner}


@pytest.mark.parametrize(("ground", "printed"), [("white", CREAM), ("blue", (0, 0, 255))])
def test_art_on_white_takes_the_pages_colour_and_other_art_is_kept(
    themed, tmp_path, ground, printed
):
    Image.new("RGB", (600, 600), ground).save(tmp_path / "art.png")
    built, _ = published(themed(TINTED, LINKED | {"zine": {"cover": "art.png"}}), tmp_path / "out")
    assert in_colour(built.folder / "zine.pdf").getpixel((210, 320)) == printed


def test_an_ornament_of_ones_own_marks_the_page_and_divides_text(themed, write, tmp_path):
    write('<svg viewBox="0 0 30 9"><path d="M0 0h30v9H0z"/></svg>', "mine/bar.svg")
    theme = 'inks: {sea: "#0000ff"}\npaints: {ornament: {ink: sea}}\nornament: bar.svg'
    kit = themed(theme, {"omen": True, "rooms": [{"name": "Hall", "text": "A.\n\n***\n\nB."}]})
    sheets = printkit.build(kit, tmp_path / "kit", formats="pdf").folder
    zine = published(kit, tmp_path / "zine")[0].folder / "zine.pdf"

    def blue(pdf, index=0):
        return in_colour(pdf, index).tobytes().count(b"\0\0\xff" * 15)

    assert min(blue(sheets / "omen.pdf"), blue(sheets / "rooms.pdf"), blue(zine, 1)) >= 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("margins: 5 mm", "12 to 30 mm"),
        ("margins: 15", "needs a unit"),
        ("margins: {iner: 15 mm}", "did you mean 'inner'?"),
        ('page_colour: "#202020"', "too dark"),
        ("page_colour: cream", "not a colour"),
        ("ornament: leafs", "did you mean 'leaves'?"),
        ("ornament: gone.svg", "no file 'gone.svg'"),
        ("fonts: {mine: Oswald-Medium.ttf}", "no style uses the font 'mine'"),
    ],
)
def test_faults_have_their_line(write, text, words):
    path = write(f"printkit: 1\n{text}\n", "mine/theme.yaml")
    (problem,) = printkit.check(write(LINKED | {"theme": "mine"}))["problems"]
    assert (problem["file"], problem["line"], words in problem["message"]) == (str(path), 2, True)


def test_a_font_that_only_stands_in_for_another_is_used(themed):
    fonts = "fonts: {a: {regular: Oswald-Medium.ttf, fallback: b}, b: Alegreya-Bold.ttf}"
    assert themed(f"{fonts}\nstyles: {{title: {{font: a}}}}").warnings == ()
