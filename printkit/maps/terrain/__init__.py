"""Terrain and furniture seen from above, each drawn from its seed to fill its footprint."""
