"""What a drop on a map comes to."""

from dataclasses import dataclass, field
from typing import Any

from printkit.model.floor import Point
from printkit.studio.longform.parts import Plain, Steps


@dataclass
class Drop:
    """It has either `edits` or a `refusal`. A `note` says what else it changes."""

    edits: list[dict[str, Any]] = field(default_factory=list)
    refusal: str = ""
    note: str = ""
    selects: Steps = ()

    def set(self, path: Steps, value: Plain) -> None:
        self.edits.append({"op": "set", "path": path, "value": value})

    def remove(self, path: Steps) -> None:
        self.edits.append({"op": "remove", "path": path})

    def insert(self, path: Steps, values: list[Plain]) -> None:
        self.edits.append({"op": "insert", "path": path, "values": values})


def typed_point(point: Point) -> list[str]:
    return [f"{round(part, 6) + 0:.12g}" for part in point]
