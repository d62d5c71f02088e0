"""The default covers: each a backdrop, a panel for words, and a picture made from the dungeon."""
