"""Words that the key shares with other sheets: a room's title and a chapter's text."""

from collections.abc import Sequence

from printkit.model.levels import Chapter
from printkit.model.rooms import Room
from printkit.text.prose import Paragraph, Prose
from printkit.text.spans import Rich, literal
from printkit.theme.wording import Wording

_MOST_ALIKE = 2  # rooms to a name


def number_and_name(say: Wording, number: str, name: Rich) -> Rich:
    return say("rooms.heading", number=number, name=name) if name else literal(number)


def names_tell_apart(rooms: Sequence[Room]) -> bool:
    """A list of "Chamber" upon "Chamber" helps nobody."""
    return len(rooms) <= len({room.name for room in rooms}) * _MOST_ALIKE


def chapter_text(say: Wording, chapter: Chapter) -> Prose:
    if chapter.opens and chapter.opens.faction:
        return (Paragraph(say("level.faction", name=chapter.opens.faction)), *chapter.text)
    return chapter.text
