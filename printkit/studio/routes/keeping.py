"""Opening, watching and saving the file."""

from printkit.problems import Mistake
from printkit.studio import draft
from printkit.studio.calls import Call, Handlers
from printkit.studio.workbench import Json


def _file(call: Call) -> Json:
    is_named = call.desk.path_of(call.query.get("file", "")) is not None
    return {"file": call.bench.opened() if is_named else None}


def _watch(call: Call) -> Json:
    return {"watched": call.bench.watched()}


def _save(call: Call) -> Json:
    if call.bench.foreign:
        raise Mistake("another tool's file is not edited here", "use 'printkit import'")
    asked = call.json()
    return {"version": draft.save(call.bench.path, asked["text"], asked["version"])}


GETS: Handlers = {"file": _file, "watch": _watch}
POSTS: Handlers = {"save": _save}
