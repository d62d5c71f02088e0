"""YAML into nodes, built from the parser's events so that limits are met before they cost much."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from printkit.problems import Mistake, Place, Problems
from printkit.source.nodes import (
    DEEPEST,
    LONGEST_LIST,
    MOST_ROOMS,
    MOST_ROWS,
    MOST_VALUES,
    Extent,
    Items,
    Node,
    Pair,
    Pairs,
    Scalar,
    too_deep,
    too_many_values,
)
from printkit.source.tidying import Tidied
from printkit.source.yaml_errors import QUOTE_IT, explained
from printkit.source.yaml_folds import Around, doubtful_folds

_MEANT_AS_TEXT = re.compile(r"#(?:[^\s#]| \d+$| (?:AT|APP|[Aa]ttacks|[Aa]ppearing)\b)")
_CURLED = re.compile("[“„‘]([^“”„‘]*)[”“’]")
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_HARMLESS_TAGS = (":str", ":int", ":map", ":seq")
_LONGEST_COMMENT = 200
_MOST_CHILDREN = 2 * LONGEST_LIST  # a group's keys and values both count
_EVENTS_BEFORE_COUNTING = 3 * LONGEST_LIST  # by then, one overlong list has been refused
_MOST_EVENTS = MOST_VALUES * 1.02  # the end of a list is an event, but no value
# Counting these would take LibYAML very long, and they are soon refused for their depth.
_UNCLOSED_BRACKETS = re.compile(r"(?:[\[{][^\]}]{0,20}){200}")


class _Anchored(NamedTuple):
    """A node under its `&name`, with what each use of it adds to the file."""

    node: Node
    values: int
    levels: int


def yaml_nodes(tidy: Tidied, file: str, problems: Problems) -> Node:
    lines = _LINE_END.split(tidy.text)
    if found := _FORBIDDEN.search(tidy.text):
        before = _LINE_END.split(tidy.text[: found.start()])
        raise Mistake(
            f"there is an invisible control character here (U+{ord(found[0]):04X})",
            "delete it; if this is not a text file, save the dungeon as plain text",
            Place(file, len(before), len(before[-1]) + 1),
        )
    try:
        return _Builder(tidy, lines, file, problems).document()
    except yaml.MarkedYAMLError as error:
        raise explained(error, lines, file) from error


def _events(text: str, file: str) -> Iterator[Any]:
    for count, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):
        if count == _EVENTS_BEFORE_COUNTING:
            _refuse_vast(text, file)
        yield event


def _refuse_vast(text: str, file: str) -> None:
    """LibYAML counts a file's events far faster than we can build its nodes."""
    if len(text) > MOST_VALUES and not _UNCLOSED_BRACKETS.search(text):
        counter: Any = yaml.CSafeLoader(text)
        if counter.raw_parse() > _MOST_EVENTS:
            raise too_many_values(Place(file, 1, 1))


class _Builder:
    def __init__(self, tidy: Tidied, lines: list[str], file: str, problems: Problems) -> None:
        self._tidy, self._lines, self._file, self._problems = tidy, lines, file, problems
        self._events = _events(tidy.text, file)
        # LibYAML ends a file that has no last line break on one more line, of its own making.
        breaks = (found.end() for found in _LINE_END.finditer(tidy.text))
        self._line_starts = [0, *breaks, len(tidy.text)]
        self._reached: Any = None  # the end of the last value or closing bracket
        self._anchors: dict[str, _Anchored] = {}
        self._unused: dict[str, Place] = {}
        self._values = 0
        self._told_of_curls = False
        self._deepest = 0
        self._key = ""  # that of the value being read
        self._list_start: Any = None  # the first dash of the nearest list around it

    def document(self) -> Node:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 1)
                if not isinstance(node, Scalar) or node.text:
                    documents.append(node)
                if len(documents) > 1:
                    hint = "a file holds one dungeon; remove the '---' line"
                    raise Mistake("a second document starts here", hint, self._place(event))
        for name, place in self._unused.items():
            what = f"YAML takes '&{name}' for a label, so it is not printed"
            self._problems.warn(place, what, f"if it is text, {QUOTE_IT}")
        return documents[0] if documents else Scalar("", Place(self._file, 1, 1))

    def _place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self._file, mark.line + 1, mark.column + 1, self._key)

    def _offset(self, mark: Any) -> int:
        return self._tidy.original_offset(self._line_starts[mark.line] + mark.column)

    def _extent(self, first_event: Any) -> Extent:
        return Extent(self._offset(first_event.start_mark), self._offset(self._reached))

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST:
            raise too_deep(place)
        if self._values > MOST_VALUES:
            hint = "the limit is a million, counting each use of an alias"
            raise Mistake("the file holds too many values", hint, place)

    def _node(self, event: Any, depth: int) -> Node:
        place, self._reached = self._place(event), event.end_mark
        if isinstance(event, yaml.AliasEvent):
            return replace(self._alias(str(event.anchor), depth, place), extent=self._extent(event))
        if event.tag and not event.tag.endswith(_HARMLESS_TAGS):
            self._problems.error(place, "YAML takes text that starts with '!' for a tag", QUOTE_IT)
        values, deepest, self._deepest = self._values, self._deepest, 0
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, depth - 1, place)  # only lists and groups are levels
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            self._count(1, depth, place)
            node = self._list(event, place, depth)
        else:
            self._count(1, depth, place)
            node = self._group(event, place, depth)
        if event.anchor:
            anchored = _Anchored(node, self._values - values, self._deepest - depth)
            self._anchors[event.anchor] = anchored
            self._unused[event.anchor] = place
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, name: str, depth: int, place: Place) -> Node:
        if name not in self._anchors:
            raise Mistake("YAML takes text that starts with '*' for an alias", QUOTE_IT, place)
        node, values, levels = self._anchors[name]
        self._unused.pop(name, None)
        self._count(values, depth + levels, place)
        return node

    def _scalar(self, event: Any, place: Place) -> Scalar:
        extent = self._extent(event)
        if event.style:
            return Scalar(event.value, place, extent=extent, is_block=event.style in "|>")
        if curled := _CURLED.fullmatch(event.value):
            self._warn_of_curls(place)
            return Scalar(curled[1], place, extent=extent)
        text = "" if event.value in ("~", "null") else event.value
        goes_on = bool(text) and event.end_mark.line > event.start_mark.line
        is_wrapped = goes_on and not self._warn_of_folds(event)
        return Scalar(text, place, self._doubtful_comment(event), extent, is_wrapped=is_wrapped)

    def _warn_of_folds(self, event: Any) -> bool:
        start, end = event.start_mark, event.end_mark
        texts = self._lines[start.line : end.line + 1]
        dash = self._list_start
        around = Around(dash.column, dash.line == start.line) if dash else None
        folds = list(doubtful_folds(texts, start.column, around))
        for fold in folds:
            place = Place(self._file, start.line + fold.below + 1, fold.column + 1)
            self._problems.warn(place, fold.what, fold.hint)
        return bool(folds)

    def _warn_of_curls(self, place: Place) -> None:
        if not self._told_of_curls:
            what = "curly quotes around a whole value are taken for straight ones, and not printed"
            self._problems.warn(place, what, "to print them, put straight quotes around them")
        self._told_of_curls = True

    def _doubtful_comment(self, event: Any) -> str:
        """A comment after a value, if it looks like the rest of that value."""
        end = event.end_mark
        if end.line >= len(self._lines):
            return ""
        after = self._lines[end.line][end.column : end.column + _LONGEST_COMMENT].strip()
        in_mid_sentence = after.startswith("# ") and event.value.endswith(",")
        return after if in_mid_sentence or _MEANT_AS_TEXT.match(after) else ""

    def _list(self, event: Any, place: Place, depth: int) -> Items:
        outer_start = self._list_start
        if not event.flow_style:
            self._list_start = event.start_mark
        items = tuple(self._children(depth))
        self._list_start = outer_start
        return Items(items, place, self._extent(event))

    def _children(self, depth: int, in_pairs: bool = False) -> list[Node]:
        children: list[Node] = []
        outer_key = self._key
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if in_pairs:
                self._key = _key_awaiting_value(children) or outer_key
            children.append(self._node(event, depth + 1))
            if len(children) > _MOST_CHILDREN:
                hint = (
                    f"the limit is {MOST_ROWS:,} rows in a table, {MOST_ROOMS:,} rooms, "
                    "and a million values"
                )
                raise Mistake("this list is far too long", hint, children[0].place)
        self._key = outer_key
        # An indented list's end is empty, and comes only after any comments below it.
        start: Any = event.start_mark
        end: Any = event.end_mark
        if end.index > start.index:
            self._reached = end
        return children

    def _group(self, event: Any, place: Place, depth: int) -> Pairs:
        children = self._children(depth, in_pairs=True)
        pairs: list[Pair] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if isinstance(key, Scalar):
                pairs.append((key, value))
            else:
                self._problems.error(key.place, "brackets here start a list or a group", QUOTE_IT)
        braces, extent = bool(event.flow_style), self._extent(event)
        if any(key.text == "<<" for key, _ in pairs):
            return Pairs(_merged(pairs), place, braces, extent, unmerged=tuple(pairs))
        return Pairs(tuple(pairs), place, braces, extent)


def _key_awaiting_value(keys_and_values: list[Node]) -> str:
    last = keys_and_values[-1] if len(keys_and_values) % 2 == 1 else None
    return last.text if isinstance(last, Scalar) else ""


def _merged(typed: list[Pair]) -> tuple[Pair, ...]:
    """A group's own pairs, and then those that `<<` brings for keys that it lacks."""
    pairs = [(key, value) for key, value in typed if key.text != "<<"]
    taken = {key.text for key, _ in pairs}
    for key, value in _brought_in(typed):
        if key.text not in taken:
            taken.add(key.text)
            pairs.append((key, value))
    return tuple(pairs)


def _brought_in(typed: list[Pair]) -> Iterator[Pair]:
    for key, value in typed:
        if key.text == "<<":
            groups = value.items if isinstance(value, Items) else [value]
            for group in groups:
                if not isinstance(group, Pairs):
                    raise Mistake("'<<' merges only groups of keys", "remove it", key.place)
                yield from group.pairs
