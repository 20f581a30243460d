"""What the `benchmark_*` commands measure. The load test is in ops/."""
