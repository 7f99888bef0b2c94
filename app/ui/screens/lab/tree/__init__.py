"""A search as a tree."""
