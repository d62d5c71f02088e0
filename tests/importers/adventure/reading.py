"""Looking at what an adventure was read as."""

import re
from pathlib import Path

import printkit
from printkit.pipeline.loading import load_project
from printkit.text.prose import Figure, Footnote, Paragraph, ProseTable, Subheading
from printkit.text.spans import plain
from tests.pages import pdf_text, rejoined, squeezed

CASES = Path(__file__).parent / "cases"
MARKUP = re.compile(r"\[\[|\]\]|\]\(|\{\{|\}\}|\{%|\\page|\[!\w|%%|</?[a-z]+>|&nbsp|^#+ |-->", re.M)
_NOT_WORDS = re.compile(
    r"\A---\n(?s:.*?)\n---\n|\]\([^)]*\)|\{\{\w+|\\page|```mermaid\nflowchart TD"
    r"|\b\w+(?=\[| <?-+>)|(?<=-> )\w+(?=\n)"
)


def dungeon(path):
    return load_project(path).dungeon


def rooms(path):
    return [f"{room.number} {plain(room.name)}".strip() for room in dungeon(path).rooms]


def exits(path):
    """Each way once, from the earlier room."""
    return [
        f"{room.number}>{one.to.number}{'?' if one.secret else ''}"
        for index, room in enumerate(dungeon(path).rooms)
        for one in room.exits
        if one.to and one.to.index > index
    ]


def passages(prose):
    lines = []
    for one in prose:
        if isinstance(one, Paragraph):
            lines.append(("> " if one.quoted else "") + f"{one.marker} {plain(one.text)}".strip())
        elif isinstance(one, Footnote):
            lines.append(f"{one.mark} {plain(one.text)}")
        elif isinstance(one, Subheading):
            lines.append(f"# {plain(one.text)}")
        elif isinstance(one, ProseTable):
            lines += ["|".join(map(plain, row)) for row in one.rows]
        elif isinstance(one, Figure):
            lines.append(f"({Path(one.image.name).name})")
    return lines


def problems(path):
    return [(one["line"], one["message"]) for one in printkit.check(path)["problems"]]


def words(text):
    return set(re.findall(r"[^\W_]+", text.casefold()))


def lost_words(path, out):
    """Those in neither the kit nor a warning, and any markup that is printed."""
    built = printkit.build(path, out, formats="pdf")
    text = pdf_text(built.folder / "kit.pdf")
    shown = words(f"{text} {rejoined(text)} {' '.join(one.message for one in built.warnings)}")
    notes = sorted(path.rglob("*.md")) if path.is_dir() else [path]
    typed = words(" ".join(_NOT_WORDS.sub(" ", note.read_text("utf-8")) for note in notes))
    # A kerned heading can come out of the PDF with a space in it.
    letters = squeezed(text).casefold()
    lost = [word for word in typed - shown if len(word) < 6 or word not in letters]
    return sorted(lost) + MARKUP.findall(text)
