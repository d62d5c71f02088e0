"""A problem as a form shows it: at its value, in words that need no YAML, with any sure mends."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from printkit.problems import Mistake, Problem, quoted
from printkit.readers.bestiary import COUNT
from printkit.readers.dungeon import DungeonForm
from printkit.readers.form import forms_with_key
from printkit.studio.form_words import plain_label, words_for
from printkit.studio.longform.parts import Steps, TypedPart
from printkit.studio.longform.places import Paths

_MISSING_KEY = re.compile(r"(?P<owner>.+) has no '(?P<key>[a-z_]+)'")
_MEANT = re.compile(
    r"did you mean '(.+)'\?|the nearest number is (\w+)|the (?:limit|least) is ([\d,]+)$"
)
_DIE_LEFT_OUT = re.compile(r"(?i)(\d+) ?d")
_USUAL_DIE = "d6"
_KEY_AND_VALUE = re.compile(r"'([a-z_]+)(?:: ([^']+))?'")
_ABOUT_YAML = re.compile(r"YAML|'- '|quotes|indent|colon|: \.\.\.'|[a-z]:'|\[ \]|\{ \}|margin")
# What is wrong, the key that it is about, and how a form puts it.
_REWORDED = (
    (r".+ has no place", "roll", "{what}", "give it a placing roll, or pin it to a square"),
    (r".+ has both 'roll' and 'at'", "at", "it is both rolled and pinned", "keep one of them"),
    (r".+ has both 'within' and 'at'", "at", "it is both in a strip and pinned", "keep one"),
    (r".+ is not a scatter line", "roll", "it has no place", "give it a placing roll, or pin it"),
    (r".+ but no size", "size", "this room has no size", "give it one, and it will have a map"),
    (r".+ has no map for .+", "", "this does nothing without a map", "give the room a size"),
    (r"one number could make .+", "size", "{what}", "give both sides, or choose its shape"),
    (r"this door has no side", "side", "{what}", "choose its wall"),
    (r"this handout is empty", "text", "{what}", "give it some text or a picture"),
    (r"this procedure is empty", "", "{what}", "add a tracker or a move"),
    (r"this table has no rows", "rows", "{what}", "add a row"),
    (
        r"this row has no range.+|'' is not a r\w+.*",
        "roll",
        "this row has no roll",
        "give it one, like 3-4",
    ),
    (
        r".+ results but the table has .+",
        "dice",
        "{what}",
        "give each row its roll, or clear the dice",
    ),
    (r"this row has \d+ cells .+", "", "{what}", "add a column"),
    (r".+ is not a key of .+", "", "{what}", "remove it, or mend it in the Text view"),
    (r"there is no icon .+", "", "{what}", "choose one from the list"),
    (r"there is no preset .+", "", "{what}", "choose one from the list"),
    (r".+ is drawn 1 inch across", "size", "{what}", "give it the size that its name says"),
    (r".+ is one piece", "", "{what}", "for several, the number goes under Count"),
    (r".+ is not a point", "", "{what}", "give inches right and down from the north-west corner"),
    (r"this room has no square .+|this spot is outside the room", "at", "{what}", "pin it inside"),
    (r".+ has no room for .+", "", "{what}", "use fewer or smaller pieces, or a larger room"),
    (r".+ is not an effect", "", "{what}", "start with a tracker, as in Water -1 or Clock reset"),
    (r".+ is no kind of tracker", "", "{what}", "choose its kind"),
    (r"the file is empty", "title", "the dungeon has no title", "give it one"),
)


def shown(problem: Problem, told: Mistake, paths: Paths | None, own_file: str) -> dict[str, Any]:
    path = paths.path_at(told.place, told.what) if paths and told.place else None
    what, hint, mends = told.what, told.hint, []
    if paths and path is not None:
        mends = list(_mends(told, path, paths.dungeon))
        what, hint, path = _for_a_form(told, path, paths.dungeon)
    words = {"what": _sentence(what), "hint": _sentence(hint), "mends": mends}
    return asdict(problem) | {"here": problem.file == own_file, "path": path} | words


def _for_a_form(told: Mistake, path: Steps, dungeon: TypedPart) -> tuple[str, str, Steps]:
    part = dungeon.get(*path)
    missing = _MISSING_KEY.fullmatch(told.what)
    if missing and told.hint.endswith(": ...'"):
        owner = re.sub(r"^an? ", "this ", missing["owner"]).removesuffix(" file")
        lacking = "destination" if missing["key"] == "to" else missing["key"]
        return f"{owner} has no {lacking}", "give it one", (*path, missing["key"])
    if _DIE_LEFT_OUT.fullmatch(part.text) and told.what.startswith(quoted(part.text)):
        hint = "a count is a number or dice" if path[-1] == "count" else "say how many sides it has"
        return f"{quoted(part.text)} is missing its die", hint, path
    for pattern, key, what, hint in _REWORDED:
        if re.fullmatch(pattern, told.what):
            return what.format(what=told.what), hint, _beside(path, key, dungeon)
    what, hint = (_with_labels(words, path, dungeon) for words in (told.what, told.hint))
    needs_text = "YAML" in what or _ABOUT_YAML.search(hint)
    return what, "mend it in the Text view" if needs_text else hint, path


def _with_labels(words: str, path: Steps, dungeon: TypedPart) -> str:
    """Keys are called what their fields are. The user's own words are left alone."""
    around = [dungeon.get(*path[:depth]) for depth in range(len(path), -1, -1)]
    own = {around[0].text, *(one.text for one in around[0].fields.values())}
    nearest = [part.form for part in around if part.form]

    def labelled(found: re.Match[str]) -> str:
        key, value = found.groups()
        forms = [*nearest, *(form for form, _ in forms_with_key(key, DungeonForm))]
        form = next((one for one in forms if one.field_for(key)), None)
        if form is None or key in own:
            return found[0]
        known = words_for(form, key)
        label = f"'{known.get('label') or plain_label(key)}'"
        if value in (None, "..."):
            return label
        shown = known.get("choices", {}).get(value) or value.strip("[]")
        return f"{label} set to {shown}"

    is_users = words.startswith(("did you mean", "there is no"))
    if is_users:
        return words
    words = _KEY_AND_VALUE.sub(labelled, words)
    words = re.sub(r"\badd ('[^']+') set to yes\b", r"tick \1", words)
    return re.sub(r"\badd ('[^']+') set to", r"set \1 to", words)


def _beside(path: Steps, key: str, dungeon: TypedPart) -> Steps:
    """A key of the nearest group."""
    while key and path and not isinstance(dungeon.get(*path).value, dict):
        path = path[:-1]
    return (*path, key) if key else path


def _mends(told: Mistake, path: Steps, dungeon: TypedPart) -> Iterator[dict[str, Any]]:
    part, meant = dungeon.get(*path), _MEANT.match(told.hint)
    if re.fullmatch(r".+ is not a key of .+", told.what) and part.key:
        removal = {"op": "remove", "path": path}
        if meant and not dungeon.get(*path[:-1]).child(meant[1]):
            moved = {"op": "set", "path": (*path[:-1], meant[1]), "value": part.plain()}
            yield {"label": f"Use as {meant[1].replace('_', ' ')}", "edits": [removal, moved]}
        yield {"label": "Remove it", "edits": [removal]}
        return
    if told.what.endswith(" is one piece"):
        yield from _countings(_beside(path, "name", dungeon)[:-1], dungeon)
        return
    if part.fields and quoted(part.get("to").text) in told.what:
        path, part = (*path, "to"), part.get("to")
    is_named = quoted(part.text) in told.what or told.what.startswith(f"{part.text} is too")
    values = []
    if part.text and is_named and (count := _DIE_LEFT_OUT.fullmatch(part.text)):
        values = [count[1]] * (path[-1] == "count") + [count[1] + _USUAL_DIE]
    elif part.text and is_named and meant:
        values = [meant[1] or meant[2] or meant[3].replace(",", "")]
    for value in values:
        yield {"label": f"Use {value}", "edits": [{"op": "set", "path": path, "value": value}]}


def _countings(piece: Steps, dungeon: TypedPart) -> Iterator[dict[str, Any]]:
    """For a piece whose name starts with a number."""

    def setting(**values: str) -> list[dict[str, Any]]:
        return [{"op": "set", "path": (*piece, key), "value": one} for key, one in values.items()]

    name = dungeon.get(*piece, "name").text
    if count := COUNT.match(name):
        several = setting(name=name[count.end() :], count=count[1])
        yield {"label": f"Place {count[1]}", "edits": several}
    yield {"label": "Keep it", "edits": setting(count="1")}


def _sentence(words: str) -> str:
    words = re.sub(r"(?<!\w)'(.*?)'(?!\w)", r"“\1”", words)
    is_dice = re.match(r"d\d", words)
    words = words if is_dice else words[:1].upper() + words[1:]
    return words if words.endswith(("?", ".")) else f"{words}."
