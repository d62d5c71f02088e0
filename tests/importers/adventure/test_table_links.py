"""Links in the roll tables that leave an adventure's text for the tables' sheet."""

import pytest

from printkit.text.links import unlinked
from printkit.text.spans import plain
from tests.importers.adventure.reading import dungeon, problems
from tests.pages import pdf_text

ROOMS = "## 1. Hall\nSize: 4x4\n\nDark.\n\n## 2. Mead Well\nSize: 4x4\n\nWet.\n"
CELLS = [
    "See [[Hall]]",
    "Try [[Mead Well|the well]]",
    "Or [this](#2-mead-well)",
    "~~Gold~~ in [notes](https://example.com) or [a file](map.pdf)",
]


@pytest.mark.parametrize(
    "table",
    [
        "| d4 | Rumour |\n|---|---|\n"
        + "".join(f"| {n} | {one} |\n" for n, one in enumerate(CELLS, 1)),
        "".join(f"{n}. {one}\n" for n, one in enumerate(CELLS, 1)),
    ],
)
def test_a_roll_table_keeps_its_links(write, table):
    path = write(f"---\nomen: yes\n---\n# Hive\n\n## Rumours (d4)\n{table}\n{ROOMS}", "hive.md")
    (rumours,) = dungeon(path).tables
    cells = [row.cells[0] for row in rumours.rows]
    assert [plain(unlinked(cell)) for cell in cells] == [
        *("See Hall", "Try the well", "Or this"),
        "Gold in notes (https://example.com) or a file",
    ]
    assert [span.link for cell in cells for span in cell if span.link] == [
        *("#room-0", "#room-1", "#room-1")
    ]
    assert [span.text for span in cells[3] if span.struck] == ["Gold"]
    assert problems(path) == []


def test_a_row_may_name_a_note_by_its_file(write):
    write("# 1. Hall\nSize: 4x4\n\nDark.", "hive/first.md")
    write("# 2. Well\nSize: 4x4\n\nWet.", "hive/second.md")
    table = "| d2 | Rumour |\n|---|---|\n| 1 | [Here](second.md) |\n| 2 | No |\n"
    folder = write(f"# Hive\n\n## Rumours\n{table}", "hive/README.md").parent
    cell = dungeon(folder).tables[0].rows[0].cells[0]
    assert [(span.text, span.link) for span in cell if span.link] == [("Here", "#room-1")]


@pytest.mark.parametrize("heading", ["## Rumours", "## 3. Tavern\nSize: 4x4"])
@pytest.mark.parametrize("command", ["zine", "zine --fold trifold", "build --only one-page"])
def test_a_table_in_its_text_prints_once(write, run, tmp_path, heading, command):
    table = "| d2 | Rumour |\n|---|---|\n| 1 | Geese in [[Mead Well|the pit]] |\n| 2 | Owls |\n"
    path = write(f"# Hive\n\n{ROOMS}\n{heading}\n\nAsk about, and be told.\n\n{table}", "hive.md")
    run(*command.split(), path, "--out", "out")
    text = pdf_text(tmp_path / "out" / ("zine.pdf" if "zine" in command else "one-page.pdf"))
    assert (text.count("Geese"), text.count("be told")) == (1, 1)
