"""Questions about strategies and finished games."""
