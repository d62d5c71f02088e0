"""Playing a house rule, with every way that the dice can fall followed at once."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.dice.pacing import TooLarge
from printkit.dice.spreads import Spread, certain
from printkit.problems import Place
from printkit.procedures.house_rules import rolls
from printkit.procedures.house_rules.settings import (
    Consequence,
    HouseRule,
    Jump,
    Milestone,
    Move,
    MoveCall,
    Outcome,
    Shift,
    Tracker,
)

MOST_STEPS = 1_100_000
"""About a second's work."""
DEEPEST_CHAIN = 60
_STEPS_PER_CONSEQUENCE = 4

Position = tuple[int, ...]
"""Where every tracker stands."""
Futures = Spread[Position | None]
"""None is where a named outcome has come, after which nothing is followed."""
_HAS_COME: Futures = certain(None)


class Endless(Exception):
    def __init__(self, place: Place) -> None:
        self.place = place


def set_off(tracker: Tracker, start: int, change: int) -> Iterator[Milestone]:
    """The marks that a change sets off, in the order passed."""
    if change * tracker.direction <= 0:
        return
    aim = start + change
    stop = min(max(aim, 0), tracker.top)
    for position in range(start + tracker.direction, stop + tracker.direction, tracker.direction):
        for one in tracker.milestones:
            if one.stands_on(position) and (one.when != "exactly" or position == aim):
                yield one
    if stop != aim:
        yield from (one for one in tracker.milestones if one.when == "past")


def _with(position: Position, tracker: int, value: int) -> Position:
    return (*position[:tracker], value, *position[tracker + 1 :])


class Play:
    """It stops at any named outcome, so it is given a rule cut down to the one that is wanted."""

    def __init__(self, rule: HouseRule) -> None:
        self.rule = rule
        self.start: Position = tuple(tracker.start for tracker in rule.trackers)
        self._steps = 0
        self._known: dict[object, Futures] = {}
        self._under_way: set[object] = set()
        self._rolls: dict[object, Spread[tuple[int, int]]] = {}
        self._marks: dict[tuple[int, int, int], list[Milestone]] = {}
        self._each_turn = [
            MoveCall(n, one.place) for n, one in enumerate(rule.moves) if one.each_turn
        ]

    def turn(self, position: Position) -> Futures:
        return self._in_order(self._each_turn, 0, certain(position))

    def move(self, index: int, position: Position) -> Futures:
        return self._follow(MoveCall(index, self.rule.moves[index].place), 0, position)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise TooLarge("its dice can fall in too many ways")

    def _in_order(self, then: Sequence[Consequence], rolled: int, futures: Futures) -> Futures:
        for consequence in then:
            futures = futures.then(partial(self._follow, consequence, rolled))
        return futures

    def _follow(self, consequence: Consequence, rolled: int, position: Position | None) -> Futures:
        if position is None:
            return _HAS_COME
        if isinstance(consequence, Jump):
            self._spend(_STEPS_PER_CONSEQUENCE)
            return certain(_with(position, consequence.tracker, consequence.position))
        uses_roll = isinstance(consequence, Shift) and consequence.amount == "roll"
        # A move is the same whoever calls for it.
        what = consequence.move if isinstance(consequence, MoveCall) else id(consequence)
        key = what, rolled if uses_roll else 0, position
        if (futures := self._known.get(key)) is None:
            if key in self._under_way or len(self._under_way) > DEEPEST_CHAIN:
                raise Endless(consequence.place)
            self._under_way.add(key)
            futures = self._known[key] = self._work_out(consequence, rolled, position)
            self._under_way.remove(key)
        self._spend(_STEPS_PER_CONSEQUENCE + len(futures.ways))
        return futures

    def _work_out(self, consequence: Shift | MoveCall, rolled: int, position: Position) -> Futures:
        if isinstance(consequence, MoveCall):
            return self._move(consequence.move, position)
        shift = partial(self._shift, consequence, position)
        if isinstance(consequence.amount, int):
            return shift(consequence.amount)
        if consequence.amount == "roll":
            return shift(rolled)
        return rolls.thrown(consequence.amount).then(shift)

    def _shift(self, shift: Shift, position: Position, amount: int) -> Futures:
        self._spend(_STEPS_PER_CONSEQUENCE)
        tracker, start = self.rule.trackers[shift.tracker], position[shift.tracker]
        change = shift.sign * amount
        stop = min(max(start + change, 0), tracker.top)
        futures: Futures = certain(_with(position, shift.tracker, stop))
        key = shift.tracker, start, change
        if key not in self._marks:
            self._spend(abs(stop - start) * len(tracker.milestones))
            self._marks[key] = list(set_off(tracker, start, change))
        for milestone in self._marks[key]:
            futures = self._outcome(milestone.outcome, 0, futures)
        return futures

    def _outcome(self, outcome: Outcome, rolled: int, futures: Futures) -> Futures:
        return _HAS_COME if outcome.name else self._in_order(outcome.then, rolled, futures)

    def _move(self, index: int, position: Position) -> Futures:
        move = self.rule.moves[index]
        if move.roll is None:
            return self._in_order(move.then, 0, certain(position))

        def settle(came_up: tuple[int, int]) -> Futures:
            self._spend(_STEPS_PER_CONSEQUENCE)
            result, rolled = came_up
            outcome = move.results[result].outcome if result < len(move.results) else Outcome()
            futures = self._outcome(outcome, rolled, certain(position))
            return self._in_order(move.then, rolled, futures)

        size = 0 if move.roll.tracker is None else position[move.roll.tracker]
        key = index, size, rolls.additions(move.roll, position)
        if key not in self._rolls:
            self._rolls[key] = self._results(move, size, key[-1])
        return self._rolls[key].then(settle)

    def _results(self, move: Move, size: int, added: int) -> Spread[tuple[int, int]]:
        """Each result's index, and the number rolled if anything depends on it."""
        uses_roll = any(
            isinstance(one, Shift) and one.amount == "roll" for one in move.consequences()
        )

        def read(bare: int) -> tuple[int, int]:
            total = bare + added
            matches = (n for n, result in enumerate(move.results) if total in result.rolls)
            return next(matches, len(move.results)), total if uses_roll else 0

        bare = rolls.bare_roll(self.rule, move, size)
        self._spend(len(bare.ways) * (1 + len(move.results)))
        return bare.read_as(read)
