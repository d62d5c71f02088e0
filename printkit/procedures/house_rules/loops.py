"""Finding moves and marks that could set each other off for ever."""

from collections.abc import Iterable

from printkit.dice.pacing import MOST_POSITIONS, TooLarge
from printkit.problems import Mistake
from printkit.procedures.house_rules.causes import Causes
from printkit.procedures.house_rules.settings import Consequence, HouseRule, MoveCall, Shift
from printkit.procedures.house_rules.turns import DEEPEST_CHAIN, Endless, Play

_Part = tuple[str, int]
"""A tracker or a move, with its index."""
_HINT = "take out one of the effects that lead back; for a die that rolls again, use 'explodes'"


def refuse_loops(rule: HouseRule) -> None:
    """Leading back to itself is no fault if it must stop, so the suspects are played out."""
    suspects = _leading_to_themselves(rule)
    if not suspects:
        return
    trackers = [index for kind, index in suspects if kind == "tracker"]
    moves = [index for kind, index in suspects if kind == "move"]
    try:
        _play_every_way(Play(Causes(rule, "", trackers, moves).rule()))
    except Endless as endless:
        what = f"this can set itself off again for ever, or over {DEEPEST_CHAIN} times in a row"
        raise Mistake(what, _HINT, endless.place) from None
    except TooLarge:
        place = (rule.moves[moves[0]] if moves else rule.trackers[trackers[0]]).place
        what = "this can set itself off again, in too many ways to be sure that it stops"
        raise Mistake(what, _HINT, place) from None


def _play_every_way(play: Play) -> None:
    seen, pending = {play.start}, [play.start]
    while pending:
        position = pending.pop()
        for move in range(len(play.rule.moves)):
            after = {one for one in play.move(move, position).ways if one is not None}
            pending += sorted(after - seen)
            seen |= after
        if len(seen) > MOST_POSITIONS:
            raise TooLarge


def _sets_off(rule: HouseRule, then: Iterable[Consequence]) -> set[_Part]:
    parts = set()
    for one in then:
        if isinstance(one, MoveCall):
            parts.add(("move", one.move))
        elif isinstance(one, Shift):
            # A roll can come to less than 0, and so go either way.
            rolled = not isinstance(one.amount, int)
            if rolled or one.sign == rule.trackers[one.tracker].direction:
                parts.add(("tracker", one.tracker))
    return parts


def _leading_to_themselves(rule: HouseRule) -> list[_Part]:
    leads_to = {
        ("move", index): _sets_off(rule, move.consequences())
        for index, move in enumerate(rule.moves)
    }
    for index, tracker in enumerate(rule.trackers):
        then = (one for milestone in tracker.milestones for one in milestone.outcome.then)
        leads_to["tracker", index] = _sets_off(rule, then)
    for through, onward in leads_to.items():
        for reached in leads_to.values():
            if through in reached:
                reached |= onward
    return [part for part, reached in leads_to.items() if part in reached]
