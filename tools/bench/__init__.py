"""Benchmarks. `python -m tools.bench` prints the table of docs/performance.md."""
