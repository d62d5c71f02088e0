"""The attention die: noise moves it from green through yellow to red."""

from printkit.dice.ranges import Range

CHAIN = (4, 8, 12, 20)
BANDS = {
    "clear": Range(1, 4),
    "signs": Range(5, 9),
    "coming": Range(10, 12),
    "encounter": Range(13, 18),
    "ambush": Range(19, 19),
    "boss": Range(20, 20),
}
