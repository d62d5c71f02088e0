"""Reading the text, and splicing a form's changes into it."""

from printkit.studio.calls import Call, Handlers
from printkit.studio.workbench import Json


def _read(call: Call) -> Json:
    return call.bench.show(str(call.json()["text"]))


def _edit(call: Call) -> Json:
    asked = call.json()
    return call.bench.editor.edited(str(asked["text"]), asked["edits"])._asdict()


GETS: Handlers = {}
POSTS: Handlers = {"read": _read, "edit": _edit}
