"""A dungeon file into a Kit: read, checked against the fonts, and its rooms rolled."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path

from printkit.dungeon.dungeon import Dungeon
from printkit.problems import NOWHERE, Mistake, Place, PrintkitError, Problem, Problems
from printkit.reading import design
from printkit.reading.dungeon import DungeonForm, dungeon
from printkit.reading.form import Reading
from printkit.reading.labels import wording
from printkit.reading.measures import parse_paper
from printkit.reading.nodes import Node
from printkit.reading.source import find_character, read_nodes
from printkit.rules.advice import advise
from printkit.rules.scatter.placements import RoomMap
from printkit.rules.scatter.roll import roll_room
from printkit.text.spans import plain
from printkit.typeset.glyphs import missing, unprintable
from printkit.typeset.look import Look

_GLYPHS_PER_TEXT = 6

File = str | PathLike[str]


@dataclass(frozen=True)
class Kit:
    """A dungeon that is ready to print. Get one from `load`."""

    _dungeon: Dungeon = field(repr=False)
    _look: Look = field(repr=False)
    _maps: Mapping[int, RoomMap] = field(repr=False)
    _stem: str
    warnings: tuple[Problem, ...] = ()

    @property
    def title(self) -> str:
        return plain(self._dungeon.title)


def load(
    file: File,
    *,
    root: File | None = None,
    paper: str | None = None,
    theme: str | None = None,
    seed: str | int | None = None,
) -> Kit:
    """Read a dungeon file, or raise PrintkitError with every problem in it.

    `paper`, `theme` and `seed` override the file's own. `root` widens the folder that its
    pictures and fonts may come from.
    """
    problems = Problems()
    kit = load_despite_errors(Path(file), problems, root, paper, theme, seed)
    if kit is None or problems.errors:
        raise PrintkitError(problems.in_order())
    return kit


def load_despite_errors(
    path: Path,
    problems: Problems,
    root: File | None = None,
    paper: str | None = None,
    theme: str | None = None,
    seed: str | int | None = None,
) -> Kit | None:
    """As much of the dungeon as can be read."""
    reading = Reading(problems, path.parent, Path(root) if root else path.parent)
    with reading.at(Place(str(path), 1, 1)):
        return load_nodes(read_nodes(path, problems), reading, path.stem, paper, theme, seed)
    return None


def load_nodes(
    nodes: Node,
    reading: Reading,
    stem: str,
    paper: str | None,
    theme: str | None,
    seed: str | int | None,
) -> Kit:
    form = DungeonForm.read(nodes, reading)
    read = overridden(dungeon(form, reading), reading, paper, seed)
    look = Look(design.theme("", form.fonts), wording(form.labels, form.language))
    if theme or form.theme:
        with reading.at(NOWHERE if theme else form.source.of("theme")):
            look = replace(look, theme=design.theme(theme or form.theme, form.fonts))
    return rolled_kit(read, look, reading, stem)


def overridden(
    read: Dungeon, reading: Reading, paper: str | None, seed: str | int | None
) -> Dungeon:
    if paper is not None:
        with reading.at(NOWHERE):
            read = replace(read, paper=parse_paper(paper))
    if seed is not None:
        reading.printed.append((str(seed), NOWHERE))
        read = replace(read, seed=str(seed).strip())
    return read


def rolled_kit(read: Dungeon, look: Look, reading: Reading, stem: str) -> Kit:
    for text, place in reading.printed:
        for character in missing(text, look.style("body").family)[:_GLYPHS_PER_TEXT]:
            reading.problems.record(unprintable(character), find_character(character, place))
    maps = {}
    for index, room in enumerate(read.rooms):
        if room.floor:
            with reading.at(room.place):
                maps[index] = roll_room(room, read.seed)
    if not (read.blank or reading.problems.errors):
        advise(read, maps.values(), reading.problems)
    return Kit(read, look, maps, stem, reading.problems.in_order())


def as_kit(source: Kit | File) -> Kit:
    return source if isinstance(source, Kit) else load(source)


def refusal(kit: Kit, mistake: Mistake) -> PrintkitError:
    problems = Problems(kit.warnings)
    problems.record(mistake, kit._dungeon.place)
    return PrintkitError(problems.in_order())
