"""Dice notation, ranges of rolls, exact distributions and seeded streams."""
