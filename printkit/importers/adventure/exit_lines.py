"""Where a room's text names its exits, under a label or a heading."""

import re
from collections.abc import Iterator

from printkit.importers.adventure.front_matter import Keys
from printkit.importers.adventure.links import links_in
from printkit.importers.adventure.room_keys import settings_of
from printkit.importers.adventure.sections import Section
from printkit.importers.adventure.settings import entries
from printkit.importers.adventure.words import texts_in
from printkit.importers.secrets import TextLine
from printkit.text.links import folded

# Nothing but its word tells a list of exits from a list of rooms to look up.
_LABEL = re.compile(
    r"(?:\w+ )?(?:exits?|connections?|connects?|connected|leads|adjacent|ways out|doors|passages"
    r"|ausgänge|ausgang|verbindung(?:en)?|sorties?|issues|accès|salidas?|conexiones|uscit[ae]"
    r"|collegamenti|saídas?|conexões|wyjści[ae]|przejścia|uitgangen|utgångar|выходы?|出口)"
    r"(?: \w+)?"
)


def listed_exits(section: Section, directly: bool = False) -> Iterator[TextLine]:
    """Each entry under a word such as Connections, in a room or, unless `directly`, under it."""
    sections = [section] if directly else section.walk()
    for inner in sections:
        for setting in settings_of(inner):
            if _LABEL.fullmatch(folded(setting.label)):
                yield from entries(setting)
        for child in inner.children:
            if _LABEL.fullmatch(folded(child.title)):
                yield from (line for line in child.lines if line.text.strip())


def linked_exits(keys: Keys) -> list[TextLine]:
    """Front matter such as `connections: ["[[Hall]]"]` as lines of text, taken out of `keys`."""
    lines = []
    for name, value in list(keys.items()):
        said = ", ".join(texts_in(value))
        if _LABEL.fullmatch(folded(name)) and "[[" in said:
            del keys[name]
            label = name.replace("_", " ").capitalize()
            lines += [TextLine(text, value.place) for text in ("", f"{label}: {said}", "")]
    return lines


def declares_exits(section: Section) -> bool:
    """`Doors: oak` may stand in any chapter, but only a room has exits or links to its doors."""
    if any(setting.key("exits") for setting in settings_of(section)):
        return True
    return any(any(links_in(line.text)) for line in listed_exits(section, directly=True))
