"""Seeded randomness that is the same on every system and Python version."""

import hashlib
import json

_SPAN = 2**64


class Stream:
    """Draws come from SHA-256 of the key and a counter. Changing this moves everyone's pieces."""

    def __init__(self, *key: str | int) -> None:
        self._key = json.dumps(key).encode("ascii")
        self._drawn = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        while True:
            digest = hashlib.sha256(b"%b#%d" % (self._key, self._drawn)).digest()
            self._drawn += 1
            number = int.from_bytes(digest[:8], "big")
            # The uneven remainder is thrown away, so that no result is favoured.
            if number < _SPAN - _SPAN % limit:
                return number % limit
