"""The dungeon's pages."""

from starlette.responses import Response

from printkit.studio.calls import Call, Handlers
from printkit.studio.paging.finding import PageInView
from printkit.studio.workbench import Json


def _view(call: Call) -> Json:
    asked = call.json()
    now = PageInView(str(asked["sheet"]), int(asked["number"]))
    following = None if asked["following"] is None else tuple(asked["following"])
    return call.bench.view(now, following, bool(asked["players"]))


def _proofread(call: Call) -> Json:
    return call.bench.proofread(call.query["sheet"])


def _page(call: Call) -> Response:
    drawn = call.bench.page(call.query["sheet"], int(call.query["number"]))
    if drawn is None:
        return Response(status_code=204)
    # Its address names its revision, so a thumbnail and its page can share one copy.
    headers = {"Cache-Control": "private, max-age=60"}
    return Response(drawn, media_type="image/svg+xml", headers=headers)


GETS: Handlers = {"page": _page, "proofread": _proofread}
POSTS: Handlers = {"view": _view}
