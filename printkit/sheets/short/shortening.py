"""The one way that the short forms shorten text, as generously and evenly as their space allows.

A text is told whole if it fits, or else by its summary, or else by its opening sentences.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from printkit.sheets.short.run_in import run_in
from printkit.text.prose import Paragraph, Prose
from printkit.text.sentences import sentences
from printkit.text.spans import Rich, bold, joined, plain
from printkit.theme.wording import Wording

# In characters. Beyond the first two, a text can no longer claim its space before all else.
_LONG_SECRET, _LONG_OPENING = 320, 320
_FAIR_SHARE = 200
_LONGEST_LABEL = 4  # words


class Need(IntEnum):
    """How much of a text is told. Every text has each of these before any has the next."""

    NAME = 0
    SECRET = 1
    OPENING = 2
    FAIR = 3
    WHOLE = 4


class Telling(NamedTuple):
    words: Rich
    shortened: bool
    secret_cut: bool


class _Step(NamedTuple):
    need: Need
    length: int


class _Sentence(NamedTuple):
    can_wait: bool
    order: int
    words: Rich


def _trimmed(words: Rich) -> Rich:
    return (*words[:-1], words[-1]._replace(text=words[-1].text.rstrip())) if words else ()


def _promises_more(sentence: Rich) -> bool:
    """A label in bold, or words before a colon, never end what is told."""
    text = plain(sentence).rstrip()
    is_bold = all(span.bold or not span.text.strip(" .") for span in sentence)
    return text.endswith(":") or (is_bold and len(text.split()) <= _LONGEST_LABEL)


def _sentences(say: Wording, prose: Prose) -> list[_Sentence]:
    """As they are added. Boxed text sets the scene in a sentence, and the rest of it can wait."""
    found: list[_Sentence] = []
    lead: Rich = ()
    for passage in run_in(say, prose):
        opens = True
        for sentence in sentences(passage.text, say.language):
            lead += sentence
            if not _promises_more(sentence):
                found.append(_Sentence(passage.quoted and not opens, len(found), lead))
                lead, opens = (), False
    if lead:
        found.append(_Sentence(False, len(found), lead))
    return sorted(found)


def _in_order(chosen: Sequence[_Sentence]) -> Rich:
    ordered = sorted(chosen, key=lambda one: one.order)
    return _trimmed(tuple(span for one in ordered for span in one.words))


class Abridgement:
    """Every length at which one text can be told. Each step adds to it, the secret first.

    The words that are `always` told follow the text, however little there is of it.
    """

    def __init__(
        self, say: Wording, text: Prose, summary: Rich = (), secret: Prose = (), always: Rich = ()
    ) -> None:
        self._say, self._always = say, always
        self._secret = _sentences(say, secret)
        self._whole = _sentences(say, text)
        self._opening = _sentences(say, (Paragraph(summary),)) if summary else self._whole
        self._is_summarised = bool(summary and self._whole)
        self.has_secret = bool(self._secret)
        self.steps = list(self._steps())
        self.told = cache(self._told)

    def _steps(self) -> Iterator[_Step]:
        def lengths(some: list[_Sentence], start: int) -> list[int]:
            return list(accumulate((len(plain(one.words)) for one in some), initial=start))

        *_, secret = secret_lengths = lengths(self._secret, 0)
        for length in secret_lengths[1:]:
            yield _Step(Need.SECRET if length <= _LONG_SECRET else Need.WHOLE, length)
        for number, length in enumerate(lengths(self._opening, secret)[1:]):
            if number == 0 and secret <= _LONG_SECRET and length - secret <= _LONG_OPENING:
                yield _Step(Need.OPENING, length)
            else:
                yield _Step(Need.FAIR if length <= _FAIR_SHARE else Need.WHOLE, length)
        if self._is_summarised:
            longest = max(lengths(self._whole, secret)[-1], lengths(self._opening, secret)[-1])
            yield _Step(Need.FAIR if longest <= _FAIR_SHARE else Need.WHOLE, longest)

    def steps_for(self, need: Need) -> int:
        return sum(step.need <= need for step in self.steps)

    def _told(self, steps: int) -> Telling:
        say, is_whole = self._say, steps == len(self.steps)
        secret, secret_cut = _in_order(self._secret[:steps]), steps < len(self._secret)
        opening = self._opening[: max(0, steps - len(self._secret))]
        text = _in_order(self._whole or opening if is_whole else opening)
        if not is_whole and self._opening:
            text = joined([text, say("short.mark")], "\u00a0")
        if secret_cut:
            secret = joined([secret, say("short.secret_goes_on" if steps else "short.secret_left")])
        if secret and not _has_own_label(secret):
            secret = joined([bold(say("short.secret")), secret])
        return Telling(joined([text, self._always, secret]), not is_whole, secret_cut)


def _has_own_label(secret: Rich) -> bool:
    """Such as "**Trap:**", which says more than ours."""
    return secret[0].bold and secret[0].text.rstrip().endswith(":")


def told_to(texts: Sequence[Abridgement], need: Need) -> list[Telling]:
    return [text.told(text.steps_for(need)) for text in texts]


def shortened(texts: Sequence[Abridgement], fits: Callable[[list[Telling]], bool]) -> list[Telling]:
    """The most that `fits`. The next sentence always goes to the text that it leaves shortest."""

    def told(counts: Sequence[int]) -> list[Telling]:
        return [text.told(count) for text, count in zip(texts, counts, strict=True)]

    if fits(whole := told_to(texts, Need.WHOLE)):
        return whole
    queue = sorted((step, index) for index, text in enumerate(texts) for step in text.steps)

    def counts_after(taken: int) -> list[int]:
        counts = [0] * len(texts)
        for _, index in queue[:taken]:
            counts[index] += 1
        return counts

    lengths = range(1, len(queue))
    taken = bisect_left(lengths, True, key=lambda many: not fits(told(counts_after(many))))
    counts = counts_after(taken)
    # Others may still have room, if only at the ends of their last lines.
    full: set[int] = set()
    for _, index in queue[taken:]:
        if index not in full:
            counts[index] += 1
            if not fits(told(counts)):
                counts[index] -= 1
                full.add(index)
    return told(counts)
