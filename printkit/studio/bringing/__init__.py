"""Starting a dungeon, and bringing pictures, tables, maps and adventures into one."""
