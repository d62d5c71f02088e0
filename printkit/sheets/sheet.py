"""A block flowed onto pages, under a masthead and over its credits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printkit.model.dungeon import Paper
from printkit.page.geometry import Box
from printkit.page.marks import MM, Bookmark, Page, authors
from printkit.page.tags import ARTIFACT
from printkit.sheets import furniture
from printkit.sheets.furniture import Heading
from printkit.text.spans import plain
from printkit.theme.margins import Margins
from printkit.typeset.breaks import paginate
from printkit.typeset.dressing import dressed
from printkit.typeset.look import ROOMY, SMALL, SMALLEST, SNUG, TIGHT, Density, Look
from printkit.typeset.strips import (
    Area,
    Block,
    Strip,
    anchored,
    anchors_of,
    bookmarks_in,
    height_of,
    kept,
    spaced,
    stack,
    tagged,
)

_HALF_SIZE = 180 * MM  # paper narrower than this takes the smaller type
_CARD_SIZE = 130 * MM  # and narrower than this, a card's margin
_MARGIN, _NARROW_MARGIN, _CARD_MARGIN = 12.3 * MM, 12.05 * MM, 7 * MM


def text_area(
    paper: Paper, landscape: bool, narrow: bool = False, margins: Margins | None = None
) -> tuple[Paper, Box]:
    """`narrow` is the least margin, for pages where a millimetre can gain a row of squares."""
    if landscape:
        paper = Paper(max(paper), min(paper))
    margin = _NARROW_MARGIN if narrow else _MARGIN
    if min(paper) < _CARD_SIZE:
        margin, margins = _CARD_MARGIN, None
    return paper, (margins or Margins()).on(paper, margin).box(paper)


def densities_for(paper: Paper) -> Sequence[Density]:
    """From the handsomest to the tightest."""
    return [SMALL, SMALLEST] if min(paper) < _HALF_SIZE else [ROOMY, SNUG, TIGHT]


@dataclass(frozen=True)
class Sheet:
    """A sheet with its page breaks settled. Pages are drawn only when asked for."""

    look: Look
    words: Heading
    paper: Paper
    box: Box
    galleys: tuple[list[Strip], ...]
    footer: float
    bare: bool = False
    notes: bool = True
    """Whether spare room is ruled for notes."""
    credits_by_page: bool = False
    """Whether every strip of its block says whose rules it shows."""

    def __len__(self) -> int:
        return len(self.galleys)

    def __iter__(self) -> Iterator[Page]:
        return map(self.page, range(len(self)))

    @property
    def anchors(self) -> tuple[str, ...]:
        return anchors_of(strip for galley in self.galleys for strip in galley)

    def page_numbers(self) -> dict[str, int]:
        """As printed at its feet. A sheet of one page has none."""
        numbered = reversed(list(enumerate(self.galleys, 1))) if len(self) > 1 else ()
        return {target: number for number, galley in numbered for target in anchors_of(galley)}

    def anchored_at(self, target: str) -> "Sheet":
        first, *rest = self.galleys
        return replace(self, galleys=(anchored(target, first), *rest))

    @property
    def _depth(self) -> float:
        return self.box.height - self.footer - self.look.gap / 2

    @property
    def cramped(self) -> bool:
        """Whether its one page leaves the things that want more room with under half of it."""
        strips = self.galleys[0]
        wanted = sum(strip.stretch for strip in strips)
        return len(self) == 1 and self._depth - height_of(strips) < wanted / 2

    def _with_notes(self, strips: list[Strip]) -> list[Strip]:
        is_loose_and_bare = self.bare and not self.words.bound
        is_full = self.words.in_the_block or any(strip.fills for strip in strips)
        if not self.notes or is_loose_and_bare or is_full:
            return strips
        spare = self._depth - height_of(strips) - sum(strip.stretch for strip in strips)
        notes = furniture.notes(self.look, self.box.width)
        return strips + notes if spare >= height_of(notes) + self.look.gap else strips

    def _folio(self, index: int) -> str:
        return f"{index + 1} / {len(self)}" if len(self) > 1 and not self.words.bound else ""

    def _words_on(self, index: int) -> Heading:
        """Without the credits for what is not on that page."""
        if not self.credits_by_page:
            return self.words
        shown = {credit for strip in self.galleys[index] for credit in strip.credits or ()}
        credits = tuple(one for one in self.words.credits if one in shown)
        return replace(self.words, credits=credits)

    def page(self, index: int) -> Page:
        look, box = self.look, self.box
        strips = self._with_notes(self.galleys[index])
        marks = stack(strips, box._replace(height=self._depth))
        key = furniture.rulings_key(look, marks)
        credits = furniture.credit_lines(look, self._words_on(index), authors(marks), key)
        footer = furniture.footer(look, box.width, credits, self._folio(index))
        if index < len(self) - 1:  # credits are read once, where they interrupt nothing
            footer = tagged(ARTIFACT, footer)
        marks += stack(footer, Box(box.x, box.bottom - self.footer, box.width, self.footer))
        name = plain(self.words.name or self.words.title)
        opening = [Bookmark(name)] if index == 0 else []
        bookmarks = (*opening, *bookmarks_in(strips, self._depth, box.y))
        plain_credits = tuple(map(plain, credits))
        page = Page(*self.paper, tuple(marks), look.theme.inks, name, bookmarks, plain_credits)
        return page if self.words.bound else dressed(page, look)


class Frame(NamedTuple):
    """A zine's page, and the part of it that a sheet may use."""

    paper: Paper
    box: Box


def flow(
    look: Look, words: Heading, paper: Paper, box: Box, block: Block, bare: bool = False
) -> Sheet:
    footer = height_of(furniture.tallest_footer(look, box.width, words))
    running = furniture.running_head(look, box.width, words)
    first_depth = box.height - footer - look.gap / 2
    later_depth = first_depth
    if running:
        later_depth -= height_of(running) + look.gap
    masthead = kept(running if bare else furniture.masthead(look, box.width, words))
    body = block.strips(Area(box.width, later_depth))
    strips = masthead + spaced(body, look.gap * 0.75)
    opening, *rest = list(paginate(strips, first_depth, later_depth)) or [[]]
    galleys = (opening, *(running + spaced(galley, look.gap) for galley in rest))
    credits_by_page = all(strip.credits is not None for strip in body)
    return Sheet(look, words, paper, box, galleys, footer, bare, credits_by_page=credits_by_page)
