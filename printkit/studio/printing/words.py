"""Counts and sizes, as the dialog says them."""

import math
from collections.abc import Sequence

from printkit.model.dungeon import Paper
from printkit.page.marks import INCH, MM
from printkit.readers.dungeon import DungeonForm
from printkit.readers.measures import parse_paper
from printkit.studio.form_words import words_for
from printkit.studio.printing.made import MadePage

_LEEWAY = 1.5 * MM


def so_many(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sides(width: float, height: float, tape: str) -> str:
    if tape == "cm":
        return f"{round(width / MM / 10, 1):g} × {round(height / MM / 10, 1):g} cm"
    return f"{round(width / INCH, 2):g} × {round(height / INCH, 2):g} inches"


def paper_name(paper: Paper, tape: str) -> str:
    for name, label in words_for(DungeonForm, "paper")["choices"].items():
        if math.dist(sorted(paper), sorted(parse_paper(name))) < _LEEWAY:
            return str(label)
    return sides(*paper, tape)


def papers_of(leaves: Sequence[MadePage], tape: str) -> str:
    sizes = dict.fromkeys(leaf.size for leaf in leaves)
    names = list(dict.fromkeys(paper_name(size, tape) for size in sizes))
    return " and ".join(names) if len(names) <= 2 else "several sizes"
