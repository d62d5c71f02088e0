"""The omen die: a chain of dice that grows in silence and shrinks with each encounter."""

CHAIN = (4, 6, 8, 10, 12, 20)
SILENCE, DELAY, CONSUME, CHANGE, OMEN, ENCOUNTER = range(1, 7)
"""Any roll above ENCOUNTER is an Encounter too."""
NAMES = {
    SILENCE: "silence",
    DELAY: "delay",
    CONSUME: "consume",
    CHANGE: "change",
    OMEN: "omen",
    ENCOUNTER: "encounter",
}
TURN_MINUTES = 10
TURNS_PER_HOUR = 60 // TURN_MINUTES
