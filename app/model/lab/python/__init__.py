"""Writing Python in the app."""
