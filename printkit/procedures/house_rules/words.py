"""A house rule's mechanics in words. They are generated, so that rule and odds cannot disagree."""

import re
from collections.abc import Sequence

from printkit.dice.notation import Dice
from printkit.dice.ranges import Range
from printkit.procedures.house_rules.settings import (
    Consequence,
    HouseRule,
    Jump,
    Milestone,
    Move,
    MoveCall,
    Outcome,
    Roll,
    Shift,
    Tracker,
)
from printkit.text.spans import Rich, bold, italic, joined, literal, plain
from printkit.theme.wording import Wording

_MOST_NAMED_MOVES = 3
_STOPS = ".!?…:;"


def sentence(text: Rich) -> Rich:
    """With a full stop, so that the next can follow it."""
    if not text or plain(text).rstrip("\"'”’)").endswith(tuple(_STOPS)):
        return text
    return (*text, text[-1]._replace(text="."))


def _capitalised(text: Rich) -> Rich:
    """Not a first word such as d6."""
    if not text or re.match(r"\w\d", text[0].text):
        return text
    first = text[0].text
    return (text[0]._replace(text=first[:1].upper() + first[1:]), *text[1:])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _manner(tracker: Tracker) -> str:
    """Which set of phrases suits it."""
    if tracker.dice:
        return tracker.kind
    return "marked" if tracker.direction > 0 else "countdown"


class RuleWords:
    def __init__(self, rule: HouseRule, say: Wording) -> None:
        self._rule, self._say = rule, say

    def position(self, tracker: Tracker, position: int) -> str:
        if tracker.kind == "chain":
            return self._say.die(tracker.dice[position])
        return str(position)

    def where(self, tracker: Tracker, milestone: Milestone) -> Rich:
        position = self.position(tracker, milestone.position)
        return self._say(f"house.mark.{milestone.when}", name=tracker.name, position=position)

    def how_to_keep(self, tracker: Tracker) -> Rich:
        way = "up" if tracker.direction > 0 else "down"
        key = "chain" if tracker.kind == "chain" else f"{tracker.kind}_{way}"
        start = str(tracker.start)
        if tracker.kind == "pool":
            start += self._say.die(tracker.dice[0])
        return self._say(f"house.keep.{key}", start=start)

    def _shift(self, shift: Shift, counted: bool) -> Rich:
        tracker, say = self._rule.trackers[shift.tracker], self._say
        key = f"house.{_manner(tracker)}.{'up' if shift.sign > 0 else 'down'}"
        if shift.amount == "roll":
            number = say("house.number_counted" if counted else "house.number_rolled")
            return say(f"{key}_by_roll", name=tracker.name, number=number)
        if isinstance(shift.amount, Dice):
            dice = shift.amount
            spelled = say.dice(dice) if dice.count > 1 else f"1{say.dice(dice)}"
            return say(key, name=tracker.name, amount=spelled)
        if shift.amount == 1 and tracker.dice:
            return say(f"{key}_one", name=tracker.name)
        return say(key, name=tracker.name, amount=shift.amount)

    def _jump(self, jump: Jump) -> Rich:
        tracker = self._rule.trackers[jump.tracker]
        manner = _manner(tracker)
        if jump.position == 0 and manner in ("marked", "pool"):
            return self._say(f"house.{manner}.clear", name=tracker.name)
        key = "house.back_to" if jump.position == tracker.start else "house.set_to"
        words = self._say(key, name=tracker.name, position=self.position(tracker, jump.position))
        if any(one.stands_on(jump.position) for one in tracker.milestones):
            return joined([words, self._say("house.no_mark")])
        return words

    def effects(self, then: Sequence[Consequence], roll: Roll | None = None) -> Rich:
        counted = roll is not None and isinstance(roll.read, Range)
        parts = []
        for one in then:
            if isinstance(one, MoveCall):
                parts.append(self._say("house.do", name=self._rule.moves[one.move].name))
            elif isinstance(one, Jump):
                parts.append(self._jump(one))
            else:
                parts.append(self._shift(one, counted))
        return bold(joined(parts))

    def outcome(self, outcome: Outcome, roll: Roll | None = None, between: str = " ") -> Rich:
        effects = self.effects(outcome.then, roll)
        return joined([sentence(outcome.text), effects], between) if effects else outcome.text

    def _dice_of(self, tracker: Tracker) -> Rich:
        """A chain called Sanity is rolled as "the Sanity die"."""
        words_for_die = plain(self._say("house.chain.words_for_die")).casefold().split()
        says_die = any(word in words_for_die for word in plain(tracker.name).casefold().split())
        if tracker.kind == "chain" and not says_die:
            return self._say("house.chain.die_of", name=tracker.name)
        return self._say(f"house.{tracker.kind}.dice", name=tracker.name)

    def _rolled(self, roll: Roll) -> Rich:
        say, trackers = self._say, self._rule.trackers
        if roll.tracker is None:
            assert roll.dice
            parts = [literal(say.dice(roll.dice))]
        else:
            parts = [self._dice_of(trackers[roll.tracker])]
        for sign, index in roll.added:
            parts += [literal("+" if sign > 0 else "−"), trackers[index].name]
        if roll.bonus:
            parts += [literal("+" if roll.bonus > 0 else "−"), literal(str(abs(roll.bonus)))]
        return joined(parts)

    def _roll(self, roll: Roll) -> Rich:
        say = self._say
        is_pool = roll.tracker is not None and self._rule.trackers[roll.tracker].kind == "pool"
        key = "house.roll_at_least" if roll.at_least else "house.roll"
        parts = [say(key, dice=self._rolled(roll), number=roll.at_least)]
        if roll.explodes:
            parts.append(say("house.explodes"))
        if isinstance(roll.read, Range):
            parts.append(say("house.read.count", faces=str(roll.read)))
        elif is_pool or roll.read != "total":
            parts.append(say(f"house.read.{roll.read}"))
        if roll.modifiers:
            parts.append(say("house.modifiers"))
        return joined(parts)

    def opening(self, move: Move) -> Rich:
        """When it is made and what is rolled; and what follows, unless results come between."""
        each_turn = self._say("house.each_turn") if move.each_turn else ()
        when = italic(joined([each_turn, sentence(_capitalised(move.when))]))
        roll = bold(self._roll(move.roll)) if move.roll else ()
        return joined([when, roll, () if move.results else self.effects(move.then, move.roll)])

    def closing(self, move: Move) -> Rich:
        if not (move.results and move.then):
            return ()
        return joined([italic(self._say("house.afterwards")), self.effects(move.then, move.roll)])

    def turn_in_brief(self) -> Rich:
        moves = [move for move in self._rule.moves if move.each_turn]
        if len(moves) == 1 and moves[0].roll:
            return self._say("house.turn_roll", dice=self._rolled(moves[0].roll))
        if 1 <= len(moves) <= _MOST_NAMED_MOVES:
            return self._say("house.turn_moves", names=joined([one.name for one in moves], ", "))
        return ()
