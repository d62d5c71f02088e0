"""What lettering must keep off. It is read from the marks, so it is just what was drawn."""

from collections.abc import Iterable, Iterator

from printkit.maps.vacancy import Vacancy
from printkit.page.bounds import ink_box, points_on
from printkit.page.geometry import Matrix, Outline
from printkit.page.marks import PAPER, Group, Mark, Path, walk


def in_layers(marks: Iterable[Mark], *names: str) -> list[Group]:
    return [mark for mark in marks if isinstance(mark, Group) and mark.layer in names]


def take_lines(vacancy: Vacancy, marks: Iterable[Mark]) -> None:
    for mark, matrix in walk(marks):
        if isinstance(mark, Path) and mark.stroke and mark.stroke.paint != PAPER:
            for run in _runs(mark.outline):
                _take_run(vacancy, run, matrix, mark.stroke.width)


def take_symbols(vacancy: Vacancy, layers: Iterable[Group]) -> None:
    """Each mark in these layers is one symbol."""
    for layer in layers:
        for symbol in layer.marks:
            if box := ink_box([symbol], layer.matrix):
                vacancy.take_box(box)


def _runs(outline: Outline) -> Iterator[Outline]:
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    for start, end in zip(starts, [*starts[1:], len(outline)], strict=False):
        yield outline[start:end]


def _take_run(vacancy: Vacancy, run: Outline, matrix: Matrix, width: float) -> None:
    points = [matrix.apply(*point) for point in points_on(run)]
    last_verb, _ = run[-1]
    if last_verb == "Z":
        points.append(points[0])
    vacancy.take_line(points, width)
