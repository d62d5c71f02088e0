"""The blocks of each aid, and sheets made from them. Nothing here writes a file."""
