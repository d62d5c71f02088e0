"""One request from the page, as a route sees it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from printkit.studio.desk import Desk
from printkit.studio.workbench import Json, Workbench


@dataclass(frozen=True)
class Call:
    desk: Desk
    query: Mapping[str, str]
    body: bytes

    @property
    def bench(self) -> Workbench:
        return self.desk.bench(self.query.get("tab", ""), self.query.get("file", ""))

    def json(self) -> Any:
        return json.loads(self.body)


Handler = Callable[[Call], Response | Json]
Handlers = Mapping[str, Handler]
