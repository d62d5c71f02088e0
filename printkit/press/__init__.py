"""Pages for the printer and the table: true-scale tiles, and whole maps."""
