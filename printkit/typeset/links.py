"""The page that a link leads to, where the reader must turn to it."""

import re
from itertools import groupby

from printkit.text.punctuation import NO_BREAK
from printkit.text.spans import Rich, Span, plain
from printkit.text.targets import is_target
from printkit.typeset.look import Look

_BEFORE_A_NUMBER = re.compile(r" (?=[^\W\d]?\d)")


def with_pages(look: Look, text: Rich) -> Rich:
    """With ", p. 7" after the last link to each place on another spread. Twice does no harm."""
    if not any(span.link for span in text):
        return text
    runs = [(link, tuple(run)) for link, run in groupby(text, lambda span: span.link)]
    last_runs = {link: index for index, (link, _) in enumerate(runs)}
    spans: list[Span] = []
    for index, (link, run) in enumerate(runs):
        spans += run
        page = look.references.page_to_turn_to(link) if is_target(link) else None
        if page is not None and index == last_runs[link]:
            words = _BEFORE_A_NUMBER.sub(NO_BREAK, look.say.text("links.page", page=page))
            if not plain(run).endswith(words):
                spans.append(Span(words, italic=run[-1].italic, link=link))
    return tuple(spans)
