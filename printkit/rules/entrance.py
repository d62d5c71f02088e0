"""Finding the entrance: the navigator must beat a difficulty, and each attempt helps the next."""

HARDEST = 6
