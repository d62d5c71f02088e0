"""The short phrases of a house rule: a roll, an effect, and a place on a tracker."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.dice.notation import DICE, Dice, parse_dice
from printkit.problems import Mistake, Place, quoted, suggest
from printkit.procedures.house_rules.settings import (
    Consequence,
    Jump,
    Milestone,
    MoveCall,
    Outcome,
    Roll,
    Shift,
    Tracker,
)
from printkit.readers.form import squashed
from printkit.text.spans import plain

MOST_TOTALS = 1000
_SIGNS = str.maketrans("−–", "--")
_SHIFT = re.compile(rf"(?i)(.+?) ?([-+]) ?((?:the )?roll|\d{{1,4}}|{DICE})")
_STEP = re.compile(r"(?i)(.+) (up|down|reset)")
_JUMP = re.compile(r"(?i)(.+) to (\S+)")
_CALL = re.compile(r"(?i)do (.+)")
_TERM = re.compile(r"([-+]?)([^-+]+)")
_ROLLED_DICE = re.compile(rf"(?i)({DICE})(!?)")
_MARK = re.compile(r"(?i)(every|exactly)? ?(\S+)")
_EFFECT_HINT = (
    "write NAME +2, NAME -1d4, NAME - roll, NAME up, NAME down, NAME to 3, NAME reset or do MOVE"
)


def _dice(text: str) -> Dice:
    dice = parse_dice(text)
    if dice.count * dice.sides > MOST_TOTALS:
        raise Mistake(f"{quoted(text)} is too large a roll", f"its dice may add to {MOST_TOTALS:,}")
    return dice


def _index(name: str, names: Sequence[str], kind: str) -> int:
    known = [squashed(one) for one in names]
    for wanted in (squashed(name), squashed(re.sub(r"(?i)^the ", "", name))):
        if wanted and wanted in known:
            return known.index(wanted)
    as_typed = {one.lower(): one for one in names if one}
    hint = suggest(name, as_typed) if as_typed else f"add it under '{kind}s'"
    for lowered, original in as_typed.items():
        hint = re.sub(
            rf"(?<=['\s]){re.escape(lowered)}(?=[',]|$)", original.replace("\\", ""), hint
        )
    raise Mistake(f"there is no {kind} {quoted(name)}", hint)


def position_on(tracker: Tracker, text: str) -> int:
    name = quoted(plain(tracker.name))
    if tracker.kind == "chain":
        sides = re.fullmatch(r"(?i)1?[dkwк]?(\d{1,4})", text)
        if sides and int(sides[1]) in tracker.dice:
            return tracker.dice.index(int(sides[1]))
        hint = f"use one of {', '.join(f'd{one}' for one in tracker.dice)}"
        raise Mistake(f"{quoted(text)} is not a die of the chain {name}", hint)
    number = text.lower().removesuffix(f"d{tracker.dice[0]}") if tracker.kind == "pool" else text
    if not re.fullmatch(r"\d{1,9}", number) or int(number) > tracker.top:
        raise Mistake(f"{quoted(text)} is not a place on {name}", f"use 0 to {tracker.top}")
    return int(number)


def milestone(tracker: Tracker, text: str, outcome: Outcome) -> Milestone:
    if squashed(text) in ("pasttheend", "pastend"):
        return Milestone("past", tracker.end, outcome)
    parts = _MARK.fullmatch(text)
    if not parts:
        hint = "write a place like 4, 'every 6', 'exactly 3' or 'past the end'"
        raise Mistake(f"{quoted(text)} is not a place for a mark", hint)
    when = (parts[1] or "").lower()
    if when == "every" and (tracker.kind == "chain" or parts[2].strip("0") == ""):
        raise Mistake(f"{quoted(text)} marks nothing here", "name each place, or use 'every 2'")
    position = position_on(tracker, parts[2])
    if when == "every":
        return Milestone("every", position, outcome)
    return Milestone("exactly" if when else "reached", position, outcome)


class Grammar:
    """Knows the rule's trackers and moves by name."""

    def __init__(self, trackers: Sequence[Tracker], move_names: Sequence[str]) -> None:
        self._trackers, self._move_names = trackers, move_names
        self._tracker_names = [plain(tracker.name) for tracker in trackers]

    def _tracker(self, name: str) -> int:
        return _index(name.strip(), self._tracker_names, "tracker")

    def _is_tracker(self, name: str) -> bool:
        return bool(squashed(name)) and squashed(name) in map(squashed, self._tracker_names)

    def consequence(self, text: str, place: Place, after_a_roll: bool) -> Consequence:
        text = text.translate(_SIGNS).removesuffix(".")
        found = _SHIFT.fullmatch(text) or _STEP.fullmatch(text) or _JUMP.fullmatch(text)
        # A move may be called "Go down", and a tracker "Do or die".
        if (call := _CALL.fullmatch(text)) and not (found and self._is_tracker(found[1])):
            return MoveCall(_index(call[1], self._move_names, "move"), place)
        if not found:
            raise Mistake(f"{quoted(text)} is not an effect", _EFFECT_HINT)
        index = self._tracker(found[1])
        if found.re is _JUMP:
            return Jump(index, position_on(self._trackers[index], found[2]))
        if found.re is _SHIFT:
            return _shift(index, found[2], found[3].lower(), place, after_a_roll)
        if found[2].lower() == "reset":
            return Jump(index, self._trackers[index].start)
        return Shift(index, 1 if found[2].lower() == "up" else -1, 1, place)

    def _terms(self, text: str) -> Iterator[tuple[int, str]]:
        """Each with its sign. A hyphen inside a tracker's name is no minus."""
        pieces = _TERM.findall(text)
        while pieces:
            runs = (
                "".join(sign + words for sign, words in pieces[:count]).lstrip("+-")
                for count in range(1, len(pieces) + 1)
            )
            named = [(count, run) for count, run in enumerate(runs, 1) if self._is_tracker(run)]
            count, term = named[-1] if named else (1, pieces[0][1])
            yield -1 if pieces[0][0] == "-" else 1, term.strip()
            pieces = pieces[count:]

    def roll(self, text: str) -> Roll:
        hint = "roll one kind of dice, a chain or a pool, and add only numbers and tracks to it"
        roll, sources = Roll(), 0
        for sign, term in self._terms(text.translate(_SIGNS)):
            if re.fullmatch(r"\d{1,4}", term):
                roll = replace(roll, bonus=roll.bonus + sign * int(term))
                continue
            if not self._is_tracker(term) and (dice := _ROLLED_DICE.fullmatch(term)):
                roll = replace(roll, dice=_dice(dice[1]), explodes=bool(dice[2]))
            elif self._trackers[index := self._tracker(term.rstrip("!"))].dice:
                roll = replace(roll, tracker=index, explodes=term.endswith("!"))
            else:
                roll = replace(roll, added=(*roll.added, (sign, index)))
                continue
            sources += 1
            if sign < 0 or sources > 1:
                raise Mistake(f"{quoted(term)} cannot be part of this roll", hint)
        if not sources:
            raise Mistake(f"{quoted(text)} rolls no dice", hint)
        return roll


def _shift(index: int, sign: str, amount: str, place: Place, after_a_roll: bool) -> Shift:
    step = 1 if sign == "+" else -1
    if amount.isdigit():
        return Shift(index, step, int(amount), place)
    if not amount.endswith("roll"):
        return Shift(index, step, _dice(amount), place)
    if not after_a_roll:
        hint = "it belongs in a move that has a 'roll'; or name the dice here, like +1d6"
        raise Mistake("nothing has been rolled here for 'roll' to stand for", hint)
    return Shift(index, step, "roll", place)
