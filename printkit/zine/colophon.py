"""The colophon: whose rules, icons and fonts the zine has."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.page.marks import Group, Mark, Stamp, Text, authors
from printkit.parts.scene import Scene
from printkit.sheets.sheet import Sheet
from printkit.text.prose import Paragraph, Prose
from printkit.text.spans import Rich, joined


class Borrowed(NamedTuple):
    """What some pages owe a credit for."""

    icon_authors: frozenset[str] = frozenset()
    fonts: frozenset[str] = frozenset()

    def __or__(self, other: "Borrowed") -> "Borrowed":
        return Borrowed(self.icon_authors | other.icon_authors, self.fonts | other.fonts)


def borrowed_by(marks: Sequence[Mark]) -> Borrowed:
    return Borrowed(frozenset(authors(marks)), frozenset(_families(marks)))


def _families(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Text):
            yield mark.face.family
        elif isinstance(mark, Group):
            yield from _families(mark.marks)
        elif isinstance(mark, Stamp) and not mark.symbol.author:
            yield from _families(mark.symbol.marks)


def credits_for_rules(scene: Scene, sheets: Iterable[Sheet], has_key: bool) -> list[Rich]:
    """Those that are on these sheets, and the scatter that the key's rooms were rolled by."""
    rules = [credit for sheet in sheets for credit in sheet.words.credits]
    if scene.dungeon.has_rolled_scatter and has_key:
        rules.append(scene.say("credits.scatter"))
    return [*rules, scene.say.rulings_key()] if rules else []


def our_credits(scene: Scene, rules: Iterable[Rich], borrowed: Borrowed) -> Prose:
    say, rolled = scene.say, scene.dungeon.has_rolled_scatter and not scene.players
    own_fonts = (scene.look.style(name).family.regular.family for name in ("title", "body"))
    making = [
        say.icon_credit(borrowed.icon_authors),
        say("zine.fonts", names=", ".join(sorted({*borrowed.fonts, *own_fonts}))),
        say("zine.made"),
        say("zine.seed", seed=scene.dungeon.seed) if rolled else (),
    ]
    paragraphs = joined(dict.fromkeys(rules)), joined(making)
    return tuple(Paragraph(words) for words in paragraphs if words)
