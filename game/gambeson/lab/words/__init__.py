"""A rule in words, worked out from the rule itself, for the menus, the command line and docs/rules.md."""
