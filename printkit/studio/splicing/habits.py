"""How a person would type something new."""

import json
import re

from printkit.readers.form import squashed
from printkit.source.nodes import Items, Node, Pairs, Scalar
from printkit.source.yaml_writing import bare, inline, listing, written
from printkit.studio.splicing.slots import entries

STEP = "  "
LONG_TEXT = 60
_LONGEST_LINE = 80
_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_LISTS_OF_LINES = {
    *("rooms", "rows", "scatter", "tables", "levels", "procedures", "specials"),
    *("monsters", "encounters", "party", "handouts"),
}
_GROUPS_ON_A_LINE = {"scatter", "doors", "exits", "party"}


def as_value(text: str, in_brackets: bool) -> str:
    if in_brackets:
        return inline(bare(text))
    return written(listing([bare(text)])).removeprefix("- ").removesuffix("\n")


def as_json(text: str, is_key: bool = False) -> str:
    if _NUMBER.fullmatch(text) and not is_key:
        return text
    return json.dumps(text, ensure_ascii=not text.replace("\n", "").isprintable())


def suits_a_block(text: str) -> bool:
    """Under a `|` there are no escapes, and the first line sets the indent."""
    return text.replace("\n", "").isprintable() and not text[:1].isspace()


def suits_one_line(node: Node, under: str) -> bool:
    """`under` is the key of the list or group, or of the list that it is an item of."""
    values = [value for _, value in entries(node)]
    inner = [
        one for value in values for one in (value.items if isinstance(value, Items) else [value])
    ]
    texts = [one.text for one in inner if isinstance(one, Scalar)]
    length = sum(len(text) + len(", ") for text in texts)
    if len(texts) < len(inner) or length > _LONGEST_LINE or any("\n" in text for text in texts):
        return False
    if isinstance(node, Pairs):
        return squashed(under) in _GROUPS_ON_A_LINE
    return values == inner and squashed(under) not in _LISTS_OF_LINES
