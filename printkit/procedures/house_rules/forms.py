"""A house rule as it is typed, before its names are looked up."""

import re
from typing import Annotated, ClassVar

from printkit.dice.notation import Dice, parse_dice
from printkit.dice.ranges import Range, is_range, parse_range
from printkit.problems import Mistake, quoted
from printkit.readers.chains import Chain
from printkit.readers.files import IconName, Markdown
from printkit.readers.form import COMMA_HINT, Form, Many, Reading, described, reads
from printkit.readers.form_files import Version
from printkit.readers.values import (
    Flag,
    Placed,
    RichText,
    Word,
    one_of,
    whole,
    whole_number,
    word,
    words_in,
)
from printkit.source.nodes import Items, Node, Pairs, Scalar, is_empty, pairs_of

LONGEST_TRACK = 200
LARGEST_CLOCK = 24
LARGEST_POOL = 30
LARGEST_DIE = 100
MOST_OUTCOMES = 100
LARGEST_MODIFIER = 20
TRACKER_KINDS = ("track", "clock", "pool", "chain")
_LONGEST_NAME = 4  # words; with more, the colon is part of a sentence


class OutcomeForm(Form):
    noun = "an outcome"

    name: RichText = ()
    text: RichText = ()
    icon: IconName = None
    then: Many[Placed] = ()

    @classmethod
    def long_form(cls, node: Node) -> Node:
        """`text`, or `Name: text` with or without quotes."""
        if isinstance(node, Pairs) and len(node.pairs) == 1:
            ((key, value),) = node.pairs
            is_shorthand = isinstance(value, Scalar) and not (
                node.braces or cls.field_for(key.text)
            )
            return pairs_of(node.place, name=key, text=value) if is_shorthand else node
        if not isinstance(node, Scalar):
            return node
        before, colon, after = f"{node.text} ".partition(": ")
        if colon and len(before.split()) <= _LONGEST_NAME and "*" not in before:
            text = Scalar(after.removesuffix(" "), node.place, node.comment)
            return pairs_of(node.place, name=before, text=text)
        if word(node).casefold() == "encounter":
            return pairs_of(node.place, name=node)
        return pairs_of(node.place, text=node)


KeyedOutcome = tuple[Scalar, OutcomeForm]


def _keyed_outcomes(node: Node, reading: Reading) -> tuple[KeyedOutcome, ...]:
    """`KEY: outcome` for each, with or without a dash before it."""
    groups = node.items if isinstance(node, Items) else (node,)
    outcomes = []
    for group in groups:
        if not isinstance(group, Pairs):
            hint = "write each like '1-2: What happens', or '4: What happens' for a mark"
            raise Mistake(f"{described(group)} does not say when it happens", hint, group.place)
        for key, value in group.pairs:
            with reading.at(value.place):
                if group.braces and is_empty(value) and not key.text[-1:].isdigit():
                    raise Mistake(f"{quoted(key.text)} has no outcome", COMMA_HINT, key.place)
                outcomes.append((key, OutcomeForm.read(value, reading)))
    if len(outcomes) > MOST_OUTCOMES:
        raise Mistake(f"there are {len(outcomes):,} outcomes here", f"the limit is {MOST_OUTCOMES}")
    return tuple(outcomes)


def _pool(node: Node, _: Reading) -> Dice:
    text = word(node)
    dice = parse_dice(f"{text}d6" if text.isdigit() else text)
    if dice.bonus or dice.keep or dice.digits or not 2 <= dice.sides <= LARGEST_DIE:
        raise Mistake(f"{quoted(text)} is not a pool", f"write it like 6d6, up to d{LARGEST_DIE}")
    if dice.count > LARGEST_POOL:
        raise Mistake(f"this pool has {dice.count} dice", f"the limit is {LARGEST_POOL}")
    return dice


def _reading_of_pool(node: Node, _: Reading) -> str | Range:
    text = word(node).lower()
    verb, _space, faces = text.partition(" ")
    faces = re.sub(r"(?<=\d)s$", "", faces)  # "count 1s"
    if verb == "count" and is_range(faces):
        return parse_range(faces)
    if text in ("total", "sum", "highest", "lowest"):
        return "total" if text == "sum" else text
    hint = "write total, highest, lowest, or the faces to count, like 'count 1' or 'count 1-3'"
    raise Mistake(f"{quoted(text)} is not a way to read a pool", hint)


def _modifiers(node: Node, _: Reading) -> tuple[int, ...]:
    most = LARGEST_MODIFIER
    return tuple(sorted({whole_number(one, -most, most) for one in words_in(node)}))


Outcomes = Annotated[tuple[KeyedOutcome, ...], reads(_keyed_outcomes)]


class TrackerForm(Form):
    noun = "a tracker"
    needs = ("name",)

    name: RichText = ()
    track: Annotated[int, reads(whole(1, LONGEST_TRACK))] = 0
    clock: Annotated[int, reads(whole(2, LARGEST_CLOCK))] = 0
    pool: Annotated[Dice | None, reads(_pool)] = None
    chain: Chain = ()
    row: Annotated[int | None, reads(whole(1, LONGEST_TRACK))] = None
    start: Word = ""
    counts: Annotated[str, reads(one_of(("up", "down"), "a way to count"))] = "up"
    marks: Outcomes = ()
    text: RichText = ()


class MoveForm(Form):
    noun = "a move"
    needs = ("name",)
    spellings: ClassVar = {"explode": "explodes", "everyturn": "each_turn"}

    name: RichText = ()
    when: RichText = ()
    each_turn: Flag = False
    roll: Word = ""
    explodes: Flag = False
    read_: Annotated[str | Range, reads(_reading_of_pool)] = "total"
    at_least: Annotated[int, reads(whole(0, LARGEST_POOL))] = 0
    modifiers: Annotated[tuple[int, ...], reads(_modifiers)] = ()
    results: Outcomes = ()
    then: Many[Placed] = ()


class ProcedureForm(Form):
    noun = "a procedure"
    spellings: ClassVar = {"name": "title"}

    title: RichText = ()
    printkit: Version = 1
    based_on: Word = ""
    intro: Markdown = ()
    credit: RichText = ()
    players: Flag = False
    trackers: Many[TrackerForm] = ()
    moves: Many[MoveForm] = ()
