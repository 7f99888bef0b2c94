"""Scripts that make the assets and pictures. Run one as `uv run python -m tools.NAME`."""
