"""The list that a table is set out from."""
