"""How the ground is drawn, on every kind of map: rock, floor, water and caves.

A texture depends only on the shapes that it is given, so the players' maps betray nothing.
`caves`, `water`, `shapes` and `excavation` load shapely, so import them only where they are needed.
"""
