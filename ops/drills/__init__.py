"""The fault drills: `python -m ops.drills`. docs/performance.md says what they check."""
