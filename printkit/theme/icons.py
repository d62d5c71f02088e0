"""The bundled icons, and guessing one from a piece's name."""

import csv
import json
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from printkit.bundle import LAYOUTS
from printkit.page.geometry import Box
from printkit.page.marks import Paint, Path, Symbol

_FOLDER = LAYOUTS / "icons"
_BOX = Box(0, 0, 512, 512)
_QUALIFIER = re.compile(
    r"\s(?:of|with|in|on|from|under|at|and|full|by|near|behind|beside|inside|atop|among|above|over"
    r"|beneath|below|around|next|as|that|who)\s|[,(:;]"
)
_SECRET = re.compile(
    r"\b(?:traps?|trapped|snares?|tripwires?|hidden|hiding|secret|concealed|invisible|buried|ambush)\b"
)


class IconEntry(NamedTuple):
    name: str
    author: str
    kind: str | None
    words: tuple[str, ...]


@cache
def catalogue() -> dict[str, IconEntry]:
    with (_FOLDER / "catalogue.tsv").open(encoding="utf-8") as file:
        entries = map(_from_row, csv.DictReader(file, delimiter="\t"))
        return {entry.name: entry for entry in entries}


def _from_row(row: dict[str, str]) -> IconEntry:
    """A dash marks an empty cell."""
    kind, words = row["kind"].strip("-"), row["words"].strip("-")
    return IconEntry(row["icon"], row["author"], kind or None, tuple(words.split()))


@cache
def by_word() -> dict[str, IconEntry]:
    return {word: entry for entry in catalogue().values() for word in entry.words}


@cache
def _outlines() -> dict[str, str]:
    return dict(json.loads((_FOLDER / "outlines.json").read_bytes()))


@cache
def symbol(name: str, paint: Paint) -> Symbol:
    steps = (step.split() for step in _outlines()[name].split(","))
    outline = tuple((verb, tuple(map(float, points))) for verb, *points in steps)
    key = f"{name}-{paint.ink}-{paint.tint}"
    return Symbol(key, _BOX, (Path(outline, paint),), catalogue()[name].author)


def guess(name: str) -> IconEntry | None:
    """Go by the noun that the name is about: a goblin statue is a statue.

    Failing that, any creature word will do, but no other: to take a "stone watcher" for a stone
    would put a monster on the players' map.
    """
    words = re.findall(r"[^\W\d]+", subject_of(name))
    found = [_entry(word) for word in words]
    for entry, following in zip(found, words[1:], strict=False):
        if entry and entry.kind == "creature" and following.endswith(("ing", "ed")):
            return entry  # a goblin guarding a chest
    if found and found[-1]:
        return found[-1]
    return next((entry for entry in reversed(found) if entry and entry.kind == "creature"), None)


def subject_of(name: str) -> str:
    """Up to the first word that begins to say more about it."""
    return _QUALIFIER.split(name.lower())[0]


def sounds_secret(name: str) -> bool:
    return bool(_SECRET.search(name.lower()))


def _entry(word: str) -> IconEntry | None:
    return next((by_word()[form] for form in singulars(word) if form in by_word()), None)


def singulars(word: str) -> Iterator[str]:
    yield word
    for plural, singular in (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")):
        if word.endswith(plural):
            yield word.removesuffix(plural) + singular
