"""Reading the text, and splicing a form's changes into it."""

from printkit.studio.calls import Call, Handlers
from printkit.studio.splicing.edits import edited
from printkit.studio.workbench import Json


def _read(call: Call) -> Json:
    return call.bench.show(str(call.json()["text"]))


def _edit(call: Call) -> Json:
    asked = call.json()
    return edited(str(asked["text"]), call.bench.path, asked["edits"])._asdict()


GETS: Handlers = {}
POSTS: Handlers = {"read": _read, "edit": _edit}
