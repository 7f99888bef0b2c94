"""Speed and memory against their targets. Run one as `uv run python -m benchmarks.NAME`."""
