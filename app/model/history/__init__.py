"""Past games, and statistics."""
