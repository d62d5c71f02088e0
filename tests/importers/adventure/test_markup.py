"""Other programs' markup, and pictures."""

import pytest

from printkit.bundle import BELFRY
from tests.importers.adventure.reading import dungeon, passages, problems

EEL = (BELFRY.parent / "eel.svg").read_bytes()


@pytest.fixture
def room(write):
    return lambda text: write(f"# Title\n## 1. Hall\n{text}\n\n## 2. Pit\nDeep.", "one.md")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("See [[Pit]], [[Pit|it]] and [that](pit.md#x).", ["See Pit, it and that."]),
        ("[Ann][a]\n\n[a]: https://a.example", ["Ann (https://a.example)"]),
        ("> [!danger]- Boards\n> They break.", ["Danger: Boards", "They break."]),
        ("> [!quote]\n> Cold air.", ["> Cold air."]),
        ("{{note,wide\nA {{b,color:red red}} rat.\n}}\n\\column\n:", ["A red rat."]),
        ("{% include map.html %}\nDamp.\n{: .note }", ["Damp."]),
        ('!!! tip "Rope"\n    Bring some.', ["Rope", "Bring some."]),
        ("A&nbsp;<b>rat</b> &amp; ==cat== ^id", ["A\xa0rat & cat"]),
        ("<table><tr><th>A<th>B<tr><td>x<td>y</table>", ["A|B", "x|y"]),
        ("| A |\n|---|\n| x | y |", ["A|", "x|y"]),
        ("- 2 rats\n- 3 cats", ["• 2 rats", "• 3 cats"]),
        ("1. Knock\n1. Wait", ["1. Knock", "2. Wait"]),
        ("Damp.[^1]\n\n[^1]: Very.", ["Damp.¹", "¹ Very."]),
        ("Damp.\n\n[^a]: Uncited.", ["Damp.", "[a] Uncited."]),
        ("### Well[^a]\n[^a]: Dry.", ["# Well[a]", "[a] Dry."]),
        ("```\n## 2. [[x]]\n```", ["## 2. [[x]]"]),
    ],
)
def test_markup_is_taken_off(room, text, wanted):
    path = room(text)
    assert (passages(dungeon(path).rooms[0].text), problems(path)) == (wanted, [])


def test_a_footnote_with_no_note_is_a_warning(room):
    ((_, message),) = problems(room("Damp.[^2]"))
    assert "no footnote '2'" in message


def test_a_comment_is_kept_back_and_named(room):
    path = room("Dark. %%a mimic%%")
    assert passages(dungeon(path).rooms[0].text) == ["Dark."]
    assert "a mimic" in problems(path)[0][1]


@pytest.mark.parametrize(
    "text", ["![](art/an%20eel.svg)", "![[an eel.svg|300]]", '<img src="/x/an eel.svg">']
)
def test_a_picture_is_found(room, write, text):
    write(EEL, "art/an eel.svg")
    assert passages(dungeon(room(text)).rooms[0].text) == ["(an eel.svg)"]


@pytest.mark.parametrize(
    ("name", "why"),
    [("gone.png", "missing"), ("https://a.example/a.png", "on the web"), ("a.gif", "not a PNG")],
)
def test_a_picture_that_cannot_be_printed_leaves_its_caption(room, write, name, why):
    write(b"GIF89a", "a.gif")
    path = room(f"Dark.\n\n![The map]({name})")
    assert passages(dungeon(path).rooms[0].text) == ["Dark.", "The map"]
    ((line, message),) = problems(path)
    assert line == 5 and name in message and why in message


def test_a_picture_outside_the_folder_is_not_read(write):
    write(EEL, "eel.svg")
    path = write("# Title\n## 1. Hall\n![](../eel.svg)", "inner/one.md")
    assert dungeon(path).rooms[0].text == ()
    assert "--root" in problems(path)[0][1]


@pytest.mark.parametrize("braces", ["{width=half}", '{.wide width="half"}'])
def test_a_width_that_makes_no_sense_is_a_warning(room, write, braces):
    write(EEL, "eel.svg")
    path = room(f"![](eel.svg){braces}")
    ((line, message),) = problems(path)
    assert line == 3 and "'half' is not a picture's width" in message
    assert passages(dungeon(path).rooms[0].text) == ["(eel.svg)"]


@pytest.mark.parametrize("text", ["Secret - A key.", "**Secret** – A key.", "- secret—a key."])
def test_a_secret_with_a_dash_is_a_warning(room, text):
    ((line, message),) = problems(room(text))
    assert line == 3 and "prints as ordinary text" in message


def test_a_sentence_may_open_with_the_word_secret(room):
    assert not problems(room("Secret-keepers live here.\n\nSecret doors - two of them."))
