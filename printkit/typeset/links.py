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
        said = [look.say.text(key, page=page) for key in ("links.page", "links.page_within")]
        usual, within = (_BEFORE_A_NUMBER.sub(NO_BREAK, words) for words in said)
        if plain(run).endswith((usual, within)):
            continue
        following = runs[index + 1] if index + 1 < len(runs) else ("", ())
        ending = None if following[0] else _REST_OF_A_WORD.match(plain(following[1]))
        if ending:
            runs[index + 1] = "", sliced(following[1], ending.end())
        words = ending[0] + within if ending else usual
        spans.append(Span(words, italic=run[-1].italic, struck=run[-1].struck, link=link))
    return tuple(spans)
