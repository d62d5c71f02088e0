"""Cutting text where its sentences end."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from printkit.text.spans import Rich, plain, sliced

_OPENERS, _CLOSERS = "([（", ")]）"
_ORDINAL = re.compile(r"(?<![\w.,])\d{1,2}\. *$")
_WITH_ORDINAL_STOPS = frozenset(
    ["cs", "da", "de", "et", "fi", "hr", "hu", "is", "lv", "nb", "no", "pl", "sk", "sl", "sr", "tr"]
)


def sentences(text: Rich, language: str) -> list[Rich]:
    """Each has its emphasis, its links and the space after it, so together they are the text."""
    ends = sorted({0, *_ends(text, language), len(plain(text))})
    return [sliced(text, start, end) for start, end in pairwise(ends)]


def _ends(text: Rich, language: str) -> Iterator[int]:
    """ICU knows each language's marks and abbreviations, but takes "Go!" he said for two."""
    from icu4py.breakers import SentenceBreaker

    typed, tongue = plain(text).replace("\n", " "), re.split("[-_]", language)[0]
    span_ends = accumulate(len(span.text) for span in text)
    links = [(end - len(s.text), end) for s, end in zip(text, span_ends, strict=True) if s.link]
    start = 0
    for end in accumulate(map(len, SentenceBreaker(typed, f"{tongue}@ss=standard"))):
        sentence = typed[start:end]
        goes_on = (
            typed[end : end + 1].islower()
            or sum(map(sentence.count, _OPENERS)) > sum(map(sentence.count, _CLOSERS))
            or (tongue in _WITH_ORDINAL_STOPS and _ORDINAL.search(sentence))
            or any(first < end < last for first, last in links)
        )
        if not goes_on:
            start = end
            yield end
