"""Saying which option is wrong."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from printkit.problems import Mistake, Misuse
from printkit.readers.values import choose


@contextmanager
def blaming(flag: str) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Misuse(str(mistake), flag) from None


def one_of(flag: str, value: str, choices: Sequence[str]) -> str:
    with blaming(flag):
        return choose(value, choices, "a choice here")
