"""The kinds of single value that a file can hold."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated

from printkit.dice.notation import Dice, parse_dice
from printkit.problems import Mistake, Place, quoted, suggest
from printkit.readers.form import NO, YES, Reading, described, reads, squashed
from printkit.source.nodes import Items, Node, Pairs, Scalar
from printkit.text.markdown import inline
from printkit.text.spans import Rich

FORMAT = 1
_MOST = 1_000_000_000


def word(node: Node) -> str:
    if not isinstance(node, Scalar):
        hint = "write one value on one line, in double quotes if it has a colon or brackets"
        raise Mistake(f"{described(node)} cannot stand here", hint, node.place)
    return " ".join(unicodedata.normalize("NFC", node.text).split())


def typed(node: Node, reading: Reading) -> str:
    """Text to be printed, as it was typed. `- Clue: spoor` is text, though YAML sees a key."""
    if isinstance(node, Pairs) and len(node.pairs) == 1 and not node.braces:
        key, value = node.pairs[0]
        if isinstance(value, Scalar):
            return f"{typed(key, reading)}: {typed(value, reading)}".strip()
    word(node)
    assert isinstance(node, Scalar)
    if node.comment:
        numbered = re.match(r"# ?\d", node.comment) or not node.text
        report = reading.problems.error if numbered else reading.problems.warn
        report(
            node.place,
            f"YAML takes {quoted(node.comment)} for a comment, so the text stops before it",
            "put the whole text in double quotes, or write '##' if it is a comment",
        )
    text = unicodedata.normalize("NFC", node.text).strip()
    reading.printed.append((text, node.place))
    return text


def rich(node: Node, reading: Reading) -> Rich:
    line = inline(typed(node, reading))
    reading.links += [(span.wanted, node.place) for span in line if span.wanted]
    return line


def flag(node: Node, _: Reading) -> bool:
    said = squashed(word(node))
    if said not in YES + NO:
        raise Mistake(f"{described(node)} is not yes or no", "write yes or no")
    return said in YES


def whole_number(node: Node, low: int = -_MOST, high: int = _MOST) -> int:
    text = word(node).replace("−", "-")
    if not re.fullmatch(r"[-+]?\d{1,18}(?:[.,]0{1,2})?", text):
        raise Mistake(f"{described(node)} is not a whole number", "write it in digits, like 3")
    number = int(re.split("[.,]", text)[0])
    if not low <= number <= high:
        hint = f"the limit is {high:,}" if number > high else f"the least is {low:,}"
        raise Mistake(f"{number} is too {'large' if number > high else 'small'} here", hint)
    return number


def whole(low: int = -_MOST, high: int = _MOST) -> Callable[[Node, Reading], int]:
    return lambda node, _: whole_number(node, low, high)


def choose(text: str, choices: Iterable[str], what: str, also: Mapping[str, str] = {}) -> str:
    known = {squashed(choice): choice for choice in choices}
    if chosen := known.get(squashed(text)) or also.get(squashed(text)):
        return chosen
    raise Mistake(f"{quoted(text)} is not {what}", suggest(text, known.values()))


def one_of(
    choices: Iterable[str], what: str, also: Mapping[str, str] = {}
) -> Callable[[Node, Reading], str]:
    def one(node: Node, _: Reading) -> str:
        return choose(word(node), choices, what, also)

    vars(one)["choices"] = tuple(choices)
    return one


def words_in(node: Node) -> list[Node]:
    """A list of short values, which may also be typed in a row: `3, 6, 9`."""
    if isinstance(node, Items):
        return list(node.items)
    return [Scalar(part, node.place) for part in re.split(r"[,;\s]+", word(node)) if part]


def dice(node: Node, _: Reading) -> Dice:
    return parse_dice(word(node))


Word = Annotated[str, reads(lambda node, _: word(node))]
Placed = Annotated[tuple[str, Place], reads(lambda node, _: (word(node), node.place))]
Typed = Annotated[str, reads(typed)]
RichText = Annotated[Rich, reads(rich)]
Flag = Annotated[bool, reads(flag)]
Whole = Annotated[int, reads(whole())]
Raw = Annotated[Node | None, reads(lambda node, _: node)]


def format_version(node: Node, _: Reading) -> int:
    version = whole_number(node, 1)
    if version > FORMAT:
        what = f"this file is in format {version}, and this printkit reads format {FORMAT}"
        raise Mistake(what, "install a newer printkit")
    return version
