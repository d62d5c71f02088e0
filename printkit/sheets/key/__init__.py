"""A room's entry in the key, composed once for any width."""
