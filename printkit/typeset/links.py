"""The page that a link leads to, where the reader must turn to it."""

import re
from itertools import groupby

from printkit.text.punctuation import NO_BREAK
from printkit.text.spans import Rich, Span, plain, sliced
from printkit.text.targets import is_target
from printkit.typeset.look import Look

_BEFORE_A_NUMBER = re.compile(r" (?=[^\W\d]?\d)")
_REST_OF_A_WORD = re.compile(r"['’-]?[a-zà-ÿ]+")  # as in room 7's door


def with_pages(look: Look, text: Rich) -> Rich:
    """With ", p. 7" after the last link to each place on another spread. Twice does no harm."""
    if not any(span.link for span in text):
        return text
    printed = (span for span in text if not span.markup)
    runs = [(link, tuple(run)) for link, run in groupby(printed, lambda span: span.link)]
    last_runs = {link: index for index, (link, _) in enumerate(runs)}
    spans: list[Span] = []
    for index, (link, run) in enumerate(runs):
        spans += run
        page = look.references.page_to_turn_to(link) if is_target(link) else None
        if page is None or index != last_runs[link]:
            continue
        next_link, following = runs[index + 1] if index + 1 < len(runs) else ("", ())
        ending = None if next_link else _REST_OF_A_WORD.match(plain(following))
        if plain(run).endswith((_page(look, page), _page(look, page, rest_of_word=""))):
            continue
        if ending:
            runs[index + 1] = "", sliced(following, ending.end())
        words = _page(look, page, ending[0] if ending else None)
        spans.append(Span(words, italic=run[-1].italic, struck=run[-1].struck, link=link))
    return tuple(spans)


def _page(look: Look, page: int, rest_of_word: str | None = None) -> str:
    key = "links.page" if rest_of_word is None else "links.page_within"
    return _BEFORE_A_NUMBER.sub(NO_BREAK, look.say.text(key, page=page, words=rest_of_word or ""))
