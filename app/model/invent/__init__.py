"""Inventing a game."""
