"""What the page may ask for. Each file lists its own `GETS` and `POSTS`."""
