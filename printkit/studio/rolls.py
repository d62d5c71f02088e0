"""What a table's grid shows where its rolls or its dice are left to printkit."""

from collections.abc import Sequence

from printkit.dice.notation import parse_table_dice
from printkit.dice.ranges import infer_dice, parse_range
from printkit.problems import Mistake
from printkit.studio.workbench import Json


def table_rolls(dice: str, rolls: Sequence[str]) -> Json:
    """The table's dice, and their totals in order. A fault is told by the reading, not here."""
    try:
        if dice:
            known = parse_table_dice(dice)
            return {"dice": known.spelled(), "totals": known.totals()[: len(rolls)]}
        if rolls and all(rolls):
            return {"dice": infer_dice([parse_range(one) for one in rolls]).spelled(), "totals": []}
    except Mistake:
        return {"dice": "", "totals": []}
    return {"dice": f"d{len(rolls)}" if rolls and not any(rolls) else "", "totals": []}
