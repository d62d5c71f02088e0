"""The dungeon's pages."""

from starlette.responses import Response

from printkit.studio.calls import Call, Handlers
from printkit.studio.workbench import Json


def _pages(call: Call) -> Json:
    return call.bench.pages(call.query.get("audience") == "players")


def _page(call: Call) -> Response:
    drawn = call.bench.page(call.query["sheet"], int(call.query["number"]))
    if drawn is None:
        return Response(status_code=204)
    # Its address names its revision, so a thumbnail and its page can share one copy.
    headers = {"Cache-Control": "private, max-age=60"}
    return Response(drawn, media_type="image/svg+xml", headers=headers)


GETS: Handlers = {"pages": _pages, "page": _page}
POSTS: Handlers = {}
