"""Words that the key shares with other sheets: a room's title and a chapter's text."""

from printkit.model.levels import Chapter
from printkit.text.prose import Paragraph, Prose
from printkit.text.spans import Rich, literal
from printkit.theme.wording import Wording


def number_and_name(say: Wording, number: str, name: Rich) -> Rich:
    return say("rooms.heading", number=number, name=name) if name else literal(number)


def chapter_text(say: Wording, chapter: Chapter) -> Prose:
    if chapter.opens and chapter.opens.faction:
        return (Paragraph(say("level.faction", name=chapter.opens.faction)), *chapter.text)
    return chapter.text
