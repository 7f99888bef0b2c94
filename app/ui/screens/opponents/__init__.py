"""Choosing whom to play, and on which board."""
