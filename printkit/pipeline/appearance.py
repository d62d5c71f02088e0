"""How a dungeon looks: its theme, fonts, words and layouts, and whether its text can be set."""

import string
from collections.abc import Sequence, Set
from pathlib import Path

from printkit.problems import (
    NOWHERE,
    Place,
)
from printkit.readers import layouts, themes
from printkit.readers.dungeon import DungeonForm
from printkit.readers.fonts import usable_face
from printkit.readers.form import Reading
from printkit.readers.labels import wording
from printkit.readers.theme_forms import USUAL
from printkit.theme.layout import Layout
from printkit.theme.wording import Wording
from printkit.typeset.glyphs import missing, unprintable
from printkit.typeset.look import Look

_GLYPHS_PER_TEXT = 6
_OUR_SIGNS = string.printable + "·•–−×¼½¾°≤…↑←→↓—“”„‘’‚«»‹›⁰¹²³⁴⁵⁶⁷⁸⁹"


def chosen_theme(form: DungeonForm, override: str | None, reading: Reading) -> str | Path:
    """One of ours by name, or the user's folder."""
    if override:
        with reading.at(NOWHERE):
            return themes.theme_choice(override, reading.files, confined=False)
    elif form.theme:
        with reading.at(form.source.of("theme")):
            return themes.theme_choice(form.theme, reading.files, confined=True)
    return USUAL


def chosen_layouts(
    form: DungeonForm, theme: str | Path, added: Sequence[str], reading: Reading
) -> dict[str, Layout]:
    """The theme's, then the file's, then the command line's; the later win."""
    found: list[Layout | None] = []
    if isinstance(theme, Path):
        themes_files = reading.files.within(theme)
        for path in themes_files.listed(theme / "layouts", "*.yaml"):
            with reading.at(Place(str(path))):
                inside = themes_files.path_of(f"layouts/{path.name}")
                found.append(layouts.users_layout(inside, reading))
    for name, place in form.layouts:
        with reading.at(place):
            found.append(layouts.layout(name, reading))
    for name in added:
        with reading.at(NOWHERE):
            found.append(layouts.layout(name, reading, confined=False))
    return {layout.name: layout for layout in found if layout}


def look_of(form: DungeonForm, theme: str | Path, reading: Reading) -> Look:
    words = wording(form.labels, form.language)

    def characters() -> Set[str]:
        return _characters(reading, words)

    extra = []
    for name, place in form.fonts:
        with reading.at(place):
            extra.append(usable_face(reading.files.named(name), name, characters()))
    return Look(themes.theme(theme, reading, characters, extra).hyphenating(words.language), words)


def _characters(reading: Reading, words: Wording) -> set[str]:
    """Everything that this kit could print."""
    texts = (*(text for text, _ in reading.printed), *words.phrases.values(), _OUR_SIGNS)
    return set("".join(texts) + words.die_letter + words.die_letter.upper())


def check_glyphs(look: Look, reading: Reading) -> None:
    for text, place in reading.printed:
        for character in missing(text, look.style("body").family)[:_GLYPHS_PER_TEXT]:
            exactly = reading.files.find_character(character, place)
            reading.problems.record(unprintable(character), exactly)
