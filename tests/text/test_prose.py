from pathlib import Path

import pytest

import printkit
from printkit.page.marks import Text, walk
from printkit.pipeline.loading import load_project
from printkit.text.markdown import prose
from printkit.text.prose import Figure, Footnote, Image, Paragraph, Width
from printkit.text.spans import plain
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Area
from tests.pages import pages_of, squeezed, words_of
from tests.tagged import heard

CASES = Path(__file__).parents[1] / "cases" / "book"
EEL = (CASES / "eel.svg").read_bytes()


def read(text):
    doubts = []
    passages = prose(text, lambda name: Image(name, "svg", 10, 10, b""), doubts.append)
    return passages, [doubt.what for doubt in doubts]


def shown(passages):
    return [f"{getattr(one, 'mark', '')} {plain(one.text)}".strip() for one in passages]


def texts(pages):
    return [mark for page in pages for mark, _ in walk(page.marks) if isinstance(mark, Text)]


@pytest.mark.parametrize("theme", ["old-school", "clear", "clear-large", "two-colour"])
def test_the_case_of_links(theme):
    pages = pages_of(printkit.load(CASES / "links.yaml", theme=theme), "rooms")
    words = squeezed(words_of(pages))
    for printed in (
        "the Vault, or",
        "“Don’t,” she said – and it’s 2–3 days…",
        "note¹ ¹ A footnote.",
    ):
        assert squeezed(printed) in words
    assert not [markup for markup in ("#vault", "~~", "[^") if markup in words]
    heads = [text for text in texts(pages) if text.text.startswith("Heading")]
    assert len({(text.face, text.size) for text in heads}) == 3
    assert heads[0].size > heads[2].size


def test_the_case_of_markdown():
    kit = printkit.load(CASES / "markdown.yaml")
    words = squeezed(words_of(pages_of(kit, "rooms")))
    assert squeezed("1–2 Key 3–4 Rat See Vault and the vault. looted Ogre killed") in words
    aloud, table, _, looted, killed = kit._project.dungeon.rooms[0].text
    assert (aloud.quoted, table.is_rolled, looted.ticked) == (True, True, False)
    assert [span.text for span in killed.text if span.struck] == ["Ogre"]


def test_tick_boxes():
    passages, _ = read("- [ ] open\n- [x] **done**\n- \\[ ] typed\n\n[ ] no list")
    assert [one.ticked for one in passages] == [False, True, None, None]
    assert shown(passages) == ["open", "done", "[ ] typed", "[ ] no list"]


def test_a_note_follows_what_first_cites_it():
    passages, doubts = read("[^b]: Bee.\n\n- A[^a]\n- B[^b]\n\nC[^a] D^[Dee.]\n\nE\n\n[^a]: Ay.")
    assert shown(passages) == ["A¹", "B²", "¹ Ay.", "² Bee.", "C¹ D³", "³ Dee.", "E"]
    assert doubts == []


def test_no_note_or_mark_is_lost():
    passages, doubts = read("A[^x] B[^1]\n\n[^1]: One[^1].\n\n    More.\n\n[^1]: Again.")
    assert shown(passages) == ["A[^x] B¹", "¹ One¹.", "More.", "[1] Again."]
    assert len(doubts) == 2


def test_a_note_at_the_end_of_an_adventure_goes_to_its_room(write):
    text = "# T\n## 1. Hall\nDamp.[^1]\n\nSecret: A key.[^2]\n## 2. Pit\nDeep.\n\n"
    path = write(text + "[^1]: Very\nvery.\n[^2]: Of brass.", "t.md")
    hall, pit = load_project(path).dungeon.rooms
    assert shown(hall.text) == ["Damp.¹", "¹ Very very."]
    assert shown(hall.secret) == ["A key.¹", "¹ Of brass."]
    assert shown(pit.text) == ["Deep."]


def test_a_note_stays_in_the_column_of_its_paragraph():
    look = load_project(CASES / "links.yaml").look
    passages = (Paragraph(read("A¹")[0][0].text), Footnote("¹", read("B")[0][0].text))
    strips = set_prose(look, Area(200, 500), passages, look.style("prose"))
    assert [strip.keep for strip in strips] == [True, True, False]


PICTURES = [
    ('![Eel](eel.svg "A long fish"){width=50%}', "Eel", "A long fish", Width(0.5, True)),
    ("![Eel|200](eel.svg)", "Eel", "", Width(150)),
    ("![[eel.svg|200]]", "", "", Width(150)),
    ("![[eel.svg|Eel|200x50]]", "Eel", "", Width(150)),
    ("![](eel.svg){ width=2in }", "", "", Width(144)),
    ("![Room 7](eel.svg)", "Room 7", "", None),
]


@pytest.mark.parametrize("is_markdown", [False, True])
@pytest.mark.parametrize(("typed", "caption", "description", "width"), PICTURES)
def test_pictures(write, is_markdown, typed, caption, description, width):
    write(EEL, "eel.svg")
    path = write({"rooms": [{"name": "Hall", "text": f"Dark.\n\n{typed}"}]})
    if is_markdown:
        path = write(f"# T\n## 1. Hall\nDark.\n\n{typed}\n## 2. Pit\nDeep.", "t.md")
    _, figure = load_project(path).dungeon.rooms[0].text
    assert isinstance(figure, Figure)
    assert (plain(figure.caption), figure.image.description) == (caption, description)
    assert figure.image.shown == width


@pytest.mark.parametrize("typed", ["![[gone.png]]", "![](eel.svg){width=wide}"])
def test_a_faulty_embed_or_width_prints_as_typed_with_a_warning(write, typed):
    write(EEL, "eel.svg")
    project = load_project(write({"intro": typed}))
    assert typed.endswith(plain(project.dungeon.intro[0].text))
    assert len(project.warnings) == 1


def test_a_description_is_what_a_listener_hears(write, tmp_path):
    write(EEL, "eel.svg")
    image = {"file": "eel.svg", "width": "3 cm", "caption": "Lair", "description": "Coils"}
    path = write({"rooms": [{"name": "Hall", "text": PICTURES[0][0], "image": image}]})
    told = repr(heard(printkit.build(path, tmp_path / "out", formats="pdf").folder / "kit.pdf"))
    assert [word for word in ("A long fish", "Coils", "Lair") if word not in told] == []


def test_headings_follow_a_theme_that_knows_nothing_of_them(write):
    write("based_on: old-school\nstyles: {heading: {font: serif, size: 24}}", "mine/theme.yaml")
    look = load_project(write({"theme": "mine"})).look
    heading, first = look.style("heading"), look.style("heading_1")
    assert first.family == heading.family
    assert 20 < first.size < heading.size
