"""Users' own rules. `variant` makes one from a TOML file's settings; `script` and the rest, from Python."""
