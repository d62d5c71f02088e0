"""Footnotes. Each is moved to just below the paragraph, list or table that first cites it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from printkit.problems import Mistake, quoted
from printkit.text.punctuation import NO_BREAK
from printkit.text.signs import Doubt

if TYPE_CHECKING:
    from markdown_it.token import Token

NOTE_OPEN, NOTE_CLOSE = "footnote_reference_open", "footnote_reference_close"
_DEEPEST = 20
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Footnotes:
    """Gives each citation, and the token that opens each note, its mark as its `content`."""

    def __init__(self, tokens: "Sequence[Token]", env: dict[str, Any]) -> None:
        self.doubts: list[Doubt] = []
        self._typed_in_place = env.get("footnotes", {}).get("list", {})
        self._marks: dict[str, str] = {}
        self._uncited: list[list[Token]] = []
        self._text = self._without_notes(iter(tokens))

    def tokens(self) -> "Iterator[Token]":
        yield from self._with_notes(self._text)
        while self._uncited:
            note = self._uncited.pop(0)
            label = note[0].meta["label"]
            note[0].content = f"[{label}]"
            what = f"this text has no mark for the footnote {quoted(label)}"
            self._doubt(note[0], what, f"put [^{label}] after the words that it is about")
            yield from self._with_notes(note)

    def _without_notes(self, tokens: "Iterator[Token]") -> "list[Token]":
        kept = []
        for token in tokens:
            if token.type == NOTE_OPEN:
                self._uncited.append([token, *self._without_notes(tokens)])
                continue
            kept.append(token)
            if token.type == NOTE_CLOSE:
                break
        return kept

    def _with_notes(self, tokens: "Sequence[Token]", within: int = 0) -> "Iterator[Token]":
        if within > _DEEPEST:
            raise Mistake("these footnotes cite one another too deep to print", "use fewer")
        waiting: list[Token] = []
        depth = 0
        for token in tokens:
            depth += token.nesting
            follows_a_mark = False
            for child in token.children or ():
                if child.type == "footnote_ref":
                    waiting += self._cited(child, token)
                    if follows_a_mark:
                        child.content = NO_BREAK + child.content
                follows_a_mark = child.type == "footnote_ref"
            yield token
            if waiting and not depth:
                yield from self._with_notes(waiting, within + 1)
                waiting = []

    def _cited(self, citation: "Token", block: "Token") -> "list[Token]":
        """Its note, unless that has been printed already."""
        typed = self._typed_in_place[citation.meta["id"]]
        label = citation.meta.get("label") or f" {typed['content']}"
        note = []
        if label not in self._marks:
            note = _as_a_note(typed["tokens"]) if "tokens" in typed else self._taken(label)
        if note:
            self._marks[label] = note[0].content = str(len(self._marks) + 1).translate(_RAISED)
        citation.content = self._marks.get(label, f"[^{label}]")
        if label not in self._marks:
            what = f"this text has no footnote {quoted(label)}, so its mark prints as typed"
            self._doubt(block, what, f"add a line that starts with [^{label}]:")
        return note

    def _taken(self, label: str) -> "list[Token]":
        for index, note in enumerate(self._uncited):
            if note[0].meta["label"] == label:
                return self._uncited.pop(index)
        return []

    def _doubt(self, token: "Token", what: str, hint: str) -> None:
        self.doubts.append(Doubt(token.map[0] + 1 if token.map else 1, what, hint))


def _as_a_note(words: "list[Token]") -> "list[Token]":
    from markdown_it.token import Token

    inline = Token("inline", "", 0, children=words)
    return [Token(NOTE_OPEN, "", 1), inline, Token(NOTE_CLOSE, "", -1)]
