"""The maps that things are dragged on, and the edits that each drop stands for."""
