"""The Underclock: a track that the party and the local faction mark from opposite ends."""

from collections.abc import Iterable

from printkit.dungeon.procedures import Member

LENGTH = 20
LONGEST = 120
FACE_EVERY = 6
ENCOUNTER_DIE = ("spoor", "tracks", "traces", "noise", "special", "special")
NOISE = ENCOUNTER_DIE.index("noise") + 1
LADDER = (2, 4, 6, 8, 10, 12, 20)
SPECIALS = {
    "common": ("doors", "lights"),
    "haunted": ("fear", "bats"),
    "starship": ("pulse", "gravity"),
}


def usual_faces(length: int) -> tuple[int, ...]:
    """The last square is the faction's, and never has a face."""
    return tuple(range(FACE_EVERY, length, FACE_EVERY))


def starting_die(party: Iterable[Member], noise: int) -> int:
    """The sides of the Alertness die that this party walks in with."""
    load = max((member.encumbrance for member in party), default=0)
    return LADDER[min(load + noise, len(LADDER) - 1)]
