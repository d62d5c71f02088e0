"""Chance that depends on a place alone, so that the same ground is always drawn the same."""

_WORD = 0xFFFFFFFF


def noise(column: int, row: int, salt: int) -> float:
    """From 0 up to 1. Each `salt` gives an unrelated field."""
    # An integer hash: the factors are large primes, and mean nothing else.
    n = (column * 374761393 + row * 668265263 + salt * 2246822519) & _WORD
    n = ((n ^ n >> 13) * 1274126177) & _WORD
    n = ((n ^ n >> 16) * 2654435761) & _WORD
    return (n ^ n >> 15) / (_WORD + 1)


def wobble(column: int, row: int, salt: int) -> float:
    """From -1 up to 1."""
    return 2 * noise(column, row, salt) - 1
