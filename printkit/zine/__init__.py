"""The dungeon as a zine."""
