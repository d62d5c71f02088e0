"""The record of what we wrote in an output folder, so that we remove nothing else."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

LEDGER = ".printkit.json"
_OWN_NAME = re.compile(r"(?:[a-z]+/)?[\w-]+\.(?:pdf|svg|png|json|html)")


class Entry(NamedTuple):
    """While a file is being replaced, `earlier` holds the digests that it may still have."""

    sheet: str
    sha256: str
    earlier: tuple[str, ...] = ()

    @property
    def digests(self) -> tuple[str, ...]:
        return self.sha256, *self.earlier


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_ledger(folder: Path) -> dict[str, Entry]:
    """A missing or damaged ledger claims no file."""
    try:
        record = json.loads((folder / LEDGER).read_bytes())
        return {
            name: Entry(str(entry["sheet"]), str(entry["sha256"]), tuple(entry.get("earlier", ())))
            for name, entry in record.items()
            if _OWN_NAME.fullmatch(name)
        }
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return {}


def ledger_bytes(entries: Mapping[str, Entry]) -> bytes:
    record = {
        name: {key: value for key, value in entry._asdict().items() if value}
        for name, entry in sorted(entries.items())
    }
    return json.dumps(record, indent=1).encode()
