"""All that the page pane shows, but for the pictures themselves."""

from typing import Any

from printkit.model.dungeon import Paper
from printkit.page.marks import MM
from printkit.readers.measures import PAPERS, parse_paper
from printkit.studio.longform.parts import Steps
from printkit.studio.paging.finding import PageInView, nearest_to, page_of
from printkit.studio.paging.proofs import Proofs

_PAPER_NAMES = {
    tuple(sorted(parse_paper(name))): name.replace("-", " ").capitalize() for name in PAPERS
}


def _paper_name(paper: Paper) -> str:
    measured = f"{paper.width / MM:.0f} × {paper.height / MM:.0f} mm"
    return _PAPER_NAMES.get(tuple(sorted(paper)), measured)


def view_of(
    proofs: Proofs, now: PageInView, following: Steps | None, players: bool
) -> dict[str, Any] | None:
    """None if there is no page at all. The players are told of no part of the dungeon."""
    found = None if players or following is None else page_of(proofs, following, now)
    opening = nearest_to(proofs, found or now, players)
    if opening is None or (proof := proofs.proof(*opening)) is None:
        return None
    leaves = proofs.leaves(opening.sheet)
    return {
        "sheet": opening.sheet,
        "number": opening.number,
        "sheets": list(proofs.titles(players).items()),
        "pages": [
            {"title": one.title, "size": one.sheet.paper, "paper": _paper_name(one.sheet.paper)}
            for one in leaves
        ],
        "subject": None if players else leaves[opening.number].subject,
        "spots": [
            {"path": one.path, "box": one.box, "isLink": one.is_link}
            for one in ([] if players else proof.spots)
        ],
    }
