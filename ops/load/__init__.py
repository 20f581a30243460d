"""The load test: `python -m ops.load`. docs/performance.md has the method."""
