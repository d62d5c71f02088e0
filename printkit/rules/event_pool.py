"""The event dice pool: each action adds a die, and matching dice bring an event."""

SIDES = 6
KEPT = 4
TOTALS = range(2, KEPT * SIDES + 1)
TYRANT = 21
"""The highest total with an event of its own. Those above are the GM's, and fall back to it."""
TWO_ENCOUNTERS = 6
ENCOUNTERS = {4: 1, 7: 2, 9: 3, 13: 4, 17: 5, 19: 6}
"""Totals that name an encounter, and which of the six."""
ACTIONS = ("search", "scout", "barricade", "unlock", "eat", "other", "helpers")
DISPOSITIONS = {2: "indifferent", 3: "cautious", 4: "aggressive"}
BATTLE_DICE = 4
CAMP_DICE = 2


def encounter_row(entry: int, rows: int) -> int:
    """Which row, from 1, of a table of any length stands for encounter `entry` of six."""
    return 1 + (2 * (entry - 1) * (rows - 1) + 5) // 10
