"""The kinds of terrain that are drawn in plan, and guessing one from a piece's name."""

import re

from printkit.theme.icons import singulars, subject_of

# Each kind, with the other nouns that mean it. A plural is listed only where it differs.
_NOUNS = {
    "wood": "forest woodland grove copse coppice spinney orchard jungle thicket trees oaks",
    "pines": "firs conifers spruces pinewood",
    "tree": "oak elm willow yew birch beech",
    "pine": "fir conifer spruce",
    "hedge": "hedgerow bush shrub shrubbery bramble briar",
    "mushrooms": "mushroom toadstool fungus fungi",
    "rocks": "boulders stones outcrop outcropping crag cairn stalagmites",
    "boulder": "rock stone stalagmite menhir",
    "rubble": "debris scree rockfall",
}
DRAWINGS = tuple(_NOUNS)
BY_NOUN = {noun: kind for kind, nouns in _NOUNS.items() for noun in (kind, *nouns.split())}


def guess(name: str) -> str | None:
    words = re.findall(r"[^\W\d]+", subject_of(name))
    if not words:
        return None
    return next((BY_NOUN[form] for form in singulars(words[-1]) if form in BY_NOUN), None)
