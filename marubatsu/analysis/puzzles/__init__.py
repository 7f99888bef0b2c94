"""Positions with a proven win in so many plies: finding them, and telling them apart."""
