"""The download that needs no Python. `python3 tools/run.py package` builds it; see docs/packaging.md."""
