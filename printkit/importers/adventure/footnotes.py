"""Footnotes stand at the end of a file, but must go wherever the words that cite them go."""

import re
from collections.abc import Sequence

from printkit.importers.secrets import TextLine

_NOTE = re.compile(r" {0,3}\[\^([\w-]+)\]: *(.*)")
_MARK = re.compile(r"\[\^([\w-]+)\](:?)")
_RUNS_ON = re.compile(r"\s+\S|[^\W\d]")
_HOLDS_NO_NOTE = ("#", "|")  # a heading is only a name, and a roll table has its own way

Stretch = tuple[str | None, list[TextLine]]


def with_notes_in_place(stretches: Sequence[Stretch]) -> list[TextLine]:
    """Each as ^[its words]. One that cannot be moved stays where it is, under its label."""
    lines = [line for _, run in stretches for line in run]
    is_code = [language is not None for language, run in stretches for _ in run]
    texts = {n: line.text for n, line in enumerate(lines) if not is_code[n]}
    if not any("[^" in text for text in texts.values()):
        return lines
    notes = _notes(texts)
    in_notes = {n for own in notes.values() for n in own}
    cited: set[str] = set()
    stuck: set[str] = set()
    for n, text in texts.items():
        labels = _MARK.findall(_NOTE.sub(r"\2", text) if n in in_notes else text)
        if n in in_notes or text.lstrip("> ").startswith(_HOLDS_NO_NOTE):
            stuck.update(label for label, _ in labels)
        else:
            cited.update(label for label, _ in labels)
    moved = {label: notes[label] for label in (cited - stuck) & notes.keys()}

    def in_place(mark: re.Match[str]) -> str:
        if mark[1] not in notes and mark[1] not in stuck:
            return mark[0]  # it has no note, which its text will warn of
        if mark[1] not in moved:
            colon = mark[2] if mark.start() else ""  # one that opens a note is only its markup
            return f"\\[{mark[1]}]{colon}"
        first, *rest = (texts[n].strip() for n in moved[mark[1]])
        words = " ".join(filter(None, [first.partition("]:")[2].strip(), *rest]))
        return f"^[{_MARK.sub(lambda inner: f'({inner[1]})', words)}]{mark[2]}"

    gone = {n for own in moved.values() for n in own}
    return [
        line._replace(text="" if n in gone else _MARK.sub(in_place, line.text))
        if n in texts
        else line
        for n, line in enumerate(lines)
    ]


def _notes(texts: dict[int, str]) -> dict[str, list[int]]:
    """The indexes of each note's lines, by its label."""
    notes: dict[str, list[int]] = {}
    own: list[int] = []
    for n, text in texts.items():
        follows_at_once = bool(own) and own[-1] == n - 1
        if (note := _NOTE.fullmatch(text)) and note[1] not in notes:
            own = notes[note[1]] = [n]
        elif own and text.strip():
            goes_on = text.startswith("    ") or (follows_at_once and _RUNS_ON.match(text))
            if goes_on:
                own.append(n)
            else:
                own = []
    return notes
