"""What the dialog asks for. An order is sent to another process, so it holds only plain values."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printkit.pipeline.choices import choose_several
from printkit.pipeline.loading import Overrides, files_beside, load_from
from printkit.pipeline.project import Project
from printkit.pipeline.typed.misuse import blaming
from printkit.pipeline.typed.true_scale import on_the_table
from printkit.readers.layouts import extra_layouts
from printkit.readers.measures import parse_paper
from printkit.source.stores import DISK, Memory
from printkit.studio.printing.cards import Values

Tell = Callable[[dict[str, Any]], None]
"""Adds to what the dialog knows of a job."""


@dataclass(frozen=True)
class PrintOrder:
    path: Path
    root: Path | None
    text: str | None
    """None for another tool's file, which is read from the disk."""
    for_players: bool = False
    """The players may be looking at the dialog."""
    line: int | None = None
    """Where the selected room starts."""
    card: str = ""
    values: Values = field(default_factory=dict)

    def project(self, values: Values | None = None) -> Project:
        """Loaded as a command with those options would load it."""
        given = {key: value for key, value in (values or {}).items() if value}
        if "paper" in given:
            with blaming("--paper"):
                parse_paper(given["paper"])
        with blaming("--layout"):
            added = given.get("layout", "").splitlines()
            layouts = choose_several(added, extra_layouts(), "a sheet") if added else []
        store = DISK if self.text is None else Memory({self.path: self.text}, beneath=DISK)
        files = replace(files_beside(self.path, self.root), store=store)
        overrides = Overrides(given.get("paper"), given.get("theme"), given.get("seed"), layouts)
        project = load_from(files, self.path, overrides)
        return on_the_table(project, given.get("square"), given.get("measured"), given.get("tape"))
