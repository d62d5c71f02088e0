"""Results in the GM's own words: `text`, or `Name: text`, singly or by roll."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from printkit.dice.ranges import Range, is_range, parse_range
from printkit.model.effects import Effect
from printkit.problems import Mistake, quoted
from printkit.readers.form import COMMA_HINT, Form, Reading, described
from printkit.readers.values import RichText, typed
from printkit.source.nodes import Node, Pairs, is_empty
from printkit.text.markdown import inline
from printkit.text.spans import plain

T = TypeVar("T")
_LONGEST_NAME = 4  # words; with more, the colon is part of a sentence


class EffectForm(Form):
    noun = "an effect"
    needs = ("text",)

    name: RichText = ()
    text: RichText = ()


def effect(node: Node, reading: Reading) -> Effect:
    if isinstance(node, Pairs):
        if len(node.pairs) != 1 or EffectForm.field_for(node.pairs[0][0].text):
            if node.braces and len(node.pairs) > 1 and is_empty(node.pairs[-1][1]):
                raise Mistake("this effect is cut in two", COMMA_HINT, node.pairs[-1][0].place)
            form = EffectForm.read(node, reading)
            return Effect(form.text, form.name)
        name, text = (inline(typed(part, reading)) for part in node.pairs[0])
        return Effect(text, name)
    name_typed, text_typed = name_and_text(typed(node, reading))
    return Effect(inline(text_typed), inline(name_typed))


def name_and_text(whole: str) -> tuple[str, str]:
    before, colon, after = whole.partition(": ")
    if colon and len(before.split()) <= _LONGEST_NAME and "*" not in plain(inline(before)):
        return before, after
    return "", whole


def by_roll(
    node: Node, reading: Reading, results: Sequence[Range], parse: Callable[[Node, Reading], T]
) -> dict[int, T]:
    """New wording for some of a procedure's results, keyed by each result's lowest roll."""
    known = ", ".join(map(str, results)) if len(results) < 9 else f"{results[0]} to {results[-1]}"
    hint = f"use {known.replace('–', '-')}"
    if not isinstance(node, Pairs):
        raise Mistake(f"{described(node)} has no rolls", f"write 'ROLL: text' for each; {hint}")
    worded: dict[int, T] = {}
    for key, value in node.pairs:
        with reading.at(key.place):
            if not is_range(key.text):
                stray = node.braces and is_empty(value)
                raise Mistake(f"{quoted(key.text)} is not a roll", COMMA_HINT if stray else hint)
            rolls = parse_range(key.text)
            taken = [result for result in results if result.low in rolls]
            ends = (None, rolls.low, *(result.high for result in taken[-1:]))
            if not taken or taken[0].low != rolls.low or rolls.high not in ends:
                raise Mistake(f"no result is rolled on exactly {key.text}", hint)
            for result in taken:
                if result.low in worded:
                    raise Mistake(f"roll {result.low} is given twice", "keep one of them")
                if not is_empty(value):
                    worded[result.low] = parse(value, reading)
    return worded
