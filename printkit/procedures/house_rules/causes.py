"""Cutting a rule down to what can bring one thing about.

Trackers that have no say in it would only multiply the positions to be followed.
"""

from collections.abc import Iterable
from dataclasses import replace

from printkit.procedures.house_rules.settings import (
    Consequence,
    HouseRule,
    Move,
    MoveCall,
    Outcome,
    Tracker,
)


class Causes:
    """All that has a say in the named event, or in the given trackers and moves."""

    def __init__(
        self,
        rule: HouseRule,
        event: str = "",
        trackers: Iterable[int] = (),
        moves: Iterable[int] = (),
    ) -> None:
        self._whole, self._event = rule, event
        self.trackers, self.moves = set(trackers), set(moves)
        found = -1
        while found < len(self.trackers) + len(self.moves):
            found = len(self.trackers) + len(self.moves)
            self._widen()

    def rule(self) -> HouseRule:
        """Indexes stay as they were. The event is the only outcome that keeps its name."""
        return replace(
            self._whole,
            trackers=tuple(map(self._tracker, self._whole.trackers)),
            moves=tuple(map(self._move, self._whole.moves)),
        )

    def _widen(self) -> None:
        for index, tracker in enumerate(self._whole.trackers):
            if self._tracker(tracker).milestones:
                self.trackers.add(index)
        for index, whole in enumerate(self._whole.moves):
            move = self._move(whole)
            if move.results or move.then:
                self.moves.add(index)
                self.trackers |= move.roll.trackers if move.roll else set()

    def _then(self, then: Iterable[Consequence]) -> tuple[Consequence, ...]:
        return tuple(
            one
            for one in then
            if (
                one.move in self.moves
                if isinstance(one, MoveCall)
                else one.tracker in self.trackers
            )
        )

    def _outcome(self, outcome: Outcome) -> Outcome:
        if self._event and outcome.event == self._event:
            return Outcome(outcome.name)
        return Outcome(then=self._then(outcome.then))

    def _tracker(self, tracker: Tracker) -> Tracker:
        cut = (replace(one, outcome=self._outcome(one.outcome)) for one in tracker.milestones)
        return replace(tracker, milestones=tuple(one for one in cut if one.outcome != Outcome()))

    def _move(self, move: Move) -> Move:
        cut = (replace(one, outcome=self._outcome(one.outcome)) for one in move.results)
        results, then = tuple(one for one in cut if one.outcome != Outcome()), self._then(move.then)
        return replace(
            move, results=results, then=then, roll=move.roll if results or then else None
        )
