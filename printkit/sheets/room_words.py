"""What a room's entry says beside the GM's own text: its monsters, its treasure and its exits."""

from printkit.model.exits import Exit
from printkit.model.levels import Chapter
from printkit.model.monsters import Monster, Occupant
from printkit.model.rooms import Room
from printkit.text.prose import Paragraph, Prose, Subheading
from printkit.text.spans import Rich, bold, italic, joined, literal, plain
from printkit.theme.wording import Wording


def number_and_name(say: Wording, number: str, name: Rich) -> Rich:
    return say("rooms.heading", number=number, name=name) if name else literal(number)


def stat_line(say: Wording, monster: Monster) -> Rich:
    hit_points = say("monsters.hp", hp=monster.hp) if monster.hp else ()
    return joined([literal(monster.stats), hit_points], " · ")


def _occupant(say: Wording, one: Occupant) -> Paragraph:
    stats = stat_line(say, one.monster) if one.monster else ()
    return Paragraph(joined([bold(one.words), stats], ": "))


def _is_told_in(text: Prose, one: Occupant) -> bool:
    """A room's own stat block need not be printed again."""
    if not one.monster or not one.monster.stats or one.monster.hp:
        return False
    passages = (passage for passage in text if isinstance(passage, Paragraph | Subheading))
    told = _letters("".join(plain(passage.text) for passage in passages))
    return _letters(plain(one.words)) in told and _letters(one.monster.stats) in told


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _with_lead(lead: Rich, prose: Prose) -> Prose:
    """The lead runs into a plain first paragraph, and stands above anything else."""
    first, *rest = prose
    if isinstance(first, Paragraph) and not (first.depth or first.quoted):
        return (Paragraph(joined([lead, first.text])), *rest)
    return (Paragraph(lead), *prose)


def main_text(say: Wording, room: Room) -> Prose:
    summary = (Paragraph(italic(room.summary)),) if room.summary else ()
    treasure = _with_lead(bold(say("rooms.treasure")), room.treasure) if room.treasure else ()
    occupants = (_occupant(say, one) for one in room.occupants if not _is_told_in(room.text, one))
    return (*summary, *room.text, *occupants, *treasure)


def _exit(say: Wording, one: Exit) -> Rich:
    to = say("exits.outside")
    if one.to:
        to = bold(number_and_name(say, one.to.label, one.to.name))
        if one.to.level_name:
            to = say("exits.on_level", room=to, level=one.to.level_name)
    kind = say(f"doors.{one.kind}")
    way = say("exits.sided", kind=kind, side=say(f"sides.{one.side}")) if one.side else kind
    words = say(f"exits.{one.way}", way=way, room=to)
    return say("exits.noted", exit=words, note=one.note) if one.note else words


def exits_line(say: Wording, room: Room) -> Prose:
    exits = joined((_exit(say, one) for one in room.exits), "; ")
    return (Paragraph(say("exits.list", exits=exits)),) if exits else ()


def chapter_text(say: Wording, chapter: Chapter) -> Prose:
    if chapter.opens and chapter.opens.faction:
        return (Paragraph(say("level.faction", name=chapter.opens.faction)), *chapter.text)
    return chapter.text
