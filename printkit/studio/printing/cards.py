"""The things that can be made and their options, as cards.yaml describes them."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from pydantic import BaseModel

from printkit.problems import Misuse
from printkit.readers.dungeon import DungeonForm
from printkit.studio.form_words import words_for

Values = Mapping[str, str]
"""By their options' keys. Ticks are one to a line."""


class Pick(NamedTuple):
    """One of an option's choices."""

    value: str
    label: str
    heading: str = ""
    note: str = ""


class PrintOption(BaseModel, extra="forbid"):
    label: str
    kind: Literal["segments", "list", "ticks", "count", "text"] = "segments"
    note: str = ""
    flags: list[str] = []
    own: str = ""
    choices: dict[str, str] = {}
    like: str = ""
    other: str = ""
    example: str = ""
    usual: str = ""
    counts: str = ""
    least: int = 0
    most: int = 0
    step: int = 1
    when: dict[str, list[str]] = {}
    folded: bool = False

    def model_post_init(self, _context: object) -> None:
        if self.like:
            self.choices = self.choices | words_for(DungeonForm, self.like)["choices"]

    def applies(self, values: Values) -> bool:
        return all(
            any(fnmatchcase(values.get(key, ""), pattern) for pattern in patterns)
            for key, patterns in self.when.items()
        )

    def checked(self, typed: str | None) -> str:
        """Only what is listed gets through, since a command would take some of these as paths."""
        if self.kind == "count":
            return self._count(typed or self.usual or str(self.least))
        if self.own or self.kind == "text":
            return (typed or "").strip() or self.usual
        if typed is not None and typed not in self.choices:
            raise Misuse("that is not one of the choices", *self.flags[:1])
        return next(iter(self.choices)) if typed is None else typed

    def _count(self, typed: str) -> str:
        if not (typed.isdecimal() and self.least <= int(typed) <= self.most):
            raise Misuse(f"give a number from {self.least} to {self.most}", *self.flags[:1])
        return typed


class PrintCard(BaseModel, extra="forbid"):
    title: str
    blurb: str
    command: str
    lacking: str = ""
    """What to add, when a dungeon has nothing for it."""
    added_at: list[str] = []
    more: str = ""
    """Names the options that are folded away."""
    options: dict[str, PrintOption]

    def settled(self, typed: Values) -> Values:
        """Every option's value. One that does not apply is empty, whatever was left in it."""
        values: dict[str, str] = {}
        for key, option in self.options.items():
            values[key] = option.checked(typed.get(key)) if option.applies(values) else ""
        return values


class _Described(BaseModel):
    cards: dict[str, PrintCard]
    advice: dict[str, str]


@cache
def _described() -> _Described:
    text = Path(__file__).with_suffix(".yaml").read_text("utf-8")
    return _Described.model_validate(yaml.safe_load(text))


def print_cards() -> dict[str, PrintCard]:
    return _described().cards


def without_flags(message: str) -> str:
    for in_a_command, in_the_dialog in _described().advice.items():
        message = message.replace(in_a_command, in_the_dialog)
    return message
