"""New dungeon files. None is ever written over another."""

import zlib
from pathlib import Path

from printkit.bundle import DEMO, MARKDOWN_STARTER
from printkit.delivery.new_files import write_new
from printkit.importers.escaping import as_text
from printkit.importers.recognise import is_markdown
from printkit.pipeline.imported_text import imported_text
from printkit.pipeline.importing import imported
from printkit.pipeline.loading import stem_of
from printkit.problems import Mistake
from printkit.source.yaml_writing import bare, inline
from printkit.studio.bringing.arrivals import BroughtDungeon
from printkit.studio.bringing.shelf import words_at
from printkit.studio.bringing.uploads import free_path, safe_stem
from printkit.studio.desk import Desk
from printkit.studio.workbench import FONT_LOCK

_SEEDS = 10_000
_NEARLY_EMPTY = """\
printkit: 1
title: {title}
seed: {seed}

rooms:
  - name: Entrance
    size: 8x6
"""


def awaited(desk: Desk) -> Path | None:
    """The file that the command named, while there is none."""
    return desk.named if desk.named and not desk.named.exists() else None


def _free_path(desk: Desk, words: str, suffix: str) -> Path:
    return free_path(desk.folder, safe_stem(words).lower(), suffix)


def _started(desk: Desk, words: str, text: str) -> Path:
    """`text` is YAML, which a Markdown file holds as its front matter."""
    path = awaited(desk) or _free_path(desk, words, ".yaml")
    write_new(path, f"---\n{text}---\n" if is_markdown(path) else text)
    return path


def start_new(desk: Desk, title: str) -> Path:
    title = " ".join(title.split())
    if not title:
        raise Mistake("the dungeon has no name", "type one; it can be changed later")
    path = awaited(desk)
    if path and is_markdown(path):
        write_new(path, f"# {as_text(title)}\n\n## 1. Entrance\nSize: 8x6\n")
        return path
    # With no seed the title would settle the rolls, and a new title would move every piece.
    seed = zlib.crc32(title.encode()) % _SEEDS
    text = _NEARLY_EMPTY.format(title=inline(bare(as_text(title))), seed=seed)
    return _started(desk, title, text)


def start_demo(desk: Desk) -> Path:
    return _started(desk, DEMO.stem, DEMO.read_text("utf-8"))


def start_markdown(desk: Desk) -> Path:
    path = awaited(desk)
    if not (path and is_markdown(path)):
        path = _free_path(desk, path.stem if path else "dungeon", ".md")
    write_new(path, MARKDOWN_STARTER.read_text("utf-8"))
    return path


def start_from(desk: Desk, brought: BroughtDungeon) -> Path:
    brought.copies.write()
    given = Path(brought.upload.name)
    if brought.is_ours:
        path = awaited(desk)
        if not (path and path.suffix == given.suffix):
            path = _free_path(desk, given.stem, given.suffix.lower())
        write_new(path, brought.upload.data)
        return path
    text = imported_text(brought.nodes, [given.name])
    return _started(desk, words_at(brought.nodes, "title") or given.stem, text)


def adopt(desk: Desk, foreign: Path) -> tuple[Path, list[str]]:
    """As `printkit import` would, with what that would say of it."""
    with FONT_LOCK:
        text, problems, _ = imported([foreign], into=desk.folder)
    path = _free_path(desk, stem_of(foreign), ".yaml")
    write_new(path, text)
    return path, [problem.message for problem in problems]
