"""The rulebook: one file a rule, one folder a family. A file put here is found and listed."""
