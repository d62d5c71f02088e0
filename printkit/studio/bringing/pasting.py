"""A pasted list or block of cells, as a table's rows."""

from pathlib import Path

from printkit.importers.recognise import read_any_file
from printkit.problems import Mistake, Problems
from printkit.source.files import Files
from printkit.source.stores import Memory
from printkit.studio.workbench import Json

_PASTED = Path("pasted.txt")


def pasted_rows(text: str) -> Json:
    """Lines that the importers take for several tables are refused, and not run together."""
    problems = Problems()
    tables = read_any_file(_PASTED, Files(store=Memory({_PASTED: text})), problems)
    problems.stop_on_error()
    if not isinstance(tables, list):
        raise Mistake("that is not a list or a table", "paste a row on each line")
    if len(tables) > 1:
        raise Mistake(f"that holds {len(tables)} tables", "paste one at a time")
    (table,) = tables
    return {
        "title": "" if table.title == _PASTED.stem.title() else table.title,
        "dice": table.dice.spelled() if table.dice else "",
        "columns": table.columns if any(table.columns) else [],
        "rows": [{"roll": row.rolls.typed(), "cells": row.cells} for row in table.rows],
        "notes": [problem.message for problem in problems.in_order()],
    }
