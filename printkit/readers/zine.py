"""The `zine` section."""

from pathlib import Path
from typing import Annotated

from printkit.model.dungeon import Article, Zine, ZinePart
from printkit.problems import Mistake, Place, quoted
from printkit.readers.files import Markdown, PictureFile, note_links, picture
from printkit.readers.form import Form, Many, Reading, reads, squashed
from printkit.readers.layouts import our_layouts
from printkit.readers.values import Flag, one_of, word
from printkit.source.nodes import Node
from printkit.text.markdown import prose
from printkit.text.prose import Subheading
from printkit.text.spans import literal

_COVER_STYLES = ("plan", "island", "lens", "gate", "seal", "stair", "crag")


def _article(name: str, reading: Reading) -> Article:
    path = reading.files.path_of(name)
    text = reading.files.text(path, reading.problems)
    # Its pictures are named from its own folder, but may lie anywhere in the dungeon's.
    inside = Path(name.replace("\\", "/")).parent
    passages = prose(
        text,
        lambda file: picture(file if ":" in file else (inside / file).as_posix(), reading),
        lambda doubt: reading.problems.warn(
            Place(str(path), doubt.line, 1), doubt.what, doubt.hint
        ),
    )
    note_links(passages, Place(str(path), 1, 1), reading)
    reading.printed += [
        (line, Place(str(path), n, 1)) for n, line in enumerate(text.splitlines(), 1)
    ]
    if passages and isinstance(passages[0], Subheading):
        return Article(passages[0].text, passages[1:])
    title = path.stem.replace("-", " ").replace("_", " ")
    reading.printed.append((title, Place(str(path))))
    return Article(literal(title[:1].upper() + title[1:]), passages)


def _part(node: Node, reading: Reading) -> ZinePart:
    name = word(node)
    if name.lower().endswith((".md", ".markdown", ".txt")):
        return ZinePart(name, _article(name, reading), node.place)
    if "." in name:
        raise Mistake(f"{quoted(name)} is not a Markdown file", "end its name with .md")
    known = {squashed(key): key for key in ("intro", *our_layouts())}
    return ZinePart(known.get(squashed(name), name), None, node.place)


class ZineForm(Form):
    noun = "the zine"

    cover: PictureFile = None
    back: Markdown = ()
    credits: Markdown = ()
    contents: Many[Annotated[ZinePart, reads(_part)]] = ()
    full_cover: Flag = False
    notes: Flag = False
    cover_style: Annotated[str, reads(one_of(_COVER_STYLES, "a style of cover"))] = ""

    def settled(self) -> Zine:
        return Zine(
            self.cover,
            self.back,
            self.credits,
            self.contents,
            self.full_cover,
            self.notes,
            self.cover_style,
        )
