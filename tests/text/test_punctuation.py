import pytest

import printkit
from printkit.text.markdown import inline, prose
from printkit.text.punctuation import typographic
from printkit.text.spans import plain
from tests.pages import pages_of, words_of


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", """"Don't," she said -- it's 2-3 days...""", "“Don’t,” she said – it’s 2–3 days…"),
        ("en", """A 15' pit, a 6" nail, 10'x10', 5'6".""", None),
        ("en", '"Bring a 6" nail," he says.', '“Bring a 6" nail,” he says.'),
        ("en", """"Say 'no' to the monks' bell\"""", "“Say ‘no’ to the monks’ bell”"),
        ("en", "'Tis the '90s; roll d6's", "’Tis the ’90s; roll d6’s"),
        ("en", "MV 90' (30'), HD 1-1, 1d6-1, -2, 2024-01-05", None),
        ("en", "Wait--no---never", "Wait—no—never"),
        ("en", "https://a.example/1-2--x's and --seed", None),
        ("en", '"**Run**," *he* said', "“Run,” he said"),
        ("de", """"Geht's?" - 'Ja.'""", "„Geht’s?“ - ‚Ja.‘"),
        ("de", "Er kam - und ging", "Er kam – und ging"),
        ("de-CH", '"Grüezi"', "«Grüezi»"),
        ("fr", '"L\'eau monte!"', "«\xa0L’eau monte\u202f!\xa0»"),
        ("fr", "Trésor : 12:30", "Trésor\xa0: 12:30"),
    ],
)
def test_punctuation(language, typed, printed):
    assert plain(typographic(inline(typed), language)) == (printed or typed)


def test_code_stays_as_typed():
    (paragraph,) = prose('Type `"a" -- b`...', None, None)
    assert plain(typographic(paragraph.text, "en")) == 'Type "a" -- b…'


def test_names_change_only_in_print(load):
    room = {"name": "Tansy's Bolthole", "size": "8x8", "scatter": ["3 monks' pews DD"]}
    kit = load({"rooms": [room], "tables": [{"title": '"Facts"', "rows": ["a", "b"]}]})
    words = words_of(pages_of(kit, "rooms", "tables"))
    assert "Tansy’s Bolthole" in words
    assert "“Facts”" in words
    placed = str(printkit.placements(kit, room="Tansy's Bolthole"))
    assert "monks' pews" in placed
    assert "’" not in placed
