"""Starting a dungeon, and bringing files into one."""

from printkit.studio.bringing.pasting import pasted_rows
from printkit.studio.bringing.pictures import check_picture, floor_in
from printkit.studio.bringing.uploads import Copies, unpacked
from printkit.studio.calls import Call, Handlers
from printkit.studio.workbench import Json


def _picture(call: Call) -> Json:
    asked, (upload,) = unpacked(call.body)
    (floor_in if asked.get("floor") else check_picture)(upload)
    copies = Copies(call.bench.path.parent)
    name = copies.add(upload)
    copies.write()
    return {"name": name}


def _rows(call: Call) -> Json:
    return pasted_rows(str(call.json()["text"]))


GETS: Handlers = {}
POSTS: Handlers = {"picture": _picture, "rows": _rows}
