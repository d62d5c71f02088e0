"""What is written on a level map, over its ground."""
