"""Other tools' files, each turned into the nodes of an ordinary dungeon file."""
