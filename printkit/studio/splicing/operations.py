"""What each kind of edit does to the long form."""

from collections.abc import Sequence

from printkit.problems import Mistake
from printkit.studio.longform.parts import Plain, Steps, TypedPart


def _gone() -> Mistake:
    return Mistake("that part of the dungeon is no longer there", "nothing is changed")


def _opened(dungeon: TypedPart, path: Steps) -> TypedPart:
    """What holds the path's last step. Any lists and groups that lead to it are made."""
    part = dungeon
    for depth, step in enumerate(path, 1):
        part.changed = True
        if isinstance(step, str) and not isinstance(part.value, dict):
            _make_way(part, {})
        elif isinstance(step, int) and not isinstance(part.value, list):
            _make_way(part, [])
        if depth < len(path):
            part = part.child(step) or _added(part, step, TypedPart(""))
    return part


def _make_way(part: TypedPart, empty: list[TypedPart] | dict[str, TypedPart]) -> None:
    if part.items or part.fields:
        raise _gone()
    part.value = empty


def _added(holder: TypedPart, step: str | int, new: TypedPart) -> TypedPart:
    if isinstance(step, str):
        holder.fields[step] = new
    elif step == len(holder.items):
        holder.items.append(new)
    else:
        raise _gone()
    return new


def set_value(dungeon: TypedPart, path: Steps, value: Plain) -> None:
    holder = _opened(dungeon, path)
    if old := holder.child(path[-1]):
        _become(old, TypedPart.of(value))
    else:
        _added(holder, path[-1], TypedPart.of(value))


def _become(old: TypedPart, new: TypedPart) -> None:
    """Whatever the two have in common is left as it was typed."""
    if old.plain() == new.plain():
        return
    old.changed = True
    if old.fields and new.fields:
        for key in old.fields.keys() & new.fields.keys():
            _become(old.fields[key], new.fields[key])
        old.value = {
            key: one for key, one in (new.fields | old.fields).items() if key in new.fields
        }
        old.value = dict(sorted(old.value.items(), key=lambda one: _offset(one[1])))
    elif old.items and new.items:
        old.value = _matched(old.items, new.items)
    else:
        old.value = new.value


def _offset(part: TypedPart) -> tuple[bool, int, int]:
    place = part.place
    return place is None, (place and place.line) or 0, (place and place.column) or 0


def _matched(old: list[TypedPart], new: list[TypedPart]) -> list[TypedPart]:
    """Equal items are paired first, and then the rest in their order."""
    unmatched: dict[str, list[TypedPart]] = {}
    for one in old:
        unmatched.setdefault(repr(one.plain()), []).append(one)
    twins = [same.pop(0) if (same := unmatched.get(repr(one.plain()))) else None for one in new]
    paired = set(twins)
    rest = (one for one in old if one not in paired)
    items = [twin or next(rest, one) for twin, one in zip(twins, new, strict=True)]
    for item, one in zip(items, new, strict=True):
        _become(item, one)
    return items


def removed(dungeon: TypedPart, path: Steps) -> TypedPart | None:
    """A key that is not there is as good as removed."""
    step = path[-1]
    if dungeon.get(*path[:-1]).child(step) is None:
        if isinstance(step, int):
            raise _gone()
        return None
    holder = _opened(dungeon, path)
    return holder.fields.pop(step) if isinstance(step, str) else holder.items.pop(step)


def insert(dungeon: TypedPart, path: Steps, parts: Sequence[TypedPart]) -> None:
    items, index = _opened(dungeon, path).items, path[-1]
    if not (isinstance(index, int) and 0 <= index <= len(items)):
        raise _gone()
    items[index:index] = parts


def move(dungeon: TypedPart, path: Steps, to: Steps) -> None:
    part = removed(dungeon, path)
    if part is None:
        raise _gone()
    insert(dungeon, to, [part])
