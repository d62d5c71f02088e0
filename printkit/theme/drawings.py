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
    "hill": "hillock knoll mound dune ridge barrow",
    "crater": "",
    "pit": "hole chasm sinkhole pitfall",
    "pond": "pool lake puddle water tarn oasis",
    "marsh": "swamp bog fen mire marshland reed",
    "quicksand": "mud",
    "ruin": "",
    "wall": "rampart",
    "column": "pillar",
    "well": "",
    "hut": "shack hovel cabin cottage house barn shed building",
    "tent": "pavilion yurt",
    "fire": "campfire bonfire firepit",
    "wreck": "shipwreck",
    "boat": "rowboat skiff dinghy",
    "cart": "wagon waggon handcart",
    "bridge": "footbridge jetty pier boardwalk",
    "crate": "box cargo",
    "barrel": "cask keg",
    "chest": "strongbox coffer",
    "table": "desk workbench counter",
    "bench": "pew",
    "bookshelf": "bookcase shelf",
    "bed": "cot bunk",
    "altar": "shrine",
    "statue": "",
    "tomb": "sarcophagus sarcophagi coffin grave",
    "bones": "bone skull remains",
}
DRAWINGS = tuple(_NOUNS)
_BY_NOUN = {noun: kind for kind, nouns in _NOUNS.items() for noun in (kind, *nouns.split())}
SPELLINGS = {f"{noun}s": kind for noun, kind in _BY_NOUN.items()} | _BY_NOUN
"""All that `drawing` may be set to."""
# Two words that mean something else than the last alone.
_PAIRS = {
    "pit trap": "pit",
    "fire pit": "fire",
    "tar pit": "quicksand",
    "pine tree": "pine",
    "fir tree": "pine",
    **dict.fromkeys(("pine trees", "fir trees", "pine wood", "pine forest"), "pines"),
    **dict.fromkeys(("ruined tower", "ruined house", "ruined building", "ruined hut"), "ruin"),
    **dict.fromkeys(("ruined temple", "ruined chapel", "ruined keep", "ruined cottage"), "ruin"),
    **dict.fromkeys(("wrecked ship", "wrecked boat", "sunken ship", "sunken boat"), "wreck"),
    **dict.fromkeys(("bone pile", "bone heap"), "bones"),
    **dict.fromkeys(("rubble pile", "rubble heap"), "rubble"),
    "rock pile": "rocks",
    **dict.fromkeys(("fallen tree", "holy water", "music box", "flower bed", "river bed"), ""),
}
_GATHERINGS = ("pile", "heap", "stack", "row", "stand", "clump", "patch", "cluster", "ring", "line")
# These are as often something else: a wall of fire, a pool of acid, a table of contents.
_FIGURATIVE = ("wall", "column", "pond", "table", "bed", "bridge", "hill")
_THEIR_STUFF = ("stone", "brick", "marble", "granite", "rock", "earth", "oak", "wood", "water")
_OTHER_STUFF = ("lava", "magma", "acid", "fire", "flame", "blood", "slime", "oil", "force", "ice")


def guess(name: str) -> str | None:
    """Go by the noun that the name is about: a goblin statue is a statue, a wood elf no wood."""
    subject = subject_of(name)
    words, rest = _words(subject), name.lower().removeprefix(subject)
    if not words:
        return None
    made_of = _words(subject_of(rest.removeprefix(" of "))) if rest.startswith(" of ") else []
    if made_of and set(singulars(words[-1])).intersection(_GATHERINGS):
        is_timber = made_of[-1] == "wood"
        return None if is_timber else _named(made_of)
    kind = _named(words)
    if kind in _FIGURATIVE:
        if made_of and not set(singulars(made_of[-1])).intersection(_THEIR_STUFF):
            return None
        if set(words).intersection(_OTHER_STUFF):
            return None
    return kind


def _words(text: str) -> list[str]:
    """A lone letter at the end only tells two apart: "Wood B"."""
    return re.findall(r"[^\W\d]{2,}", text)


def _named(words: list[str]) -> str | None:
    for noun in singulars(words[-1]):
        pair = " ".join([*words[-2:-1], noun])
        if pair in _PAIRS:
            return _PAIRS[pair] or None
    return next((_BY_NOUN[noun] for noun in singulars(words[-1]) if noun in _BY_NOUN), None)
