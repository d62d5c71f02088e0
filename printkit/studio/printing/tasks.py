"""The two things that a worker does: describe the cards, and make what one of them orders."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from printkit.pipeline.project import Project
from printkit.problems import Mistake, Misuse, PrintkitError, Problem
from printkit.studio.printing import battle_maps, blocks, loose_sheets, zines
from printkit.studio.printing.cards import Values, print_cards, without_flags
from printkit.studio.printing.made import Made, MadePage, as_one_download, kind_of, named_after
from printkit.studio.printing.offer import offer, selected_room
from printkit.studio.printing.orders import PrintOrder, Tell
from printkit.studio.printing.samples import Sampler

_MAKERS: dict[str, Callable[[Project, Values, Tell], Made]] = {
    "kit": loose_sheets.kit,
    "players": loose_sheets.players,
    "one-page": loose_sheets.one_page,
    "zine": zines.zine,
    "map": battle_maps.battle_map,
    "tokens": loose_sheets.tokens,
    "block": blocks.block,
}


def _listed(problems: Iterable[Problem], order: PrintOrder) -> list[dict[str, Any]]:
    """Problems quote the dungeon, so the players are shown none."""
    if order.for_players:
        return []
    return [
        {"message": without_flags(one.message), "line": one.line if here else None}
        for one in problems
        for here in [one.file == str(order.path)]
    ]


@contextmanager
def _telling_faults(order: PrintOrder, tell: Tell) -> Iterator[None]:
    try:
        yield
    except PrintkitError as error:
        errors = (one for one in error.problems if one.severity == "error")
        tell({"errors": _listed(errors, order)})
    except Mistake as mistake:
        problem = Problem("error", "", None, None, str(mistake))
        tell({"errors": _listed([problem], order)})
    except Misuse as misuse:
        tell({"misuse": {"flag": misuse.flag, "message": str(misuse)}})


def describe(order: PrintOrder, tell: Tell) -> None:
    """The cards come at once, their pictures one by one, and the slower blocks last."""
    with _telling_faults(order, tell):
        project = order.project()
        own = list(blocks.own_blocks(project))
        first = own or list(blocks.other_blocks(project))
        offered = offer(project, order, first)
        tell(offered)
        filled = [card["name"] for card in offered["cards"] if not card["lacking"]]
        sampler = Sampler(project, selected_room(project, order.line), first[0].value)
        leaves: list[MadePage] = []
        samples: dict[str, Any] = {}
        for card in (name for name in sampler.cards if name in filled):
            sample = sampler.sample(card)
            samples[card] = {"pages": sample.pages, "leaves": _added(sample.leaves, leaves)}
            tell({"samples": samples, "leaves": leaves})
        if own and not order.for_players:
            tell(offer(project, order, [*own, *blocks.other_blocks(project)]))


def _added(more: Iterable[MadePage], leaves: list[MadePage]) -> list[dict[str, float]]:
    """The page asks for a leaf's picture by its index among all of the job's."""
    start = len(leaves)
    leaves.extend(more)
    return [
        {"index": index, "shape": leaf.size.width / leaf.size.height}
        for index, leaf in enumerate(leaves[start:], start)
    ]


def make(order: PrintOrder, tell: Tell) -> None:
    with _telling_faults(order, tell):
        values = print_cards()[order.card].settled(order.values)
        project = order.project(values)
        made = _MAKERS[order.card](project, values, tell)
        leaves: list[MadePage] = []
        opened = {"print": made.to_print, **made.also}
        if kind_of(made.files[0]) == "html":
            opened["web"] = made.files[0]
        files = {key: named_after(project.stem, one) for key, one in opened.items() if one}
        files["save"] = as_one_download(project.stem, made.files)
        summary = {
            "headline": made.headline,
            "advice": made.advice,
            "piles": [one._asdict() | {"leaves": _added(one.leaves, leaves)} for one in made.piles],
            "sheets": made.sheets if made.to_print else 0,
            "saves": {"kind": kind_of(made.files[0]), "count": len(made.files)},
            "also": list(made.also),
            "warnings": _listed(made.warnings, order),
            "findings": [finding._asdict() for finding in made.findings],
            "credits": made.credits,
        }
        tell({"made": summary, "leaves": leaves, "files": files})
