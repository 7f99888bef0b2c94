"""The cheater's tricks as they are shown, its season, and the album of both."""
