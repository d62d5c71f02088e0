"""Pages for the printer and the table: tiles, zines, folding, and print-shop files."""
